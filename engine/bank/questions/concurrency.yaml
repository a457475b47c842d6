questions:
- id: shared-counter-race
  title: The counter comes up short
  track: fundamentals
  topic: concurrency
  roles: [backend, fullstack, data]
  tags: [race-conditions, locks, atomics]
  difficulty: 1
  prompt: Two threads each add one to a shared counter a million times, but the total comes out below two million. How does that happen, and how do you fix it?
  points:
  - text: An increment is a separate read and write, not one atomic step.
    also: ["count++ isnt atomic, its read add write", "Adding one loads the value, changes it and stores it back."]
    wrong: An increment is always one atomic step.
    level: confirm
    probe: What does the machine really do to carry out that one line?
    hint: The arithmetic happens in a register.
  - text: Both threads can read the same value, so one update overwrites the other.
    also: ["both read 5 and both write 6", "Their steps interleave, and an increment is lost."]
    wrong: Each thread always reads the other's latest increment before it writes.
    level: detail
    probe: Starting from five, how can two increments end at six?
    hint: Write the two threads' steps side by side.
  - text: A lock or an atomic increment makes each update indivisible.
    also: ["put a mutex round it", "Use an atomic integer with fetch-and-add."]
    wrong: A short sleep between increments makes each update indivisible.
    level: confirm
    probe: What would you change so that the total is always right?
    hint: Nobody should get in between the steps.
  - text: Each thread can keep its own count, to be summed at the end.
    also: ["per-thread counters then add them up", "Stripe the counter so that threads do not contend for one variable."]
    wrong: One shared lock lets the counting speed up with every added thread.
    level: apply
    probe: The total is right now, but 32 threads are slower than one. How do you make it scale?
    hint: Ask whether anyone needs the total before the end.
  misconceptions:
  - text: A race condition cannot happen on a single core.
    correction: The scheduler can switch threads between the read and the write.
    probe: A timer interrupt fires just after one thread has loaded the value. What can run next?
  answer: An increment is not atomic. It reads the value, adds one and writes it back. Both threads can read five and both write six, so one update overwrites the other. That is a race condition. I would protect the update with a lock, or use an atomic increment, so that it is indivisible. With many threads, that one variable becomes a bottleneck, so I would let each thread keep its own count and sum them at the end.
  quiz:
    prompt: Why can two threads running count = count + 1 lose updates?
    right: Both may read the old value before either writes the new one
    wrong: ["Each thread gets its own copy of a global", "The CPU skips instructions when it is busy", "The second write is rejected as a conflict"]
    explanation: The statement is a read followed by a write, and the two threads' steps can interleave.

- id: concurrency-versus-parallelism
  title: Many tasks, one core
  track: fundamentals
  topic: concurrency
  roles: [backend, frontend, fullstack, data, ml]
  tags: [parallelism, io-bound, cpu-bound]
  difficulty: 1
  prompt: On a single core, ten threads download ten files much faster than one thread, but resize ten images no faster. Why the difference, and what does it show about concurrency and parallelism?
  points:
  - text: Downloads mostly wait for the network, so their waits can overlap.
    also: ["downloads are io bound", "While one thread is blocked, another can use the processor."]
    wrong: Downloads keep the processor busy the whole time.
    level: confirm
    probe: What is the processor doing during most of a download?
    hint: Think about what a thread does after it sends its request.
  - text: Resizing is limited by the processor, so threads on one core only take turns.
    also: ["resizing is cpu bound and theres just one core", "The same amount of computation has to be done however it is sliced."]
    wrong: More threads give a single core more computing power.
    level: confirm
    probe: What limits the speed of the image work?
    hint: Look for any idle time that another thread could use.
  - text: Concurrency overlaps tasks in time, whereas parallelism runs them at the same instant.
    also: ["concurrent is interleaving, parallel needs multiple cores", "Tasks can be in progress together without executing simultaneously."]
    wrong: Concurrency requires several cores running at the same instant.
    level: detail
    probe: Which of the two words describes this machine, and what would the other need?
    hint: Compare one cook minding three pans with three cooks.
  - text: Work that is limited by the processor needs about one worker for each core.
    also: ["about eight workers for resizing, lots more for downloads", "Beyond the core count, extra compute threads only add switching overhead."]
    wrong: Work that is limited by the processor keeps speeding up with more workers than cores.
    level: apply
    probe: You move to eight cores and have thousands of images. How many workers would you resize with, and why?
    hint: Ask how many can really be running at once.
  misconceptions:
  - text: Adding threads always makes a program faster.
    correction: Threads help only when there is waiting to overlap or an idle core to use.
    probe: The only core is already fully busy. Where would the extra speed come from?
  answer: Downloads are I/O bound. Each thread mostly waits for the network, so the waits overlap and one core is plenty. Resizing is CPU bound, so the threads just take turns on the same core and the total work is unchanged. That is concurrency without parallelism. Concurrency means tasks overlap in time, while parallelism means they run at the same instant, which needs more cores. On eight cores I would resize with about eight workers, as more would only add switching overhead.
  quiz:
    prompt: On a single core, which job gains most from using several threads?
    right: Calling twenty slow web services
    wrong: ["Sorting twenty large arrays held in memory", "Hashing twenty buffers", "Multiplying twenty matrices"]
    explanation: Threads overlap waiting. Pure computation on one core takes at least as long however it is divided.

- id: transfer-deadlock
  title: Two transfers freeze
  track: fundamentals
  topic: concurrency
  roles: [backend, fullstack]
  tags: [deadlock, locks]
  difficulty: 2
  prompt: A transfer function locks the source account and then the destination. Now and then, two transfers hang for ever. What is happening, and how do you prevent it?
  points:
  - text: Each thread holds one lock while waiting for the lock that the other holds.
    also: ["deadlock, a to b and b to a wait on each other", "Opposite transfers form a circular wait."]
    wrong: The threads hang because both hold the same lock at once.
    level: confirm
    probe: One transfer goes from A to B just as another goes from B to A. Where does each get to?
    hint: Stop both after their first step.
  - text: Every thread should acquire the locks in the same global order.
    also: ["always lock the lower account id first", "Sort the accounts before locking them."]
    wrong: Always locking the source account first gives a consistent lock order.
    level: confirm
    probe: Keeping one lock for each account, how do you make the hang impossible?
    hint: The direction of the money need not decide everything.
  - text: A consistent order makes a cycle of waiting threads impossible.
    also: ["no circular wait that way", "Both compete for the same first lock, so the loser waits while holding nothing."]
    wrong: A consistent order means that no thread ever waits for a lock.
    level: detail
    probe: Why would one rule about which lock to take first be enough for any number of threads?
    hint: Draw an arrow from each thread to the one that it waits for.
  - text: A random delay before retrying stops the threads from colliding again in step.
    also: ["thats livelock, add random backoff", "Jitter breaks the symmetry so that one of them wins."]
    wrong: Retrying immediately guarantees that one of the threads makes progress.
    level: apply
    probe: Another team has each thread let go and retry if the second lock is busy. Now they spin without finishing. What would help?
    hint: Think of two people stepping aside in a corridor.
  misconceptions:
  - text: Reentrant locks prevent deadlocks between threads.
    correction: Reentrancy only lets a thread take a lock that it already holds itself.
    probe: The lock that you want is held by a different thread. What does reentrancy do for you?
  answer: It is a deadlock. A transfer from A to B holds A and waits for B, while one from B to A holds B and waits for A. I would always acquire the locks in the same global order, such as the lower account id first, and handle a transfer to the same account separately. A thread then only waits for a lock later in the order than those it holds, so no cycle can form. Try-lock and retry also works, but needs a random delay, or the threads can livelock by colliding in step.
  quiz:
    prompt: Threads sometimes deadlock when taking two of many locks. Which rule prevents it?
    right: Take locks in one agreed order
    wrong: ["Use reentrant locks for every account", "Release locks in the reverse of the order taken", "Hold each lock only briefly"]
    explanation: A global order rules out a circular wait. Holding locks briefly only makes the deadlock rarer.

- id: mutex-versus-semaphore
  title: At most five at once
  track: fundamentals
  topic: concurrency
  roles: [backend, fullstack, data]
  tags: [semaphores, locks]
  difficulty: 2
  prompt: A hundred threads call a partner's API, which allows at most five calls in progress at once. How do you enforce that, even when calls fail, and why not use a plain mutex?
  points:
  - text: A semaphore with five permits makes any further caller wait.
    also: ["semaphore of 5", "Send the calls through a pool of five workers."]
    wrong: A semaphore with five permits lets any number of callers proceed.
    level: confirm
    probe: Five calls are in progress and a sixth thread arrives. What holds it back?
    hint: Think of a car park that counts its spaces.
  - text: A mutex would allow only one call at a time.
    also: ["mutex is just one at once", "An exclusive lock would serialise the calls and waste four slots."]
    wrong: A mutex allows several threads to hold it at a time.
    level: confirm
    probe: What would an ordinary lock around the call do to your throughput?
    hint: Consider what the name is short for.
  - text: The permit must be released even when the call throws an error.
    also: ["release it in a finally", "Otherwise failures leak slots until every thread is stuck."]
    wrong: A semaphore returns the permit by itself when a thread fails.
    level: detail
    probe: After five failed calls, nothing gets through ever again. What was the bug?
    hint: Follow the path that an exception takes.
  - text: An in-process semaphore limits only its own process, so several servers need a shared limit.
    also: ["each server gets its own five, so use redis or one gateway", "Divide the five permits among the instances."]
    wrong: An in-process semaphore enforces its limit across all the servers.
    level: apply
    probe: You deploy the same code on four servers. What does the partner see, and what do you do?
    hint: Ask where the count is stored.
  misconceptions:
  - text: A semaphore of five limits the calls to five a second.
    correction: It limits how many are in progress together. Fast calls can still run at a high rate.
    probe: Each call takes ten milliseconds. How many get through in a second?
  answer: I would use a counting semaphore with five permits. Each thread acquires one before calling, so a sixth caller waits. A mutex allows only one holder, which would serialise the calls and waste four slots. I release the permit in a finally block, so that it is returned even if the call throws. The call also needs a timeout. The semaphore only covers its own process. With several servers I would divide the permits among them, or keep a shared limit in one place.
  quiz:
    prompt: What does a counting semaphore with five permits limit?
    right: The holders at any one time
    wrong: ["The acquisitions in each second", "The threads that may wait for it", "The acquisitions by any one thread"]
    explanation: It bounds concurrency, not rate. A released permit can be taken again straight away.

- id: condition-variable-loop
  title: Waiting for an item
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [condition-variables, producer-consumer]
  difficulty: 3
  prompt: You are writing a blocking queue with a mutex and a condition variable. How does a consumer wait correctly for an item, and what happens to the mutex while it waits?
  points:
  - text: The consumer should recheck in a loop that the queue is not empty.
    also: ["while empty wait, not if", "Test the condition again after every wake-up."]
    wrong: The consumer needs to check the queue only once, before it waits.
    level: confirm
    probe: The consumer has just woken. What must it do before taking an item?
    hint: Being woken is a suggestion, not a promise.
  - text: Waiting releases the mutex atomically as the thread goes to sleep.
    also: ["wait drops the lock and takes it back on waking", "The lock is given up during the wait, so that a producer can add an item."]
    wrong: The consumer keeps holding the mutex while it waits.
    level: confirm
    probe: The consumer took the lock in order to look. How can a producer ever get in?
    hint: The wait call is tied to the mutex for a reason.
  - text: Another consumer may take the item before the woken one gets the lock.
    also: ["someone else can steal it first", "Wake-ups can be spurious, so the queue may still be empty."]
    wrong: A woken consumer is guaranteed to find an item.
    level: detail
    probe: How could a consumer wake and find nothing there?
    hint: Time passes between the signal and running again.
  - text: Producers and consumers should wait on separate condition variables.
    also: ["use notfull and notempty", "Wake all the waiters, since a single signal may reach the wrong kind of thread."]
    wrong: A single signal always wakes a thread that is able to proceed.
    level: apply
    probe: You add a size limit, so producers wait too, and signal one waiter at a time. It occasionally hangs. What do you change?
    hint: Ask who might receive a signal that was meant for a producer.
  misconceptions:
  - text: A signal sent when nobody is waiting is saved for the next waiter.
    correction: A condition variable has no memory. The shared state, checked under the lock, records what happened.
    probe: The producer signals first, and later a consumer waits without looking at the queue. What wakes it?
  answer: The consumer takes the mutex and waits in a loop while the queue is empty. Waiting atomically releases the mutex and sleeps, so a producer can add an item and signal without the signal being missed, and the mutex is reacquired before wait returns. The loop matters because another consumer may take the item first, and wake-ups can be spurious. If the queue is bounded, I would use separate condition variables for not empty and not full, since one signal on a shared one might wake the wrong kind of thread.
  quiz:
    prompt: Why should a wait on a condition variable sit inside a while loop?
    right: The condition may be false again by the time the thread runs
    wrong: ["The wait only sleeps for one time slice", "The loop is what releases the mutex", "Each signal has to be received twice"]
    explanation: Another thread may get there first, and wake-ups can be spurious, so the condition must be rechecked.

- id: thread-safe-map-compound
  title: Created twice
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [race-conditions, atomicity, collections]
  difficulty: 2
  prompt: Your code checks a thread-safe map for a user's session and, if there is none, creates one and puts it in. Some users still get two sessions. How, when the map is thread-safe, and what is the fix?
  points:
  - text: Two threads can both find the key missing before either inserts it.
    also: ["check then act race", "Another thread gets in between the lookup and the put."]
    wrong: Only one thread can ever find the key missing in a thread-safe map.
    level: confirm
    probe: Two requests for a new user arrive together. What does each one's lookup return?
    hint: Run both up to the end of the if.
  - text: A thread-safe map makes each call atomic, but not a sequence of calls.
    also: ["only the individual operations are safe", "Thread safety does not compose across separate method calls."]
    wrong: A thread-safe map makes any sequence of calls atomic.
    level: detail
    probe: What exactly does the map's thread safety promise you?
    hint: Think about when its internal lock is let go.
  - text: The check and the insert must be one atomic operation.
    also: ["use putifabsent or computeifabsent", "Hold one lock across both the lookup and the put."]
    wrong: Checking the map a second time without a lock removes the race.
    level: confirm
    probe: How would you rewrite the code that finds or creates the session?
    hint: Such maps offer more than get and put.
  - text: Storing a future for each key lets callers share one slow creation without blocking other keys.
    also: ["put a promise in the map and have the others await it", "Use a lock for each key, so that only that user's requests wait."]
    wrong: One global lock held during creation lets other users carry on unaffected.
    level: apply
    probe: Creating a session takes two seconds and must happen only once for each user. How do you avoid holding up everyone else?
    hint: The map can hold something that is not ready yet.
  misconceptions:
  - text: Code that uses only thread-safe objects is itself thread-safe.
    correction: A rule that spans several calls or objects needs its own synchronisation.
    probe: You check that a thread-safe list is not empty and then remove its first item. What can happen in between?
  answer: It is a check-then-act race. Two threads both find the key missing, and both create a session. The map makes each call atomic, but not my sequence of calls. The check and the insert must be one operation, so I would use put-if-absent and take whichever value won, or compute-if-absent, or hold a lock across both. If creation is slow, I would atomically insert a future for that key. One caller does the work, the others for that user wait on it, and other keys are not blocked.
  quiz:
    prompt: With a thread-safe map, which code can still race?
    right: Testing for a key, then putting it
    wrong: ["Calling put-if-absent from two threads at once", "Getting a key during a put", "Putting two different keys"]
    explanation: Each call is atomic, but another thread can act between two calls.

- id: spinning-versus-sleeping
  title: Two ways to wait
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [locks, spinlocks, scheduling]
  difficulty: 4
  prompt: A colleague swaps a mutex for a spinlock. It wins a benchmark with four threads on four cores, but is far worse in production with two hundred threads. How does each lock wait, and what explains both results?
  points:
  - text: A spinlock's waiter keeps using the CPU, whereas a mutex's waiter goes to sleep.
    also: ["spinlock busy waits, mutex parks the thread", "One retries in a loop, while the other gives up its core until it is woken."]
    wrong: A spinlock's waiter sleeps until the lock is free.
    level: confirm
    probe: What is a waiting thread's core doing under each kind of lock?
    hint: The name of one of them is a fair description.
  - text: Spinning wins when the wait is shorter than the cost of sleeping and waking.
    also: ["for tiny critical sections it saves the context switch", "The holder is running on another core and releases the lock almost at once."]
    wrong: Spinning wins when the lock is held for a long time.
    level: detail
    probe: Which cost did the benchmark avoid, and when is that worth it?
    hint: Putting a thread to bed takes microseconds.
  - text: When the holder is pre-empted, the spinners waste their time slices waiting for it.
    also: ["the holder gets descheduled and everyone burns cpu", "With more threads than cores, the waiters keep the lock's owner from running."]
    wrong: A user-space thread cannot be pre-empted while it holds a spinlock.
    level: confirm
    probe: In production, the lock's owner reaches the end of its time slice. What happens next?
    hint: The scheduler cannot tell waiting from working.
  - text: An adaptive lock spins briefly and then sleeps.
    also: ["spin a bit, then park", "Bound the spinning and fall back to blocking in the kernel."]
    wrong: An adaptive lock spins for as long as it takes.
    level: apply
    probe: Most waits last nanoseconds, but a few last milliseconds. What waiting strategy would you want?
    hint: You can change your mind part-way through a wait.
  misconceptions:
  - text: Taking a mutex always makes a system call.
    correction: A typical modern mutex takes a free lock with one atomic instruction, and enters the kernel only under contention.
    probe: How could an uncontended lock and unlock take only a few nanoseconds?
  answer: A spinlock's waiter loops and keeps using the CPU, whereas a mutex's waiter goes to sleep. In the benchmark, the holder is always running on another core and releases at once, so spinning is cheaper than sleeping and waking. With two hundred threads, the holder is sometimes pre-empted, and the spinners waste whole time slices while keeping it off the core. I would go back to the mutex. Many are adaptive already, spinning briefly and then sleeping, which suits both short and long waits.
  quiz:
    prompt: When can a spinlock beat a lock that puts its waiters to sleep?
    right: For brief holds with cores to spare
    wrong: ["When many threads have to share a single core", "When the holder waits for disk or network I/O", "When waits are very long"]
    explanation: Spinning pays only if the holder is running elsewhere and will release sooner than a sleep and wake-up would take.

- id: read-write-lock-tradeoffs
  title: Mostly reads, rare writes
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [locks, starvation, copy-on-write]
  difficulty: 3
  prompt: Many threads read a routing table behind a mutex, and one updates it each minute. What would a read-write lock change, and what new problem could it bring?
  points:
  - text: A read-write lock lets many readers hold it at the same time.
    also: ["readers dont block each other", "Lookups share the lock and can run in parallel."]
    wrong: A read-write lock admits one reader at a time.
    level: confirm
    probe: Twenty lookups arrive together. How do they fare under each kind of lock?
    hint: Ask whether they can harm each other.
  - text: A writer needs the lock exclusively, with no readers present.
    also: ["a write blocks everyone", "The update waits until all the current readers have left."]
    wrong: A writer can hold the lock at the same time as the readers.
    level: detail
    probe: What must be true before the update can begin?
    hint: Nobody should see a half-changed table.
  - text: A steady stream of readers can starve the writer.
    also: ["writer starvation", "Unless the lock favours waiting writers, the update may never get its turn."]
    wrong: Every read-write lock guarantees that a waiting writer goes next.
    level: detail
    probe: Lookups overlap so that there is always one in progress. What can become of the update?
    hint: It depends on whether newcomers may jump the queue.
  - text: Atomically swapping in a new immutable copy lets readers work without any lock.
    also: ["copy on write and swap the pointer", "Publish a fresh snapshot, as RCU does, while readers finish with the old one."]
    wrong: Readers can safely skip the lock while the table is changed in place.
    level: apply
    probe: On 64 cores, even taking the read lock dominates the profile. What would you do instead?
    hint: Updates are rare enough to be allowed to be expensive.
  misconceptions:
  - text: A read-write lock is always faster than a mutex.
    correction: It has more bookkeeping, and readers usually still update a shared count. Short sections may be slower.
    probe: Each lookup takes ten nanoseconds. What must every reader write to on its way in and out?
  answer: A read-write lock lets many readers hold it together, so lookups stop queuing behind each other. A writer still needs it exclusively, and waits for the readers to leave. The new risk is that a steady stream of readers starves the writer, unless the lock holds back new readers while one waits. Readers also contend on the lock's own counter. With updates this rare, I would build a new immutable table and swap a reference atomically, so that readers need no lock at all.
  quiz:
    prompt: Who can hold a read-write lock at the same time?
    right: Many readers, or one writer
    wrong: ["Many readers and one writer together", "Exactly one reader and one writer", "Many writers, if there are no readers"]
    explanation: Read access is shared, and write access excludes everybody else.

- id: thread-pool-sizing
  title: How many threads
  track: fundamentals
  topic: concurrency
  roles: [backend, devops]
  tags: [thread-pools, capacity]
  difficulty: 3
  prompt: On eight cores, each task computes for 10 ms and then blocks for 90 ms on a remote call. Why use a thread pool, roughly how big would you make it, and why not far bigger?
  points:
  - text: A pool reuses threads, which avoids creating one for every task.
    also: ["threads are expensive to start so reuse them", "A fixed set of workers bounds the resources that the tasks use."]
    wrong: A pool creates a new thread for every task.
    level: confirm
    probe: What do you gain over starting a thread whenever a task arrives?
    hint: Think about both setup cost and a sudden burst.
  - text: About eighty threads are needed, because each uses a core only a tenth of the time.
    also: ["around 80, ten per core", "Multiply the cores by one plus the ratio of waiting to computing."]
    wrong: Eight threads are enough to keep all eight cores busy.
    level: confirm
    probe: How many of these tasks does it take to keep the cores busy, and how do you get that number?
    hint: Start with the share of a core that one thread uses.
  - text: Far more threads only add memory use and context switching.
    also: ["each one costs a stack and more switching", "Once the cores are saturated, extra threads add overhead without throughput."]
    wrong: Throughput keeps rising in proportion to the number of threads.
    level: detail
    probe: What would five thousand threads do on this machine?
    hint: Ask which resource has already run out.
  - text: The pool's queue should be bounded, so that overload is rejected or pushed back.
    also: ["cap the queue and shed load", "An unbounded backlog grows until latency and memory blow up, so apply backpressure."]
    wrong: An unbounded queue lets the pool handle any sustained overload.
    level: apply
    probe: For an hour, tasks arrive at twice the rate that you can finish them. What should the pool do?
    hint: Think about where the surplus goes.
  misconceptions:
  - text: A pool should always have exactly one thread for each core.
    correction: That suits pure computation. Tasks that block need more threads to keep the cores in use.
    probe: All eight threads are waiting on the remote call. What are the cores doing?
  answer: A pool reuses threads instead of creating one for every task, and bounds how many run. Each thread here uses a core a tenth of the time, so about eighty keep eight cores busy, for roughly 800 tasks a second. I would start there and measure, checking that the remote service can take it. Far more would only add stack memory and context switching. I would also bound the queue, so that sustained overload is rejected or pushed back rather than growing latency and memory without limit.
  quiz:
    prompt: Tasks compute for 20 ms and block for 80 ms. About how many threads keep four cores busy?
    right: Twenty, which is five for each core
    wrong: ["Four, one for each core", "Eight, two for each core", "Eighty, one per ms blocked"]
    explanation: Each thread computes a fifth of the time, so each core needs five of them.

- id: event-loop-versus-threads
  title: Fifty thousand quiet connections
  track: fundamentals
  topic: concurrency
  roles: [backend, fullstack]
  tags: [event-loop, async]
  difficulty: 3
  prompt: A chat server holds 50,000 mostly idle connections. Why might you choose an event loop over an operating-system thread for each, how does it cope with one thread, and what must its handlers never do?
  points:
  - text: A thread for each connection costs a lot of memory and scheduling overhead.
    also: ["50k threads means 50k stacks", "Kernel threads are heavy compared with a small record for each socket."]
    wrong: An idle operating-system thread uses no memory.
    level: confirm
    probe: What do you pay for 50,000 threads that are mostly asleep?
    hint: Each needs somewhere to keep its calls.
  - text: The loop asks the operating system which sockets are ready and handles only those.
    also: ["non-blocking io with epoll", "One thread waits on all the connections at once and runs callbacks as events arrive."]
    wrong: The loop blocks on a read of each socket in turn.
    level: detail
    probe: How does a single thread know which connection needs attention?
    hint: The kernel already knows where data has arrived.
  - text: A handler that blocks or computes for long stalls every connection on the loop.
    also: ["never block the event loop", "Scheduling is cooperative, so one slow callback delays all the others."]
    wrong: The loop interrupts a slow handler so that other connections can run.
    level: confirm
    probe: One handler spends two seconds in a synchronous call. What do the other users notice?
    hint: Ask who else could run their handlers.
  - text: Heavy computation should be handed to a pool of workers outside the loop.
    also: ["offload it to a worker thread or process", "Run the CPU-bound job elsewhere and await its result."]
    wrong: Marking a heavy function as async makes it run in parallel with the loop.
    level: apply
    probe: The server must now make thumbnails of uploaded images. Where does that work run?
    hint: It has no waiting in it at which to yield.
  misconceptions:
  - text: Asynchronous code makes each individual request run faster.
    correction: It lets one thread overlap many waits. Each wait and each computation takes as long as before.
    probe: With one user and one 100 ms query, what gets shorter?
  answer: Fifty thousand threads each need a stack and kernel scheduling, mostly just to sleep. An event loop keeps a little state for each connection, uses non-blocking sockets, and asks the operating system which are ready, through something like epoll. It then runs only those handlers. Scheduling is cooperative, so a handler must never block or compute for long, as that stalls every connection. Heavy work such as thumbnails goes to a pool of workers, and the loop awaits the result.
  quiz:
    prompt: On a single-threaded event loop, one handler computes for two seconds without yielding. What happens?
    right: All the other handlers wait for it
    wrong: ["The loop moves it on to a background thread", "Only its own client waits", "The loop pre-empts it"]
    explanation: Scheduling is cooperative, so nothing else on that loop runs until the handler returns or yields.

- id: race-across-await
  title: One thread, still overdrawn
  track: fundamentals
  topic: concurrency
  roles: [backend, frontend, fullstack]
  tags: [async, race-conditions]
  difficulty: 3
  prompt: On a single-threaded event loop, a handler checks an in-memory balance, awaits a fraud check, and then subtracts the amount. Balances sometimes go negative. How, with only one thread, and what is the fix?
  points:
  - text: Other tasks can run while a handler is suspended at an await.
    also: ["await yields so another request gets in", "Handlers interleave at their suspension points."]
    wrong: No other task can run until a handler has completely finished.
    level: confirm
    probe: What is the thread doing while the fraud check is in flight?
    hint: The point of the loop is not to sit idle.
  - text: Two handlers can both pass the balance check before either subtracts.
    also: ["both see enough money and both withdraw", "The check is out of date by the time that the handler resumes."]
    wrong: The balance cannot change between the check and the subtraction.
    level: detail
    probe: With 100 in the account and two withdrawals of 80, what sequence of events ends at minus 60?
    hint: Note what each has concluded before it pauses.
  - text: The check and the subtraction should happen together, with no await between them.
    also: ["recheck after the await, or reserve the money first", "Hold an async lock for the account across the whole operation."]
    wrong: Awaiting the subtraction as well makes the sequence atomic.
    level: confirm
    probe: How would you rearrange or guard those three steps?
    hint: Some stretches of code cannot be interrupted here.
  - text: With several processes, the rule must be enforced atomically in the shared store.
    also: ["do a conditional update in the database", "An in-process lock does not cover other instances, so use a row lock."]
    wrong: An in-process async lock also protects against other processes.
    level: apply
    probe: The balance moves to a database, and you run four copies of the service. What keeps it from going negative now?
    hint: Ask what the four copies have in common.
  misconceptions:
  - text: Single-threaded code cannot have race conditions.
    correction: Tasks still interleave at each await, so their order can change the result.
    probe: Two requests are both part-way through the same handler. What decides which continues first?
  answer: One thread does not mean one request at a time. At the await the handler is suspended and other tasks run, so two handlers can both pass the balance check before either subtracts. Code between awaits is not interrupted, so I would check and subtract together with no await between them, either after the fraud check or as a reservation before it. An async lock for each account works too. With several processes, neither is enough, and I would enforce the rule in the database with an atomic conditional update.
  quiz:
    prompt: On a single-threaded event loop, where can another task change shared state during your async function?
    right: At any await that suspends it
    wrong: ["Between any two machine instructions", "Nowhere, until the function has returned", "At the end of a time slice"]
    explanation: Tasks switch only when one yields, so anything checked before an await may be out of date after it.

- id: compare-and-swap-loop
  title: Updating without a lock
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [atomics, lock-free]
  difficulty: 4
  prompt: Many threads report latencies, and you want to keep the maximum in one shared integer without a lock. How would you do it with compare-and-swap, and how does that behave when threads collide?
  points:
  - text: Compare-and-swap writes the new value only if the variable still holds the expected one.
    also: ["cas only succeeds if nobody changed the value", "The hardware checks the old value and replaces it in one atomic step."]
    wrong: Compare-and-swap writes the new value whatever the variable holds.
    level: confirm
    probe: What does a compare-and-swap do, exactly?
    hint: It takes two values as well as an address.
  - text: A thread whose swap fails rereads the value and tries again.
    also: ["retry in a loop", "On failure, compare against the new maximum and repeat if yours is still larger."]
    wrong: A thread whose swap fails can safely overwrite the value directly.
    level: confirm
    probe: You read 40 and want to store 50, but someone stores 45 first. What does your code do next?
    hint: Your decision rested on old information.
  - text: Some thread always makes progress, although an individual thread may retry many times.
    also: ["lock-free but not wait-free", "A swap loses only because another succeeded, so contention wastes work but never blocks."]
    wrong: Every thread is guaranteed to succeed at its first attempt.
    level: detail
    probe: Under heavy contention, what is guaranteed about threads getting finished?
    hint: Ask what one thread's failure implies about the others.
  - text: A value can change and change back unnoticed, which a version tag detects.
    also: ["aba problem, add a counter to the pointer", "A reused node makes the swap succeed wrongly, so delay reuse with hazard pointers."]
    wrong: A successful compare-and-swap proves that the variable never changed.
    level: apply
    probe: You use the same technique on a stack's head pointer, and nodes get freed and reused. What can go wrong?
    hint: Looking the same is not being untouched.
  misconceptions:
  - text: Lock-free code is always faster than code with a lock.
    correction: Lock-freedom is a progress guarantee. Under contention, retries and cache traffic can make it slower.
    probe: Sixty-four threads attempt the swap together. How much of that work is useful?
  answer: I read the current maximum and stop if mine is no larger. Otherwise I compare-and-swap, which atomically writes my value only if the variable still holds what I read. If it fails, I reread and try again. I lose only when another thread has won, so some thread always makes progress, though one may retry many times. With pointers there is also the ABA problem. A node can be freed and reused, so the value changes and changes back unnoticed. A version tag or hazard pointers deal with that.
  quiz:
    prompt: What is the ABA problem with compare-and-swap?
    right: A changed value looks untouched
    wrong: ["Two threads both win the same swap", "Two threads take locks in opposite orders", "A thread reads half of a value being written"]
    explanation: The value goes from A to B and back to A, so the swap succeeds although the state behind it has changed.

- id: false-sharing-counters
  title: Separate counters, no speed-up
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [cpu-caches, performance]
  difficulty: 5
  prompt: Eight threads on eight cores each atomically increment their own slot in an array of eight 64-bit counters. No slot is shared, yet it runs far slower than expected. What is the hardware doing, and how do you fix it?
  points:
  - text: The neighbouring counters lie in the same cache line.
    also: ["false sharing", "Caches work in blocks of about 64 bytes, so the slots are shared as a unit."]
    wrong: Each counter in the array has a cache line to itself.
    level: confirm
    probe: From the processor's point of view, what do those eight slots have in common?
    hint: Add up their size in bytes.
  - text: Each write invalidates the other cores' copies, so the line bounces between them.
    also: ["the cache line ping-pongs", "Cache coherence requires a core to own the whole line exclusively before writing."]
    wrong: Several cores can write to the same cache line at once with no coordination.
    level: detail
    probe: What must happen in the other cores when one of them writes its slot?
    hint: Their caches are not allowed to disagree.
  - text: Padding each counter onto its own cache line removes the contention.
    also: ["pad and align them to 64 bytes", "Count in a thread-local variable and write the result once."]
    wrong: Packing the counters closer together removes the contention.
    level: confirm
    probe: How would you change the layout of the data?
    hint: This is a case for wasting a little memory.
  - text: Data that is only read can be shared by every core without that cost.
    also: ["read-only is fine, dont pad it", "Each core keeps its own copy of a line until somebody writes to it."]
    wrong: Read-only data bounces between cores just as written data does.
    level: apply
    probe: A colleague now wants to space out every entry of a constant lookup table that all the threads use. What do you say?
    hint: Recall which operation caused the traffic.
  misconceptions:
  - text: False sharing makes the counters' values wrong.
    correction: Coherence keeps the results correct. Only performance suffers.
    probe: The totals come out exact on every run. How does that fit your explanation?
  answer: This is false sharing. Caches work in lines, typically 64 bytes, so the neighbouring counters lie in the same line. A core must own a line exclusively to write it, so each increment invalidates the other cores' copies and the line bounces between them. The results are right, just slow. I would pad and align each counter onto its own cache line, or count locally and publish at the end. Read-only data needs no padding, because every core can keep a copy, and spacing it out would waste cache.
  quiz:
    prompt: What is false sharing?
    right: Cores contending to write different variables in one cache line
    wrong: ["Threads updating one variable without a lock", "A thread reading a stale copy of a variable", "Two processes mapping the same file"]
    explanation: Coherence works on whole lines, so unrelated neighbours contend as though they were one variable.

- id: amdahl-serial-fraction
  title: More cores, little gain
  track: fundamentals
  topic: concurrency
  roles: [backend, data, ml]
  tags: [parallelism, performance]
  difficulty: 2
  prompt: A job takes 100 seconds on one core. Twenty of those seconds must run serially, and the rest divides perfectly. How long does it take on eight cores, and what is the best that any number of cores can do, and why?
  points:
  - text: On eight cores the job takes about thirty seconds.
    also: ["20 plus 80/8, so 30s", "The speed-up on eight cores is roughly 3.3 times."]
    wrong: On eight cores the job takes twelve and a half seconds.
    level: confirm
    probe: Taking the two parts separately, what do they add up to on eight cores?
    hint: Only one of the parts gets divided.
  - text: The speed-up can never exceed five times.
    also: ["5x at most", "The job can never take less than twenty seconds."]
    wrong: The speed-up grows without limit as cores are added.
    level: confirm
    probe: What would a million cores achieve?
    hint: Let one of the parts shrink to nothing.
  - text: The serial part sets the limit, because extra cores cannot shorten it.
    also: ["amdahls law", "The sequential fraction comes to dominate the running time."]
    wrong: Extra cores shorten the serial part too.
    level: detail
    probe: Why does each added core help less than the one before?
    hint: Look at how the make-up of the remaining time changes.
  - text: Halving the serial part saves more time than doubling the cores again.
    also: ["fix the serial bit, it saves ten seconds", "Going from 16 to 32 cores gains only two and a half seconds."]
    wrong: Doubling the cores again saves more time than halving the serial part.
    level: apply
    probe: You are on sixteen cores, and can either go to 32 or halve the serial step. Which do you choose, and why?
    hint: Work out the seconds saved by each.
  misconceptions:
  - text: Doubling the number of cores halves the running time.
    correction: It halves only the parallel part, and coordination often costs something too.
    probe: What are the other cores doing during those twenty seconds?
  answer: The eighty parallel seconds become ten, so on eight cores it takes thirty seconds, about 3.3 times faster. With unlimited cores it approaches twenty seconds, so the speed-up never exceeds five. That is Amdahl's law. Extra cores cannot shorten the serial part, so it comes to dominate. At sixteen cores the job takes 25 seconds. Doubling the cores again saves two and a half, while halving the serial part saves ten, so I would work on that.
  quiz:
    prompt: A tenth of a fixed job must run serially. What is the limit on its speed-up from more cores?
    right: About ten times
    wrong: ["About ninety times", "Ten per cent", "No limit"]
    explanation: Even if the parallel part took no time, a tenth of the original time would remain.

- id: slow-call-under-lock
  title: Idle CPU, long queues
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [locks, contention, performance]
  difficulty: 3
  prompt: Each request takes a global lock, updates a map, makes a 50 ms network call that does not need the map, and unlocks. With 200 threads and an idle CPU, what throughput do you get, why, and how would you raise it?
  points:
  - text: The lock makes the requests run one at a time, including their network calls.
    also: ["everything is serialised on the lock", "All the other threads are blocked while the holder waits for the network."]
    wrong: A thread gives up its lock automatically while it waits for the network.
    level: confirm
    probe: What would a thread dump show most of the 200 threads doing?
    hint: Ask how many can be between lock and unlock.
  - text: Throughput is capped at about twenty requests a second.
    also: ["20 rps no matter how many threads", "One second holds only twenty turns of 50 ms."]
    wrong: Throughput is about four thousand requests a second.
    level: detail
    probe: What number of requests a second would you predict?
    hint: Divide a second by the length of one turn.
  - text: The network call should be moved outside the lock.
    also: ["unlock before the call", "Shrink the critical section to just the map update."]
    wrong: Adding more threads raises the throughput.
    level: confirm
    probe: What is the smallest change that would help a lot?
    hint: Ask which of the steps needs protecting.
  - text: Separate locks for different keys let unrelated requests proceed in parallel.
    also: ["lock per key or stripe the locks", "Shard the lock by customer, so that only one customer's calls are serialised."]
    wrong: A single global lock lets requests for different keys proceed in parallel.
    level: apply
    probe: A new rule says that calls for the same customer must never overlap. How do you keep the throughput high?
    hint: Most pairs of requests have nothing to do with each other.
  misconceptions:
  - text: Low CPU use means that a service has spare capacity.
    correction: Threads that are blocked on a lock use no CPU, so a saturated service can look idle.
    probe: Latency is ten seconds and the CPU is at 1%. What happens if you double the traffic?
  answer: The lock is held during the network call, so requests run one at a time while the other threads sit blocked, which is why the CPU is idle. At 50 ms a turn, throughput is capped at about twenty a second, however many threads there are. I would move the call outside the lock and keep only the map update in the critical section. If calls for one customer must not overlap, I would use a lock for each customer, or striped locks, so that unrelated requests still run in parallel.
  quiz:
    prompt: Every request holds one global lock for 10 ms. With 64 threads on 16 cores, what is the top throughput?
    right: 100 requests a second
    wrong: ["1,600 requests a second", "6,400 requests a second", "64 requests a second"]
    explanation: Only one thread holds the lock at a time, and a second has room for a hundred 10 ms turns.

- id: pool-starvation-subtasks
  title: The pool that stops
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [thread-pools, deadlock, futures]
  difficulty: 4
  prompt: Each task in a fixed pool of ten threads submits a subtask to the same pool and blocks for its result. It passes tests, but freezes under load, although your code takes no locks. Why, why only under load, and what is the fix?
  points:
  - text: Every thread is occupied by a parent waiting for a subtask that has no thread to run it.
    also: ["pool starvation deadlock, the children are stuck in the queue", "The parents hold all the workers that their subtasks need."]
    wrong: A blocked parent frees its thread to run the queued subtask.
    level: confirm
    probe: At the moment of the freeze, what is on the threads and what is in the queue?
    hint: Locks are not the only thing that can be held and waited for.
  - text: Under light load, a spare thread is always left to run the subtasks.
    also: ["it only hangs when ten parents run at once", "Tests never fill the whole pool with waiting tasks."]
    wrong: The freeze happens with even one parent in a pool of ten.
    level: detail
    probe: How many simultaneous requests does it take, and why do fewer get through?
    hint: Try it with nine.
  - text: Subtasks should run on a separate pool, or be chained without blocking.
    also: ["use a second pool for the children", "Compose the futures with callbacks, or run the subtask inline."]
    wrong: A longer task queue prevents the freeze.
    level: confirm
    probe: How would you restructure it so that no amount of load can freeze it?
    hint: Break the dependence of the pool on itself.
  - text: A request should reuse the connection that it holds instead of taking a second one.
    also: ["same deadlock, pass the connection down", "When every request holds one connection and waits for another, the pool is exhausted."]
    wrong: Taking a second connection from the same pool while holding one is always safe.
    level: apply
    probe: Elsewhere, a request holds a database connection and calls a helper that borrows another. What would you flag in review?
    hint: Look for the same shape with a different resource.
  misconceptions:
  - text: A bigger fixed pool fixes the problem for good.
    correction: It only raises the number of simultaneous parents that it takes to freeze.
    probe: With a hundred threads, what happens when a hundred requests arrive together?
  answer: It is a starvation deadlock. When ten parents run at once, every thread is blocked waiting for a subtask, and the subtasks sit in the queue with no thread to run them. Under light load a spare thread is always left, so tests pass. A bigger pool only moves the threshold. I would run subtasks on a separate pool, or chain the futures without blocking. Connection pools have the same trap, so a request should pass down the connection that it holds instead of taking a second one.
  quiz:
    prompt: Tasks in a fixed thread pool block on subtasks sent to the same pool. What removes the risk of deadlock?
    right: A separate pool for subtasks
    wrong: ["A pool with twice as many threads", "An unbounded queue for waiting tasks", "A higher priority for queued subtasks"]
    explanation: Parents can fill any fixed pool, and then nothing in its queue can start, whatever its priority.

- id: priority-inversion-lock
  title: The urgent task waits
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [scheduling, locks, real-time]
  difficulty: 5
  prompt: On one core with strict priorities, a high-priority thread briefly shares a mutex with a low-priority one. It misses its deadlines whenever an unrelated medium-priority thread is busy. How can that be, and what is the remedy?
  points:
  - text: The high-priority thread is blocked on a mutex that the low-priority thread holds.
    also: ["high is waiting for low to release the lock", "The urgent thread cannot run until the background one leaves its critical section."]
    wrong: A high-priority thread takes a mutex away from a low-priority holder.
    level: confirm
    probe: What state is the urgent thread in while its deadline passes?
    hint: Priority only matters among threads that are able to run.
  - text: The medium-priority thread pre-empts the holder, so the mutex is not released.
    also: ["priority inversion, medium starves low", "The lock's owner gets no processor time to finish its short section."]
    wrong: A thread that holds a mutex cannot be pre-empted.
    level: detail
    probe: The critical section is only microseconds long. What makes the wait so much longer?
    hint: Of the two runnable threads, see which the scheduler picks.
  - text: Priority inheritance temporarily raises the holder to the priority of the waiting thread.
    also: ["boost low while it holds the lock", "A priority ceiling runs whoever owns the mutex at the highest priority of its users."]
    wrong: Raising the waiting thread's priority still further solves the problem.
    level: confirm
    probe: What could the mutex and the scheduler do together to bound the delay?
    hint: The holder is now in the way of something urgent.
  - text: A wait-free queue lets the urgent thread exchange data without ever blocking.
    also: ["use a lock-free ring buffer", "Pass messages through a preallocated single-producer, single-consumer buffer."]
    wrong: A spinlock lets the urgent thread exchange data without ever waiting.
    level: apply
    probe: An audio callback must never wait for another thread at all, yet needs data from the interface. How do you pass it?
    hint: Remove the need for mutual exclusion.
  misconceptions:
  - text: The highest-priority thread can never be delayed by lower-priority ones.
    correction: It can be blocked on a resource that they hold, and then by anything that pre-empts them.
    probe: What can the scheduler do for a thread that is not runnable?
  answer: This is priority inversion. The high-priority thread is blocked on the mutex that the low one holds. The medium thread pre-empts the holder, so the mutex is not released for as long as medium keeps running. The remedy is priority inheritance, which temporarily raises the holder to the waiter's priority so that it finishes and unlocks. A priority ceiling works too. For something like an audio callback, I would avoid the lock entirely and pass data through a preallocated wait-free ring buffer.
  quiz:
    prompt: What does priority inheritance do?
    right: It lends a waiter's priority to the thread that holds the lock
    wrong: ["It hands the lock straight to the urgent thread", "It gives new threads their parent's priority", "It lowers the waiter to the holder's priority"]
    explanation: The holder runs at the higher priority until it unlocks, so medium-priority work cannot prolong the wait.

- id: what-threads-can-share
  title: Someone else's name
  track: fundamentals
  topic: concurrency
  roles: [backend, fullstack]
  tags: [shared-state, thread-safety, immutability]
  difficulty: 1
  prompt: A multi-threaded web server stores the current user in a global variable, and people sometimes see someone else's name. Why, where should it be kept, and what kind of global is safe without a lock?
  points:
  - text: All the threads share the global, so one request overwrites another's user.
    also: ["shared mutable state, requests clobber each other", "A second request changes the variable before the first has read it back."]
    wrong: Each thread gets its own copy of a global variable.
    level: confirm
    probe: Two people's requests overlap in time. What happens to that variable?
    hint: Count the copies of it in the process.
  - text: The user should be kept in a local variable or in the request's own context.
    also: ["just pass it as a parameter", "Confine the data to one request, for instance in thread-local storage."]
    wrong: The user should be kept in a static field.
    level: confirm
    probe: Where could the value live so that no other request can touch it?
    hint: Each call has some storage of its own.
  - text: Data that never changes after start-up is safe to share.
    also: ["read-only globals are fine", "Immutable objects need no lock, because nobody writes to them."]
    wrong: Reading the same constant from two threads causes a race.
    level: detail
    probe: The server also has a global table of country codes, which causes no trouble. What makes it different?
    hint: A race needs a particular kind of access.
  - text: A thread-local value must be cleared after each request, because pooled threads are reused.
    also: ["reset it in a finally or the next request inherits it", "The value outlives the request, since the same thread serves others."]
    wrong: A thread-local value is cleared automatically when a request ends.
    level: apply
    probe: Someone moves it to thread-local storage, and anonymous visitors now sometimes appear signed in. What is missing?
    hint: Compare how long a thread lives with how long a request does.
  misconceptions:
  - text: Locking each read and each write of the global fixes the mix-up.
    correction: Another request can still overwrite it between the write and the later read.
    probe: You set it under the lock, unlock, and read it 50 ms later. Whose name is there?
  answer: All the threads share one global, so when requests overlap, one overwrites the user before the other reads it back. Locking each access would not help, because the value should not be shared at all. I would keep it in a local variable or the request's context and pass it along. Globals that never change after start-up are safe to share, since a race needs a write. Thread-local storage also works, but must be cleared after each request, because pooled threads are reused.
  quiz:
    prompt: Whatever the language, which of these can several threads safely use at once with no synchronisation?
    right: A table that is never changed after start-up
    wrong: ["A global counter that each of them only adds one to", "A list that they only append to", "A field for the current user"]
    explanation: A data race needs at least one writer. Data that is only read is safe.

- id: cooperative-cancellation
  title: Stopping a running task
  track: fundamentals
  topic: concurrency
  roles: [backend, fullstack]
  tags: [cancellation, threads]
  difficulty: 3
  prompt: A user cancels a long export that is running on a worker thread. Why not simply kill the thread, and how do you stop it promptly, even if it is waiting on the network?
  points:
  - text: Killing a thread can leave locks held or shared data half updated.
    also: ["it could die mid-update holding a lock", "A forced stop at an arbitrary point corrupts state that other threads use."]
    wrong: Killing a thread safely undoes whatever it was doing.
    level: confirm
    probe: Suppose the thread is stopped at an arbitrary instruction. What might it leave behind?
    hint: The rest of the process carries on with the same memory.
  - text: The worker should check a cancellation signal at safe points and exit by itself.
    also: ["set a flag that it polls between batches", "Use cooperative cancellation through a token or context."]
    wrong: Setting a cancellation flag stops the worker even if it never checks it.
    level: confirm
    probe: How can the export come to an orderly end when asked?
    hint: Only the worker knows when it is safe to stop.
  - text: Blocking calls need to be interruptible or to have timeouts.
    also: ["shut down the socket or use a timeout so it wakes up", "Pass the cancellation token into the I/O call."]
    wrong: A thread blocked in a read notices a plain flag immediately.
    level: detail
    probe: The worker is stuck in a read that may never return. How does it hear about the cancellation?
    hint: It is running none of your code at the moment.
  - text: Code that will not cooperate should run in a separate process that can be killed.
    also: ["run it in a subprocess and kill that", "Process isolation lets the operating system reclaim everything safely."]
    wrong: A timeout on a future forcibly stops the code behind it.
    level: apply
    probe: A third-party library sometimes loops for ever and checks nothing. How do you enforce a time limit?
    hint: Look for a boundary across which no memory is shared.
  misconceptions:
  - text: When waiting for a thread's result times out, the thread stops running.
    correction: Only the waiting stops. The thread carries on unless it is cancelled and responds.
    probe: The caller gave up a minute ago, yet a core is still busy. What is it doing?
  answer: Killing a thread stops it at an arbitrary point, which can leave locks held or shared data half updated. So cancellation should be cooperative. I signal a token, and the worker checks it at safe points, cleans up its partial file and exits. A blocked thread checks nothing, so its network calls must be interruptible or have timeouts, or I shut the socket down to wake it. If the code will not cooperate, I run it in a separate process, which can be killed without corrupting my own memory.
  quiz:
    prompt: With cooperative cancellation, when does a cancelled task stop?
    right: When it next checks the signal
    wrong: ["The instant that cancel is called on it", "At the end of its current time slice", "When its caller stops waiting"]
    explanation: Cancellation is a request. The task, or a call that it makes, has to notice and return.

- id: reproducing-a-race
  title: It vanishes under logging
  track: fundamentals
  topic: concurrency
  roles: [backend]
  tags: [debugging, race-conditions, testing]
  difficulty: 4
  prompt: A multi-threaded service corrupts a record about once a week, and the bug disappears when you add logging. Why might that be, and how would you track it down and show that your fix works?
  points:
  - text: Logging changes the threads' timing, which hides the race.
    also: ["heisenbug, the logs shift the interleaving", "The logger's own lock and delay make the bad ordering less likely."]
    wrong: Logging removes the race from the code.
    level: confirm
    probe: How can a line that only prints alter the outcome?
    hint: Think about how narrow the window for this bug must be.
  - text: A race detector can report unsynchronised accesses even when no corruption occurs.
    also: ["run it under threadsanitizer", "Use a dynamic analysis tool that flags conflicting accesses to shared memory."]
    wrong: Stepping through in a debugger reliably reveals a race.
    level: detail
    probe: What tooling could point to the faulty accesses without waiting a week?
    hint: Some tools watch every read and write.
  - text: A test should force the bad interleaving, so that it fails reliably before the fix.
    also: ["use barriers or latches to make it happen every time", "Reproduce it first with stress and injected pauses, then show that it stops."]
    wrong: One passing test run proves that a race is fixed.
    level: detail
    probe: You have a theory and a patch. What evidence would persuade a sceptic?
    hint: A quiet week might just be luck.
  - text: Code with no data races can still have a logical race between separately locked steps.
    also: ["could be check-then-act across two locked sections", "The detector misses atomicity violations in which each access is synchronised."]
    wrong: A clean race detector run proves that there are no concurrency bugs.
    level: apply
    probe: Every access turns out to be under a lock, and the tools are silent. What kind of bug is left?
    hint: Look at the places where the lock is let go and taken again.
  misconceptions:
  - text: Adding a short sleep is a valid fix for a race.
    correction: A sleep changes the odds but guarantees no ordering.
    probe: What happens on the day when the other thread takes longer than your sleep?
  answer: It sounds like a race. Logging adds delay and its own lock, which changes the timing and hides it. I would list everything that writes that record, and run a stress test under a race detector, which reports unsynchronised accesses even when nothing is corrupted. Then I would write a test that forces the bad interleaving with barriers, so that it fails reliably before the fix and passes after. A silent detector is no proof, because there can still be a logical race between separately locked steps, such as check-then-act.
  quiz:
    prompt: Tests pass under a dynamic data race detector. What have you learnt?
    right: It saw no data race in those runs
    wrong: ["The program has no data races on any path", "The program's locking logic must be correct", "The program is unable to reach a deadlock"]
    explanation: It sees only code that ran, and does not catch logical races between properly locked steps.
