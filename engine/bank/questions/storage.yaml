questions:
  - id: design-image-thumbnails
    title: Image thumbnails
    track: design
    topic: storage
    roles: [backend, frontend, fullstack, devops]
    tags: [images, queues, object-storage]
    difficulty: 1
    prompt: A recipe site lets people upload photos straight from their phones. Its pages need each photo in three smaller sizes, and you are designing the service that provides them.
    stages:
      requirements: What should someone who uploads a photo be able to count on?
      estimates: There are 200,000 uploads a day, and a photo with its thumbnails takes 5 MB. How much new storage is that each day?
      architecture: Name the main parts, and follow one photo from the upload to a thumbnail on a page.
      deep_dive: A machine crashes halfway through resizing a photo. How does that photo still get its thumbnails?
      scale: Ten times as many people now view the pages, from all over the world. What do you change?
    clarifications:
      - {ask: "How many uploads are there?", answer: "About 200,000 a day, with a peak in the evening."}
      - {ask: "How large is a photo?", answer: "About 5 MB, counting its thumbnails. We refuse anything over 30 MB."}
      - {ask: "How soon must thumbnails appear?", answer: "Within about ten seconds."}
      - {ask: "How often are they viewed?", answer: "About 50 million thumbnail views a day. All photos are public."}
      - {ask: "How many users are there?", answer: "About 50,000 people upload on a typical day."}
    points:
      - text: The original photo must be kept safely once the upload is confirmed.
        also: ["never lose the original", "Uploads must be durable, while thumbnails can be made again.", "The upload is confirmed as soon as the photo is saved, and thumbnails may follow later."]
        wrong: The original photo can be thrown away as soon as the upload is confirmed.
        level: confirm
        stage: requirements
        probe: When the site says that the upload worked, what has it promised?
        hint: Think about which file could never be made again.
      - text: New storage comes to about 1 TB a day.
        also: ["roughly a terabyte daily", "That is about 1,000 GB each day.", "It is around a million megabytes a day."]
        wrong: New storage comes to about 1 GB a day.
        figure: {low: 600000000000, high: 1600000000000}
        level: confirm
        stage: estimates
        probe: What does one day's pile of photos add up to?
        hint: Multiply the count by the size, then convert the units.
      - text: The image files are kept in object storage.
        also: ["put the photos in s3", "A blob store holds the files, and the database holds only their keys.", "The client uploads straight to a bucket with a signed URL."]
        wrong: The image files are kept on the local disk of whichever web server received them.
        level: confirm
        stage: architecture
        probe: Where do the bytes of each photo live?
        hint: Any web server might be replaced tomorrow.
      - text: Background workers take resize jobs from a queue, outside the upload request.
        also: ["queue it and resize async", "An upload event triggers a function that makes the thumbnails.", "A separate image service resizes on first view and caches the result."]
        wrong: The web server should make every thumbnail before it answers the upload.
        level: detail
        stage: architecture
        probe: Resizing takes a few seconds of processor time. Where and when does it happen?
        hint: The person uploading has no reason to wait for it.
      - text: A job is acknowledged only after its thumbnails are saved, so a crash leads to a retry.
        also: ["no ack so the queue redelivers it", "The job times out and another worker repeats it, overwriting the same keys.", "A missing thumbnail is noticed and regenerated from the original."]
        wrong: A job is removed from the queue as soon as a worker takes it.
        level: detail
        stage: deep_dive
        probe: How does the system learn that the work was never finished?
        hint: Consider when a job should count as done.
      - text: A CDN caches the thumbnails close to the viewers.
        also: ["put a cdn in front", "Edge caches serve the images so that few reads reach storage.", "Immutable URLs with long cache lifetimes let the edge absorb the traffic."]
        wrong: More resize workers are what is needed to serve more views.
        level: apply
        stage: scale
        probe: The same popular thumbnails are fetched millions of times from other continents. How do you make that fast and cheap?
        hint: A thumbnail never changes once it has been made.
    misconceptions:
      - text: Sending the full photo and letting the browser shrink it is just as good as a thumbnail.
        correction: The browser must still download and decode the whole file.
        probe: A page lists forty recipes. How much does a phone download to show it?
    tradeoffs:
      - Resizing at upload makes the first view fast but spends work on sizes that nobody sees. Resizing on demand does the opposite.
      - Keeping originals costs most of the storage, but lets you add new sizes and formats later.
    answer: Once we confirm an upload, the original must be safe; thumbnails can arrive a little later, since we can always remake them. 200,000 photos at 5 MB is about 1 TB a day. The photo goes into object storage, the database records its key, and a job goes on a queue. Background workers take those jobs, make the three sizes and store them under predictable keys, while the page shows a placeholder. A worker acknowledges its job only after saving, so if it crashes the queue hands the job to another, and repeating it just overwrites the same files. With ten times the viewers I would put a CDN in front, with long cache lifetimes, so thumbnails are served close to people.
    quiz:
      prompt: A worker takes image-resizing jobs from a queue. When should it acknowledge a job so that a crash loses no work?
      right: After the thumbnails have been stored
      wrong: ["As soon as it receives the job", "Once it has read the original", "Just before it writes the files"]
      explanation: An unacknowledged job is delivered again. Acknowledging before the output is stored leaves a moment in which a crash loses it.

  - id: design-unique-ids
    title: An id generator
    track: design
    topic: storage
    roles: [backend, fullstack, data]
    tags: [identifiers, clocks, coordination]
    difficulty: 2
    prompt: An orders database is being split into many shards, so its single auto-increment counter has to go. You are designing how hundreds of servers will create 64-bit ids for new rows.
    stages:
      requirements: What must be true of these ids?
      estimates: We create 50,000 ids a second, around the clock. About how many is that in a day?
      architecture: Describe what goes into an id, and what happens when a server needs a new one.
      deep_dive: A server restarts, and its clock is now two seconds behind where it was. How do you stay correct?
      scale: Traffic grows tenfold, and one server sometimes needs 10,000 ids in a single millisecond. What happens?
    clarifications:
      - {ask: "How many servers create ids?", answer: "Up to 500, and they come and go."}
      - {ask: "What is the rate?", answer: "About 50,000 a second in all."}
      - {ask: "Must ids be in order?", answer: "Roughly in order of creation, to within a few seconds. Gaps are fine."}
      - {ask: "Can I use UUIDs?", answer: "No, the column holds 64 bits."}
    points:
      - text: No two servers may ever produce the same id.
        also: ["globally unique, no collisions", "Ids must be unique across all shards, even after restarts.", "An id is never handed out twice."]
        wrong: An id only has to be unique on the server that made it.
        level: confirm
        stage: requirements
        probe: Which property could you never trade away, even during a failure?
        hint: Think about what a primary key is for.
      - text: The system creates about 4.3 billion ids a day.
        also: ["around 4 billion", "That is roughly 4,320 million daily.", "It is close to five billion each day."]
        wrong: The system creates about 4.3 million ids a day.
        figure: {low: 2800000000, high: 6500000000}
        level: confirm
        stage: estimates
        probe: How many ids does that rate use up in twenty-four hours?
        hint: A day has a little under a hundred thousand seconds.
      - text: Each server builds ids locally from a timestamp, its own worker number and a counter.
        also: ["snowflake ids, time + machine + sequence", "Each server reserves a block of numbers and hands them out from memory.", "Servers draw from disjoint parts of the id space, with no network call per id."]
        wrong: Each server builds ids from the current timestamp alone.
        level: confirm
        stage: architecture
        probe: How can a server make an id without asking anyone each time?
        hint: Divide the available numbers so that servers cannot overlap.
      - text: A coordinator gives each running server a worker number that no other server holds.
        also: ["lease machine ids from etcd or zookeeper", "An atomic update in a database hands out ranges that never overlap.", "Each instance registers at start-up to claim an exclusive slot."]
        wrong: Each server can safely pick its worker number at random.
        level: detail
        stage: architecture
        probe: Two new servers start at the same moment. What keeps their ids apart?
        hint: Some agreement is needed, but only now and then.
      - text: The server issues no ids until its clock passes the last timestamp that it may have used.
        also: ["save the last timestamp and wait till the clock catches up", "It takes a fresh worker number or range, so old values cannot repeat.", "It continues from a persisted high-water mark instead of trusting the clock.", "Ids come from reserved ranges, so the clock plays no part in keeping them unique."]
        wrong: The server can carry on at once, because its counter prevents repeats.
        level: detail
        stage: deep_dive
        probe: The server is about to live through the same milliseconds again. What stops it repeating itself?
        hint: It needs to know something about its earlier life.
      - text: When the counter is used up, the server waits for the next millisecond instead of wrapping.
        also: ["sequence overflows so spin till the next ms", "More bits go to the sequence, at the expense of the other fields.", "The burst is spread over more generators or served from larger reserved blocks."]
        wrong: When the counter is used up, it can wrap to zero within the same millisecond.
        level: apply
        stage: scale
        probe: Say the per-millisecond counter has 12 bits. What do you do about the 4,097th request?
        hint: You can spend either time or bits.
    misconceptions:
      - text: Time-based ids from different servers give the exact order of events.
        correction: Clocks differ between servers, so the order is only approximate.
        probe: One server's clock is 50 ms fast. How do its ids compare with those made just afterwards elsewhere?
    tradeoffs:
      - Time-based ids sort roughly by creation and need no call per id, but depend on clocks. Reserved ranges need no clock, but keep order less well.
      - The 64 bits are a fixed budget shared between lifetime, number of servers and burst rate.
    answer: Ids must never collide across servers, and should be roughly ordered by time. 50,000 a second is about 4.3 billion a day. Each server builds ids locally, from 41 bits of milliseconds, a 10-bit worker number and a 12-bit counter. At start-up it leases its worker number from a coordinator such as etcd, so no two running servers share one, and it stops if the lease lapses. With the lease it stores a timestamp a little ahead of any that it has used. After a restart or a clock jump, it waits until its clock passes that mark. The counter allows 4,096 ids a millisecond, and beyond that the server waits for the next millisecond instead of wrapping. If that were common, I would spread the load over more generators.
    quiz:
      prompt: Ids consist of a timestamp, a worker number and a counter. Which event can cause duplicates if it is not handled?
      right: A worker's clock moving backwards
      wrong: ["Two different workers reading the same time", "Workers' clocks disagreeing", "A clock jumping forwards"]
      explanation: Different workers are kept apart by their numbers. One worker that revisits a millisecond can repeat both the timestamp and the counter.

  - id: design-database-backups
    title: Backups for many databases
    track: design
    topic: storage
    roles: [backend, devops, data]
    tags: [backups, disaster-recovery, durability]
    difficulty: 2
    prompt: Your company runs 200 production databases, and each team backs up its own with a script, or forgets to. You are designing one backup service for all of them.
    stages:
      requirements: What would you agree with the teams before designing anything?
      estimates: The 200 databases average 500 GB each, and 2% of the data changes daily. How much changed data is that per day?
      architecture: Describe the main parts, and how you would restore a database to the minute before a bad delete.
      deep_dive: Every backup job has reported success for a year. How do you know that you could really recover?
      scale: The largest database grows tenfold, and restoring it now takes all day. What do you change?
    clarifications:
      - {ask: "How large are the databases?", answer: "500 GB on average, and the largest is 2 TB. About 2% changes each day."}
      - {ask: "How much data may we lose, and how long may a restore take?", answer: "Up to five minutes of writes, and two hours."}
      - {ask: "How long are backups kept?", answer: "Thirty days."}
      - {ask: "What must we survive?", answer: "Human error, the loss of a region and a stolen administrator account."}
    points:
      - text: The teams must agree how much recent data they can afford to lose.
        also: ["set the rpo and rto", "We need a recovery point objective for each database.", "We agree targets for tolerable data loss and for time to restore."]
        wrong: A nightly backup guarantees that no data is ever lost.
        level: confirm
        stage: requirements
        probe: Which targets would tell you whether a nightly copy is good enough?
        hint: Imagine a disaster at five in the afternoon.
      - text: About 2 TB of data changes each day.
        also: ["2tb a day", "That is roughly 2,000 GB daily.", "The daily increments total around two terabytes."]
        wrong: About 20 TB of data changes each day.
        figure: {low: 1300000000000, high: 3200000000000}
        level: confirm
        stage: estimates
        probe: Across the whole fleet, what do one day's changes add up to?
        hint: Find the total size first, then take the share.
      - text: Backups are stored apart from production, in another region or account.
        also: ["offsite, separate account", "Copies go to immutable object storage that production credentials cannot delete.", "The backups live in a different failure domain from the databases."]
        wrong: Backups are safest on the same servers as the databases.
        level: confirm
        stage: architecture
        probe: Where do the copies live, given the disasters that you want to survive?
        hint: Ask what could destroy a database and its backup together.
      - text: A restore loads a full backup and replays the archived log up to the chosen moment.
        also: ["snapshot plus wal replay", "Point-in-time recovery applies the binlog on top of the last base backup.", "Continuous log shipping lets us roll forward to just before the mistake."]
        wrong: A restore to any minute needs only the nightly snapshot.
        level: detail
        stage: architecture
        probe: The last full copy is from midnight, and the delete ran at 14:32. How do you get back to 14:31?
        hint: The database already records each change that it makes.
      - text: Backups are regularly restored to a test machine and checked.
        also: ["do automated test restores", "Recovery drills prove that the data loads and measure how long it takes.", "A scheduled job rebuilds each database from its backup and runs queries on it."]
        wrong: A successful backup job proves that the backup can be restored.
        level: detail
        stage: deep_dive
        probe: What would reveal a missing table or a lost encryption key before a real disaster does?
        hint: A job's exit code tests only half of the process.
      - text: Splitting the backup into pieces that restore in parallel shortens the recovery.
        also: ["shard it and restore in parallel", "A delayed standby is already loaded, so it only needs rolling forward.", "Frequent volume snapshots avoid copying everything and leave less log to replay."]
        wrong: Keeping the backups for longer shortens the recovery.
        level: apply
        stage: scale
        probe: One machine pulling 20 TB through one connection cannot meet a two-hour target. What can?
        hint: Either move the data by more routes, or have it there already.
    misconceptions:
      - text: Having replicas means that we do not need backups.
        correction: Replicas faithfully copy a bad delete or corruption within moments.
        probe: Someone drops a table on the primary. What is on the replicas a second later?
    tradeoffs:
      - Frequent full backups cost storage and load, but leave less log to replay. Long incremental chains are cheap, but slower to restore and broken by one bad link.
      - Immutable backups resist attackers, but make it harder to erase data on request.
    answer: First I would agree how much recent data each team can afford to lose and how long a restore may take. The fleet holds 100 TB, so about 2 TB changes daily. A scheduler takes regular full and incremental backups, and an agent archives each database's write-ahead log continuously. Everything is encrypted and stored in another region, under a separate account, with deletion locked. To undo a bad delete, I load the last backup before it and replay the log up to the chosen minute. A green job proves little, so the service regularly restores each database to a test machine, checks it and times it. For a huge database I would split the backup and restore the pieces in parallel, or keep a delayed standby.
    quiz:
      prompt: What lets you recover from a table dropped by mistake an hour ago, with the least loss?
      right: A base backup and its logs
      wrong: ["A synchronous replica in another zone", "Mirrored disks on the primary server", "Last night's full dump"]
      explanation: Replicas and mirrors have already applied the drop, and the dump lacks today's writes. Replaying archived logs can stop just before the mistake.

  - id: design-distributed-cache
    title: A shared cache cluster
    track: design
    topic: storage
    roles: [backend, fullstack, devops]
    tags: [caching, consistent-hashing, hot-keys]
    difficulty: 3
    prompt: A product catalogue's database is buckling under reads. You are designing an in-memory cache, spread over many machines, for all the application servers to share.
    stages:
      requirements: What must this cache guarantee, and what can it be relaxed about?
      estimates: We want to hold 400 million entries of 2 KB each, overhead included. How much memory is that for one copy?
      architecture: Describe the parts, and follow a read for a key that is not yet cached.
      deep_dive: A very popular entry expires, and thousands of requests want it in the same instant. How do you handle that?
      scale: Traffic grows tenfold, and a single key now gets more reads than one machine can serve. What do you do?
    clarifications:
      - {ask: "How much data is there?", answer: "About 400 million entries worth caching, at 2 KB each."}
      - {ask: "What is the traffic?", answer: "A million reads and 10,000 writes a second."}
      - {ask: "How fast must it be?", answer: "About a millisecond for a hit."}
      - {ask: "May values be stale?", answer: "Yes, by up to a minute."}
    points:
      - text: The cache may lose entries, because the database remains the source of truth.
        also: ["needs to be fast, not durable", "Low latency matters most, and slightly stale values are acceptable.", "Anything evicted or lost can be loaded again from the database."]
        wrong: The cache must store every entry as durably as the database does.
        level: confirm
        stage: requirements
        probe: How much does it matter if a machine restarts and its contents are gone?
        hint: Think about where else the same data lives.
      - text: One copy needs about 800 GB of memory.
        also: ["800gb or so", "That is roughly 0.8 TB.", "It comes to a little under a terabyte."]
        wrong: One copy needs about 80 GB of memory.
        figure: {low: 500000000000, high: 1300000000000}
        level: confirm
        stage: estimates
        probe: How much RAM do all those entries take together?
        hint: A million kilobytes make a gigabyte.
      - text: On a miss, the value is read from the database and stored in the cache.
        also: ["cache aside, fetch from db and set with a ttl", "A read-through layer loads missing keys itself.", "The application falls back to the database and then populates the entry."]
        wrong: On a miss, the application reports that the product does not exist.
        level: confirm
        stage: architecture
        probe: The cache says that it has no such key. What happens next?
        hint: The next reader should have better luck.
      - text: Consistent hashing assigns keys to machines, so adding a machine moves few keys.
        also: ["hash ring with virtual nodes", "Keys map to fixed slots, and only some slots are reassigned.", "Rendezvous hashing keeps most keys where they are when membership changes."]
        wrong: Taking the hash modulo the machine count moves few keys when a machine is added.
        level: detail
        stage: architecture
        probe: How does a client pick the machine for a key, given that machines come and go?
        hint: Count how many keys change home when ten machines become eleven.
      - text: Only one request reloads the entry, while the others wait or use the old value.
        also: ["single flight, lock per key", "Concurrent misses are coalesced into one database query.", "The entry is refreshed in the background before it expires."]
        wrong: Every request that misses should reload the entry from the database itself.
        level: detail
        stage: deep_dive
        probe: How do you keep those simultaneous misses from flattening the database?
        hint: They would all fetch exactly the same thing.
      - text: A hot key is copied to several machines so that its reads are spread out.
        also: ["replicate the hot key", "Each application server keeps it briefly in a local in-process cache.", "The value is stored under several suffixed keys and readers pick one at random."]
        wrong: Adding more shards spreads the reads of one hot key.
        level: apply
        stage: scale
        probe: However many machines you add, that key hashes to just one. How do you relieve it?
        hint: The value is small and may be slightly stale.
    misconceptions:
      - text: Losing the whole cache is harmless, because the database still has the data.
        correction: The database is sized for the misses alone, so a cold cache can overload it.
        probe: The hit rate was 99% and is now zero. What load does the database see?
    tradeoffs:
      - Longer lifetimes raise the hit rate but leave stale values for longer when an invalidation is missed.
      - Replicas double the memory bill, but spare the database when a machine fails.
    answer: The cache must be fast, but may lose entries or be briefly stale, since the database is the source of truth. 400 million entries at 2 KB is about 800 GB. Clients place keys with consistent hashing, so adding or losing a machine moves only a small share of them. On a miss the application reads the database and stores the value with a lifetime; on a write it updates the database and deletes the entry. Full machines evict the least recently used keys. When a popular entry expires, one request takes a per-key lock and reloads it, while the others wait or use the old value. More shards do not help a single hot key, so I would copy it to several machines and keep it for a second in each application server.
    quiz:
      prompt: A cache picks a node by hash(key) modulo the node count. About what share of keys change node when 9 nodes become 10?
      right: Nine in ten
      wrong: ["One in every ten", "About half of them", "None until they expire"]
      explanation: A key stays only if its hash gives the same remainder for 9 and 10, which is one time in ten. Consistent hashing would move just a tenth.

  - id: design-package-registry
    title: A package registry
    track: design
    topic: storage
    roles: [backend, frontend, fullstack, devops]
    tags: [immutability, supply-chain, caching]
    difficulty: 3
    prompt: A new programming language needs a public registry. Authors will publish versions of their libraries, and builds everywhere will download them.
    stages:
      requirements: What must the registry guarantee to a project that depends on it?
      estimates: There are 100 million downloads a day, averaging 300 KB. How much data do we serve each day?
      architecture: Describe the main parts, and follow a new version from publishing to its first install.
      deep_dive: Builds often download through mirrors that you do not control. How do they know that they got what the author published?
      scale: Installs grow tenfold, mostly from build servers asking for the same few thousand packages. What do you change?
    clarifications:
      - {ask: "How many packages are there?", answer: "About 500,000, with five million versions."}
      - {ask: "What is the traffic?", answer: "100 million downloads and 10,000 publishes a day."}
      - {ask: "How large is a package?", answer: "300 KB on average, and at most 100 MB."}
      - {ask: "How soon must a new version be visible?", answer: "Within a minute. Search is out of scope."}
    points:
      - text: A published version must never change.
        also: ["versions are immutable", "The same name and version always give the same bytes.", "Old releases stay available unaltered, so builds are reproducible."]
        wrong: An author should be able to overwrite a published version.
        level: confirm
        stage: requirements
        probe: A project pins version 1.4.2 and is rebuilt two years later. What should it be able to rely on?
        hint: Think about an author who wants to slip in a quick fix.
      - text: The registry serves about 30 TB a day.
        also: ["30tb daily", "That is roughly 30,000 GB.", "Downloads total around thirty terabytes each day."]
        wrong: The registry serves about 30 GB a day.
        figure: {low: 18000000000000, high: 50000000000000}
        level: confirm
        stage: estimates
        probe: What do a day's downloads add up to in bytes?
        hint: A billion kilobytes make a terabyte.
      - text: Package archives live in object storage, apart from the metadata database.
        also: ["tarballs in s3, metadata in postgres", "A blob store holds the files by hash, and an index lists the versions.", "Archives are static files in a bucket, with owners and dependencies in tables."]
        wrong: Package archives live on the API server's local disk.
        level: confirm
        stage: architecture
        probe: Where do you keep the archives, and where the facts about them?
        hint: One kind of data is large and never queried.
      - text: The archive is stored before its version is added to the index.
        also: ["upload the blob first, commit metadata last", "The version stays pending until its file is safely written.", "Committing the version row is the final step that makes a release visible."]
        wrong: The version is added to the index before its archive is stored.
        level: detail
        stage: architecture
        probe: The server crashes in the middle of a publish. How do you make sure that no client sees a broken release?
        hint: There are two writes, and one leftover is harmless.
      - text: The client checks each download against a hash obtained from a trusted source.
        also: ["verify the sha256 from the lockfile", "Signed metadata lists each archive's digest.", "The client verifies the publisher's signature on the package."]
        wrong: HTTPS to the mirror proves that the package is what the author published.
        level: detail
        stage: deep_dive
        probe: A mirror swaps one file inside an archive. What makes the install fail?
        hint: The evidence cannot come from the mirror alone.
      - text: A CDN serves the archives, which can be cached indefinitely.
        also: ["cdn with long ttls, short ones for the index", "Version lists become static files at the edge, purged on publish.", "Pull-through caches near the build servers absorb the repeated downloads."]
        wrong: Every download must reach the database to check that the archive is current.
        level: apply
        stage: scale
        probe: How do you keep a billion nearly identical requests a day away from your own servers?
        hint: Ask which responses can ever change.
    misconceptions:
      - text: A buggy release should simply be deleted.
        correction: Deleting breaks every build that pins it. Marking it as withdrawn stops new use and keeps those builds working.
        probe: Ten thousand projects have that version in their lock files. What happens to them tomorrow?
    tradeoffs:
      - Immutable versions make builds reproducible and caching easy, but malware and legal demands still need a removal process.
      - Caching version lists for longer cuts load, but delays new releases unless you purge them.
    answer: A published version must never change or quietly vanish, and only its owners may publish. 100 million downloads at 300 KB is about 30 TB a day. Archives go in object storage under their hash, and a database holds owners, versions and dependencies. A publish authenticates the author, stores the archive first, and only then commits the version to the index, under a unique constraint, so a crash leaves at worst an unused file. An install reads the version list and fetches the archive. The client checks it against the hash in its lock file or in signed metadata, so a mirror cannot tamper with it. At ten times the load, a CDN caches the archives indefinitely, and the version lists briefly, with a purge on publish.
    quiz:
      prompt: A build downloads a package from an untrusted mirror. What shows that the package has not been altered?
      right: A matching hash in the project's own lock file
      wrong: ["A valid TLS certificate on the mirror", "A checksum file from the same mirror", "A matching version number and size"]
      explanation: The expected hash must come from somewhere that the mirror cannot change. TLS protects only the connection to the mirror.

  - id: design-file-sync
    title: Syncing files across devices
    track: design
    topic: storage
    roles: [backend, frontend, fullstack]
    tags: [sync, chunking, conflicts]
    difficulty: 3
    prompt: You are designing a service that keeps a folder the same on all of a person's laptops and phones. Devices are often offline, and some files are several gigabytes.
    stages:
      requirements: What must the service guarantee about people's files?
      estimates: There are 20 million users storing 5 GB each. How much is that in all, before replication?
      architecture: Describe the main parts, and follow a small edit to a large file from one laptop to another.
      deep_dive: Two offline laptops edit the same file, and then both reconnect. What happens?
      scale: With ten times the users, the database of files and versions no longer fits on one machine. What do you do?
    clarifications:
      - {ask: "How many users are there?", answer: "20 million, with about three devices and 5 GB each."}
      - {ask: "How large can a file be?", answer: "Up to 20 GB, though most are under 1 MB. They can be of any type."}
      - {ask: "How fast should a change appear?", answer: "Within seconds on devices that are online."}
      - {ask: "Is there sharing or live editing?", answer: "Folders can be shared. Live editing is out of scope."}
    points:
      - text: No saved edit may be lost, even one made offline.
        also: ["never lose anyones changes", "Files must be durable, with no silent overwrites.", "All devices eventually converge on the same files, offline work included."]
        wrong: It is acceptable for an offline edit to be silently overwritten.
        level: confirm
        stage: requirements
        probe: Someone works on a flight for six hours. What do you owe them when they land?
        hint: Think about the one failure that users would never forgive.
      - text: The files total about 100 PB.
        also: ["100 petabytes", "That is roughly 100,000 TB.", "It comes to a hundred million gigabytes."]
        wrong: The files total about 100 TB.
        figure: {low: 60000000000000000, high: 170000000000000000}
        level: confirm
        stage: estimates
        probe: What is the combined size of everyone's folders?
        hint: A million gigabytes make a petabyte.
      - text: Files are split into hashed chunks, so only the changed chunks are uploaded.
        also: ["chunk it and send just the diff", "A file is a list of block hashes, and the server asks only for blocks that it lacks.", "Delta sync with a rolling hash transfers just the modified parts."]
        wrong: The whole file has to be uploaded again after every edit.
        level: confirm
        stage: architecture
        probe: One page changes in a 2 GB file. What crosses the network?
        hint: The server already has nearly all of it.
      - text: Each device fetches the changes since its last position in a change log.
        also: ["notify it, then it pulls everything after its cursor", "The server keeps a journal of versions that clients catch up from.", "A device sends its last synced revision and receives only what is newer."]
        wrong: Push notifications alone are enough to tell an offline device what changed.
        level: detail
        stage: architecture
        probe: A laptop has been shut for a week. How does it find out what it missed?
        hint: Comparing every file would be slow, so it needs a bookmark.
      - text: An upload based on an outdated version is kept as a conflicted copy.
        also: ["version mismatch, so keep both and let the user pick", "A compare-and-set on the parent revision detects the clash, and both versions survive.", "Version vectors show that the edits were concurrent, so neither is overwritten."]
        wrong: The upload with the later device timestamp should simply replace the other.
        level: detail
        stage: deep_dive
        probe: How does the server tell that the second upload never saw the first, and what does it do with it?
        hint: Each edit started from something.
      - text: The metadata is sharded by user or shared folder, so each sync touches one shard.
        also: ["shard by user id", "Each namespace keeps its files and change log on one partition.", "Partitioning by account keeps renames and moves within one transaction."]
        wrong: The metadata is sharded by file hash, so each folder stays on one shard.
        level: apply
        stage: scale
        probe: How would you divide that data so that listing and moving files stay simple?
        hint: Look at which rows are read and changed together.
    misconceptions:
      - text: Comparing modification times is a safe way to settle conflicts.
        correction: Device clocks can be wrong, and even a truly later edit may not include the earlier one.
        probe: One person rewrote chapter one at noon, and another fixed a typo in the old copy at one. Which work survives?
    tradeoffs:
      - Smaller chunks send less for each edit, but multiply the metadata and the requests.
      - Sharing chunks between users saves storage, but can reveal that someone else holds a file.
    answer: The service must never lose a saved edit, and all devices must converge after being offline. 20 million users at 5 GB is 100 PB. The client splits files into chunks named by hash and uploads only the changed ones to object storage. It then commits a new version, a list of chunks, to the metadata service, which appends it to a change log. Other devices get a nudge and fetch the changes since their cursor, which also works after a week away. Each commit names the version that it was based on. If that is outdated, we keep the upload as a conflicted copy and let the person choose. To grow, I would shard the metadata by user or shared folder, so a sync or a move stays on one shard.
    quiz:
      prompt: One byte is inserted at the start of a large file. Which way of chunking lets a sync reuse almost all the stored chunks?
      right: Cutting where the content matches a pattern
      wrong: ["Cutting at fixed offsets, every four megabytes", "Cutting into 100 equal parts", "Compressing, then cutting evenly"]
      explanation: An insertion shifts every fixed boundary, changing each chunk's hash. Boundaries chosen by content move along with the data.

  - id: design-content-delivery-network
    title: A content delivery network
    track: design
    topic: storage
    roles: [backend, frontend, fullstack, devops]
    tags: [cdn, caching, routing]
    difficulty: 3
    prompt: Your company hosts images, scripts and downloads for thousands of sites from one data centre. You are designing its own content delivery network, with servers in 50 cities.
    stages:
      requirements: What should this network achieve for the sites and their visitors?
      estimates: The network takes 2 million requests a second, and 95% are cache hits. How many a second are misses?
      architecture: Describe the main parts, and follow a visitor's request for an image that their city has not seen before.
      deep_dive: A site replaces a file that is cached all over the world. How do visitors get the new one within seconds?
      scale: Traffic grows tenfold, and a game patch is requested in every city in the same second. How does the origin survive?
    clarifications:
      - {ask: "What is the traffic?", answer: "2 million requests a second at peak, with a 95% hit rate."}
      - {ask: "How large are the files?", answer: "Typically 100 KB, but some downloads are 10 GB."}
      - {ask: "Does everything fit in each city?", answer: "No. A city holds about 200 TB of a 5 PB total."}
      - {ask: "Is there personalised content?", answer: "No, only public, static files."}
    points:
      - text: Visitors everywhere should get files with low latency.
        also: ["fast loads from somewhere nearby", "Content is served close to users, taking load off the origin.", "Response times should be short worldwide, even when one location fails."]
        wrong: The main goal is to keep the only durable copy of each file at the edge.
        level: confirm
        stage: requirements
        probe: What should improve for a visitor on the other side of the world from your data centre?
        hint: Think about the cost of distance.
      - text: About 100,000 requests a second are misses.
        also: ["100k per second", "A hundred thousand requests each second go past the edge.", "Roughly 0.1 million a second miss the cache."]
        wrong: About 10,000 requests a second are misses.
        figure: {low: 65000, high: 150000}
        level: confirm
        stage: estimates
        probe: How many requests each second can the edge not answer by itself?
        hint: Work out the share that is left over.
      - text: DNS or anycast routing sends each visitor to a nearby edge location.
        also: ["geo dns to the closest pop", "Every city announces the same IP address, and BGP picks a near one.", "Latency-based routing resolves the host name to a healthy edge close by."]
        wrong: Every request goes to the origin first, which forwards it to an edge.
        level: confirm
        stage: architecture
        probe: Everyone uses the same URL. How does a request end up in the right city?
        hint: It is decided before any HTTP is sent.
      - text: On a miss, the edge fetches the file from upstream and keeps a copy.
        also: ["pull from origin and cache it", "The edge fills lazily from a parent cache, honouring the cache headers.", "The first request loads the file, which stays until it expires or is evicted."]
        wrong: Every file is copied to every edge before anyone asks for it.
        level: detail
        stage: architecture
        probe: How do files come to be on an edge server?
        hint: No city has room for everything.
      - text: A purge message tells every edge to drop its copy.
        also: ["broadcast an invalidation", "The new file gets a versioned URL, so old copies are never requested.", "Invalidations go on a log that every cache follows, catching up after downtime."]
        wrong: Changing the file at the origin updates every cached copy by itself.
        level: detail
        stage: deep_dive
        probe: The old copies have a day left to live. What stops them from being served?
        hint: Left alone, an edge has no reason to ask the origin again.
      - text: A shield cache in front of the origin collapses the edges' misses into one fetch.
        also: ["origin shield, tiered caching", "Concurrent requests for one file are coalesced, so only one goes upstream.", "The patch is pushed to the edges before its release."]
        wrong: Adding more edge locations reduces the number of misses that reach the origin.
        level: apply
        stage: scale
        probe: Thousands of edge servers all miss on the same file at once. How do you limit what the origin sees?
        hint: The file only needs to leave the origin once.
    misconceptions:
      - text: Purging the CDN also clears the file from visitors' browsers.
        correction: A browser keeps its copy until it expires, so only a new URL reliably gets round it.
        probe: A visitor fetched the script yesterday with a lifetime of one year. What do they run after your purge?
    tradeoffs:
      - More cities bring files closer, but split the traffic, which lowers each cache's hit rate.
      - Anycast fails over without waiting for DNS caches, while DNS steering gives finer control of load.
    answer: The goal is low latency for visitors everywhere, with less load on the origin. Five per cent of 2 million is 100,000 misses a second. Anycast or geographic DNS takes each visitor to a nearby healthy city, where the URL is hashed to a cache server. On a miss, that server fetches the file from upstream and keeps a copy, evicting cold files as needed. To replace a file, we publish a purge on a log that every edge follows; better still, sites use versioned URLs, which get past browser caches too. For a big release, I would put a shield cache in front of the origin and collapse concurrent misses into one fetch at each tier, and warm the edges beforehand.
    quiz:
      prompt: A CDN's hit rate falls from 99% to 98% while traffic stays the same. What happens to the load on the origin?
      right: It rises by about 100%
      wrong: ["It rises by about 1 per cent", "It rises by about 2 per cent", "It stays the same"]
      explanation: The origin sees only the misses, and they have gone from 1% to 2% of all requests.

  - id: design-key-value-store
    title: A key-value store
    track: design
    topic: storage
    roles: [backend, devops, data]
    tags: [replication, partitioning, quorums]
    difficulty: 4
    prompt: You are designing a distributed key-value store for user settings and sessions, with get, put and delete. It runs on ordinary machines in three zones, and some machine fails every week.
    stages:
      requirements: Which guarantees would you pin down first?
      estimates: There are 10 billion keys at 1 KB each, stored three times. How much disk is that, before overhead?
      architecture: Describe the main parts, and follow one put until the client is told that it succeeded.
      deep_dive: A machine comes back after an hour away, with old data. How does it become correct again?
      scale: The data grows tenfold, and you must add machines while serving traffic. How does that work?
    clarifications:
      - {ask: "How much data is there?", answer: "10 billion keys of about 1 KB, with three copies."}
      - {ask: "What is the traffic?", answer: "500,000 reads and 100,000 writes a second, each within 10 ms."}
      - {ask: "Are there scans or transactions?", answer: "No, each operation touches one key."}
      - {ask: "What failures must it survive?", answer: "The loss of any one zone, with no acknowledged write lost."}
    points:
      - text: We must decide whether reads may be stale in exchange for staying available during failures.
        also: ["consistency vs availability, cap trade-off", "We need to choose between strong and eventual consistency.", "A read should see the latest acknowledged write, even after a machine fails."]
        wrong: The store can be strongly consistent and available on both sides of a network partition.
        level: confirm
        stage: requirements
        probe: One zone is cut off from the other two. What choice do you face for the clients inside it?
        hint: They can get an answer, or be sure that it is right.
      - text: The three copies take about 30 TB.
        also: ["30tb total", "That is roughly 30,000 GB.", "Replicated, it comes to thirty terabytes."]
        wrong: The three copies take about 3 TB.
        figure: {low: 20000000000000, high: 48000000000000}
        level: confirm
        stage: estimates
        probe: With every copy counted, how much space do the values need?
        hint: Size one copy first.
      - text: Keys are partitioned across the machines by their hash.
        also: ["consistent hashing to pick the nodes", "A partition map assigns each key range to a group of replicas.", "Each key belongs to one shard, which has a copy in each zone."]
        wrong: Every machine stores every key.
        level: confirm
        stage: architecture
        probe: How does a request find the machines that hold its key?
        hint: No machine can hold everything.
      - text: A put succeeds once a majority of its replicas have stored it durably.
        also: ["quorum write, 2 of 3 ack", "The leader commits after a follower also has it in its log.", "The write and read quorums overlap, with R + W greater than N."]
        wrong: A put is safe as soon as one machine has it in memory.
        level: detail
        stage: architecture
        probe: What has to have happened before you tell the client that the write is safe?
        hint: Any one machine may die in the next instant, or be dead already.
      - text: The returning replica copies the writes that it missed from the other replicas.
        also: ["hinted handoff and read repair", "It replays the leader's log from its last position.", "Anti-entropy with Merkle trees finds the differing keys, and newer versions win."]
        wrong: The returning replica is correct as soon as it has restarted.
        level: detail
        stage: deep_dive
        probe: How do even the keys that nobody writes again get up to date on that machine?
        hint: Its peers know something that it does not.
      - text: Small partitions are copied to the new machines in the background before ownership switches.
        also: ["stream some vnodes over, then flip routing", "Ranges are split and moved gradually while the old owner keeps serving.", "A new node takes over a slice of the ring at a throttled rate."]
        wrong: Adding machines means stopping writes and rehashing every key.
        level: apply
        stage: scale
        probe: A new, empty machine joins. How does it take its share without any request failing?
        hint: Think about the unit that moves, and who answers meanwhile.
    misconceptions:
      - text: A delete can just remove the key from the replicas that are reachable.
        correction: Without a tombstone or a logged delete, a replica that missed it can bring the value back.
        probe: One replica was down during the delete and still has the value. What does repair conclude?
    tradeoffs:
      - A leader for each partition gives simple, strong consistency but pauses during elections. Leaderless quorums avoid the pause but must resolve conflicting writes.
      - Log-structured storage makes writes cheap, at the price of compaction and costlier reads.
    answer: I would first settle whether reads may be stale in exchange for availability during a partition. Here I choose consistency, and no acknowledged write may be lost. 10 billion keys at 1 KB, three times over, is 30 TB. Keys are hashed into many small partitions, each with a replica in every zone, and clients cache the partition map. A put goes to the partition's leader and succeeds once a majority of replicas have it durably in their logs. A returning replica copies the writes that it missed from the leader's log, deletes included, or takes a snapshot if it is too far behind. To grow, I copy partitions to the new machines in the background, throttled, and switch ownership only when they have caught up.
    quiz:
      prompt: A key has five replicas, and a write waits for three. How few replicas must a read consult to be sure of meeting one with that write?
      right: Three, so the sets overlap
      wrong: ["Two, so that they add up to five", "One, as a majority already has it", "Five, as any might be out of date"]
      explanation: Two replicas may lack the write, so any three include at least one that has it. In general, R + W must exceed N.

  - id: design-lock-service
    title: A lock service
    track: design
    topic: storage
    roles: [backend, devops]
    tags: [consensus, leases, coordination]
    difficulty: 4
    prompt: Many services need to be sure that just one of their instances is running a migration or acting as leader. You are designing a shared lock service for them.
    stages:
      requirements: What must a lock from this service guarantee?
      estimates: Clients take 500 locks a second, and hold one for 2 minutes on average. How many locks are held at any moment?
      architecture: Describe the main parts, and follow a lock from being requested to being freed.
      deep_dive: A holder freezes for a minute, wakes up still believing that it has the lock, and writes to a database. How do you prevent damage?
      scale: With ten times the clients and locks, the service cannot keep up. What do you change?
    clarifications:
      - {ask: "How many clients are there?", answer: "About 100,000 processes."}
      - {ask: "How long are locks held?", answer: "From seconds to days and 2 minutes on average, with about 500 acquisitions a second."}
      - {ask: "What if two clients act as the holder?", answer: "Data is corrupted. We would rather wait."}
      - {ask: "Where does it run?", answer: "In one region with three zones."}
    points:
      - text: At most one client may hold a given lock at any time.
        also: ["mutual exclusion", "There must never be two owners, even during a network partition.", "Safety comes first, so the service refuses rather than granting a lock twice."]
        wrong: During a partition, each side should be able to grant the same lock.
        level: confirm
        stage: requirements
        probe: Which promise must hold even when the network splits?
        hint: Think about why anyone takes a lock.
      - text: About 60,000 locks are held at any moment.
        also: ["60k at once", "Little's law gives sixty thousand.", "The service tracks roughly 60,000 held locks."]
        wrong: About 1,000 locks are held at any moment.
        figure: {low: 40000, high: 90000}
        level: confirm
        stage: estimates
        probe: How many more locks are granted during the time that one is held?
        hint: Put the holding time in seconds first.
      - text: A small cluster agrees on each grant through majority consensus.
        also: ["raft with 3 or 5 nodes", "Lock state lives in a replicated log, as in etcd or ZooKeeper.", "The leader grants a lock only after a quorum has recorded it."]
        wrong: One primary with an asynchronous replica keeps grants safe through a failover.
        level: confirm
        stage: architecture
        probe: The server that granted a lock dies a moment later. How does its successor know about the grant?
        hint: Think about how many machines must know before the client does.
      - text: Each lock is a lease that expires unless its holder renews it.
        also: ["ttl plus heartbeats", "Locks belong to a session and are released when it times out.", "A crashed holder stops sending keep-alives, so its lock is freed."]
        wrong: Each lock is held until its owner releases it, however long that takes.
        level: detail
        stage: architecture
        probe: A holder's machine loses power. How does anyone else ever get that lock?
        hint: The service can only notice silence.
      - text: Each grant carries an increasing token, and the database rejects writes with an older one.
        also: ["fencing tokens", "The resource checks the lock's epoch number on every write.", "Writes are conditional on the current generation, so a stale holder fails."]
        wrong: The holder is safe if it checks that it still has the lock just before writing.
        level: detail
        stage: deep_dive
        probe: The freeze can strike between any check and the write. Who can stop that write, and how?
        hint: The frozen client cannot be trusted to know.
      - text: Locks are partitioned by name across several independent consensus groups.
        also: ["shard the locks over multiple raft clusters", "Each team or namespace gets its own cell.", "Proxies batch the keep-alives, so the leader sees far fewer requests."]
        wrong: Adding more voting members to the one cluster raises its write throughput.
        level: apply
        stage: scale
        probe: Suppose that every request passes through one leader, and it is saturated. How do you get more capacity?
        hint: Unrelated locks need no common order.
    misconceptions:
      - text: A long enough lease makes it impossible for two clients to act as the holder.
        correction: Pauses and network delays have no upper bound, so a write can always arrive after the lease has ended.
        probe: A virtual machine is suspended for longer than your lease and then resumes. What does it do next?
    tradeoffs:
      - Short leases free a dead holder's lock sooner, but cost more traffic and expire wrongly during pauses.
      - Requiring a majority keeps locks safe in a partition, but leaves the minority side unable to get any.
    answer: At most one client may hold a lock, even in a partition, and a dead holder must not keep it for ever. 500 grants a second, each held for 120 seconds, is 60,000 locks at once, which fits in memory. I would run five nodes across the zones with Raft, and grant a lock only once a majority has recorded it. Each lock is a lease that expires unless renewed, and waiters are notified in turn. A paused holder can outlive its lease, so every grant carries an increasing fencing token, and the database rejects writes with a token older than the newest that it has seen. More voters would only slow the leader, so to scale I would partition locks by name across independent clusters and batch keep-alives through proxies.
    quiz:
      prompt: A client's lock lease expires during a long pause, and another client takes over and writes. What reliably stops the first one's late write?
      right: The storage rejecting its old token
      wrong: ["A lease check just before it writes", "Tightly synchronised clocks", "More nodes in the lock cluster"]
      explanation: A pause can come after any check that the client makes. Only the resource receiving the write can refuse it, by comparing fencing tokens.

  - id: design-object-store
    title: An object store
    track: design
    topic: storage
    roles: [backend, devops, data]
    tags: [durability, erasure-coding, metadata]
    difficulty: 5
    prompt: You are building an object store on your own hardware, across three data centres. Customers put, get and list objects from a kilobyte to a terabyte, and often keep no other copy.
    stages:
      requirements: What does a successful put promise the customer?
      estimates: We hold 200 PB of customer data, and redundancy adds 50% on top. How many 20 TB disks does that fill?
      architecture: Describe the main parts, and follow a put of a large object until it can be read.
      deep_dive: Disks die every day, and some return wrong bytes without any error. How do you keep data intact for ten years?
      scale: There are ten times as many objects, and most of the new ones are only a few kilobytes. What do you change?
    clarifications:
      - {ask: "How much is stored?", answer: "200 PB in about 100 billion objects, on 20 TB disks."}
      - {ask: "How much redundancy can we afford?", answer: "About 50% on top of the data."}
      - {ask: "Can objects be edited?", answer: "No, only replaced whole or deleted."}
      - {ask: "What is the traffic?", answer: "About 300,000 gets and 30,000 puts a second."}
    points:
      - text: An acknowledged object must survive the failure of disks or a whole data centre.
        also: ["durability first, never lose an object", "We aim for something like eleven nines of durability.", "After a put succeeds, the whole object is safely stored and readable."]
        wrong: An acknowledged object may be lost if one disk fails soon afterwards.
        level: confirm
        stage: requirements
        probe: The customer deletes their own copy as soon as you reply. What are they relying on?
        hint: Being offline for a minute is not the worst that can happen.
      - text: The data fills about 15,000 disks.
        also: ["15k drives", "That is roughly fifteen thousand disks.", "It takes around 15,000 drives before spare capacity."]
        wrong: The data fills about 1,500 disks.
        figure: {low: 11000, high: 23000}
        level: confirm
        stage: estimates
        probe: With the redundancy included, how many drives do you need?
        hint: A petabyte is a thousand terabytes.
      - text: A metadata service, separate from the storage nodes, maps each key to its data's locations.
        also: ["split metadata from the data nodes", "An index records which disks hold each object's chunks.", "Gateways look up placement in a sharded catalogue and stream bytes to storage servers."]
        wrong: A get finds an object by asking every storage node for it.
        level: confirm
        stage: architecture
        probe: Given a bucket and a key, how do you find the right disks among thousands?
        hint: Names and bytes have very different needs.
      - text: Objects are erasure coded into fragments spread over independent failure domains.
        also: ["reed solomon across racks and sites", "Data and parity shards go to different data centres, and any large enough subset rebuilds the object.", "New data is replicated across zones first and converted to parity stripes later."]
        wrong: Three full copies of each object add only 50% to the storage.
        level: detail
        stage: architecture
        probe: How do you lay out the bytes to survive losing a site, with only 50% extra space?
        hint: Whole copies are too expensive.
      - text: Background scrubbing verifies checksums, and bad fragments are rebuilt from the surviving ones.
        also: ["checksum everything, scrub and repair", "A repair service keeps restoring lost redundancy, most endangered data first.", "Data is reread periodically to catch bit rot and reconstructed from parity."]
        wrong: Checking data only when a customer reads it is enough to keep it intact.
        level: detail
        stage: deep_dive
        probe: An object goes unread for years while its disks decay. What saves it?
        hint: Redundancy helps only if damage is found in time.
      - text: Small objects are packed together into large files and found by offset.
        also: ["batch tiny objects into big blobs", "Tiny values are stored inline in a metadata store sharded more widely.", "Objects are appended to large extents, which are coded whole and compacted later."]
        wrong: Each tiny object should be erasure coded into its own set of files.
        level: apply
        stage: scale
        probe: Stored like a large one, each 4 KB object would become tiny files on a dozen or more disks. How do you avoid that cost?
        hint: Disks like a few large things better than many small ones.
    misconceptions:
      - text: Durability depends only on the number of copies.
        correction: It also depends on how fast lost copies are repaired, and on whether they can fail together.
        probe: All three copies are in one rack, and repairs take a month. How safe is the object?
    tradeoffs:
      - Erasure coding takes far less space than replication, but repairs read many fragments and use more network.
      - Keeping keys in sorted ranges makes listing cheap, but sequential names concentrate writes on one shard.
    answer: A successful put means that the whole object is readable and will survive failed disks or a lost data centre. With redundancy we store 300 PB, which is 15,000 disks. Stateless gateways sit in front of storage nodes and a separate, strongly consistent metadata service that maps keys to locations. A put is cut into chunks, each erasure coded into twelve data and six parity fragments, six to a site, on different racks. That just survives losing a site. The metadata is committed last, so the object appears atomically. Every fragment has a checksum, background scrubbing verifies them, and bad or lost fragments are rebuilt from the survivors, in parallel across many disks. With many tiny objects, I would pack them into large files, coded as a whole and addressed by offset, and split the metadata over more shards.
    quiz:
      prompt: An object is stored with Reed-Solomon coding as 10 data and 4 parity fragments. Which losses can it always survive?
      right: Any four of the fragments
      wrong: ["Four parity fragments, but no data ones", "Up to two fragments, half of the parity", "Any ten of them"]
      explanation: Any ten of the fourteen fragments are enough to rebuild the object, so any four can be lost, whether data or parity.
