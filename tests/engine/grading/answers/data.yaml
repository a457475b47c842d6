# Model-written and model-labelled. tests/engine/grading/evaluation.py explains the fields and the split.
- question:
    prompt: What does adding an index to a table buy you, and what does it cost?
    points:
      - {text: "An index lets the database find rows without scanning the whole table.", also: ["avoids a full scan", "Lookups walk a B-tree straight to the matching rows."], wrong: "An index makes the database scan the whole table."}
      - {text: "Writes become slower, because the index must be updated too.", also: ["inserts cost more", "Every change to the table also maintains the index."], wrong: "Writes become faster, because of the index.", probe: "What happens to inserts once the table has ten indexes?"}
      - {text: "The index takes extra disk space.", also: ["uses more storage", "It is a separate structure that has to be stored."], wrong: "The index takes no extra space."}
    misconceptions: [{text: "You should index every column."}]
  strong: reads get way quicker cos the db can go down a btree to the rows instead of reading everything. downside is every insert/update has to maintain it as well, and it eats storage
  partial: {covers: [0], text: "queries dont need a full table scan any more"}
  wrong: An index makes writes faster and takes no extra space, so you should index every column. Reads still scan the whole table.
  mixed: {covers: [0], contradicts: [1], text: "It lets you look up rows without a full scan, and it speeds up inserts too."}
  keywords: index, B-tree, full scan, rows, writes, slower, disk space
  waffle: Indexes are a key part of database performance and every backend engineer should understand them. There are benefits and there are costs, and you need to weigh them up for your workload. I would talk to a database specialist if in doubt.
  reply: {point: 1, right: "they slow down", wrong: "they get faster"}
- question:
    prompt: What guarantees does a database transaction give you?
    points:
      - {text: "Either all of its changes happen or none do.", also: ["all or nothing", "A failure rolls everything back."], wrong: "Some of its changes may be kept when it fails."}
      - {text: "Concurrent transactions do not see each other's uncommitted changes.", also: ["others cant see half done work", "Transactions are isolated from one another."], wrong: "Concurrent transactions always see each other's uncommitted changes."}
      - {text: "Committed changes survive a crash.", also: ["once committed its on disk for good", "A commit is durable through power loss."], wrong: "Committed changes are lost in a crash.", probe: "The power goes just after the commit returns. What becomes of the data?"}
    misconceptions: [{text: "Transactions make queries run faster."}]
  strong: its all or nothing, if one step dies the lot gets rolled back. other sessions cant peek at ur half finished work. and once commit returns its safe even if the box loses power
  partial: {covers: [0], text: "Atomicity, so if anything fails the whole thing is undone."}
  wrong: If a transaction fails, the statements that already ran are kept. Other transactions see your changes immediately, before commit, and a crash wipes out committed data.
  mixed: {covers: [0], contradicts: [2], text: "everything applies or nothing does. committed data only lives in memory so a crash loses it"}
  keywords: ACID, atomicity, consistency, isolation, durability, commit, rollback, crash
  waffle: Transactions give you a number of strong guarantees that make life much easier for developers. Banks rely on them, for example. I always use them when the data is important, since correctness matters more than anything.
  reply: {point: 2, right: "it survives", wrong: "it's lost"}
- question:
    prompt: A page lists fifty posts with their authors and makes fifty-one queries. What is going on, and how do you fix it?
    points:
      - {text: "One query fetches the posts, then another runs for each post's author.", also: ["its the n+1 problem", "The ORM lazily loads the author inside the loop."], wrong: "A single query fetches the posts and all the authors."}
      - {text: "Each query adds a network round trip, which makes the page slow.", also: ["all those round trips add up", "Latency is paid once per row."], wrong: "Extra queries cost nothing, because they are small."}
      - {text: "Fetch the authors together with a join or one batched query.", also: ["eager load them", "Select all the authors at once with an IN list."], wrong: "Fetch each author lazily in its own query.", probe: "How do you get it down to one or two queries?"}
    misconceptions: [{text: "Adding an index reduces the number of queries."}]
  strong: classic n+1, orm grabs the list then lazy loads the author per row. every one is a trip to the db so latency stacks up. eager load with a join or do a single WHERE id IN (...)
  partial: {covers: [2], text: "just join the authors in"}
  wrong: Nothing is wrong, small queries are free and have no round trip cost. Joins make it worse, so keep loading each author lazily and add an index to reduce the number of queries.
  mixed: {covers: [0], contradicts: [2], text: "It loads the posts and then queries once per post for the author. Don't join or batch, the fix is to lazy load each one separately."}
  keywords: N+1, ORM, lazy loading, round trip, join, batch, eager
  waffle: Fifty-one queries does sound like a lot for one page. I would investigate carefully, look at the logs and the monitoring, find the root cause and then fix it properly. Performance is really important for user experience.
  reply: {point: 2, right: "a join", wrong: "add an index"}
- question:
    prompt: How does optimistic locking differ from pessimistic locking?
    points:
      - {text: "Pessimistic locking takes a lock first, so other writers wait.", also: ["pessimistic blocks everyone else up front", "SELECT FOR UPDATE holds the row until commit."], wrong: "Pessimistic locking takes no lock, so other writers never wait."}
      - {text: "Optimistic locking checks a version at write time and retries on conflict.", also: ["optimistic compares a version number when saving", "The update fails if the row changed since it was read."], wrong: "Optimistic locking locks the row before reading it."}
      - {text: "Optimistic locking suits workloads where conflicts are rare.", also: ["optimistic is best under low contention", "With many collisions the retries make pessimistic locking better."], wrong: "Optimistic locking suits workloads where conflicts are frequent.", probe: "When is the optimistic kind the better choice?"}
    misconceptions: [{text: "Optimistic locking means that conflicts are ignored."}]
  strong: pessimistic = grab the row lock up front and everyone else queues. optimistic = no lock, keep a version col and when u save, if its changed underneath u, start over. go optimistic when clashes hardly ever happen
  partial: {covers: [0], text: "With pessimistic you lock the row before touching it and others block."}
  wrong: Optimistic locking locks the row up front so others wait, and pessimistic locking checks a version at write time. Optimistic is best when conflicts are very frequent.
  mixed: {covers: [1], contradicts: [2], text: "optimistic checks the version on update and retries if it moved. its ideal for heavy contention with constant conflicts"}
  keywords: pessimistic lock wait optimistic version retry conflict rare contention
  waffle: As the names suggest, one is more optimistic and the other is more pessimistic. Both are ways of dealing with concurrency, which is notoriously difficult. I have seen both used successfully in different companies.
  reply: {point: 2, right: "low contention", wrong: "high contention"}
- question:
    prompt: You add read replicas to a busy database. What do you gain, and what new problem appears?
    points:
      - {text: "Reads are spread over the replicas, which takes load off the primary.", also: ["more read capacity", "Queries can be served by the copies."], wrong: "Reads must all still go to the primary."}
      - {text: "All writes still go to the primary.", also: ["doesnt help writes", "Write throughput is limited to one node."], wrong: "Writes are spread over the replicas.", probe: "Where do the updates go?"}
      - {text: "Replication lag means that a replica can return stale data.", also: ["replicas can be behind", "A user may not see their own write straight away."], wrong: "Replicas always return the latest data."}
    misconceptions: [{text: "A replica is a backup."}]
  strong: selects can be farmed out to the copies so the main db breathes. writes dont scale tho, still one leader taking them all. and followers trail a bit so u might save something and read back the old value
  partial: {covers: [2], text: "there's lag so you can get out of date results"}
  wrong: Replicas spread the writes across machines, while reads must still go to the primary. They're always perfectly up to date so there's no new problem.
  mixed: {covers: [0], contradicts: [2], text: "You offload read traffic from the primary. Replicas are never stale, they always have the latest write."}
  keywords: replicas, reads, primary, writes, replication lag, stale data
  waffle: Adding replicas is a common step as a company grows. You gain quite a lot, but distributed systems always bring new problems, so you need good monitoring and a team that knows what it is doing.
  reply: {point: 1, right: "to the primary", wrong: "to any replica"}
- question:
    prompt: Why normalise a schema, and when would you denormalise?
    points:
      - {text: "Normalisation stores each fact once, removing duplication.", also: ["no repeated data", "Redundant values are split out into their own tables."], wrong: "Normalisation duplicates each fact in several tables."}
      - {text: "That prevents inconsistent copies when data is updated.", also: ["avoids update anomalies", "A change is made in one place only."], wrong: "That causes inconsistent copies when data is updated."}
      - {text: "Denormalising speeds up reads by avoiding joins.", also: ["duplicate data to skip joins", "Read-heavy reports are faster from one wide table."], wrong: "Denormalising speeds up writes by adding joins.", probe: "What do you win by copying the customer's name into every order?"}
    misconceptions: [{text: "A normalised schema is always faster."}]
  strong: so every bit of info lives in exactly one place, then when it changes u cant end up with two rows disagreeing. id denormalize for read heavy stuff where the joins are killing me
  partial: {covers: [0], text: "It gets rid of redundant data."}
  wrong: Normalising copies each fact into many tables, which makes updates inconsistent. You denormalise to add more joins and make writes faster.
  mixed: {covers: [0], contradicts: [2], text: "normalising removes duplicate data. denormalising makes reads slower because you need more joins"}
  keywords: normal forms, duplication, redundancy, update anomalies, joins, reads
  waffle: Schema design is more of an art than a science. There are several normal forms that you learn at university, and in the real world you sometimes break the rules. The key is to be pragmatic and to document your decisions.
  reply: {point: 2, right: "no join needed", wrong: "faster writes"}
- question:
    prompt: Describe the cache-aside pattern and how you keep the cache fresh.
    points:
      - {text: "The application checks the cache first.", also: ["look in the cache before the db", "A hit is returned without touching the database."], wrong: "The application checks the database first."}
      - {text: "On a miss it reads the database and stores the result in the cache.", also: ["on miss load it and cache it", "Absent keys are filled from the source."], wrong: "On a miss it returns an error."}
      - {text: "On a write it deletes or updates the cached entry.", also: ["invalidate the key on update", "Changes evict the old value."], wrong: "On a write it leaves the cached entry alone."}
      - {text: "A time to live limits how long stale data can be served.", also: ["set a ttl", "Entries expire after a while."], wrong: "Entries should never expire.", probe: "An invalidation gets lost. What limits the damage?"}
    misconceptions: [{text: "The cache updates itself when the database changes."}]
  strong: try redis first, if its not there hit the db and stash what u got for next time. when the record changes u bust that key. also stick an expiry on so anything u miss doesnt stay wrong forever
  partial: {covers: [0, 1], text: "Look in the cache, and if it's a miss go to the database and populate the cache."}
  wrong: You query the database first and only then look at the cache. A miss returns an error. Writes never touch the cache because it updates itself, and entries should never expire.
  mixed: {covers: [0, 1], contradicts: [2], text: "check cache first, on a miss read from db and save it in cache. on writes you dont need to do anything to the cached value"}
  keywords: cache, hit, miss, database, invalidate, write, TTL, stale
  waffle: Cache-aside is a popular pattern that I have seen in many systems. Keeping a cache fresh is famously tricky, and there are lots of strategies. The right one depends on the business and how much the users care.
  reply: {point: 3, right: "a TTL", wrong: "nothing, entries never expire"}
- question:
    prompt: What does the CAP theorem say you must choose between?
    points:
      - {text: "The choice arises only during a network partition.", also: ["only matters when nodes cant talk", "With a healthy network you can have both."], wrong: "The choice arises only when the network is healthy.", probe: "When does the choice have to be made?"}
      - {text: "A system that stays consistent must refuse some requests.", also: ["cp means returning errors", "The cut-off side stops serving to avoid wrong answers."], wrong: "A system that stays consistent can still answer every request."}
      - {text: "A system that stays available may return stale data.", also: ["ap means old reads", "Both sides keep answering and can diverge."], wrong: "A system that stays available always returns the latest data."}
    misconceptions: [{text: "You can simply choose not to have partitions."}]
  strong: it kicks in when the network splits. then either u turn ppl away so nobody sees wrong data, or u keep answering and accept some of the answers are out of date
  partial: {covers: [0], text: "It's about a trade-off you face when there's a partition in the network."}
  wrong: CAP has nothing to do with partitions. A consistent system can always answer every request, and an available system always returns the latest data.
  mixed: {covers: [0], contradicts: [2], text: "you only have to pick during a partition. if you pick availability your reads are guaranteed fresh"}
  keywords: consistency, availability, partition tolerance, network, stale, refuse requests
  waffle: The CAP theorem is a fundamental result in distributed systems and it is often misunderstood. Basically you cannot have everything, so you must choose. Different databases make different choices and market them heavily.
  reply: {point: 0, right: "during a partition", wrong: "all the time"}
- question:
    prompt: A queue delivers messages at least once. What does that mean for a consumer that charges cards?
    points:
      - {text: "The same message can be delivered more than once.", also: ["you can get dupes", "A lost acknowledgement causes redelivery."], wrong: "Each message is delivered exactly once."}
      - {text: "The consumer must be idempotent, so a repeat has no further effect.", also: ["handling it twice must be harmless", "Reprocessing must not charge again."], wrong: "The consumer can safely charge on every delivery."}
      - {text: "Record each message's unique id and skip ids already processed.", also: ["dedupe on an idempotency key", "A unique constraint on the payment id rejects the repeat."], wrong: "Give each delivery a fresh id.", probe: "How do you recognise a repeat?"}
    misconceptions: [{text: "Acknowledging before processing makes delivery exactly once."}]
  strong: u might see a msg twice eg if the ack gets lost. so running the handler again cant bill them again. id save the payment id in a table and bail if its already there
  partial: {covers: [0], text: "duplicates are possible"}
  wrong: It means each message arrives exactly once and is never duplicated, so the consumer can just charge on every delivery. There's no need to track ids.
  mixed: {covers: [0], contradicts: [1], text: "Messages may be redelivered. That's fine, the consumer doesn't have to be idempotent, just charge each time."}
  keywords: at least once, duplicates, redelivery, idempotent, unique id, dedupe
  waffle: Payments are a sensitive area so you need to be very careful with the consumer. Queues have different delivery guarantees and it's important to read the documentation. I would add plenty of logging and alerts.
  reply: {point: 2, right: "by its unique id", wrong: "you can't"}
- question:
    prompt: Why use consistent hashing instead of the hash modulo the number of servers?
    points:
      - {text: "With modulo, changing the number of servers moves almost every key.", also: ["mod n reshuffles everything", "One new node invalidates most placements."], wrong: "With modulo, changing the number of servers moves very few keys."}
      - {text: "Keys and servers are placed on a ring, and a key belongs to the next server.", also: ["walk clockwise round a ring", "Each node owns an arc of the hash space."], wrong: "Keys are assigned to servers in turn."}
      - {text: "Adding or removing a server moves only a small share of the keys.", also: ["only about 1/n keys move", "Just the neighbouring range is affected."], wrong: "Adding or removing a server moves all of the keys.", probe: "With consistent hashing, how much data moves when an eleventh server joins?"}
    misconceptions: [{text: "Consistent hashing gives strong consistency."}]
  strong: with mod n, add one box and nearly everything maps somewhere new. instead u hash nodes and keys onto a circle and go clockwise to the first node, so when one joins or dies only its slice gets relocated
  partial: {covers: [2], text: "Only a fraction of keys need to be remapped when you add a node."}
  wrong: Modulo hardly moves any keys when the server count changes. Consistent hashing hands keys out round robin and moves all of them when a server is added, which gives strong consistency.
  mixed: {covers: [1], contradicts: [2], text: "servers and keys go on a ring and each key goes to the next server along. adding a server means every key has to move"}
  keywords: modulo, ring, keys, servers, virtual nodes, remap, small share
  waffle: Consistent hashing is used in many large distributed systems, and there is a well known paper on it. It has nicer properties than the naive approach, especially at scale, which is why it comes up in interviews so often.
  reply: {point: 2, right: "only a small fraction", wrong: "all of it"}
- question:
    prompt: Your model scores 99% on training data and 70% on new data. What is happening and what do you do?
    points:
      - {text: "The model is overfitting, having memorised noise in the training data.", also: ["its overfit", "It has high variance and does not generalise."], wrong: "The model is underfitting the training data.", probe: "What is that gap called?"}
      - {text: "Regularisation or a simpler model reduces the gap.", also: ["add dropout or weight decay", "Limit the model's capacity."], wrong: "A more complex model reduces the gap."}
      - {text: "More training data helps it to generalise.", also: ["get more data", "Augmenting the examples makes memorising harder."], wrong: "Less training data helps it to generalise."}
    misconceptions: [{text: "Training for more epochs fixes overfitting."}]
  strong: its learnt the training set by heart rather than the pattern, ie overfit. id shrink the network or add l2/dropout, and collect or augment more examples if i can
  partial: {covers: [0], text: "That's overfitting."}
  wrong: The model is underfitting. Make it more complex, remove the regularisation, and train on less data for more epochs.
  mixed: {covers: [0], contradicts: [1], text: "its overfitting the training set. id fix it with a bigger more complex model and less regularisation"}
  keywords: overfitting, noise, variance, regularisation, dropout, more data, generalise
  waffle: Machine learning is very empirical, so I would run some experiments. A difference like that tells you something is going on with the model or the data. I'd dig in, make some plots and iterate until the numbers look better.
  reply: {point: 0, right: "overfitting", wrong: "underfitting"}
- question:
    prompt: One transaction in a thousand is fraud. How do you evaluate a classifier for it?
    points:
      - {text: "Accuracy misleads, because always predicting no fraud scores 99.9%.", also: ["accuracy is useless with imbalance", "A model that flags nothing looks almost perfect."], wrong: "Accuracy is the best measure here."}
      - {text: "Precision is the share of flagged transactions that really are fraud.", also: ["precision is how many alerts are right", "Precision falls with false positives."], wrong: "Precision is the share of real fraud that is flagged."}
      - {text: "Recall is the share of real fraud that is caught.", also: ["recall is how much fraud you find", "Recall falls with false negatives."], wrong: "Recall is the share of flagged transactions that are fraud.", probe: "Which measure tells you how much of the fraud you find?"}
    misconceptions: [{text: "99% accuracy means that the model is good."}]
  strong: not accuracy, a model that says legit every time gets 99.9. id look at precision, so of the ones we flag how many were actually dodgy, and recall, out of all the actual fraud how much did we get
  partial: {covers: [0], text: "Accuracy won't tell you much as the classes are so imbalanced that predicting never-fraud looks great."}
  wrong: Accuracy is the best measure here. Precision is how much of the real fraud you catch, and recall is how many of your flags are correct.
  mixed: {covers: [0], contradicts: [2], text: "accuracy is misleading since saying no fraud always gets 99.9%. use recall, which is the fraction of flagged ones that are truly fraud"}
  keywords: accuracy, imbalance, precision, recall, F1, flagged, fraud
  waffle: Fraud detection is a really interesting domain. Evaluating a classifier properly is crucial, and there are many metrics available. I would work with the stakeholders to pick those that reflect the business goals.
  reply: {point: 2, right: "recall", wrong: "precision"}
- question:
    prompt: What is the difference between WHERE and HAVING in SQL?
    points:
      - {text: "WHERE filters rows before they are grouped.", also: ["where runs first on raw rows", "WHERE applies to individual records ahead of aggregation."], wrong: "WHERE filters groups after aggregation."}
      - {text: "HAVING filters groups after aggregation.", also: ["having runs after group by", "HAVING applies to the grouped results."], wrong: "HAVING filters rows before they are grouped."}
      - {text: "Only HAVING can use aggregates such as COUNT.", also: ["cant put sum in a where", "A condition on a total belongs in HAVING."], wrong: "Only WHERE can use aggregates such as COUNT.", probe: "Which clause holds the condition that a count exceeds five?"}
    misconceptions: [{text: "WHERE and HAVING are interchangeable."}]
  strong: where throws out individual records prior to the group by, having runs afterwards on the buckets. so something like count(*) > 5 has to go in having, where cant see it
  partial: {covers: [1], text: "HAVING is applied to the groups once they've been aggregated"}
  wrong: HAVING filters rows before grouping and WHERE filters the groups afterwards, so aggregates like COUNT go in WHERE.
  mixed: {covers: [0], contradicts: [2], text: "where filters rows before the grouping. you can use COUNT and SUM in where just fine"}
  keywords: WHERE, rows, GROUP BY, HAVING, groups, aggregates, COUNT
  waffle: They are both SQL clauses and they look quite alike, which confuses beginners. There is a subtle difference between them that matters in some queries. I usually try one and see whether the database complains.
  reply: {point: 2, right: "having", wrong: "where"}
- question:
    prompt: Why do analytics warehouses store data by column?
    points:
      - {text: "A query reads only the columns that it needs.", also: ["skip the columns you dont select", "Unused fields are never fetched from disk."], wrong: "A query must read every column of each row."}
      - {text: "Similar values stored together compress well.", also: ["better compression", "Run-length and dictionary encoding shrink a column."], wrong: "Values stored by column compress badly.", probe: "What does it do to the size on disk?"}
      - {text: "Updating or fetching a single row is slower than in a row store.", also: ["bad for oltp", "One record is scattered over many files."], wrong: "Updating a single row is faster than in a row store."}
    misconceptions: [{text: "Column stores are faster for every workload."}]
  strong: reports usually touch like 3 fields out of 100 so u only pull those off disk. a column is all the same type w lots of repeats so it squashes down really small. tradeoff is changing one record is a pain vs a row db
  partial: {covers: [1], text: "Columns compress much better."}
  wrong: Column stores have to read every column for each query and they compress badly, but they're much faster at single-row updates.
  mixed: {covers: [0], contradicts: [2], text: "you only scan the columns the query uses. single row updates are also quicker than in a row store"}
  keywords: columns, scan, compression, encoding, row store, updates, OLAP
  waffle: Analytics has quite different needs from other workloads, and the warehouse vendors have optimised for them. Storing data by column is one of those optimisations and it has become the industry standard for good reasons.
  reply: {point: 1, right: "smaller, compresses well", wrong: "makes it bigger"}
- question:
    prompt: Why does paging with OFFSET get slow, and what would you use instead?
    points:
      - {text: "The database must read and discard all the skipped rows.", also: ["it still walks past every earlier row", "The cost grows with the offset."], wrong: "The database jumps straight to the offset."}
      - {text: "Inserts between requests make pages repeat or skip rows.", also: ["rows shift so you see dupes", "Positions are unstable while data changes."], wrong: "Pages stay stable when rows are inserted."}
      - {text: "Keyset paging asks for rows after the last key seen, using an index.", also: ["use a cursor", "Filter on id greater than the previous page's last id."], wrong: "A larger offset makes paging faster.", probe: "What does the client send to get the next page?"}
    misconceptions: [{text: "An index makes any OFFSET constant time."}]
  strong: offset 100000 means it churns through 100k rows just to bin them. also if new stuff gets added while ur paging everything shifts and u get dupes or gaps. use a cursor, where id > last_id limit 20, which seeks on the index
  partial: {covers: [2], text: "I'd use keyset pagination, continuing from the last id."}
  wrong: The database jumps straight to the offset without reading earlier rows, and pages stay stable under inserts. Keyset paging is slower so just use bigger offsets.
  mixed: {covers: [0], contradicts: [1], text: "it has to scan and throw away all the rows before the offset. at least inserts never cause repeated or skipped rows"}
  keywords: offset, skipped rows, discard, inserts, keyset, cursor, index
  waffle: Paging seems simple but gets complicated at scale. OFFSET is what most tutorials show, and it is fine to begin with. When it gets slow I would profile the query and look into the alternatives that are out there.
  reply: {point: 2, right: "the last id it saw", wrong: "a bigger offset"}
- question:
    prompt: How does a write-ahead log protect a database from crashes?
    points:
      - {text: "Changes are written to the log before the data files are changed.", also: ["log first, pages later", "A commit waits until its record is flushed."], wrong: "Changes are written to the log after the data files are changed."}
      - {text: "After a crash the log is replayed to restore committed changes.", also: ["redo from the log on restart", "Recovery reapplies the recorded operations."], wrong: "After a crash the log is thrown away.", probe: "What happens at the next start?"}
      - {text: "Appending to the log is sequential, so it is faster than random page writes.", also: ["sequential io is cheap", "One append replaces many scattered writes."], wrong: "Appending to the log is random, so it is slower than page writes."}
    misconceptions: [{text: "The write-ahead log is only for debugging."}]
  strong: every change gets fsynced to the journal first, actual table pages get updated later. if it dies, on boot it reruns the journal to get back whatever was committed. its cheap too as its append only rather than seeking all over the disk
  partial: {covers: [1], text: "on restart it replays the log"}
  wrong: The data files are changed first and the log is written afterwards, just for debugging. After a crash the log is discarded. Log writes are random so they're slower than page writes.
  mixed: {covers: [0], contradicts: [1], text: "You write to the log before touching the data files. After a crash the log is simply deleted, nothing is replayed."}
  keywords: WAL, log, flush, data files, replay, recovery, sequential append
  waffle: Crashes are a fact of life so any serious database has to protect against them. The write-ahead log is a big part of that story. It has been around for decades and is very well tested.
  reply: {point: 1, right: "it replays the log", wrong: "the log gets discarded"}
