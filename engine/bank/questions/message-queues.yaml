questions:
- id: why-use-a-queue
  title: The slow welcome email
  track: fundamentals
  topic: message-queues
  roles: [backend, fullstack]
  tags: [queues, decoupling, background-jobs]
  difficulty: 1
  prompt: Sign-up sends a welcome email before it responds, so it is slow, and it fails whenever the mail provider is down. How would a message queue change the flow, and how does that help with each problem?
  points:
  - text: Sign-up puts a message on the queue and responds without waiting for the email.
    also: ["just enqueue a job and return", "The email is taken off the request's path, so the user gets a quick reply."]
    wrong: Sign-up puts a message on the queue and waits until the email has been sent.
    level: confirm
    probe: What is left for the sign-up request to do before it responds?
    hint: The user does not need the email in order to see the next page.
  - text: A separate worker takes messages from the queue and sends the emails.
    also: ["a background consumer sends it", "Another process does the slow work asynchronously."]
    wrong: The queue itself sends the emails, with no worker.
    level: confirm
    probe: Who talks to the mail provider in the new design?
    hint: A queue only stores things.
  - text: During an outage, messages wait in the queue to be retried later.
    also: ["they pile up and go out when its back", "The queue buffers the work, so sign-ups still succeed."]
    wrong: During an outage, the queue discards the messages straight away.
    level: detail
    probe: The provider is down for an hour. What happens to the people who sign up meanwhile?
    hint: Think about where their emails are during that hour.
  - text: Work whose result the response depends on should stay synchronous.
    also: ["no, the user needs that answer right now", "A queue suits only tasks that can finish later."]
    wrong: Putting work on a queue gives the caller its result sooner.
    level: apply
    probe: A teammate wants to queue the check that the username is free, too. How do you decide what belongs on a queue?
    hint: Ask what the next screen has to say.
  misconceptions:
  - text: A queue makes the work itself finish faster.
    correction: The work takes as long as before. The caller just stops waiting for it.
    probe: The provider takes three seconds for each email. When does this one arrive now?
  answer: Sign-up saves the user, puts a message on the queue and responds at once. A separate worker takes messages off the queue and sends the emails, so the user no longer waits for the provider. If the provider is down, the messages wait in the queue and are retried later, and sign-ups still succeed. The price is another moving part, and not knowing the outcome when I respond. So anything that the response depends on, such as whether the username is free, stays synchronous.
  quiz:
    prompt: What does moving email sending on to a queue do for a sign-up request?
    right: It lets the request respond before the email is sent
    wrong: ["It makes the email arrive sooner", "It guarantees exactly one email", "It confirms delivery to the caller"]
    explanation: The request only records the work. A worker does it later, no faster and possibly more than once.

- id: work-queue-versus-pubsub
  title: Who gets the message
  track: fundamentals
  topic: message-queues
  roles: [backend, fullstack, data]
  tags: [pub-sub, queues]
  difficulty: 1
  prompt: Billing and shipping both need to hear about every order. They read from one shared queue, and each sees only about half. Why, and how would you set it up so that more services can join later?
  points:
  - text: A work queue gives each message to only one of its consumers.
    also: ["theyre competing consumers", "The two services are splitting the messages between them."]
    wrong: A work queue gives each message to all of its consumers.
    level: confirm
    probe: What does a queue do with one message when two consumers are waiting?
    hint: Think of one line in front of two cashiers.
  - text: Publish-subscribe gives each subscribing service its own copy of every message.
    also: ["use a topic and fan out to a queue per service", "Put each service in its own consumer group."]
    wrong: Publish-subscribe gives each message to just one subscriber.
    level: confirm
    probe: What arrangement lets both services see all the orders?
    hint: Think of a newsletter.
  - text: A new service can subscribe without any change to the publisher.
    also: ["the producer doesnt need to know whos listening", "Adding a consumer only takes a new subscription."]
    wrong: The publisher must be changed for each new subscriber.
    level: detail
    probe: Analytics wants the orders next month. What does the order team have to do?
    hint: Ask who keeps the list of recipients.
  - text: Instances of one service should share a single subscription.
    also: ["all the billing workers read the same queue", "Use one consumer group for the service, so that each order goes to one instance."]
    wrong: Each instance of a service should have its own subscription.
    level: apply
    probe: Billing grows to five instances, and each order should go to just one of them. How do you wire that?
    hint: The two patterns can be combined.
  misconceptions:
  - text: Every publish-subscribe system keeps messages for subscribers that are offline.
    correction: That needs a durable subscription or a retained log. Redis Pub/Sub, for one, keeps nothing.
    probe: Shipping restarts while subscribed to a plain Redis channel. Where are the orders from those ten seconds?
  answer: A work queue gives each message to only one consumer, so billing and shipping are competing for the orders. I would use publish-subscribe. The order service publishes to a topic, and each service has its own durable subscription that gets a copy of every message. A new service just subscribes, with no change to the publisher. Within a service, the instances share that one subscription, so the work is divided and each order goes to one billing instance.
  quiz:
    prompt: Three workers consume from one work queue. In normal operation, who receives a given message?
    right: Just one of the three workers
    wrong: ["All three workers, each getting its own copy", "Any two, for safety", "Always the oldest worker"]
    explanation: Consumers of one queue compete for its messages. Copies for everyone need separate subscriptions.

- id: when-to-acknowledge
  title: A worker dies midway
  track: fundamentals
  topic: message-queues
  roles: [backend, fullstack, data]
  tags: [acknowledgements, delivery-guarantees]
  difficulty: 2
  prompt: A worker can acknowledge a message either before processing it or afterwards. What can a crash do in each case, at any point in the job?
  points:
  - text: Acknowledging first loses the message if the worker crashes before finishing.
    also: ["ack early and a crash drops it", "That is at-most-once delivery, as the broker has already forgotten it."]
    wrong: The broker redelivers an acknowledged message if the worker crashes.
    level: confirm
    probe: The worker acknowledges, starts the job and is killed. What happens to that job?
    hint: Think about what the acknowledgement permits the broker to do.
  - text: The broker redelivers a message that was never acknowledged.
    also: ["ack after, so a crash means it gets retried", "Acknowledging last gives at-least-once delivery."]
    wrong: The broker deletes a message as soon as it delivers it, acknowledged or not.
    level: confirm
    probe: The worker dies halfway through, having told the broker nothing. What does the broker do?
    hint: It has kept its copy for a reason.
  - text: Acknowledging afterwards can process a message twice.
    also: ["you can get duplicates, so be idempotent", "A crash between finishing the work and acknowledging repeats the work."]
    wrong: Acknowledging afterwards guarantees that a message is processed exactly once.
    level: detail
    probe: The job is finished, but the worker dies just before it tells the broker. What follows?
    hint: The broker cannot tell this from the halfway crash.
  - text: At-most-once delivery suits data where an occasional loss does not matter.
    also: ["fine for metrics or location pings", "When the next update replaces the last, dropping one is better than redelivering it."]
    wrong: At-most-once delivery suits messages that must never be lost.
    level: apply
    probe: For what kind of traffic would you deliberately acknowledge first?
    hint: Think of something that is out of date a second later.
  misconceptions:
  - text: Automatic acknowledgement on delivery is safe, because the broker is durable.
    correction: Durability protects messages that the broker still holds. It lets go of one once it is acknowledged.
    probe: A hundred delivered messages sit in the worker's memory when it dies. Who still has them?
  answer: If I acknowledge first, the broker forgets the message, and a crash before I finish loses it. That is at most once. If I acknowledge afterwards, the broker redelivers anything unacknowledged, so nothing is lost, but a crash between the work and the acknowledgement processes it twice. That is at least once. For work that matters, such as invoices, I would acknowledge afterwards and make the handler idempotent. At most once suits data where an occasional loss does not matter, such as frequent location updates.
  quiz:
    prompt: A consumer acknowledges each message only after processing it. Which guarantee does that give?
    right: At-least-once processing
    wrong: ["Processing in the order of publication", "At-most-once processing, with no repeats", "Exactly-once processing"]
    explanation: A crash after the work but before the acknowledgement causes a redelivery, so duplicates are possible.

- id: idempotent-consumer
  title: Credited twice
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [idempotency, deduplication]
  difficulty: 3
  prompt: A consumer adds loyalty points in a SQL database for each purchase message, and redeliveries sometimes credit people twice. How do you make it count once, even with crashes and several consumers?
  points:
  - text: The consumer records each message's unique id and skips ids that it has already processed.
    also: ["dedupe on the purchase id", "Keep a table of handled events, so that a repeat does nothing."]
    wrong: The consumer can skip any message that the broker marks as redelivered.
    level: confirm
    probe: How does the consumer recognise a purchase that it has handled before?
    hint: Two real purchases can have the same customer and amount.
  - text: The id must be recorded in the same transaction as the points.
    also: ["insert the id and update the balance atomically", "One commit covers both the marker and the effect."]
    wrong: The id can safely be recorded in a separate step after the points.
    level: detail
    probe: The consumer can die between any two statements. How do its memory of the message and the balance stay in step?
    hint: Either order of two separate writes has a bad case.
  - text: A unique constraint stops two consumers from both processing the same id.
    also: ["make the id a primary key so the second insert fails", "The database rejects a concurrent duplicate, which a prior lookup would miss."]
    wrong: Looking the id up first stops two consumers from both processing it.
    level: detail
    probe: Two consumers get copies of one message at the same instant. What stops the second?
    hint: Both would find nothing if they looked.
  - text: Ids must be kept for as long as a duplicate could still arrive.
    also: ["keep them longer than the retry and replay window", "Expire old records only after the broker's retention period has passed."]
    wrong: An id can be deleted as soon as its message is acknowledged.
    level: apply
    probe: Your record of handled messages has reached billions of rows. How do you decide what can be deleted?
    hint: Think about the latest that a copy could turn up.
  misconceptions:
  - text: An in-memory set of seen ids is enough to remove duplicates.
    correction: It is lost in a crash and is not shared, and those are the cases in which redelivery happens.
    probe: The consumer crashes and the message goes to another one. What is in that one's set?
  answer: I would make the consumer idempotent. Each message carries a stable unique id, such as the purchase id, and the consumer records it and skips ids that it has already processed. The id is inserted in the same transaction as the points, so a crash leaves both or neither, and I acknowledge after the commit. A unique constraint on the id stops two consumers from both succeeding. I would keep the ids for as long as a duplicate could arrive, including replays from a dead-letter queue.
  quiz:
    prompt: Where should a consumer record a processed message's id, so that its database update takes effect once?
    right: In the update's transaction
    wrong: ["In Redis, just before the update", "In Redis, just after the update commits", "In the memory of the consumer's process"]
    explanation: With separate writes, a crash between them either loses the update or repeats it.

- id: poison-message-handling
  title: The message that always fails
  track: fundamentals
  topic: message-queues
  roles: [backend, data, devops]
  tags: [dead-letter-queue, retries]
  difficulty: 2
  prompt: One malformed message makes your consumer throw, and it is put back on the queue each time. What does that do to the system, and how should such messages be dealt with, from first failure to final fix?
  points:
  - text: The message is retried for ever, which wastes capacity or blocks the messages behind it.
    also: ["poison message, infinite loop", "The consumer keeps failing on it instead of doing useful work."]
    wrong: A malformed message succeeds if it is retried often enough.
    level: confirm
    probe: If nobody steps in, what is the consumer doing an hour later?
    hint: Nothing about the message changes between attempts.
  - text: After a limited number of attempts, the message should move to a dead-letter queue.
    also: ["cap the retries then dlq it", "Set it aside in a separate place so that the rest can flow."]
    wrong: After a failed attempt, the message should be silently discarded.
    level: confirm
    probe: How do you get the bad message out of the way without losing it?
    hint: Think of what a post office does with an unreadable address.
  - text: Someone should be alerted to dead letters, so that they are fixed and replayed.
    also: ["alarm on the dlq and redrive after the fix", "Failed messages need monitoring and investigation."]
    wrong: A dead-letter queue repairs its messages by itself.
    level: detail
    probe: The malformed message was a customer's real order. How does it get fulfilled in the end?
    hint: Out of the way can become out of mind.
  - text: Temporary failures should be retried with backoff rather than dead-lettered at once.
    also: ["tell transient from permanent errors and back off", "Pause consumption during an outage, as the messages themselves are fine."]
    wrong: Temporary and permanent failures should be handled in the same way.
    level: apply
    probe: The database is down for ten minutes, and 100,000 good messages use up their attempts. What would you change?
    hint: Ask whose fault each failure is.
  misconceptions:
  - text: Catching every exception and acknowledging the message solves the problem.
    correction: It keeps the queue moving by silently losing work, including work that failed only temporarily.
    probe: The database blips for five seconds. What becomes of the orders in that time?
  answer: It is a poison message. It fails every time, so it is retried for ever, wasting capacity and, in an ordered queue, blocking everything behind it. I would limit the attempts and then move it to a dead-letter queue along with the error. That queue needs an alert, so that someone fixes the cause and replays the message. I would also separate kinds of failure. A parse error can be dead-lettered at once, while a temporary one such as a database outage should be retried with backoff.
  quiz:
    prompt: What is a dead-letter queue for?
    right: Setting aside messages that keep failing, for inspection
    wrong: ["Archiving messages that were processed", "Taking over when the broker is down", "Holding the duplicates of messages"]
    explanation: It lets the main queue move on while failed messages are kept to be examined and replayed.

- id: kafka-per-key-ordering
  title: Shipped before it was paid
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [kafka, ordering, partitions]
  difficulty: 3
  prompt: One service publishes an order's events in sequence to a Kafka topic with twelve partitions, with no key. Consumers sometimes see "shipped" before "paid". Why, and how do you fix it while still consuming in parallel?
  points:
  - text: Kafka guarantees order only within a single partition.
    also: ["ordering is per partition, not per topic", "The events went to different partitions, which are read independently."]
    wrong: Kafka guarantees order across all the partitions of a topic.
    level: confirm
    probe: What exactly does Kafka promise about the order of messages?
    hint: A topic is not one log.
  - text: Using the order id as the key sends all of an order's events to one partition.
    also: ["key by order id", "Partition on the entity's identifier so that its events stay together."]
    wrong: Using the event type as the key keeps each order's events in sequence.
    level: confirm
    probe: What should the producer do differently?
    hint: It has a say in where each message goes.
  - text: Different orders are still processed in parallel on different partitions.
    also: ["you only need order per key, the rest spreads out", "Each partition has its own consumer, so throughput is kept."]
    wrong: Keeping each order's events in sequence needs a topic with only one partition.
    level: detail
    probe: If each order's events must stay in sequence, how much work can twelve consumers still do at once?
    hint: Ask which events really have to wait for each other.
  - text: Adding partitions changes where keys go, which can break their order during the change.
    also: ["keys get rehashed so new events can overtake old ones", "Drain the old messages first, as an order's events may be split over two partitions."]
    wrong: Adding partitions moves existing messages so that each key stays together.
    level: apply
    probe: Later, with keyed messages and a backlog, you go from twelve partitions to twenty-four. What should you watch out for?
    hint: Think about the formula that picks a partition.
  misconceptions:
  - text: Kafka sorts a topic's messages by timestamp for its consumers.
    correction: Each partition is read in offset order, and nothing merges partitions by time.
    probe: Two partitions are read by two machines, and one is a minute behind. Who does the sorting?
  answer: Kafka guarantees order only within a partition. With no key, one order's events can go to different partitions, which are consumed independently. I would use the order id as the key, so that all its events go to one partition, and have the consumer handle them in sequence. Different orders still spread over the partitions and run in parallel. Adding partitions later changes where keys go, so new events could overtake old ones. I would allow enough partitions at the start, or drain the topic first.
  quiz:
    prompt: Within what scope does Kafka keep messages in order?
    right: One partition of a topic
    wrong: ["One topic, across all of its partitions", "One consumer group", "One broker"]
    explanation: Each partition is an ordered log. There is no order between partitions.

- id: kafka-consumer-group-limit
  title: More consumers, same speed
  track: fundamentals
  topic: message-queues
  roles: [backend, data, devops]
  tags: [kafka, consumer-groups, scaling]
  difficulty: 2
  prompt: A Kafka topic has six partitions. You grow its ordinary consumer group from six consumers to ten, and nothing gets faster. Why, what would help, and what happens if one of the busy consumers dies?
  points:
  - text: Each partition is assigned to only one consumer in a group, so four consumers sit idle.
    also: ["one consumer per partition, the extras do nothing", "The partition count caps the group's parallelism."]
    wrong: Several consumers in a group share each partition's messages.
    level: confirm
    probe: How is the work divided among the ten consumers?
    hint: Think about the unit in which work is handed out.
  - text: More partitions would let more consumers work at once.
    also: ["add partitions", "Make each consumer do more, by batching or processing different keys concurrently."]
    wrong: A higher replication factor would let more consumers work at once.
    level: confirm
    probe: What would you change to get more messages through?
    hint: Look at the topic as well as the group.
  - text: A dead consumer's partition is reassigned, resuming from the last committed offset.
    also: ["the group rebalances and another one picks it up", "An idle member takes over from the saved position."]
    wrong: A dead consumer's unread messages are lost.
    level: detail
    probe: One of the working consumers crashes. What becomes of its share of the messages?
    hint: The group keeps a bookmark.
  - text: A hot key overloads one partition, however many partitions there are.
    also: ["skewed key, pick a finer one", "One very busy key always goes to the same partition and consumer."]
    wrong: More partitions spread one hot key over several consumers.
    level: apply
    probe: With sixty partitions keyed by customer, just one lags badly, on whichever machine it is given to. What do you suspect?
    hint: Customers are not all the same size.
  misconceptions:
  - text: Starting a second consumer group would share out the work.
    correction: Each group reads the whole topic independently, so the work would be done twice.
    probe: Which messages does the new group receive?
  answer: Within a group, each partition is assigned to only one consumer, so six partitions keep six busy and the other four sit idle. To go faster I would add partitions, or make each consumer do more through batching. If a busy consumer dies, the group rebalances and another takes its partition, resuming from the last committed offset, so a few messages may be repeated. More partitions will not help with a hot key, which always goes to one partition. That needs a finer key.
  quiz:
    prompt: An ordinary Kafka consumer group has ten consumers on one six-partition topic. How many receive messages?
    right: Six, one per partition
    wrong: ["Ten, sharing the partitions evenly", "Ten, each getting every message", "One, the leader"]
    explanation: A partition belongs to one member of the group at a time, so four are idle.

- id: transactional-outbox
  title: Saved but never announced
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [outbox, dual-writes, consistency]
  difficulty: 4
  prompt: A service commits an order to its database and then publishes an event to a broker. Occasionally an order has no event. Why, and how do you guarantee an event for every committed order and for no others?
  points:
  - text: The commit and the publish are not atomic, so a crash between them loses the event.
    also: ["dual write problem", "One of the two separate writes can succeed while the other fails."]
    wrong: The database transaction also covers the publish to the broker.
    level: confirm
    probe: At which moment would a crash leave an order with no event?
    hint: Two systems are involved, and neither knows of the other.
  - text: The event should be written to an outbox table in the same transaction as the order.
    also: ["transactional outbox", "Derive the event from the database's own commit log, with change data capture."]
    wrong: Publishing the event before the commit keeps the two consistent.
    level: confirm
    probe: How can the intent to publish be saved atomically with the order?
    hint: You have one system that can already do two things atomically.
  - text: A separate relay publishes the stored events, retrying until the broker confirms them.
    also: ["a poller reads the outbox and sends them", "A connector tails the log and forwards each committed event."]
    wrong: The relay should mark an event as sent before it publishes it.
    level: detail
    probe: The broker was down when the order was committed. How does the event reach it in the end?
    hint: The original request is long gone.
  - text: The relay can publish an event twice, so consumers must deduplicate.
    also: ["its at least once, consumers need to be idempotent", "A crash before marking the row resends it with the same event id."]
    wrong: An outbox guarantees that each event is published exactly once.
    level: apply
    probe: The publishing process crashes just after the broker accepts an event. What does that mean for the teams downstream?
    hint: Consider what it finds when it restarts.
  misconceptions:
  - text: Publishing inside the database transaction's code block makes the two atomic.
    correction: The broker takes no part in the transaction, so a rollback cannot recall the event.
    probe: The publish succeeds and then the commit fails. What do the consumers believe?
  answer: It is the dual write problem. The commit and the publish are not atomic, so a crash between them loses the event, and swapping them announces orders that never commit. I would write the event to an outbox table in the same transaction as the order. A separate relay polls that table or tails the database log, publishes each event, and marks it sent once the broker confirms. If it crashes before marking, it publishes the event twice, so events carry an id and consumers deduplicate.
  quiz:
    prompt: What does the transactional outbox pattern guarantee?
    right: An event for each commit
    wrong: ["No event is ever delivered twice", "Consumers see the event before the commit", "A consumer's failure rolls back the order"]
    explanation: The event is stored atomically with the change and published at least once afterwards.

- id: growing-queue-backlog
  title: The queue keeps growing
  track: fundamentals
  topic: message-queues
  roles: [backend, devops, data]
  tags: [backpressure, capacity]
  difficulty: 2
  prompt: Producers steadily add 1,000 messages a second and consumers finish 800. What does the queue look like after an hour, what does that mean for a new message, and what are your options?
  points:
  - text: The backlog grows by 200 messages a second, without limit.
    also: ["720k behind after an hour", "The queue keeps growing for as long as arrivals exceed processing."]
    wrong: The backlog levels off by itself at a steady size.
    level: confirm
    probe: How many messages are waiting after an hour, and after two?
    hint: Think of a bath with the tap running faster than the drain.
  - text: A new message waits longer and longer behind the backlog.
    also: ["about 15 minutes of delay by then", "Latency rises with the queue's depth."]
    wrong: A new message is processed just as quickly however long the queue is.
    level: detail
    probe: What does a user whose job is queued at the end of that hour experience?
    hint: Divide what is ahead of them by the rate of service.
  - text: Either the consumers must get faster or the producers must be slowed.
    also: ["add consumers or apply backpressure", "Scale out the processing, or shed some of the incoming load."]
    wrong: A larger queue fixes a sustained overload.
    level: confirm
    probe: What would stop the backlog from getting worse?
    hint: There are only two rates to play with.
  - text: Only capacity above the arrival rate drains the backlog.
    also: ["200 a second spare, so about an hour", "Divide the backlog by the difference between the two rates."]
    wrong: The backlog drains at the consumers' full rate while new messages keep arriving.
    level: apply
    probe: With 720,000 waiting, you raise capacity to 1,200 a second. How long until you have caught up, and why?
    hint: The producers have not stopped.
  misconceptions:
  - text: A queue lets a system handle any amount of load.
    correction: It absorbs bursts. On average the consumers must still keep up.
    probe: If these rates hold for a month, when is the last message handled?
  answer: The backlog grows by 200 a second without limit, so after an hour 720,000 are waiting, and a new message waits about fifteen minutes behind them. A queue absorbs bursts, not sustained overload. Either I make the consumers faster, by adding more or batching, or I slow the producers with backpressure or shedding. I would alert on the age of the oldest message. Only spare capacity drains the backlog, so at 1,200 a second it shrinks by 200 a second and takes another hour.
  quiz:
    prompt: A queue holds 60,000 messages. Each second 900 arrive and 1,000 are consumed. When is it empty?
    right: After about ten minutes
    wrong: ["After about a minute", "After half a minute", "Never, at those rates"]
    explanation: It shrinks by 100 a second, which takes 600 seconds.

- id: visibility-timeout-long-job
  title: Only long jobs repeat
  track: fundamentals
  topic: message-queues
  roles: [backend, devops]
  tags: [sqs, acknowledgements, timeouts]
  difficulty: 3
  prompt: Workers take video jobs from an SQS queue with default settings. Short jobs run once, but five-minute jobs get run by several workers, although none crashes. What is the mechanism, and how do you fix it?
  points:
  - text: A received message is only hidden for a while, until the worker deletes it.
    also: ["receiving just starts the visibility timeout", "The worker gets a temporary lease on the message."]
    wrong: A message is removed from the queue as soon as it is received.
    level: confirm
    probe: What state is a message in while a worker is busy with it?
    hint: The queue has to allow for that worker dying.
  - text: The job outlasts the visibility timeout, so the message is delivered again.
    also: ["timeout expires mid-job and another worker grabs it", "The queue assumes that the slow worker has failed."]
    wrong: The queue waits for as long as the worker stays alive.
    level: confirm
    probe: Why does the length of the job make a difference?
    hint: The queue cannot see the worker, only a clock.
  - text: The visibility timeout must be extended to cover the job.
    also: ["raise the timeout above the job time", "Have the worker renew the lease with a heartbeat while it runs."]
    wrong: The visibility timeout should be shortened for long jobs.
    level: detail
    probe: How do you keep other workers away until the job is done, without risking its loss?
    hint: You can ask for more time.
  - text: Renewing a short timeout while working lets a crashed worker's job be retried quickly.
    also: ["heartbeat to extend it instead of one huge timeout", "A very long fixed timeout delays recovery, so keep extending a short one."]
    wrong: A very long visibility timeout has no effect on recovery from a crash.
    level: apply
    probe: Jobs now take from ten seconds to six hours, and one whose worker crashes must restart within minutes. What do you do?
    hint: No single fixed value meets both needs.
  misconceptions:
  - text: Deleting the message as soon as it is received is a safe way to stop duplicates.
    correction: If the worker then crashes, the job is lost.
    probe: The machine is reclaimed two minutes into the job. Who retries it?
  answer: Receiving a message does not remove it. It is hidden for the visibility timeout, thirty seconds by default, and the worker deletes it when done. A five-minute job outlasts that, so the message reappears and is delivered again. The timeout must cover the job. One very long value would delay recovery after a crash, so I would keep it short and have the worker renew it while it runs. Duplicates remain possible, so the job should still be idempotent.
  quiz:
    prompt: An SQS message's visibility timeout expires while a worker is still processing it. What happens?
    right: Another worker can receive it
    wrong: ["The first worker is interrupted by the queue", "It is deleted as expired", "The timeout renews itself"]
    explanation: The message becomes visible again, and the first worker carries on unaware.

- id: log-versus-traditional-queue
  title: Reading yesterday again
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [kafka, rabbitmq, replay]
  difficulty: 3
  prompt: A bug made your consumer mishandle all of yesterday's messages while reporting success. How do your options differ between a Kafka topic and a classic RabbitMQ queue, and what about their designs causes that?
  points:
  - text: A classic queue deletes each message once it is acknowledged.
    also: ["in rabbit theyre gone after the ack", "Consumption is destructive, so the queue has nothing to replay."]
    wrong: A classic queue keeps acknowledged messages for replay.
    level: confirm
    probe: Where are yesterday's messages now, in the RabbitMQ case?
    hint: The buggy consumer reported success for each.
  - text: Kafka keeps messages for a retention period, whether or not they have been read.
    also: ["kafka is a log, reading doesnt delete", "Records stay on disk until they age out."]
    wrong: Kafka deletes each message once it has been consumed.
    level: confirm
    probe: What decides when Kafka gets rid of a message?
    hint: Think of a diary rather than an in-tray.
  - text: A Kafka consumer can replay messages by moving its offset back.
    also: ["just reset the offsets to yesterday", "Each group's position is only a pointer into the log, which can be rewound."]
    wrong: A Kafka replay needs the producer to send the messages again.
    level: detail
    probe: With the bug fixed, what do you do in Kafka to process that day again?
    hint: Consider how it remembers a group's progress.
  - text: A classic queue suits independent jobs, because each message is acknowledged and retried separately.
    also: ["rabbit for tasks, one slow job doesnt block a partition", "A single offset for each partition makes uneven jobs hold up those behind them."]
    wrong: An offset lets a consumer group acknowledge each message separately.
    level: apply
    probe: Another workload is independent jobs lasting from a second to an hour, some needing retries. Which fits better, a classic queue or an ordinary consumer group, and why?
    hint: Think about one slow item with quick ones behind it.
  misconceptions:
  - text: Kafka keeps a message until every consumer has read it.
    correction: Retention goes by time or size. A consumer that is too far behind misses data.
    probe: Retention is seven days, and a consumer is off for ten. What does it find?
  answer: A classic queue deletes each message once it is acknowledged, so yesterday's are gone unless the producer can resend them. Kafka is a log, and keeps messages for a retention period whether or not they were read. A group's progress is just an offset, so I fix the bug, move the offset back and replay, taking care not to repeat side effects. For independent jobs of uneven length I would still prefer a classic queue, where each message is acknowledged and retried separately and a slow one does not block a partition.
  quiz:
    prompt: When does Kafka remove a message from a topic that uses the delete cleanup policy?
    right: When retention runs out
    wrong: ["When any consumer has read it", "When every group has committed past it", "When it is acknowledged"]
    explanation: Retention depends on time or size, and takes no account of consumers.

- id: kafka-exactly-once-scope
  title: How far exactly-once goes
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [kafka, transactions, delivery-guarantees]
  difficulty: 5
  prompt: A service reads from Kafka, calls an email API and writes to another topic. A teammate turns on Kafka's exactly-once features and says that duplicates are now impossible. What do those features really do, and where do they stop?
  points:
  - text: A Kafka transaction commits the output messages and the consumed offsets atomically.
    also: ["the writes and the offset commit go together or not at all", "Read-process-write within Kafka takes effect once, as aborted output is hidden from read-committed consumers."]
    wrong: A Kafka transaction guarantees that the handler's code runs only once.
    level: confirm
    probe: The service crashes after writing its output but before recording its progress. What keeps the output topic right?
    hint: Its progress is stored in Kafka too.
  - text: The idempotent producer uses sequence numbers so that the broker drops resent duplicates.
    also: ["producer retries get deduped by sequence number", "The broker recognises a batch that it has already appended from that producer."]
    wrong: The idempotent producer drops any message whose content was seen before.
    level: detail
    probe: The broker's acknowledgement is lost and the producer sends again. Why is there only one copy?
    hint: The broker does not compare contents.
  - text: External side effects are outside the transaction, so the email can be sent twice.
    also: ["it only covers kafka, the email can still duplicate", "An abort reruns the handler but cannot undo the API call."]
    wrong: A Kafka transaction also rolls back calls to external services.
    level: confirm
    probe: The service crashes after the API call and before its commit. What does the customer receive?
    hint: Ask which systems take part in the commit.
  - text: Storing the offset in the same database transaction as the result makes the effect happen once.
    also: ["keep offsets in postgres with the data", "Make the write idempotent, with an upsert keyed by the message's id."]
    wrong: Committing the Kafka offset straight after the database commit makes the effect happen once.
    level: apply
    probe: Now the results go to PostgreSQL instead of a topic. How do you make each message count once?
    hint: Progress does not have to be kept in Kafka.
  misconceptions:
  - text: With exactly-once enabled, a consumer never receives the same message twice.
    correction: After an abort, the input is read and processed again. Only one attempt's Kafka output is committed.
    probe: The process dies halfway through a message. How can it be finished without being read again?
  answer: The idempotent producer numbers its batches, so the broker drops duplicates caused by retries. Transactions commit the output messages and the consumed offsets atomically, and read-committed consumers never see aborted output. So the effect within Kafka happens once, although the handler may run again. The email call is outside the transaction and can be sent twice, unless that API takes an idempotency key. For a database, I would store the offset in the same transaction as the result and resume from there, or use idempotent upserts.
  quiz:
    prompt: What does a Kafka transaction make atomic?
    right: Writes to Kafka topics and the commit of consumed offsets
    wrong: ["Topic writes and the handler's HTTP calls", "Topic writes and any SQL database writes", "Delivery to all of the consumer groups"]
    explanation: Only state held in Kafka takes part. Outside effects need their own idempotence.

- id: kafka-acknowledged-write-lost
  title: Confirmed and then gone
  track: fundamentals
  topic: message-queues
  roles: [backend, data, devops]
  tags: [kafka, replication, durability]
  difficulty: 4
  prompt: A Kafka topic has three replicas, and its producer uses acks=1. A broker dies, and some confirmed messages are gone. How, and which producer and topic settings would prevent it?
  points:
  - text: With acks=1, the leader confirms a message without waiting for the followers to copy it.
    also: ["only the leader had it when it died", "A follower that lacked the latest messages became the new leader."]
    wrong: With acks=1, the leader confirms only after a follower has copied the message.
    level: confirm
    probe: How many brokers are sure to have a message when the producer hears that it succeeded?
    hint: Replication takes a moment.
  - text: With acks=all, the leader waits for every in-sync replica before confirming.
    also: ["set acks=all", "The producer should wait until the message has been replicated."]
    wrong: With acks=all, the leader waits for every consumer to read the message.
    level: confirm
    probe: What would you change on the producer, and what does it then wait for?
    hint: Trade a little latency for more copies.
  - text: A minimum of two in-sync replicas stops the leader from confirming writes alone.
    also: ["min.insync.replicas=2", "The in-sync set can shrink to just the leader unless the topic sets a floor."]
    wrong: The in-sync set always contains every replica.
    level: detail
    probe: Both followers have fallen far behind. What stops a write from being confirmed with just one copy?
    hint: The word "all" refers to a set that can shrink.
  - text: With too few in-sync replicas, the partition rejects writes, trading availability for durability.
    also: ["producers get errors until a replica is back", "Writes fail rather than being stored on a single broker."]
    wrong: With too few in-sync replicas, the partition keeps confirming writes as usual.
    level: apply
    probe: With the safe settings, two of a partition's three brokers go down. What do producers see?
    hint: The promise that you asked for can no longer be kept.
  misconceptions:
  - text: A replication factor of three means that every confirmed message is on three brokers.
    correction: It sets how many copies there should eventually be. The acknowledgement settings decide how many exist at confirmation.
    probe: The leader replies at once and dies a millisecond later. What had the followers fetched?
  answer: With acks=1 the leader confirms as soon as it has the message itself. If it dies before the followers copy it, a new leader takes over without it. I would use acks=all, which waits for every in-sync replica. That set can shrink to the leader alone, so I also set min.insync.replicas to two, and leave unclean leader election off. One broker can then fail with no loss. If two are down, the partition rejects writes, which trades availability for durability.
  quiz:
    prompt: A Kafka partition has three replicas, all in sync, and min.insync.replicas=2. Whom does acks=all wait for?
    right: All three in-sync replicas
    wrong: ["The leader and whichever follower is faster", "The leader only", "Every consumer group"]
    explanation: It waits for the whole current in-sync set. The minimum only says how small that set may be before writes are refused.

- id: event-schema-change
  title: Renaming an event's field
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [schemas, compatibility, events]
  difficulty: 3
  prompt: You want to rename a field in a JSON event that five other teams consume, and the topic keeps a week of messages. What could break, and how do you make the change safely?
  points:
  - text: Consumers that still expect the old field break when it disappears.
    also: ["a rename is a breaking change for old consumers", "The teams deploy independently, so some will read the old name."]
    wrong: Consumers pick up a renamed field automatically.
    level: confirm
    probe: You deploy the rename today. What happens in the other teams' services?
    hint: To them, a rename looks like two separate changes.
  - text: The producer should send both fields until every consumer has moved over.
    also: ["add the new one, keep the old, remove it later", "Publish a new version of the event alongside the old during the migration."]
    wrong: The producer should remove the old field first and add the new one later.
    level: confirm
    probe: How do you let each team switch in its own time?
    hint: Some changes do no harm to a reader that ignores what it does not know.
  - text: Updated consumers must still handle old messages that remain in the topic.
    also: ["a replay will still have the old format", "Retained events lack the new field, so readers need a fallback."]
    wrong: Messages already in the topic are converted to the new format.
    level: detail
    probe: A team switches to the new name and then replays from last Monday. What must their code cope with?
    hint: Messages outlive the code that wrote them.
  - text: Automatic compatibility checks on schemas can reject a breaking change before it ships.
    also: ["use a schema registry", "Run contract tests against the consumers in the producer's build."]
    wrong: Schemaless JSON makes breaking changes impossible.
    level: apply
    probe: With forty teams and hundreds of event types, how do you stop such breaks from reaching production?
    hint: Reviewers will not remember every reader.
  misconceptions:
  - text: Deploying the producer and all the consumers together makes a rename safe.
    correction: Messages in the old format are still queued, retained or dead-lettered.
    probe: Ten thousand messages were waiting at the moment of the deploy. Which name do they use?
  answer: To a consumer, a rename removes a field, so any that still expect the old name break. I would add the new field and send both until every team has moved over, and only then drop the old one. Consumers should ignore fields that they do not know. The topic still holds a week of old messages, so updated consumers must handle those too, with a fallback. At scale I would register the schemas and have automatic compatibility checks reject a breaking change before it ships.
  quiz:
    prompt: Which change to a JSON event is usually safe for existing consumers that ignore unknown fields?
    right: Adding a new optional field
    wrong: ["Renaming a field to something clearer", "Changing a number field to a string", "Removing a required field"]
    explanation: Old consumers skip an addition. The other changes take away something that they rely on.

- id: consumer-prefetch-imbalance
  title: One busy, nine idle
  track: fundamentals
  topic: message-queues
  roles: [backend, devops]
  tags: [rabbitmq, prefetch, flow-control]
  difficulty: 3
  prompt: A RabbitMQ queue had 500 slow jobs and one worker, which uses manual acknowledgements. You start nine more workers, but they get nothing, and the queue shows 500 unacknowledged. Why, and what would you change?
  points:
  - text: The broker has already pushed all the jobs to the first worker.
    also: ["the first worker prefetched everything", "With no limit, one consumer buffers the whole backlog."]
    wrong: The broker always sends a worker just one job at a time.
    level: confirm
    probe: Where are those 500 jobs at the moment?
    hint: This broker does not wait to be asked for each one.
  - text: Unacknowledged messages are not offered to other workers while their consumer holds them.
    also: ["theyre reserved until it acks or disconnects", "The broker does not take back deliveries in order to rebalance."]
    wrong: The broker moves unacknowledged messages to idle workers automatically.
    level: detail
    probe: Why does the broker not hand some of them to the newcomers?
    hint: It cannot tell which ones have been started.
  - text: A small prefetch limit makes each worker take only what it can handle.
    also: ["set prefetch to 1", "Cap the unacknowledged messages for each consumer with basic.qos."]
    wrong: A larger prefetch limit spreads slow jobs more fairly.
    level: confirm
    probe: Which consumer setting would share the jobs out, and what value would you give it?
    hint: Limit how much one diner can put on their plate.
  - text: Very quick jobs need a larger prefetch, so that workers do not wait on the network.
    also: ["raise it, or you pay a round trip per message", "A buffer of messages hides the latency to the broker."]
    wrong: A prefetch of one gives the best throughput for very quick jobs.
    level: apply
    probe: Another queue has 1 ms jobs, and the broker is a 10 ms round trip away. How would you tune its workers?
    hint: Work out how much of the time a worker would spend working.
  misconceptions:
  - text: Prefetched messages are lost if the worker crashes.
    correction: With manual acknowledgements, the broker requeues whatever was unacknowledged when the connection closes.
    probe: Why would the broker still be counting those 500?
  answer: With no prefetch limit, the broker pushed all 500 jobs to the first worker. They are unacknowledged, so they stay reserved for it, and the new workers find nothing ready. I would set a small prefetch limit, one for slow jobs, so that each worker takes only what it can handle, and restart the first worker to requeue the rest. For very quick jobs that would cost a network round trip for each message, so there I would use a larger prefetch to keep the workers fed.
  quiz:
    prompt: What does a RabbitMQ consumer's prefetch count limit?
    right: Its unacknowledged messages
    wrong: ["The messages it receives each second", "The total length of the queue it reads", "The times that a message is redelivered"]
    explanation: The broker stops sending once that many deliveries are awaiting acknowledgement.

- id: kafka-rebalance-loop
  title: The same batch for ever
  track: fundamentals
  topic: message-queues
  roles: [backend, data, devops]
  tags: [kafka, consumer-groups, troubleshooting]
  difficulty: 4
  prompt: A Kafka consumer on the Java client polls 500 records, handles them and then commits. Since each record began taking a second, the group keeps rebalancing and repeats the same records, though nothing crashes. With default timeouts, what is happening, and how do you fix it?
  points:
  - text: The batch takes longer than the allowed time between polls, so the consumer leaves the group.
    also: ["it exceeds max.poll.interval.ms and gets kicked out", "The consumer is treated as stuck because it has not polled for five minutes."]
    wrong: A consumer stays in the group however long it goes without polling.
    level: confirm
    probe: Why would the group give up on a consumer that is alive and working?
    hint: Work out how long it is away from the client library.
  - text: The offsets are never committed, so the next owner starts the same batch again.
    also: ["the commit fails so it gets reprocessed", "The partition is reassigned at the old position."]
    wrong: The next owner continues from the last record that was handled.
    level: detail
    probe: Why does no progress stick?
    hint: Think about what the group has on record when the partition moves.
  - text: Smaller batches or a longer poll interval let each batch finish in time.
    also: ["lower max.poll.records", "Process on another thread, pausing the partition while you keep polling."]
    wrong: Larger batches let each batch finish in time.
    level: confirm
    probe: Which settings would you change, and in which direction?
    hint: One product has to stay below one limit.
  - text: With parallel handling, the consumer may commit only up to the first unfinished record.
    also: ["only commit the contiguous done prefix", "Committing a later offset would skip earlier records after a crash."]
    wrong: With parallel handling, the consumer can commit the highest finished offset.
    level: apply
    probe: You hand records to a thread pool, and offset 110 finishes while 105 is still running. What may you commit?
    hint: A commit is one number that speaks for everything before it.
  misconceptions:
  - text: Background heartbeats are enough to keep a consumer in its group.
    correction: They show that the process is alive. A separate limit on the time between polls checks that it is progressing.
    probe: How would the group ever recover from a handler that hangs while the heartbeats carry on?
  answer: The batch now takes over eight minutes, longer than the five allowed between polls by max.poll.interval.ms, so the consumer is treated as stuck and leaves the group. Its commit then fails, and the next owner starts the same batch from the old offset and meets the same fate. I would lower max.poll.records or raise the interval, so that a batch finishes comfortably in time. If I handle records in parallel, I commit only up to the first unfinished one, or a crash would skip it.
  quiz:
    prompt: A Kafka consumer has finished offsets 100 to 104 and 106, but not 105. Which committed offset loses nothing and repeats least?
    right: 105, the first one that is still unfinished
    wrong: ["107, just past the highest", "106, the highest finished", "100, the start of the batch"]
    explanation: A committed offset is the next record to read, and implies that everything before it is done.

- id: out-of-order-updates
  title: The old address returns
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [ordering, versioning, events]
  difficulty: 4
  prompt: Events carrying a customer's full record update a search index, through a queue with retries and no ordering guarantee. Sometimes an old address replaces a newer one. How does that come about, and how do you make the consumer immune?
  points:
  - text: A retried or delayed event can be applied after a newer one.
    also: ["the old event arrives late and overwrites", "Parallel consumers finish the updates in the wrong order."]
    wrong: Events are always applied in the order that they were published.
    level: confirm
    probe: Two changes are published a second apart. What sequence of events leaves the first in the index?
    hint: Suppose that the first attempt at one of them fails.
  - text: Each event should carry a version that the source increases with every change.
    also: ["put a per-customer sequence number on it", "The record's revision shows which state is newer."]
    wrong: The time at which an event arrives shows which state is newer.
    level: confirm
    probe: What does the consumer need in order to tell which of two events is newer?
    hint: Only the owner of the record knows the true order.
  - text: The consumer should write only if the event's version is higher than the stored one.
    also: ["conditional update, ignore older versions", "An atomic compare on the revision discards stale events."]
    wrong: The consumer should always overwrite the stored record with the event.
    level: detail
    probe: The index holds the seventh change, and the sixth turns up. What rule does the write follow?
    hint: Doing nothing is sometimes right.
  - text: A delete must leave a versioned tombstone, so that a late update cannot recreate the record.
    also: ["soft delete and keep the version", "Remember the deletion's revision in order to reject older events."]
    wrong: Removing the record entirely stops late updates from recreating it.
    level: apply
    probe: A customer is deleted, and then an earlier update arrives. How do you stop them from reappearing?
    hint: Ask what is left to compare against.
  misconceptions:
  - text: Deduplicating by event id also solves ordering.
    correction: A late event is not a duplicate. It has its own id and would be applied.
    probe: The older event has never been processed before. What does your duplicate check say?
  answer: If the first update fails and is retried, or just lands on a slower consumer, it is applied after the newer one and overwrites it. I would have the source put a version on each event, increasing with every change to that customer. The consumer does an atomic conditional write, only if the event's version is higher than the stored one. Since events carry the full record, skipping old ones is safe, and duplicates become harmless too. Deletes must leave a versioned tombstone, or a late update would recreate the customer.
  quiz:
    prompt: Full-state events for a record can arrive out of order. What keeps a consumer's copy right?
    right: Applying only higher source versions
    wrong: ["Skipping any event whose id has been seen before", "Keeping the last to arrive", "Retrying failures sooner"]
    explanation: A version from the source identifies stale events. A late event has a new id, so deduplication lets it through.

- id: queue-noisy-neighbour
  title: Stuck behind a newsletter
  track: fundamentals
  topic: message-queues
  roles: [backend, fullstack, devops]
  tags: [priorities, fairness, queues]
  difficulty: 1
  prompt: Password reset emails share a queue with newsletters. When a million newsletters go out, resets arrive an hour late. Why, and how would you arrange things so that both kinds keep moving?
  points:
  - text: The queue is first in, first out, so resets wait behind all the newsletters.
    also: ["its fifo, theyre stuck at the back", "An urgent message has to wait for the whole backlog ahead of it."]
    wrong: An ordinary queue serves urgent messages first by itself.
    level: confirm
    probe: A reset is added just after the newsletters. What has to happen before it is sent?
    hint: Think of buying one item behind a full trolley.
  - text: Urgent messages should have their own queue.
    also: ["separate queue for resets", "Give the resets a higher priority than the bulk mail."]
    wrong: Urgent messages should stay in the same queue with more retries.
    level: confirm
    probe: How do you keep a reset from waiting an hour?
    hint: Supermarkets have solved this.
  - text: Each kind of message needs its own share of workers, so that neither starves.
    also: ["dedicated workers for each queue", "Weighted polling reserves some capacity for both kinds."]
    wrong: Strict priority guarantees that low-priority messages are still served.
    level: detail
    probe: How do you divide the workers so that a flood of either kind cannot stop the other?
    hint: Consider what "always do these first" means on a very busy day.
  - text: Taking turns between customers stops one customer's burst from delaying the rest.
    also: ["round robin per tenant", "Limit each customer's rate or concurrent jobs."]
    wrong: A single first-in, first-out queue gives every customer an equal share.
    level: apply
    probe: Now a thousand businesses send newsletters through you, and one huge send delays them all. What do you do?
    hint: Fairness between messages is not fairness between senders.
  misconceptions:
  - text: Doubling the workers solves the delay for urgent messages.
    correction: It only halves the wait, which still depends on the size of the bulk send.
    probe: With twice the workers, how long does a reset wait behind five million newsletters?
  answer: The queue is first in, first out, so a reset waits behind every newsletter that is already there. More workers would only shorten that wait. I would give urgent mail its own queue, so that it never sits behind bulk mail. Each queue gets its own share of workers, because strict priority could starve the newsletters. The same problem arises between customers, and there I would take turns between them, or limit each one's rate, so that one burst cannot delay the rest.
  quiz:
    prompt: Urgent jobs wait behind huge batches in one FIFO queue. What keeps their wait short whatever the batch size?
    right: Their own queue and workers
    wrong: ["Twice as many workers on the same queue", "A higher limit on the length of the queue", "More frequent polling"]
    explanation: Only separating them makes their wait independent of the bulk backlog.

- id: large-message-payloads
  title: A video in a message
  track: fundamentals
  topic: message-queues
  roles: [backend, fullstack, data]
  tags: [payloads, object-storage]
  difficulty: 2
  prompt: A teammate wants to put each uploaded 500 MB video into a queue message for the workers to process. What is wrong with that, and what steps would you take instead, in what order?
  points:
  - text: Brokers are built for small messages, so huge ones are rejected or slow everything down.
    also: ["way over the message size limit", "Large payloads strain the broker's memory and replication."]
    wrong: Brokers handle huge messages as easily as small ones.
    level: confirm
    probe: What would a few hundred such messages do to the broker?
    hint: Think about what it was designed to carry.
  - text: The video should go in object storage, with only a reference in the message.
    also: ["put it in s3 and send the key", "Use the claim-check pattern, so that the worker fetches the file itself."]
    wrong: The video should be encoded as base64 so that it fits in the message.
    level: confirm
    probe: How can a worker get the video if the message is only a few hundred bytes?
    hint: Think of a cloakroom ticket.
  - text: The upload must finish before the message is published.
    also: ["store first, then enqueue", "Otherwise a quick worker looks for a file that is not there yet."]
    wrong: The message should be published before the upload starts.
    level: detail
    probe: Workers sometimes report that the file does not exist, and succeed on a retry. What is the likely mistake?
    hint: Workers can be very quick off the mark.
  - text: The stored file must be kept for as long as its message might be retried.
    also: ["dont delete it until retries and the dlq are done with", "Use a lifecycle rule that is longer than the queue's retention."]
    wrong: The stored file can be deleted as soon as a worker receives the message.
    level: apply
    probe: Storage costs are climbing. When is it safe to delete an original upload?
    hint: Think about a job that failed on Friday and is replayed on Monday.
  misconceptions:
  - text: A path on the web server's local disk is a good enough reference.
    correction: Workers on other machines cannot read it, and it disappears with that server.
    probe: The worker runs on another machine. What does it find at that path?
  answer: Brokers are built for small messages. Most would reject 500 MB, and otherwise it would strain memory and replication and slow every other message. I would store the video in object storage and publish a message with just its key, and the worker fetches the file itself. The upload must finish before I publish, or a quick worker finds nothing there. The file then has to be kept for as long as the message might be retried or replayed, with a lifecycle rule to clean up afterwards.
  quiz:
    prompt: What is the usual way to pass a very large file to a worker through a message queue?
    right: Store it and send its key
    wrong: ["Encode it as base64 in the body", "Raise the broker's message size limit", "Send its path on the producer's local disk"]
    explanation: Shared storage holds the bytes, and the broker carries only a small reference.

- id: kafka-log-compaction
  title: A topic kept for ever
  track: fundamentals
  topic: message-queues
  roles: [backend, data]
  tags: [kafka, compaction, retention]
  difficulty: 5
  prompt: New services must rebuild the current state of every account from a Kafka topic, but keeping all history is too big and time-based retention drops quiet accounts. How do you set it up, what must the messages contain, and how are accounts deleted?
  points:
  - text: Log compaction keeps at least the latest message for each key.
    also: ["use a compacted topic keyed by account id", "Older values of a key are cleaned away, while its newest one stays."]
    wrong: Log compaction keeps only the keys that were written recently.
    level: confirm
    probe: How can the topic's size follow the number of accounts rather than the number of changes?
    hint: Age is not the only ground for discarding a message.
  - text: Each message must hold the account's full state rather than a change to it.
    also: ["send snapshots, not deltas", "The last record has to stand alone, as the earlier ones will be removed."]
    wrong: Compaction adds up the changes for each key into one message.
    level: detail
    probe: Suppose the messages say things like "add 10". What would a new service end up with?
    hint: The broker does not understand the values.
  - text: A message with a null value is a tombstone that deletes its key.
    also: ["publish a tombstone", "Write the key with a null payload, and compaction later removes it."]
    wrong: A key is deleted when the producer stops writing to it.
    level: detail
    probe: An account is closed. How do you get it out of the topic and out of everyone's copy?
    hint: Appending is the only thing that a producer can do.
  - text: A consumer that is away longer than tombstones are kept can miss deletions.
    also: ["the tombstone is gone so it keeps the deleted account", "It must discard its state and rebuild from the start of the topic."]
    wrong: Tombstones are kept until every consumer has read them.
    level: apply
    probe: A service with its own saved copy is switched off for a month, and then resumes from its offset. What might be wrong with its data?
    hint: Markers cannot stay for ever, or the topic would never shrink.
  misconceptions:
  - text: A compacted topic holds exactly one message for each key.
    correction: Compaction runs in the background on older segments, so readers can see several values for a key.
    probe: You write one key three times in a second. What does a live consumer receive?
  answer: I would use a compacted topic keyed by account id. Compaction keeps at least the latest message for each key, so the size follows the number of accounts and a new service can read from the start. Each message must hold the full state, not a change, because earlier ones are removed. To delete an account I publish a tombstone, its key with a null value. Tombstones are themselves dropped after a while, so a consumer that is away for longer can miss deletions, and should rebuild from scratch.
  quiz:
    prompt: What does Kafka's log compaction guarantee for a key that has not been deleted?
    right: Its latest value is kept, perhaps with some older ones
    wrong: ["Only one value is ever readable", "All its values are merged into one", "All its values are kept compressed"]
    explanation: Superseded values are removed in the background, and the newest always remains.
