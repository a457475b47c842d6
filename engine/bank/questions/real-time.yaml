questions:
  - id: design-live-scores
    title: Live football scores
    track: design
    topic: real-time
    roles: [backend, frontend, fullstack]
    tags: [fan-out, server-sent-events, pub-sub]
    difficulty: 1
    prompt: A sports site wants the score on its match pages to update by itself. A data supplier sends you each goal as it happens.
    stages:
      requirements: What should a fan with the page open be able to expect?
      estimates: Suppose 500,000 open pages each asked for the score every 5 seconds. How many requests a second would that be?
      architecture: Name the main parts, and follow a goal from the supplier to a fan's screen.
      deep_dive: A fan's train goes through a tunnel, and a goal is scored meanwhile. How does their page end up right?
      scale: The final draws ten times the audience, all watching one match. What do you change?
    clarifications:
      - {ask: "How many people watch?", answer: "About 500,000 at once on a busy day."}
      - {ask: "How often does anything happen?", answer: "A few events a minute in each of up to 50 matches."}
      - {ask: "How fresh must the score be?", answer: "Within about five seconds."}
      - {ask: "Do fans send anything?", answer: "No, they only watch, and all see the same score."}
    points:
      - text: A new score should reach the page within a few seconds.
        also: ["near real time, no refresh needed", "Updates must arrive with low latency.", "The page shows the right score moments after a goal."]
        wrong: A new score may take several minutes to reach the page.
        level: confirm
        stage: requirements
        probe: The neighbours cheer a goal. What would make the fan feel that your page works?
        hint: Put a number on the word live.
      - text: Polling would make about 100,000 requests a second.
        also: ["100k rps", "That is a hundred thousand requests each second.", "The servers would see roughly 100,000 polls per second."]
        wrong: Polling would make about 2.5 million requests a second.
        figure: {low: 65000, high: 150000}
        level: confirm
        stage: estimates
        probe: How many of those pages ask in any one second?
        hint: Spread the pages evenly over the interval.
      - text: The server pushes updates to each page over a connection that stays open.
        also: ["sse or websockets", "Browsers hold a long-poll request that returns when the score changes.", "Pages poll a small score file that a CDN caches for a second or two."]
        wrong: Each page should query the database directly every second.
        level: confirm
        stage: architecture
        probe: How does the browser find out that something has changed?
        hint: Think about which side knows first.
      - text: Each goal is published once to a channel that all the web servers subscribe to.
        also: ["pub sub, a topic per match", "A message broker fans the event out to every connection server.", "The ingest service writes the score to a shared cache that all servers read."]
        wrong: Only the server that received the goal needs to know about it.
        level: detail
        stage: architecture
        probe: The supplier calls one server, but fans are spread over twenty. How do the other nineteen hear?
        hint: The sender should not need to know who is listening.
      - text: On reconnecting, the page fetches the current score.
        also: ["just send the latest state on reconnect", "Every update carries the whole score, so a missed one does no harm.", "The client sends its last event id and the server replays the rest."]
        wrong: On reconnecting, the page only needs to listen for future goals.
        level: detail
        stage: deep_dive
        probe: What is the first thing that happens when the signal comes back?
        hint: The message that it missed is not coming by itself.
      - text: More stateless fan-out servers each receive the update once and relay it to their own fans.
        also: ["add more socket servers behind the load balancer", "Everyone sees the same data, so a CDN can serve it with a short lifetime.", "A tree of relays spreads the connections while the source still sends one message."]
        wrong: Sharding by match spreads the load of one huge match.
        level: apply
        stage: scale
        probe: Five million people need the same few bytes at once. Where does the extra capacity go?
        hint: The number of goals has not changed.
    misconceptions:
      - text: Sending only 'add one goal' messages keeps every page correct.
        correction: A missed or repeated message leaves that page wrong for good. Sending the whole score corrects itself.
        probe: One message is delivered twice. What does the page show at full time?
    tradeoffs:
      - Pushing gives the lowest delay but means holding many connections. Polling a cached file is simpler and a few seconds slower.
      - Sending the whole score costs a few more bytes than a change, but makes lost and repeated messages harmless.
    answer: A fan should see the right score within a few seconds, without refreshing. Polling every 5 seconds would be 100,000 requests a second, nearly all for nothing, so I would push over server-sent events. An ingest service stores each goal and publishes it once to a channel for that match. All the web servers subscribe, and pass it to their open connections. Each message carries the whole score and a version, and on reconnecting a page fetches the current score, so a tunnel does no harm. For the final I would add stateless fan-out servers, each getting the update once and relaying it to its own fans, with a briefly cached file on a CDN as the fallback.
    quiz:
      prompt: Live score messages can be lost, repeated or reordered. Which content makes up for a missed goal, and never takes the page back to an older score?
      right: The whole score with a version number
      wrong: ["The change, such as one more goal", "The change with a timestamp", "The whole score on its own"]
      explanation: A whole score repairs any earlier loss, and its version lets the page ignore an older message that arrives late.

  - id: design-online-presence
    title: Who is online
    track: design
    topic: real-time
    roles: [backend, frontend, fullstack]
    tags: [presence, heartbeats, pub-sub]
    difficulty: 2
    prompt: A messaging app wants a green dot beside each contact who is online. People use it from phones and laptops, often both at once.
    stages:
      requirements: How accurate and how durable does this feature need to be?
      estimates: At peak, 5,000 people come online or go offline each second, and each has 40 contacts online. How many updates a second would it take to tell them all?
      architecture: Describe the main parts, and how a dot turns grey when someone's phone battery dies.
      deep_dive: Someone closes their laptop while their phone is still connected. How do you show the right status?
      scale: There are ten times the users, and some belong to groups of 50,000. How do you keep the updates manageable?
    clarifications:
      - {ask: "How many devices are connected?", answer: "About 6 million at peak, when 5,000 people come or go each second."}
      - {ask: "How many contacts does a person have?", answer: "About 200, with 40 online and 20 on screen at a time."}
      - {ask: "How soon must the dot change?", answer: "Green within seconds, and grey within about a minute."}
      - {ask: "Do we need history?", answer: "No, only the current status."}
    points:
      - text: Presence can be slightly out of date without doing harm.
        also: ["best effort, eventual consistency is fine", "The status is ephemeral and need not survive a restart.", "A delay of up to a minute in showing someone offline is acceptable."]
        wrong: Presence must be exact and strongly consistent at every instant.
        level: confirm
        stage: requirements
        probe: How bad is it if a dot is wrong for half a minute, and what does that allow you?
        hint: Compare it with losing a message.
      - text: Telling every online contact takes about 200,000 updates a second.
        also: ["200k per second", "That is two hundred thousand messages each second.", "The fan-out is roughly 0.2 million updates per second."]
        wrong: Telling every online contact takes about 20,000 updates a second.
        figure: {low: 130000, high: 300000}
        level: confirm
        stage: estimates
        probe: How many dots have to change, across everyone's apps, in one second?
        hint: Each arrival or departure is news to many people.
      - text: Devices send heartbeats, and one that falls silent is treated as offline.
        also: ["ping every 30s, expire after a timeout", "Each check-in refreshes a key with a time to live.", "The gateway drops a connection that misses its keep-alives."]
        wrong: A device always tells the server before it goes offline.
        level: confirm
        stage: architecture
        probe: A dead phone cannot say goodbye. How does the server find out?
        hint: Look for something that stops happening.
      - text: The status is kept in a fast in-memory store.
        also: ["redis with ttls", "Gateways hold presence in memory and rebuild it as clients reconnect.", "A sharded cache holds the last-seen times instead of the main database."]
        wrong: Every heartbeat should be written durably to the main database.
        level: detail
        stage: architecture
        probe: Where do you keep a value that is rewritten all the time and is worthless a minute later?
        hint: Ask what a disk would buy you here.
      - text: Each device is tracked separately, and the user is online while any of them is.
        also: ["keep a set of sessions per user", "The user goes offline only when their last connection expires.", "Any device's heartbeat refreshes the user's last-seen time, and disconnects do not clear it."]
        wrong: The user is marked offline as soon as any one device disconnects.
        level: detail
        stage: deep_dive
        probe: What do you store so that one device leaving does not overrule the other?
        hint: One flag for each person is not enough.
      - text: Clients subscribe only to the people who are visible on their screen.
        also: ["only fetch presence for who youre looking at", "Large groups load statuses on demand instead of receiving every change.", "Changes are batched and sent just to active viewers."]
        wrong: Every status change should be pushed to every member of every group.
        level: apply
        stage: scale
        probe: One person coming online could mean 50,000 messages. Who really needs one?
        hint: Think about how many dots fit on a phone.
    misconceptions:
      - text: The server always learns at once when a TCP connection dies.
        correction: If the other end vanishes, an idle connection looks open until a keep-alive or a write times out.
        probe: A phone loses signal in a lift. Which packet tells your server?
    tradeoffs:
      - Frequent heartbeats notice a departure sooner, but cost battery and server load.
      - A grace period stops dots from flickering on poor networks, but shows people as online for longer.
    answer: Presence is best effort. It can be a little out of date and need not survive a restart. 5,000 changes a second, each sent to 40 contacts, is 200,000 updates a second. Each device holds a connection to a gateway and sends a heartbeat every 30 seconds, which refreshes an entry in an in-memory store such as Redis. A device that misses two is treated as offline, and real changes of status are published to whoever is watching. I track each device separately, and a user is online while any device is. At ten times the size the cost is in fan-out, so clients subscribe only to the people on their screen, and large groups load statuses on demand.
    quiz:
      prompt: A phone with an idle WebSocket suddenly loses power. How does the server learn that it has gone?
      right: An expected reply fails to arrive
      wrong: ["The phone's system sends a close frame", "TCP reports it immediately", "The mobile network calls back"]
      explanation: A dead device sends nothing, and an idle connection looks healthy. Only a missed heartbeat or a timed-out write reveals it.

  - id: design-game-leaderboard
    title: Monthly player rankings
    track: design
    topic: real-time
    roles: [backend, fullstack, data]
    tags: [ranking, sorted-sets, idempotency]
    difficulty: 2
    prompt: A mobile game awards points after every match, and wants a worldwide leaderboard that starts afresh each month.
    stages:
      requirements: Which questions must the leaderboard be able to answer for a player?
      estimates: There are 25 million players in a month, and each entry takes about 100 bytes. How much space does one board need?
      architecture: Describe the main parts, and follow a finished match through to the player's new position.
      deep_dive: A game server times out while reporting a result, and sends it again. How do you keep the total right?
      scale: With ten times the players, one machine can no longer take all the updates. How do you still answer the queries?
    clarifications:
      - {ask: "How many players are there?", answer: "25 million a month, at about 100 bytes an entry."}
      - {ask: "How often do scores change?", answer: "Up to 20,000 results a second."}
      - {ask: "How fresh must it be?", answer: "Within a few seconds of the match."}
      - {ask: "Must ranks be exact?", answer: "For the top thousand, yes, as they win prizes. Lower down, close is good enough."}
    points:
      - text: A player must be able to see their own rank as well as the top players.
        also: ["top n and my rank", "It answers who leads and where any given player stands.", "Players see the top of the table and the people around their own position."]
        wrong: The leaderboard only ever needs to store the top ten players.
        level: confirm
        stage: requirements
        probe: What does an average player, far from the prizes, want from this screen?
        hint: Most people will never be on the first page.
      - text: One board needs about 2.5 GB.
        also: ["2.5gb, fits in ram", "That is roughly 2,500 MB.", "It comes to between two and three gigabytes."]
        wrong: One board needs about 250 GB.
        figure: {low: 1500000000, high: 4000000000}
        level: confirm
        stage: estimates
        probe: How large are all of a month's entries together?
        hint: Multiply, and then see whether it suits one machine.
      - text: An in-memory sorted set keeps the players ordered by score.
        also: ["redis zset", "A skip list or counted tree gives updates and ranks in logarithmic time.", "Scores live in an ordered structure that supports rank queries directly."]
        wrong: The whole score table should be sorted again for every request.
        level: confirm
        stage: architecture
        probe: How do you find one player's position among millions in a millisecond?
        hint: Keep the order up to date instead of computing it.
      - text: Match results are stored durably, so the ranking can be rebuilt.
        also: ["db is the source of truth, replay into redis", "A log of score events lets us recover the board.", "The board is persisted and replicated to survive a crash."]
        wrong: The only copy of the scores can safely live in one machine's memory.
        level: detail
        stage: architecture
        probe: The ranking machine dies on the last day of the month. Where do the scores come from?
        hint: Prizes depend on this data.
      - text: Each result has a unique match id, so a repeat is ignored.
        also: ["dedupe on match id, make it idempotent", "A unique constraint on player and match rejects the second insert.", "The board is set to the stored total instead of being incremented again."]
        wrong: An atomic increment makes sure that a repeated result counts once.
        level: detail
        stage: deep_dive
        probe: How do you tell a second report from a second win?
        hint: The two messages need something in common.
      - text: Players are split across shards, and each shard's top entries are merged.
        also: ["shard by player, scatter gather the top k", "A rank is the sum of each shard's count of higher scores.", "The top is kept exact, while a score histogram gives approximate ranks."]
        wrong: A player's rank within their own shard is their worldwide rank.
        level: apply
        stage: scale
        probe: Once no machine sees every player, how do you produce the worldwide positions?
        hint: Each machine can answer part of the question.
    misconceptions:
      - text: An ordinary index on the score makes finding any player's rank instant.
        correction: An ordinary B-tree keeps no counts, so the database still walks every entry above that player.
        probe: How many index entries are counted for the player in ten millionth place?
    tradeoffs:
      - Sharding by player spreads writes evenly, but a rank needs every shard. Sharding by score makes ranks cheap, but players move between shards.
      - Approximate ranks are far cheaper, and few players outside the top will notice.
    answer: The board must show the top players and any player's own rank, within seconds of a match. 25 million entries at 100 bytes is 2.5 GB, which fits in memory. Game servers, never the phones, report results to a service that stores them durably and then updates a Redis sorted set for the month, which gives ranks in logarithmic time and can be rebuilt from the database. Each result has a unique match id, so a repeat is ignored, and I write the stored total to the set instead of incrementing. At ten times the size I would shard by player, merge each shard's top entries, and get a rank by adding up each shard's count of higher scores.
    quiz:
      prompt: Players are hashed across ten leaderboard shards. How do you get the exact worldwide top 100?
      right: Merge every shard's top 100
      wrong: ["Merge the top 10 from each of the shards", "Read the shard that has the best player", "Sample each shard"]
      explanation: Any number of the best hundred could be on one shard, so each must offer a full hundred candidates.

  - id: design-courier-tracking
    title: Where is my courier
    track: design
    topic: real-time
    roles: [backend, frontend, fullstack, data]
    tags: [location, streams, pub-sub]
    difficulty: 2
    prompt: A food delivery app wants customers to watch their courier move on a map. Support staff also need to look up a delivery's route afterwards.
    stages:
      requirements: What must this feature guarantee, both to customers and to couriers?
      estimates: At peak, 200,000 couriers each report a position every 4 seconds. How many updates a second is that?
      architecture: Describe the main parts, and follow one position from the courier's phone to the customer's map.
      deep_dive: After a patch of bad signal, old positions arrive mixed in with new ones. How do you keep the map sensible?
      scale: There are ten times the couriers, and storing the routes is becoming the largest cost. What do you change?
    clarifications:
      - {ask: "How many couriers are there?", answer: "200,000 at peak, each reporting every 4 seconds."}
      - {ask: "How large is an update?", answer: "About 100 bytes."}
      - {ask: "Who watches?", answer: "Usually one customer for each delivery."}
      - {ask: "How long are routes kept?", answer: "Ninety days, and very few are ever read."}
    points:
      - text: The customer should see a position that is only a few seconds old.
        also: ["fresh location, near real time", "Freshness matters more than delivering every single point.", "The live position is shown promptly, and only to that order's customer."]
        wrong: Every position must be shown in turn, even if the map falls minutes behind.
        level: confirm
        stage: requirements
        probe: What makes the moving dot useful to someone waiting at their door?
        hint: Think about how quickly a position loses its value.
      - text: The service takes about 50,000 updates a second.
        also: ["50k per second", "That is fifty thousand writes each second.", "Roughly 50,000 positions arrive per second."]
        wrong: The service takes about 800,000 updates a second.
        figure: {low: 33000, high: 75000}
        level: confirm
        stage: estimates
        probe: How many positions arrive in one second at peak?
        hint: Only some of the couriers report in any given second.
      - text: The latest position is kept in a fast store, apart from the route history.
        also: ["current location in redis, history somewhere else", "One key per courier is overwritten, while a log keeps the trail.", "A stream feeds both a live cache and a time-series archive."]
        wrong: Each map refresh should scan the full route history for the latest position.
        level: confirm
        stage: architecture
        probe: The map and the support team read this data very differently. How do you store it for each?
        hint: One wants a single point now, and the other wants all of them some day.
      - text: The customer's app subscribes to its own order and has positions pushed to it.
        also: ["websocket with a channel per order", "Pub-sub routes each update to the gateway that holds the watcher's connection.", "The app polls the latest position of its order every few seconds."]
        wrong: Every position is broadcast to all customers, whose apps filter them.
        level: detail
        stage: architecture
        probe: How does an update reach the one customer who is allowed to see it?
        hint: Something links the courier to that customer for half an hour.
      - text: A position older than the one already shown is ignored for the live map.
        also: ["compare timestamps and drop stale ones", "Each update has a sequence number from the phone, and only the highest wins.", "Late points go into the history by their recorded time without moving the marker."]
        wrong: The position that arrived last is always the most recent one.
        level: detail
        stage: deep_dive
        probe: What stops the marker from jumping back down the street?
        hint: Arrival order is not the order in which things happened.
      - text: Finished routes are thinned and compressed into cheap storage.
        also: ["downsample and dump to s3", "Each delivery becomes one encoded polyline instead of hundreds of rows.", "History is batched into cold files that expire after the retention period."]
        wrong: Every point should stay as its own indexed row in the main database for ever.
        level: apply
        stage: scale
        probe: Almost none of those billions of points is ever read. How do you keep routes available for less?
        hint: A straight road does not need fifty points.
    misconceptions:
      - text: A smooth marker needs the phone to send many positions a second.
        correction: The customer's app can animate between positions that are seconds apart.
        probe: What would that rate do to the courier's battery, and what could the map do by itself?
    tradeoffs:
      - More frequent reports make the map more exact, but drain batteries and raise the load.
      - Thinning routes saves most of the storage, but loses detail that a dispute might need.
    answer: The customer should see a position only seconds old, and a courier should be visible only during that customer's delivery. 200,000 couriers every 4 seconds is 50,000 updates a second. Phones send positions to an ingest service, which puts them on a stream keyed by courier. One consumer overwrites the latest position in Redis and publishes it on the order's channel, which the customer's app subscribes to. Another writes the route history separately. Each update has a sequence number from the phone, so an older position is ignored for the live map but still joins the history. At ten times the size, I would thin and compress each finished route into one small record in object storage, expiring after ninety days.
    quiz:
      prompt: Location updates from one phone can arrive out of order. Which should a live map show?
      right: The one recorded last
      wrong: ["The one that reached the server last", "The one with the latest server timestamp", "The average of the last few to arrive"]
      explanation: Arrival order and server timestamps reflect network delays. The phone's own sequence number tells which position is the newest.

  - id: design-chat-messaging
    title: A chat service
    track: design
    topic: real-time
    roles: [backend, frontend, fullstack]
    tags: [messaging, websockets, ordering]
    difficulty: 3
    prompt: You are designing the back end of a chat app, with one-to-one and group conversations. People switch between devices and are often offline.
    stages:
      requirements: What must the service guarantee about a message once it shows as sent?
      estimates: There are 50 million daily users, who each send 40 messages a day. How many messages a second is that on average?
      architecture: Describe the main parts, and follow a message to a recipient who is online.
      deep_dive: A phone drops off the network in the middle of a busy conversation. How does it end up with every message, once each and in order?
      scale: Traffic grows tenfold, and the message history outgrows its database. How do you lay it out?
    clarifications:
      - {ask: "How many users are there?", answer: "50 million a day, sending 40 messages each, with 10 million connected at peak."}
      - {ask: "How large are groups?", answer: "Up to 500 members."}
      - {ask: "How fast should delivery be?", answer: "Under half a second when both people are online."}
      - {ask: "Is history kept?", answer: "Yes, on the server, for ever. Messages are text, about 200 bytes each."}
    points:
      - text: A sent message must never be lost, even if the recipient is offline.
        also: ["guaranteed delivery, nothing dropped", "Messages are durable and reach every recipient eventually, in order.", "Once acknowledged, a message is stored until it can be delivered."]
        wrong: A sent message may be dropped if the recipient is offline.
        level: confirm
        stage: requirements
        probe: The recipient's phone is off for a week. What does the sender's tick promise?
        hint: Think about what would make people stop trusting the app.
      - text: The service averages about 23,000 messages a second.
        also: ["about 23k per second", "That is a little over twenty thousand each second.", "Roughly 25,000 messages are sent per second."]
        wrong: The service averages about 2,300 messages a second.
        figure: {low: 15000, high: 35000}
        level: confirm
        stage: estimates
        probe: What does a day's total come to for each second?
        hint: A day has 86,400 seconds.
      - text: Each online device keeps a persistent connection to a gateway.
        also: ["websockets to chat servers", "The server pushes messages down a long-lived connection.", "Clients hold an open stream, with mobile push for when they are away."]
        wrong: Each device checks the database for new messages once a minute.
        level: confirm
        stage: architecture
        probe: How does the server get a message on to a screen within half a second?
        hint: A server cannot usually open a connection to a phone.
      - text: A registry of connections tells the service which gateway holds each recipient.
        also: ["user to server mapping in redis", "Gateways subscribe to pub-sub channels for their connected users.", "Users are hashed to gateways, so any server knows where to forward."]
        wrong: The sender and the recipient are always connected to the same gateway.
        level: detail
        stage: architecture
        probe: The two people are connected to different machines out of hundreds. How does the message cross over?
        hint: Something has to know who is where.
      - text: Messages get a sequence number per conversation, so a device can fetch everything after its last one.
        also: ["sync from the last seen seq and dedupe by id", "The server orders each chat's log, and clients resume from a cursor.", "Unacknowledged messages are resent from an ordered inbox, and repeats are dropped by id."]
        wrong: The senders' clock times are enough to order messages and detect gaps.
        level: detail
        stage: deep_dive
        probe: On reconnecting, how does the phone know exactly what it is missing?
        hint: It should be able to see a gap.
      - text: History is partitioned by conversation, with messages sorted within each partition.
        also: ["shard by chat id", "A wide-column store keys on the conversation and a time bucket.", "Each conversation's recent messages sit together on one shard, and old ones are archived."]
        wrong: History is partitioned by message id, so a conversation is read from one shard.
        level: apply
        stage: scale
        probe: Which key decides where a message is stored, so that opening a chat stays fast?
        hint: Start from the commonest query.
    misconceptions:
      - text: WebSockets run over TCP, so a message written to the socket is sure to be delivered.
        correction: A connection can break with data still in its buffers, so the application needs its own acknowledgements.
        probe: The server's write returns just as the phone enters a tunnel. Where is the message?
    tradeoffs:
      - One log per conversation stores each message once, while an inbox per user makes syncing simpler but multiplies group writes.
      - Ordering within a conversation is cheap. One order across all conversations would be a bottleneck that nobody needs.
    answer: A sent message must never be lost, even when the recipient is offline, and everyone should see a conversation in the same order. Two billion messages a day is about 23,000 a second. Each device keeps a WebSocket to a gateway. The chat service stores a message before acknowledging it, then looks up each recipient's gateway in a connection registry and forwards it, or sends a push notification. Messages get a sequence number per conversation, so a reconnecting phone fetches everything after its last one and drops repeats. Senders attach their own id, which makes retries safe. To scale, I would partition history by conversation and time bucket, sorted by sequence, so that opening a chat reads one partition.
    quiz:
      prompt: A chat client gets no acknowledgement and sends its message again. What prevents a duplicate?
      right: An id that the client made before the first try
      wrong: ["An id that the server assigns on arrival", "The sequence numbers within TCP", "A longer wait before the retry"]
      explanation: The first copy may have been stored. Only an id that is the same in both attempts lets the server recognise the repeat.

  - id: design-game-matchmaking
    title: Matchmaking for a game
    track: design
    topic: real-time
    roles: [backend, fullstack]
    tags: [matchmaking, queues, concurrency]
    difficulty: 3
    prompt: In an online game, players press Play and are put into a five-against-five match. You are designing the service that forms those matches.
    stages:
      requirements: What makes a matchmaker good, and which goals pull against each other?
      estimates: At peak, 2,000 players a second join the queue, and they wait 30 seconds on average. How many are waiting at any moment?
      architecture: Describe the main parts, and follow a player from pressing Play to joining a game.
      deep_dive: One of the best players in the world queues at four in the morning, and nobody similar is waiting. What does your system do?
      scale: With ten times the players, one region needs several matchmaker processes at once. How do they share the work safely?
    clarifications:
      - {ask: "How many players are there?", answer: "2,000 join the queue each second at peak, over six regions and three modes."}
      - {ask: "How long will people wait?", answer: "30 seconds is typical, and most give up after three minutes."}
      - {ask: "Do we know their skill?", answer: "Yes, another service keeps a rating for each player."}
      - {ask: "Does network delay matter?", answer: "Yes, the game is poor above 80 ms."}
    points:
      - text: The matchmaker must balance fair matches against short waits.
        also: ["match quality vs queue time", "Players want opponents of similar skill without waiting long.", "Closer ratings and lower ping cost more time in the queue."]
        wrong: The matchmaker can always have both the fairest matches and the shortest waits.
        level: confirm
        stage: requirements
        probe: What would players complain about if you grouped the first ten to arrive, and what if you were very picky?
        hint: There are two ways to annoy a player here.
      - text: About 60,000 players are waiting at any moment.
        also: ["60k in the queue", "Little's law gives sixty thousand.", "The pool holds roughly 60,000 tickets."]
        wrong: About 6,000 players are waiting at any moment.
        figure: {low: 40000, high: 90000}
        level: confirm
        stage: estimates
        probe: How many people arrive during one player's wait?
        hint: Combine the arrival rate with the time that each one stays.
      - text: Waiting players are pooled by region and mode, and grouped by similar rating.
        also: ["queues per region, bucketed by mmr", "A matcher scans tickets sorted by skill and takes close neighbours.", "Each ticket holds rating and ping, and compatible tickets are batched every second."]
        wrong: Waiting players are taken from one worldwide queue strictly in order of arrival.
        level: confirm
        stage: architecture
        probe: How do you organise the waiting players so that suitable ones are easy to find?
        hint: Most pairs of players could never be matched at all.
      - text: A formed match is given a game server, whose address is sent to the players.
        also: ["allocate a server from a warm pool and notify them", "A fleet manager reserves an instance, and clients get a join token.", "After a ready check, the players are told which nearby host to connect to."]
        wrong: The matchmaker itself carries all the game's traffic for the whole match.
        level: detail
        stage: architecture
        probe: You have picked ten players. What must happen before they can play?
        hint: The match has to run somewhere.
      - text: The acceptable rating range widens the longer a player waits.
        also: ["expand the search window over time", "Constraints on skill or region are gradually relaxed, up to a limit.", "Older tickets get priority and accept looser matches."]
        wrong: The acceptable rating range stays fixed however long a player waits.
        level: detail
        stage: deep_dive
        probe: How should the search after two minutes differ from the search after two seconds?
        hint: At some point an imperfect game beats no game.
      - text: Each ticket is owned or atomically claimed by one matchmaker, so nobody lands in two matches.
        also: ["partition the pool by rating band, one owner each", "A compare-and-set reserves all ten tickets, or releases them.", "Matchers propose groups, and one arbiter discards overlapping proposals."]
        wrong: Several matchmakers can safely pick from the same pool without coordination.
        level: apply
        stage: scale
        probe: Two processes both want the same player at the same instant. What decides it?
        hint: Either they never see the same player, or only one can win.
    misconceptions:
      - text: Splitting players into more, smaller queues always makes matching faster.
        correction: Each queue fills more slowly, so waits grow or the matches get worse.
        probe: One of your queues gets a player every minute. How long does it take to form a match?
    tradeoffs:
      - Matching in batches finds better groups than matching on arrival, but adds a little delay.
      - Rating bands with one owner avoid contention, but separate similar players at their edges.
    answer: The matchmaker balances fair, low-latency matches against short waits. With 2,000 arrivals a second waiting 30 seconds, about 60,000 players are queued, which fits in memory. Pressing Play creates a ticket in a pool for that region and mode, sorted by rating. Every second a matcher groups ten similar tickets and balances the teams. It then reserves a game server from a warm pool and sends the players its address. For rare players, the acceptable rating range widens the longer they wait, up to a limit. With several matchers, I would give each a rating band with some overlap, and have it claim all ten tickets atomically, so nobody lands in two matches.
    quiz:
      prompt: A game splits its one matchmaking queue into eight modes, with the same players and the same skill rules. What happens?
      right: Waits grow, as each pool fills slowly
      wrong: ["Waits shrink, as each of the queues is shorter", "Waits stay exactly the same", "Matches become more even"]
      explanation: A match needs enough compatible players at once. Dividing the arrivals between pools makes each take longer to gather them.

  - id: design-live-video-streaming
    title: Live video broadcasts
    track: design
    topic: real-time
    roles: [backend, frontend, fullstack, devops]
    tags: [video, cdn, adaptive-bitrate]
    difficulty: 3
    prompt: You are designing a platform where anyone can broadcast live video. Viewers watch on everything from televisions on fibre to phones on a weak signal.
    stages:
      requirements: What matters most to a viewer, and what would you trade to get it?
      estimates: At peak, 2,000,000 viewers each receive 500 KB of video a second. How many bytes a second do we send in all?
      architecture: Describe the main parts, and follow a second of video from the camera to a viewer.
      deep_dive: Viewers are 20 seconds behind the broadcaster, who wants that down to five. Where does the delay come from, and how do you cut it?
      scale: One broadcast draws ten times your usual total audience, and everyone wants each new piece of video at the same instant. What protects your servers?
    clarifications:
      - {ask: "How many people use it?", answer: "20,000 broadcasters and 2 million viewers at peak."}
      - {ask: "What is the bit rate?", answer: "A viewer averages 4 megabits, or 500 KB, a second."}
      - {ask: "How much delay is acceptable?", answer: "Several seconds. Viewers do not talk back by voice."}
      - {ask: "Are chat and recordings in scope?", answer: "No, only the live video."}
    points:
      - text: Playback should be smooth, even at the cost of some delay or picture quality.
        also: ["no buffering, a few seconds of lag is ok", "We trade latency against stalls.", "The stream must keep playing on poor networks by lowering its quality."]
        wrong: Playback should keep the highest quality, even if it stalls often.
        level: confirm
        stage: requirements
        probe: A viewer's connection gets worse for a minute. What should they experience?
        hint: Think about what makes people close the tab.
      - text: The platform sends about 1 TB a second.
        also: ["a terabyte per second", "That is roughly 1,000 GB each second.", "It is about 1 TB a second, or 8 terabits."]
        wrong: The platform sends about 1 GB a second.
        figure: {low: 600000000000, high: 1600000000000}
        level: confirm
        stage: estimates
        probe: In bytes, how much video leaves the platform in one second?
        hint: Every viewer needs their own copy.
      - text: The incoming stream is transcoded into several qualities that the player switches between.
        also: ["adaptive bitrate ladder", "Encoders produce 1080p, 720p and lower renditions.", "The player measures its bandwidth and picks a matching version."]
        wrong: Every viewer receives the broadcaster's original quality.
        level: confirm
        stage: architecture
        probe: How does one broadcast suit both the television and the struggling phone?
        hint: One version cannot fit every connection.
      - text: The video is cut into short segments that a CDN serves over HTTP.
        also: ["hls or dash through a cdn", "Players follow a playlist of small cacheable chunks.", "Edge servers relay the stream, so viewers never connect to the ingest server."]
        wrong: Each viewer connects directly to the server that receives the broadcast.
        level: detail
        stage: architecture
        probe: In what form does the video travel to millions of players, and through what?
        hint: The web is already very good at delivering small files.
      - text: Shorter or partial segments cut the delay, because players buffer a few segments before playing.
        also: ["smaller chunks and a smaller buffer", "Low-latency HLS sends parts of a segment while it is still being encoded.", "WebRTC delivery removes the segment buffer, at a higher cost."]
        wrong: Longer segments cut the delay, because players make fewer requests.
        level: detail
        stage: deep_dive
        probe: The network accounts for under a second. Where is the video sitting for the rest, and what would you change?
        hint: Look at what the player waits for before it starts.
      - text: Caches collapse simultaneous requests for a new segment into one fetch from the origin.
        also: ["origin shield with request coalescing", "A tier of regional caches means that the origin sends each segment only a few times.", "New segments are pushed to the edges of several CDNs ahead of the requests."]
        wrong: More transcoders are needed for each extra viewer of the same broadcast.
        level: apply
        stage: scale
        probe: The newest segment is in no cache yet, and millions ask for it. How do you keep that from reaching the origin?
        hint: They are all waiting for identical bytes.
    misconceptions:
      - text: Live video cannot be cached, because it is live.
        correction: Each segment is an unchanging file that every viewer wants within the same few seconds.
        probe: A hundred thousand people in one city watch the same broadcast. How do their downloads differ?
    tradeoffs:
      - A small buffer lowers the delay, but stalls more on uneven networks.
      - Transcoding every broadcast is costly when most have few viewers, so small ones may get fewer qualities.
    answer: Viewers want smooth playback, and I would trade a few seconds of delay and some picture quality for it. 2 million viewers at 500 KB a second is 1 TB a second, so delivery dominates. The broadcaster sends one stream to a nearby ingest server. It is transcoded into several qualities and cut into short segments with a playlist, which a CDN serves over HTTP, and the player switches quality as its bandwidth changes. Most of the delay is the player buffering about three segments, so I would use shorter or partial segments, accepting more risk of stalls. For a huge broadcast, edges and a shield tier collapse the simultaneous requests for each new segment into one fetch from the origin.
    quiz:
      prompt: A live stream uses six-second segments and runs about 20 seconds behind. What usually causes most of that delay?
      right: The player's segment buffer
      wrong: ["The distance from the viewer to the origin", "The time spent in transcoding", "TLS handshakes"]
      explanation: Players commonly stay about three segments behind the newest, which is 18 seconds here. The network and encoding add far less.

  - id: design-ride-matching
    title: Matching riders with drivers
    track: design
    topic: real-time
    roles: [backend, fullstack, data, ml]
    tags: [geospatial, matching, concurrency]
    difficulty: 4
    prompt: You are designing dispatch for a ride-hailing app. A rider asks for a car, and the system offers the trip to a suitable driver, who may accept or decline.
    stages:
      requirements: What must dispatch guarantee to riders and drivers?
      estimates: At peak, 600,000 drivers each send their position every 4 seconds. How many updates a second is that?
      architecture: Describe the main parts, and follow a ride request until a driver is chosen.
      deep_dive: Two requests pick the same driver at the same moment, and that driver may never answer. How do you handle it?
      scale: The service grows tenfold, and a few city centres are far busier than anywhere else. How do you divide the load?
    clarifications:
      - {ask: "How many drivers are there?", answer: "600,000 online at peak, reporting every 4 seconds."}
      - {ask: "How many requests are there?", answer: "About 1,000 a second at peak, across 300 cities."}
      - {ask: "How fast must a match be?", answer: "The first offer within 3 seconds. A driver has 15 seconds to answer."}
      - {ask: "Are pricing and shared rides in scope?", answer: "No. You may also assume a routing service."}
    points:
      - text: Each rider should be matched with exactly one nearby driver within seconds.
        also: ["fast match, no double booking", "A driver must never be assigned two trips at once.", "Requests get a close, available car quickly."]
        wrong: It is acceptable for one driver to be assigned two trips at once.
        level: confirm
        stage: requirements
        probe: What counts as a good outcome for one request, and what must never happen?
        hint: Think about time, distance and how many cars turn up.
      - text: The system takes about 150,000 position updates a second.
        also: ["150k per second", "That is a hundred and fifty thousand writes each second.", "Roughly 150,000 locations arrive per second."]
        wrong: The system takes about 2.4 million position updates a second.
        figure: {low: 100000, high: 225000}
        level: confirm
        stage: estimates
        probe: How many drivers report in any single second?
        hint: Divide the fleet by the interval.
      - text: An in-memory geospatial index finds the drivers in the rider's cell and its neighbours.
        also: ["geohash or h3 cells in redis", "A quadtree of current positions returns nearby drivers.", "Drivers are bucketed on a grid, and the search widens ring by ring."]
        wrong: Each request computes the distance to every driver in the system.
        level: confirm
        stage: architecture
        probe: How do you find the cars near a rider without looking at every car?
        hint: Organise the positions by place.
      - text: Nearby candidates are ranked by their estimated driving time to the rider.
        also: ["sort by eta not straight line distance", "A routing service scores the shortlist by road travel time.", "Requests are batched briefly and assigned to minimise total pickup time."]
        wrong: The driver who is closest in a straight line always arrives first.
        level: detail
        stage: architecture
        probe: You have twenty cars within a kilometre, some across a river. How do you choose?
        hint: Ask what the rider actually experiences.
      - text: The driver is reserved atomically, with a timeout that frees them if they do not answer.
        also: ["compare and set on driver status with a ttl", "One dispatcher owns each driver and allows a single expiring offer at a time.", "A short lease locks the driver, and the losing request tries its next candidate."]
        wrong: Checking that the driver is free and then sending the offer prevents double booking.
        level: detail
        stage: deep_dive
        probe: Both requests have just read that the driver is free. What lets only one go ahead, and for how long?
        hint: Checking and claiming must not be separate steps.
      - text: Dispatch is sharded by geographic area, with busy areas split into smaller ones.
        also: ["shard by city and split the hot cells", "Cells are assigned to servers by load, and border searches ask the neighbours.", "Each region runs its own independent matching service."]
        wrong: Areas of equal size give every shard an equal load.
        level: apply
        stage: scale
        probe: What do you partition by, so that a search touches few machines and none is swamped?
        hint: Rides are local, but demand is uneven.
    misconceptions:
      - text: The nearest driver is always in the same geohash cell as the rider.
        correction: A driver just over a cell's edge can be the closest, so neighbouring cells must be searched too.
        probe: The rider stands a metre from the edge of a cell. Which cars do you miss?
    tradeoffs:
      - Batching requests for a second or two gives better pairings overall, but delays each offer.
      - Offering to one driver at a time is calm but slow. Offering to several is quicker, but disappoints those who lose.
    answer: Each rider should get exactly one nearby driver within seconds, and no driver may have two trips. 600,000 drivers every 4 seconds is 150,000 updates a second. Positions are disposable, so they go in an in-memory geospatial index of cells, while trips go in a durable database. Dispatch takes the free drivers in the rider's cell and its neighbours and ranks them by estimated driving time. It reserves the best with an atomic compare-and-set that expires after 15 seconds, so a rival request moves to its next candidate, and a late acceptance is refused. To scale, I would shard by geographic area, splitting busy centres into smaller areas and querying neighbours at the borders.
    quiz:
      prompt: Why does a search for the nearest driver look beyond the rider's own geohash cell?
      right: Close points can straddle an edge
      wrong: ["Geohashes scatter nearby points at random", "Distant places often share a full geohash", "A cell can hold only one driver at a time"]
      explanation: Two points a metre apart can fall in different cells, so the closest driver may be in a neighbouring one.

  - id: design-group-video-calls
    title: Group video calls
    track: design
    topic: real-time
    roles: [backend, frontend, fullstack, devops]
    tags: [webrtc, video, latency]
    difficulty: 4
    prompt: You are designing video meetings for up to 50 people, who join from browsers and phones on ordinary home and office networks.
    stages:
      requirements: What must the system get right for a conversation to feel natural?
      estimates: Suppose each of 20 people sent their video directly to every other person. How many one-way streams would the call have?
      architecture: Describe the main parts, and follow one person's video to the others in a call.
      deep_dive: One participant has a very weak connection. How do you serve them without spoiling the picture for everyone else?
      scale: Meetings grow tenfold, to 500 people on three continents. What do you change?
    clarifications:
      - {ask: "How large are calls?", answer: "Usually about 6 people, often 20, and at most 50."}
      - {ask: "How many run at once?", answer: "About 50,000."}
      - {ask: "What bandwidth do people have?", answer: "A good stream is 1.5 megabits a second, and many can upload only two such streams."}
      - {ask: "Is recording in scope?", answer: "No, and nor is dialling in by phone."}
    points:
      - text: The delay must stay within a few hundred milliseconds, even at the cost of picture quality.
        also: ["low latency first, like 200ms", "Dropping frames is better than delaying them.", "Audio must arrive promptly, and video may degrade."]
        wrong: Several seconds of buffering are fine as long as every frame arrives.
        level: confirm
        stage: requirements
        probe: What makes people talk over each other on a call, and what limit would you set?
        hint: Compare it with watching a film.
      - text: The call would have 380 one-way streams.
        also: ["380", "That is nearly 400 streams.", "A full mesh needs about 380 separate streams."]
        wrong: The call would have 40 one-way streams.
        figure: {low: 300, high: 500}
        level: confirm
        stage: estimates
        probe: Counting every sender and every receiver, how many streams are in flight?
        hint: Work out what one person sends first.
      - text: Each person sends their video once to a media server, which forwards it to the others.
        also: ["use an sfu", "A selective forwarding unit relays streams without decoding them.", "A central server receives every stream and sends each viewer what they need."]
        wrong: Each person should send a separate copy of their video to every other person.
        level: confirm
        stage: architecture
        probe: A home connection can upload only a couple of streams. How do 49 others see that person?
        hint: Let something with more bandwidth make the copies.
      - text: Media travels over UDP, so a lost packet does not hold up the later ones.
        also: ["webrtc, rtp over udp", "TCP's in-order delivery would stall the call, so it is only a fallback.", "Datagrams carry the media, with losses concealed or repaired selectively."]
        wrong: Media travels best over TCP, because every packet must arrive in order.
        level: detail
        stage: architecture
        probe: Which transport carries the sound and the pictures, and why that one?
        hint: Think about what a packet is worth half a second late.
      - text: Senders provide several qualities, and the server picks one for each receiver's bandwidth.
        also: ["simulcast, give them the low layer", "Scalable video coding lets the server drop layers for that person.", "That receiver gets fewer, smaller videos or only audio, while others are unaffected."]
        wrong: Every sender should lower its only stream to suit the weakest receiver.
        level: detail
        stage: deep_dive
        probe: How can two people watch the same speaker at very different bit rates?
        hint: The server can choose only among what it is given.
      - text: People join a nearby media server, and the servers relay the needed streams between regions.
        also: ["cascade sfus across regions", "Only the active speakers and visible tiles are forwarded to each person.", "A tree of media servers sends each stream across an ocean just once."]
        wrong: One media server should forward all 500 videos to all 500 people.
        level: apply
        stage: scale
        probe: Everyone receiving everyone would be a quarter of a million streams, many crossing oceans. How do you cut that down?
        hint: Think about what is on screen, and how often one stream makes the same journey.
    misconceptions:
      - text: WebRTC is peer to peer, so it needs no servers.
        correction: It needs signalling to set up a call, relays for restrictive networks, and media servers for large groups.
        probe: Two browsers are behind different office firewalls. How do they first learn of each other?
    tradeoffs:
      - Forwarding streams is cheap for the server but makes clients decode many. Mixing them into one suits weak clients but costs processing and delay.
      - A longer jitter buffer smooths the sound but adds delay.
    answer: Delay must stay within a few hundred milliseconds, and I would give up picture quality for that, protecting audio first. A mesh of 20 people has 380 streams, with 19 uploads each, which is too many. So a signalling service admits people and assigns a media server, and each person sends video once to that server, which forwards it to the others. Media goes over UDP with WebRTC, so a lost packet does not hold up later ones, with TURN relays as a fallback. Senders use simulcast to provide several qualities, and the server picks one for each receiver's bandwidth. For 500 people, each joins a nearby server, the servers relay streams between regions once, and only active speakers and visible tiles are forwarded.
    quiz:
      prompt: In a group video call, what does a selective forwarding unit do?
      right: It relays chosen streams without re-encoding
      wrong: ["It mixes all the videos into one picture", "It only introduces peers to each other", "It stores segments for a CDN to fetch"]
      explanation: It receives each person's streams and forwards a selection to each viewer. Decoding and mixing is the job of a multipoint control unit.

  - id: design-collaborative-editor
    title: Editing a document together
    track: design
    topic: real-time
    roles: [backend, frontend, fullstack]
    tags: [collaboration, crdt, operational-transformation]
    difficulty: 5
    prompt: You are designing an online text editor in which several people type in the same document at once. Their connections are sometimes slow and sometimes drop for a while.
    stages:
      requirements: What must the editor guarantee when people type at the same time?
      estimates: At peak 400,000 people have a document open. A tenth of them are typing, each sending 5 edits a second. How many edits a second arrive?
      architecture: Describe the main parts, and follow one keystroke to storage and to the other screens.
      deep_dive: One person inserts a word at position 10, while another deletes the first five characters. How do both end up with the right text?
      scale: Usage grows tenfold, and some documents now have millions of edits behind them and take a minute to open. What do you change?
    clarifications:
      - {ask: "How many people use it?", answer: "400,000 at peak, a tenth of them typing at 5 edits a second."}
      - {ask: "How many share one document?", answer: "Usually two or three, and at most 100."}
      - {ask: "How large is a document?", answer: "Up to 1 MB of text. Leave out images and formatting."}
      - {ask: "How fast should others see an edit?", answer: "Within about 300 ms on a good connection."}
    points:
      - text: Everyone must end up with the same text, with nobody's edits lost.
        also: ["all copies converge", "Concurrent changes are merged instead of overwriting each other.", "Replicas are eventually consistent and preserve what each person meant."]
        wrong: The last person to save may overwrite everyone else's edits.
        level: confirm
        stage: requirements
        probe: Everyone stops typing and the network settles. What must be true of their screens?
        hint: Compare the copies with each other, and with what was typed.
      - text: About 200,000 edits arrive each second.
        also: ["200k ops per second", "That is two hundred thousand operations a second.", "The servers take roughly 0.2 million edits per second."]
        wrong: About 2 million edits arrive each second.
        figure: {low: 130000, high: 300000}
        level: confirm
        stage: estimates
        probe: What is the combined rate from the people who are actually typing?
        hint: Count the typists first.
      - text: The client applies each edit locally at once and sends it as a small operation.
        also: ["optimistic local update, send the op over a websocket", "Only inserts and deletes travel, never the whole document.", "Each browser edits its own replica and syncs deltas in the background."]
        wrong: The client waits for the server before showing each typed character.
        level: confirm
        stage: architecture
        probe: The server is 200 ms away. What does the browser do when a key is pressed?
        hint: Typing has to feel instant.
      - text: One server per document appends the edits to a durable log and broadcasts them.
        also: ["route by doc id to one session server that orders ops", "Each operation is persisted with a revision number before it is acknowledged.", "A relay stores the CRDT updates and passes them on to the other editors."]
        wrong: Each server overwrites the stored document with its own latest copy.
        level: detail
        stage: architecture
        probe: What happens to an edit on the server side before the others see it?
        hint: Think about where a document's editors meet, and what survives a crash.
      - text: The insert's position is transformed to allow for the concurrent delete.
        also: ["ot shifts the insert to position 5", "A CRDT gives each character a stable id, so the insert does not depend on an index.", "Pending operations are rebased over the ones that their author had not seen."]
        wrong: Applying both edits unchanged, in arrival order, gives everyone the right text.
        level: detail
        stage: deep_dive
        probe: By the time the insert arrives, position 10 means somewhere else. How does the word land in the right place?
        hint: Either adjust the number, or do not use numbers.
      - text: Periodic snapshots let a document load without replaying its whole history.
        also: ["snapshot plus the ops since", "The log is compacted into checkpoints, and old edits are archived.", "Merged state is saved regularly and old tombstones are collected."]
        wrong: A document must always be rebuilt from its very first edit.
        level: apply
        stage: scale
        probe: How do you make the time to open depend on a document's size instead of its age?
        hint: Most of that replay gives the same result every time.
    misconceptions:
      - text: If all the copies converge, the merged text must be what the authors meant.
        correction: Convergence only makes the copies equal. Two sensible edits can still merge into nonsense.
        probe: Two people each insert the same missing word while offline. What does the merged sentence say?
    tradeoffs:
      - Operational transformation keeps documents compact but usually relies on a central order. CRDTs merge in any order but carry more metadata.
      - Discarding old edits saves space, but makes it harder to merge work from a client that was offline for long.
    answer: Everyone must converge on the same text with no edits lost, and typing must feel instant. 40,000 typists at 5 edits a second is 200,000 a second. The client applies an edit locally at once and sends it over a WebSocket as a small operation, tagged with the revision that it was based on. One server owns each document; it orders the operations, appends them to a durable log and broadcasts them. With operational transformation, an edit is adjusted for those that its author had not seen, so the insert at 10 moves to 5 after the delete. Clients do the same with their pending edits. A CRDT with stable character ids would also work. For old documents I would save periodic snapshots, so that opening loads the latest one and only the edits since.
    quiz:
      prompt: One editor inserts at index 10 while another concurrently deletes characters 0 to 4. Where does the insert go once the delete has been applied?
      right: At index 5, shifted to the left
      wrong: ["At index 10, exactly as it was first sent", "At index 15, shifted right", "Nowhere, as it conflicts"]
      explanation: Five characters before the insertion point have gone, so the same place in the text is now five positions earlier.
