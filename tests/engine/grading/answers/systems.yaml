# Model-written and model-labelled. tests/engine/grading/evaluation.py explains the fields and the split.
- question:
    prompt: What is the difference between a process and a thread?
    points:
      - {text: "Each process has its own address space.", also: ["processes have separate memory", "One process cannot touch another's data."], wrong: "All processes share one address space."}
      - {text: "Threads in a process share its memory, so they need synchronisation.", also: ["threads share the heap", "Threads see the same variables and can race."], wrong: "Each thread has its own separate memory."}
      - {text: "Threads are cheaper to create and switch between than processes.", also: ["threads are lighter", "Starting a process costs more."], wrong: "Processes are cheaper to create than threads.", probe: "Which costs less to start?"}
    misconceptions: [{text: "A crash in one thread never affects the others."}]
  strong: procs are walled off from each other, each gets its own mem. threads live inside one and all see the same heap so u need locks. theyre also way more lightweight to spin up and context switch
  partial: {covers: [2], text: "Threads are more lightweight than processes."}
  wrong: Processes all share one address space, while each thread has its own private memory, so threads never need locks. Processes are cheaper to create.
  mixed: {covers: [0], contradicts: [2], text: "a process has its own isolated memory. threads are much more expensive to create than processes"}
  keywords: process, address space, thread, shared memory, synchronisation, context switch, cheap
  waffle: Processes and threads are both fundamental concepts in operating systems. They let a computer do several things, and there are important differences between them that affect how you design software. I have worked with both.
  reply: {point: 2, right: "a thread", wrong: "a process"}
- question:
    prompt: When would you choose UDP over TCP?
    points:
      - {text: "TCP delivers data reliably and in order by retransmitting lost packets.", also: ["tcp resends and keeps order", "TCP acknowledges everything, so nothing goes missing."], wrong: "TCP does not retransmit lost packets."}
      - {text: "UDP gives no guarantee of delivery or order.", also: ["udp is fire and forget", "Datagrams may be lost or reordered."], wrong: "UDP guarantees delivery and order."}
      - {text: "UDP suits real-time traffic such as calls or games, where late data is useless.", also: ["udp for voice and gaming", "Choose UDP when latency matters more than loss."], wrong: "UDP suits file transfers, where every byte matters.", probe: "Name a workload that is better off on UDP."}
    misconceptions: [{text: "UDP needs a handshake before sending."}]
  strong: tcp makes sure everything arrives in sequence, resending whatever drops. udp just fires packets and hopes. id take udp for voip or multiplayer where a late packet is worthless anyway
  partial: {covers: [2], text: "for live video and games, where low latency matters most"}
  wrong: UDP guarantees delivery and ordering while TCP just drops lost packets. So UDP is for file transfers and banking, and TCP is for games.
  mixed: {covers: [0], contradicts: [1], text: "TCP is reliable and ordered, it retransmits. UDP also guarantees that packets arrive, just faster."}
  keywords: TCP reliable ordered retransmit UDP no guarantee real-time games latency
  waffle: TCP and UDP are the two main transport protocols on the internet. Each has pros and cons, and the choice depends on your application's requirements. Most of the time the framework chooses for you anyway.
  reply: {point: 2, right: "video calls", wrong: "file transfers"}
- question:
    prompt: What is a deadlock and how do you prevent one?
    points:
      - {text: "Each thread holds a lock while waiting for one that another holds.", also: ["a has 1 wants 2, b has 2 wants 1", "There is a circular wait for resources."], wrong: "A deadlock is two threads writing a variable without any lock."}
      - {text: "None of the threads can ever make progress.", also: ["they hang forever", "Everything involved is stuck."], wrong: "The threads carry on after a short delay."}
      - {text: "Always taking locks in the same order prevents it.", also: ["use a global lock order", "Rank the locks and acquire them by rank."], wrong: "Taking locks in a random order prevents it.", probe: "What rule would you give the team?"}
    misconceptions: [{text: "Adding more threads resolves a deadlock."}]
  strong: thread 1 has mutex A and wants B, thread 2 has B and wants A, so both sit there forever. fix is everyone grabs them in one agreed sequence
  partial: {covers: [0, 1], text: "Two threads each wait on a lock the other one is holding, so neither can continue."}
  wrong: A deadlock is when two threads write a variable without any lock. It clears itself after a moment, and you prevent it by taking locks in a random order.
  mixed: {covers: [0], contradicts: [2], text: "each thread holds one lock and waits for the other's. to avoid it make each thread take the locks in a different order"}
  keywords: locks, hold and wait, circular, threads, progress, lock ordering
  waffle: Deadlocks are nasty bugs that tend to show up in production at the worst time. Preventing them takes discipline, good code review and a solid understanding of concurrency. I once spent a whole week on one.
  reply: {point: 2, right: "always lock in the same order", wrong: "lock in random order"}
- question:
    prompt: Two threads each add one to a shared counter a million times, and the total comes out short. Why?
    points:
      - {text: "An increment is a separate read, add and write, not one atomic step.", also: ["++ isnt atomic", "It takes several instructions."], wrong: "An increment is a single atomic step."}
      - {text: "Both threads can read the same value, so one update is lost.", also: ["they overwrite each other", "Interleaving makes two increments count as one."], wrong: "The threads can never read the same value."}
      - {text: "A mutex or an atomic operation fixes it.", also: ["put a lock round it", "Use fetch-and-add."], wrong: "Marking the counter volatile fixes it.", probe: "How do you get the right total?"}
    misconceptions: [{text: "Marking a variable volatile makes increments atomic."}]
  strong: count++ is really load, add, store. both can load 5 and both store 6 so one bump vanishes. wrap it in a lock or use an AtomicInteger
  partial: {covers: [2], text: "needs a mutex"}
  wrong: Increments are a single atomic step so the threads can't interfere, it's integer overflow. Locks won't help, mark it volatile.
  mixed: {covers: [1], contradicts: [2], text: "Both threads read the same old value and one write gets lost. A mutex wouldn't fix that, you just need volatile."}
  keywords: race condition, read modify write, atomic, lost update, mutex
  waffle: Multithreading is full of surprises like this. When threads share things the results can be unexpected, and the total coming out short is a typical symptom. I would reproduce it and step through with a debugger.
  reply: {point: 2, right: "use a lock", wrong: "make it volatile"}
- question:
    prompt: How should a service store its users' passwords?
    points:
      - {text: "Store a one-way hash, never the password itself or a reversible encryption.", also: ["hash them, no plaintext", "Keep only a digest that cannot be reversed."], wrong: "Store the password encrypted so that it can be recovered."}
      - {text: "A unique random salt for each user defeats precomputed tables.", also: ["salt each one", "Per-user salts make equal passwords hash differently."], wrong: "One shared salt for all users is enough."}
      - {text: "The hash should be deliberately slow, such as bcrypt or Argon2.", also: ["use bcrypt", "A costly function makes brute force impractical."], wrong: "The hash should be fast, such as MD5 or SHA-256.", probe: "Which algorithm would you pick?"}
    misconceptions: [{text: "Base64 encoding protects a password."}]
  strong: never keep the actual pw, only a hash u cant undo. mix in diff random bytes per account so rainbow tables are no good. and pick something expensive on purpose like argon2 so guessing takes ages
  partial: {covers: [0], text: "Hash them rather than keeping plain text."}
  wrong: Encrypt the passwords with AES so you can recover them. If you do hash, use something fast like MD5, and one shared salt for everybody is enough.
  mixed: {covers: [0, 1], contradicts: [2], text: "store only a hash, with a random salt per user. the hash should be as fast as possible, sha256 is ideal"}
  keywords: hash, salt, rainbow tables, bcrypt, Argon2, slow, one-way
  waffle: Security is everybody's responsibility and passwords are especially sensitive. The service should follow industry best practices and comply with the regulations. There have been many breaches where companies got this wrong.
  reply: {point: 2, right: "argon2", wrong: "md5"}
- question:
    prompt: What is SQL injection and how do you stop it?
    points:
      - {text: "User input concatenated into a query is run as SQL.", also: ["input gets glued into the sql string", "An attacker's text changes the structure of the statement."], wrong: "User input concatenated into a query is always treated as data."}
      - {text: "An attacker can read or change data that they should not.", also: ["they can dump or drop tables", "It can bypass a login."], wrong: "An attacker can only slow the query down."}
      - {text: "Parameterised queries keep the data separate from the SQL.", also: ["use prepared statements", "Bind values through placeholders."], wrong: "Validation in the browser is enough to stop it.", probe: "What is the dependable defence?"}
    misconceptions: [{text: "HTTPS prevents SQL injection."}]
  strong: if u build the query by gluing strings, someone types ' or 1=1 and the db executes it as code. then they can dump or wipe ur tables. use prepared statements w placeholders so values are only ever values
  partial: {covers: [2], text: "Use parameterized queries."}
  wrong: Concatenated input is always treated as data, so the worst an attacker can do is slow the query down. Parameterised queries don't help, HTTPS and browser validation stop it.
  mixed: {covers: [0], contradicts: [2], text: "its when user input pasted into the query string gets executed as sql. prepared statements dont stop it, client side validation does"}
  keywords: user input, concatenation, SQL, attacker, parameterised queries, prepared statements
  waffle: SQL injection is one of the oldest and best known attacks and it is still on all the top ten lists. It's really important to stop it. I'd make sure that the team is trained and that we run regular audits.
  reply: {point: 2, right: "prepared statements", wrong: "validate in the browser"}
- question:
    prompt: What happens during a TLS handshake?
    points:
      - {text: "The server proves its identity with a certificate signed by a trusted authority.", also: ["client checks the servers cert", "The certificate chain is verified up to a known root."], wrong: "The server's certificate is never checked."}
      - {text: "The two sides agree on a shared secret using asymmetric cryptography.", also: ["they do a diffie-hellman key exchange", "A session key is derived without being sent."], wrong: "The server sends its private key to the client."}
      - {text: "The rest of the traffic uses symmetric encryption, because it is faster.", also: ["then its aes from there", "Application data is encrypted with the session key."], wrong: "The rest of the traffic uses asymmetric encryption.", probe: "What kind of encryption carries the page itself?"}
    misconceptions: [{text: "TLS hides which server you are talking to."}]
  strong: server shows its cert and the browser checks it chains up to a CA it trusts. they run diffie hellman to end up w the same session key. after that everythings aes or similar since thats much cheaper
  partial: {covers: [0], text: "The client validates the server's certificate against a trusted CA."}
  wrong: The server sends its private key to the client, and nobody checks the certificate. All the traffic after that uses asymmetric encryption because it's faster.
  mixed: {covers: [0], contradicts: [2], text: "server presents a CA signed certificate to prove who it is. then all the data is encrypted asymmetrically with RSA, no symmetric keys"}
  keywords: certificate, authority, key exchange, shared secret, asymmetric, symmetric, AES
  waffle: The handshake is the first part of a TLS connection, where a number of messages go back and forth. It is quite involved and has changed between versions. The end result is that the padlock shows in the browser.
  reply: {point: 2, right: "symmetric", wrong: "asymmetric"}
- question:
    prompt: How does a name such as example.com become an IP address?
    points:
      - {text: "The client asks a recursive resolver.", also: ["your machine queries its dns server", "The lookup is handed to the provider's resolver."], wrong: "The client asks the web server for its address."}
      - {text: "The resolver queries the root, then the top-level domain, then the authoritative server.", also: ["root, tld, authoritative", "It follows referrals down the hierarchy."], wrong: "The root server holds the address of every name."}
      - {text: "Answers are cached until their time to live expires.", also: ["cached for the ttl", "Repeat lookups are served from a cache for a while."], wrong: "Answers are never cached.", probe: "Why do some users reach the old address for an hour after a change?"}
    misconceptions: [{text: "DNS changes reach everybody instantly."}]
  strong: ur os hands it to a resolver like 8.8.8.8. that goes to the root servers, gets pointed at .com, then at the domains own nameserver which has the record. everyone along the way remembers it for the ttl
  partial: {covers: [0], text: "the computer sends the query to a DNS resolver"}
  wrong: The browser asks the web server for its address, or else the root server, which stores every name. Nothing is cached so changes are instant.
  mixed: {covers: [0, 1], contradicts: [2], text: "You ask a recursive resolver, which walks root, TLD and authoritative servers. Results are never cached, it does that every time."}
  keywords: resolver, root, TLD, authoritative, cache, TTL, A record
  waffle: This is done by DNS, which people call the phone book of the internet. It is a critical piece of infrastructure, and when something breaks it's always DNS. It all happens in the blink of an eye.
  reply: {point: 2, right: "it's cached until the ttl runs out", wrong: "dns has no caching"}
- question:
    prompt: What is virtual memory for?
    points:
      - {text: "Page tables translate each process's virtual addresses to physical ones.", also: ["the mmu maps pages to frames", "Addresses go through a mapping to real RAM."], wrong: "Programs use physical addresses directly."}
      - {text: "Processes are isolated, so one cannot read another's memory.", also: ["each process gets its own space", "It protects programs from each other."], wrong: "Any process can read another's memory."}
      - {text: "Pages can be moved to disk, so programs can use more memory than the RAM.", also: ["swap lets you exceed ram", "Unused pages are evicted and faulted back in."], wrong: "Every page must stay in RAM.", probe: "What happens when the RAM is full?"}
    misconceptions: [{text: "Virtual memory makes programs run faster than RAM."}]
  strong: every program sees its own fake address range and the mmu maps that onto real ram via page tables. means they cant snoop on or trample each other. also cold pages can get swapped out so u can go over physical memory
  partial: {covers: [2], text: "It lets the OS swap pages to disk when RAM runs out."}
  wrong: With virtual memory programs use physical addresses directly, so any process can read any other's memory. Every page must stay in RAM all the time.
  mixed: {covers: [0], contradicts: [1], text: "page tables map virtual to physical addresses. the point is that all processes can freely read each others memory"}
  keywords: page table, virtual address, physical, isolation, swap, disk, RAM
  waffle: Virtual memory is one of the great ideas in operating systems. Nearly every modern computer has it, and most programmers never need to think about it. It serves several purposes and makes things better all round.
  reply: {point: 2, right: "pages get swapped to disk", wrong: "nothing can leave ram"}
- question:
    prompt: How is a container different from a virtual machine?
    points:
      - {text: "Containers share the host's kernel.", also: ["a container is just a process on the host os", "Namespaces and cgroups partition one kernel."], wrong: "Each container runs its own kernel."}
      - {text: "A virtual machine runs its own operating system on a hypervisor.", also: ["vm has a full guest os", "A VM emulates hardware and boots a kernel."], wrong: "A virtual machine shares the host's kernel."}
      - {text: "Containers start faster and use fewer resources.", also: ["containers are lighter", "There is no operating system to boot."], wrong: "Containers start slower and use more resources."}
      - {text: "Virtual machines give stronger isolation.", also: ["vms are a harder security boundary", "A kernel bug can break out of a container."], wrong: "Containers give stronger isolation.", probe: "Which would you trust with hostile code?"}
    misconceptions: [{text: "A container is a small virtual machine."}]
  strong: container is really just a fenced off process on the same kernel as the host. a vm boots a whole guest os on top of a hypervisor. so containers are up in ms and way lighter, but vms are the tougher security boundary
  partial: {covers: [0, 2], text: "Containers use the host kernel so they're lightweight and quick to start."}
  wrong: Each container runs its own kernel, whereas VMs share the host's. That makes containers slower to start and heavier, but more strongly isolated than VMs.
  mixed: {covers: [0, 2], contradicts: [3], text: "containers share the host kernel and start much faster. they also isolate better than vms do"}
  keywords: kernel, namespaces, cgroups, hypervisor, guest OS, lightweight, isolation
  waffle: Containers have really taken over the industry in the last ten years, though virtual machines are still around. They solve similar problems in different ways. We used both at my last job and each had its fans.
  reply: {point: 3, right: "the vm", wrong: "the container"}
- question:
    prompt: A service that you call starts timing out. How should your client retry?
    points:
      - {text: "Wait exponentially longer between attempts.", also: ["exponential backoff", "Double the delay each time."], wrong: "Retry immediately in a tight loop."}
      - {text: "Add random jitter so that clients do not retry at the same moment.", also: ["randomise the delay", "Spreading retries out avoids a thundering herd."], wrong: "All clients should retry at the same moment.", probe: "Ten thousand clients fail together. What keeps them from coming back together?"}
      - {text: "Limit the number of attempts.", also: ["give up after a few tries", "A retry budget or circuit breaker stops the calls."], wrong: "Keep retrying for ever."}
      - {text: "Retry only operations that are idempotent.", also: ["only if its safe to repeat", "A timed-out write may have succeeded, so it needs an idempotency key."], wrong: "Any operation is safe to retry."}
    misconceptions: [{text: "A timeout means that the request was not processed."}]
  strong: back off, doubling the wait each go, with some randomness so everyone doesnt stampede at once. cap it at like 3-5 tries. and only do it for calls that are safe to repeat
  partial: {covers: [0, 1], text: "Use exponential backoff with jitter."}
  wrong: Retry immediately with no delay and keep going for ever. All clients should retry at the same moment, and any operation is safe to retry.
  mixed: {covers: [0], contradicts: [2], text: "increase the delay exponentially between tries, and never give up, retry forever"}
  keywords: exponential backoff, jitter, max attempts, idempotent, circuit breaker
  waffle: Timeouts are inevitable in a distributed system, so the client needs a sensible retry strategy. It should be robust and resilient without making things worse. I would also contact the team that owns the service.
  reply: {point: 1, right: "jitter", wrong: "a fixed delay"}
- question:
    prompt: How does a token bucket rate limiter work?
    points:
      - {text: "Tokens are added to the bucket at a fixed rate.", also: ["it refills steadily", "Credit accrues with time."], wrong: "Tokens are added whenever a request arrives."}
      - {text: "Each request takes a token and is rejected if there is none.", also: ["no token means 429", "Calls spend credit and fail when it runs out."], wrong: "Requests are accepted even when the bucket is empty."}
      - {text: "The bucket's capacity allows short bursts.", also: ["saved tokens let you burst", "The size caps how many requests can come at once."], wrong: "A token bucket never allows bursts.", probe: "What does the size of the bucket control?"}
    misconceptions: [{text: "The bucket resets at the start of every minute."}]
  strong: it tops up at a steady pace, say 10 a sec, up to some max. every call spends one and if ur out u get a 429. since they pile up while idle u can do a quick spike up to the max
  partial: {covers: [1], text: "A request consumes a token, and without one it's refused."}
  wrong: Every request adds a token to the bucket, and requests go through even when it's empty. It never allows any bursts.
  mixed: {covers: [0, 1], contradicts: [2], text: "tokens refill at a constant rate, each request uses one or gets rejected. bursts are impossible with it"}
  keywords: tokens, refill rate, bucket, capacity, burst, reject, 429
  waffle: Rate limiting protects services from abuse, and the token bucket is one of the popular algorithms for it. As the name says it involves tokens and a bucket. Most API gateways have it built in.
  reply: {point: 2, right: "how big a burst can be", wrong: "the refill rate"}
- question:
    prompt: What is a canary release and why use one?
    points:
      - {text: "The new version first receives a small share of the traffic.", also: ["send 1% to the new build", "Only a few users get the change at first."], wrong: "The new version receives all of the traffic at once."}
      - {text: "Its error rate and latency are compared with the old version's.", also: ["watch the metrics", "Monitoring decides whether to continue."], wrong: "No monitoring is needed during the release."}
      - {text: "A bad release is rolled back before it affects most users.", also: ["small blast radius", "Problems hit few people and are reverted quickly."], wrong: "A bad release cannot be rolled back.", probe: "The errors climb. What now?"}
    misconceptions: [{text: "A canary release runs only in staging."}]
  strong: ship the new build to like 2% of ppl, keep an eye on 5xx and response times vs the current one. if it looks off u revert and hardly anyone noticed, otherwise ramp up
  partial: {covers: [0], text: "You route a small percentage of users to the new version first."}
  wrong: A canary release switches all traffic to the new version at once. You don't need to monitor it, and it can't be rolled back.
  mixed: {covers: [0], contradicts: [1], text: "a little bit of traffic goes to the new version first. theres no need to look at errors or latency, you just wait an hour"}
  keywords: canary, small share, traffic, error rate, latency, rollback, blast radius
  waffle: The name comes from the birds that miners used to carry. It's a modern deployment practice that mature engineering organisations use, and it fits well with continuous delivery and a good culture.
  reply: {point: 2, right: "roll back", wrong: "push it to everyone"}
- question:
    prompt: How do git merge and git rebase differ?
    points:
      - {text: "Merge joins the branches with a new commit and keeps the existing history.", also: ["merge makes a merge commit", "Merging leaves old commits untouched."], wrong: "Merge rewrites the existing commits."}
      - {text: "Rebase replays commits on a new base, giving a linear history.", also: ["rebase moves your commits on top", "Rebasing creates new copies of the commits."], wrong: "Rebase adds a merge commit and leaves the history as it is."}
      - {text: "Do not rebase commits that other people have already pulled.", also: ["never rebase shared branches", "Rewriting published history breaks colleagues' copies."], wrong: "Rebasing shared commits is always safe.", probe: "When is rebasing a bad idea?"}
    misconceptions: [{text: "Rebasing avoids all conflicts."}]
  strong: merge ties the two together w an extra commit, nothing old changes. rebase reapplies ur commits on top of main so its one straight line, but they get new shas so dont do it on a branch teammates are using
  partial: {covers: [1], text: "Rebase puts your commits on top of the other branch so the history is linear."}
  wrong: Merge rewrites your commits into a straight line, and rebase adds a merge commit and keeps history. Rebasing shared branches is always safe.
  mixed: {covers: [0], contradicts: [2], text: "merge creates a merge commit and preserves history. rebasing a branch others have pulled is totally fine"}
  keywords: merge commit, history, rebase, replay, linear, shared branch
  waffle: This is something of a holy war among developers. Both commands are useful and each team has its own conventions. I'm happy with either one so long as everybody is consistent.
  reply: {point: 2, right: "on a shared branch", wrong: "never, it's always safe"}
- question:
    prompt: Why should web servers behind a load balancer be stateless?
    points:
      - {text: "Any server can then handle any request.", also: ["doesnt matter which box you hit", "No sticky sessions are needed."], wrong: "Each user must then always reach the same server."}
      - {text: "Servers can be added or lost without losing sessions.", also: ["easy to scale out and survive crashes", "Instances become disposable."], wrong: "Losing a server then loses its users' sessions."}
      - {text: "Session data lives in a shared store or a signed token.", also: ["put sessions in redis", "State moves to a database or the client's cookie."], wrong: "Session data lives in each server's memory.", probe: "Where does the login session go?"}
    misconceptions: [{text: "Stateless means that the application stores no data at all."}]
  strong: so it doesnt matter which instance the lb picks. u can spin more up or have one die and nobody gets logged out. the session stuff goes in redis or a jwt instead
  partial: {covers: [0], text: "Because then requests can go to any of the servers."}
  wrong: Stateless means each user is pinned to the same server, and their session is kept in that server's memory. If it dies the sessions are lost.
  mixed: {covers: [0], contradicts: [2], text: "any server can serve any request. you keep the session in the local memory of each server"}
  keywords: stateless, any server, sticky sessions, scale out, shared store, Redis, token
  waffle: Statelessness is a best practice for cloud native applications and one of the twelve factors. It makes the architecture cleaner and more modern. Load balancers are really common, so it's good to design with them in mind.
  reply: {point: 2, right: "redis", wrong: "in the server's memory"}
- question:
    prompt: Why report the 99th percentile of latency instead of the mean?
    points:
      - {text: "The mean hides a small number of very slow requests.", also: ["averages hide the tail", "Outliers disappear among many fast responses."], wrong: "The mean shows the slowest requests clearly."}
      - {text: "The 99th percentile is the time within which 99% of requests finish.", also: ["only 1% are slower than p99", "One request in a hundred exceeds it."], wrong: "The 99th percentile is the time that 99% of requests exceed.", probe: "What does a p99 of two seconds tell you?"}
      - {text: "A page that makes many calls is likely to hit at least one slow one.", also: ["fan-out makes the tail common", "Users issue many requests, so most meet the tail."], wrong: "Making many calls makes a slow one less likely."}
    misconceptions: [{text: "The mean is what a typical user experiences."}]
  strong: an avg can look fine while a handful of reqs take forever. p99 is the number only 1 in 100 go over. and if one page load fans out to 50 backends, odds are good one of them lands in that tail
  partial: {covers: [0], text: "Averages mask the slow outliers."}
  wrong: The mean shows slow requests best. The 99th percentile is the time that 99% of requests exceed, and the more calls a page makes the less likely it is to hit a slow one.
  mixed: {covers: [0], contradicts: [1], text: "the mean hides the few really slow requests. p99 means 99% of requests are slower than that value"}
  keywords: mean, outliers, tail latency, p99, percentile, fan-out
  waffle: Metrics are vital for running a service, and latency is one of the golden signals. There are many ways to summarise it, and percentiles are generally considered more professional. Our dashboards always showed several.
  reply: {point: 1, right: "99% finish within 2s", wrong: "99% take longer than 2s"}
