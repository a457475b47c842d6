- question:
    prompt: How do liveness and readiness probes differ?
    points:
      - {text: "A failed liveness probe restarts the container.", also: ["liveness kills it"], wrong: "A failed liveness probe never restarts the container."}
      - {text: "A failed readiness probe stops traffic to the pod.", also: ["removed from endpoints"], wrong: "A failed readiness probe restarts the pod.", probe: "What happens when readiness fails?"}
  strong: flunk liveness and k8s bounces u. flunk readiness and ur just pulled out of the lb til u recoverd
  partial: {covers: [0], text: "liveness failing gets it rebooted"}
  wrong: Readiness failures restart the pod, while liveness failures only stop its traffic.
  mixed: {covers: [0], contradicts: [1], text: "bad liveness means a restart. an unready pod keeps getting requests"}
  keywords: liveness, readiness, restart, traffic, pod
  waffle: Health checks are vital in a cluster and should be configured thoughtfully.
  reply: {point: 1, right: "no requests go to it", wrong: "it gets restarted"}
- question:
    prompt: How do SIGTERM and SIGKILL differ?
    points:
      - {text: "SIGTERM can be handled, so the process can clean up.", also: ["term is graceful"], wrong: "SIGTERM cannot be handled."}
      - {text: "SIGKILL ends the process at once and cannot be caught.", also: ["kill is forced"], wrong: "SIGKILL can be caught.", probe: "Can a program trap SIGKILL?"}
  strong: term is asking nicely, app can trap it and flush its stuff first. -9 the kernel just nukes it, no handler gets a say
  partial: {covers: [0], text: "sigterm lets it shut down gracefully"}
  wrong: SIGKILL runs the process's cleanup handler, whereas SIGTERM is immediate and cannot be caught.
  mixed: {covers: [0], contradicts: [1], text: "u can catch sigterm and tidy up. u can catch sigkill and ignore it too"}
  keywords: SIGTERM, SIGKILL, handler, cleanup
  waffle: Signals are an old part of Unix that every operator meets eventually.
  reply: {point: 1, right: "nope", wrong: "yes with a handler"}
- question:
    prompt: What are RPO and RTO?
    points:
      - {text: "RPO is how much data you can afford to lose.", also: ["tolerable data loss"], wrong: "RPO is how long recovery may take."}
      - {text: "RTO is how long restoring service may take.", also: ["tolerable downtime"], wrong: "RTO is how much data may be lost.", probe: "What does RTO limit?"}
  strong: rpo = how many mins of writes ur ok with vanishing. rto = deadline for being back up after it all goes dwon
  partial: {covers: [1], text: "rto is the max outage length"}
  wrong: RPO is the permitted time to restore service and RTO is the permitted data loss.
  mixed: {covers: [0], contradicts: [1], text: "rpo is acceptable data loss. rto is how long u keep backups, nothing to do with downtime"}
  keywords: RPO, RTO, data loss, recovery, downtime
  waffle: Disaster planning has many acronyms and the business should be involved.
  reply: {point: 1, right: "downtime", wrong: "lost data"}
- question:
    prompt: What is an error budget?
    points:
      - {text: "It is the amount of failure that the reliability target allows.", also: ["one minus the slo"], wrong: "It is the money set aside for fixing bugs."}
      - {text: "When it is spent, releases slow in favour of reliability work.", also: ["freeze features"], wrong: "When it is spent, releases speed up.", probe: "What do you do when it runs out?"}
  strong: if u promise 99.9 then the other 0.1% is what ur allowed to screw up. burn thru it and u stop shipping featurs and fix stability
  partial: {covers: [0], text: "the downtime ur slo permits"}
  wrong: It is the money reserved for incidents, and once it is spent the team releases faster to earn it back.
  mixed: {covers: [0], contradicts: [1], text: "its the failures allowed under the slo. once its gone u ship more features"}
  keywords: SLO, failure, budget, releases, reliability
  waffle: This idea comes from large companies and it helps teams have better conversations.
  reply: {point: 1, right: "pause launches", wrong: "deploy faster"}
- question:
    prompt: Why install dependencies before copying the source in a Dockerfile?
    points:
      - {text: "Docker caches each layer.", also: ["unchanged steps are reused"], wrong: "Docker reruns every step on every build."}
      - {text: "A changed layer rebuilds all later layers.", also: ["invalidates what follows"], wrong: "A changed layer rebuilds all earlier layers.", probe: "Which layers rebuild after a change?"}
      - {text: "Source edits then skip reinstalling dependencies.", also: ["the install stays cached"], wrong: "Source edits then reinstall dependencies."}
  strong: docker remembers the result of each step, but touch one and evrything below it reruns. so w deps on top a code tweak doesnt redo npm install
  partial: {covers: [0], text: "bc layers get cached"}
  wrong: Docker has no layer cache. That order forces dependencies to be reinstalled on each source edit.
  mixed: {covers: [0], contradicts: [1], text: "layers are cached. changing one only rebuilds the ones before it"}
  keywords: layer, cache, rebuild, dependencies, source
  waffle: A good Dockerfile follows best practices, and order is one of them.
  reply: {point: 1, right: "that one and all after", wrong: "the earlier ones"}
- question:
    prompt: Why manage infrastructure as code?
    points:
      - {text: "Environments can be recreated identically.", also: ["reproducible setups"], wrong: "Each environment comes out different."}
      - {text: "Changes are reviewed and tracked in version control.", also: ["history in git"], wrong: "Changes leave no history.", probe: "How do you learn who changed a setting?"}
  strong: run the same tf and u get an exact clone of prod whenever. plus every tweak goes thru a pr so theres a papertrail in git
  partial: {covers: [0], text: "makes envs repeatable"}
  wrong: It makes every environment unique and lets changes bypass review and version control.
  mixed: {covers: [0], contradicts: [1], text: "u can rebuild the same env anytime. theres no record of changes tho"}
  keywords: reproducible, environments, review, version control
  waffle: It is the modern way of working and most mature teams have adopted it.
  reply: {point: 1, right: "git log", wrong: "cant, no history"}
- question:
    prompt: How does distributed tracing work?
    points:
      - {text: "A trace id is passed along with the request between services.", also: ["context propagation"], wrong: "Each service makes its own trace id.", probe: "What links the work of different services?"}
      - {text: "Each service records timed spans.", also: ["operations log their duration"], wrong: "Only the gateway records timings."}
      - {text: "The assembled spans show where the time went.", also: ["find the bottleneck"], wrong: "The spans cannot show which service was slow."}
  strong: req gets a uuid that every hop forwards in a header. each svc reports start/end for its bit, u stitch em into a waterfall and see whos the slow one
  partial: {covers: [0], text: "one id follows the request everywhere"}
  wrong: Every service generates a separate trace id and only the gateway records timing, so you see just the total.
  mixed: {covers: [1], contradicts: [0], text: "services emit spans with durations. the trace id is never forwarded"}
  keywords: trace id, spans, services, latency
  waffle: Observability has several pillars, and tracing is valuable in complex systems.
  reply: {point: 0, right: "a shared id", wrong: "each has its own id"}
- question:
    prompt: How do hard links and symbolic links differ?
    points:
      - {text: "A hard link is another name for the same inode.", also: ["same underlying file"], wrong: "A hard link is a copy of the data."}
      - {text: "A symbolic link stores a path.", also: ["points at a name"], wrong: "A symbolic link stores the inode number."}
      - {text: "Deleting the target breaks a symbolic link.", also: ["it dangles"], wrong: "A symbolic link still works after its target is deleted.", probe: "What happens to a symlink when its target is removed?"}
  strong: hardlink is a 2nd dir entry for the very same file on disk. symlink is just a note saying go look at this filename, so rm the orignal and it leads nowhere
  partial: {covers: [1], text: "a symlink just holds a path"}
  wrong: A hard link copies the data, while a symlink stores the inode number and survives deletion of the target.
  mixed: {covers: [0], contradicts: [2], text: "hard links share an inode. symlinks keep working once the target is gone"}
  keywords: inode, path, hard link, symlink, dangling
  waffle: File systems have both kinds and I have used each over the years.
  reply: {point: 2, right: "it breaks", wrong: "still opens fine"}
- question:
    prompt: What is a trie good for, and how does it work?
    points:
      - {text: "Words with a common prefix share a path of characters.", also: ["a tree with a letter per edge"], wrong: "Each node stores a whole word."}
      - {text: "Lookup time depends on the key's length.", also: ["independent of the word count"], wrong: "Lookup time grows with the number of words.", probe: "What does lookup time depend on?"}
      - {text: "It suits prefix searches.", also: ["autocomplete"], wrong: "It cannot search by prefix."}
  strong: tree w one letter per step so car and cat use the same c-a branch. finding smth is one hop per char however big the dict. great for typeahead
  partial: {covers: [2], text: "used for autocomplete"}
  wrong: Each node holds a whole word, lookup is linear in the number of words, and prefix queries are unsupported.
  mixed: {covers: [2], contradicts: [1], text: "good for prefix matching. lookups get slower with every word u store"}
  keywords: trie, prefix, characters, length, autocomplete
  waffle: It is a specialised structure that shows up in interviews quite often.
  reply: {point: 1, right: "how long the word is", wrong: "how many words there are"}
- question:
    prompt: What is a topological sort, and when does one exist?
    points:
      - {text: "It orders nodes so that each comes after its dependencies.", also: ["all edges point forwards"], wrong: "It orders nodes by their value."}
      - {text: "It exists only if the directed graph has no cycle.", also: ["needs a dag"], wrong: "It exists for every directed graph.", probe: "Which graphs have one?"}
  strong: line tasks up so prereqs always go before whatever needs em. impossible if theres a loop like a needs b needs a
  partial: {covers: [1], text: "only works on a dag"}
  wrong: It sorts vertices by value, ignoring edges, and works on every directed graph, cyclic or not.
  mixed: {covers: [0], contradicts: [1], text: "dependencies get listed first. cycles are no problem"}
  keywords: order, dependencies, directed, cycle, DAG
  waffle: Graph algorithms are a rich area and this is one of the classics.
  reply: {point: 1, right: "acyclic ones", wrong: "all of them"}
- question:
    prompt: How does public-key encryption differ from symmetric encryption?
    points:
      - {text: "Symmetric encryption uses one shared key.", also: ["same secret both ways"], wrong: "Symmetric encryption uses two different keys."}
      - {text: "The public key encrypts and the private key decrypts.", also: ["only the private half can read it"], wrong: "The public key decrypts the message."}
      - {text: "Symmetric encryption is much faster.", also: ["asymmetric is slow"], wrong: "Public-key encryption is much faster.", probe: "Which is faster?"}
  strong: aes style both sides hold the same secret. w rsa anyone locks it using ur pub key and only ur priv one opens it. symetric is loads quicker
  partial: {covers: [0], text: "symmetric has a single key for both ends"}
  wrong: Symmetric ciphers use a key pair. Public-key schemes decrypt with the public key and are far faster.
  mixed: {covers: [0], contradicts: [2], text: "symmetric shares one key. its much slower than public key"}
  keywords: symmetric, shared key, public, private, speed
  waffle: Cryptography is subtle, and you should never write your own.
  reply: {point: 2, right: "symmetric", wrong: "public key"}
- question:
    prompt: Why is walking a row-major matrix by rows faster than by columns?
    points:
      - {text: "A row's elements are adjacent in memory.", also: ["rows are contiguous"], wrong: "A column's elements are adjacent in memory."}
      - {text: "The processor loads a whole cache line at a time.", also: ["neighbours are fetched together"], wrong: "The processor loads one element at a time."}
      - {text: "Walking by columns causes more cache misses.", also: ["strides defeat the cache"], wrong: "Walking by columns causes fewer cache misses.", probe: "What does column order do to the cache?"}
  strong: a row sits side by side in ram and the cpu pulls 64b at once so the next few come free. going down cols u jump around and keep missing l1
  partial: {covers: [0], text: "rows are stored contiguously"}
  wrong: Columns are contiguous and so miss the cache less. The CPU fetches single elements, and rows just need fewer additions.
  mixed: {covers: [0], contradicts: [2], text: "row items are next to each other. column order gets more cache hits tho"}
  keywords: contiguous, cache line, misses, locality
  waffle: Hardware has a big influence on speed, so it is always wise to measure.
  reply: {point: 2, right: "lots of misses", wrong: "better hit rate"}
- question:
    prompt: How does a mutex differ from a counting semaphore?
    points:
      - {text: "A mutex admits one thread at a time.", also: ["exclusive access"], wrong: "A mutex admits many threads at once."}
      - {text: "A semaphore admits up to a set number of threads.", also: ["n permits"], wrong: "A semaphore always admits just one thread."}
      - {text: "Only the thread that holds a mutex may release it.", also: ["a mutex has an owner"], wrong: "Any thread may release a mutex.", probe: "Who may unlock a mutex?"}
  strong: mutex is a single slot, and whoever locked it has to be the one unlocking. sema has n tickets so that many can be in togther
  partial: {covers: [1], text: "semaphore lets n threads in"}
  wrong: A mutex admits many threads and any thread may release it, while a semaphore always admits exactly one.
  mixed: {covers: [0], contradicts: [2], text: "mutex is one thread at once. any other thread is allowed to unlock it"}
  keywords: mutex, semaphore, thread, permits, owner
  waffle: Both are classic primitives and concurrency always needs care.
  reply: {point: 2, right: "whoever locked it", wrong: "anyone"}
- question:
    prompt: How does UTF-8 encode text?
    points:
      - {text: "A code point takes one to four bytes.", also: ["variable width"], wrong: "Every code point takes two bytes."}
      - {text: "ASCII text is encoded unchanged.", also: ["ascii compatible"], wrong: "ASCII text must be converted.", probe: "What happens to an ASCII file?"}
  strong: size depends on the char, 1 byte for simple ones up to 4 for emoji. any old ascii file is alredy valid as is
  partial: {covers: [0], text: "its variable length, 1-4 bytes"}
  wrong: UTF-8 uses a fixed two bytes per code point, so ASCII files must be converted first.
  mixed: {covers: [0], contradicts: [1], text: "chars are between 1 and 4 bytes. its incompatible with ascii"}
  keywords: code point, bytes, variable, ASCII
  waffle: Encodings cause endless trouble, and this one is the most popular today.
  reply: {point: 1, right: "same bytes", wrong: "doubles in size"}
- question:
    prompt: What does it mean for a problem to be NP-complete?
    points:
      - {text: "A solution can be verified in polynomial time.", also: ["easy to check"], wrong: "A solution cannot be verified efficiently."}
      - {text: "Every problem in NP reduces to it.", also: ["it is np-hard"], wrong: "No other problem reduces to it."}
      - {text: "No polynomial-time algorithm for it is known.", also: ["no known fast solver"], wrong: "A polynomial-time algorithm for it is known.", probe: "Do we have an efficient algorithm?"}
  strong: given an answer u can check it quick, and anything else in np can be translated into it. nobodys ever found a poly time way to actualy solve one
  partial: {covers: [0], text: "answers are checkable in poly time"}
  wrong: Its solutions cannot be verified efficiently and nothing reduces to it, though dynamic programming solves it in polynomial time.
  mixed: {covers: [0], contradicts: [2], text: "u can verify a solution fast. and we have polynomial algos to solve them all"}
  keywords: NP, verify, polynomial, reduction
  waffle: Complexity theory is deep, and there is a famous prize connected to this.
  reply: {point: 2, right: "none known", wrong: "yes, a quadratic one"}
- question:
    prompt: What makes a function pure, and why does it help?
    points:
      - {text: "The same arguments always give the same result.", also: ["deterministic"], wrong: "The result depends on global state."}
      - {text: "It has no side effects.", also: ["changes nothing outside"], wrong: "It may modify outside state.", probe: "May it update a global?"}
      - {text: "That makes it easy to test.", also: ["no mocks needed"], wrong: "That makes it hard to test."}
  strong: output depends only on what u pass in, and it doesnt mutate stuff or do io. so unit tests are trivial, no setup or mocking
  partial: {covers: [0], text: "same input same output"}
  wrong: A pure function computes its result from global state and updates that state, which makes it hard to test.
  mixed: {covers: [0], contradicts: [1], text: "equal args give equal results. its free to write to globals and files"}
  keywords: pure, deterministic, side effects, test
  waffle: Functional ideas have become mainstream and I like using them where they fit.
  reply: {point: 1, right: "no, never", wrong: "sure it can"}
