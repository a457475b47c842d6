questions:
- id: scaling-out-stateless
  title: Adding a second server
  track: fundamentals
  topic: distributed-systems
  roles: [backend, fullstack, devops]
  tags: [scaling, state, availability]
  difficulty: 1
  prompt: You add a second web server behind a load balancer, and users start being logged out at random. What is the likely cause and the fix, and what do two servers give you that one bigger one would not?
  points:
  - text: Sessions are held in one server's memory, so the other server does not know them.
    also: ["the session only exists on the box you logged in to", "Requests land on a different machine that lacks the user's state."]
    wrong: Servers behind a load balancer share their memory automatically.
    level: confirm
    probe: A user signs in on one request, and the next goes to the other machine. What does it find?
    hint: Ask where the first machine wrote things down.
  - text: Session state should move out of the web servers, so that any server can handle any request.
    also: ["put sessions in redis or the db", "Make the servers stateless, with a shared store or a signed cookie."]
    wrong: Session state should be written to each server's own local disk.
    level: confirm
    probe: How do you make it irrelevant which machine a request reaches?
    hint: Think of a place that both can see.
  - text: With two servers, the site can stay up when one fails.
    also: ["redundancy, no single point of failure there", "One machine can be restarted while the other takes the traffic."]
    wrong: One bigger server tolerates failure as well as two smaller ones.
    level: detail
    probe: Besides capacity, what do you gain from having more than one machine?
    hint: Think about the night that a power supply dies.
  - text: The shared database becomes the bottleneck as web servers are added.
    also: ["they all still hit one db", "The stateful tier limits scaling, so it needs caching, replicas or sharding."]
    wrong: Adding web servers also increases the database's capacity.
    level: apply
    probe: You grow to fifty web servers, but throughput stopped rising at twenty. Where do you look?
    hint: Find what you did not multiply.
  misconceptions:
  - text: Sticky sessions solve the problem completely.
    correction: A user's session is still lost when their server fails or is redeployed.
    probe: What happens to half your users when you restart one machine?
  answer: A session probably lives in the memory of the one server that handled the login, so the other server knows nothing about it. I would make the servers stateless, moving sessions to a shared store or a signed cookie, so that any server can handle any request. Two servers also give redundancy, since the site stays up when one fails or is being deployed. Scaling out only goes so far, though. They all share one database, which becomes the next bottleneck.
  quiz:
    prompt: What makes a web tier easy to scale horizontally?
    right: Keeping session state outside the individual servers
    wrong: ["Keeping sessions in each server's memory", "Giving every server more cores", "Saving uploads to each local disk"]
    explanation: When servers hold no state of their own, any of them can take any request.

- id: remote-timeout-unknown
  title: The payment timed out
  track: fundamentals
  topic: distributed-systems
  roles: [backend, fullstack]
  tags: [idempotency, timeouts, retries]
  difficulty: 3
  prompt: You call a payment service to charge a card, and the call times out. What do you know about the charge, and what must each side do so that you can safely try again?
  points:
  - text: After a timeout, the caller cannot know whether the charge happened.
    also: ["you dont know, it might have gone through", "Either the request or only its response may have been lost."]
    wrong: A timeout means that the charge did not happen.
    level: confirm
    probe: What are the different things that could have happened on the other side?
    hint: A message can go missing in either direction.
  - text: The caller should send the same idempotency key with every attempt.
    also: ["retry with the same unique request id", "One identifier for the payment lets the service recognise repeats."]
    wrong: The caller should generate a new idempotency key for each attempt.
    level: confirm
    probe: How can the service tell your second attempt from a second purchase?
    hint: The amount and the card are the same in both cases.
  - text: The service stores each key with its result, and returns that result for a repeat.
    also: ["server remembers the key and replays the first response", "A duplicate gets the saved outcome instead of a second charge."]
    wrong: The service charges again whenever a key is repeated.
    level: detail
    probe: The first attempt did succeed. What should the service do when the second arrives?
    hint: The caller still has not heard the outcome.
  - text: The service must claim the key atomically before it starts the charge.
    also: ["insert the key first with a unique constraint", "Mark the key as in progress under a lock, so that a concurrent duplicate waits or is refused."]
    wrong: The service can safely record the key after the charge has finished.
    level: apply
    probe: The retry reaches another server while the first attempt is still running. What prevents two charges?
    hint: Looking something up and then acting leaves a gap.
  misconceptions:
  - text: A long enough timeout removes the uncertainty.
    correction: A response can be lost however long you wait.
    probe: The service charges the card and crashes before it replies. What does waiting longer tell you?
  answer: I know nothing. The request may have been lost, may still be running, or may have succeeded with only the response lost. So I create an idempotency key for the payment, save it, and send the same key with every attempt. The service stores each key with its result, and returns that result for a repeat instead of charging again. It must claim the key atomically before starting, with a unique constraint for instance, so that a retry arriving during the first attempt waits or is refused.
  quiz:
    prompt: When should a client create a new idempotency key?
    right: For each intended operation
    wrong: ["For each attempt, including every retry", "For each user session", "After each timeout"]
    explanation: Retries of one operation must share a key, and different operations must not.

- id: retry-storm-backoff
  title: Retries make it worse
  track: fundamentals
  topic: distributed-systems
  roles: [backend, devops, fullstack]
  tags: [retries, backoff, overload]
  difficulty: 2
  prompt: A service slows down, and thousands of clients retry every failure immediately until it works. What does that do to the service, and how should they retry instead?
  points:
  - text: Immediate retries add load to a service that is already struggling.
    also: ["retry storm, it gets hammered", "The extra traffic deepens the overload and prevents recovery."]
    wrong: Immediate retries help an overloaded service to recover sooner.
    level: confirm
    probe: What happens to the service's incoming traffic once requests start failing?
    hint: Count the attempts for each user action.
  - text: Clients should wait longer after each failed attempt.
    also: ["exponential backoff", "Double the delay between retries, up to a cap."]
    wrong: Clients should wait less after each failed attempt.
    level: confirm
    probe: How should the fifth attempt be timed, compared with the second?
    hint: Each failure is more evidence of real trouble.
  - text: Random jitter stops the clients from all retrying at the same moment.
    also: ["add some randomness to the delay", "Randomised waits spread out the synchronised waves."]
    wrong: Identical delays spread the clients' retries evenly over time.
    level: detail
    probe: Ten thousand clients fail in the same instant and follow the same schedule. How do you avoid waves?
    hint: They need a reason to behave differently.
  - text: Retries multiply across layers, so they should happen at only one layer.
    also: ["3x3x3 is 27 calls, retry in one place", "Use a retry budget to cap the amplification through the chain."]
    wrong: Retries at several layers add up rather than multiply.
    level: apply
    probe: Three services in a chain each make up to three attempts. The database at the end fails. What does it receive, and what would you change?
    hint: Each attempt at the top starts the whole process below it afresh.
  misconceptions:
  - text: Every failed request is worth retrying.
    correction: Permanent errors fail again, and an operation that is not idempotent may be done twice.
    probe: The reply says that the email address is invalid. What will the tenth attempt say?
  answer: Immediate retries multiply the load just when the service is struggling, and can keep it down after the original cause has gone. Clients should back off exponentially, waiting longer after each failure, with random jitter so that they do not all return at the same moment. They should cap the attempts and retry only temporary failures of idempotent operations. Retries also multiply across layers. Three layers of three attempts make 27 calls, so I would retry at only one layer, within a budget.
  quiz:
    prompt: Three layers of services each make up to three attempts. How many calls can one request cause to a failing database below them?
    right: Twenty-seven
    wrong: ["Nine, three for each layer", "Three, the limit of any layer", "Seven"]
    explanation: Each attempt at one layer triggers a full set at the next, giving three times three times three.

- id: cap-during-partition
  title: The link goes down
  track: fundamentals
  topic: distributed-systems
  roles: [backend, data, devops]
  tags: [cap, consistency, availability]
  difficulty: 3
  prompt: Your data is replicated in two data centres, and the link between them fails while users can still reach both. What are your choices, and what does each cost during the failure and after it?
  points:
  - text: To stay consistent, at least one side must refuse requests during the partition.
    also: ["pick consistency and one side goes unavailable", "Only one data centre may carry on, while the other returns errors."]
    wrong: Both sides can keep accepting writes and stay strongly consistent during the partition.
    level: confirm
    probe: Suppose no user may ever see out-of-date data. What does that force you to do?
    hint: Neither side can learn what the other is doing.
  - text: If both sides stay available, they can return stale or conflicting data.
    also: ["pick availability and they diverge", "Each data centre keeps serving without seeing the other's writes."]
    wrong: If both sides stay available, each still sees the other's writes at once.
    level: confirm
    probe: Suppose every request must be served. What might users see?
    hint: Write on one side and read on the other.
  - text: Conflicting writes must be reconciled after the partition heals.
    also: ["you have to merge them afterwards", "A rule such as last-write-wins has to resolve the diverged copies."]
    wrong: Conflicting writes need no resolution once the link returns.
    level: detail
    probe: Both sides changed the same record, and now the link is back. What work is left?
    hint: There are two versions of the truth.
  - text: Even without a partition, strong consistency costs latency for coordination.
    also: ["every write waits for a cross-site round trip", "PACELC says that the everyday trade-off is latency against consistency."]
    wrong: Strong consistency across data centres costs nothing while the network is healthy.
    level: apply
    probe: The link is healthy nearly all year, and the sites are 80 ms apart. What does the strict choice cost on those days?
    hint: Ask what has to happen before a write is confirmed.
  misconceptions:
  - text: You can pick consistency and availability by choosing not to have partitions.
    correction: Networks fail whatever you choose. The decision is what to give up when they do.
    probe: A digger cuts the cable anyway. What does your system do with the next write on each side?
  answer: This is the CAP trade-off. To stay consistent, at least one side must refuse requests until the link returns, so some users get errors. If both stay available, they serve stale data and accept conflicting writes, which must be reconciled after the partition heals. I would choose for each operation, keeping baskets available and balances consistent. There is a price on ordinary days too. Strong consistency needs coordination between the sites, so writes pay the latency of a round trip.
  quiz:
    prompt: What does the CAP theorem say about consistency (C) and availability (A) in a replicated store?
    right: A partition forces a choice of C or A
    wrong: ["Even a healthy network forces a choice of C or A", "It can opt out of partitions to keep both C and A", "It must give up ACID transactions to scale"]
    explanation: While nodes cannot communicate, it must give up either linearizable consistency or availability. At other times it can have both.

- id: eventual-consistency-meaning
  title: Different like counts
  track: fundamentals
  topic: distributed-systems
  roles: [backend, fullstack, frontend, data]
  tags: [consistency, replication]
  difficulty: 1
  prompt: Two friends open the same post and see different like counts. An engineer says that the store is eventually consistent. What does that mean, and why would anyone build it that way?
  points:
  - text: Updates reach the replicas at different times, so a read can be stale.
    also: ["they hit different replicas and one is behind", "A write takes a while to spread to every copy."]
    wrong: Every replica applies each update at the same instant.
    level: confirm
    probe: How can two people asking the same question get different answers?
    hint: The count is stored in more than one place.
  - text: If updates stop, all the replicas converge on the same value.
    also: ["they all catch up in the end", "The copies agree once the writes have propagated."]
    wrong: The replicas may disagree for ever, even after updates stop.
    level: confirm
    probe: What does the word "eventually" promise?
    hint: Imagine that nobody else presses Like.
  - text: Not waiting for every replica makes the system faster and more available.
    also: ["lower latency, no coordination needed", "Writes can succeed even while some copies are unreachable."]
    wrong: Waiting for every replica makes writes faster.
    level: detail
    probe: What do the designers get in return for the disagreement?
    hint: Picture one of the copies being far away or down.
  - text: Keeping a user on one replica stops their reads from going back in time.
    also: ["sticky replica per user for monotonic reads", "Remember the latest version seen and never show an older one."]
    wrong: Eventual consistency guarantees that a user never sees an older value after a newer one.
    level: apply
    probe: One user refreshes, and a comment that they just saw disappears again. How could you prevent that cheaply?
    hint: Ask what differed between their two requests.
  misconceptions:
  - text: Eventual consistency guarantees agreement within a few seconds.
    correction: It sets no time limit. Lag is usually short, but can last as long as a failure does.
    probe: One replica is cut off for an hour. What do its readers see?
  answer: The count is stored on several replicas, and an update reaches them at different times, so one friend read a stale copy. Eventually consistent means that if updates stop, all the replicas converge on the same value, with no promise about when. In return, writes do not wait for every replica, so the system is faster and stays available when some are unreachable. That is fine for likes. To stop one user's view going back in time, I would keep their reads on the same replica.
  quiz:
    prompt: What does eventual consistency guarantee?
    right: Replicas come to agree if no more updates are made
    wrong: ["Replicas agree within a fixed time", "You always read your own writes", "Reads never go back in time"]
    explanation: It promises only convergence. Time limits and session guarantees are extra.

- id: quorum-reads-and-writes
  title: Three copies of each key
  track: fundamentals
  topic: distributed-systems
  roles: [backend, data]
  tags: [quorums, replication]
  difficulty: 3
  prompt: A leaderless store keeps three replicas of each key. How many should a write and a read each wait for, so that reads see completed writes even with one node down? Why does that work?
  points:
  - text: Writes and reads should each wait for two of the three replicas.
    also: ["w=2 and r=2", "Use a majority quorum for both operations."]
    wrong: Writes and reads should each wait for one of the three replicas.
    level: confirm
    probe: Which two numbers would you configure?
    hint: Waiting for everyone fails as soon as one node does.
  - text: Every read set overlaps every write set in at least one replica.
    also: ["r + w > n", "At least one of the nodes that you read must have the latest write."]
    wrong: A read sees the latest write whenever R plus W equals N.
    level: confirm
    probe: Why can a read not land only on replicas that missed the write?
    hint: Draw three circles and shade the ones that each operation touches.
  - text: The reader uses version information to pick the newest of the replies.
    also: ["take the one with the highest version", "Timestamps or version vectors show which copy is more recent."]
    wrong: The reader picks whichever reply arrives first.
    level: detail
    probe: The replies to a read disagree. How is the answer chosen?
    hint: One against one cannot be settled by counting.
  - text: Reading from one replica requires writing to all three, so one failure blocks writes.
    also: ["r=1 needs w=3, then any node down stops writes", "Cheaper reads are paid for with slower, less available writes."]
    wrong: Reading from one replica keeps the guarantee with writes to only two.
    level: apply
    probe: To cut latency, you want reads to ask just one replica, with the same guarantee. What does that cost?
    hint: Keep the inequality true and see what follows.
  misconceptions:
  - text: A write that fails to reach its quorum is rolled back everywhere.
    correction: Replicas that accepted it usually keep it, so later reads may still return it.
    probe: One replica stored the value before the write timed out. Who tells it to forget?
  answer: I would have both writes and reads wait for two of the three, which still works with one node down. Since R plus W is greater than N, every read set overlaps every write set, so at least one reply has the latest completed write. The reader picks the newest by version, and can repair the stale copy. I can shift the cost around. Reading from one replica requires writing to all three, which makes writes slower and blocks them whenever any node is down.
  quiz:
    prompt: With five replicas, which setting makes every read overlap every completed write?
    right: Write to three and read from three
    wrong: ["Write to two of them and read from three", "Write to three and read from two", "Write to four and read from one"]
    explanation: An overlap is guaranteed only when R plus W exceeds N. A total of five is not enough.

- id: consistent-hashing-resize
  title: Adding an eleventh node
  track: fundamentals
  topic: distributed-systems
  roles: [backend, devops, data]
  tags: [partitioning, hashing]
  difficulty: 3
  prompt: You place keys on ten nodes by taking the hash modulo ten. What happens when you add an eleventh, and how would a better scheme place keys and behave in that case?
  points:
  - text: Changing the modulus moves almost every key to a different node.
    also: ["about 90% of keys get remapped", "Nearly all the data ends up in the wrong place."]
    wrong: Changing the modulus moves only about one key in eleven.
    level: confirm
    probe: What share of the keys keep their node when ten becomes eleven?
    hint: Try the hashes from 20 to 30.
  - text: A better scheme, such as a hash ring, places keys without dividing by the node count.
    also: ["put nodes and keys on a ring and go clockwise", "Map keys to many fixed slots that are assigned to nodes, or use rendezvous hashing.", "With rendezvous hashing, each key goes to the node that scores highest for it."]
    wrong: Consistent hashing assigns each key by its hash modulo the node count.
    level: confirm
    probe: How can you pick a key's node without the node count being in the formula?
    hint: The nodes can be hashed too.
  - text: With the better scheme, only the keys that the new node takes over have to move.
    also: ["just about 1/n of the keys move", "Roughly one key in eleven is relocated, and the rest stay put."]
    wrong: With consistent hashing, no keys move when a node is added.
    level: detail
    probe: Under a good placement scheme, which keys are affected by the new node?
    hint: Think about the least that could move while still sharing the load.
  - text: Giving each node many virtual positions evens out the load.
    also: ["use virtual nodes", "Many small ranges for each machine spread a failed node's keys over all the others."]
    wrong: One ring position for each node guarantees an even load.
    level: apply
    probe: Suppose that a team uses a ring of ten nodes. One owns three times its share, and a failure dumps everything on one neighbour. What helps?
    hint: Ten random points rarely cut a circle evenly.
  misconceptions:
  - text: Consistent hashing keeps the replicas' data consistent.
    correction: It only keeps placement stable as nodes come and go. It says nothing about replicas agreeing.
    probe: Two replicas of a key receive different writes. What does the ring do about that?
  answer: Going from modulo ten to modulo eleven moves about nine keys in ten, which means mass migration or a cold cache. Consistent hashing puts nodes and keys on a ring, and each key belongs to the next node round it. A new node takes over only the range just before it, so on average one key in eleven moves and the rest stay put. With one position each the ranges are uneven, so I give every node many virtual positions, which evens the load and spreads a failed node's keys widely.
  quiz:
    prompt: With consistent hashing, about how many keys move when a tenth node joins nine others?
    right: About a tenth of them
    wrong: ["About nine tenths of them", "None of the existing ones", "About half of them"]
    explanation: Only the keys that the new node takes over move, which is its fair share on average.

- id: choosing-a-shard-key
  title: One shard does everything
  track: fundamentals
  topic: distributed-systems
  roles: [backend, data]
  tags: [sharding, partitioning]
  difficulty: 3
  prompt: Orders are sharded by ranges of creation time, and most queries fetch one customer's orders. What problems do you expect for writes and for reads, and what would you shard by instead?
  points:
  - text: All new writes land on the shard that holds the latest time range.
    also: ["the newest shard is a hot spot", "An ever-increasing key sends every insert to one machine."]
    wrong: Sharding by time range spreads new writes evenly over the shards.
    level: confirm
    probe: Where does each of today's inserts go?
    hint: They all have nearly the same key.
  - text: A query for one customer has to ask every shard.
    also: ["reads become scatter-gather", "A customer's orders are spread over all the time ranges."]
    wrong: With time ranges, a customer's orders all sit on one shard.
    level: detail
    probe: How do you fetch the history of someone who has shopped for five years?
    hint: The query does not mention the shard key.
  - text: Sharding by a hash of the customer id keeps each customer's orders together.
    also: ["shard on customer id", "Partitioning by customer spreads the writes and lets the common query hit one shard."]
    wrong: Sharding by a hash of the order id keeps each customer's orders together.
    level: confirm
    probe: Which key would suit both the inserts and the common query?
    hint: Look at what that query always filters on.
  - text: A very large customer needs to be split further or given a dedicated shard.
    also: ["add a bucket suffix for the whale", "Use a compound key, so that one tenant can span several shards."]
    wrong: Hashing the customer id spreads one large customer over all the shards.
    level: apply
    probe: One business customer grows to 30% of all orders. What do you do?
    hint: Equal keys always go to the same place.
  misconceptions:
  - text: Sharding makes every query faster.
    correction: A query without the shard key must visit every shard and wait for the slowest.
    probe: With fifty shards split by customer, how do you find the ten largest orders overall?
  answer: Time only increases, so every new write lands on the latest shard while the others idle. A customer's orders are spread over all the ranges, so the common query has to ask every shard. I would shard by a hash of the customer id, which spreads the writes and keeps each customer's orders together. Reports across customers then fan out, so they belong in a warehouse. One huge customer can still overload a shard, and I would give them a dedicated one or split them with a compound key.
  quiz:
    prompt: What is the main risk of range-sharding on an ever-increasing timestamp?
    right: One shard takes all inserts
    wrong: ["Time range queries must ask every shard", "Old rows keep moving between the shards", "Rows with equal times overwrite each other"]
    explanation: Every new key falls in the last range, so that shard becomes a hot spot.

- id: wall-clock-ordering
  title: The later write loses
  track: fundamentals
  topic: distributed-systems
  roles: [backend, data]
  tags: [clocks, ordering, conflicts]
  difficulty: 4
  prompt: Replicas settle conflicts by keeping the write with the latest server timestamp. A user saves a value, then changes it through another server, and the change is silently lost. How, and what would order such writes correctly?
  points:
  - text: The servers' clocks disagree, so a later write can get an earlier timestamp.
    also: ["clock skew", "The second machine's clock was behind the first one's."]
    wrong: NTP keeps the servers' clocks exactly equal.
    level: confirm
    probe: How could the second write look older than the first?
    hint: Ask who stamped each one.
  - text: Last-write-wins silently discards the write with the lower timestamp.
    also: ["lww just drops it, no error", "The replicas treat the real update as outdated and keep the old value."]
    wrong: Last-write-wins reports an error to the losing writer.
    level: detail
    probe: The user was told that the save succeeded. What did the replicas then do with it?
    hint: Apply the rule mechanically.
  - text: A logical clock gives a write a higher number than any write that it has seen.
    also: ["use lamport clocks or version numbers", "Carry the version with the client, so that order follows causality.", "Send each key's writes through one leader that numbers them."]
    wrong: Timestamps with more decimal places would order the writes correctly.
    level: confirm
    probe: How could you order the two writes without trusting the time of day?
    hint: The second write was made in knowledge of the first.
  - text: Version vectors can detect that two writes were concurrent.
    also: ["vector clocks, neither one dominates", "A counter for each replica shows when neither write knew of the other, so both can be kept."]
    wrong: Lamport timestamps can detect that two writes were concurrent.
    level: apply
    probe: Two people edit independently, and you want to keep both versions only in that case. How do you recognise it?
    hint: A single number always puts one before the other.
  misconceptions:
  - text: Storing the timestamps in UTC removes clock skew.
    correction: UTC settles time zones. Each machine's clock still drifts and gets adjusted.
    probe: Both servers use UTC and one runs 200 ms fast. Which write wins?
  answer: Clocks on different servers disagree, even with NTP. If the second server is behind, the later write gets an earlier timestamp, and last-write-wins silently discards it. I would order by causality instead. With a logical clock, the client carries the version that it saw and the new write gets a higher one. A single leader for each key works too. One number cannot show that two writes were independent, so to detect concurrent writes and keep both for merging, I would use version vectors.
  quiz:
    prompt: Event A has a smaller Lamport timestamp than event B. What can you conclude?
    right: B did not cause A, though the two may be unrelated
    wrong: ["A happened earlier in real time", "A was one of the causes of B", "A and B were concurrent"]
    explanation: A cause always has a smaller timestamp than its effect, but a smaller timestamp does not imply a cause.

- id: majority-leader-election
  title: Five nodes, split in two
  track: fundamentals
  topic: distributed-systems
  roles: [backend, devops]
  tags: [consensus, raft, leader-election]
  difficulty: 4
  prompt: A five-node Raft cluster is partitioned, with the leader and one follower on one side and three nodes on the other. What happens to writes on each side, and what happens when the network heals?
  points:
  - text: The three-node side elects a new leader, because it has a majority.
    also: ["the three pick a new leader and carry on", "The larger side has a quorum, so it keeps committing writes."]
    wrong: The three-node side must wait for the old leader to return.
    level: confirm
    probe: The three nodes stop hearing heartbeats. What do they do?
    hint: Count the votes that they can gather.
  - text: The old leader cannot commit writes, because it cannot reach a majority.
    also: ["two of five isnt a quorum so its writes stall", "Entries on the minority side are never acknowledged as committed."]
    wrong: The old leader keeps committing writes with its one follower.
    level: confirm
    probe: A client sends a write to the original leader. What becomes of it?
    hint: Recall what must happen before the client is told yes.
  - text: After healing, the old leader sees a higher term and steps down.
    also: ["it becomes a follower and its uncommitted entries get overwritten", "The minority adopts the new leader's log."]
    wrong: After healing, the two leaders merge their logs.
    level: detail
    probe: The two sides can talk again. How is it settled who leads and whose log stands?
    hint: Every message carries a number that grows with each election.
  - text: Six nodes tolerate only two failures, the same as five.
    also: ["majority of six is four so no gain", "An even size raises the quorum without adding fault tolerance."]
    wrong: Six nodes tolerate three failures.
    level: apply
    probe: Someone proposes a sixth node for extra safety. What does it buy?
    hint: Work out the new number of votes needed.
  misconceptions:
  - text: In Raft, two nodes can never believe that they are leader at the same time.
    correction: A cut-off leader of an older term can still believe it. It just cannot commit anything new.
    probe: How would the isolated leader hear about an election on the other side?
  answer: The three nodes stop hearing heartbeats and elect a new leader in a higher term, since they have a majority, and they carry on committing. The old leader may still accept entries, but it cannot reach a majority, so it commits none and those clients time out. When the network heals it sees the higher term and steps down, and its uncommitted entries are overwritten by the new leader's log. A sixth node would not help, as the majority becomes four and the cluster still tolerates only two failures.
  quiz:
    prompt: How many failed nodes can a four-node majority-based cluster tolerate and still commit writes?
    right: One, the same as with three nodes
    wrong: ["Two, since half of the nodes are still running", "Three, if the leader survives", "None, as four is even"]
    explanation: A majority of four is three, so only one node may be missing.

- id: lease-fencing-token
  title: The paused lock holder
  track: fundamentals
  topic: distributed-systems
  roles: [backend]
  tags: [leases, fencing, locking]
  difficulty: 5
  prompt: A worker holds a 30-second lease from a perfectly reliable lock service, and checks it before each write to shared storage. Two workers still end up overwriting each other. How can that happen, and what really prevents it?
  points:
  - text: The worker can pause past its lease's expiry and then write as though it still held it.
    also: ["gc pause, lease expires, it wakes up and writes", "A delayed write can arrive after another worker has acquired the lock."]
    wrong: A worker is always stopped as soon as its lease expires.
    level: confirm
    probe: What could happen to the first worker that lets a second one in without the first noticing?
    hint: A process does not feel time passing while it is not running.
  - text: Checking the lease first cannot help, because the pause can come after the check.
    also: ["theres always a gap between the check and the write", "No test on the client is atomic with the write's arrival."]
    wrong: Checking the lease immediately before the write makes the write safe.
    level: detail
    probe: Why is the check before each write not enough?
    hint: Put the delay in the worst possible place.
  - text: Each lease should come with an increasing token that accompanies every write.
    also: ["use fencing tokens", "The lock service hands out a higher epoch number with each grant."]
    wrong: A random token for each lease tells the storage which holder is newer.
    level: confirm
    probe: What could the lock service hand out that distinguishes an old holder from a new one?
    hint: Think of tickets at a counter.
  - text: The storage must reject writes whose token is lower than one that it has seen.
    also: ["the store refuses stale tokens", "The resource itself enforces the fence with an atomic conditional write."]
    wrong: The storage can accept every write, as long as the workers check their own tokens.
    level: detail
    probe: A former holder's write arrives after the new holder's. Which component stops it, and by what rule?
    hint: The old holder cannot be relied on to stop itself.
  - text: If the resource cannot check tokens, the operation must be made safe to run twice.
    also: ["make it idempotent or live with duplicates", "Without the resource's help, the lock is only best effort."]
    wrong: A lease alone guarantees exclusive access to a resource that checks nothing.
    level: apply
    probe: Now the protected action is a call to an outside API that knows nothing of your locks. What can you still guarantee?
    hint: Consider making the overlap harmless.
  misconceptions:
  - text: A longer lease removes the problem.
    correction: It makes it rarer and slows recovery from crashes, but no pause has a guaranteed limit.
    probe: The virtual machine is suspended for longer than your new lease. What happens when it resumes?
  answer: The worker can check its lease and then pause, in garbage collection for instance, until the lease has expired and another worker holds it. Its write then lands anyway. No check on the client helps, since the pause can come after the check. I need fencing. Each lease comes with an increasing token that accompanies every write, and the storage atomically rejects any token lower than one it has seen. If the resource cannot check tokens, the lock is only best effort, and the operation must be safe to run twice.
  quiz:
    prompt: Who must check a fencing token for it to protect against a paused lock holder?
    right: The resource being written to
    wrong: ["The lock holder, just before each write", "The lock service, when the lease runs out", "The next holder, at start"]
    explanation: Only the resource can check at the moment that the write takes effect.

- id: saga-across-services
  title: Half an order
  track: fundamentals
  topic: distributed-systems
  roles: [backend]
  tags: [sagas, transactions, microservices]
  difficulty: 3
  prompt: An order reserves stock, charges a card and books a courier, in three services with separate databases and no shared transaction. How do you keep things right if the last step fails, or if your own process crashes midway?
  points:
  - text: Each step commits on its own as a local transaction.
    also: ["its a saga, a chain of local commits", "There is no global rollback, as each service has already saved its part."]
    wrong: A rollback in one service also rolls back the other services.
    level: confirm
    probe: By the time the courier step fails, what is the status of the first two?
    hint: Ask how far one database's transaction reaches.
  - text: Earlier steps are undone by compensating actions, such as a refund.
    also: ["refund the card and release the stock", "Run a reversing operation for each completed step."]
    wrong: Earlier steps undo themselves when a later step fails.
    level: confirm
    probe: No courier will ever be available. How do you put things right for the customer?
    hint: Think of how an accountant corrects an entry.
  - text: The workflow's progress is stored durably, so that it can resume after a crash.
    also: ["persist the saga state and retry from there", "An orchestrator records each step and repeats unfinished ones idempotently."]
    wrong: The workflow's progress can safely be kept in memory alone.
    level: detail
    probe: Your process dies just after the charge. How does the order ever get finished?
    hint: Whoever takes over needs to know something.
  - text: Steps that cannot be undone should come last.
    also: ["send the email only at the end", "Put irreversible actions after everything that might fail."]
    wrong: Steps that cannot be undone should come first.
    level: apply
    probe: A fourth step has the warehouse engrave the item, which cannot be reversed. How does that affect your design?
    hint: You are free to choose the sequence.
  misconceptions:
  - text: A saga gives the same isolation as a database transaction.
    correction: Each step is visible as soon as it commits, so others can see a half-finished order.
    probe: What does another shopper see while the last item is reserved for an order that later fails?
  answer: I would run it as a saga. Each step commits as a local transaction, so there is no global rollback. If the courier fails for good, I run compensating actions, refunding the card and releasing the stock. An orchestrator stores the progress durably, so after a crash it resumes, and every step and compensation is idempotent so that it can be repeated. Others can see the in-between states, so the order shows as pending. Anything that cannot be undone goes last, after the steps that might fail.
  quiz:
    prompt: How does a saga deal with a step that fails for good?
    right: It runs compensating actions
    wrong: ["It rolls back one global transaction", "It restores each database from a backup", "It releases the locks on uncommitted steps"]
    explanation: The earlier steps have already committed, so new actions have to reverse their effects.

- id: two-phase-commit-blocking
  title: The coordinator disappears
  track: fundamentals
  topic: distributed-systems
  roles: [backend, data]
  tags: [two-phase-commit, transactions]
  difficulty: 5
  prompt: You use two-phase commit across two databases. How does the protocol reach a decision, and what position are the databases in if the coordinator dies after both have voted yes?
  points:
  - text: The coordinator commits only if every participant votes yes in the prepare phase.
    also: ["prepare first, then commit if all agree", "A single no vote aborts the whole transaction."]
    wrong: The coordinator commits if a majority of the participants vote yes.
    level: confirm
    probe: What is asked in the first round, and which replies lead to a commit?
    hint: Think of a wedding ceremony.
  - text: A participant that has voted yes cannot decide the outcome by itself.
    also: ["its in doubt, cant commit or abort alone", "The coordinator may already have decided either way, so a prepared database must wait."]
    wrong: A participant that has voted yes can safely abort after a timeout.
    level: confirm
    probe: One database has heard nothing for a minute since its vote. What may it safely do?
    hint: It does not know what the other was told.
  - text: Prepared participants keep their locks, which blocks other transactions.
    also: ["the rows stay locked until the coordinator is back", "Anything that needs the same data stalls while the outcome is unknown."]
    wrong: Participants release their locks as soon as they have voted.
    level: detail
    probe: How does the wait affect other users of those databases?
    hint: Consider what it takes to remain able to go either way.
  - text: Replicating the coordinator's decision by consensus lets another node finish the transaction.
    also: ["put the coordinator log on raft", "A fault-tolerant coordinator removes the single point of failure."]
    wrong: A fresh coordinator with no log can safely abort every prepared transaction.
    level: apply
    probe: You are building a database that needs atomic commits across shards. How do you stop one dead machine from stalling them?
    hint: The trouble is a fact that is known in only one place.
  misconceptions:
  - text: Two-phase commit is another name for two-phase locking.
    correction: Two-phase locking isolates concurrent transactions. Two-phase commit makes several nodes commit atomically.
    probe: Which of the two would a single database with no network need?
  answer: First the coordinator asks each participant to prepare. Each makes the changes durable and votes, and the coordinator logs a commit only if all vote yes, then announces it. A participant that has voted yes cannot decide by itself, because the coordinator may already have told the other either outcome. So if the coordinator dies, they wait in doubt and keep their locks, which blocks other transactions until it recovers. Distributed databases soften this by replicating the coordinator's decision through consensus, so that another node can finish the job.
  quiz:
    prompt: In two-phase commit, a participant has voted yes and can now reach nobody. What must it do?
    right: Keep its locks and wait until it learns the outcome
    wrong: ["Abort once a timeout has passed", "Commit, since it voted yes", "Release its locks and vote again"]
    explanation: The decision may have gone either way, so acting alone could break atomicity.

- id: slow-dependency-cascade
  title: One slow dependency
  track: fundamentals
  topic: distributed-systems
  roles: [backend, devops, fullstack]
  tags: [resilience, circuit-breaker, timeouts]
  difficulty: 2
  prompt: An optional recommendations service starts taking thirty seconds to reply, and soon your whole shop is down, even pages that do not use it. How does the failure spread, and how would you contain it?
  points:
  - text: Requests waiting on the slow service use up the caller's threads or connections.
    also: ["all the workers get stuck waiting", "The shared pool is exhausted, so unrelated pages cannot be served."]
    wrong: Requests waiting on a slow service hold no resources in the caller.
    level: confirm
    probe: Why would a page that never calls that service stop loading?
    hint: Think about what all the pages share.
  - text: A short timeout limits how long each call can tie up the caller.
    also: ["set a tight timeout", "Give up quickly and show the page without recommendations."]
    wrong: A longer timeout protects the caller from a slow service.
    level: confirm
    probe: What is the simplest setting on the recommendations call that would limit the damage?
    hint: Decide how long the feature is worth waiting for.
  - text: A circuit breaker stops calling the service after repeated failures.
    also: ["trip a breaker and fail fast", "Skip the dependency for a while, or cap the concurrent calls to it with a bulkhead."]
    wrong: A circuit breaker retries the service until it answers.
    level: detail
    probe: The last thousand calls have all failed. What should happen to the next one?
    hint: You can already predict its result.
  - text: A few trial requests should test the service before full traffic resumes.
    also: ["half-open state", "Let a trickle through, and restore the calls gradually if it succeeds."]
    wrong: Full traffic should resume all at once after a fixed wait.
    level: apply
    probe: Say you have stopped calling it. How do you find out that it is healthy without knocking it over again?
    hint: There is a state between on and off.
  misconceptions:
  - text: A slow dependency is less harmful than one that is completely down.
    correction: A quick refusal frees the caller at once. A slow reply holds its resources.
    probe: At 100 requests a second, how many are in progress if each fails in a millisecond, and how many if each takes thirty seconds?
  answer: Each request waiting on the slow service holds a thread or connection, and soon the shared pool is used up, so unrelated pages fail too. I would set a short timeout and show the page without recommendations. A circuit breaker then stops calling the service after repeated failures, so that we fail fast and it can recover, and a separate small pool caps the damage. After a pause the breaker goes half-open, letting a few trial requests test the service before full traffic resumes.
  quiz:
    prompt: What does an open circuit breaker do with a call?
    right: It fails it at once without sending it
    wrong: ["It lets it through, since the circuit is open", "It queues it until recovery", "It retries it with backoff"]
    explanation: Open means that calls are cut off, which frees the caller and rests the dependency.

- id: heartbeat-failure-detection
  title: Dead or just quiet
  track: fundamentals
  topic: distributed-systems
  roles: [backend, devops]
  tags: [failure-detection, timeouts]
  difficulty: 2
  prompt: A coordinator hands jobs to workers on other machines. How does it decide that a worker has died, how sure can it be, and what is the trade-off in tuning that?
  points:
  - text: The coordinator suspects a worker when its regular heartbeats stop arriving.
    also: ["heartbeats with a timeout", "It pings the workers, and gives up on one that stays silent."]
    wrong: A crashed machine always notifies the coordinator.
    level: confirm
    probe: A worker's machine loses power. How does anyone find out?
    hint: Look for the absence of something.
  - text: Silence cannot distinguish a dead worker from a slow or disconnected one.
    also: ["could just be a gc pause or the network", "A timeout is only a suspicion, since the worker may still be running."]
    wrong: Missed heartbeats prove that a worker has stopped running.
    level: confirm
    probe: Nothing has been heard for ten seconds. What are the possible explanations?
    hint: Not all of them involve a crash.
  - text: A shorter timeout detects failures sooner but raises more false alarms.
    also: ["too short and you kill healthy nodes, too long and recovery is slow", "Detection speed is traded against wrongly suspecting live workers."]
    wrong: A shorter timeout gives fewer false alarms.
    level: detail
    probe: What would you weigh in choosing between one second and one minute?
    hint: There is a way to be wrong at each extreme.
  - text: A reassigned job may run twice, so its effects must be idempotent or fenced.
    also: ["make jobs safe to run twice", "Accept a result only from the current attempt, and reject the old worker's."]
    wrong: Reassigning a job guarantees that the first worker has stopped it.
    level: apply
    probe: You give its job to another worker, and then the first one reappears with a result. How do you stay correct?
    hint: Plan for your guess having been wrong.
  misconceptions:
  - text: An open TCP connection shows that the other machine is alive.
    correction: An idle connection sends nothing, so it can look open long after the peer has vanished.
    probe: The peer's power is cut. Which packet tells your side?
  answer: Workers send regular heartbeats, and the coordinator suspects one when several in a row are missed. It can never be sure, because silence looks the same for a dead worker, a paused one and a broken network. A short timeout detects failures sooner but raises more false alarms, and a long one leaves jobs stuck. Since the guess can be wrong, a reassigned job may run twice. I would make jobs idempotent and accept a result only from the current attempt.
  quiz:
    prompt: A node has missed three heartbeats. What do you know for certain?
    right: Only that you have not heard
    wrong: ["That its process has crashed or been killed", "That it has stopped working on its jobs", "That the network is down"]
    explanation: A crash, a pause and a network fault all look the same from outside.

- id: fan-out-tail-latency
  title: A hundred fast servers
  track: fundamentals
  topic: distributed-systems
  roles: [backend, devops]
  tags: [latency, fan-out]
  difficulty: 4
  prompt: A search asks 100 shards in parallel and needs every reply. Each usually answers in 10 ms, but independently takes a second for 1% of calls. What do users experience, roughly how often, and how would you improve it?
  points:
  - text: Each search is as slow as its slowest shard.
    also: ["you wait for the straggler", "The overall latency is the maximum of the hundred calls."]
    wrong: Each search is as slow as the average of its shards.
    level: confirm
    probe: Ninety-nine shards have answered. What decides when the user sees results?
    hint: Think of a group leaving a restaurant together.
  - text: About 63% of searches meet at least one slow shard.
    also: ["roughly two thirds are slow", "The chance that all are fast is 0.99 to the hundredth power, about 37%."]
    wrong: About 1% of searches meet a slow shard.
    level: detail
    probe: What share of searches take a full second?
    hint: Start from the chance that none of the calls is slow.
  - text: A backup request to another replica cuts off the slow tail.
    also: ["hedge the request and take the first reply", "Set a deadline and return partial results without the stragglers."]
    wrong: Lowering the shards' median latency cuts off the slow tail.
    level: confirm
    probe: You cannot get rid of the hiccups themselves. How do you stop users waiting for them?
    hint: The same data lives in more than one place.
  - text: Backup requests should be sent only after a delay, so that they add little load.
    also: ["only hedge after the p95", "Cap the duplicates with a budget, so that they cannot worsen an overload."]
    wrong: Sending every request twice adds no load.
    level: apply
    probe: A colleague wants to send every call to two replicas from the start, but the cluster is 70% busy. What do you propose?
    hint: Most calls need no help.
  misconceptions:
  - text: The 99th percentile of a backend affects only one user request in a hundred.
    correction: A request that makes many backend calls has many chances to meet the tail.
    probe: How often do you avoid a one-in-a-hundred event in a hundred tries?
  answer: A search is as slow as its slowest shard. The chance that all hundred are fast is 0.99 to the hundredth power, about 37%, so roughly 63% of searches take a second. The rare case has become the usual one. I would hedge, sending a backup request to another replica and taking the first reply, or return partial results at a deadline if the product allows. The backup goes out only after a delay, around the 95th percentile, and within a budget, so that it adds little load.
  quiz:
    prompt: A request waits for 100 parallel calls, each independently slow 1% of the time. How often is the request slow?
    right: About 63% of the time
    wrong: ["About 1% of the time, like each call", "Every time, as the chances add to 100%", "About 10% of the time, or a bit less"]
    explanation: All hundred are fast with probability 0.99 to the power of 100, which is about 37%.

- id: availability-in-series
  title: Adding up the nines
  track: fundamentals
  topic: distributed-systems
  roles: [backend, devops]
  tags: [availability, redundancy]
  difficulty: 2
  prompt: A request needs five services, each up 99.9% of the time and failing independently. How available is the whole, how do you work that out, and how could you raise it?
  points:
  - text: The availabilities of required services multiply together.
    also: ["its 0.999 to the fifth", "All five must be up at once, so their downtimes roughly add."]
    wrong: The whole is exactly as available as its weakest service.
    level: confirm
    probe: How do you combine the five figures, and why that way?
    hint: Think of five coins that must all land heads.
  - text: The whole is available about 99.5% of the time.
    also: ["around 99.5", "It is down for about three and a half hours a month."]
    wrong: The whole is available about 99.9% of the time.
    level: detail
    probe: What figure could you honestly promise a customer?
    hint: Each service brings its own tenth of a per cent.
  - text: Redundant copies raise availability, because all of them must fail together.
    also: ["run replicas with failover", "Make some dependencies optional, so that their failure does not fail the request."]
    wrong: Adding another required service raises availability.
    level: confirm
    probe: Without making any single machine more reliable, how do you improve the figure?
    hint: Compare bulbs wired in series and in parallel.
  - text: Copies that share a cause of failure do not fail independently.
    also: ["correlated failures, same zone or same bad deploy", "A common dependency or configuration takes out both replicas at once."]
    wrong: Two copies of a service always fail independently.
    level: apply
    probe: On paper, two copies of a service give six nines, but you measure barely more than three. Why?
    hint: Revisit the assumption behind the arithmetic.
  misconceptions:
  - text: Splitting an application into more services makes it more available by itself.
    correction: Each service that a request requires is another way for it to fail.
    probe: With fifty such services all needed for one page, how often does it load?
  answer: All five must be up, so the availabilities multiply. That is 0.999 to the fifth, about 99.5%, or three and a half hours down a month, worse than any one of them. To raise it I would run redundant copies with failover, so that all must fail together, and make some dependencies optional with a fallback. The arithmetic assumes independence, though. Copies that share a zone, a database or a bad deploy fail together, so I would separate them and roll changes out gradually.
  quiz:
    prompt: A request needs ten independent services, each 99.9% available. About how available is it?
    right: 99%, as the ten availabilities multiply together
    wrong: ["99.9%, the same as the weakest", "99.99%, as the risk is spread", "90%, as each costs one per cent"]
    explanation: 0.999 to the power of ten is about 0.99.

- id: crdt-replicated-counter
  title: Counting in three regions
  track: fundamentals
  topic: distributed-systems
  roles: [backend, data]
  tags: [crdts, replication, conflicts]
  difficulty: 5
  prompt: Three regions must each accept increments to one counter, even while cut off. They exchange state in messages that can be duplicated or reordered. How do you represent and merge the counter so that every region ends up exactly right?
  points:
  - text: Each region keeps its own count, and the counter's value is their sum.
    also: ["a g-counter, one slot per region, add them up", "Store a vector in which each replica increments only its own entry."]
    wrong: The regions can keep one shared total and let the last write win.
    level: confirm
    probe: Two regions each go from 10 to 11 while apart. What must the state record for the answer to be 12?
    hint: A single number forgets who contributed what.
  - text: A merge takes the maximum of each region's entry.
    also: ["element-wise max", "For every slot, keep the larger of the two values."]
    wrong: A merge adds the two copies of each region's entry.
    level: confirm
    probe: Another region's state arrives. How do you combine it with your own?
    hint: Each region's contribution only ever grows.
  - text: The merge gives the same result however often or in whatever order it is applied.
    also: ["its idempotent, commutative and associative", "Duplicate or late messages change nothing, so the replicas converge."]
    wrong: The merge is correct only if each message arrives exactly once, in order.
    level: detail
    probe: An old message turns up twice, after a newer one. Why is no harm done?
    hint: Think about the algebra of your merge.
  - text: Stopping the counter from going negative needs coordination, or a share allocated to each region beforehand.
    also: ["a plain crdt cant enforce that, split the stock between regions", "Use escrow, so that each region spends only its own allowance."]
    wrong: A counter that converges also guarantees that it never goes below zero.
    level: apply
    probe: Now it counts stock, supports decrements and must never go negative. What changes?
    hint: Two regions that are cut off both see one item left.
  misconceptions:
  - text: CRDTs give strong consistency without coordination.
    correction: They guarantee convergence. Until updates are exchanged, replicas return different values.
    probe: During the partition, what does one region report about the increments made in another?
  answer: I would use a grow-only counter, a CRDT. The state has one entry for each region, each region increments only its own, and the value is the sum. A merge takes the maximum of each entry. That is idempotent, commutative and associative, so duplicated or reordered messages do no harm and all the regions converge. Decrements need a second such vector. But convergence does not enforce a rule like never going below zero. That needs coordination, or each region being given a share of the stock beforehand.
  quiz:
    prompt: Two replicas of a grow-only counter hold the per-node counts [3, 1] and [2, 4]. What is its value after merging?
    right: Seven, from the entries 3 and 4
    wrong: ["Ten, from adding up all four of the entries", "Six, the larger total", "Four, the largest entry"]
    explanation: The merge takes the maximum of each entry, giving [3, 4], and the value is their sum.

- id: stale-leader-reads
  title: Reading from the leader
  track: fundamentals
  topic: distributed-systems
  roles: [backend]
  tags: [linearizability, consensus, leases]
  difficulty: 4
  prompt: A Raft-based store promises linearizable reads, and serves them straight from the leader's memory without contacting anyone. What does that promise mean, how can this design break it, and what is the fix?
  points:
  - text: A linearizable read must reflect every write that completed before the read began.
    also: ["you always see the latest acknowledged write", "The store behaves like a single copy, with operations in real-time order."]
    wrong: A linearizable read may return any value that was once committed.
    level: confirm
    probe: One client's write is acknowledged, and then a different client reads. What is it entitled to?
    hint: Imagine that there were only one machine.
  - text: A deposed leader may not know that a new leader has committed newer writes.
    also: ["a partitioned old leader serves stale reads", "The node still believes that it leads after the others have elected someone else."]
    wrong: A leader always knows at once that it has been replaced.
    level: confirm
    probe: Under what circumstances could the node that answers be out of date?
    hint: Think about who is not told of an election.
  - text: The leader should confirm its leadership with a majority before answering a read.
    also: ["do a quorum heartbeat first, like readindex", "Put the read through the log as though it were a write."]
    wrong: The leader can confirm its leadership by checking its own state.
    level: detail
    probe: What must the node do before it replies, to be sure that its data is current?
    hint: Writes are safe for a reason that reads could borrow.
  - text: A leader lease avoids the round trip, but relies on bounded clock drift.
    also: ["use leases, if you trust the clocks", "Followers promise not to elect anyone for a period, which is safe only under timing assumptions."]
    wrong: A leader lease is safe however the clocks behave.
    level: apply
    probe: A network round trip for every read is too slow. How can you skip it, and what must you then assume?
    hint: The others could make a promise about the near future.
  misconceptions:
  - text: Linearizability and serializability are the same guarantee.
    correction: Serializability needs some serial order of transactions. Linearizability ties single operations to real time.
    probe: A read-only transaction sees a consistent snapshot from an hour ago. Which of the two does that break?
  answer: Linearizable means that the store acts like one copy, so a read reflects every write that completed before it began. A partitioned leader may not know that it has been deposed, and serves old values while a new leader commits newer writes. The fix is to note the commit index, confirm leadership with a majority, and answer once that index is applied. Many reads can share one such round. A leader lease avoids the round trip altogether, but its safety then relies on bounded clock drift.
  quiz:
    prompt: Why can a Raft leader that answers reads from local state, unchecked, return stale data?
    right: It may have been replaced unawares
    wrong: ["Followers commit writes before their leader does", "Committed entries can later be rolled back", "Its log is kept only in memory"]
    explanation: A cut-off leader can go on believing that it leads while a new one commits further writes.

- id: replication-versus-sharding
  title: Copy it or split it
  track: fundamentals
  topic: distributed-systems
  roles: [backend, fullstack, devops, data]
  tags: [replication, sharding, scaling]
  difficulty: 1
  prompt: Your data has outgrown one database server. One colleague says to replicate and another says to shard. What does each mean, and which problems does each solve?
  points:
  - text: Replication keeps copies of the same data on several machines.
    also: ["replicas all hold the same data", "Every write is copied to the other servers."]
    wrong: Replication gives each machine a different part of the data.
    level: confirm
    probe: With three replicas, what does each machine hold?
    hint: Think of photocopying a book.
  - text: Sharding gives each machine a different part of the data.
    also: ["sharding splits the rows across servers", "The data is partitioned by a key."]
    wrong: Sharding keeps a full copy of the data on every machine.
    level: confirm
    probe: With three shards, where would you find a given customer's row?
    hint: Think of an encyclopaedia in volumes.
  - text: Replication lets the system survive the loss of a machine.
    also: ["replicas give you failover", "Extra copies improve availability and can serve more reads."]
    wrong: Read replicas multiply the number of writes that the system can take.
    level: detail
    probe: What do you gain from the first colleague's plan?
    hint: Picture a server catching fire.
  - text: Sharding increases the capacity for storage and writes.
    also: ["shard to scale writes", "Each server handles only its share, so more data fits in total."]
    wrong: Sharding by itself protects the data against a machine's failure.
    level: detail
    probe: Which limits does the second colleague's plan lift?
    hint: Ask how much of the incoming data each machine must handle.
  - text: Each shard should itself be replicated.
    also: ["do both, replicas for every shard", "Partition the data and keep several copies of each partition."]
    wrong: A system must choose either sharding or replication.
    level: apply
    probe: You have twenty shards, and one machine's disk dies. What should have been in place?
    hint: The two ideas are not rivals.
  misconceptions:
  - text: Replicas make backups unnecessary.
    correction: Mistakes and corruption are replicated too. A backup lets you go back in time.
    probe: Someone deletes a table by accident. What do the replicas hold a second later?
  answer: Replication keeps copies of the same data on several machines. It lets me survive the loss of one and serve more reads, but every copy still stores everything and applies every write. Sharding gives each machine a different part of the data, split by a key, so it increases storage and write capacity, at the cost of harder queries across shards. If the data no longer fits, I need sharding. In practice I would do both, replicating each shard, so that one dead disk loses nothing.
  quiz:
    prompt: A single-primary database cannot keep up with its writes. Which change adds write capacity?
    right: Sharding the data
    wrong: ["Adding read replicas", "Adding a standby for failover", "Making replication synchronous"]
    explanation: Shards divide the writes between them, whereas every replica has to apply them all.
