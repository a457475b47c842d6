questions:
  - id: design-like-button
    title: The like button
    track: design
    topic: social
    roles: [backend, fullstack]
    tags: [counters, idempotency, caching]
    difficulty: 1
    prompt: We are adding a like button to posts in our app. Each post shows how many likes it has, and whether you have liked it yourself.
    stages:
      requirements: What rules must likes follow, and what can be a little out of date?
      estimates: People add 50 million likes a day, and each takes 40 bytes to store. How much is that in a year?
      architecture: What do you store? Follow one tap, and then the loading of a page of twenty posts.
      deep_dive: A phone on a poor connection sends the same like three times. What happens?
      scale: Traffic grows tenfold, and one post gets 20,000 likes a second. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "50 million likes and 2 billion post views a day."}
      - {ask: "Can a like be taken back?", answer: "Yes."}
      - {ask: "Must the count be exact?", answer: "It may lag by a few seconds, but should settle on the right number."}
      - {ask: "Are there other reactions?", answer: "No, only likes."}
      - {ask: "How many users are there?", answer: "About 40 million people use it each day."}
    points:
      - text: Each user can like a given post at most once.
        also: ["one like per user per post", "Liking again must not raise the count.", "A person has either liked a post or not, and can undo it."]
        wrong: Every tap should add one to the count.
        level: confirm
        stage: requirements
        probe: A keen fan keeps pressing the button on one post all evening. How far should that be able to raise its total?
        hint: Think about what the number is supposed to measure.
      - text: A year of likes takes about 730 GB.
        also: ["about 700 GB", "It is 2 GB a day, so 730 GB a year.", "Roughly 0.7 TB."]
        wrong: A year of likes takes about 73 TB.
        figure: {low: 450000000000, high: 1300000000000}
        level: confirm
        stage: estimates
        probe: How much is added in a day, and so in a year?
        hint: Multiply the likes by their size, then by the days.
      - text: Each like is stored as a record of the user and the post.
        also: ["likes table with user_id and post_id", "Each post has a set of the users who liked it.", "I keep one row for each user and post pair."]
        wrong: A single number on the post is all that needs storing.
        level: confirm
        stage: architecture
        probe: I come back on another device. How do you know to show my heart filled in?
        hint: A total cannot say who contributed to it.
      - text: Each post's total is kept as a separate counter rather than counted on every view.
        also: ["denormalised like_count on the post", "The count is cached and adjusted as likes come and go.", "Pages read a precomputed total."]
        wrong: Counting a post's like rows on every view stays cheap at any size.
        level: detail
        stage: architecture
        probe: A post with two million likes is viewed constantly. Where does its number come from?
        hint: Views far outnumber likes, so do the work on the rarer one.
      - text: A unique key on the user and post makes a repeated like change nothing.
        also: ["unique constraint, only increment if the insert worked", "Adding to a set is idempotent, so retries are harmless.", "The request sets the state to liked with an upsert."]
        wrong: Disabling the button in the app is enough to prevent duplicate likes.
        level: detail
        stage: deep_dive
        probe: Two of those copies reach different servers at once. What keeps the total right?
        hint: Let the database be the judge of whether it is new.
      - text: A hot post's increments should be batched or spread over several counters.
        also: ["shard the counter and sum the pieces", "I buffer likes in a queue and apply them as one update a second.", "Increments collect in Redis and are flushed periodically."]
        wrong: Sharding the database by post spreads the writes for one hot post.
        level: apply
        stage: scale
        probe: Suppose that every one of those likes has to update the same row. How do you relieve it?
        hint: Nobody needs to see each separate step of the number.
    misconceptions:
      - text: One endpoint that toggles the like is safe to retry.
        correction: A repeated toggle undoes itself. Separate like and unlike requests can be repeated safely.
        probe: The first request succeeds, its reply is lost and the phone sends it again. What state is the like in?
    tradeoffs:
      - Updating the counter in the same transaction keeps it exact, but makes a popular post's row a bottleneck.
      - Updating it in the background scales better, but needs an occasional recount to repair drift.
    answer: Each person can like a post once and take it back. They should see their own like at once, while the total may lag. Fifty million likes at 40 bytes is 2 GB a day, about 730 GB a year. I store a row for each user and post, and keep a separate cached counter on the post, so a page needs one batch of counts and one lookup of my own likes. The pair has a unique key, and the counter moves only when an insert or delete really changed something, so retries are harmless. For a viral post I would queue the increments and apply them in batches, or split the counter into several rows and add them up, while the app shows the user's own like straight away.
    quiz:
      prompt: Phones may resend a request after a timeout. Which API keeps a like button's state correct?
      right: Separate requests that set it to liked or not liked
      wrong: ["One request that toggles the state", "One request that adds one to the count", "One request that sends the new total"]
      explanation: Setting a state gives the same result however often it is repeated. Toggles and increments do not.

  - id: design-photo-sharing
    title: Sharing photos
    track: design
    topic: social
    roles: [backend, fullstack, frontend]
    tags: [object-storage, cdn, media]
    difficulty: 2
    prompt: We are building an app where people upload photos from their phones into albums, which are either public or shared with chosen friends. Leave feeds and comments aside.
    stages:
      requirements: What must someone be able to count on once the app says that their photo is uploaded?
      estimates: People upload 10 million photos a day, averaging 3 MB. How much new storage do the originals need in a year, before replication?
      architecture: Describe the main parts. Follow a photo from the phone to a friend's grid of small previews.
      deep_dive: An album is shared with three friends only. How do you keep its images from everyone else, and still serve them quickly?
      scale: We now hold ten times as many photos, and storage is our largest bill. Most are never opened after their first month. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "10 million uploads a day of about 3 MB, and a hundred views for each upload."}
      - {ask: "How soon must a photo be visible?", answer: "Within several seconds."}
      - {ask: "Must we keep the original?", answer: "Yes, until its owner deletes it."}
      - {ask: "Where are the users?", answer: "All over the world, mostly on mobile networks."}
    points:
      - text: A photo must never be lost once its upload has been confirmed.
        also: ["durability, we can't lose photos", "The original is safely replicated before we report success.", "People can delete their own copy and trust ours."]
        wrong: Losing an occasional confirmed photo is acceptable if uploads are fast.
        level: confirm
        stage: requirements
        probe: Someone clears their phone straight after uploading. What does that demand of you?
        hint: Compare a slow page with a missing wedding album.
      - text: The originals need about 11 PB a year.
        also: ["about 11 PB", "It is 30 TB a day, so roughly 11 petabytes.", "Around 11,000 TB."]
        wrong: The originals need about 110 TB a year.
        figure: {low: 7000000000000000, high: 19000000000000000}
        level: confirm
        stage: estimates
        probe: How much arrives in a day, and what does a year of that come to?
        hint: A million megabytes is a terabyte.
      - text: The image files go in object storage, while a database holds their metadata.
        also: ["photos in S3, rows in the db point to them", "The phone uploads straight to a blob store with a presigned URL.", "The database keeps only the owner, the album and the file's key."]
        wrong: The image bytes belong in the same relational table as the album details.
        level: confirm
        stage: architecture
        probe: Where do the bytes of a photo live, and where does the fact that it is in my album?
        hint: The two differ in size by a factor of thousands.
      - text: Smaller versions of each photo are generated on the server side for display.
        also: ["a worker makes thumbnails after upload", "A queue triggers resizing into several sizes.", "An image service resizes on first request and caches the result."]
        wrong: Phones should download the originals and shrink them for the grid.
        level: detail
        stage: architecture
        probe: A grid shows sixty photos over a mobile connection. How do you avoid sending 180 MB?
        hint: Each square is only a couple of hundred pixels wide.
      - text: Private images are served through short-lived signed URLs, issued after a permission check.
        also: ["check access, then hand out an expiring signed link", "The CDN validates a signed cookie or token before serving the file.", "The bucket is private, and an authorising proxy checks each viewer."]
        wrong: Hiding the album page is enough to protect its image files.
        level: detail
        stage: deep_dive
        probe: A friend is removed from the album but has kept an image's address. What stops it working for ever?
        hint: Think about what the server that holds the file could demand of each request.
      - text: Old, rarely viewed originals should move to a cheaper storage tier.
        also: ["lifecycle old photos to cold storage", "Cold files are erasure coded instead of fully replicated.", "I keep the previews hot and archive the originals."]
        wrong: Caching more photos in the CDN reduces the amount that we must store.
        level: apply
        stage: scale
        probe: You may not delete anything. How do you pay less for the photos that nobody opens?
        hint: Not every byte needs to be equally quick to reach.
    misconceptions:
      - text: An uploaded photo can be shown to the public exactly as it arrived.
        correction: Photos often carry metadata such as GPS position, which should be stripped from the shared versions.
        probe: What might a stranger learn from the file of a picture taken in someone's kitchen?
    tradeoffs:
      - Resizing in advance makes the first view fast but stores sizes that nobody asks for; resizing on demand does the opposite.
      - Short-lived links revoke access sooner, but get less use from browsers' caches.
    answer: Once we confirm an upload the photo must never be lost, and only its chosen audience may see it. Thirty terabytes a day is about 11 PB a year. The phone asks the API for a presigned URL and uploads straight to replicated object storage, and the database records the owner, album and key. A queue then triggers workers that make several smaller sizes with the location data stripped, and viewers fetch those through a CDN. The bucket is private. The API checks album membership and returns signed URLs that expire in minutes, which the CDN verifies. At ten times the size I would move originals older than a month to a colder, cheaper tier and keep the small previews hot, accepting a slower first download of an old original.
    quiz:
      prompt: Why do photo apps have phones upload straight to object storage with a presigned URL?
      right: Large transfers bypass the application servers
      wrong: ["The uploaded files then need no validation of any kind", "The bucket can be left open to everyone", "The storage service makes the thumbnails"]
      explanation: The application only grants permission for one upload, and its own bandwidth and connections stay free.

  - id: design-follow-graph
    title: Followers and following
    track: design
    topic: social
    roles: [backend, fullstack, data]
    tags: [graphs, sharding, denormalisation]
    difficulty: 3
    prompt: Design the service that records who follows whom on our social network. Profiles, feeds and privacy checks all depend on it, and the data is too large for one database.
    stages:
      requirements: Which questions must this service be able to answer quickly?
      estimates: There are 300 million users, following 200 accounts each on average. At 25 bytes for each follow, how large is one copy of the graph?
      architecture: How do you store and partition the data? Follow a request for each of the lists on a profile.
      deep_dive: Suppose that a follow is recorded on both users' shards, and a server crashes between the two writes. How do you keep the data right?
      scale: The network grows tenfold, and one account has 200 million followers. What changes?
    clarifications:
      - {ask: "How large is the graph?", answer: "300 million users, following 200 accounts on average and 5,000 at most."}
      - {ask: "How much traffic is there?", answer: "5,000 follows and 500,000 reads a second."}
      - {ask: "Is following mutual?", answer: "No. It goes one way."}
      - {ask: "How fresh must the lists be?", answer: "Your own action shows at once. Others may see it seconds later."}
      - {ask: "Do we need friend suggestions?", answer: "No, nothing beyond one hop."}
    points:
      - text: The service must list both a user's followers and the accounts that they follow.
        also: ["who follows me and who do I follow", "Lookups have to be quick in both directions.", "It answers followers, following and whether A follows B."]
        wrong: Following is symmetric, so one list for each user answers everything.
        level: confirm
        stage: requirements
        probe: What does a profile page need from you, and what does delivering a new post need?
        hint: An arrow has two ends.
      - text: One copy of the graph is about 1.5 TB.
        also: ["about 1.5 TB", "Sixty billion edges come to 1.5 terabytes.", "Roughly 1,500 GB."]
        wrong: One copy of the graph is about 7.5 GB.
        figure: {low: 900000000000, high: 2800000000000}
        level: confirm
        stage: estimates
        probe: How many follows are there in all, and how much space do they take?
        hint: Count the edges first.
      - text: Each follow is stored as an edge record, partitioned by user id.
        also: ["follower, followee rows sharded by user", "Each user's adjacency list lives together on one shard.", "A wide-column table has the user as its partition key and one entry for each follow."]
        wrong: All of a user's followers should be one array field in their profile row.
        level: confirm
        stage: architecture
        probe: What is one record, and what decides which machine holds it?
        hint: One person's list should not need every machine.
      - text: Each edge is stored twice, once under the follower and once under the account followed.
        also: ["two tables, followers and following", "A reverse index partitioned by the other user serves the opposite direction.", "I denormalise so that either list comes from a single shard."]
        wrong: A local index on each shard answers the reverse lookup from a single shard.
        level: detail
        stage: architecture
        probe: Suppose the rows are placed by who is doing the following. How do you list my followers without asking every shard?
        hint: Storage is cheaper than a query to every machine.
      - text: One side is the source of truth, and the other is updated from a durable log with retries.
        also: ["write one side plus an outbox, apply the other async", "Change data capture replays the edge idempotently on the second shard.", "A distributed transaction commits both copies or neither."]
        wrong: Writing to the two shards one after the other keeps them consistent.
        level: detail
        stage: deep_dive
        probe: My list says that I follow you, but yours does not show me. What guarantees that they come to agree?
        hint: The unfinished half of the work must be written down somewhere.
      - text: A huge account's follower list must be split across several partitions.
        also: ["bucket the celebrity's followers over many shards", "I add a hash of the follower to the partition key.", "The list is stored in chunks that can be read in parallel."]
        wrong: Adding more shards keyed by user id evens out one enormous follower list.
        level: apply
        stage: scale
        probe: That one list no longer fits comfortably on its shard, and takes all the new writes. What do you do with it?
        hint: The partition key need not be the account alone.
    misconceptions:
      - text: A social graph needs a graph database.
        correction: One-hop lookups are simple indexed reads. Graph databases earn their place on deeper traversals.
        probe: How many hops does your most complicated query take?
    tradeoffs:
      - Storing both directions doubles the space and the writes, in return for reads from a single shard.
      - Updating the second copy in the background keeps follows available, but the two lists briefly disagree.
    answer: We need a user's followers, the accounts they follow, the counts, and whether A follows B. Sixty billion edges at 25 bytes is 1.5 TB for one copy. I store an edge for each follow, sharded by user id, and keep it twice, under the follower and under the account followed, so either list is a cursor-paged read from one shard, with caches in front. The follower's side is the truth. It is written with an outbox entry in one transaction, and a consumer applies the reverse edge idempotently and in order, retrying after any crash. Counts are kept separately. For an enormous account I would split the follower list into buckets by a hash of the follower, and answer whether A follows B from A's short list.
    quiz:
      prompt: Follows are sharded by the follower's id alone. What does listing one account's followers require?
      right: A query to every one of the shards
      wrong: ["A query to only that account's own shard", "A query to one shard, given a local index", "A query to two shards"]
      explanation: The followers' rows are scattered by their own ids. A second copy keyed by the account followed avoids the scatter.

  - id: design-home-feed
    title: The home feed
    track: design
    topic: social
    roles: [backend, fullstack]
    tags: [feeds, fan-out, pagination]
    difficulty: 3
    prompt: When people open our app, they should see recent posts from the accounts that they follow, newest first. The services for posts and for follows already exist.
    stages:
      requirements: What matters most about this feed, and what can you relax?
      estimates: There are 40 million posts a day, and each should reach 200 followers on average. How many deliveries to feeds is that each second?
      architecture: Describe the main parts. What happens when someone posts, and when a follower opens the app?
      deep_dive: New posts keep arriving while someone scrolls. How do you fetch their next page?
      scale: We grow tenfold, and some accounts now have 50 million followers. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "40 million posts and 2 billion feed loads a day."}
      - {ask: "How many followers do people have?", answer: "200 on average, and at most about 100,000 today."}
      - {ask: "How fast must it be?", answer: "The feed loads in 200 ms. A new post may take several seconds to appear."}
      - {ask: "Is the feed ranked?", answer: "No. It is in time order, and goes back a few hundred posts."}
      - {ask: "How many users are there?", answer: "About 100 million people open the feed each day."}
    points:
      - text: The feed must load quickly, while a new post may take a few seconds to appear.
        also: ["fast reads, eventual consistency is fine", "It is read-heavy, so I favour latency over freshness.", "A slightly stale feed is better than a slow or unavailable one."]
        wrong: Every follower must see a post at the instant it is published.
        level: confirm
        stage: requirements
        probe: Which would people notice more, a wait on opening the app or a post arriving late, and what follows from that?
        hint: Followers do not know when the button was pressed.
      - text: There are about 93,000 feed deliveries a second.
        also: ["about 90k a second", "Eight billion a day is roughly 93,000 a second.", "Around 100,000 writes each second."]
        wrong: There are about 460 feed deliveries a second.
        figure: {low: 55000, high: 160000}
        level: confirm
        stage: estimates
        probe: How many posts are there each second, and how many feeds does each one touch?
        hint: A day has about 86,400 seconds.
      - text: Background workers add each new post to a precomputed feed for every follower.
        also: ["fan out on write through a queue", "Each user has a cached timeline that is filled when people post.", "Posts are pushed to followers' inboxes, so a read is one lookup.", "Each author's recent posts are cached in memory and merged when the feed is read."]
        wrong: Each feed load should join the follows and posts tables across all the shards.
        level: confirm
        stage: architecture
        probe: I follow 800 accounts. How do you avoid a database query for each of them whenever I open the app?
        hint: Loads outnumber posts fifty to one, so choose when to do the work.
      - text: Feeds hold only post ids, and the content is fetched when the feed is read.
        also: ["store ids and hydrate from the post cache", "Each post is stored once, with references in the timelines.", "Deleted posts are filtered out as the ids are resolved."]
        wrong: Each feed should hold its own full copy of every post.
        level: detail
        stage: architecture
        probe: A post that reached 100,000 feeds is edited or deleted. How much do you have to change, and why?
        hint: Think about what an entry in a feed really needs to contain.
      - text: The next page is requested with a cursor that marks the last post seen.
        also: ["cursor pagination, older than the last id", "I use keyset paging on time and id instead of an offset.", "The client sends back a token for its position in the feed."]
        wrong: A numeric offset gives stable pages while new posts arrive.
        level: detail
        stage: deep_dive
        probe: Five posts arrive between my first page and my second. How do you avoid showing me repeats?
        hint: Counting from the top fails when the top moves.
      - text: Posts from huge accounts should be fetched at read time and merged into the feed.
        also: ["hybrid, pull for celebrities and push for the rest", "I skip the fan-out above a follower threshold.", "Readers combine their own timeline with the cached posts of the big accounts they follow."]
        wrong: Huge accounts benefit the most from pushing to every follower.
        level: apply
        stage: scale
        probe: Delivering one such post to every follower would take 50 million writes and hold up everyone else's. What do you do instead?
        hint: The same strategy need not suit every author.
    misconceptions:
      - text: Every registered user needs a precomputed feed kept up to date.
        correction: Feeds for inactive users waste writes and memory, and can be rebuilt when they return.
        probe: What are you spending on someone who last opened the app two years ago?
    tradeoffs:
      - Pushing makes reads cheap and writes costly, while pulling does the reverse.
      - Capping each stored feed saves memory, but scrolling far back needs a slower path.
    answer: The feed is read far more than it is written, so it must load fast and can be a few seconds stale. Forty million posts to 200 followers is 8 billion deliveries a day, about 93,000 a second. A new post is saved and queued, and workers push its id on to a capped, cached timeline for each active follower. Opening the app reads that list and fetches the posts from a cache, dropping any that are deleted or blocked, so an edit touches one record. Paging uses a cursor of the last post's time and id, which new arrivals cannot shift. At ten times the size I would stop pushing for accounts above a follower threshold, and merge their recent posts in when the feed is read.
    quiz:
      prompt: A feed copies each new post's id into every follower's timeline. Which users strain this design the most?
      right: Authors with many followers
      wrong: ["Readers who refresh their feed very often", "Authors who write very long posts", "Readers who follow almost nobody"]
      explanation: The work for each post grows with the author's followers. Reads are one lookup, and a post's length does not affect its id.

  - id: design-comment-threads
    title: Threaded comments
    track: design
    topic: social
    roles: [backend, fullstack, frontend]
    tags: [data-modelling, trees, caching]
    difficulty: 2
    prompt: Our discussion site needs comments under each post. People can reply to any comment and vote on it, and a busy post can collect 50,000 comments.
    stages:
      requirements: What must readers and writers be able to do, and what should a reader get on opening a very busy post?
      estimates: We get 8 million comments a day, at about 500 bytes each. How much do we store over 5 years?
      architecture: Describe the data model and the main parts. Follow a request for the best comments on a post, with their replies.
      deep_dive: Someone deletes a comment that has two hundred replies beneath it, which must stay readable. What happens?
      scale: Traffic grows tenfold, and a million people are refreshing one post during a live event. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "8 million comments and 400 million page views a day."}
      - {ask: "How deep can replies go?", answer: "To any depth, though we show only a few levels at first."}
      - {ask: "How are comments ordered?", answer: "By votes or by time, among the replies to the same parent."}
      - {ask: "How fresh must it be?", answer: "Authors see their own comment at once. Others can wait several seconds."}
      - {ask: "How many users are there?", answer: "About 40 million people read each day, and few of them comment."}
    points:
      - text: A busy thread must load in pages rather than all at once.
        also: ["show the top few and load more on demand", "Readers get the best comments first, with deep replies collapsed.", "The first screen must be quick however large the thread is."]
        wrong: The whole thread should be sent to the reader in one response.
        level: confirm
        stage: requirements
        probe: How much of a 50,000-comment discussion should reach my phone when I open it?
        hint: Think about how much anyone really reads.
      - text: Five years of comments take about 7 TB.
        also: ["about 7 TB", "It is 4 GB a day, so 7.3 TB in all.", "Roughly 7,000 GB."]
        wrong: Five years of comments take about 70 GB.
        figure: {low: 4500000000000, high: 13000000000000}
        level: confirm
        stage: estimates
        probe: How much is written in a day, and over the whole period?
        hint: Five years is a little over 1,800 days.
      - text: Each comment is a record that refers to its post and its parent comment.
        also: ["comments table with post_id and parent_id", "Each comment stores a materialised path of its ancestors.", "A closure table records which comments lie beneath which."]
        wrong: A post's whole thread should be one nested document, rewritten for each reply.
        level: confirm
        stage: architecture
        probe: How does your storage know which comment a reply belongs under?
        hint: Think about how a tree fits into rows.
      - text: Each comment's score is stored and indexed, so the best ones are read without counting votes.
        also: ["keep a score column with an index on post, parent, score", "A sorted set for each thread holds the ranking.", "A background job precomputes the order of the comments."]
        wrong: The votes should be counted and sorted afresh on every page view.
        level: detail
        stage: architecture
        probe: How do you pick the best twenty of 50,000 comments without going through all their votes?
        hint: Do the adding when a vote arrives.
      - text: A deleted comment stays as an empty placeholder, so its replies keep their place.
        also: ["soft delete, show [deleted] and keep the children", "I erase the text and author but leave the node in the tree.", "A tombstone preserves the thread's structure."]
        wrong: Removing the comment's row leaves its replies correctly attached.
        level: detail
        stage: deep_dive
        probe: The author's words must go, but other people's must not. What is left in the database?
        hint: Separate what the comment says from where it stands.
      - text: The hot post's first page should be cached for a few seconds and shared by all readers.
        also: ["cache the top page with a short ttl", "A CDN serves the same snapshot to everyone while one request refreshes it.", "I rebuild the thread periodically rather than on each new comment."]
        wrong: Clearing the cached page on every new comment keeps the database load low.
        level: apply
        stage: scale
        probe: That thread changes hundreds of times a second. How do you serve all those readers?
        hint: Ask how stale a page can be before anyone notices.
    misconceptions:
      - text: Fetching each comment's replies with its own query is fine.
        correction: That makes a round trip for every comment shown. Fetch a level or a subtree in one batch.
        probe: How many queries does a page of three hundred comments make?
    tradeoffs:
      - Parent ids make writes trivial but need a query for each level; stored paths fetch a subtree at once but grow with depth.
      - Ordering by votes shows the best first, but the order shifts between one page and the next.
    answer: People post, reply, vote and delete, and a big thread loads a page at a time, with deep replies behind a link. Four gigabytes a day is about 7 TB in five years. Each comment is a row with its post id, parent id and a stored score, sharded by post and indexed by post, parent and score. A page reads the best top-level comments, then their best replies in one batch for each level. Votes are separate rows that update the score in the background. Deleting wipes the text and author but leaves a placeholder, so replies stay attached. For a live event I would cache the first page for a few seconds, let only one request rebuild it, and have the app add the author's own new comment locally.
    quiz:
      prompt: Each comment stores the ids of all its ancestors as an indexed path. What does that make cheap?
      right: Fetching a whole subtree with one prefix query
      wrong: ["Moving a subtree under another parent", "Sorting all the comments by votes", "Storing very deep chains of replies"]
      explanation: All the descendants share a prefix. In return, moves rewrite many paths and deep paths grow long.

  - id: design-disappearing-stories
    title: Posts that last a day
    track: design
    topic: social
    roles: [backend, fullstack, frontend]
    tags: [expiry, media, data-modelling]
    difficulty: 3
    prompt: We are adding stories, which are photos or short clips that friends can watch for 24 hours. A row at the top of the app shows which friends have something that you have not seen, and authors can see who watched.
    stages:
      requirements: What are we promising an author about who can see a story, and for how long?
      estimates: People post 100 million stories a day, averaging 2 MB in all their sizes. Each lasts one day. How much media is live at once?
      architecture: Describe the main parts. Follow a story being posted, and a friend opening the app and seeing it marked as new.
      deep_dive: A story reaches its 24 hours, with copies in caches around the world. How does it disappear on time?
      scale: Usage grows tenfold, and one story is watched 100,000 times a second. What happens to the list of who watched?
    clarifications:
      - {ask: "How much traffic is there?", answer: "100 million stories of about 2 MB and 5 billion views a day."}
      - {ask: "How many friends do people have?", answer: "About 200, though public figures have millions of followers."}
      - {ask: "In what order are stories watched?", answer: "Each author's are watched from oldest to newest."}
      - {ask: "Is there an archive?", answer: "No. The files should be erased within a day of expiring."}
      - {ask: "How fresh must the viewer list be?", answer: "It can lag by a minute."}
      - {ask: "How many users are there?", answer: "About 200 million people use it each day."}
    points:
      - text: A story must stop being viewable once its 24 hours are over.
        also: ["after a day nobody can open it", "Expiry is a privacy promise, so it has to be enforced on time.", "Only the chosen audience can watch, and only until the deadline."]
        wrong: An expired story only needs hiding from the row in the app.
        level: confirm
        stage: requirements
        probe: A friend saved the link and tries it two days later. What does the author expect?
        hint: Think about why people post things here that they would not post elsewhere.
      - text: About 200 TB of media is live at once.
        also: ["about 200 TB", "One day's uploads come to 200 terabytes.", "Roughly 0.2 PB."]
        wrong: About 73 PB of media is live at once.
        figure: {low: 120000000000000, high: 360000000000000}
        level: confirm
        stage: estimates
        probe: How many stories exist at any moment, and what do they weigh together?
        hint: They leave as fast as they arrive.
      - text: The media is served from object storage through a CDN, apart from the story's metadata.
        also: ["files in S3 behind a CDN, metadata in a db", "Each author has a list of active stories that points to blobs.", "The API returns only links, and edge caches deliver the clips."]
        wrong: The API servers should stream each clip out of the database.
        level: confirm
        stage: architecture
        probe: When I tap on a friend's story, where do the bytes come from?
        hint: The same large file goes to many people in many places.
      - text: A marker of the last story seen, for each viewer and author, shows what is new.
        also: ["store last seen timestamp per friend and compare with their latest", "The server keeps the ids that I have watched, expiring with the stories.", "A read cursor for each author decides whether the ring is lit."]
        wrong: One seen flag on the story itself tells each viewer whether it is new.
        level: detail
        stage: architecture
        probe: I watch on my phone and then open my tablet. How does it know which friends still have something new?
        hint: It is a fact about two people, and stories are watched in order.
      - text: Media links are signed to expire no later than the story does.
        also: ["signed urls that die at the expiry time", "Every read checks the deadline, including at the CDN.", "Cache lifetimes are capped at the time left, and the origin refuses expired stories."]
        wrong: Deleting the file from the origin removes it from every cache at once.
        level: detail
        stage: deep_dive
        probe: An edge server still holds the file, and someone has its address. What stops them watching?
        hint: Do not depend on deletion reaching everywhere in time.
      - text: Views should be queued and written in batches, away from the path that plays the story.
        also: ["send view events to kafka and aggregate them", "The viewer list is split over several partitions and filled asynchronously.", "For huge accounts I keep an approximate count and only some of the names."]
        wrong: Each view should append to one list in the story's row before playback starts.
        level: apply
        stage: scale
        probe: Every viewer causes a write about the same story. How do you absorb that?
        hint: The author can wait a minute, while the viewer cannot wait at all.
    misconceptions:
      - text: Expiry guarantees that nobody still has a copy.
        correction: It ends access through our service. A viewer can still record what was shown to them.
        probe: What can you do about a friend who pointed another camera at the screen?
    tradeoffs:
      - Building the row when it is read avoids fan-out writes for short-lived content, but costs a batch lookup on each opening.
      - Prefetching clips makes playback instant, but wastes data on stories that are never watched.
    answer: Only the chosen audience may watch, and nobody after 24 hours. One day's uploads are live, about 200 TB. Media goes to object storage and is served by a CDN, while a store keeps each author's active stories with their expiry times. To build the row, I batch-fetch my friends' latest story times and compare them with my last-seen marker for each. The API filters out expired stories and signs media links to expire no later than the story, which the CDN enforces even when it still has the file; lifecycle rules erase the bytes afterwards. At ten times the load, views go to a queue and are deduplicated and written in batches over several partitions, with the author seeing a slightly delayed count.
    quiz:
      prompt: A file is deleted from the origin while a CDN holds a fresh cached copy. What do viewers get by default?
      right: The cached copy, until it expires or is purged
      wrong: ["An error, since the CDN checks the origin on each request", "An error, as the origin notifies the CDN", "An empty file of the same name"]
      explanation: A CDN serves a fresh copy without asking the origin, so removal needs a purge, a short lifetime or expiring links.

  - id: design-video-sharing
    title: Uploading and watching video
    track: design
    topic: social
    roles: [backend, fullstack, devops]
    tags: [video, transcoding, cdn]
    difficulty: 4
    prompt: We are building a site where anyone can upload a video of up to two hours, and people around the world watch on anything from a phone to a television. Leave out search, recommendations and live streams.
    stages:
      requirements: What does a good experience mean for the viewer, and what can the uploader put up with?
      estimates: At peak, 500,000 people are watching at an average of 4 megabits a second. How many bytes a second are we sending?
      architecture: Describe the main parts. Follow a video from its upload to being played on a train with a patchy signal.
      deep_dive: A two-hour video takes six hours to process on one machine, and the machine sometimes dies. How do you get it ready in minutes?
      scale: Viewing grows tenfold, and a new hit is requested from hundreds of locations at once. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "200,000 uploads a day, and 500,000 viewers at peak, averaging 4 megabits a second."}
      - {ask: "How large are the uploads?", answer: "500 MB on average, and up to 20 GB."}
      - {ask: "How soon must a video be watchable?", answer: "Within about fifteen minutes."}
      - {ask: "How is viewing spread?", answer: "About 1% of the videos get most of the views."}
      - {ask: "How many users are there?", answer: "About 20 million people watch on a typical day."}
      - {ask: "Are DRM and advertising in scope?", answer: "Leave both out."}
    points:
      - text: Playback must start quickly and continue without stalling on varied connections.
        also: ["fast start, no buffering", "Smooth viewing matters more than an upload being available instantly.", "Videos should play well on any device and network."]
        wrong: Viewers should always get the top quality, even if playback stalls.
        level: confirm
        stage: requirements
        probe: What makes someone give up on a video in its first few seconds?
        hint: Think about the spinning circle.
      - text: We send about 250 GB a second at peak.
        also: ["about 250 GB per second", "Two terabits a second is 250 gigabytes a second.", "Roughly 0.25 TB each second."]
        wrong: We send about 2 GB a second at peak.
        figure: {low: 150000000000, high: 450000000000}
        level: confirm
        stage: estimates
        probe: How many bytes does one viewer take each second, and how many do they all take?
        hint: There are eight bits in a byte.
      - text: Background workers transcode each stored upload into several qualities.
        also: ["upload to blob storage, queue a job to encode different resolutions", "An asynchronous pipeline produces renditions at several bitrates.", "The original is converted into multiple formats before it is published."]
        wrong: Every viewer should be sent the original file as it was uploaded.
        level: confirm
        stage: architecture
        probe: A 20 GB camera file has just arrived. What has to happen before an old phone can play it?
        hint: One version cannot suit every screen.
      - text: The player fetches short segments, choosing each one's quality to suit its bandwidth.
        also: ["adaptive bitrate with HLS or DASH", "A manifest lists chunks at each bitrate, and the client switches between them.", "The video is streamed in pieces from a CDN, dropping in quality when the network slows."]
        wrong: The quality is chosen once at the start and fixed for the whole video.
        level: detail
        stage: architecture
        probe: The connection drops to a tenth of its speed halfway through. How does the picture keep moving?
        hint: The choice can be made again every few seconds.
      - text: The video is split into chunks that are encoded in parallel.
        also: ["cut it at keyframes and fan out to many workers", "Each piece is a separate task, so a failure redoes only that piece.", "A workflow spreads the segments over machines and joins the results."]
        wrong: A video can only be encoded from start to finish on one machine.
        level: detail
        stage: deep_dive
        probe: You have five hundred idle machines. How can they all help with one video?
        hint: The last minute does not depend on the first.
      - text: A middle tier of caches should collapse the edges' misses before they reach the origin.
        also: ["origin shield with request coalescing", "I push popular videos to the edges ahead of demand.", "Regional caches fetch each segment once for all their edge servers."]
        wrong: Every edge server should fetch from the origin for each waiting viewer.
        level: apply
        stage: scale
        probe: Hundreds of edge caches all miss on the same segment in the same second. How do you protect your storage?
        hint: Only one of those fetches is really needed.
    misconceptions:
      - text: A large upload can be sent as one ordinary request and retried if it fails.
        correction: Long transfers often break, so uploads should go in parts that can be resumed.
        probe: The connection drops at 19 GB out of 20. What does the uploader have to do?
    tradeoffs:
      - Better codecs save bandwidth but cost more to encode, so they pay off only on popular videos.
      - Short segments adapt faster, but mean more requests and slightly worse compression.
    answer: Viewers need a quick start and no stalls, while uploaders can wait some minutes. Half a million streams at 4 megabits is 2 terabits, or 250 GB, a second, so delivery has to come from a CDN. Uploads go in resumable parts to object storage, and a queued pipeline transcodes them into several bitrates, cut into segments of a few seconds with a manifest. The player measures its bandwidth and buffer, and picks a quality for each segment. To process quickly I split the source at keyframes and encode the chunks in parallel as idempotent tasks, so a dead machine costs one chunk. At ten times the viewing I would add regional shield caches that coalesce misses, and push likely hits to the edges in advance.
    quiz:
      prompt: In HLS or DASH streaming, what normally decides the quality of the next segment?
      right: The player, from its speed and buffer
      wrong: ["The origin, by re-encoding for each viewer", "The CDN, by dropping frames when it is busy", "The uploader, in advance"]
      explanation: The renditions are ready-made files listed in a manifest, and the client chooses which to request.

  - id: design-trending-topics
    title: What is trending
    track: design
    topic: social
    roles: [backend, data, ml]
    tags: [stream-processing, top-k, sketches]
    difficulty: 4
    prompt: We want to show the ten hashtags that are trending right now in each country, drawn from everything that people post.
    stages:
      requirements: What should count as trending, and how exact does the list need to be?
      estimates: There are 600 million posts a day, and a quarter of them carry a hashtag. How many tagged posts is that each second?
      architecture: Describe the main parts. Follow a tagged post until it affects the list, and say how it later stops counting.
      deep_dive: A few hundred accounts post the same tag thousands of times to force it on to the list. What happens?
      scale: Volume grows tenfold, and during a cup final one tag is in half of all posts. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "600 million posts a day, a quarter with a hashtag. The list is read 100,000 times a second."}
      - {ask: "What does right now mean?", answer: "Roughly the last hour, refreshed every minute."}
      - {ask: "Do we show exact counts?", answer: "No, only the order."}
      - {ask: "Is the list personalised?", answer: "No. There is one for each country."}
      - {ask: "How many users are there?", answer: "About 200 million people use the site each day."}
    points:
      - text: A tag is trending when its recent use is far above its usual level.
        also: ["it's about spikes against a baseline, not raw volume", "I rank by how fast a tag is growing.", "Tags that are always popular should not stay on the list."]
        wrong: The trending tags are simply those with the highest counts of all time.
        level: confirm
        stage: requirements
        probe: One tag is used a million times every single day. Where should it stand on your list, and why?
        hint: People look at the list to learn what is new.
      - text: There are about 1,700 tagged posts a second.
        also: ["about 1,700 a second", "150 million a day is roughly 1,700 a second.", "Close to 2k each second."]
        wrong: There are about 100,000 tagged posts a second.
        figure: {low: 1050, high: 3000}
        level: confirm
        stage: estimates
        probe: How many posts a day have a tag, and what is that each second?
        hint: A day has about 86,400 seconds.
      - text: A stream processor counts the tags and publishes a precomputed list for readers.
        also: ["kafka into flink, write the top 10 to a cache", "Consumers aggregate post events, and the API only reads the stored result.", "A job refreshes each country's ranking every minute from running counts."]
        wrong: Each reader's request should group and count the last hour's posts.
        level: confirm
        stage: architecture
        probe: The list is read 100,000 times a second. Where and when does the counting happen?
        hint: Everyone in a country gets the same answer.
      - text: Counts are kept in small time buckets, so old activity drops out of the window.
        also: ["per minute buckets, sum the last 60", "A sliding window expires the oldest counts.", "Scores decay exponentially with time."]
        wrong: One ever-growing counter for each tag shows what is popular now.
        level: detail
        stage: architecture
        probe: A tag was huge two hours ago and is silent now. How do your numbers forget it?
        hint: A single total does not say when anything happened.
      - text: Counting distinct accounts instead of posts stops a few users from inflating a tag.
        also: ["count each user once per tag", "A HyperLogLog of the authors measures how many people are involved.", "I cap each account's contribution and give suspicious accounts less weight."]
        wrong: Raw post counts are hard for a small group to manipulate.
        level: detail
        stage: deep_dive
        probe: How does your score tell one person shouting a thousand times from a thousand people?
        hint: Reconsider what you are counting.
      - text: Counts should be partly aggregated before they are sent to the tag's partition.
        also: ["pre-aggregate locally, then merge", "I salt the hot key over several workers and add up their results.", "Each worker keeps a mergeable sketch, and a second stage combines them."]
        wrong: Adding more partitions keyed by tag spreads one hot tag's load.
        level: apply
        stage: scale
        probe: Suppose that each tag is counted on one worker, and that tag's worker falls behind while the others idle. What do you do?
        hint: Addition can be done in stages.
    misconceptions:
      - text: Merging each worker's top ten gives the true top ten, however the posts are divided.
        correction: That holds only if each tag is counted wholly on one worker. Otherwise a tag can be eleventh everywhere and first overall.
        probe: Posts are spread at random, and one tag is eleventh on every worker. Where could it be overall?
    tradeoffs:
      - Sketches bound the memory for millions of rare tags, at the price of small counting errors.
      - A short window reacts quickly but is noisy, while a long one is steady and late.
    answer: Trending means unusually busy, so I compare recent use with each tag's baseline, with a minimum volume, and approximate counts are fine. There are 150 million tagged posts a day, about 1,700 a second. Post events go to a log, and a stream processor keyed by country and tag keeps one-minute buckets, dropping those older than an hour. Every minute it scores the tags and writes each country's top ten to a cache, which is all that readers touch. Against manipulation I count distinct accounts rather than posts, and discount new or suspicious ones. At ten times the volume a single tag would swamp its partition, so each worker would aggregate locally for a few seconds and send mergeable partial results to a second stage.
    quiz:
      prompt: A count-min sketch counts hashtags, with increments only. How can its estimate for a tag be wrong?
      right: It can be too high but never too low
      wrong: ["It can be too low, but it is never too high", "It is equally likely to be too high or too low", "It is exact for every tag that has been seen"]
      explanation: Collisions only add other tags' counts to a cell, so even the smallest cell is at least the true count.

  - id: design-content-moderation
    title: Moderating posts
    track: design
    topic: social
    roles: [backend, ml, data]
    tags: [moderation, classification, queues]
    difficulty: 4
    prompt: People post text and images on our network, and a small share breaks the rules, from spam to threats of violence. Design the system that finds and deals with it, given a limited team of reviewers.
    stages:
      requirements: What must this system achieve, and in what ways can it fail people?
      estimates: There are 100 million posts a day, and 0.3% need a human decision. A reviewer makes 600 decisions a day. How many reviewers do we need each day?
      architecture: Describe the main parts. Follow a doubtful post from being submitted to a final decision.
      deep_dive: A banned image is being uploaded again thousands of times, slightly resized or recompressed each time. How do you stop it?
      scale: Posts grow tenfold, but the team of reviewers cannot. What changes?
    clarifications:
      - {ask: "How much is there to check?", answer: "100 million posts a day, of which 0.3% need a person. A reviewer handles 600 a day."}
      - {ask: "May we delay publishing?", answer: "By a few hundred milliseconds at most, for ordinary posts."}
      - {ask: "Do we have models already?", answer: "Yes. They give a score for each rule, and they make mistakes."}
      - {ask: "Can users report and appeal?", answer: "Yes, both."}
    points:
      - text: The system must remove harmful posts without wrongly removing too many legitimate ones.
        also: ["balance false positives and false negatives", "Both missed abuse and mistaken takedowns hurt people.", "We need to act fast on real harm and let authors appeal errors."]
        wrong: The only goal is to remove as many posts as possible.
        level: confirm
        stage: requirements
        probe: A filter that blocks everything catches all the abuse. What does that tell you about the goal?
        hint: There are two kinds of mistake.
      - text: We need about 500 reviewers each day.
        also: ["about 500 people", "300,000 decisions a day takes 500 reviewers.", "Roughly five hundred."]
        wrong: We need about 50,000 reviewers each day.
        figure: {low: 320, high: 590}
        level: confirm
        stage: estimates
        probe: How many posts reach a person each day, and how many people does that occupy?
        hint: Take the percentage first.
      - text: Automatic classifiers settle the clear cases and send uncertain ones to human reviewers.
        also: ["model scores it, auto remove if high, humans for the grey area", "Thresholds divide posts into allow, review and block.", "Machines filter everything first, and people judge what is borderline or reported."]
        wrong: A person should approve every post before it appears.
        level: confirm
        stage: architecture
        probe: Who or what looks at each of the hundred million posts, and who has the last word?
        hint: Some cases are obvious and some are not.
      - text: Every decision is recorded with its reason, so that it can be appealed and reversed.
        also: ["keep an audit log and hide rather than delete", "We store the rule, the model version and the reviewer for each action.", "Removed posts are retained with their case history for a second review."]
        wrong: A removed post should be erased at once with no record.
        level: detail
        stage: architecture
        probe: A week later the author says that you got it wrong. What do you need to have kept?
        hint: Someone else must be able to see what happened, and undo it.
      - text: Perceptual hashes match near-copies of an image that has already been banned.
        also: ["use a perceptual hash like pdq and compare distance", "I search for the nearest image embeddings among known bad content.", "A fingerprint that survives resizing is checked at upload."]
        wrong: A SHA-256 of the file matches resized copies of the image.
        level: detail
        stage: deep_dive
        probe: Every copy has different bytes. How do you recognise it without another review?
        hint: You want similar pictures to give similar fingerprints.
      - text: The review queue should be ordered by likely harm, using severity and reach.
        also: ["prioritise by severity and how viral it is", "Reviewers take the most dangerous, most viewed posts first.", "Low-risk cases are automated, saving people for the serious ones."]
        wrong: Reviewing strictly in order of arrival minimises the harm.
        level: apply
        stage: scale
        probe: The backlog now grows faster than it can be cleared. Which cases get a person?
        hint: Spam that nobody sees and a spreading threat are not equally urgent.
    misconceptions:
      - text: A classifier that is 99% accurate makes few enough mistakes to act alone.
        correction: Violations are rare, so even a small false positive rate can outnumber the true cases.
        probe: If it wrongly flags 1% of a hundred million innocent posts, how many is that a day?
    tradeoffs:
      - Checking before publishing prevents exposure but adds delay, so only cheap checks belong there.
      - A lower threshold catches more abuse, but removes more legitimate posts and creates more appeals.
    answer: We must take harmful posts down quickly while rarely removing legitimate ones, and offer an appeal. Three hundred thousand reviews a day needs about 500 reviewers. Cheap checks run before publishing and heavier classifiers just after. High scores are actioned automatically, low ones pass, and the uncertain middle joins user reports in a review queue. Each decision is logged with its rule, evidence and model version, and posts are hidden rather than erased, so an appeal can restore them. Banned images go into an index of perceptual hashes, which is checked at upload and tolerates resizing. At ten times the volume I would order the queue by severity and expected views, group duplicates into one case, limit the reach of posts that are waiting, and automate more of the low-harm categories.
    quiz:
      prompt: One post in a thousand is abusive. A filter catches all of those and wrongly flags 1% of the rest. About what share of its flags are right?
      right: About 9%, or one flag in every eleven
      wrong: ["About 99%, nearly all", "About 50%, one in two", "About 90%, nine in ten"]
      explanation: In a thousand posts it flags the one abusive post and about ten innocent ones.

  - id: design-people-suggestions
    title: People you may know
    track: design
    topic: social
    roles: [backend, data, ml]
    tags: [recommendations, graphs, batch-processing]
    difficulty: 5
    prompt: Our network has mutual friendships, and we want to suggest people whom each user probably knows. The suggestions appear on the home screen.
    stages:
      requirements: What makes a suggestion good, and what must a suggestion never do?
      estimates: There are 500 million users with 300 friends each. At 8 bytes for each entry in a friend list, how large are all the lists together?
      architecture: Describe the main parts. How is one user's list produced, and what happens when they open the app?
      deep_dive: Suppose that the lists are computed overnight, and at noon someone blocks a person who is on theirs. What happens at one minute past?
      scale: The network grows tenfold, and finding candidates takes far too long because of a few extremely well-connected accounts. What changes?
    clarifications:
      - {ask: "How large is the network?", answer: "500 million users, with about 300 friends each. A few accounts have hundreds of thousands."}
      - {ask: "How fast must it load?", answer: "Within 100 ms."}
      - {ask: "How fresh must the suggestions be?", answer: "A day old is fine for established users."}
      - {ask: "Which signals may we use?", answer: "Friendships, and the schools and workplaces that people have chosen to show."}
      - {ask: "How is success measured?", answer: "By friend requests that are accepted."}
    points:
      - text: Suggestions must respect privacy, never showing people who are blocked or have opted out.
        also: ["never suggest someone you blocked", "A suggestion must not reveal a private connection.", "Users' visibility settings override any relevance score."]
        wrong: Anyone with enough mutual friends should be suggested, whatever their settings.
        level: confirm
        stage: requirements
        probe: When could a perfectly accurate suggestion do someone harm?
        hint: Some people know each other and want no contact.
      - text: The friend lists take about 1.2 TB.
        also: ["about 1.2 TB", "150 billion entries come to 1.2 terabytes.", "Roughly 1,200 GB."]
        wrong: The friend lists take about 4 GB.
        figure: {low: 750000000000, high: 2000000000000}
        level: confirm
        stage: estimates
        probe: How large is one person's list, and how large are everyone's?
        hint: Multiply the users by the friends by the bytes.
      - text: Candidates are drawn from friends of friends, ranked by signals such as mutual friends.
        also: ["two hop neighbours scored by mutual count", "A cheap stage gathers candidates from the graph, and a model ranks them.", "Nearest neighbours of a graph embedding give a shortlist to score."]
        wrong: Every user should be scored against every other user.
        level: confirm
        stage: architecture
        probe: Out of 500 million people, how do you arrive at twenty for me?
        hint: Think about how you met most of the people you know.
      - text: Each user's shortlist is precomputed offline and stored for a quick lookup.
        also: ["nightly batch job writes the top few hundred to a kv store", "The graph work happens in the background, and serving only reads the result.", "Lists are refreshed asynchronously when friendships change, then cached."]
        wrong: The two-hop search should run across the shards on every page load.
        level: detail
        stage: architecture
        probe: You have 100 ms, and my friends' lists are on hundreds of shards. When does the heavy work happen?
        hint: The answer changes little from one day to the next.
      - text: The stored list is filtered against current blocks and friendships at serving time.
        also: ["check the live block list before showing", "A final online filter drops anyone who is no longer eligible.", "The block immediately removes each person from the other's stored list."]
        wrong: It is fine to wait for the next nightly run to remove a blocked person.
        level: detail
        stage: deep_dive
        probe: The next run is twelve hours away. What keeps those two off each other's screens until then?
        hint: Relevance can be stale, but some things cannot.
      - text: Very well-connected accounts should be sampled or skipped, because their pairs grow quadratically.
        also: ["cap the neighbours per node, drop the supernodes", "A hub is weak evidence that two people know each other, so I leave it out.", "A fixed number of random walks bounds the work for each user."]
        wrong: Adding more machines evens out the work caused by one huge account.
        level: apply
        stage: scale
        probe: One account with a million friends makes every pair of them a candidate. What do you do about it?
        hint: Work out how many pairs that is, and how much each one tells you.
    misconceptions:
      - text: Friends of friends gives suggestions for every user.
        correction: A new user has no friends yet, so other signals are needed to begin with.
        probe: What do you show someone who signed up a minute ago?
    tradeoffs:
      - Batch lists are cheap to serve, but are stale for new users, who benefit from an online path.
      - Optimising for requests sent encourages unwanted ones, so accepted requests are the better target.
    answer: A good suggestion is someone you know and would accept, and it must never surface a blocked person or expose a private link. The friend lists take about 1.2 TB. Candidates are friends of friends, up to 90,000 for a typical user. A batch job counts mutual friends, keeps the best few hundred, ranks them with a model that also uses school and workplace, and writes them to a key-value store. Opening the app reads that list and filters it against live blocks in both directions, current friends and dismissals, so a noon block applies at once. New users get a small online computation. At ten times the size the trouble is that an account with d friends creates about d squared pairs. Sharing such a hub says little, so I would skip or sample those accounts, and recompute only for active users whose neighbourhood has changed.
    quiz:
      prompt: A job lists every pair of people who share a friend. How does the work caused by one account grow with its d friends?
      right: With the square of d, one for each pair
      wrong: ["In proportion to d, with one step for each friend", "With the logarithm of d, given an index", "With two to the power of d"]
      explanation: Any two of its friends form a pair, giving d(d - 1)/2, which is why hubs dominate such jobs.
