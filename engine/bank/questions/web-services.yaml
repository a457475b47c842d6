questions:
  - id: design-paste-sharing
    title: Sharing text snippets
    track: design
    topic: web-services
    roles: [backend, fullstack, devops]
    tags: [object-storage, expiry, caching]
    difficulty: 1
    prompt: We are building a site where anyone can paste some text, choose how long it lasts and get a link to share. People use it for logs and bits of code, and there are no accounts.
    stages:
      requirements: What must the site do, and what should someone pasting a private log be able to count on?
      estimates: We take 2 million pastes a day, averaging 10 KB, and keep them for 30 days on average. How much text is stored at any one time?
      architecture: Describe the main parts and where the data lives. Follow one paste from being saved to being read.
      deep_dive: A paste is set to last one hour. How do you make sure that it is gone on time?
      scale: Traffic grows tenfold, and most of it is a few pastes being read all over the world. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "About 2 million new pastes and 20 million reads a day."}
      - {ask: "How large is a paste?", answer: "10 KB on average and 5 MB at most."}
      - {ask: "How long are pastes kept?", answer: "From ten minutes to a year, 30 days on average."}
      - {ask: "Can a paste be edited or searched for?", answer: "No. Pastes never change and are not listed anywhere."}
      - {ask: "How many users are there?", answer: "About 5 million people visit each day, most of them only to read."}
    points:
      - text: A paste should be readable only by people who have its unguessable link.
        also: ["links need to be random so nobody can guess them", "Strangers must not be able to enumerate other people's pastes.", "Pastes stay private unless you are given the URL."]
        wrong: Sequential paste numbers keep unlisted pastes private enough.
        level: confirm
        stage: requirements
        probe: With no accounts, what keeps a stranger from reading my paste?
        hint: Imagine a script trying one address after another.
      - text: About 600 GB of text is stored at any one time.
        also: ["roughly 600 GB", "It is 20 GB a day for thirty days, so 600 GB.", "Around 0.6 TB."]
        wrong: About 6 TB of text is stored at any one time.
        figure: {low: 350000000000, high: 1100000000000}
        level: confirm
        stage: estimates
        probe: How much arrives in one day, and what does that add up to over a paste's lifetime?
        hint: Multiply the count, the size and the days kept.
      - text: The server saves each paste under a generated key that the link carries.
        also: ["make an id, store the text by id, return the url", "Reading is a lookup by the key in the address.", "An API writes the paste to a key-value store and hands back its key."]
        wrong: The server finds a paste by searching the stored text.
        level: confirm
        stage: architecture
        probe: How does the server get from a link to the right text?
        hint: Think about what the last part of the address is for.
      - text: Large paste bodies go in object storage, with only their metadata in the database.
        also: ["text in S3, id and expiry in a table", "The database row points to a blob holding the content.", "Small pastes stay inline while big ones go to a blob store."]
        wrong: Paste bodies are best kept on the local disk of the web server that received them.
        level: detail
        stage: architecture
        probe: Some pastes are five megabytes. Where do those bytes live?
        hint: The text and the facts about it have very different sizes.
      - text: Every read checks the expiry time, so an expired paste is refused before cleanup deletes it.
        also: ["check expires_at on read and 404, clean up later", "Expiry is enforced at lookup while a background job frees the space.", "I use a store whose TTL hides the record as soon as it expires."]
        wrong: A nightly deletion job is enough to stop expired pastes being read.
        level: detail
        stage: deep_dive
        probe: Suppose that deleting old pastes runs six hours late. What does a reader of an expired paste get, and why?
        hint: Removing the bytes and refusing to show them need not happen together.
      - text: A CDN can cache popular pastes for no longer than their remaining lifetime.
        also: ["put a CDN in front, ttl capped at the expiry", "Pastes never change, so edge caches can serve them until they expire.", "Hot pastes are served from a cache near the reader."]
        wrong: Sharding the database by key spreads the reads for one popular paste.
        level: apply
        stage: scale
        probe: For a few minutes, one paste is read 50,000 times a second. How do you keep that away from your storage?
        hint: The content is the same for every reader and never changes.
    misconceptions:
      - text: Pasted text can go straight into the page, because it is only text.
        correction: It must be escaped or served as plain text, or a paste can run script in the reader's browser.
        probe: What does a reader's browser do with a paste that contains a script tag?
    tradeoffs:
      - Keeping bodies in the database is simpler and saves a round trip, while object storage is cheaper for large ones.
      - Long cache lifetimes cut load, but taking down an abusive paste then needs a purge.
    answer: People save text and share a link, and since the link is the only protection it must be long and random. Two million pastes of 10 KB is 20 GB a day, so about 600 GB is live. A stateless API generates a key, stores the paste under it and returns the address; a read looks up that key and shows the escaped text. The database holds the key and expiry time, and large bodies sit in object storage. Each read compares the expiry with the clock and refuses a stale paste, so the background job that frees space can run late without harm. At ten times the traffic I would put a CDN in front. Pastes never change, so they cache well, provided the cache lifetime never exceeds what the paste has left.
    quiz:
      prompt: Shared snippets must become unreadable the moment they expire. Which approach guarantees it?
      right: Compare the expiry time with the clock on every read
      wrong: ["Run a deletion job every night", "Rely on a daily storage lifecycle rule", "Let the cache evict the least used entries"]
      explanation: Background deletion always lags. A check at read time enforces the deadline however late the cleanup runs.

  - id: design-link-shortener
    title: A link shortener
    track: design
    topic: web-services
    roles: [backend, fullstack, devops]
    tags: [key-generation, caching, redirects]
    difficulty: 2
    prompt: Our marketing customers want short links to print on posters and send in text messages. They also want to see how often each link is clicked, and to change where it points.
    stages:
      requirements: What must this service do, and which part of it matters most to keep working?
      estimates: We create 5 million links a day, and each is clicked 100 times on average. How many redirects a second is that?
      architecture: What are the main parts? Follow one click from the browser to the destination, including how it gets counted.
      deep_dive: Many servers create links at once. How do they choose the short codes?
      scale: Clicks grow tenfold, and one link shown on television takes a third of them. What do you change?
    clarifications:
      - {ask: "How much traffic is there?", answer: "5 million new links a day, and 100 clicks for each on average."}
      - {ask: "How fast must a redirect be?", answer: "Under 50 ms at our servers."}
      - {ask: "How fresh must the counts and edits be?", answer: "A minute's delay is fine for both."}
      - {ask: "Do links expire, and are there custom names?", answer: "Links last for ever. Leave custom names out."}
      - {ask: "How many users are there?", answer: "About a million people create links each day, and anyone can click one."}
    points:
      - text: Redirects must stay fast and available, even when creating links or reporting is down.
        also: ["the redirect has to always work, low latency", "It is read-heavy, so following a link is the path to protect.", "High availability of redirects matters more than exact statistics."]
        wrong: Exact click counts matter more than keeping redirects available.
        level: confirm
        stage: requirements
        probe: In a bad outage you can keep only one feature running. Which do you keep, and why?
        hint: Think about a poster that is already on the wall.
      - text: The service handles about 5,800 redirects a second.
        also: ["about 6k per second", "500 million a day is roughly 5,800 a second.", "Around 5,000 requests a second on average."]
        wrong: The service handles about 58 redirects a second.
        figure: {low: 3500, high: 10000}
        level: confirm
        stage: estimates
        probe: How many clicks are there in a day, and what is that each second?
        hint: A day has about 86,400 seconds.
      - text: The server looks up the short code in a cache or key-value store to redirect the browser.
        also: ["look up the code in redis, fall back to the db, send a 302", "A table maps each code to its long URL, which is returned as a redirect.", "Stateless servers fetch the destination by key and answer with an HTTP redirect."]
        wrong: The server recovers the long URL by decompressing the short code.
        level: confirm
        stage: architecture
        probe: A request arrives holding nothing but a short code. What happens before the browser moves on?
        hint: Think about what is stored for each link and what the response contains.
      - text: Clicks are recorded asynchronously, so counting never delays the redirect.
        also: ["push a click event to a queue and count later", "A separate job aggregates clicks from the access logs.", "Servers buffer counts in memory and flush them in batches."]
        wrong: Each redirect should wait for a database update of the link's click count.
        level: detail
        stage: architecture
        probe: The statistics database turns slow. How does your way of counting affect the person clicking?
        hint: The visitor has no need to wait for the number to go up.
      - text: Codes stay unique through an atomic claim, such as a unique constraint or a reserved counter range.
        also: ["random code, unique index, retry on collision", "Each server takes its own block of ids and encodes them in base 62.", "A key service hands out pre-generated codes, each only once."]
        wrong: A hash of the URL cut to seven characters can never collide.
        level: detail
        stage: deep_dive
        probe: What stops two servers giving the same code to different links in the same instant?
        hint: Checking first and writing afterwards leaves a gap.
      - text: A very hot link should be cached at the edge or in each server's memory.
        also: ["serve it from the CDN with a short ttl", "A local in-process cache keeps the hot key off the shared store.", "I replicate the hot entry across many cache nodes."]
        wrong: Adding more shards spreads the load of one hot link.
        level: apply
        stage: scale
        probe: Suppose that every click on that link ends up at the one machine that holds it. What relieves that machine?
        hint: Dividing keys between machines cannot divide one key.
    misconceptions:
      - text: A permanent 301 redirect is the best choice for links that are counted and edited.
        correction: Browsers may cache a 301 indefinitely, hiding later clicks and edits. A temporary redirect keeps control.
        probe: A customer changes the destination. Where does yesterday's visitor land on clicking again?
    tradeoffs:
      - Counter-based codes are short and never collide but can be enumerated; random codes need a uniqueness check.
      - Longer caching makes redirects cheaper, but delays edits and takedowns.
    answer: We create links, redirect them and count clicks, and the redirect is what must stay fast and up, because printed links cannot be recalled. Half a billion clicks a day is about 5,800 a second. A stateless server looks the code up in a cache, falls back to a key-value store and answers with a temporary redirect, so that edits take effect. It drops a click event on a queue for a separate consumer to count. For codes I would pick seven random base-62 characters and insert under a unique constraint, retrying on a clash; giving each server its own counter range also works. At ten times the load, sharding does nothing for one hot link, so I would cache it for a few seconds in each server's memory or at the CDN, and count those clicks from the logs.
    quiz:
      prompt: A link shortener must count repeat clicks and let owners change the destination. Which response suits it?
      right: A 302, which browsers do not cache by default
      wrong: ["A 301, which browsers check again on every single click", "A 304, which carries the new address", "A 308, which is never cached"]
      explanation: Permanent redirects are cacheable by default, so later clicks may never reach the service. A 304 is not a redirect to another address.

  - id: design-api-rate-limiter
    title: A rate limiter
    track: design
    topic: web-services
    roles: [backend, fullstack, devops]
    tags: [rate-limiting, redis, atomicity]
    difficulty: 3
    prompt: A few customers keep flooding our public API and slowing it for everyone. The API runs on forty servers, and each customer's plan allows a certain number of requests a minute.
    stages:
      requirements: What must the limiter do, and what should a caller experience on going over?
      estimates: At peak 5 million API keys are active. Each has 4 separate limits, and each limit needs about 100 bytes of state. How much memory is that?
      architecture: Where does the limiter sit, where is its state, and how does it decide on one request?
      deep_dive: A customer has one request left, and two arrive at different servers at the same instant. Take me through it.
      scale: Traffic grows tenfold, and one customer alone sends 200,000 requests a second. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "100,000 requests a second at peak, from 5 million active keys with 4 limits each."}
      - {ask: "How much latency may it add?", answer: "About 2 ms."}
      - {ask: "Are bursts allowed?", answer: "Short ones, as long as the average stays within the plan."}
      - {ask: "How exact must it be?", answer: "Exact for small plans. A few per cent over is fine for the largest."}
    points:
      - text: Requests over a customer's limit are rejected with a response that says when to retry.
        also: ["return 429 with retry-after", "Callers past their quota get a clear too-many-requests error.", "We throttle each API key and tell the client to back off."]
        wrong: Requests over the limit should be dropped silently.
        level: confirm
        stage: requirements
        probe: What does a well-behaved client need from you when it has sent too much?
        hint: It has to tell this apart from an outage and decide what to do next.
      - text: The limiter's state takes about 2 GB of memory.
        also: ["about 2 GB", "Twenty million counters at a hundred bytes is 2 GB.", "Roughly 2,000 MB, which fits on one machine."]
        wrong: The limiter's state takes about 200 GB of memory.
        figure: {low: 1200000000, high: 3600000000}
        level: confirm
        stage: estimates
        probe: How many separate counters are there, and what do they weigh together?
        hint: Multiply keys by limits by bytes.
      - text: All servers check each customer's usage in a shared in-memory store.
        also: ["counters in redis, checked at the gateway", "A central limiter service holds the count for each key.", "Each key is routed to one node that owns its counter."]
        wrong: Each server can enforce the full limit from its own local count.
        level: confirm
        stage: architecture
        probe: One customer's requests land on all forty servers. How does any of them know the total?
        hint: Work out what the customer gets if each server counts alone.
      - text: A token bucket that refills at the plan's rate allows short bursts while capping the average.
        also: ["token bucket, take one token per request", "A sliding window counter avoids the double burst at a window's edge.", "A leaky bucket lets requests through at a steady rate."]
        wrong: A counter that resets each minute prevents bursts above the limit in any sixty seconds.
        level: detail
        stage: architecture
        probe: A client spends its whole allowance at the end of one minute and again at the start of the next. What counting method deals with that?
        hint: Let the allowance come back gradually.
      - text: Checking and updating the count must be one atomic operation in the store.
        also: ["do it in a lua script so it's atomic", "I use an atomic increment and decide from the value it returns.", "Compare-and-set makes the second request see the first one's update."]
        wrong: Reading the count and then writing it back is safe because the store is single-threaded.
        level: detail
        stage: deep_dive
        probe: Both servers read that one request remains. What prevents both from going ahead?
        hint: Look at the gap between reading and writing.
      - text: Servers can take quota in batches and spend it locally, trading some accuracy for fewer store calls.
        also: ["count locally and sync every so often", "Each server leases a chunk of tokens from the central bucket.", "I split the big customer's limit across several sub-counters."]
        wrong: Sharding by API key spreads one customer's traffic over all the shards.
        level: apply
        stage: scale
        probe: Suppose that one machine holds that customer's count, and it is saturated. What would you change, and at what price?
        hint: Ask whether every request needs its own trip.
    misconceptions:
      - text: Limiting by IP address is as good as limiting by API key.
        correction: Many customers can share one address, and one customer can use many.
        probe: What happens to two hundred customers behind one office network?
    tradeoffs:
      - Failing open keeps the API up when the store is down, but leaves it unprotected unless local limits take over.
      - A log of timestamps is exact but costs memory for each request; a bucket needs only two numbers.
    answer: Each key gets its plan's rate across the whole fleet, and anything over receives a 429 with a Retry-After header. Twenty million limits at 100 bytes is about 2 GB. Middleware in front of the handlers checks a shared Redis, since counting separately would let a customer have forty times the plan. I would use a token bucket holding a token count and a last refill time, which permits small bursts and has no window edge to exploit. Refill, check and decrement run as one script, so two servers cannot both spend the last token. If Redis is unreachable I fall back to rough local limits. At ten times the load I shard by key, and for the giant customer each server leases tokens in batches and spends them locally, accepting a small error.
    quiz:
      prompt: A limiter allows 100 requests in each clock minute and resets on the minute. How many can get through in two seconds?
      right: 200, by straddling a reset
      wrong: ["100, since that is the limit per minute", "About 3, as the limit is spread evenly", "101, with one extra"]
      explanation: A client can spend one minute's allowance in its last second and the next minute's in its first.

  - id: design-feature-flag-service
    title: Feature flags
    track: design
    topic: web-services
    roles: [backend, fullstack, frontend, devops]
    tags: [configuration, rollouts, hashing]
    difficulty: 2
    prompt: Our teams want to turn features on for a share of users, and off again in a hurry, without deploying. Hundreds of services will check these flags, often dozens of times in one request.
    stages:
      requirements: What must the flag system guarantee to the services that depend on it, on good days and bad?
      estimates: Our services handle 200,000 requests a second, and a request checks 40 flags on average. How many checks a second is that?
      architecture: Describe the main parts. What happens when code checks a flag, and when an engineer flips one?
      deep_dive: A feature goes to 5% of users, then 20%. How do you decide who gets it?
      scale: Now there are ten times as many processes, in several regions, and they all reconnect at once after a network blip. What changes?
    clarifications:
      - {ask: "How many flags and clients are there?", answer: "4,000 flags of about 500 bytes, and 10,000 server processes."}
      - {ask: "How much traffic is there?", answer: "200,000 requests a second, each checking about 40 flags."}
      - {ask: "How quickly must a change take effect?", answer: "Within ten seconds."}
      - {ask: "How often do flags change?", answer: "A few hundred changes a day in all."}
      - {ask: "Are browsers and phones in scope?", answer: "No, only our own servers."}
    points:
      - text: Services must keep working with their last known or default flag values when the flag system is down.
        also: ["if flags are down, fall back to defaults", "The flag service must never be a single point of failure.", "An outage of the flag system cannot be allowed to break requests."]
        wrong: Requests should fail whenever the flag system cannot be reached.
        level: confirm
        stage: requirements
        probe: What should checkout do during an hour when your system is unreachable?
        hint: Every service in the company will depend on this one.
      - text: There are about 8 million flag checks a second.
        also: ["about 8m a second", "The requests times the flags gives 8 million.", "Roughly eight million evaluations each second."]
        wrong: There are about 800,000 flag checks a second.
        figure: {low: 5000000, high: 13000000}
        level: confirm
        stage: estimates
        probe: Across all the services, how many times is a flag looked at in one second?
        hint: Every request brings a whole batch of checks.
      - text: Each process evaluates flags locally from a copy of the rules in memory.
        also: ["sdk caches the flags, no network call per check", "A client library holds all the rules and decides in process.", "A sidecar on each host answers from its cached rules."]
        wrong: Each flag check should query the central database.
        level: confirm
        stage: architecture
        probe: One request checks forty flags. Where does each answer come from?
        hint: Compare the size of the rules with the cost of forty round trips.
      - text: Changes reach the processes in the background through a stream or frequent polling.
        also: ["push updates over SSE or pub/sub", "Clients poll every few seconds for a newer version.", "Each process watches the config store and refreshes on a change."]
        wrong: Processes only need to load the flags once at start-up.
        level: detail
        stage: architecture
        probe: An engineer switches off a broken feature. How does a running process find out?
        hint: You have ten seconds, and nothing gets restarted.
      - text: Hashing the user id with the flag's name puts each user in a stable rollout bucket.
        also: ["hash user id plus flag, mod 100, compare to the percentage", "A deterministic hash gives the same user the same answer on every server.", "Users keep a fixed bucket, so raising the threshold only adds people."]
        wrong: Drawing a random number on each request gives users a consistent rollout.
        level: detail
        stage: deep_dive
        probe: One user's requests hit ten different servers. Why do they all see the same thing?
        hint: You want something that looks random but repeats.
      - text: Regional relays or a CDN should serve the rules, shielding the central service from reconnecting clients.
        also: ["put relay proxies in each region to fan out", "Clients reconnect with jittered backoff and fetch only the changes since their version.", "I publish versioned snapshots to edge caches."]
        wrong: Every process should immediately reload all the flags from the primary database.
        level: apply
        stage: scale
        probe: A hundred thousand clients ask for the same rules in one second. What protects the source?
        hint: They all want identical bytes, and most already have them.
    misconceptions:
      - text: Using the user id modulo 100 for every flag gives fair rollouts.
        correction: The same users would be first into every rollout. Mixing in the flag's name makes the groups independent.
        probe: With thirty features each at 5%, what is life like for user 100?
    tradeoffs:
      - Streaming delivers changes quickly but holds many connections; polling is simpler and slower.
      - Local evaluation is fast and survives outages, but servers briefly disagree during a change.
    answer: Checks must be nearly free, changes must land within seconds, and an outage of ours must leave services running on their last known values or coded defaults. There are 8 million checks a second, too many for a network call each, while the rules are only 2 MB. An admin service stores versioned rules with an audit trail. A library in each process keeps them in memory and evaluates locally, while a background stream, with polling as a fallback, brings updates. For rollouts I hash the flag name with the user id into a bucket and compare it with the percentage, so every server agrees and the first 5% stay in at 20%. At ten times the size, regional relays fan the rules out, and clients reconnect with jitter and ask only for what changed since their version.
    quiz:
      prompt: Which rule gives a percentage rollout that is stable for each user and independent between flags?
      right: Hash the flag name with the user id
      wrong: ["Draw a fresh random number for each request", "Take the user id modulo 100 for every flag", "Enable it on that percentage of the servers"]
      explanation: A hash repeats for the same inputs, and including the flag name stops the same users being first every time.

  - id: design-api-gateway
    title: One front door
    track: design
    topic: web-services
    roles: [backend, devops, fullstack]
    tags: [api-gateway, routing, resilience]
    difficulty: 3
    prompt: Eighty internal services each expose their own public endpoint, with their own idea of security. We want to put one API gateway in front of them all.
    stages:
      requirements: What should the gateway be responsible for, and what should it leave alone?
      estimates: Peak traffic is 60,000 requests a second, and a request stays open for 200 ms on average. How many are in flight at once?
      architecture: Describe the gateway's parts and how it is deployed. Follow one request to the right instance of the orders service.
      deep_dive: The search service starts taking thirty seconds to answer. What happens to everyone else?
      scale: Traffic is ten times higher, and a backend that is close to capacity starts failing some requests. How should the gateway treat those failures?
    clarifications:
      - {ask: "How much traffic is there?", answer: "60,000 requests a second at peak, lasting 200 ms on average."}
      - {ask: "How much latency may the gateway add?", answer: "Under 10 ms."}
      - {ask: "How do callers identify themselves?", answer: "With a signed bearer token."}
      - {ask: "How often do backends change?", answer: "Instances come and go every minute, and routes change daily."}
    points:
      - text: The gateway handles shared concerns, such as authentication, on behalf of all the services.
        also: ["auth, rate limiting and routing in one place", "It does the cross-cutting work and leaves business logic to the services.", "It verifies each caller before forwarding to the right backend."]
        wrong: The gateway should hold each service's business logic.
        level: confirm
        stage: requirements
        probe: Which work should the eighty teams be able to stop doing for themselves?
        hint: Look for what is the same in every service.
      - text: About 12,000 requests are in flight at once.
        also: ["about 12k", "By Little's law, the rate times the duration gives 12,000.", "Roughly twelve thousand concurrent requests."]
        wrong: About 300,000 requests are in flight at once.
        figure: {low: 8000, high: 20000}
        level: confirm
        stage: estimates
        probe: How many new requests arrive during the time that one stays open?
        hint: Put the duration in seconds and combine it with the rate.
      - text: Several stateless gateway instances run behind a load balancer.
        also: ["run lots of stateless copies behind an LB", "The gateway is replicated across zones so that it is no single point of failure.", "Any gateway node can serve any request, so it scales horizontally."]
        wrong: One large gateway machine is enough for high availability.
        level: confirm
        stage: architecture
        probe: All traffic now passes through this thing. What happens when a machine running it dies?
        hint: One front door need not mean one process.
      - text: The gateway learns the healthy instances for each route from service discovery.
        also: ["match the path, then get live instances from the registry", "A control plane pushes routes and endpoints to the gateways.", "Each route points to a service's load balancer, which health-checks its instances."]
        wrong: Backend addresses should be fixed in the gateway's code.
        level: detail
        stage: architecture
        probe: The orders service replaced all its instances a minute ago. How does the gateway know where to send traffic?
        hint: Something has to track what is alive right now.
      - text: Limits for each backend stop one slow service from using up the gateway's shared capacity.
        also: ["timeouts and a circuit breaker per service", "Bulkheads give each upstream its own connection pool.", "I cap concurrent requests to search and fail fast beyond that."]
        wrong: Longer timeouts protect the other services from a slow backend.
        level: detail
        stage: deep_dive
        probe: Waiting search requests are piling up inside the gateway. What keeps checkout responsive?
        hint: Think of the compartments in a ship's hull.
      - text: Retries must be capped, because they multiply the load on an overloaded backend.
        also: ["use a retry budget or you get a retry storm", "The gateway should shed excess load rather than keep retrying.", "Retry only a small share of safe requests, with backoff and jitter."]
        wrong: Retrying every failure immediately helps an overloaded backend recover.
        level: apply
        stage: scale
        probe: The client, the gateway and the service each try three times. What does that do, and what is your policy?
        hint: Count the calls that one tap can turn into.
    misconceptions:
      - text: The gateway can safely retry any request that timed out.
        correction: The backend may have done the work. Only idempotent requests are safe to repeat.
        probe: A request to place an order times out just after the order was saved. What does the customer end up with?
    tradeoffs:
      - One gateway gives uniform security, but a bad configuration can break everything, so changes need a staged rollout.
      - Verifying tokens locally avoids a network call, at the cost of slower revocation.
    answer: The gateway takes over what is common, such as TLS, authentication, rate limits and routing, and leaves business rules and fine-grained permissions with the services. Sixty thousand a second for a fifth of a second means 12,000 in flight. I would run stateless instances in several zones behind a load balancer. Each verifies the token, matches the path to a route and picks a healthy instance from a list that service discovery keeps current. Every backend gets its own timeout, concurrency cap and circuit breaker, so slow search requests fail fast instead of taking all the connections. At ten times the load the danger is a retry storm. I would retry only idempotent requests, at one layer, within a small budget, and shed the excess early.
    quiz:
      prompt: One backend behind a shared gateway becomes very slow. What best protects requests to the other backends?
      right: A cap on concurrent requests for each separate backend
      wrong: ["A longer timeout for the slow backend", "Immediate retries of each slow request", "One larger queue shared by all the backends"]
      explanation: A cap bounds what the slow backend can occupy. Longer waits, retries and shared queues all let it take more.

  - id: design-sign-in-sessions
    title: Signing in everywhere
    track: design
    topic: web-services
    roles: [backend, fullstack, frontend]
    tags: [authentication, sessions, security]
    difficulty: 3
    prompt: We need email and password sign-in for a consumer product with a website and phone apps. People stay signed in for weeks on several devices, and dozens of services need to know who is calling.
    stages:
      requirements: What must the system let people do, including when one of their devices goes missing?
      estimates: We have 50 million users with 3 sessions each, and a session record is 400 bytes. How much session data is there?
      architecture: Describe the parts and what they store. Follow a sign-in, and then the next ordinary request.
      deep_dive: Someone presses "sign out everywhere". How does that take effect across all the services?
      scale: Sign-in attempts grow tenfold, mostly from bots trying leaked passwords from many addresses. What do you do?
    clarifications:
      - {ask: "How many users and sessions are there?", answer: "50 million users, with 3 sessions each of about 400 bytes."}
      - {ask: "How much traffic is there?", answer: "500 sign-ins and 100,000 authenticated requests a second."}
      - {ask: "How quickly must signing out take effect?", answer: "Within five minutes."}
      - {ask: "Is sign-in through other providers in scope?", answer: "No, only our own accounts."}
    points:
      - text: A user must be able to revoke a session on another device.
        also: ["need remote logout for a lost phone", "People can see their sessions and end any of them.", "Signing out everywhere must cut off a stolen device."]
        wrong: It is enough for a stolen session to run out after a few weeks.
        level: confirm
        stage: requirements
        probe: My phone is stolen while signed in. What do I need from you?
        hint: The owner still has a laptop.
      - text: The sessions take about 60 GB.
        also: ["about 60 GB", "150 million records come to roughly 60 GB.", "Around sixty gigabytes."]
        wrong: The sessions take about 6 TB.
        figure: {low: 35000000000, high: 110000000000}
        level: confirm
        stage: estimates
        probe: How many records are there in all, and how much space do they take?
        hint: Multiply users by devices by bytes.
      - text: After checking the password, the server issues a token that the client sends with later requests.
        also: ["set a session cookie after login", "Sign-in returns a signed access token that services verify.", "The client presents a random session id, which is looked up in a session store."]
        wrong: The client should keep the password and send it with every request.
        level: confirm
        stage: architecture
        probe: A minute after signing in I open my orders. How does that service know it is me?
        hint: The password should cross the network only once.
      - text: Passwords are stored only as salted hashes from a deliberately slow algorithm.
        also: ["hash with bcrypt or argon2", "We keep a salted, expensive hash and never the password itself.", "A memory-hard password hash makes a leaked table costly to crack."]
        wrong: Passwords are safely stored as plain SHA-256 hashes.
        level: detail
        stage: architecture
        probe: Someone steals a copy of the accounts table. What exactly do they find in it?
        hint: You need to check a password without being able to read it back.
      - text: Revocation needs server-side state that is checked on each request or at each token refresh.
        also: ["delete their sessions from the store", "Access tokens are short-lived, and we revoke the refresh tokens.", "Services check a denylist or a per-user token version."]
        wrong: Deleting the token on one client revokes every copy of it.
        level: detail
        stage: deep_dive
        probe: The thief still holds a credential that worked a moment ago. What makes it stop working?
        hint: You cannot change anything on the thief's device.
      - text: Suspicious sign-in attempts should be throttled or challenged before the expensive password check.
        also: ["rate limit by account and ip, add a captcha", "Bot detection at the edge keeps the attempts away from the hashing servers.", "Risky attempts get a challenge or a second factor."]
        wrong: Switching to a faster password hash is the right way to absorb the bots.
        level: apply
        stage: scale
        probe: Every guess costs you a tenth of a second of CPU, and real users cannot get in. Where do you intervene?
        hint: Think about what can happen before the costly step.
    misconceptions:
      - text: A signed JWT stops working as soon as the user signs out.
        correction: A self-contained token stays valid until it expires, unless services check some revocation state.
        probe: A service checks only the signature and the expiry. How would it learn about the sign-out?
    tradeoffs:
      - Opaque sessions revoke at once but need a lookup for each request; signed tokens avoid the lookup and revoke late.
      - Locking an account after failed attempts stops guessing, but lets an attacker lock the owner out.
    answer: People need to sign in, stay signed in, reset a password and end the session on a lost device. 150 million sessions of 400 bytes is 60 GB. An auth service checks the password against a salted Argon2 hash, records a session and issues a five-minute signed access token with a refresh token, held in secure HttpOnly cookies on the web. Other services verify the access token locally. Signing out everywhere deletes the user's sessions on the server, so no refresh succeeds and access ends within five minutes; sensitive actions check the session directly. Against bots I would not weaken the hash. I would throttle by account, address and device, challenge suspicious attempts before any hashing happens, and keep sign-in on its own servers so that existing sessions are unaffected.
    quiz:
      prompt: Services accept a JWT by checking only its signature and expiry. The user signs out. When does a stolen copy stop working?
      right: When the token reaches its expiry time
      wrong: ["As soon as the user's browser deletes its own cookie", "When the session row is deleted", "When the password is changed"]
      explanation: Nothing that these services check is altered by signing out, so the copy works until it expires.

  - id: design-webhook-delivery
    title: Delivering webhooks
    track: design
    topic: web-services
    roles: [backend, fullstack, devops]
    tags: [webhooks, queues, retries]
    difficulty: 3
    prompt: Our invoicing product needs to call customers' own servers whenever something happens, such as an invoice being paid. Those servers are on the public internet, and many are slow or unreliable.
    stages:
      requirements: What delivery promise would you make to customers, and what does it ask of them?
      estimates: We send 3,000 webhooks a second. If delivery stops completely for 2 hours and each takes 1 KB, how large is the backlog in bytes?
      architecture: Describe the main parts. Follow an event from the invoice being paid to a customer's server that is down at first.
      deep_dive: The customer's endpoint is public, and they ship goods when it is called. How can they trust what arrives?
      scale: Volume grows tenfold, and the biggest customer's endpoint starts hanging until the timeout on every call. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "3,000 webhooks a second of about 1 KB, to 50,000 endpoints."}
      - {ask: "How quickly should they arrive?", answer: "Within a few seconds when the endpoint is healthy."}
      - {ask: "Does order matter?", answer: "No. Events carry a timestamp and may arrive in any order."}
      - {ask: "How long do we keep trying?", answer: "Up to three days."}
    points:
      - text: Delivery is at least once, so customers must cope with duplicate events.
        also: ["at least once, they dedupe on the event id", "We never lose an event, though it may arrive twice.", "Receivers need idempotent handlers because we may resend."]
        wrong: We can guarantee that each webhook arrives exactly once.
        level: confirm
        stage: requirements
        probe: A customer processes a call, but their reply never reaches you. What does that mean for your promise?
        hint: You cannot tell a lost request from a lost response.
      - text: The backlog grows to about 22 GB.
        also: ["about 20 GB", "Three megabytes a second for two hours is 21.6 GB.", "Roughly 22 gigabytes."]
        wrong: The backlog grows to about 360 MB.
        figure: {low: 13000000000, high: 40000000000}
        level: confirm
        stage: estimates
        probe: How many bytes pile up each second, and how many over the whole outage?
        hint: An hour has 3,600 seconds.
      - text: Events are saved to a durable queue, from which separate workers send them.
        also: ["put it on a queue and let workers post it", "The event goes in an outbox table that a dispatcher reads.", "Delivery is asynchronous from a persistent log, outside the payment request."]
        wrong: The payment request should call the customer's server directly before it returns.
        level: confirm
        stage: architecture
        probe: Your server crashes just after marking the invoice paid. Why does the webhook still go out?
        hint: Separate noting that something happened from telling people.
      - text: Failed deliveries are retried with increasing delays.
        also: ["exponential backoff with jitter, then dead letter", "We reschedule each failure further out until the retry period ends.", "Attempts are spaced from seconds up to hours."]
        wrong: Failed deliveries should be retried immediately in a tight loop.
        level: detail
        stage: architecture
        probe: An endpoint returns errors for six hours. What do your attempts look like over that time?
        hint: A blip and a long outage need different patience.
      - text: Each payload is signed so that the customer can verify it came from us.
        also: ["hmac the body and timestamp with a shared secret", "The receiver checks a signature header against our public key.", "Mutual TLS proves the sender's identity to the customer."]
        wrong: Ordinary HTTPS proves to the customer who sent the request.
        level: detail
        stage: deep_dive
        probe: Anyone can post "invoice paid" to that address. How does the customer tell yours from a forgery?
        hint: Include something that only you could have computed.
      - text: A concurrency limit for each endpoint stops one slow customer occupying all the workers.
        also: ["per customer queues so one can't block the rest", "A circuit breaker parks the failing endpoint's events.", "Slow endpoints are moved to a separate worker pool."]
        wrong: One shared first-in-first-out queue keeps delivery fair when a customer is slow.
        level: apply
        stage: scale
        probe: Every worker is now waiting on the same customer. How do the other customers get their events?
        hint: More workers would just get stuck in the same place.
    misconceptions:
      - text: It is safe to call whatever URL a customer registers.
        correction: The URL may resolve to our own internal network, so outgoing calls must be restricted to public addresses.
        probe: What happens if the registered name points at one of your internal admin services?
    tradeoffs:
      - Strict ordering is convenient for receivers, but one failing event then blocks all that follow it.
      - Full payloads save the customer a call, while sending only an id avoids stale or sensitive data in transit.
    answer: I would promise at-least-once delivery, with a stable event id that customers use to drop duplicates. A two-hour stop leaves 21.6 million events, about 22 GB. The event is written to an outbox in the same transaction as the invoice and relayed to a durable queue. Workers post it with a short timeout, through a proxy that refuses internal addresses. Failures are rescheduled with exponential backoff and jitter for three days, then kept for manual replay. Each request carries an HMAC of the timestamp and body under that endpoint's secret, so the customer can reject forgeries and old replays. At ten times the volume I would cap concurrency for each endpoint and trip a breaker on those that hang, so that their backlog waits without holding up anyone else.
    quiz:
      prompt: A webhook call times out with no response. What does the sender know about the event?
      right: It may or may not have been processed
      wrong: ["It was not processed, so resending cannot duplicate it", "It was processed, as the connection had opened", "It was rolled back by the receiver"]
      explanation: The request or only the response may have been lost, which is why senders retry and receivers deduplicate.

  - id: design-notification-service
    title: Email, push and text
    track: design
    topic: web-services
    roles: [backend, fullstack]
    tags: [notifications, queues, idempotency]
    difficulty: 3
    prompt: Every team here sends its own emails, push messages and texts, from sign-in codes to marketing campaigns. We want one notification service to do it for them, using outside providers for delivery.
    stages:
      requirements: What must the service guarantee, particularly to the people receiving the messages?
      estimates: A campaign must reach 36 million people within 2 hours. How many messages a second is that?
      architecture: Describe the main parts. Follow a sign-in code that is requested in the middle of that campaign.
      deep_dive: The orders service times out while calling you and sends the same request again. What happens?
      scale: Volume grows tenfold, beyond what your text message provider will accept each second. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "About 100 million messages a day. The largest campaign goes to 36 million people in 2 hours."}
      - {ask: "How fast must messages go out?", answer: "Sign-in codes within five seconds. Marketing can wait hours."}
      - {ask: "Do we deliver the messages ourselves?", answer: "No. Outside providers do, and each has a rate limit and occasional outages."}
      - {ask: "Is an in-app inbox in scope?", answer: "No, only email, push and text."}
      - {ask: "How many users are there?", answer: "About 50 million people can receive messages."}
    points:
      - text: The service must respect each user's notification preferences.
        also: ["honour opt outs and quiet hours", "People who unsubscribe must stop getting marketing.", "Users choose which kinds of message reach them on which channel."]
        wrong: Any team should be able to message any user regardless of opt-outs.
        level: confirm
        stage: requirements
        probe: Twelve teams all want to reach the same person. What say does that person have?
        hint: Think about the link at the bottom of a marketing email.
      - text: The campaign needs about 5,000 messages a second.
        also: ["about 5k a second", "Dividing by the seconds in two hours gives 5,000.", "Roughly five thousand sends each second."]
        wrong: The campaign needs about 300,000 messages a second.
        figure: {low: 3200, high: 6900}
        level: confirm
        stage: estimates
        probe: How many seconds do you have, and how many sends must fit in each?
        hint: An hour has 3,600 seconds.
      - text: Requests are queued for workers that call each channel's provider.
        also: ["api puts it on a queue, workers send it", "Email, push and text each have consumers reading from a message broker.", "The service stores the request and delivers it asynchronously."]
        wrong: The calling service should wait while the provider delivers the message.
        level: confirm
        stage: architecture
        probe: The email provider is down for ten minutes. Where are the messages in the meantime?
        hint: Accepting a message and sending it can be separate steps.
      - text: Urgent messages have their own queue, so they never wait behind a campaign.
        also: ["separate high priority queue for codes", "Transactional traffic gets reserved workers apart from bulk traffic.", "Workers always take urgent messages ahead of marketing."]
        wrong: One first-in-first-out queue serves both sign-in codes and campaigns well.
        level: detail
        stage: architecture
        probe: Twenty million messages are already waiting. How does a sign-in code go out in five seconds?
        hint: Not all messages are equally patient.
      - text: An idempotency key on each request lets the service discard repeats.
        also: ["dedupe on a notification id from the caller", "A unique constraint on the event and user stops a second send.", "We record the ids that were accepted and skip any seen before."]
        wrong: Any queue recognises a caller's repeated request and removes it by itself.
        level: detail
        stage: deep_dive
        probe: How do you tell a repeated request from a second, real order?
        hint: Only the caller knows, so have it tell you.
      - text: Workers should pace sends to each provider's limit, leaving the excess queued or routed elsewhere.
        also: ["throttle per provider and spill over to a second one", "I spread the traffic over several providers.", "A shared rate limiter slows bulk sends to fit the provider's quota."]
        wrong: Adding more workers raises throughput past the provider's limit.
        level: apply
        stage: scale
        probe: The provider now rejects half of your calls as too many. What should your senders do?
        hint: The bottleneck is no longer a machine of yours.
    misconceptions:
      - text: A success response from the push provider means that the user received the message.
        correction: It means only that the provider accepted it; the device may be off or the message dropped.
        probe: What response do you get when the user's phone is switched off?
    tradeoffs:
      - Resending after a provider timeout risks a duplicate, and not resending risks a loss; codes and adverts deserve different choices.
      - Checking preferences just before sending costs more reads, but honours an opt-out made during a long campaign.
    answer: The service must deliver reliably, get urgent messages out in seconds and honour each person's opt-outs and quiet hours. The campaign is 36 million in 7,200 seconds, or 5,000 a second. An API stores each request and queues it; workers for each channel check preferences, fill the template and call the provider, retrying with backoff. Sign-in codes use a separate queue with reserved workers and provider quota, so a campaign cannot delay them. Callers attach an idempotency key, which I store under a unique constraint so that a repeat returns the first result. At ten times the volume the provider is the limit, so I pace sends with a shared limiter for each provider, let bulk traffic wait, and add a second provider for overflow and failover.
    quiz:
      prompt: Sign-in codes arrive late whenever a marketing campaign fills the shared send queue. What fixes the cause?
      right: A separate queue and workers for codes
      wrong: ["A longer retention period on the shared queue", "More frequent retries of the codes on that queue", "A larger batch size for the campaign's messages"]
      explanation: The codes are waiting behind bulk messages. Only a path of their own removes that wait.

  - id: design-search-suggestions
    title: Suggestions as you type
    track: design
    topic: web-services
    roles: [backend, fullstack, frontend, data, ml]
    tags: [autocomplete, precomputation, caching]
    difficulty: 4
    prompt: Our search box should offer ten likely queries as someone types, based on what other people have searched for.
    stages:
      requirements: What qualities must the suggestions have, and where can you afford to relax?
      estimates: There are 200 million searches a day, and each triggers 6 suggestion requests. How many requests a second is that on average?
      architecture: Describe the main parts. What happens when someone types "wea", and where does that data come from?
      deep_dive: A news story breaks, and a query that nobody typed yesterday should be suggested within ten minutes. How?
      scale: Traffic grows tenfold, and the shortest prefixes overload the machines that hold them. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "200 million searches a day, with 6 suggestion requests each."}
      - {ask: "How fast must it be?", answer: "Under 100 ms as the user sees it."}
      - {ask: "How many distinct queries are there?", answer: "About 100 million are worth suggesting."}
      - {ask: "Do we need personalisation or spelling correction?", answer: "No. Match on the prefix, with the same results for everyone."}
      - {ask: "How fresh must it be?", answer: "A day old is fine, apart from breaking news."}
      - {ask: "How many users are there?", answer: "About 40 million people search each day."}
    points:
      - text: Suggestions must appear fast enough to keep up with typing.
        also: ["really low latency, under 100ms", "Speed matters more than perfectly fresh rankings.", "Results have to feel instant on each keystroke."]
        wrong: Exact, current counts matter more than the speed of the suggestions.
        level: confirm
        stage: requirements
        probe: What would make people ignore even perfectly chosen suggestions?
        hint: Think about the gap between two key presses.
      - text: The service takes about 14,000 requests a second.
        also: ["about 14k qps", "1.2 billion a day is roughly 14,000 a second.", "Around 12,000 to 15,000 each second."]
        wrong: The service takes about 2,300 requests a second.
        figure: {low: 8500, high: 25000}
        level: confirm
        stage: estimates
        probe: How many suggestion requests are there in a day, and how many in a second?
        hint: A day has about 86,400 seconds.
      - text: The top suggestions for each prefix are precomputed, so a request is a single lookup.
        also: ["trie with the top 10 stored at each node", "A key-value store maps each prefix to its ready-made list.", "An in-memory prefix index returns the best completions without scanning them all."]
        wrong: Each request should scan and sort all the queries that match the prefix.
        level: confirm
        stage: architecture
        probe: Millions of past queries begin with "w". How do you pick the best ten in a millisecond?
        hint: The answer is the same for everyone and seldom changes.
      - text: A background job aggregates the search logs to rebuild the index.
        also: ["batch job counts queries and swaps in a new trie", "Popularity is computed offline, away from the serving path.", "A pipeline turns logged searches into snapshots that the servers load."]
        wrong: Every search should update the serving index before it returns.
        level: detail
        stage: architecture
        probe: How do the searches that people make turn into rankings?
        hint: Counting need not happen where the answering does.
      - text: A small streaming index of recent queries is merged with the main results.
        also: ["count the last few minutes in a stream and blend it in", "A real-time layer overlays trending queries on the daily index.", "A stream job with time-decayed counts updates just the affected prefixes."]
        wrong: Ranking by all-time counts brings a new query to the top within minutes.
        level: detail
        stage: deep_dive
        probe: Suppose that recomputing all the rankings takes four hours. How does the new query get in sooner?
        hint: Only a tiny share of queries has changed since the last build.
      - text: Results for short, popular prefixes should be cached at the edge or in the browser.
        also: ["cache the short prefixes on a CDN", "The few hot prefixes are replicated to every server.", "Clients keep the one-letter and two-letter lists locally."]
        wrong: Sharding by first letter spreads the load evenly.
        level: apply
        stage: scale
        probe: Nearly every search begins with one of a few hundred short prefixes. How can you use that?
        hint: Those answers are few, tiny and the same for all.
    misconceptions:
      - text: A plain trie returns the most popular completions in time proportional to the prefix length.
        correction: It finds the prefix quickly, but ranking means searching the subtree unless ranking data is stored in the nodes.
        probe: You have reached the node for "s", with ten million queries under it. What do you do next?
    tradeoffs:
      - Storing the best ten for each prefix spends memory and freshness to make reads trivial.
      - Personalised suggestions are more relevant, but they defeat shared caching.
    answer: Suggestions must keep up with typing, so latency comes first and rankings may be a little stale. We see 1.2 billion requests a day, about 14,000 a second. The browser debounces keystrokes and calls a service holding an in-memory index with the best ten queries stored for each prefix, so answering is one lookup. A daily job counts the search logs, drops rare and offensive queries, and builds a snapshot that servers swap in. For breaking news, a stream job counts the last few minutes into a small second index, and the service merges the two lists. At ten times the load I would cache short prefixes in the CDN and the browser for a minute or so, since they are few and take most of the traffic, and shard the long tail by a hash of the prefix.
    quiz:
      prompt: An autocomplete trie is slow for one-letter prefixes but quick for long ones. What is the usual remedy?
      right: Store each node's best completions in the node itself
      wrong: ["Keep each node's children in sorted order", "Put each first letter on its own shard", "Search depth first rather than breadth first"]
      explanation: The cost is in ranking a huge subtree. Precomputing the best few removes that search.

  - id: design-job-scheduler
    title: Running jobs on time
    track: design
    topic: web-services
    roles: [backend, devops, data]
    tags: [scheduling, leases, distributed-systems]
    difficulty: 5
    prompt: Teams want to register jobs to run once at a set time or on a repeating schedule, such as sending statements or charging renewals. Today this is cron on one machine, and it failed last weekend.
    stages:
      requirements: What can you promise about whether a job runs, and how many times?
      estimates: There are 90 million runs a day, and a run lasts 20 seconds on average. How many are running at once, on average?
      architecture: Describe the main parts, with no single machine to depend on. Follow one job from registration to its start.
      deep_dive: A worker goes silent halfway through a job. It may be dead, or only paused. What happens next?
      scale: There are ten times as many jobs, and a fifth of them are set for exactly midnight. What changes?
    clarifications:
      - {ask: "How many jobs are there?", answer: "90 million runs a day, lasting 20 seconds on average and an hour at most."}
      - {ask: "How punctual must a job be?", answer: "Some within five seconds. Most can start up to half an hour late."}
      - {ask: "Do jobs depend on each other?", answer: "No. Workflows are out of scope."}
      - {ask: "What about runs missed during an outage?", answer: "They should run late rather than be skipped."}
    points:
      - text: Every due job runs at least once, so jobs must be safe to repeat.
        also: ["at least once, jobs have to be idempotent", "No run is lost in a crash, though one may be executed twice.", "We retry until success and give each run an id for deduplication."]
        wrong: The scheduler alone can guarantee that a job's effects happen exactly once.
        level: confirm
        stage: requirements
        probe: A machine dies between finishing a job and reporting it. What does that mean for people who write jobs?
        hint: From outside, that looks the same as dying before the work.
      - text: About 21,000 jobs are running at once.
        also: ["about 20k at a time", "A thousand or so starts a second, each lasting twenty seconds, is 21,000.", "Roughly twenty thousand concurrent runs."]
        wrong: About 1,000 jobs are running at once.
        figure: {low: 13000, high: 36000}
        level: confirm
        stage: estimates
        probe: How many start each second, and how many of those overlap?
        hint: Combine the rate of starts with how long each one lasts.
      - text: Schedulers find due jobs in a durable store ordered by next run time.
        also: ["poll a table indexed on next_run_at and queue what's due", "Jobs are persisted in time buckets that a dispatcher reads for the workers.", "A replicated delay queue releases each job when its time comes."]
        wrong: Timers held only in one scheduler's memory are enough.
        level: confirm
        stage: architecture
        probe: With millions of jobs registered, how do you find those for this second, even after a restart?
        hint: Think about where schedules live and how they are ordered.
      - text: Each run is claimed atomically, so two schedulers cannot both dispatch it.
        also: ["select for update skip locked", "A unique key on the job and its scheduled time rejects the second copy.", "An elected leader owns each partition of the jobs."]
        wrong: Synchronised clocks stop two schedulers from dispatching the same run.
        level: detail
        stage: architecture
        probe: Two schedulers notice the same due job at the same moment. What decides between them?
        hint: Let something that they share pick one winner.
      - text: A worker holds an expiring lease, so its job is reassigned when its heartbeats stop.
        also: ["heartbeat plus a lease timeout, then requeue it", "The run becomes visible again after a timeout, under a new fencing token.", "Another worker takes over once the claim expires, and the old attempt's writes are rejected."]
        wrong: A worker should hold its lock with no expiry until it reports back.
        level: detail
        stage: deep_dive
        probe: The run is marked as in progress and nobody is working on it. How does it ever finish?
        hint: Ownership could be something that has to be renewed.
      - text: Jobs that tolerate delay should be spread over a window to flatten the midnight peak.
        also: ["add jitter to the start times", "Punctual jobs go first while the rest drain from the queue at a steady rate.", "Each flexible job gets a fixed offset from a hash of its id."]
        wrong: Partitioning jobs by their due time spreads the midnight load evenly.
        level: apply
        stage: scale
        probe: You cannot afford enough workers to start them all in the same second. What do you do?
        hint: Ask how many of those teams really meant that exact second.
    misconceptions:
      - text: Once a lease has expired, the old worker has certainly stopped.
        correction: A paused worker can resume and carry on, so its effects need fencing or idempotency.
        probe: The first worker wakes from a two-minute pause just before charging a card. What does it do?
    tradeoffs:
      - Short leases recover quickly but cause needless reruns after a pause; long ones delay recovery.
      - Polling a database is simple and durable, while in-memory timers are more punctual and must be rebuilt after a crash.
    answer: I would promise that each due job runs at least once, and give each run a stable id so that jobs can be idempotent. About 1,040 starts a second for 20 seconds means 21,000 running. Schedules live in a replicated database indexed by next run time. Several schedulers poll it, and in one transaction create a run, unique on job and scheduled time, and advance the schedule, so only one of them wins. Workers take runs under a lease that they renew by heartbeat. If it lapses, the run goes to another worker with a higher attempt number, which serves as a fencing token in case the first wakes up. At ten times the size I would partition by job id, not time, start the punctual jobs first and spread the flexible ones over their half hour with a hashed offset.
    quiz:
      prompt: A paused worker's lease expires and its job is reassigned. It then wakes and tries to write. What keeps the data safe?
      right: The store rejects writes with an older fencing token
      wrong: ["The worker checks its lease just before it sends each write", "The lease's expiry ends the old process", "The machines' clocks are synchronised"]
      explanation: A worker can pause between its check and its write, so the store receiving the write has to refuse the stale owner.
