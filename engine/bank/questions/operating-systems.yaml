questions:
- id: process-versus-thread
  title: Processes or threads
  track: fundamentals
  topic: operating-systems
  roles: [backend, frontend, fullstack, devops, data, ml]
  tags: [processes, threads, isolation]
  difficulty: 1
  prompt: You can run four workers as four processes or as four threads in one process. What is shared in each case, and what difference does it make when one of them crashes?
  points:
  - text: Threads in one process share the same memory.
    also: ["threads share the heap", "All of a process's threads use one address space."]
    wrong: Each thread in a process has its own separate heap.
    level: confirm
    probe: One thread changes a global variable. What do the other three see?
    hint: Think about what a thread lives inside.
  - text: Each process has its own separate address space.
    also: ["processes dont share memory", "The operating system isolates one process's data from another's."]
    wrong: Processes share their variables by default.
    level: confirm
    probe: One process changes a global variable. What do the other three see?
    hint: Think of housemates and of neighbours.
  - text: A fatal fault in one thread brings down its whole process.
    also: ["a segfault kills all the threads", "With separate processes, the other workers survive a crash."]
    wrong: A segmentation fault ends only the thread that caused it.
    level: detail
    probe: One worker hits a segmentation fault. What happens to the others in each design?
    hint: Ask what unit the operating system terminates.
  - text: Processes need an explicit mechanism, such as shared memory or pipes, to exchange data.
    also: ["you need ipc, like mmap or a socket", "Map one shared region into all of them, to avoid copying."]
    wrong: Processes can exchange data by passing ordinary pointers.
    level: apply
    probe: You choose processes, but they must hand large images to each other. How do they do it?
    hint: They have to ask the operating system for help.
  misconceptions:
  - text: Threads share a single call stack.
    correction: Each thread has its own stack and registers, within the shared address space.
    probe: Two threads are in different functions. Where does each keep its return address?
  answer: Threads in one process share its memory and open files, and have only their own stacks and registers. That makes them cheap and lets them pass data easily, but they need locks, and a fatal fault in one brings down the whole process. Each process has its own address space, so one can crash while the others carry on. The price is more memory, and needing an explicit mechanism to exchange data, such as pipes or, for large images, shared memory.
  quiz:
    prompt: What does each thread of a process have of its own?
    right: A call stack and a set of register values
    wrong: ["A heap for its objects", "A copy of the global variables", "A virtual address space"]
    explanation: Threads share the address space, including the heap and globals. Each has its own execution state.

- id: stack-versus-heap
  title: Where variables live
  track: fundamentals
  topic: operating-systems
  roles: [backend, fullstack]
  tags: [memory, stack, heap]
  difficulty: 1
  prompt: A function has a few local integers, and also builds a large list that it returns. Where does each typically live in memory, when is each freed, and why have two places at all?
  points:
  - text: Local variables live on the stack and are freed when the function returns.
    also: ["locals go in the stack frame", "Each call pushes a frame, which is popped on return."]
    wrong: Local variables stay on the stack until the program ends.
    level: confirm
    probe: What happens to those integers when the function finishes?
    hint: Calls end in the reverse of the order that they began.
  - text: Data that must outlive the call is allocated on the heap.
    also: ["the list goes on the heap", "Dynamically allocated memory lasts until it is freed or collected."]
    wrong: Heap memory is freed as soon as the function that allocated it returns.
    level: confirm
    probe: Why can the caller still use the list afterwards?
    hint: Its lifetime is not tied to any one call.
  - text: Stack allocation is cheaper, because it only moves a pointer.
    also: ["the stack is faster, no bookkeeping", "The heap needs an allocator or a garbage collector to manage it."]
    wrong: Stack allocation is slower, because it searches for a free block.
    level: detail
    probe: Why not put everything in the more flexible of the two places?
    hint: Compare the work of finding and reclaiming space in each.
  - text: Deep recursion overflows the stack, whose size is small and limited.
    also: ["stack overflow, its only a few mb", "Each call adds a frame until the thread's stack limit is reached."]
    wrong: The stack can always grow to use all the free memory.
    level: apply
    probe: A function recurses ten million levels deep and crashes, with gigabytes of RAM free. Why?
    hint: Every unfinished call is still taking up room somewhere.
  misconceptions:
  - text: The stack is a special, faster kind of memory chip.
    correction: The stack and the heap are both ordinary memory. They differ in how they are managed.
    probe: Where would a machine put the stacks of ten thousand threads?
  answer: The local integers live in the function's stack frame, and are freed when it returns. The list must outlive the call, so it is allocated on the heap, where it lasts until it is freed or garbage collected. We have both because the stack is very cheap, just moving a pointer, while the heap allows any size and lifetime at the cost of an allocator. A thread's stack is small, typically a few megabytes, so very deep recursion overflows it even with plenty of RAM free.
  quiz:
    prompt: What typically causes a stack overflow?
    right: Too many nested function calls
    wrong: ["Too many heap objects that are never freed", "Too many open files", "A very long-running loop"]
    explanation: Each unfinished call keeps a frame on a stack of limited size.

- id: virtual-memory-translation
  title: Same address, different data
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops]
  tags: [virtual-memory, paging]
  difficulty: 2
  prompt: Two processes print the same pointer value, yet read different data through it. How does that work, and what happens when one touches an address with no RAM behind it?
  points:
  - text: Each process uses its own virtual addresses rather than physical ones.
    also: ["virtual memory, each has its own address space", "The same address refers to different physical memory in each process."]
    wrong: A pointer holds a physical address in RAM.
    level: confirm
    probe: What kind of address does a pointer hold?
    hint: Many streets have a number ten.
  - text: Page tables map each process's virtual pages to physical frames.
    also: ["the mmu translates through the page table", "The hardware looks up a per-process mapping that the kernel maintains."]
    wrong: The compiler decides where in physical memory each variable goes.
    level: detail
    probe: How does a pointer's value get turned into a place in RAM?
    hint: The kernel keeps a directory, and the hardware consults it.
  - text: Touching a page that is not in RAM causes a page fault, which the kernel handles.
    also: ["page fault, the os loads it or segfaults you", "The processor traps, and the kernel supplies the page if the access is valid."]
    wrong: Every page fault crashes the process.
    level: detail
    probe: The address is valid, but its data is not in RAM at the moment. What happens on the read?
    hint: The hardware needs to call for help.
  - text: Physical memory is usually assigned only when a page is first touched.
    also: ["allocation is lazy, demand paging", "Reserved address space costs almost no RAM until it is used."]
    wrong: Allocating memory immediately takes that much physical RAM.
    level: apply
    probe: A Linux process shows 50 GB of virtual size and 200 MB resident, on an 8 GB machine with no swap. How can that be?
    hint: A promise costs less than keeping it.
  misconceptions:
  - text: Virtual memory is just another name for swap space.
    correction: Virtual memory is address translation, and it works with no swap at all.
    probe: On a machine with swap turned off, what keeps two processes' memory apart?
  answer: Pointers hold virtual addresses, and each process has its own address space. The kernel keeps page tables that map its virtual pages to physical frames, and the hardware translates every access, so the same number leads to different memory. Touching a page that is not in RAM causes a page fault. The kernel supplies the page and resumes the program, or sends a segmentation fault if the address is invalid. Physical memory is usually assigned only on first touch, which is why virtual size can far exceed RAM.
  quiz:
    prompt: What is a page fault?
    right: A trap for the kernel to handle
    wrong: ["A hardware defect in a page of RAM", "An error that always ends the process", "A miss in the processor's cache"]
    explanation: The access could not be completed with the current mapping. Usually the kernel supplies the page and the program continues.

- id: system-call-cost
  title: One byte at a time
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops, data]
  tags: [system-calls, kernel, buffering]
  difficulty: 2
  prompt: A program copies a file with one read and one write call for each byte. It is very slow, though the disk is nearly idle. What does each call involve, why is it built that way, and how do you speed it up?
  points:
  - text: Each system call switches into the kernel, which costs far more than a function call.
    also: ["syscall overhead on every byte", "The time goes on crossing between user mode and kernel mode."]
    wrong: A system call costs the same as an ordinary function call.
    level: confirm
    probe: Most of the CPU time shows up as "sys". What is it being spent on?
    hint: Ask whose code carries out a read.
  - text: Programs must go through the kernel because only it may access the hardware directly.
    also: ["user mode isnt privileged, its for protection", "The kernel checks permissions and keeps processes from interfering with each other."]
    wrong: An ordinary program can command the disk directly whenever it likes.
    level: detail
    probe: Why can the program not just fetch the bytes from the disk itself?
    hint: Think about what file permissions would be worth if it could.
  - text: Buffering moves many bytes with each call.
    also: ["read and write in 64k chunks", "Use buffered I/O, so that there are far fewer system calls."]
    wrong: A faster disk would remove the overhead of the calls.
    level: confirm
    probe: What change to the loop would help most?
    hint: You would not carry shopping home one item at a time.
  - text: Data still in a program's own buffer is lost if it is killed before flushing.
    also: ["the buffer never got flushed", "The last lines had not been handed to the kernel yet."]
    wrong: The kernel flushes a killed program's own buffers for it.
    level: apply
    probe: After the same optimisation, a logger's last lines are missing whenever its process is killed. Why?
    hint: Ask where those lines were at that moment.
  misconceptions:
  - text: Every read call goes to the physical disk.
    correction: The kernel reads ahead and caches pages, so most small reads are served from memory.
    probe: How does that fit with the disk being nearly idle?
  answer: Each read and write is a system call, which switches into the kernel and costs far more than a function call, and here that is paid twice for every byte. Programs run unprivileged, and only the kernel may access the hardware, so that it can enforce permissions and isolation. I would buffer, moving perhaps 64 KB with each call. The catch is that data in the program's own buffer is lost if it is killed before flushing, so important output needs an explicit flush.
  quiz:
    prompt: Why is buffered I/O much faster than writing one byte at a time?
    right: It makes fewer system calls
    wrong: ["It bypasses the kernel altogether", "It compresses the data before writing", "It spreads the writes over several cores"]
    explanation: The fixed cost of entering the kernel is shared among many bytes.

- id: preemptive-scheduling
  title: Hundreds of programs, one core
  track: fundamentals
  topic: operating-systems
  roles: [backend, fullstack, devops]
  tags: [scheduling, context-switch]
  difficulty: 1
  prompt: On a single core, one program is stuck in an infinite loop, yet the others keep running. How does the operating system get the core back, and how does each program later carry on where it left off?
  points:
  - text: The scheduler gives each runnable program a short turn on the core.
    also: ["time slicing", "The programs alternate so quickly that they seem to run together."]
    wrong: The scheduler runs each program to completion before starting the next.
    level: confirm
    probe: How can several programs all seem to be running on one core?
    hint: Think of a film made of still frames.
  - text: A timer interrupt lets the kernel take the core from a running program.
    also: ["it gets preempted by the timer", "The hardware interrupts the loop and hands control to the kernel."]
    wrong: The kernel must wait for a program to give up the core voluntarily.
    level: detail
    probe: The loop never calls the operating system. How does the kernel get to run at all?
    hint: It arranged something with the hardware beforehand.
  - text: A context switch saves one program's registers and restores another's.
    also: ["it saves the cpu state and loads the next one", "The program counter and stack pointer are stored, so that it can resume later."]
    wrong: A context switch writes all of the program's memory to disk.
    level: detail
    probe: What has to be remembered for a program to resume in the middle of a calculation?
    hint: Its memory stays where it is, but something else gets overwritten.
  - text: Very short turns waste time on switching overhead.
    also: ["youd spend all your time context switching", "Frequent switches cost throughput, partly because caches go cold."]
    wrong: Shorter turns always increase the total work done.
    level: apply
    probe: To make things more responsive, someone proposes turns of one microsecond. What would happen?
    hint: Changing over is not free.
  misconceptions:
  - text: A program that is blocked waiting for input still uses up its turns on the core.
    correction: A blocked program is not scheduled until what it waits for happens.
    probe: How can a machine with 300 processes be 99% idle?
  answer: The scheduler gives each runnable program a short turn, a few milliseconds, so they seem to run together. It does not need their cooperation, because a timer interrupt hands control to the kernel even in the middle of an infinite loop. The kernel then does a context switch, saving that program's registers, including the program counter, and restoring another's. Shorter turns feel more responsive, but very short ones waste time on switching overhead and cold caches.
  quiz:
    prompt: How does a pre-emptive operating system regain the CPU from a program in an endless loop?
    right: A hardware timer interrupts the program and runs the kernel
    wrong: ["The compiler puts a yield in every loop", "It waits for the next system call", "It detects the loop and ends it"]
    explanation: Interrupts transfer control to the kernel whatever the program is doing.

- id: sigterm-versus-sigkill
  title: Kill and kill -9
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops, fullstack]
  tags: [signals, processes, linux]
  difficulty: 1
  prompt: A teammate always stops Linux processes with kill -9. How does that differ from a plain kill, and what would you recommend and why?
  points:
  - text: A plain kill sends SIGTERM, which the process can catch in order to clean up.
    also: ["sigterm lets it shut down gracefully", "The default signal is a request to stop, which a handler can act on."]
    wrong: A plain kill sends a signal that the process cannot catch.
    level: confirm
    probe: What chance does a program get when kill is run with no option?
    hint: Despite its name, the command only delivers a message.
  - text: SIGKILL cannot be caught, so the process ends with no cleanup.
    also: ["-9 just kills it, no handlers run", "The kernel terminates it outright, which can leave work half finished."]
    wrong: A process can catch SIGKILL and clean up first.
    level: confirm
    probe: How much of the program's own shutdown code runs after kill -9?
    hint: This one is dealt with by the kernel alone.
  - text: SIGKILL should be used only after SIGTERM has had time to work.
    also: ["term first, wait, then -9", "Allow a grace period and force it only as a last resort."]
    wrong: SIGKILL should be sent first, with SIGTERM as the fallback.
    level: detail
    probe: You are writing a script that must stop a service for certain. What steps does it take?
    hint: Knock before you break the door down.
  - text: A process in uninterruptible sleep does not die until its kernel operation returns.
    also: ["its in d state, stuck on io", "It is blocked inside the kernel, for instance on a failed disk."]
    wrong: SIGKILL always removes a process instantly, whatever its state.
    level: apply
    probe: A process reading from a failing disk is still there a minute after kill -9. How can that be?
    hint: Look at the state column in ps.
  misconceptions:
  - text: After kill -9, the process's memory stays allocated until a reboot.
    correction: The kernel reclaims its private memory and closes its files. Only the program's own cleanup is skipped.
    probe: Who keeps the record of which pages belong to a process?
  answer: A plain kill sends SIGTERM, which the process can catch so as to finish its work, flush its buffers and exit. Kill -9 sends SIGKILL, which cannot be caught, so it ends with no cleanup and may leave half-written files. The kernel still reclaims its memory. I would send SIGTERM, allow a grace period, and use SIGKILL only if that fails. Even that is not always instant. A process in uninterruptible sleep, stuck on a bad disk for instance, does not die until the kernel operation returns.
  quiz:
    prompt: Which of these signals can a Linux process not catch or ignore?
    right: SIGKILL, sent by kill -9
    wrong: ["SIGTERM, sent by a plain kill command", "SIGINT, from Ctrl-C", "SIGHUP, on hang-up"]
    explanation: The kernel acts on SIGKILL itself. A program may handle the other three.

- id: too-many-open-files
  title: Too many open files
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops]
  tags: [file-descriptors, linux, troubleshooting]
  difficulty: 2
  prompt: Every few days, under steady traffic, a Linux web service that hardly touches the disk fails with "too many open files". What has run out, what is the likely cause, and how do you confirm it?
  points:
  - text: The process has reached its limit on file descriptors, which sockets also use.
    also: ["out of fds, and sockets count", "Every network connection takes a descriptor against the process's ulimit."]
    wrong: Network sockets do not count towards the limit on open files.
    level: confirm
    probe: The service barely opens anything on disk. What else could count as a file?
    hint: Unix takes a broad view of that word.
  - text: The service is probably leaking descriptors by not closing them.
    also: ["something isnt closing its connections", "An error path skips the close, so they build up over time."]
    wrong: A descriptor is closed automatically when the remote end disconnects.
    level: confirm
    probe: The traffic is flat, and a restart buys a few more days. What does that pattern suggest?
    hint: Picture the count on a graph.
  - text: Listing the process's open descriptors shows what is accumulating.
    also: ["check lsof or /proc/pid/fd", "Watch the count over time and look for sockets stuck in CLOSE_WAIT."]
    wrong: Checking the free disk space shows which descriptors are accumulating.
    level: detail
    probe: What would you look at on the running machine?
    hint: The kernel will tell you what a process holds.
  - text: Raising the limit is right when the descriptors are all in real use.
    also: ["thats not a leak, bump the ulimit", "A count that follows the load just needs a higher nofile setting."]
    wrong: A process can never hold more than 1,024 descriptors.
    level: apply
    probe: A chat server hits the same error whenever about a thousand users are online, and recovers as they leave. What do you do there?
    hint: Compare this pattern with the first one.
  misconceptions:
  - text: Raising the limit fixes a descriptor leak.
    correction: It only postpones the failure, as the count keeps growing.
    probe: The count rises by 300 a day. What happens after you double the limit?
  answer: The process has hit its limit on file descriptors, and sockets and pipes use those too. A slow build-up under steady traffic suggests a leak, often an error path that never closes a connection. I would list its descriptors with lsof or in /proc, and watch what accumulates. Many sockets in CLOSE_WAIT mean that the peer has closed and we have not. The fix is to close them on every path. If the count simply follows the number of users, they are all in real use, and I would raise the limit.
  quiz:
    prompt: A Linux server has thousands of sockets stuck in CLOSE_WAIT. What does that indicate?
    right: Its own code is not closing them
    wrong: ["The remote ends have not closed them yet", "The kernel is waiting out a fixed timer", "The listen backlog is full"]
    explanation: The peer has closed its side, and the kernel is waiting for the local program to do the same.

- id: deleted-file-still-open
  title: Deleted, but still full
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops]
  tags: [filesystems, inodes, linux]
  difficulty: 3
  prompt: A Linux disk is full, so you delete a running service's 50 GB log. Now du shows the space gone, but df still says full. Why do they disagree, and how do you get the space back?
  points:
  - text: Deleting a file only removes its name from the directory.
    also: ["rm just unlinks it", "The inode and its data are separate from the directory entry that du walks."]
    wrong: Deleting a file always frees its blocks immediately.
    level: confirm
    probe: What does rm actually remove?
    hint: Its system call is not named delete.
  - text: The data stays on disk for as long as a process has the file open.
    also: ["the service still holds the fd", "Blocks are freed only when the last link and the last open handle are gone."]
    wrong: Deleting a file closes it in every process that has it open.
    level: confirm
    probe: What is keeping those 50 GB allocated?
    hint: The service has not noticed anything.
  - text: Making the service close or reopen the file frees the space.
    also: ["restart it or tell it to reopen its logs", "Truncate the file through its descriptor in /proc."]
    wrong: Creating a new file with the same name frees the space.
    level: detail
    probe: Short of a reboot, what would make df go down?
    hint: One reference remains.
  - text: A filesystem can run out of inodes while it still has free blocks.
    also: ["out of inodes, check df -i", "Millions of tiny files have used up the fixed number of file records."]
    wrong: A file can always be created while the filesystem has free blocks.
    level: apply
    probe: On another ext4 disk, creating a file fails with "no space left", though df shows it 40% used. What do you suspect?
    hint: A file needs more than room for its contents.
  misconceptions:
  - text: Renaming a log file makes the service start writing to a new one.
    correction: An open descriptor refers to the inode, so writes follow the renamed file until it is reopened.
    probe: When did the service last look at that file's name?
  answer: Deleting a file only removes its name from the directory. The inode and its data stay for as long as a process has it open, and the service does. So du, which walks names, no longer sees it, while df counts allocated blocks. I would find it with lsof and make the service reopen its log, or restart it, or truncate the file through /proc. Then I would set up log rotation. The opposite puzzle, no space while df shows plenty, usually means that the filesystem has run out of inodes.
  quiz:
    prompt: On Linux, what happens when you delete a file that a process is still writing to?
    right: The writes carry on as before
    wrong: ["The next write fails with an error", "The deletion is refused as the file is busy", "The next write creates the file again"]
    explanation: Only the name is removed. The file lives on until its last descriptor is closed.

- id: page-cache-free-memory
  title: Where the memory went
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops, data]
  tags: [page-cache, memory, linux]
  difficulty: 2
  prompt: A healthy Linux server with 64 GB of RAM shows only 1 GB free, although its processes use about 10 GB. Where is the rest, and how would you decide whether to worry?
  points:
  - text: The kernel uses spare memory to cache file contents.
    also: ["its the page cache", "Recently used disk data is kept in RAM to speed up later reads."]
    wrong: The kernel leaves all the memory that processes do not use empty.
    level: confirm
    probe: What useful thing could the kernel be doing with 53 GB?
    hint: Think about why a second search through the same files is so much quicker.
  - text: Cached pages are reclaimed when programs need the memory.
    also: ["the kernel gives it back on demand", "Clean cache can be dropped at once, since the data is still on disk."]
    wrong: Cached pages stay unavailable to programs until a reboot.
    level: confirm
    probe: A new process asks for 20 GB and uses it. What happens?
    hint: Ask what would be lost by discarding a copy.
  - text: The available figure, not the free one, shows how much memory is left.
    also: ["look at available in free -h", "Real pressure shows as low MemAvailable, swapping or major faults."]
    wrong: The free figure is the best measure of how much memory programs can still get.
    level: detail
    probe: Which number would you put an alert on?
    hint: The same command prints more than one column.
  - text: A repeated read is served from memory, so the benchmark no longer measures the disk.
    also: ["second run is a warm cache", "Drop the caches or use direct I/O to time the device itself."]
    wrong: A repeated read of a file goes to the disk each time.
    level: apply
    probe: Your disk benchmark reads a 5 GB file in twenty seconds, and then in one second on a rerun. What do you make of that?
    hint: The device did not get faster.
  misconceptions:
  - text: Dropping the caches regularly makes a server faster.
    correction: It discards useful data that must then be read from disk again.
    probe: Straight afterwards, where do the database's next reads come from?
  answer: The rest is almost certainly the page cache. The kernel uses spare memory to keep file contents, so that later reads avoid the disk, and it reclaims those pages when programs need the memory. Low free memory is therefore normal. I would look at the available figure instead, and worry if that is low or the machine is swapping. The cache also misleads benchmarks. A repeated read is served from memory, so to measure the disk I would use direct I/O or start with a cold cache.
  quiz:
    prompt: A Linux server shows 1 GB free, 50 GB of cache and 49 GB available. What does that mean?
    right: It has plenty, as most of the cache can be reclaimed
    wrong: ["It is about to run out of memory", "A process is leaking memory", "Its cache needs clearing by hand"]
    explanation: The available figure estimates what programs can get without swapping, including reclaimable cache.

- id: fork-copy-on-write
  title: Forking ten gigabytes
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops]
  tags: [fork, virtual-memory, processes]
  difficulty: 3
  prompt: A Linux process using 10 GB calls fork. It returns in a fraction of a second, and the machine's memory use barely moves, but then creeps up. What is going on, and what does each process see of the other's changes?
  points:
  - text: After a fork, the parent and the child share the same physical pages.
    also: ["only the page tables get copied", "Both address spaces point at the existing memory, with nothing duplicated yet."]
    wrong: A fork copies all of the parent's memory immediately.
    level: confirm
    probe: How can the child have 10 GB of data without the machine using 10 GB more?
    hint: At that instant, the two are identical.
  - text: A page is copied only when one of the processes writes to it.
    also: ["copy on write", "A write faults, and the kernel gives the writer a private copy of that page."]
    wrong: A page is copied whenever one of the processes reads it.
    level: confirm
    probe: Which event makes the memory use go up?
    hint: Think about when the two stop being identical.
  - text: Neither process sees the other's later changes to ordinary memory.
    also: ["they each have their own view", "The child keeps a snapshot of the memory as it was at the fork."]
    wrong: The child sees the parent's later changes to its variables.
    level: detail
    probe: The parent sets a variable after the fork. What does the child read?
    hint: An optimisation must not change the behaviour.
  - text: Only the calling thread exists in the child, so other threads' locks stay held.
    also: ["fork copies a locked mutex but not its owner", "The child can deadlock on a lock that no surviving thread will release."]
    wrong: A fork duplicates all of the parent's threads.
    level: apply
    probe: The parent has many threads, and the child occasionally hangs on its first log call. Why?
    hint: Think about what another thread was doing at that instant.
  misconceptions:
  - text: Adding up the processes' resident sizes gives the total memory that they use.
    correction: Shared pages are counted once in each process, so the sum overstates it.
    probe: Both show 10 GB resident on a 16 GB machine. How is that possible?
  answer: Fork copies the page tables, not the data, so the parent and the child share the same physical pages, marked read-only. When either writes to one, the kernel copies just that page. That is copy-on-write, and it is why memory creeps up. Logically each has its own memory, and neither sees the other's later changes. Threads are a trap, because only the calling thread exists in the child. A lock that another thread held stays held for ever, so the child should call exec straight away.
  quiz:
    prompt: After fork on Linux, when is a page of the parent's heap physically copied?
    right: When either process writes to it
    wrong: ["When either of the processes first reads from it", "During the fork call itself", "When the child calls exec"]
    explanation: Pages are shared until a write, which faults and gives the writer its own copy.

- id: zombie-processes
  title: Thousands of defunct entries
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops]
  tags: [processes, linux, signals]
  difficulty: 3
  prompt: On a Linux server, ps shows thousands of processes marked defunct, and kill -9 does nothing to them. What are they, what harm do they do, and how do you get rid of them?
  points:
  - text: They are processes that have exited, but whose parent has not collected their status.
    also: ["zombies, the parent never called wait", "The kernel keeps a finished child's exit code until it is reaped."]
    wrong: They are running processes whose parent has died.
    level: confirm
    probe: Why would the kernel keep an entry for something that a signal cannot affect?
    hint: Somebody may still want to know how it ended.
  - text: Zombies use up process ids, which can stop new processes from starting.
    also: ["no cpu or real memory, but you run out of pids", "Each one holds a slot in the process table."]
    wrong: Zombies keep using CPU time and all their memory.
    level: detail
    probe: What will eventually fail if their number keeps growing?
    hint: Each still has one thing that is in limited supply.
  - text: The parent must wait for its children in order to remove them.
    also: ["fix the parent to call waitpid", "End the parent, so that init adopts and reaps them."]
    wrong: Sending SIGKILL to a zombie removes it.
    level: confirm
    probe: Which process has the bug, and what should it be doing?
    hint: Look at the PPID column.
  - text: A container's first process inherits orphans, so it needs to reap them as init does.
    also: ["your app is pid 1, use tini", "Run a small init in the container to collect adopted children."]
    wrong: The host's init reaps the orphans inside every container.
    level: apply
    probe: An app waits for all its own children, yet defunct grandchildren pile up, but only when it runs in a container. Why?
    hint: Ask which process id it has there.
  misconceptions:
  - text: A zombie and an orphan are the same thing.
    correction: An orphan has lost its parent and may be running normally. A zombie has exited and has not been reaped.
    probe: A background job keeps working after its shell exits. Which of the two is it?
  answer: They are zombies, processes that have exited but whose parent has not collected their exit status. They are already dead, so signals do nothing. They use no CPU and almost no memory, but each holds a process id, and eventually new processes cannot start. The parent must wait for its children, so I would fix it, and meanwhile restart it so that init adopts and reaps them. In a container, the first process inherits orphans and has to reap them, which is why people run a small init such as tini.
  quiz:
    prompt: What removes a zombie process on Linux?
    right: Its parent waiting for it
    wrong: ["Sending it SIGKILL as the root user", "The kernel's out-of-memory killer", "A fixed timeout"]
    explanation: It has already exited. The entry stays until its parent, or whoever adopts it, collects its status.

- id: crash-safe-file-replace
  title: Empty after a power cut
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops, data]
  tags: [filesystems, durability, fsync]
  difficulty: 4
  prompt: Your program overwrites a settings file on Linux, and write and close both succeed. After a power cut, the file is empty. How, and what steps guarantee that you get either the whole old version or the whole new one?
  points:
  - text: A successful write only puts the data in the kernel's cache, not on the disk.
    also: ["it was still in the page cache", "The kernel writes dirty pages back later, so the new contents were never stored."]
    wrong: A successful close guarantees that the data is on the disk.
    level: confirm
    probe: Where were the new bytes when the calls returned?
    hint: Those calls came back much faster than a disk could respond.
  - text: The program should write a temporary file and rename it over the original.
    also: ["write to a temp file then atomic rename", "A rename within one filesystem swaps the versions in a single step."]
    wrong: Overwriting the file in place is atomic.
    level: confirm
    probe: How do you avoid any moment at which the file is half written?
    hint: Leave the old version alone until the new one is complete.
  - text: The new file must be synced to disk before it replaces the old one.
    also: ["fsync before the rename", "Force the contents to storage first, or the name may point at an empty file."]
    wrong: Renaming a file guarantees that its contents are on the disk.
    level: detail
    probe: The filesystem may store a change of name before the contents. How do you rule that out?
    hint: There is a call that waits for the device.
  - text: The directory must also be synced to make the rename durable.
    also: ["fsync the parent dir", "The name lives in the directory, which has its own unwritten changes."]
    wrong: Syncing a file also guarantees that a later rename of it is durable.
    level: apply
    probe: The file is never corrupt now, but after a power cut the old version sometimes returns, despite a reported success. What is missing?
    hint: Ask where a file's name is stored.
  misconceptions:
  - text: Flushing the language's file buffer puts the data on the disk.
    correction: A flush only hands the data to the kernel. It takes fsync to reach the device.
    probe: After your flush, what differs between the process crashing and the machine losing power?
  answer: Opening the file truncated it, and the write only put the new data in the kernel's cache. The truncation reached the disk and the data did not. I would write a temporary file in the same directory, fsync it, and then rename it over the original. The rename is atomic, so there is always one whole version, and syncing first ensures that the name never points at missing contents. Finally I fsync the directory to make the rename itself durable, and only then report success.
  quiz:
    prompt: Which sequence durably and atomically replaces a file on Linux?
    right: Write temp, fsync, rename, fsync directory
    wrong: ["Write temp, rename, fsync directory, close temp", "Truncate the original, write, fsync, close it", "Delete the original, write a new file, fsync it"]
    explanation: The contents must be on disk before the name points to them, and the directory holds the name.

- id: load-average-idle-cpu
  title: High load, idle processors
  track: fundamentals
  topic: operating-systems
  roles: [devops, backend]
  tags: [linux, performance, troubleshooting]
  difficulty: 3
  prompt: A four-core Linux machine has a load average of 40, but its CPUs are doing almost nothing. What does that number count, what is probably wrong, and how would you check?
  points:
  - text: Linux's load average counts tasks in uninterruptible sleep as well as runnable ones.
    also: ["load includes d state, not just cpu", "It covers threads that are blocked on disk as well as those wanting a core."]
    wrong: The load average is the percentage of CPU in use.
    level: confirm
    probe: Which tasks contribute to the load average on Linux?
    hint: It is a count, and more than one state qualifies.
  - text: Many tasks are probably waiting on slow storage.
    also: ["io bottleneck, like a bad disk or hung nfs", "The processes are queued for the disk, not for the processor."]
    wrong: The machine probably needs more cores.
    level: confirm
    probe: If not the processors, what might forty tasks be queuing for?
    hint: Think about the slowest parts of a computer.
  - text: Disk statistics or process states show where the tasks are stuck.
    also: ["check iostat and look for d in ps", "Look at I/O wait and the devices' latency."]
    wrong: Sorting processes by CPU use shows which are stuck on the disk.
    level: detail
    probe: Which tools or readings would show what is holding this machine up?
    hint: Ask both the tasks and the devices.
  - text: A load from runnable tasks must be judged against the number of cores.
    also: ["40 on 64 cores is fine", "Tasks queue for the CPU only when there are more of them than cores."]
    wrong: Any load average above one means that the machine is overloaded.
    level: apply
    probe: A 64-core machine also shows 40, all from computation. How worried are you, and why?
    hint: Forty customers means different things in different shops.
  misconceptions:
  - text: Every sleeping process adds to the load average.
    correction: Ordinary interruptible sleep, such as waiting on a socket or a timer, does not count.
    probe: An idle laptop has 300 processes. What is its load?
  answer: On Linux, the load average counts runnable tasks plus those in uninterruptible sleep, averaged over one, five and fifteen minutes. With idle CPUs, about forty tasks are probably waiting on slow storage, such as a saturated disk or a hung network mount. I would look for processes in state D, and check device latency with iostat and swapping with vmstat. When the load does come from computation, I judge it against the number of cores, so 40 on a 64-core machine still leaves room.
  quiz:
    prompt: What does the Linux load average measure?
    right: The number of tasks that are runnable or in uninterruptible sleep
    wrong: ["The percentage of CPU time in use", "The number of processes that exist", "The number of cores that are busy"]
    explanation: It is an averaged count of tasks, and includes those blocked on things such as disk I/O.

- id: swap-thrashing
  title: Off a cliff
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops, data, ml]
  tags: [memory, swap, paging]
  difficulty: 3
  prompt: A Linux machine with swap runs eight memory-hungry jobs well. With ten, everything is a hundred times slower, the disk is flat out and the CPUs are mostly idle. What is happening, why so suddenly, and what do you do?
  points:
  - text: The memory that the jobs actively use no longer fits in RAM.
    also: ["the working set is bigger than ram", "Ten jobs need more physical memory than the machine has."]
    wrong: The jobs are slow because they have run out of CPU.
    level: confirm
    probe: Which threshold did the last two jobs cross?
    hint: The jobs do no file I/O of their own, yet the disk is busy.
  - text: The kernel keeps swapping out pages that are needed again almost at once.
    also: ["its thrashing", "The jobs spend their time in page faults, waiting on a disk that is far slower than RAM."]
    wrong: Swap is about as fast as RAM.
    level: detail
    probe: What is the disk so busy with, and why does it never finish?
    hint: To make room for one job, something of another's has to go.
  - text: Running fewer jobs at once restores the throughput.
    also: ["cap it at eight or add ram", "Reduce the memory in use until it fits again."]
    wrong: Adding more swap space restores the throughput.
    level: confirm
    probe: You have a hundred of these jobs to get through. How do you finish soonest?
    hint: Sometimes a queue is quicker than a crowd.
  - text: When no memory can be reclaimed, the kernel kills a process to free some.
    also: ["the oom killer picks one", "A large process gets SIGKILL, with a note in the kernel log."]
    wrong: Without swap, the jobs simply wait until memory is free.
    level: apply
    probe: Someone turns swap off and runs all ten again. What do you expect?
    hint: The memory was promised and cannot be delivered.
  misconceptions:
  - text: Any use of swap means that the machine is short of memory.
    correction: Idle pages can sit in swap harmlessly. The warning sign is constant swapping in and out.
    probe: A gigabyte has been in swap for a month, with no swap traffic. What is it slowing down?
  answer: The machine is thrashing. The memory that the jobs actively use no longer fits in RAM, so the kernel keeps swapping out pages that are needed again almost at once. A disk is thousands of times slower than memory, so even a small share of faults dominates, and the CPUs sit waiting. I would confirm it with vmstat, then run fewer jobs at once or add RAM. More swap would not help. With no swap, once nothing can be reclaimed, the kernel's OOM killer kills a process to free memory.
  quiz:
    prompt: A machine is thrashing. Which action helps?
    right: Running fewer jobs at a time
    wrong: ["Doubling the size of the swap space on disk", "Adding more CPU cores", "Starting more workers"]
    explanation: The active memory has to fit in RAM. More swap only gives more room to be slow in.

- id: pipe-buffer-deadlock
  title: The child never exits
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops, data]
  tags: [pipes, processes, deadlock]
  difficulty: 4
  prompt: Your program starts a child with its output on a pipe, waits for it to exit, and then reads the output. It works for small outputs and hangs for large ones. What is each process doing, and how do you fix it?
  points:
  - text: A pipe has a limited buffer, so the child blocks when it is full.
    also: ["the pipe fills at about 64k and the write blocks", "The child cannot write any more until somebody reads."]
    wrong: A pipe grows to hold any amount of output.
    level: confirm
    probe: What happens to the child's writes as its output piles up unread?
    hint: Those bytes have to be kept somewhere.
  - text: The parent waits for an exit that cannot happen until the parent reads.
    also: ["deadlock, each is waiting on the other", "The child needs the pipe drained, while the parent needs the child to finish."]
    wrong: Waiting for a child also drains its output.
    level: detail
    probe: Why does the situation never resolve itself?
    hint: Write down what each side needs in order to continue.
  - text: The parent should read the output while the child runs, and wait afterwards.
    also: ["drain it first, then wait", "Use a helper such as communicate, or redirect the output to a file."]
    wrong: The parent should wait longer before it reads.
    level: confirm
    probe: How would you rearrange the parent?
    hint: The same steps work in another order.
  - text: Two pipes must be drained concurrently, or the unread one can fill.
    also: ["read stdout and stderr at the same time", "Use threads or poll for both streams, or merge them into one."]
    wrong: Reading standard output to its end and then standard error is always safe.
    level: apply
    probe: Now errors go to a second pipe, which you read after the first has ended. It hangs again at times. What is needed?
    hint: Suppose that the child has a great deal to complain about.
  misconceptions:
  - text: In a shell pipeline, the first command finishes before the second starts.
    correction: They run at the same time, with the pipe's small buffer pacing the writer.
    probe: How does piping an endless command into head ever print anything?
  answer: A pipe has a limited buffer, typically 64 KB on Linux. Small outputs fit, but with a large one the child blocks in write until somebody reads. The parent is waiting for an exit that cannot happen until it reads, so they deadlock. The parent should read the output to its end while the child runs, and wait afterwards, or send it to a file. With separate pipes for output and errors, both must be drained concurrently, using threads or poll, or the unread one fills and causes the same hang.
  quiz:
    prompt: A process makes a blocking write to a full pipe whose reader is alive but not reading. What happens?
    right: It waits until there is room
    wrong: ["The oldest unread data is overwritten", "The kernel spills the data to a file", "It receives SIGPIPE"]
    explanation: A full pipe blocks its writer. SIGPIPE comes only when no reader has the pipe open.

- id: hard-and-symbolic-links
  title: Two kinds of link
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops]
  tags: [filesystems, inodes, links]
  difficulty: 2
  prompt: You make a hard link and a symbolic link to a file, and then delete the original name. What do you get on opening each link, and what about how they work explains it?
  points:
  - text: A hard link is another name for the same inode.
    also: ["both names point at the same file", "It is a second directory entry for the same data, equal to the first."]
    wrong: A hard link is a separate copy of the file's data.
    level: confirm
    probe: What is created on disk when you make a hard link?
    hint: A file and its name are different things.
  - text: The hard link still works, because the data stays while any name refers to it.
    also: ["hard link is fine, link count is still one", "Removing one name does not free a file that has another."]
    wrong: Deleting the original name also breaks the hard link.
    level: detail
    probe: After the delete, what decides whether the contents are freed?
    hint: The filesystem keeps a count.
  - text: A symbolic link stores only a path, so it breaks when that path is gone.
    also: ["the symlink dangles", "It points to the name rather than the data, so opening it fails."]
    wrong: A symbolic link keeps the file's data alive after the original is deleted.
    level: confirm
    probe: What does the symbolic link contain, and where does that lead now?
    hint: Think of a signpost.
  - text: Only a symbolic link can point across filesystems.
    also: ["symlink, hard links cant cross disks", "An inode number means something only within its own filesystem."]
    wrong: A hard link can point to a file on any mounted filesystem.
    level: apply
    probe: The file moves to a different disk, and the old path must keep working. Which kind do you use, and why?
    hint: Ask how far each kind of reference is meaningful.
  misconceptions:
  - text: A hard link is a good backup of a file.
    correction: Both names share the same data, so an edit in place or corruption affects both.
    probe: You truncate the file through one name. What is under the other?
  answer: A hard link is another name for the same inode, equal to the original. Deleting one name just lowers the link count, and the data stays while any name refers to it, so the hard link still works. A symbolic link is a small file that stores only a path. That path is gone, so it dangles and opening it for reading fails. Inode numbers mean something only within one filesystem, so to point across filesystems, or at a directory, I need a symbolic link.
  quiz:
    prompt: A file has a hard link and a symbolic link to its original name. That name is deleted. Which link can still read the data?
    right: Only the hard link
    wrong: ["Only the symbolic link", "Both of the two links", "Neither of the two links"]
    explanation: The hard link names the inode itself. The symbolic link holds a path that no longer exists.

- id: unix-permission-bits
  title: Reading 640
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops, fullstack]
  tags: [permissions, filesystems, linux]
  difficulty: 2
  prompt: A Linux file has mode 640, and your service, which does not own it, cannot read it. What do those digits mean, and how would you give the service just the access that it needs?
  clarifications:
  - {ask: "Is the service in the file's group?", answer: "Its user is neither the owner nor in the file's group."}
  points:
  - text: The three digits give the permissions of the owner, the group and everyone else.
    also: ["user, group, other", "Each digit applies to a different class of user, starting with the owner."]
    wrong: The three digits stand for read, write and execute in turn.
    level: confirm
    probe: Why are there three digits?
    hint: Think about who might come asking.
  - text: Mode 640 lets the owner read and write, while the group can only read.
    also: ["rw for owner, r for group, nothing for others", "Read is worth four and write two, so six is both and four is read-only."]
    wrong: Mode 640 lets every user read the file.
    level: detail
    probe: What do the six, the four and the zero each allow?
    hint: Write each one in binary.
  - text: The service should get read access through the file's group or an ACL.
    also: ["chgrp it to the service's group", "Grant that one user read access with an ACL.", "Add the service's user to the file's group."]
    wrong: The file's mode should be changed to 777.
    level: confirm
    probe: How do you let the service in without letting everybody in?
    hint: One of the digits already allows what you want.
  - text: Reaching a file needs execute permission on every directory in its path.
    also: ["a parent dir is missing the x bit", "The service cannot traverse one of the folders above the file."]
    wrong: The permissions of parent directories have no effect on opening a file.
    level: apply
    probe: The file's own permissions now allow it, and no security module is involved, but access is still denied. Where do you look?
    hint: Think about the journey as well as the destination.
  misconceptions:
  - text: Deleting a file requires write permission on that file.
    correction: Deleting changes the directory, so it is the directory's permissions that count.
    probe: When a name is removed, which object is being modified?
  answer: The digits are for the owner, the group and everyone else, with read worth four, write two and execute one. So 640 lets the owner read and write, the group only read, and others nothing. I would put the service's user in the file's group and restart it, or change the file's group, rather than opening it to everyone. If it is still denied, I would check the parent directories, because reaching a file needs execute permission on every directory in its path.
  quiz:
    prompt: What does execute permission on a Linux directory allow?
    right: Passing through it to reach the entries inside by name
    wrong: ["Listing the names that it contains", "Running any file that it contains", "Creating new files inside it"]
    explanation: Execute means search. Listing needs read permission, and creating also needs write.

- id: epoll-readiness
  title: Watching many sockets
  track: fundamentals
  topic: operating-systems
  roles: [backend]
  tags: [epoll, io, linux]
  difficulty: 5
  prompt: A Linux server watches 100,000 sockets, of which about ten are active at any moment. It burns CPU with poll, and hardly any with epoll. What work does each do on a call, and what does epoll actually tell you?
  points:
  - text: Each call to poll passes and scans the whole list of descriptors.
    also: ["poll is O(n) in all the sockets every time", "The kernel rechecks all 100,000, however few are active."]
    wrong: The cost of poll depends only on the number of active sockets.
    level: confirm
    probe: What does the kernel have to do each time that poll is called?
    hint: It remembers nothing from the previous call.
  - text: With epoll, sockets are registered once, so each wait costs only as much as the ready ones.
    also: ["the kernel keeps the set and hands back a ready list", "Sockets are added to a ready queue as events happen, so nothing is scanned."]
    wrong: Each epoll wait scans every registered socket.
    level: confirm
    probe: How does epoll avoid looking at the quiet sockets?
    hint: Compare ringing everyone with letting them ring you.
  - text: Epoll reports only readiness, so the program must still do the read itself.
    also: ["it just says the fd is readable", "It is a notification that a call would not block, not completed I/O."]
    wrong: Epoll delivers the received data along with each event.
    level: detail
    probe: An event comes back for a socket. Where is the incoming data at that point?
    hint: Compare it with a completion interface such as io_uring.
  - text: In edge-triggered mode, the program must keep reading until the socket would block.
    also: ["drain it until eagain", "Leftover data raises no new event, so empty the buffer each time."]
    wrong: In edge-triggered mode, epoll keeps reporting a socket while unread data remains.
    level: apply
    probe: You switch to edge-triggered mode and read 4 KB for each event. Large requests now stall. What is wrong?
    hint: Think about what counts as an edge.
  misconceptions:
  - text: Epoll makes reads of ordinary disk files non-blocking too.
    correction: Regular files have no useful readiness, and epoll normally refuses them. They need threads or io_uring.
    probe: What would "ready" mean for a file whose data is on disk and has not been asked for?
  answer: Poll keeps no state, so each call passes and scans the whole list of 100,000 descriptors to find ten. With epoll I register the sockets once, and the kernel adds them to a ready list as events happen, so each wait costs only as much as the ready ones. It reports readiness, not data, so I still do the non-blocking read myself. In edge-triggered mode I am told only when something new happens, so I must keep reading until the socket would block, or leftover data sits there unnoticed.
  quiz:
    prompt: With edge-triggered epoll, you read half of a socket's waiting data and no more arrives. What does the next wait do?
    right: It does not report that socket
    wrong: ["It reports that socket again straight away", "It returns the unread data", "It discards the unread data"]
    explanation: Edge-triggered mode reports new events. Level-triggered mode would keep reporting while data remained.

- id: tlb-and-huge-pages
  title: Random reads, large heap
  track: fundamentals
  topic: operating-systems
  roles: [backend, devops]
  tags: [virtual-memory, tlb, performance]
  difficulty: 5
  prompt: A service makes random lookups in a 100 GB table that is entirely in RAM, with no page faults. Switching from 4 KB pages to 2 MB pages makes it markedly faster. What was it paying for, and why does the page size change that?
  points:
  - text: The TLB caches only a limited number of address translations.
    also: ["tlb misses", "Random access over so many pages overflows the processor's translation cache."]
    wrong: The TLB holds a translation for every page in RAM.
    level: confirm
    probe: Before the processor can fetch the data, what must it find out, and where does it look first?
    hint: The program's addresses are not physical ones.
  - text: A TLB miss needs a page table walk, which adds memory accesses.
    also: ["it has to walk the page tables", "The hardware reads several levels of tables before it can fetch the data."]
    wrong: Every TLB miss reads from the disk.
    level: detail
    probe: What does it cost when a translation is not at hand?
    hint: The full mapping is a tree, and is itself stored in memory.
  - text: With huge pages, each TLB entry covers far more memory.
    also: ["one entry maps 512x as much", "Fewer, larger pages mean fewer translations and shorter walks."]
    wrong: Huge pages make the RAM itself transfer data faster.
    level: confirm
    probe: What does the larger size do for the same small number of cached entries?
    hint: Multiply the entries by the page size.
  - text: Transparent huge pages can cause stalls while the kernel compacts or copies memory.
    also: ["thp defrag gives latency spikes", "Finding and zeroing contiguous 2 MB blocks is slow, and can waste memory."]
    wrong: Transparent huge pages improve latency for every workload.
    level: apply
    probe: You turn on transparent huge pages everywhere, and a latency-sensitive service gets spikes. Why might that be?
    hint: Think about finding 2 MB in one piece on a long-running machine.
  misconceptions:
  - text: A TLB miss is the same as a page fault.
    correction: On common processors the hardware resolves a miss from the page tables. A fault needs the kernel.
    probe: This service has no page faults at all. What does that leave your explanation with?
  answer: Every access needs a virtual address translated, and the TLB caches only a few thousand translations, which covers a few megabytes with 4 KB pages. Random lookups over 100 GB nearly always miss, and each miss needs a page table walk, adding memory accesses that often miss the cache too. Huge pages let one TLB entry cover 512 times as much memory. The remaining walks are also shorter and better cached. They are not free. Transparent huge pages can stall a process while the kernel compacts memory, so I would enable them selectively and measure.
  quiz:
    prompt: Why can huge pages speed up a program with a very large heap?
    right: Address translation costs less
    wrong: ["Each cache line holds more of the data", "The memory bus moves whole pages at once", "System calls are skipped"]
    explanation: Each TLB entry covers more memory, so there are fewer misses, and page table walks are shorter.

- id: mmap-versus-read
  title: Mapping a huge file
  track: fundamentals
  topic: operating-systems
  roles: [backend, data, ml]
  tags: [mmap, page-cache, virtual-memory]
  difficulty: 4
  prompt: Eight processes on a 16 GB machine each map the same 40 GB read-only file with mmap, and the calls return instantly. How does the data get to them, how much is duplicated, and what happens as they touch more than fits?
  points:
  - text: Pages of the file are loaded on demand when they are first touched.
    also: ["its lazy, page faults bring it in", "The call only sets up address space, and reads happen on access."]
    wrong: The mmap call reads the whole file into memory.
    level: confirm
    probe: At what moment does the disk actually get read?
    hint: Forty gigabytes cannot have moved in an instant.
  - text: All the processes share one copy of each page in the page cache.
    also: ["no duplication, same physical pages", "Their mappings point at the kernel's single cached copy of the file."]
    wrong: Each process gets its own copy of every page that it reads.
    level: confirm
    probe: All eight read the same gigabyte. How much RAM does that take?
    hint: Nobody is changing it.
  - text: The kernel can drop clean pages and read them from the file again later.
    also: ["old pages just get evicted, no swap needed", "The file backs the mapping, so its memory is reclaimable."]
    wrong: Mapped pages stay in RAM until the file is unmapped.
    level: detail
    probe: The processes have touched 30 GB between them, and there is no swap. Why has nothing crashed?
    hint: Another copy of every byte exists.
  - text: Any access to the mapping can block the thread on a disk read.
    also: ["a major page fault stalls the whole loop", "What looks like a memory read is hidden synchronous I/O."]
    wrong: Reading mapped memory never blocks, because it makes no system call.
    level: apply
    probe: An event-loop server reads from this mapping, and sometimes freezes for milliseconds with no system call in progress. Why?
    hint: Some of those array lookups are not like the others.
  misconceptions:
  - text: Using mmap is always faster than calling read.
    correction: It saves a copy, but pays for page faults and mapping changes. Large sequential reads can match or beat it.
    probe: For a single pass through a file, what does each newly touched part of the mapping cost?
  answer: The call only sets up address space. Pages are loaded on demand, through a page fault, when they are first touched. They live in the page cache, so all eight processes share one copy of each. They are clean and backed by the file, so under pressure the kernel drops them and reads them again later, with no swap needed. The catch is hidden I/O. Any access can block the thread on a disk read, which stalls an event loop, so there I would prefetch or use worker threads.
  quiz:
    prompt: Four processes mmap the same 1 GB file read-only and read all of it. About how much RAM holds its data?
    right: 1 GB, shared by all
    wrong: ["4 GB, a copy for each", "5 GB, with the kernel's copy", "None, as it stays on the disk"]
    explanation: Every mapping refers to the same pages in the page cache.
