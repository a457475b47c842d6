questions:
- id: cache-aside-read-path
  title: Adding a first cache
  track: fundamentals
  topic: caching
  roles: [backend, fullstack]
  tags: [cache-aside, redis]
  difficulty: 1
  prompt: Product pages run the same slow database query over and over, so you add Redis. Walk me through how a request uses it, and how you stop old data staying there for ever.
  points:
  - text: The application checks the cache first and returns the value on a hit.
    also: ["look in redis first, if its there return it", "A cached product is served without querying the database."]
    wrong: The application queries the database first, even when the cache has the value.
    level: confirm
    probe: A request arrives for a product that was viewed a second ago. What happens?
    hint: Think about which store is cheaper to ask.
  - text: On a miss, the application loads the value from the database and stores it in the cache.
    also: ["if not there, query the db and put it in redis", "The first request populates the cache for later ones."]
    wrong: On a miss, Redis fetches the value from the database by itself.
    level: confirm
    probe: What happens for the very first visitor to a product?
    hint: The next visitor should benefit from this one's work.
  - text: Each entry gets an expiry time, which limits how long it can be stale.
    also: ["set a ttl", "Delete the cached entry when the product changes, so that it is reloaded."]
    wrong: Entries need no expiry, because the cache notices database changes.
    level: detail
    probe: A product's description is edited. How do visitors come to see the new one?
    hint: Entries do not have to live indefinitely.
  - text: Checkout should read the price from the database, because the cached one may be stale.
    also: ["skip the cache when charging money", "Decisions that must be correct go to the source of truth."]
    wrong: Checkout can trust the cached price, because a cache is never stale.
    level: apply
    probe: Checkout needs the product's price too. Where should it get it from, and why?
    hint: Compare the harm of an old value on a listing and on a bill.
  misconceptions:
  - text: Redis automatically stays in sync with the database.
    correction: Redis knows nothing of the database. The application must fill, expire or invalidate entries.
    probe: Someone edits the row in a SQL console. How would Redis hear about it?
  answer: I would use cache-aside. The application looks in Redis first, under a key such as the product id, and returns the value on a hit. On a miss it queries the database, stores the result in Redis and returns it. Each entry has a TTL, which limits how long it can be stale, and I delete the key when the product is edited. The database stays the source of truth, so checkout reads the price from there and does not trust a cached copy.
  quiz:
    prompt: In the cache-aside pattern, what happens on a cache miss?
    right: The application reads the database and then fills the cache
    wrong: ["The cache queries the database by itself", "The database pushes the row into the cache", "The request fails until the next refresh"]
    explanation: In cache-aside the application talks to both stores. A cache that loads data itself is called read-through.

- id: cache-lru-eviction
  title: When the cache fills
  track: fundamentals
  topic: caching
  roles: [backend, fullstack, devops]
  tags: [eviction, lru]
  difficulty: 1
  prompt: Your cache has room for only a tenth of your data, and it is full. How would you choose what to throw out, why does that work, and what happens when someone asks for a discarded item?
  points:
  - text: The cache should evict the entry that was least recently used.
    also: ["lru", "Drop the items that are accessed least often."]
    wrong: The cache should evict the entry that was most recently used.
    level: confirm
    probe: A new entry needs space. Which existing one would you miss least?
    hint: Think about how you would clear out a wardrobe.
  - text: Recently used items are likely to be requested again.
    also: ["hot stuff tends to stay hot", "Access is skewed, so a small working set serves most requests."]
    wrong: Every item is equally likely to be requested next in real traffic.
    level: detail
    probe: How can a tenth of the data answer most of the requests?
    hint: Consider how attention is spread over a news site's articles.
  - text: An evicted item is reloaded from the source on its next request.
    also: ["just a miss, fetch it from the db again", "Eviction costs time but loses nothing, as the original still exists."]
    wrong: An evicted item is lost from the application for good.
    level: detail
    probe: What does a user experience on asking for something that was thrown out?
    hint: Remember that a cache holds copies.
  - text: A frequency-aware policy stops a one-off scan from pushing out popular entries.
    also: ["use lfu so the scan doesnt flush the hot keys", "Let the batch job bypass the cache, so that it does not pollute it."]
    wrong: Plain LRU protects popular entries from a one-off scan.
    level: apply
    probe: A nightly job reads every record once, and the site is slow afterwards. What would you change?
    hint: Being touched a moment ago is not the same as being popular.
  misconceptions:
  - text: LRU evicts the entry that was inserted first.
    correction: That is FIFO. LRU goes by the last access, so an old entry that is read often stays.
    probe: The home page was cached first and is read every second. When should it go?
  answer: I would evict the least recently used entry. Real traffic is skewed, and what was used recently tends to be wanted again, so a small cache can serve most requests. An evicted item is not lost. The next request misses, reloads it from the source and is a little slower. LRU's weakness is a big one-off scan, which pushes out the popular entries. For that I would use a frequency-aware policy such as LFU, or have the job bypass the cache.
  quiz:
    prompt: An LRU cache holds three entries. After requests for A, B, C, A and then D, which entry is evicted?
    right: B, as it has gone unused longest
    wrong: ["A, as it was the first one to be inserted", "C, as it was inserted last", "D, as the cache is full"]
    explanation: The second request for A refreshes it, which leaves B as the least recently used.

- id: cache-hit-ratio-load
  title: From 99 to 90
  track: fundamentals
  topic: caching
  roles: [backend, devops, fullstack]
  tags: [hit-ratio, capacity]
  difficulty: 2
  prompt: At a steady 10,000 reads a second, your cache's hit ratio drops from 99% to 90%. What does that do to the database, and what causes would you look for?
  points:
  - text: The database receives ten times as many reads.
    also: ["10x the db load", "Misses rise from 100 a second to 1,000 a second."]
    wrong: The database receives about nine per cent more reads.
    level: confirm
    probe: How many queries a second reach the database before and after?
    hint: Work with the requests that the cache does not answer.
  - text: Rising evictions would show that the working set no longer fits in memory.
    also: ["check if the cache is full and evicting", "The cache may be too small for the data now in use."]
    wrong: Rising evictions show that the cache has memory to spare.
    level: detail
    probe: Which of the cache's own metrics would you check, and what would it tell you?
    hint: Entries can leave before they expire.
  - text: A change to cache keys or expiry times can reduce the reuse of entries.
    also: ["maybe a deploy changed the key format or shortened the ttl", "Keys that now include something unique to each request never get a hit."]
    wrong: A shorter expiry time raises the hit ratio.
    level: detail
    probe: Suppose memory is fine and the drop began with a release. What would you suspect?
    hint: Think about what makes two requests count as the same.
  - text: The 99th percentile latency becomes the latency of a miss.
    also: ["p99 jumps to about the db time, median barely moves", "With one request in ten missing, the tail is set by the database."]
    wrong: The 99th percentile latency stays at the latency of a hit.
    level: apply
    probe: A hit takes 1 ms and a miss takes 50 ms. At the new ratio, what do your latency percentiles look like?
    hint: Sort a hundred requests by how long they took.
  misconceptions:
  - text: A fall from 99% to 90% is too small to matter to the database.
    correction: The database sees the miss ratio, which has grown tenfold.
    probe: The database was sized for 300 queries a second. How is it doing now?
  answer: The database sees the misses, and they go from 100 a second to 1,000, so its read load is ten times higher. I would check memory and evictions first, since rising evictions mean that the working set no longer fits. Then I would look at recent releases for a changed key format or a shorter TTL, and at traffic for something like a crawler. Users feel it in the tail. The median is still a hit, but the 99th percentile is now the latency of a miss.
  quiz:
    prompt: At constant traffic, a cache's hit ratio falls from 98% to 96%. What happens to reads on the database behind it?
    right: They roughly double
    wrong: ["They rise by about 2%", "They rise by about 4%", "They quadruple"]
    explanation: The database serves the misses, which go from 2% of requests to 4%.

- id: cache-invalidate-on-write
  title: Keeping two copies honest
  track: fundamentals
  topic: caching
  roles: [backend, fullstack]
  tags: [invalidation, cache-aside, consistency]
  difficulty: 3
  prompt: With cache-aside, a user changes a record that is also in Redis. What do you do to the database and to the cache, in which order, and why that way?
  points:
  - text: The application should commit the database write first and then delete the cached entry.
    also: ["update db then invalidate the key", "Evict the entry after the transaction commits, so that the next read reloads it."]
    wrong: The application should delete the cached entry first and then write the database.
    level: confirm
    probe: What are the steps of your write path, in sequence?
    hint: Start with the source of truth.
  - text: Deleting the entry first lets a reader put the old value back before the commit.
    also: ["if you delete first someone can recache the stale row", "A miss in the gap before the database write reloads outdated data."]
    wrong: Deleting the entry first guarantees that no reader caches the old value.
    level: detail
    probe: Suppose the key is removed just before the database changes. What can happen in between?
    hint: Other requests do not stop while you write.
  - text: Overwriting the cached value is risky, because concurrent writers can set it out of order.
    also: ["two sets can race and the older one wins", "Two deletes have the same result in either order, whereas two updates can leave the older value."]
    wrong: Concurrent writers always reach the cache in the order that they committed.
    level: detail
    probe: Two writers each save the record and then store their own value in Redis. What can go wrong?
    hint: One of them may pause between its two steps.
  - text: Invalidations driven from a durable change log are not lost when the application crashes.
    also: ["use cdc or an outbox to retry the delete", "A TTL is the backstop that bounds the staleness after a missed invalidation."]
    wrong: A database transaction also rolls back when the Redis delete is missed.
    level: apply
    probe: The process dies after committing and before it contacts Redis. How do you limit or repair the damage?
    hint: Something other than that process has to act.
  misconceptions:
  - text: Writing the database and then deleting the key makes the cache strongly consistent.
    correction: There is still a gap between the steps, and a slow reader can store an old value after the delete.
    probe: A reader fetches the old row, stalls, and resumes after your write has finished. What does it store?
  answer: I commit to the database first and then delete the cached key, so the next read reloads it. If I deleted first, a reader could miss and put the old value back before my commit. I delete rather than overwrite because two writers can reach the cache out of order and leave the older value there. It is still not perfectly consistent, and a crash between the steps loses the delete. So I keep a TTL as a backstop and, where it matters, drive invalidations from the database's change log.
  quiz:
    prompt: In cache-aside, why is it risky to delete the cached key only before updating the database?
    right: A reader may cache the old row again
    wrong: ["The delete locks the key until the commit", "The database update is rolled back on a miss", "A deleted key cannot be set again until it expires"]
    explanation: A read in the gap misses, loads the old row and stores it, where it stays until it expires.

- id: cache-stampede-hot-expiry
  title: A spike every five minutes
  track: fundamentals
  topic: caching
  roles: [backend, fullstack, devops]
  tags: [stampede, expiry]
  difficulty: 3
  prompt: Your home page data is cached for five minutes and takes two seconds to compute. At 5,000 requests a second, the database is swamped every five minutes. Why, and how do you fix it without making users wait?
  points:
  - text: When the entry expires, many requests miss together and all recompute it.
    also: ["cache stampede, everyone hits the db at once", "A thundering herd runs the same query until the key is refilled."]
    wrong: When the entry expires, the cache lets only one request miss.
    level: confirm
    probe: What happens during the two seconds after the five minutes are up?
    hint: Multiply the request rate by the time to compute.
  - text: Only one request should recompute the value at a time.
    also: ["take a lock so just one rebuilds it", "Coalesce the concurrent misses with single-flight.", "A single background job does the recomputing."]
    wrong: Every request should recompute the value for itself.
    level: confirm
    probe: How do you avoid running the same query thousands of times?
    hint: The requests need some way to coordinate.
  - text: The old value can be served while a refresh runs in the background.
    also: ["stale while revalidate", "Refresh the entry before it expires, so that users never see a miss."]
    wrong: The old value must be deleted before a refresh can start.
    level: detail
    probe: What do visitors get during the two seconds that a rebuild takes?
    hint: Ask how bad data that is five minutes and one second old really is.
  - text: The rebuild lock needs an expiry, so that another worker can take over.
    also: ["put a ttl on the lock", "Use a lease that times out when its holder dies."]
    wrong: The rebuild lock should be held with no expiry.
    level: apply
    probe: Say one worker claims the rebuild in Redis and then crashes. How does the page ever get refreshed?
    hint: A dead process cannot clean up after itself.
  misconceptions:
  - text: A longer TTL solves a cache stampede.
    correction: It makes the stampede rarer, but each expiry is just as violent.
    probe: With a one-hour lifetime, what happens at the end of the hour?
  answer: It is a cache stampede. When the entry expires, every request in the next two seconds misses, so about ten thousand of them run the same query. I would let only one request recompute it, using a lock or single-flight. To keep users from waiting, I keep the old value past its soft expiry and serve it while the refresh runs in the background, or refresh it early. The lock needs its own expiry, so that another worker takes over if the holder crashes.
  quiz:
    prompt: One very popular cache key expires and thousands of requests recompute it at once. What addresses this directly?
    right: Letting one request rebuild it while others use the old value
    wrong: ["Doubling the key's time to live", "Giving the cache server more memory", "Switching the eviction policy from LRU to LFU"]
    explanation: The problem is duplicated work at the moment of expiry. A longer lifetime only postpones it.

- id: cache-missing-keys
  title: Ids that do not exist
  track: fundamentals
  topic: caching
  roles: [backend, fullstack]
  tags: [negative-caching, bloom-filter]
  difficulty: 3
  prompt: A broken client keeps requesting the same few product ids, which do not exist, and the database is overloaded despite your cache. Why, and how do you fix it without hiding products that are created later?
  points:
  - text: Nothing is cached for a missing product, so every such request reaches the database.
    also: ["its always a miss because theres nothing to store", "Lookups for absent rows pass straight through the cache."]
    wrong: The cache remembers missing products automatically.
    level: confirm
    probe: After the first lookup for a bad id, what is in the cache?
    hint: Follow the branch of your code where no row comes back.
  - text: The application should cache a marker saying that the product was not found.
    also: ["cache the null result", "Use negative caching for absent ids."]
    wrong: The application must never cache a not-found result.
    level: confirm
    probe: How could the second request for the same bad id avoid the query?
    hint: An empty answer is still an answer.
  - text: The not-found marker should expire quickly, so that a new product becomes visible.
    also: ["short ttl on the negative entry", "Delete the marker when that product is created."]
    wrong: The not-found marker should be kept for ever.
    level: detail
    probe: One of those ids becomes a real product a minute later. How do people get to see it?
    hint: What you remembered has stopped being true.
  - text: A Bloom filter of existing ids can reject most unknown ids without a query.
    also: ["put a bloom filter in front", "Check a compact set of valid ids first, since markers for random ids are never reused."]
    wrong: Not-found markers protect the database even when every id is different.
    level: apply
    probe: Now every request carries a different random id. What protects the database?
    hint: Describing what does exist may be cheaper than listing what does not.
  misconceptions:
  - text: A bigger cache would absorb requests for missing ids.
    correction: Size does not help when nothing is stored for those ids.
    probe: The cache is already half empty. What would go into the extra space?
  answer: The code only caches rows that it finds, so a missing id is a miss every time and always reaches the database. I would use negative caching, storing a marker that says not found. It gets a short TTL, and I delete it when that product is created, so new products appear promptly. If every id is different, markers are never reused and just fill memory. Then I would put a Bloom filter of existing ids in front, to reject most unknown ids without a query, and rate limit the client.
  quiz:
    prompt: Repeated requests for one non-existent id always reach the database behind a cache. What is the simplest fix?
    right: Cache the not-found result briefly
    wrong: ["Raise the TTL of the entries that do exist", "Give the cache more memory", "Preload every existing row"]
    explanation: A short-lived negative entry answers the repeats. The other changes still leave that id as a miss.

- id: cache-synchronised-expiry
  title: Trouble on the hour
  track: fundamentals
  topic: caching
  roles: [backend, devops]
  tags: [expiry, jitter]
  difficulty: 2
  prompt: At deploy time you preload a million cache entries, each with a one-hour TTL. An hour later the database falls over. What happened, and what would you change and why?
  points:
  - text: All the entries expired at about the same moment.
    also: ["same ttl so they all expire together", "The whole cache went cold at once, sending every read to the database."]
    wrong: Entries with the same TTL expire gradually over the following hour.
    level: confirm
    probe: What is special about that moment, from the cache's point of view?
    hint: Look at what the million entries have in common.
  - text: Each entry's TTL should include a random amount.
    also: ["add jitter", "Stagger the expiry times across the keys."]
    wrong: Each entry should have exactly the same, longer TTL.
    level: confirm
    probe: How would you choose the lifetimes differently?
    hint: They need not be identical.
  - text: Spreading the expiries turns one burst of reloads into a steady trickle.
    also: ["the misses get spread out over time", "The database does similar total work with a much lower peak."]
    wrong: Spreading the expiries means that entries never need reloading.
    level: detail
    probe: If the entries had different lifetimes, what would the graph of database load look like?
    hint: Compare the height of the curve with the area under it.
  - text: Limiting concurrent database queries protects the database while an empty cache warms up.
    also: ["rate limit the misses and shed the rest", "Warm the cache first, or ramp traffic up gradually."]
    wrong: TTL jitter protects the database when the whole cache is lost.
    level: apply
    probe: One day the cache restarts completely empty at peak. How do you keep the database alive?
    hint: Lifetimes are no help now, so think about what you let through.
  misconceptions:
  - text: Reading a Redis key resets its TTL.
    correction: A plain GET leaves the expiry unchanged. It moves only when a command changes it.
    probe: A key is set to live for sixty seconds and read with GET every second. What is there after two minutes?
  answer: The entries were written together with the same TTL, so they all expired together and the whole read load landed on the database. I would add random jitter, say between fifty and seventy minutes. The same keys still get reloaded, but as a steady trickle and not one burst. Jitter does nothing if the cache restarts empty, so I would also limit how many database queries can run at once, shed the excess, and warm the most popular keys before taking full traffic.
  quiz:
    prompt: Why add random jitter to cache TTLs?
    right: To stop many keys expiring at once
    wrong: ["To keep the entries in sync with the database", "To stop a single hot key ever expiring", "To spread keys across shards"]
    explanation: Keys written together with one TTL expire together. Jitter spreads their reloads over time.

- id: local-versus-shared-cache
  title: Different answers on refresh
  track: fundamentals
  topic: caching
  roles: [backend, fullstack]
  tags: [in-process-cache, redis, consistency]
  difficulty: 2
  prompt: Each of your ten servers caches settings in its own memory. After an edit, users see the old and new values alternate as they refresh. Why, and what would moving to Redis gain and cost?
  points:
  - text: Each server has its own copy, so some still hold the old value.
    also: ["only one server's cache got updated", "The load balancer sends each refresh to a different instance with a separate cache."]
    wrong: The servers' in-memory caches are shared automatically.
    level: confirm
    probe: What differs between one refresh and the next?
    hint: Count how many machines heard about the edit.
  - text: A shared cache gives every server the same entry.
    also: ["with redis theres one copy to invalidate", "All instances read from one place, so they agree."]
    wrong: A shared cache keeps a separate entry for each server.
    level: confirm
    probe: How would using Redis change what an edit has to do?
    hint: Count the copies again.
  - text: A shared cache adds a network round trip to each read.
    also: ["redis is slower than local memory, extra hop", "Every lookup now depends on a remote call and deserialisation."]
    wrong: Reading from Redis is as fast as reading local memory.
    level: detail
    probe: What do you lose by no longer keeping the values inside the process?
    hint: Compare nanoseconds with fractions of a millisecond.
  - text: Local copies can be kept if changes are broadcast to invalidate them on every server.
    also: ["keep a local cache and invalidate over pub/sub", "Use two tiers, with a very short TTL on the in-process one."]
    wrong: Deleting the Redis key also clears every server's local copy.
    level: apply
    probe: The settings are read a hundred times per request, yet edits must show within seconds. What do you build?
    hint: You need not choose only one layer.
  misconceptions:
  - text: Sticky sessions make per-server caches consistent.
    correction: They hide the flicker for one user, but servers still disagree and some serve old data.
    probe: Two colleagues are pinned to different servers. What does each see after the edit?
  answer: Every server has its own copy, and only the one that handled the edit refreshed it. The load balancer spreads refreshes around, so the value flickers. With Redis all the servers share one entry, and a single invalidation is enough. The cost is a network round trip on each read, plus another service that can fail. For very hot data I would keep both layers, with a local copy that is invalidated by a broadcast and has a short TTL in case a message is missed.
  quiz:
    prompt: What is the main drawback of an in-process cache when a service runs on many instances?
    right: The instances can disagree
    wrong: ["Each read needs a network round trip", "The entries cannot be given an expiry", "Every value has to be serialised first"]
    explanation: Each process has its own copy, so invalidating one leaves the others stale.

- id: write-through-versus-write-behind
  title: Writing to the cache first
  track: fundamentals
  topic: caching
  roles: [backend]
  tags: [write-behind, write-through, durability]
  difficulty: 3
  prompt: A teammate wants to move from write-through caching to write-behind. How do the two differ, and what would you gain and risk?
  points:
  - text: Write-through updates the database before the write is acknowledged.
    also: ["write through hits cache and db synchronously", "With write-through, the caller waits until both stores have the change."]
    wrong: Write-through updates the database some time after the write is acknowledged.
    level: confirm
    probe: In today's design, where is the data at the moment that the caller hears "saved"?
    hint: The name describes how far the write travels.
  - text: Write-behind acknowledges from the cache and updates the database later.
    also: ["write behind flushes to the db async", "With write-back, changes are buffered and persisted in the background."]
    wrong: Write-behind waits for the database before it acknowledges.
    level: confirm
    probe: In the proposed design, what has happened by the time the caller gets a reply?
    hint: Think about which step is moved off the request's path.
  - text: Write-behind reduces database load by combining many writes into one.
    also: ["you can batch the writes", "Repeated updates to one key are coalesced before they are flushed."]
    wrong: Write-behind sends more writes to the database than write-through.
    level: detail
    probe: One counter changes a thousand times a second. What does the database see under the proposal?
    hint: Only the latest value matters.
  - text: Write-behind loses acknowledged writes if the cache fails before flushing.
    also: ["cache dies and the unflushed data is gone", "Buffered changes are not yet durable."]
    wrong: Write-behind keeps every acknowledged write even if the cache fails.
    level: detail
    probe: What is the worst that a cache crash can do under the proposal?
    hint: Ask how many copies of a recent change exist.
  - text: Write-behind suits data that tolerates small losses, such as view counts.
    also: ["fine for view counts, not for money", "Payments need a durable write before they are confirmed."]
    wrong: Write-behind suits data that must never be lost, such as payments.
    level: apply
    probe: The service records both video views and payments. Which scheme would you give each, and why?
    hint: Imagine explaining five missing seconds of each.
  misconceptions:
  - text: Write-through makes writes faster than writing to the database alone.
    correction: The write still waits for the database, and for the cache too. The benefit goes to later reads.
    probe: Which steps must finish before a write-through call returns?
  answer: Write-through updates the cache and the database before acknowledging, so a write is durable but no faster. Write-behind acknowledges once the cache has it, and flushes to the database later. That gives low latency and cuts database load, because many updates can be combined into one. The risk is that acknowledged writes are lost if the cache fails before the flush, and anything reading the database directly lags. I would use it for view counts, where a small loss is tolerable, and never for payments.
  quiz:
    prompt: What is the characteristic risk of a write-behind cache?
    right: Acknowledged writes can be lost before they reach the database
    wrong: ["Every write must wait for two stores", "Reads from the cache miss the latest write", "The database gets each write twice"]
    explanation: The cache holds the only copy until the flush, so a failure in that window loses data.

- id: redis-slow-command-blocks
  title: One command, everyone waits
  track: fundamentals
  topic: caching
  roles: [backend, devops]
  tags: [redis, latency]
  difficulty: 2
  prompt: Someone runs KEYS user:* on a production Redis with 50 million keys, and every client times out. Why does one command hurt everybody, and what should they have done?
  points:
  - text: Redis executes commands one at a time, so a slow one blocks the rest.
    also: ["redis is single threaded", "All the other clients queue behind the running command."]
    wrong: Redis executes each client's commands in parallel on separate threads.
    level: confirm
    probe: What happens to a simple GET that arrives while that command is running?
    hint: Think about how Redis makes each command atomic.
  - text: KEYS examines every key in the database.
    also: ["keys is O(n) over the whole keyspace", "The pattern is tested against all fifty million keys."]
    wrong: KEYS uses a prefix index to visit only the matching keys.
    level: detail
    probe: Only ten keys match the pattern. Why is the command still slow?
    hint: Consider how a hash table could find a prefix.
  - text: SCAN walks the keys in small steps, letting other commands run in between.
    also: ["use scan", "Iterate incrementally with a cursor."]
    wrong: SCAN returns all the matching keys in one blocking call.
    level: confirm
    probe: How would you list those keys safely on a live server?
    hint: The work need not be done in one go.
  - text: UNLINK removes a huge key without blocking, by freeing its memory in the background.
    also: ["use unlink instead of del", "Remove the members in small batches, or turn on lazy freeing."]
    wrong: Freeing a set's memory takes constant time, however many members it has.
    level: apply
    probe: Next they want to delete one set with twenty million members. How do you do that safely?
    hint: Releasing twenty million allocations is work too.
  misconceptions:
  - text: Every Redis command is fast, because the data is in memory.
    correction: A command's cost depends on how many elements it touches, and some touch millions.
    probe: At a tenth of a microsecond for each key, how long do fifty million take?
  answer: Redis executes commands one at a time on its main thread, so a slow command blocks every other client. KEYS examines every key in the database, however few match, and with fifty million that takes seconds. They should have used SCAN, which walks the keys in small steps with a cursor and lets other commands run in between. The same care applies to big values. To delete a huge set I would use UNLINK, which frees the memory in the background.
  quiz:
    prompt: Why is SCAN safer than KEYS on a large production Redis?
    right: It does a little work in each call
    wrong: ["It looks the pattern up in a sorted index of keys", "It runs on a second thread", "It reads from a snapshot"]
    explanation: SCAN still visits the whole keyspace overall, but other commands run between its short calls.

- id: redis-leaderboard-structure
  title: A live leaderboard
  track: fundamentals
  topic: caching
  roles: [backend, fullstack]
  tags: [redis, data-types]
  difficulty: 2
  prompt: A game with a million players needs a live top ten and each player's own rank. How would you keep that in Redis, and what do updates and reads cost?
  points:
  - text: A sorted set keeps the players ordered by score.
    also: ["use a zset", "Store each player as a member with ZADD, scored by their points."]
    wrong: A Redis hash keeps the players ordered by score.
    level: confirm
    probe: Which Redis data type fits this, and what goes in it?
    hint: One of the types attaches a number to each member.
  - text: Updating a player's score takes logarithmic time.
    also: ["zincrby is O(log n)", "A skip list repositions one member without re-sorting the rest."]
    wrong: Updating a player's score re-sorts the whole set.
    level: detail
    probe: How much work does Redis do when one player scores?
    hint: Everyone else is already in the right place.
  - text: Redis returns a rank or the top ten directly, without scanning all the players.
    also: ["zrevrange for the top ten and zrevrank for the rank", "Rank and short range queries take logarithmic time."]
    wrong: Finding a player's rank requires fetching every player.
    level: detail
    probe: How do you tell someone that they are in 48,213th place?
    hint: The server can answer questions about position.
  - text: Each week should have its own sorted set, under a key that later expires.
    also: ["one key per week with a ttl", "Put the period in the key name, so that a new board starts empty."]
    wrong: Each member of a sorted set can be given its own weekly TTL.
    level: apply
    probe: Now add a weekly board that resets on Monday, with last week's still viewable. How do you model it?
    hint: Starting afresh need not mean erasing anything.
  misconceptions:
  - text: Two members of a sorted set cannot have the same score.
    correction: Members are unique, but scores may repeat. Ties are ordered by the members' bytes.
    probe: What would happen when a thousand new players all start on zero?
  answer: I would use a sorted set, with the player id as the member and the points as the score. ZINCRBY updates a score atomically in logarithmic time. A reverse range gives the top ten and ZREVRANK gives a player's rank, both in about logarithmic time, with no scan of the million players. For a weekly board I would use a separate key for each week, so that Monday starts empty, and set the old keys to expire once nobody needs them.
  quiz:
    prompt: Which Redis type gives both score updates and rank lookups in logarithmic time?
    right: A sorted set of players
    wrong: ["A hash from each player to a score", "A list that is kept in score order", "A stream of scores"]
    explanation: A sorted set keeps its members ordered by score and tracks their positions. A hash has no order, and list operations in the middle are linear.

- id: redis-rdb-versus-aof
  title: Redis after a power cut
  track: fundamentals
  topic: caching
  roles: [backend, devops]
  tags: [redis, persistence, durability]
  difficulty: 3
  prompt: You keep shopping baskets only in Redis. What are the options for getting them back after a power cut, and how much could each lose?
  points:
  - text: RDB snapshots lose every write made since the last snapshot.
    also: ["rdb is a periodic dump so you can lose minutes", "A point-in-time snapshot restores the data only as it was when saved."]
    wrong: RDB snapshots preserve every write up to the crash.
    level: confirm
    probe: Redis saves its whole data set every five minutes. What do you have after the restart?
    hint: Picture the failure coming four minutes after a save.
  - text: The append-only file logs each write so that it can be replayed on restart.
    also: ["aof logs every command", "Redis rebuilds its data from a journal of the changes."]
    wrong: The append-only file holds only an occasional dump of the data.
    level: confirm
    probe: What can Redis do besides saving everything now and then?
    hint: Think about how relational databases recover.
  - text: With an fsync every second, the append-only file can lose about a second of writes.
    also: ["everysec loses around 1s", "The fsync policy sets the loss window, and syncing every write is safest but slowest."]
    wrong: With an fsync every second, the append-only file can lose nothing.
    level: detail
    probe: Which setting decides how many of the most recent changes survive, and what does its usual value risk?
    hint: Handing bytes to the operating system does not put them on the disk.
  - text: Failover can still lose acknowledged writes, because Redis replication is asynchronous.
    also: ["the replica might not have the last writes", "A promoted replica may be behind, whatever the primary had synced to its own disk."]
    wrong: Failover loses nothing, because Redis replication is synchronous.
    level: apply
    probe: You make the primary's disk writes fully safe and add a replica with automatic failover. What can still be lost?
    hint: Ask whose copy is used afterwards.
  misconceptions:
  - text: Redis is memory-only, so a restart always loses everything.
    correction: It can persist to disk with snapshots, an append-only file, or both.
    probe: What do you suppose the dump.rdb file in its data folder is for?
  answer: There are two mechanisms. RDB takes periodic snapshots, which are compact and quick to load, but lose everything since the last one, possibly minutes. The append-only file logs each write and replays it on restart. With the usual fsync every second it can lose about a second, and syncing on every write is safer but slower. For baskets I would use AOF every second, with snapshots as backups. Replication is asynchronous, so a failover can still lose acknowledged writes, and I would keep orders in a database.
  quiz:
    prompt: Redis uses an append-only file with appendfsync everysec. What can a power cut normally lose?
    right: About a second of writes
    wrong: ["Nothing that was acknowledged", "Everything since the last RDB snapshot", "Everything since the last log rewrite"]
    explanation: Writes are acknowledged before the once-a-second sync, so the most recent ones may not be on disk.

- id: redis-lock-ownership
  title: A lock in Redis
  track: fundamentals
  topic: caching
  roles: [backend]
  tags: [redis, locking]
  difficulty: 4
  prompt: Several workers share one Redis, and only one should run a job at a time. How exactly do you take and release the lock, given that workers can crash or run slowly?
  points:
  - text: A worker takes the lock by setting a key only if it does not exist.
    also: ["set nx", "An atomic set-if-absent picks a single winner."]
    wrong: A worker safely takes the lock with a GET followed by a SET.
    level: confirm
    probe: Two workers try at the same instant. How does just one of them win?
    hint: Looking and claiming must be a single step.
  - text: The lock gets an expiry in the same command, so a crash cannot leave it held.
    also: ["set it with a ttl atomically", "Use SET with NX and PX so that a dead worker's lock times out."]
    wrong: Redis releases the lock key when the worker's connection closes.
    level: detail
    probe: A worker dies immediately after the command that wins it the lock. How does anyone else ever run the job?
    hint: There may be no chance to send a second command.
  - text: A worker atomically deletes the lock only if it still holds that worker's unique token.
    also: ["store a random value and compare-and-delete in lua", "Check ownership on release, so that you never remove somebody else's lock."]
    wrong: A worker can safely release the lock with a plain DEL.
    level: detail
    probe: Worker A overruns, B acquires the lock, and then A finishes and cleans up. How do you keep that cleanup harmless?
    hint: The key's value can be put to use.
  - text: Failover to a replica that lacks the key lets two workers hold the lock.
    also: ["async replication can lose the lock so two run at once", "The lock is only best effort, so the job must be idempotent or fenced."]
    wrong: Failover always preserves the lock, so only one worker can hold it.
    level: apply
    probe: The Redis primary dies just after granting the lock, and a replica takes over. What is your guarantee now?
    hint: Consider what the replica had received.
  misconceptions:
  - text: SETNX followed by a separate EXPIRE is a safe way to take a lock.
    correction: A crash between the two commands leaves a lock that never expires.
    probe: What is left in Redis if the worker is killed between those two lines?
  answer: A worker takes the lock with SET NX, which writes the key only if it does not exist yet. The same command gives the lock an expiry, so it is not held for ever after a crash. The value is a random token. To release it, a small script deletes the key only if it still holds my token, so a slow worker never removes someone else's lock. It remains best effort. An overrun, or failover to a replica without the key, can leave two workers running, so the job should be idempotent or fenced.
  quiz:
    prompt: Why should a Redis lock hold a random token that is checked on release?
    right: So that a slow worker cannot delete a lock that another now holds
    wrong: ["So that the lock survives failover to a replica", "So that the lock cannot expire during the job", "So that waiting workers are served in order"]
    explanation: After its lock expires, a worker's plain DEL would remove its successor's lock.

- id: redis-hot-key-shard
  title: One overloaded shard
  track: fundamentals
  topic: caching
  roles: [backend, devops]
  tags: [redis, hot-keys, sharding]
  difficulty: 4
  prompt: A post goes viral. One node of your twenty-node Redis Cluster is at full CPU serving reads while the rest idle. Why, what would more shards do, and what would you do?
  points:
  - text: A single key lives on one shard, so all its reads go there.
    also: ["hot key, it hashes to one node", "Sharding spreads different keys, but not the traffic for one key."]
    wrong: Redis Cluster spreads the reads for one key across all its shards.
    level: confirm
    probe: How does a client decide which node to ask for that post?
    hint: The same input always gives the same result.
  - text: Adding shards does not divide the load of one hot key.
    also: ["more shards wont help", "Resharding only moves the hot spot to another node."]
    wrong: Adding shards divides the load of one hot key evenly.
    level: detail
    probe: You double the cluster to forty nodes. What happens to the busiest one?
    hint: Think about the smallest unit that can be moved.
  - text: Extra copies of the hot value spread its reads over more machines.
    also: ["cache it locally in each app server for a second", "Read it from replicas, or duplicate it under several suffixed keys."]
    wrong: A longer TTL on the hot key spreads its reads over more machines.
    level: confirm
    probe: How do you take read traffic for that post off the node?
    hint: Everybody wants exactly the same bytes.
  - text: A hot counter can be split into several keys that are summed on read.
    also: ["shard the counter and add them up", "Batch the increments in each application server and flush them periodically."]
    wrong: Read replicas spread the writes to a hot counter.
    level: apply
    probe: The post's like counter now takes 500,000 increments a second. How do you handle that?
    hint: Addition can be done in pieces.
  misconceptions:
  - text: A better hash function would fix a hot key.
    correction: Any hash sends one key to one place. The skew is in the traffic, not in the placement.
    probe: Under a perfect hash, where do a million requests for the same key go?
  answer: That is a hot key. A key hashes to one slot on one shard, so every read of that post goes to the same node. More shards do not help, because one key cannot be divided. I need more copies. A one-second in-process cache on each application server removes nearly all the traffic, and replicas or several suffixed copies of the key also work, at the cost of some staleness. For a hot counter, I would split it over several keys and sum them on read, or batch the increments locally.
  quiz:
    prompt: One key gets most of the reads in a Redis Cluster and saturates its node. What helps most?
    right: Caching it briefly in each client process
    wrong: ["Adding more shards and rebalancing the hash slots", "Giving that key a longer TTL", "Giving that node more memory"]
    explanation: One key belongs to one shard however many there are. Local copies take the reads away from it.

- id: redis-pipeline-versus-transaction
  title: A thousand small commands
  track: fundamentals
  topic: caching
  roles: [backend]
  tags: [redis, pipelining, transactions]
  difficulty: 3
  prompt: A loop sends 1,000 small Redis commands and takes half a second, while Redis is nearly idle. Why is it slow, how do you speed it up, and what does your fix promise about other clients' commands?
  points:
  - text: The loop is slow because each command waits for a network round trip.
    also: ["its 1000 round trips", "Network latency dominates, not the work in Redis."]
    wrong: The loop is slow because Redis takes a long time to execute each command.
    level: confirm
    probe: If the server is idle, where is the half second spent?
    hint: Divide the total by the number of commands and see what it resembles.
  - text: Pipelining sends many commands without waiting for each reply.
    also: ["pipeline them", "Batch the commands, or use a multi-key command such as MGET."]
    wrong: Pipelining waits for each reply before sending the next command.
    level: confirm
    probe: How could the client do the same work with far less waiting?
    hint: None of the commands depends on an earlier answer.
  - text: A plain pipeline is not atomic, so other clients' commands can run in between.
    also: ["pipelines can interleave, you need multi/exec for atomicity", "Only a transaction or a script runs as one uninterrupted unit."]
    wrong: A plain pipeline is atomic, so no other command can run in between.
    level: detail
    probe: What might another client observe while your thousand commands are being processed?
    hint: Separate how commands travel from how they are executed.
  - text: A Lua script can read, decide and write as one atomic step.
    also: ["do it in lua", "Use WATCH with MULTI and retry if the key changed."]
    wrong: Inside MULTI, the client can read a value and branch on it before EXEC.
    level: apply
    probe: Now you must decrement the stock only if it is above zero, with many clients competing. How do you do it?
    hint: The decision needs a value that could change while it travels to you.
  misconceptions:
  - text: A Redis transaction rolls back if one of its commands fails while running.
    correction: Redis has no rollback. The other commands in the transaction still take effect.
    probe: The second of three commands in EXEC hits a key of the wrong type. What is stored afterwards?
  answer: Each command waits for a network round trip of about half a millisecond, so the time is latency, not Redis. I would pipeline them, sending a batch without waiting for each reply, or use a multi-key command. A plain pipeline is not atomic, and other clients' commands can run in between. MULTI and EXEC prevent that, although there is no rollback. When a write depends on a read, such as decrementing stock only above zero, I would use a Lua script, which reads, decides and writes in one atomic step.
  quiz:
    prompt: What does plain Redis pipelining, without MULTI, give you?
    right: Fewer waits for network round trips
    wrong: ["Isolation from the commands of other clients", "A rollback if any of the commands fails", "Parallel execution on many cores"]
    explanation: Pipelining changes only how commands and replies travel. They still run one by one and may interleave with others.

- id: cache-key-varies
  title: The wrong language
  track: fundamentals
  topic: caching
  roles: [backend, frontend, fullstack]
  tags: [cache-keys, correctness]
  difficulty: 1
  prompt: You cache rendered product pages under the product id. Now some English visitors get the French page. What went wrong, and how do you decide what belongs in a cache key?
  points:
  - text: Both languages share one key, so everyone gets whichever version was cached first.
    also: ["a french user filled the cache and the key is the same", "Different responses collide on the same cache entry."]
    wrong: The cache keeps the languages apart even when they share a key.
    level: confirm
    probe: A French visitor opens an uncached product, and an English one follows. What does the cache do?
    hint: Compare the two lookups.
  - text: The key must include every input that changes the response.
    also: ["add the language to the key", "Key the page by product, locale and anything else that it varies on."]
    wrong: The key needs only the product id, whatever else changes the response.
    level: confirm
    probe: What rule would you give a teammate for building the key?
    hint: Treat the page as the result of a function.
  - text: Irrelevant inputs in the key lower the hit ratio.
    also: ["put too much in and you never get hits", "Things like tracking parameters create needless duplicate entries."]
    wrong: Adding more inputs to the key raises the hit ratio.
    level: detail
    probe: Why not be safe and put the entire request, with all its headers, into the key?
    hint: Ask how often two visitors would then match.
  - text: The shared page should be cached separately from its personal parts.
    also: ["cache the common bit and load the name separately", "Use fragment caching, filling in user-specific content on each request."]
    wrong: A page with personal details can be cached under a key that all users share.
    level: apply
    probe: The page now greets each of a million users by name. How do you still get good use from the cache?
    hint: Most of the page is still the same for everyone.
  misconceptions:
  - text: A shorter TTL fixes visitors getting another visitor's version.
    correction: The entries still collide. The wrong page is just served for a shorter time on each occasion.
    probe: With a five-second lifetime, what do the hundred visitors in those five seconds get?
  answer: The page depends on the language, but the key does not, so both versions share one entry and everyone gets whichever was cached first. A key must include every input that changes the response, here the product and the language, and perhaps the currency. It should include nothing else, because irrelevant inputs such as tracking parameters lower the hit ratio. For personalised pages, I would cache the shared part and fill in the user's name separately.
  quiz:
    prompt: A cached page differs by product and language only. What is the best cache key?
    right: Product id and language
    wrong: ["Product id, with a short TTL", "Product id and the session id", "Product id and the request's time"]
    explanation: The key should hold just the inputs that change the response. Fewer gives wrong pages, and more gives needless misses.

- id: static-asset-cache-busting
  title: Old script after deploy
  track: fundamentals
  topic: caching
  roles: [frontend, fullstack, devops]
  tags: [http-caching, cdn, deployment]
  difficulty: 2
  prompt: You serve app.js with a one-year cache lifetime, and after a deploy users still run the old code. Why, and how do you get both long caching and immediate updates?
  points:
  - text: Browsers reuse a fresh cached file without contacting the server.
    also: ["same url so the browser never asks again", "The stored copy counts as valid until its max-age runs out."]
    wrong: Browsers check with the server before each use of a fresh cached file.
    level: confirm
    probe: What request does a returning visitor's browser make for app.js?
    hint: Think about what you promised with the header.
  - text: A content hash in the file name gives each version a new URL.
    also: ["fingerprint the filename, like app.3f9a.js", "Version the asset's URL so that changed code is fetched afresh."]
    wrong: Keeping the same file name makes browsers fetch each new version.
    level: confirm
    probe: How can you make the new code miss every cache without clearing any?
    hint: Consider what caches use to identify a file.
  - text: The HTML that names the script must be revalidated rather than cached for long.
    also: ["no-cache on index.html", "Give the entry page a short lifetime so that it points to the latest bundle."]
    wrong: The HTML that names the script should also be cached for a year.
    level: detail
    probe: Which caching headers go on the page that loads the script, and why?
    hint: Something has to tell the browser about the release.
  - text: Old hashed files should stay available for a while after a deploy.
    also: ["dont delete the previous chunks", "Open tabs still refer to the earlier build's assets, so retain them."]
    wrong: Old hashed files can be deleted at once, since nobody refers to them.
    level: apply
    probe: After each deploy, tabs that were already open fail when they lazily load more code. What do you change?
    hint: Ask which names those tabs know.
  misconceptions:
  - text: Purging the CDN also clears users' browser caches.
    correction: A purge affects only the CDN. A browser with a fresh copy does not ask it.
    probe: The file is on the user's own disk. How would your purge reach it?
  answer: I told browsers that the file stays fresh for a year, so they reuse it without contacting the server, and a CDN purge cannot reach them. The fix is a content hash in the file name. Changed code gets a new URL, so assets can be cached indefinitely. The HTML that names them is served with no-cache, so it is revalidated and always points to the latest build. I would keep the old hashed files for a while too, because open tabs still ask for them.
  quiz:
    prompt: Which caching setup lets a web app update promptly while its scripts stay cached for long?
    right: Hashed script names with a long lifetime, and revalidated HTML
    wrong: ["Fixed script names, with a CDN purge on deploy", "A long lifetime on both the HTML and the scripts", "Fixed script names with an ETag and a long max-age"]
    explanation: Fresh HTML points to new URLs. A browser does not revalidate a still-fresh file, whatever its ETag or the CDN's state.

- id: redis-maxmemory-mixed-data
  title: The disappearing jobs
  track: fundamentals
  topic: caching
  roles: [backend, devops]
  tags: [redis, eviction, memory]
  difficulty: 4
  prompt: One Redis holds both cached pages and a job queue, with the allkeys-lru policy. At peak, queued jobs vanish. Why, what would noeviction do instead, and what would you set up?
  points:
  - text: At its memory limit, allkeys-lru may evict any key, including the queue.
    also: ["redis hit maxmemory and evicted the jobs", "The policy treats job data as disposable, just like the pages."]
    wrong: The allkeys-lru policy evicts only keys that have an expiry.
    level: confirm
    probe: What does Redis do at peak when a new page needs room?
    hint: Read the policy's name literally.
  - text: With noeviction, writes that need more memory fail once the limit is reached.
    also: ["you get oom errors on writes", "Redis keeps the existing keys but rejects new data."]
    wrong: With noeviction, Redis moves the extra keys to disk.
    level: detail
    probe: Suppose Redis is forbidden to discard anything. What do clients see when it is full?
    hint: The new data has nowhere to go.
  - text: The cache and the queue should run on separate instances with different policies.
    also: ["split them into two redises", "Use a volatile policy with TTLs only on the pages, so that jobs are never evicted."]
    wrong: Separate numbered databases in one instance can have different eviction policies.
    level: confirm
    probe: How do you let pages be discarded while jobs never are?
    hint: The two kinds of data want opposite things.
  - text: Snapshots need spare memory, because memory that is changed after the fork gets copied.
    also: ["bgsave forks and copy on write eats ram", "Set maxmemory well below the machine's RAM to leave room for background saves."]
    wrong: Snapshots need no spare memory, because maxmemory covers them.
    level: apply
    probe: You set maxmemory to nearly all of the machine's RAM, and Redis is killed during a background save under heavy writes. Why?
    hint: Think about how it keeps a frozen view while the data changes.
  misconceptions:
  - text: Turning on persistence stops evicted keys from being lost.
    correction: Eviction is a deletion and is persisted as one. Redis does not fetch evicted keys from disk.
    probe: A key was evicted a minute ago, with AOF on. What does GET return?
  answer: Redis has reached maxmemory, and allkeys-lru may evict any key, so it discards queue data as readily as pages. With noeviction it would keep everything but reject writes that need memory, so cached pages would soon stop jobs being queued. I would put the cache and the queue on separate instances, each with its own policy, LRU for the pages and noeviction for the jobs. I would also leave spare memory for snapshots, since a background save forks and then copies whatever memory changes.
  quiz:
    prompt: Redis is at maxmemory with the noeviction policy. What happens to a SET of a new key?
    right: It is refused with an error
    wrong: ["It replaces the least recently used key", "It is written to disk", "It blocks until later"]
    explanation: Under noeviction, commands that need more memory fail, while reads and deletes still work.

- id: cache-stale-fill-race
  title: Stale despite invalidation
  track: fundamentals
  topic: caching
  roles: [backend]
  tags: [invalidation, race-conditions, leases]
  difficulty: 5
  prompt: Your writers commit and then delete the cache key, and no delete is ever lost. Readers fill misses from the primary. Yet now and then an entry stays stale until it expires. How can that happen, and how do you close the gap?
  points:
  - text: A slow reader can store an old value after the writer's delete has run.
    also: ["reader gets the old row, writer deletes, then the reader sets it", "The cache fill races with the invalidation and lands last."]
    wrong: A reader's fill always reaches the cache before the writer's delete.
    level: confirm
    probe: Interleave one reader that misses with one writer. Which order of their steps goes wrong?
    hint: A miss is two steps, with time in between.
  - text: The cache should accept a fill only if no invalidation has happened since the miss.
    also: ["give the reader a lease that the delete cancels", "Use a versioned compare-and-set so that older data cannot replace newer."]
    wrong: The cache should accept every fill, whatever has happened since the miss.
    level: confirm
    probe: How could the cache recognise and refuse the harmful write?
    hint: The reader could be handed something when it misses.
  - text: A delayed second delete only makes the race less likely.
    also: ["double delete is just a heuristic", "A reader can stall for longer than any fixed delay, so timing gives no guarantee."]
    wrong: A delayed second delete removes the race completely.
    level: detail
    probe: A colleague suggests deleting the key again after half a second. What does that buy?
    hint: Ask what bounds the length of a pause.
  - text: A lagging replica can refill the cache with old data even after the invalidation.
    also: ["replica lag means you recache the old row", "Invalidate only once the replica has applied the write, or fill recent changes from the primary."]
    wrong: A read that starts after the invalidation always gets new data from a replica.
    level: apply
    probe: Now misses are filled from an asynchronous replica. What new hole opens?
    hint: Two messages leave the writer by different routes.
  misconceptions:
  - text: Filling the cache with set-if-absent prevents stale fills after a delete.
    correction: The delete leaves the key absent, so the late fill succeeds.
    probe: What state is the key in when the slow reader finally arrives?
  answer: A reader misses and reads the old row, then stalls. The writer commits and deletes the key, and the slow reader then stores its old value. To close that, the cache must accept a fill only if no invalidation has happened since the miss. A lease token that the delete cancels does it, as do versions with tombstones. A delayed second delete only makes the race less likely. With replicas, even a later reader can refill old data through lag, so I would invalidate from the replica's change stream or fill from the primary.
  quiz:
    prompt: A slow reader caches an old row just after a writer deleted the key. What actually prevents this race?
    right: A fill lease that the delete cancels
    wrong: ["Filling with a set-if-absent command", "Deleting the key again after a fixed short delay", "Deleting both before and after the commit"]
    explanation: The cache must know that an invalidation came between the miss and the fill. Delays only shrink the window, and set-if-absent succeeds on a deleted key.

- id: cache-outage-recovery
  title: Stuck after a cache outage
  track: fundamentals
  topic: caching
  roles: [backend, devops]
  tags: [resilience, cold-start, overload]
  difficulty: 5
  prompt: Your cache normally absorbs 98% of reads. It restarts empty, and an hour later the site is still down and the cache is still nearly empty, although nothing is broken. What keeps it that way, and how do you get out?
  points:
  - text: The empty cache sends the database far more reads than it can serve.
    also: ["db gets 50x its usual load", "The database was sized only for the misses, so it is overloaded."]
    wrong: The database can serve the full load, since the cache only reduced latency.
    level: confirm
    probe: How does the database's load now compare with an ordinary day's?
    hint: Work out what share it used to see.
  - text: Queries time out before they can refill the cache, so the overload sustains itself.
    also: ["nothing succeeds so the cache never warms", "It is a metastable feedback loop, in which failed fills cause more misses."]
    wrong: The cache refills at its usual speed however overloaded the database is.
    level: detail
    probe: With so many requests arriving, why is the hit ratio not climbing?
    hint: Ask what has to succeed before an entry is stored.
  - text: Shedding load lets some queries finish, so that the cache can warm up.
    also: ["block most traffic and ramp it back slowly", "Cap the concurrent database queries and preload the hottest keys."]
    wrong: Retrying failed requests more aggressively helps the cache to warm up.
    level: confirm
    probe: You are on call and cannot add database capacity. What do you do first?
    hint: Serving a few people properly beats failing everyone slowly.
  - text: A cache that the database cannot live without needs redundancy like any critical store.
    also: ["replicate the cache so it never goes fully cold", "Shard it and restart one node at a time, so that only a small part is ever lost."]
    wrong: A cache needs no redundancy, because its data can always be reloaded.
    level: apply
    probe: A database fifty times the size is unaffordable. How do you design so that this does not recur?
    hint: Reconsider whether this component is really optional.
  misconceptions:
  - text: Falling back to the database is always a safe response to a cache failure.
    correction: It is safe only if the database can carry the load, or if the fallback is limited.
    probe: The database peaks at 3,000 queries a second and the site takes 100,000. What does the fallback do?
  answer: The database was sized for two per cent of reads and now gets fifty times that. Its queries time out before they can refill the cache, and retries add more load, so the overload sustains itself. To get out I shed most traffic and cap concurrent queries so that some finish, warm the hottest keys, and ramp up as the hit ratio climbs. The lesson is that this cache provides capacity and is a critical store. I would replicate and shard it so that it never goes cold all at once, and keep the limit on misses permanently.
  quiz:
    prompt: A cold cache has overloaded the database, and fills keep timing out. What best starts a recovery?
    right: Admitting far less traffic
    wrong: ["Retrying the failed queries sooner", "Adding more application servers", "Raising the database's connection limit"]
    explanation: Queries must finish for the cache to warm. The other steps put still more work on the database.
