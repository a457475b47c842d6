questions:
- id: url-to-first-byte
  title: From address to page
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack, devops]
  tags: [dns, tcp, http]
  difficulty: 1
  prompt: You enter an https address for a site that you have never visited. What happens on the network before the page's HTML arrives?
  points:
  - text: DNS resolves the host name to an IP address.
    also: ["dns lookup to get the ip", "The browser asks a resolver where the domain is."]
    wrong: DNS returns the page's content for the host name.
    level: confirm
    probe: The browser has only a name. How does it find out where to send packets?
    hint: Routers work with numbers.
  - text: The browser opens a TCP connection to the server.
    also: ["tcp handshake", "A transport connection is set up, over TCP or QUIC."]
    wrong: The browser sends the request before any connection is opened.
    level: confirm
    probe: Once the browser knows where the server is, what is its first exchange with it?
    hint: Think of SYN.
  - text: A TLS handshake sets up encryption with the server.
    also: ["then tls, check the cert and agree keys", "The two sides negotiate a secure channel."]
    wrong: The TLS handshake happens after the page has been downloaded.
    level: detail
    probe: What extra step does the s in https add?
    hint: The two ends have no shared secret yet.
  - text: The browser sends an HTTP GET request, which the server answers with the HTML.
    also: ["sends a get and gets the page back", "An HTTP request for the path brings a response with a status and a body."]
    wrong: The server sends the HTML without waiting for any request.
    level: detail
    probe: With the channel ready, how does the server learn which page you want?
    hint: Think of methods and paths.
  - text: A nearby edge server shortens each of the round trips.
    also: ["use a cdn close to the user", "Terminate connections in the user's region to cut the latency."]
    wrong: More bandwidth shortens each of the round trips.
    level: apply
    probe: Users on the other side of the world wait a second for a tiny page. What would you do?
    hint: Count how many times a signal crosses the ocean.
  misconceptions:
  - text: DNS looks up the whole URL, including the path.
    correction: DNS sees only the host name. The path is sent later, in the HTTP request.
    probe: When you add a new page to a site, which DNS record do you have to create?
  answer: First DNS resolves the host name to an IP address. The browser opens a TCP connection to that address on port 443, and then a TLS handshake checks the certificate and sets up encryption. With HTTP/3, QUIC does those two together. The browser then sends an HTTP GET for the path, and the server responds with a status, headers and the HTML. Each step costs at least a round trip, so for distant users I would put a CDN edge near them to make those trips short.
  quiz:
    prompt: On a first visit to an https site over TCP, in which order do these steps happen?
    right: DNS lookup, then TCP handshake, then TLS, then the HTTP request
    wrong: ["DNS lookup, TLS, TCP handshake, HTTP request", "TCP handshake, DNS lookup, TLS, HTTP request", "DNS lookup, TCP handshake, HTTP request, TLS"]
    explanation: The address is needed to connect, TLS runs over the connection, and HTTP runs inside TLS.

- id: tcp-or-udp-voice
  title: Calls and downloads
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack, devops]
  tags: [tcp, udp]
  difficulty: 1
  prompt: Your app has file downloads and live voice calls. Which would you run over TCP and which over UDP, and what about each protocol makes it the better fit?
  points:
  - text: Downloads suit TCP, because it delivers the bytes reliably in order.
    also: ["tcp for files, it resends lost packets", "A file needs every byte, which TCP ensures through acknowledgements and retransmission."]
    wrong: Downloads suit UDP, because it delivers the bytes reliably in order.
    level: confirm
    probe: A packet from the middle of a file is dropped. What do you need the protocol to do?
    hint: Think about opening an archive with a hole in it.
  - text: UDP sends datagrams with no guarantee of delivery.
    also: ["udp is fire and forget", "UDP does not retransmit or reorder anything."]
    wrong: UDP retransmits any datagram that is lost.
    level: confirm
    probe: What does UDP promise about a packet that you hand to it?
    hint: Compare a postcard with recorded delivery.
  - text: Voice suits UDP, because waiting for lost audio is worse than skipping it.
    also: ["udp for calls, late packets are useless anyway", "TCP would stall the call while it retransmits old sound."]
    wrong: Voice suits TCP, because every lost piece of audio must be replayed.
    level: detail
    probe: Twenty milliseconds of speech go missing. What is best for the listener?
    hint: The conversation has moved on.
  - text: The application can add sequence numbers to put UDP packets back in order.
    also: ["number the packets and use a jitter buffer", "RTP timestamps let the receiver reorder audio and drop what is late."]
    wrong: UDP puts the packets back in order for the application.
    level: apply
    probe: Voice packets arrive unevenly and sometimes swapped. How do you play smooth audio?
    hint: The receiver needs a little information and a little patience.
  misconceptions:
  - text: UDP packets travel through the network faster than TCP packets.
    correction: Both travel in IP packets at the same speed. UDP just avoids waiting for setup and retransmission.
    probe: Both kinds cross the same cables and routers. Where would the difference arise?
  answer: Downloads go over TCP, because a file needs every byte, and TCP acknowledges and retransmits to deliver them reliably in order. UDP just sends datagrams, with no guarantee of delivery or order. That suits voice, where late audio is useless. Skipping a lost fragment is a tiny glitch, whereas TCP would hold everything up while it resent it. The application adds only what it needs, such as sequence numbers and a small jitter buffer to put packets back in order.
  quiz:
    prompt: Why do live voice calls usually use UDP?
    right: A lost packet does not delay later ones
    wrong: ["Routers forward UDP packets at a higher speed", "UDP resends losses more quickly", "UDP keeps packets in order"]
    explanation: TCP holds back later data until a loss is repaired. For live audio a small gap is better than a stall.

- id: http-status-classes
  title: Always 200
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack]
  tags: [http, status-codes, api-design]
  difficulty: 1
  prompt: An API returns 200 for everything and puts errors in the body. What should it return for invalid input and for a crash on the server, and why does it matter?
  points:
  - text: Invalid input should get a 4xx status, which marks a client error.
    also: ["400 for bad input", "Return 422 or Bad Request when the request itself is at fault."]
    wrong: Invalid input should get a 5xx status.
    level: confirm
    probe: A request leaves out a required field. Which status fits, and what does its first digit say?
    hint: Ask who has to change something.
  - text: A crash should get a 5xx status, which marks a server error.
    also: ["500 when the server blows up", "An unhandled exception is an Internal Server Error."]
    wrong: A crash on the server should get a 4xx status.
    level: confirm
    probe: A perfectly good request hits a bug in your handler. Which status fits?
    hint: The caller did nothing wrong this time.
  - text: Clients and monitoring tools rely on the status code to recognise failures.
    also: ["with 200 your dashboards and retries think all is fine", "Proxies and caches act on the status without reading the body."]
    wrong: Proxies and monitoring tools read the body to recognise failures.
    level: detail
    probe: What goes wrong outside your own code when failures are labelled 200?
    hint: Think about everything between and around the two programs.
  - text: A client should retry only temporary failures, such as 503 or 429.
    also: ["retry 503 and 429 with backoff, not 400", "An invalid request will fail again unchanged, whereas overload may pass."]
    wrong: A client should retry a 400 unchanged until it succeeds.
    level: apply
    probe: You are writing the client library. Of 400, 404, 429 and 503, which do you retry, and why?
    hint: Ask whether waiting could change the outcome.
  misconceptions:
  - text: A 404 means that the server is down.
    correction: A 404 is a reply from a working server that found no such resource.
    probe: If nothing is running, who sent you that status?
  answer: Invalid input should get a 4xx such as 400 or 422, which says that the client must change the request. A crash should get a 5xx such as 500, which says that the server failed. The body can still carry details. It matters because client libraries, caches and monitoring all go by the status, so with 200 an outage looks healthy and errors may be cached. It also guides retries. I would retry temporary failures such as 503 and 429 with backoff, but never an unchanged 400.
  quiz:
    prompt: A request fails because its JSON body is malformed. Which status should the server return?
    right: 400 Bad Request
    wrong: ["500 Internal Server Error", "503 Service Unavailable", "404 Not Found"]
    explanation: The fault is in the request, so it is a client error. A 5xx would blame the server and invite retries.

- id: http-method-idempotence
  title: Which requests can repeat
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack]
  tags: [http, idempotency, api-design]
  difficulty: 2
  prompt: Your HTTP client library automatically resends GET, PUT and DELETE after a dropped connection, but not POST. What is the reasoning, for each of them?
  points:
  - text: GET is safe to repeat, because it should not change anything on the server.
    also: ["get is read only", "Fetching a resource is meant to have no side effects."]
    wrong: GET is meant to change data on the server.
    level: confirm
    probe: Why does nobody worry about sending a GET twice?
    hint: Think about what the method asks the server to do.
  - text: PUT and DELETE are idempotent, so repeating them leaves the same state.
    also: ["doing a put or delete twice is the same as once", "Replacing or removing a resource again has no further effect."]
    wrong: Repeating a PUT creates a second copy of the resource.
    level: confirm
    probe: PUT and DELETE do change data. Why is a second copy of either acceptable?
    hint: Compare the server after one request and after two.
  - text: Repeating a POST can perform its action twice.
    also: ["post isnt idempotent, you could get two orders", "The first POST may already have succeeded, so resending it risks a duplicate."]
    wrong: POST is idempotent, so repeating it is harmless.
    level: detail
    probe: The connection drops after POST /orders was sent. What is the danger in sending it again?
    hint: You do not know how far the first one got.
  - text: Creation becomes idempotent when the client supplies a unique identifier for it.
    also: ["send an idempotency key", "Let the client choose the order id and PUT to that URL."]
    wrong: Creation becomes idempotent when the client waits longer before retrying.
    level: apply
    probe: A mobile app on a poor network needs to resend order creation safely. How would you shape the API?
    hint: The server must be able to tell a repeat from a new order.
  misconceptions:
  - text: An idempotent request must return the same response every time.
    correction: Idempotence is about the effect on the server. A second DELETE may return 404.
    probe: A DELETE returns 204 and then 404. How does the stored data differ after each?
  answer: After a dropped connection the client cannot tell whether the request was carried out, so it resends only what is harmless twice. GET is safe, as it should change nothing. PUT and DELETE are idempotent, since replacing or removing a resource again leaves the same state, even if the status differs. POST makes no such promise, and repeating it could create two orders. To retry creation safely, I would have the client supply a unique identifier, either an idempotency key or an id that it PUTs to.
  quiz:
    prompt: What does it mean for an HTTP method to be idempotent?
    right: Repeats have no further effect
    wrong: ["It never changes anything on the server", "It always returns the very same response", "Its response can always be cached"]
    explanation: Several identical requests have the same intended effect as one. The method may still change state, and responses may differ.

- id: dns-change-ttl
  title: Moving to a new address
  track: fundamentals
  topic: networking
  roles: [backend, devops, fullstack]
  tags: [dns, ttl, migration]
  difficulty: 2
  prompt: You point your domain at a new server, but hours later some users still reach the old one. Why, and how would you plan the move next time?
  points:
  - text: Resolvers cache the old DNS record until its TTL runs out.
    also: ["dns caching, the ttl hasnt expired", "Clients keep using the stored address for the record's lifetime."]
    wrong: DNS pushes a changed record to every resolver at once.
    level: confirm
    probe: Your name servers give the new address. Where are those users getting the old one?
    hint: Most lookups never reach your name servers.
  - text: The TTL should be lowered well before the move.
    also: ["drop the ttl a day ahead", "Shorten the record's lifetime at least one old TTL in advance."]
    wrong: Lowering the TTL at the moment of the move clears the cached records.
    level: detail
    probe: The record has a lifetime of 24 hours and the move is on Friday. What do you do, and when?
    hint: A change to that setting is itself subject to the old setting.
  - text: The old server should keep working until its traffic has drained.
    also: ["leave the old box up for a while", "Have the old address proxy to the new one for stragglers."]
    wrong: The old server can be switched off as soon as the record changes.
    level: detail
    probe: What do you do for the clients that are slow to notice the change?
    hint: Watch the access logs.
  - text: Fast failover needs a stable address, such as a load balancer, in front of the servers.
    also: ["dont rely on dns, use a load balancer or floating ip", "Keep the IP the same and change what stands behind it."]
    wrong: Changing a DNS record moves every client within a second.
    level: apply
    probe: Now you need to switch servers within two seconds of a failure. What do you use?
    hint: Avoid needing the clients to learn anything new.
  misconceptions:
  - text: Open connections move to the new server when the DNS record changes.
    correction: DNS is consulted only when connecting. An existing connection stays with the old address.
    probe: A client has held one connection open for a week. When does it next look up the name?
  answer: DNS changes are not pushed. Resolvers and clients cache the old record until its TTL runs out, and open connections never look it up again. Next time I would lower the TTL well in advance, at least one old TTL ahead, so that the long-lived copies have expired by the day. I would keep the old server working, or proxying to the new one, until its traffic drains. For failover within seconds I would not depend on DNS, but keep a stable address such as a load balancer and switch behind it.
  quiz:
    prompt: A DNS record has a 24-hour TTL. When should you lower it, to make a planned address change take effect quickly?
    right: At least a full 24 hours before changing the address
    wrong: ["At the moment of the change", "Five minutes before the change", "Straight after the change"]
    explanation: Resolvers may hold the record with its old TTL for a day, so those copies must expire first.

- id: http-etag-revalidation
  title: Downloading it only once
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack]
  tags: [http, etag, http-caching]
  difficulty: 2
  prompt: Clients fetch a 2 MB catalogue that rarely changes but must always be current. How can HTTP spare them the download when nothing has changed? Walk me through the exchange.
  points:
  - text: The server labels the response with a validator, such as an ETag.
    also: ["send an etag", "The response carries a version tag or a Last-Modified date."]
    wrong: The client invents the ETag for the response.
    level: confirm
    probe: What should come with the first response, so that it can be compared later?
    hint: Think of a fingerprint.
  - text: The client sends the validator back in a conditional request.
    also: ["client sends if-none-match", "The next GET says which version the client already has."]
    wrong: The client uploads its whole cached copy for comparison.
    level: detail
    probe: What is different about the client's second request?
    hint: The server does not remember who has what.
  - text: The server replies 304 with no body when nothing has changed.
    also: ["304 not modified", "An empty response tells the client to reuse its stored copy."]
    wrong: The server replies 304 with the full body when nothing has changed.
    level: confirm
    probe: The catalogue is the same as before. What comes back?
    hint: There is a status code for just this.
  - text: A max-age lets clients skip the request entirely, at the risk of stale data.
    also: ["set cache-control max-age=60", "While the copy is fresh, the client uses it without a round trip."]
    wrong: An ETag lets clients skip the request entirely.
    level: apply
    probe: Even the check costs 300 ms on mobile, and data a minute old turns out to be fine. What do you change?
    hint: The server can make a promise about the near future.
  misconceptions:
  - text: The no-cache directive means that the response must not be stored.
    correction: It may be stored, but must be revalidated before reuse. The directive that forbids storing is no-store.
    probe: What would be left for the no-store directive to mean?
  answer: The server sends the catalogue with an ETag that identifies its version, and Cache-Control no-cache so that clients always check. Next time, the client makes a conditional request with that tag in If-None-Match. If it still matches, the server replies 304 Not Modified with no body and the client reuses its copy. Otherwise it sends the new catalogue and tag. That still costs a round trip. If slightly stale data is acceptable, a max-age lets clients skip the request entirely for that long.
  quiz:
    prompt: What does the no-cache directive on an HTTP response tell a cache?
    right: Store it, but revalidate before each use
    wrong: ["Do not store any part of this response anywhere", "Store it only in the browser", "Reuse it until the tab closes"]
    explanation: With no-cache the stored copy needs a successful check with the server. Storing is forbidden by no-store.

- id: tcp-message-framing
  title: Messages glued together
  track: fundamentals
  topic: networking
  roles: [backend]
  tags: [tcp, sockets, protocols]
  difficulty: 3
  prompt: A client sends JSON messages over a raw TCP socket, one write each. In production, the server's reads sometimes hold half a message, or two together. Why, and how do you fix it?
  points:
  - text: TCP is a byte stream that does not preserve message boundaries.
    also: ["tcp is just a stream, one write isnt one read", "Writes can be split or merged on their way to the receiver."]
    wrong: TCP delivers each write as exactly one read.
    level: confirm
    probe: What does TCP promise about how writes relate to reads?
    hint: Think of water poured into a pipe by the cupful.
  - text: The protocol needs framing, such as a length prefix or a delimiter.
    also: ["send the length first", "End each message with a newline so that the receiver can split them."]
    wrong: A short sleep between writes reliably separates the messages.
    level: confirm
    probe: How can the receiver know where one message ends?
    hint: The sender has to put that information in the data.
  - text: The receiver must buffer bytes until a whole message has arrived.
    also: ["keep reading in a loop and save the leftovers", "Accumulate partial data across reads and parse only complete frames."]
    wrong: The receiver can discard a partial message and read again.
    level: detail
    probe: A read returns one and a half messages. What does your code do with them?
    hint: The rest is still on its way.
  - text: The receiver should enforce a maximum message size.
    also: ["cap the length and drop the connection", "Reject oversized frames before allocating memory for them."]
    wrong: The receiver should allocate whatever size the sender announces.
    level: apply
    probe: A buggy client starts a message that appears to be four gigabytes long. How does your server survive?
    hint: Decide how far you trust the other end.
  misconceptions:
  - text: Setting TCP_NODELAY makes each write arrive as a separate read.
    correction: It only stops the sender delaying small segments. Data can still be split or merged.
    probe: Three segments arrive while the server is busy. What does its next read return?
  answer: TCP is a byte stream. It keeps the bytes in order, but not the boundaries between writes, so a read can return any amount. The protocol needs framing, either a length prefix before each message or a delimiter such as a newline. The receiver buffers bytes until it has a whole message, handles it, and keeps the remainder for next time. I would also enforce a maximum message size, and close the connection beyond it, so that one bad client cannot exhaust memory.
  quiz:
    prompt: A client writes 100 bytes to a TCP socket twice. What can the server assume about its reads?
    right: The bytes come in order, in any chunks
    wrong: ["It will get two reads of exactly 100 bytes each", "It will get a single read with all 200 bytes", "The two writes may be swapped"]
    explanation: TCP preserves the order of bytes but not the boundaries of writes.

- id: live-updates-transport
  title: Live scores in a browser
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack]
  tags: [websockets, server-sent-events, polling]
  difficulty: 2
  prompt: A page shows live match scores by polling every five seconds. What is wrong with that, and how would you choose between server-sent events and WebSockets to replace it?
  points:
  - text: Polling wastes requests when nothing has changed.
    also: ["most polls come back empty", "Polling trades server load against delay, since updates wait for the next request."]
    wrong: Polling makes a request only when something has changed.
    level: confirm
    probe: Over a goalless half hour with a million viewers, what is your server doing?
    hint: Count the responses that carry news.
  - text: Server-sent events push updates one way, from server to browser, over a long HTTP response.
    also: ["sse is one way, which is enough for scores", "An event stream stays open so that the server can send each change as it happens."]
    wrong: Server-sent events carry messages in both directions.
    level: confirm
    probe: How do server-sent events get a goal to the viewer?
    hint: Imagine a response that never finishes.
  - text: WebSockets give a persistent connection on which both sides can send.
    also: ["websockets are two way", "A full-duplex channel suits chat or games, where the client talks too."]
    wrong: WebSockets open a new connection for each message.
    level: detail
    probe: What kind of feature would make WebSockets the better choice?
    hint: Think about who does the talking.
  - text: A reconnecting client should send its last event id to catch up on missed updates.
    also: ["resume from last-event-id", "Fetch a fresh snapshot of the state after reconnecting."]
    wrong: Updates sent while a client is disconnected are delivered automatically later.
    level: apply
    probe: A viewer's train enters a tunnel and a goal is scored. How does their page become right again?
    hint: The new connection knows nothing of the old one.
  misconceptions:
  - text: WebSockets are the only way for a server to push to a browser.
    correction: Server-sent events and long polling both push over ordinary HTTP.
    probe: What happens if a server keeps an ordinary response open and writes to it now and then?
  answer: Most polls return nothing new, so they waste requests, and a goal can still be five seconds late. Server-sent events keep one HTTP response open and push updates one way, with reconnection built in. WebSockets give a persistent connection on which both sides can send, which suits chat or games. Scores only flow to the viewer, so I would pick server-sent events. Connections will drop, so I would number the events and have a reconnecting client send its last id to catch up.
  quiz:
    prompt: Which is true of server-sent events in a browser?
    right: They flow only to the client
    wrong: ["They need an upgrade away from HTTP", "They carry raw binary frames both ways", "They open a new request for each event"]
    explanation: An event stream is a long-lived HTTP response of text events. The client uses ordinary requests to send anything.

- id: http2-head-of-line
  title: Three versions of HTTP
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack, devops]
  tags: [http2, http3, quic]
  difficulty: 4
  prompt: A page loads a hundred small files. HTTP/2 beats HTTP/1.1 in the office, but disappoints on a lossy mobile network. What explains both results, and how does HTTP/3 help?
  points:
  - text: HTTP/2 multiplexes many requests at once over a single connection.
    also: ["h2 runs lots of streams on one connection", "Responses are interleaved, whereas HTTP/1.1 serves one at a time on each connection."]
    wrong: HTTP/2 opens a separate connection for each request.
    level: confirm
    probe: How do the hundred requests share the network under HTTP/2, compared with before?
    hint: The older version has a handful of single-file queues.
  - text: One lost TCP packet stalls every HTTP/2 stream until it is retransmitted.
    also: ["tcp head of line blocking", "TCP delivers in order, so all the responses wait behind the gap."]
    wrong: One lost TCP packet stalls only the HTTP/2 stream that it belongs to.
    level: confirm
    probe: Under HTTP/2, a packet of one image is dropped. What happens to the other files?
    hint: The layer underneath knows nothing about files.
  - text: HTTP/3 uses QUIC, whose streams are delivered independently of each other.
    also: ["quic over udp, a loss only blocks that stream", "Ordering is kept per stream, so other responses carry on past a lost packet."]
    wrong: HTTP/3 runs over TCP with better header compression.
    level: detail
    probe: What does HTTP/3 change about the effect of a dropped packet?
    hint: It replaces the layer underneath.
  - text: QUIC identifies a connection by an id, so it can survive a change of IP address.
    also: ["connection migration, quic keeps going", "A TCP connection is tied to its addresses and must be reopened, unlike a QUIC one."]
    wrong: A TCP connection carries on when the client's IP address changes.
    level: apply
    probe: The phone moves from Wi-Fi to mobile data in mid-download. How do the two newer versions fare?
    hint: Ask how each recognises which connection a packet belongs to.
  misconceptions:
  - text: HTTP/3 can lose parts of a response, because it runs over UDP.
    correction: QUIC adds acknowledgements, retransmission and congestion control on top of UDP.
    probe: How could a browser run a script that arrived with bytes missing?
  answer: HTTP/1.1 serves one response at a time on each of a few connections, while HTTP/2 multiplexes all the requests over one, so it wins on a clean network. But TCP delivers bytes in order, so one lost packet stalls every stream until it is retransmitted. HTTP/3 runs on QUIC over UDP, where streams are delivered independently, so a loss holds up only the streams whose data it carried. QUIC also identifies connections by an id, so they can survive a change of IP address.
  quiz:
    prompt: Which HTTP/2 problem does HTTP/3 remove?
    right: A lost packet holding up delivery on all the streams
    wrong: ["Only one request in flight at a time", "Headers being sent uncompressed", "Needing a connection for each file"]
    explanation: HTTP/2 already multiplexes and compresses headers, but TCP's single ordered stream makes everything wait for a loss.

- id: load-balancer-layers
  title: Layer four or seven
  track: fundamentals
  topic: networking
  roles: [backend, devops]
  tags: [load-balancing, proxies]
  difficulty: 3
  prompt: You want HTTPS requests for /api and /images to go to different server pools. How do layer 4 and layer 7 load balancers differ, and what does this job require of yours?
  points:
  - text: A layer 4 balancer routes connections by address and port, without reading HTTP.
    also: ["l4 only sees ip and port", "A transport-level balancer forwards TCP bytes with no idea of the path."]
    wrong: A layer 4 balancer routes requests by their URL path.
    level: confirm
    probe: What information does a layer 4 balancer have to go on?
    hint: Think about what is in a TCP header.
  - text: A layer 7 balancer reads each HTTP request, so it can route by path.
    also: ["you need l7 for path routing", "An application-level proxy chooses a pool from the URL or headers."]
    wrong: A layer 7 balancer sees only addresses and ports.
    level: confirm
    probe: Which kind of balancer can tell /api from /images, and how?
    hint: Ask where in the traffic the text /api appears.
  - text: The balancer must terminate TLS in order to see the path.
    also: ["it has to decrypt, so the cert lives on the lb", "The URL path is encrypted, so TLS passthrough cannot route on it."]
    wrong: The balancer can read the path without decrypting TLS.
    level: detail
    probe: The traffic is HTTPS. What does that demand of the balancer?
    hint: Consider what an observer of the connection can read.
  - text: Long-lived gRPC connections need balancing per request, or they stay on the old servers.
    also: ["l4 pins the http/2 connection to one backend, use l7", "Use client-side balancing or a maximum connection age to spread the calls."]
    wrong: A layer 4 balancer spreads the calls of one gRPC connection across servers.
    level: apply
    probe: You add gRPC servers behind a layer 4 balancer, and the new ones sit idle. What is going on, and what fixes it?
    hint: Ask how often the balancer gets to make a choice.
  misconceptions:
  - text: Behind a layer 7 proxy, the backend's socket normally shows the user's own IP address.
    correction: The proxy makes its own connection. It passes the user's address in a header such as X-Forwarded-For.
    probe: Who opened the connection that the backend accepted?
  answer: A layer 4 balancer routes whole connections by address and port and never reads the HTTP, which makes it cheap and general. A layer 7 balancer parses each request, so it can route by path or header, and that is what I need here. The path is encrypted, so it must hold the certificate and terminate TLS. The difference also matters for gRPC. Its long-lived connections stay pinned to the old servers at layer 4, so I would balance per request, in a proxy or in the client.
  quiz:
    prompt: What can a layer 7 load balancer do that a layer 4 one cannot?
    right: Choose a backend by the URL path
    wrong: ["Stop using a backend that fails health checks", "Balance TCP connections", "Route by destination port"]
    explanation: The path is part of HTTP, which only a layer 7 balancer parses.

- id: refused-versus-timed-out
  title: Two ways to fail
  track: fundamentals
  topic: networking
  roles: [backend, devops]
  tags: [tcp, troubleshooting, firewalls]
  difficulty: 2
  prompt: Connecting to one service fails at once with "connection refused". Connecting to another hangs and then times out. What does each tell you about the packets, and about the likely cause?
  points:
  - text: A refusal usually means that the host is reachable but nothing listens on that port.
    also: ["refused means the service isnt running or wrong port", "The machine is up, but no process has that port open."]
    wrong: A refusal means that the host name could not be resolved.
    level: confirm
    probe: For the one that fails instantly, what would you check first?
    hint: Something was there to say no.
  - text: A refusal is an active reply, normally a TCP reset.
    also: ["you got an rst back", "The other end answered the SYN by rejecting it."]
    wrong: A refusal means that no packet came back.
    level: detail
    probe: In a packet capture, what follows your SYN in the instant failure?
    hint: Ask how the client can know so quickly.
  - text: A timeout means that no reply came, often because a firewall dropped the packets.
    also: ["timeout is probably a firewall or security group", "The SYN goes unanswered, as when the host is down or the route is broken."]
    wrong: A timeout means that the host replied that the port is closed.
    level: confirm
    probe: What could leave the second attempt hanging?
    hint: Think about what makes packets disappear.
  - text: A service bound only to the loopback address cannot be reached from other machines.
    also: ["its listening on 127.0.0.1 instead of 0.0.0.0", "It must listen on the external interface."]
    wrong: A service bound to the loopback address accepts connections from any machine.
    level: apply
    probe: The service answers on its own machine, but others are refused, with no firewall involved. What do you suspect?
    hint: A listening socket has more than a port.
  misconceptions:
  - text: If ping works, the service's port must be reachable.
    correction: Ping uses ICMP, which says nothing about a TCP port or the rules that apply to it.
    probe: Which port does ping test?
  answer: Refused is an active reply. My SYN was answered with a reset, which usually means that the host is reachable but nothing listens on that port, so I check the process and the port number. A timeout means that no reply came at all, so I suspect a firewall dropping packets, a bad route or a dead host. If the service works locally but refuses other machines, it is probably bound only to the loopback address, and needs to listen on the external interface.
  quiz:
    prompt: A TCP connection attempt fails immediately with "connection refused". What is the most likely cause?
    right: Nothing is listening on that port
    wrong: ["A firewall is silently dropping the packets", "The host's name is missing from the DNS", "The certificate has expired"]
    explanation: A refusal is a reply, usually a reset from a host with no listener. Dropped packets give a timeout.

- id: nat-home-router
  title: Many devices, one address
  track: fundamentals
  topic: networking
  roles: [backend, devops, fullstack]
  tags: [nat, ip]
  difficulty: 2
  prompt: Ten devices at home share one public IPv4 address. How do replies reach the right device, and why can a friend not simply connect to a server on your laptop?
  points:
  - text: The router rewrites the private source address of outgoing packets to its public one.
    also: ["nat swaps the private ip for the public ip", "Address translation makes all the traffic appear to come from the router."]
    wrong: The devices' private addresses are routed across the internet unchanged.
    level: confirm
    probe: Your laptop is 192.168.1.5. What source does a website see, and why?
    hint: Millions of laptops have that same address.
  - text: The router keeps a table that maps each public port back to a device.
    also: ["it tracks connections by port", "A stored translation entry tells it which internal address a reply belongs to."]
    wrong: The router broadcasts each reply to all the devices.
    level: detail
    probe: Two devices talk to the same site at once. How are the replies told apart?
    hint: A connection is identified by more than addresses.
  - text: An unsolicited incoming connection has no mapping, so the router does not pass it on.
    also: ["router doesnt know who its for unless you forward the port", "Inbound connections need a port-forwarding rule."]
    wrong: An unsolicited incoming connection is passed to the most recently active device.
    level: confirm
    probe: Your friend's first packet reaches the router. What can the router do with it?
    hint: Nobody inside started this conversation.
  - text: Two peers behind NAT can connect by both sending outwards, helped by a public server.
    also: ["hole punching with stun", "Both connect out to a relay such as a TURN server."]
    wrong: Two peers behind NAT can connect directly using their private addresses.
    level: apply
    probe: Two people behind such routers want a video call, with no router setup. How can it work?
    hint: Use the direction that is allowed.
  misconceptions:
  - text: Websites tell the devices behind a router apart by their MAC addresses.
    correction: MAC addresses are used only on the local link and do not cross routers.
    probe: What happens to the Ethernet header each time a packet passes through a router?
  answer: The router does NAT. It rewrites each outgoing packet's private source address to its public one, and picks a source port. It keeps a table that maps that port back to the device, so replies can be translated and delivered. A friend's unsolicited connection matches no entry, so it goes nowhere unless I forward a port. For a call between two such homes, both peers send outwards, using a public server to discover their addresses and punch holes, and fall back to a relay.
  quiz:
    prompt: How does a home NAT router know which device an incoming reply is for?
    right: From a table of port mappings
    wrong: ["From the device's MAC address in the reply", "From the private address in the IP header", "From a cookie set by the remote website"]
    explanation: The reply is addressed to the router's public address and a port, which it mapped when the device sent its request.

- id: cidr-subnet-routing
  title: Reading a subnet
  track: fundamentals
  topic: networking
  roles: [devops, backend]
  tags: [ip, cidr, routing]
  difficulty: 3
  prompt: A host on an ordinary Ethernet network has the address 10.0.1.20/24. What does the /24 mean, and how does it send to 10.0.1.99 compared with 10.0.2.99?
  points:
  - text: The /24 means that the first 24 bits identify the network.
    also: ["first three octets are the network, 256 addresses", "The subnet runs from 10.0.1.0 to 10.0.1.255."]
    wrong: The /24 means that the network has 24 addresses.
    level: confirm
    probe: Which addresses count as this host's own network, and how do you work that out?
    hint: An IPv4 address has 32 bits.
  - text: The host reaches a neighbour in its subnet directly, finding its MAC address with ARP.
    also: ["same subnet so it arps and sends direct", "Local traffic is delivered on the link with no router."]
    wrong: The host finds its neighbour's MAC address with DNS.
    level: detail
    probe: How does a frame get to 10.0.1.99?
    hint: Ethernet has its own kind of address.
  - text: Traffic for another subnet is sent to the default gateway.
    also: ["10.0.2.99 goes via the router", "The routing table gives a next hop for addresses that are not local."]
    wrong: Traffic for another subnet is broadcast until the destination answers.
    level: confirm
    probe: Where does a packet for 10.0.2.99 go first?
    hint: The host needs help to leave its own network.
  - text: The route with the longest matching prefix wins.
    also: ["most specific route wins", "The /24 route is chosen over the /16, as it matches more bits."]
    wrong: The route with the shortest matching prefix wins.
    level: apply
    probe: A router has routes for both 10.0.0.0/16 and 10.0.2.0/24. How does it choose for 10.0.2.99?
    hint: Both match, but one says more.
  misconceptions:
  - text: A larger number after the slash means a larger network.
    correction: A longer prefix leaves fewer bits for hosts, so the network is smaller.
    probe: How many addresses would a /32 hold?
  answer: The /24 says that the first 24 bits identify the network, so the subnet is 10.0.1.0 to 10.0.1.255, which is 256 addresses. The first destination is inside it, so the host finds its MAC address with ARP and sends directly. The second is outside, so the packet goes to the default gateway, with the gateway's MAC address but the same destination IP. When several routes match, the longest prefix wins, so a /24 route beats a /16.
  quiz:
    prompt: How does a /23 IPv4 network compare with a /24?
    right: It holds twice as many addresses, 512 in all
    wrong: ["It holds half as many addresses", "It holds one address fewer", "It holds 256 times as many"]
    explanation: A prefix one bit shorter leaves one more host bit, which doubles the number of addresses.

- id: tcp-flow-versus-congestion
  title: What slows a sender
  track: fundamentals
  topic: networking
  roles: [backend, devops]
  tags: [tcp, flow-control, congestion-control]
  difficulty: 3
  prompt: A fast server sends a large file over TCP. What stops it from overwhelming a slow receiver, and what stops it from overwhelming the network in between?
  points:
  - text: The receiver advertises a window that says how much more data it can accept.
    also: ["flow control, the receive window", "The sender may not exceed the free buffer space that the receiver reports."]
    wrong: The routers advertise how much more data the receiver can accept.
    level: confirm
    probe: How does the sender learn that the other machine is not keeping up?
    hint: Acknowledgements carry more than a sequence number.
  - text: The sender shrinks its congestion window when it sees signs of congestion, such as loss.
    also: ["congestion control backs off on packet loss", "The sender infers an overloaded path from drops or delay and slows down."]
    wrong: The sender speeds up when it sees packet loss.
    level: confirm
    probe: A router in the middle is overloaded. How does the sender notice and respond?
    hint: Think about what a router does when its queue is full.
  - text: A new connection starts with a small window that grows quickly.
    also: ["slow start", "The sender probes for capacity, roughly doubling each round trip."]
    wrong: A new connection starts at the full speed of its link.
    level: detail
    probe: At the start, the sender knows nothing of the path. How does it pick a rate?
    hint: Think of testing ice before walking on it.
  - text: When the receiver stops reading, the buffers fill until the sender's writes block.
    also: ["window goes to zero and send blocks", "Backpressure reaches the sending program, which must wait."]
    wrong: When the receiver stops reading, TCP discards the extra data.
    level: apply
    probe: The receiving program stops reading but keeps the socket open. What does the sending program experience?
    hint: Follow the bytes backwards through each place that they can wait.
  misconceptions:
  - text: A successful write on a socket means that the other side has received the data.
    correction: It means only that the local kernel accepted the bytes into its send buffer.
    probe: You unplug the cable and at once write ten bytes. What does the call return?
  answer: Flow control protects the receiver. It advertises a window of how much more it can buffer, and the sender stays within that. Congestion control protects the network. The sender keeps its own congestion window, which starts small, grows quickly in slow start, and shrinks on signs of congestion such as loss. The data in flight is limited by the smaller of the two. If the receiving program stops reading, its window falls to zero, the send buffer fills, and the sender's writes block.
  quiz:
    prompt: What does TCP's advertised receive window protect?
    right: The receiver's buffer space
    wrong: ["The queues of the routers along the path", "The sender's CPU time", "Other users' bandwidth"]
    explanation: The receive window is flow control. The network is protected by the sender's separate congestion window.

- id: bandwidth-delay-window
  title: Fast link, slow copy
  track: fundamentals
  topic: networking
  roles: [backend, devops, data]
  tags: [tcp, throughput, latency]
  difficulty: 5
  prompt: One TCP transfer over an idle 10 Gbit/s link with a 100 ms round trip holds steady at 40 MB/s. There is no loss, and the disks and CPUs are idle. What limits it, and what would it take, in numbers, to fill the link?
  points:
  - text: TCP can send only one window of data in each round trip.
    also: ["its window limited, throughput is window over rtt", "The sender stops to wait for acknowledgements once about 4 MB is in flight."]
    wrong: TCP throughput does not depend on the round-trip time.
    level: confirm
    probe: The link is silent for most of each tenth of a second. What is the sender waiting for?
    hint: Multiply the speed that you see by the round-trip time.
  - text: Filling the link needs about 125 MB in flight, the bandwidth-delay product.
    also: ["bdp is 10 gbit times 0.1 s, about 125 MB", "The window must cover bandwidth multiplied by round-trip time, which is one gigabit."]
    wrong: Filling the link needs only about 64 KB in flight.
    level: detail
    probe: How much unacknowledged data would keep this link busy?
    hint: Think of the volume of a pipe.
  - text: Larger socket buffers at both ends allow a larger window.
    also: ["raise the tcp buffer limits", "Run several parallel streams so that their windows add up."]
    wrong: A link with more bandwidth would speed up this transfer.
    level: confirm
    probe: What would you change on the two hosts?
    hint: Data that is not yet acknowledged has to be kept somewhere.
  - text: Loss-based congestion control cuts the window at each loss and recovers slowly on long paths.
    also: ["cubic keeps backing off, try bbr", "Even rare drops keep the congestion window far below what the path needs."]
    wrong: A loss rate of 0.1% costs only 0.1% of the throughput.
    level: apply
    probe: Say the link is tuned to full speed, and then the path starts dropping one packet in a thousand at random. Why does throughput collapse?
    hint: Consider what the sender believes a drop means.
  misconceptions:
  - text: Latency matters only for small requests, not for bulk transfers.
    correction: With a fixed window, doubling the round-trip time halves a bulk transfer's throughput.
    probe: The same two hosts reach full speed when they share a rack. What has changed?
  answer: TCP can have only one window in flight per round trip, and 40 MB/s over 100 ms points to a window of about 4 MB. Filling the link needs the bandwidth-delay product, 10 Gbit/s times a tenth of a second, or about 125 MB. I would raise the socket buffer limits at both ends and check window scaling, or use parallel streams. Loss then becomes the limit. Loss-based congestion control cuts its window at every drop and recovers slowly on a long path, so I would fix the loss or try BBR.
  quiz:
    prompt: A TCP connection has a fixed 1 MB window and a 100 ms round trip on a 10 Gbit/s link. What is its top speed?
    right: About 10 MB a second
    wrong: ["About 1,250 MB a second", "About 100 MB a second", "About 1 MB a second"]
    explanation: It sends one window per round trip, and there are ten round trips in a second.

- id: ephemeral-port-exhaustion
  title: Cannot assign requested address
  track: fundamentals
  topic: networking
  roles: [backend, devops]
  tags: [tcp, time-wait, keep-alive]
  difficulty: 4
  prompt: A Linux service opens and closes a connection for each call to one remote backend. At high rates, connect fails with "cannot assign requested address", and you see tens of thousands of sockets in TIME_WAIT. What is happening, why does that state exist, and what is the fix?
  points:
  - text: The client has run out of ephemeral ports for that destination.
    also: ["source port exhaustion", "Each closed connection ties up a local port for a while, until none is free."]
    wrong: The backend has run out of listening ports.
    level: confirm
    probe: What limited resource does each outgoing connection take?
    hint: Of the four values that identify a connection, only one can vary here.
  - text: TIME_WAIT stops delayed packets from being mistaken for part of a new connection.
    also: ["it waits for old segments to die out", "The side that closes first lingers in case it must resend the final ACK."]
    wrong: TIME_WAIT means that the application forgot to close the socket.
    level: detail
    probe: Why does the kernel remember a connection that is already closed?
    hint: The network may not have finished with it.
  - text: Reusing connections through a keep-alive pool fixes the problem.
    also: ["use keep-alive and a shared client", "Send many requests over a few persistent connections."]
    wrong: Closing each connection sooner fixes the problem.
    level: confirm
    probe: What would you change in the service's code?
    hint: Question why there are so many connections at all.
  - text: The client's idle timeout should be shorter than the server's.
    also: ["drop idle connections before the backend does", "The server closes an idle connection just as the client reuses it, so retire them earlier."]
    wrong: The client's idle timeout should be longer than the server's.
    level: apply
    probe: Suppose connections are kept open, and you get rare resets on the first call after a quiet spell. How do you stop them?
    hint: Both ends have a view on how long is too long.
  misconceptions:
  - text: A server can accept at most 65,535 connections, because it has that many ports.
    correction: A connection is identified by both addresses and both ports, so one listening port can serve far more.
    probe: Which port does a web server use for each of its clients?
  answer: The client is running out of ephemeral ports for that backend. Each connection needs its own, and the side that closes first holds it in TIME_WAIT for a minute on Linux. With about 28,000 ports, roughly five hundred calls a second use them up. TIME_WAIT keeps delayed packets from being taken for part of a new connection. The fix is to reuse connections through a keep-alive pool. I would set the client's idle timeout below the server's, so that it never reuses one that is being closed.
  quiz:
    prompt: After a normal TCP close, which side holds the connection in TIME_WAIT?
    right: The side that closed first
    wrong: ["The side that accepted the connection", "The side that has not yet called close", "The side that sent the most data on it"]
    explanation: The active closer waits, so that it can resend the final ACK and old segments can expire.

- id: gateway-502-versus-504
  title: Errors from the proxy
  track: fundamentals
  topic: networking
  roles: [backend, devops, fullstack]
  tags: [http, proxies, troubleshooting]
  difficulty: 3
  prompt: Your app sits behind a reverse proxy. Users get 502s during deploys, and 504s on a large export. What does each code tell you, and how would you stop the ones during deploys?
  points:
  - text: A 502 means that the proxy got no valid response from the app.
    also: ["502 is the upstream refusing or dropping the connection", "Bad Gateway shows that the backend was down or closed in mid-request."]
    wrong: A 502 means that the user's request was malformed.
    level: confirm
    probe: What has the proxy just experienced when it sends a 502?
    hint: Think about what a deploy does to the process behind it.
  - text: A 504 means that the app did not answer within the proxy's timeout.
    also: ["504 is the upstream being too slow", "The gateway gave up waiting for the backend."]
    wrong: A 504 means that the user was too slow to send the request.
    level: confirm
    probe: The export always fails after exactly sixty seconds. What does that suggest?
    hint: Round numbers come from configuration.
  - text: An instance should leave the proxy's pool and finish its requests before it stops.
    also: ["drain connections, graceful shutdown", "Use a rolling deploy that routes traffic only to ready instances."]
    wrong: An instance should stop first, and leave the proxy's pool afterwards.
    level: detail
    probe: In what order should things happen when an old instance is retired?
    hint: Think about how a shop closes with customers still inside.
  - text: A long export should run as a background job that the client checks on later.
    also: ["return 202 with a job id and poll", "Make it asynchronous and send a download link when it is ready."]
    wrong: A long export is best handled by retrying the request after each timeout.
    level: apply
    probe: Exports will soon take twenty minutes. How would you redesign that endpoint?
    hint: The work need not fit inside one request.
  misconceptions:
  - text: A 504 means that the backend did not carry out the request.
    correction: The proxy only stopped waiting. The backend may still finish the work.
    probe: The proxy gives up at sixty seconds. What is the app's handler doing at sixty-one?
  answer: Both come from the proxy. A 502 means that it got no valid response, typically because the app refused or dropped the connection as it restarted. A 504 means that the app did not answer within the proxy's timeout, though it may still be working. For deploys, I would take each instance out of the pool, let it finish its requests and only then stop it, adding new ones once they are ready. The export should become a background job, returning 202 and an id that the client polls.
  quiz:
    prompt: A reverse proxy returns 504 for a POST. What do you know?
    right: The proxy stopped waiting, and the work may still have been done
    wrong: ["The backend never received the request", "The backend rolled the request back", "The backend rejected the request as invalid"]
    explanation: A gateway timeout says only that no response came in time.

- id: http-redirect-choice
  title: Choosing a redirect
  track: fundamentals
  topic: networking
  roles: [backend, frontend, fullstack]
  tags: [http, redirects]
  difficulty: 2
  prompt: For a week-long sale, someone redirected your home page with a 301. The rule is gone, but returning visitors still land on the sale. How does a redirect work, why has this one stuck, and what should they have used?
  points:
  - text: A redirect tells the browser to make a new request to the URL in the Location header.
    also: ["server sends a 3xx with the new url and the browser follows it", "The client fetches the other address itself."]
    wrong: In a redirect, the server fetches the other page and returns it in the same response.
    level: confirm
    probe: What passes between the browser and the server when a page is redirected?
    hint: Count the requests in the network panel.
  - text: A 301 is permanent, so browsers cache it and stop asking the server.
    also: ["the browser cached the 301", "Moved Permanently may be remembered indefinitely by the client."]
    wrong: A 301 is temporary, so browsers ask the server every time.
    level: confirm
    probe: Your logs show no home page request from those visitors. Why not?
    hint: Recall what that status claims about the future.
  - text: A temporary move should use a 302 or 307.
    also: ["should have been a 302", "Use a temporary redirect, which is not cached by default."]
    wrong: A temporary move should use a 301 or 308.
    level: detail
    probe: Which status suits a change that lasts a week?
    hint: The 3xx family has more than one member.
  - text: A 307 or 308 keeps the request's method and body.
    also: ["use 308 so the post stays a post", "Clients may turn a POST into a GET after a 301 or 302."]
    wrong: A 301 or 302 always keeps the request's method and body.
    level: apply
    probe: You move an API endpoint, and redirected POSTs arrive as empty GETs. What do you change?
    hint: Newer status codes were added to settle this.
  misconceptions:
  - text: Removing a 301 from the server undoes it for everyone at once.
    correction: Browsers that cached it keep following it until their copy expires or is cleared.
    probe: How would a browser that never requests the old address learn of your change?
  answer: A redirect is a 3xx response with a Location header, and the browser makes a new request to that URL. A 301 says that the move is permanent, so browsers cache it, potentially indefinitely, and stop asking my server. Removing the rule cannot reach them. A week-long sale should have used a temporary redirect, 302 or 307. For APIs I would use 307 or 308, which keep the method and body, because clients may turn a POST into a GET after a 301 or 302.
  quiz:
    prompt: Which redirect is temporary and guarantees that a POST is repeated as a POST?
    right: 307 Temporary Redirect
    wrong: ["301 Moved Permanently, with no-store", "302 Found", "303 See Other"]
    explanation: A 307 preserves the method. A 303 switches to GET, and clients may do so for 301 and 302.

- id: path-mtu-black-hole
  title: Only large responses hang
  track: fundamentals
  topic: networking
  roles: [devops, backend]
  tags: [mtu, tcp, troubleshooting]
  difficulty: 5
  prompt: Over a new VPN tunnel, ping works, TCP connects and small responses arrive, but large responses hang for ever. What do you suspect, why does it not correct itself, and how do you fix it?
  points:
  - text: Full-size packets exceed the tunnel's MTU, so they are dropped.
    also: ["mtu problem, big packets dont fit", "Encapsulation overhead lowers the largest packet that the path can carry."]
    wrong: Large responses hang because the tunnel lacks bandwidth.
    level: confirm
    probe: What is different about the individual packets of a large response?
    hint: A tunnel wraps each packet in another.
  - text: Path MTU discovery fails when the ICMP messages reporting oversized packets are blocked.
    also: ["firewall drops the icmp fragmentation needed", "The sender never hears that its packets are too big, so it keeps resending them."]
    wrong: Path MTU discovery does not involve any messages from routers.
    level: detail
    probe: How should the sender normally learn of the problem, and why might it not?
    hint: Think about what an over-zealous firewall throws away.
  - text: Clamping the TCP maximum segment size makes senders use packets that fit.
    also: ["mss clamping or lower the mtu", "Allow the ICMP errors through so that the sender reduces its packet size."]
    wrong: Raising the sender's MTU makes its packets fit the tunnel.
    level: confirm
    probe: What would you configure to get the transfers moving?
    hint: Something is announced during the handshake that a gateway can edit.
  - text: MSS clamping does not help UDP, so the application must send smaller datagrams.
    also: ["mss is tcp only, keep udp packets small", "UDP traffic needs its own size limit or path probing."]
    wrong: MSS clamping also limits the size of UDP datagrams.
    level: apply
    probe: TCP is cured by a rule on the gateway, but a UDP service still loses its big messages. Why, and what now?
    hint: Ask which protocol has a handshake to edit.
  misconceptions:
  - text: Blocking all ICMP is harmless, because it is only used for ping.
    correction: ICMP also carries errors that IP relies on, including the one for a packet that is too big.
    probe: When a router cannot forward your packet, how does it tell you?
  answer: I suspect an MTU black hole. The tunnel's headers reduce the room in each packet, so small ones pass while full-size ones, marked do not fragment, are dropped. The sender should learn this from an ICMP error, but if a firewall blocks that, path MTU discovery fails and it keeps resending the same size. I would confirm with large unfragmentable pings, allow that ICMP, and clamp the TCP MSS on the tunnel. Clamping does nothing for UDP, so those applications must send smaller datagrams or probe the path.
  quiz:
    prompt: Through a tunnel, TCP connects and small replies work, but large ones always stall. What is the likeliest cause?
    right: An MTU limit with ICMP blocked
    wrong: ["A firewall that blocks the service's port", "A stale DNS record for the server's name", "A full listen backlog"]
    explanation: Only full-size packets are dropped, and the sender is never told. The other faults would affect connecting.

- id: nagle-delayed-ack-stall
  title: A steady forty milliseconds
  track: fundamentals
  topic: networking
  roles: [backend]
  tags: [tcp, latency, sockets]
  difficulty: 4
  prompt: Between two Linux machines on a fast LAN, your client writes a small header, then a small body, then reads the reply, over a reused TCP connection. Each call takes a steady 40 ms or so, with both machines idle. What is each side waiting for, and how do you fix it?
  points:
  - text: Nagle's algorithm holds the second small write until the first is acknowledged.
    also: ["nagle is buffering the body", "The sender delays a small segment while earlier data is unacknowledged."]
    wrong: Nagle's algorithm sends every small write immediately.
    level: confirm
    probe: A capture shows the header leaving at once and the body much later. What holds it back?
    hint: TCP tries to avoid sending many tiny packets.
  - text: The receiver delays its acknowledgement, hoping to send it with a reply.
    also: ["delayed ack timer", "The server's kernel waits about 40 ms before acknowledging the header."]
    wrong: The receiver always acknowledges each segment immediately.
    level: detail
    probe: The server's kernel has the header straight away. Why does it stay silent?
    hint: It is trying to save a packet too.
  - text: Sending the header and body in one write removes the stall.
    also: ["set tcp_nodelay", "Disable Nagle's algorithm on the socket, or buffer the whole message first."]
    wrong: Enlarging the socket buffers removes the stall.
    level: confirm
    probe: What small change to the client gets rid of the delay?
    hint: Look at either the socket's options or the pattern of calls.
  - text: Without Nagle's algorithm, the application should batch tiny writes itself.
    also: ["buffer in the app and flush per message", "Each small write may become its own packet, so combine them first."]
    wrong: Without Nagle's algorithm, tiny writes cost nothing extra.
    level: apply
    probe: A logging client with TCP_NODELAY writes a few bytes at a time and floods the network with packets. What should it do?
    hint: Compare the size of the headers with the size of the data.
  misconceptions:
  - text: TCP_NODELAY turns off delayed acknowledgements.
    correction: It turns off Nagle's algorithm for data sent on that socket. Acknowledgement timing is separate.
    probe: If the option is set only on the server, what changes for the client's second write?
  answer: Two optimisations are waiting for each other. The header goes out at once, but Nagle's algorithm holds the small body until the header is acknowledged. The server cannot reply without the body, and its kernel delays the acknowledgement, hoping to send it with a reply, until a timer fires at about 40 ms. I would send the header and body in one write, or set TCP_NODELAY on the client. With Nagle off, each tiny write can become a packet, so the application should batch its writes itself.
  quiz:
    prompt: What does setting TCP_NODELAY on a socket do?
    right: It sends small writes promptly
    wrong: ["It makes the peer acknowledge at once", "It skips slow start on a new connection", "It gives the packets priority in routers"]
    explanation: It disables Nagle's algorithm, which holds small segments back while earlier data is unacknowledged.
