- question:
    prompt: Why use a database connection pool?
    points:
      - {text: "Opening a connection is expensive.", also: ["connecting is slow"], wrong: "Opening a connection is free."}
      - {text: "A pool reuses open connections across requests.", also: ["borrow one and return it"], wrong: "A pool opens a new connection for each request."}
      - {text: "It caps the number of connections to the database.", also: ["bounds concurrent sessions"], wrong: "It allows unlimited connections.", probe: "What happens to the connection count in a spike?"}
  strong: handshake + auth every time costs a ton, so u keep a few warm and hand the same ones out agian. also theres a max size so pg doesnt get swamped
  partial: {covers: [1], text: "the same conns get used over and over"}
  wrong: Connections cost nothing to open, so the pool creates a fresh one per request and lifts any limit on their number.
  mixed: {covers: [0], contradicts: [2], text: "setting up a conn takes ages. with a pool u can have infinitely many"}
  keywords: pool, connection, reuse, expensive, cap
  waffle: Pools are standard in serious applications, and tuning them takes experience.
  reply: {point: 2, right: "stops at the max", wrong: "grows without bound"}
- question:
    prompt: How do HTTP 401 and 403 differ?
    points:
      - {text: "401 means that valid credentials are missing.", also: ["401 is unauthenticated"], wrong: "401 means that a known user lacks permission."}
      - {text: "403 means that the caller lacks permission.", also: ["403 is forbidden access"], wrong: "403 means that the caller must log in.", probe: "What does a 403 tell you?"}
  strong: 401 = server has no idea who u are, token absent or expird. 403 = it knows u but ur not allowed in there
  partial: {covers: [0], text: "u get 401 when ur not logged in"}
  wrong: 401 is for an authenticated user without the right role, whereas 403 asks the caller to log in.
  mixed: {covers: [0], contradicts: [1], text: "401 is a bad or missing login. 403 means u have permission but the server crashed"}
  keywords: 401, 403, credentials, permission
  waffle: Status codes matter a lot for a good API and people often confuse these two.
  reply: {point: 1, right: "not allowed", wrong: "need to log in"}
- question:
    prompt: How does an ETag save bandwidth?
    points:
      - {text: "The server labels a response with a version identifier.", also: ["a hash of the content"], wrong: "The client invents the identifier."}
      - {text: "The client sends the identifier back in its next request.", also: ["uses If-None-Match"], wrong: "The client never sends the identifier back."}
      - {text: "If unchanged, the server answers 304 with no body.", also: ["not modified, no payload"], wrong: "If unchanged, the server resends the body.", probe: "What comes back when the tag matches?"}
  strong: srv sticks a fingerprint on the resource, browser quotes it next time it asks. still the same? u get an empty not-modified and use ur copy
  partial: {covers: [0], text: "server tags each version of the file"}
  wrong: The client generates the ETag and keeps it private. On a match the server resends the full body, compressed.
  mixed: {covers: [0], contradicts: [2], text: "server gives a version tag. when it matches u get 200 and the whole file"}
  keywords: ETag, version, If-None-Match, 304, body
  waffle: Bandwidth is precious, especially on mobile, so headers deserve careful thought.
  reply: {point: 2, right: "an empty 304", wrong: "the full page"}
- question:
    prompt: What does a foreign key constraint do?
    points:
      - {text: "It requires a value to match an existing row in the referenced table.", also: ["no orphan rows"], wrong: "It allows references to missing rows."}
      - {text: "Deleting a referenced row is refused or cascades.", also: ["restrict or cascade"], wrong: "Deleting a referenced row leaves its children dangling.", probe: "You delete a customer with orders. What happens?"}
  strong: db wont let u insert an order pointing at a custmer that isnt there. try removing the parent and it either errors or takes the kids with it
  partial: {covers: [0], text: "the id has to exist in the other table"}
  wrong: A foreign key is only a join hint. It may reference missing rows, and deleting the parent leaves the children as they are.
  mixed: {covers: [0], contradicts: [1], text: "inserts need a real parent row. deletes always go thru and leave orphans"}
  keywords: foreign key, referenced, row, delete, cascade
  waffle: Relationships are the heart of relational modelling, and I take them seriously.
  reply: {point: 1, right: "blocked or cascaded", wrong: "orders just dangle"}
- question:
    prompt: How does a saga coordinate work across services?
    points:
      - {text: "It splits the work into local transactions.", also: ["each service commits its own step"], wrong: "It runs one global transaction."}
      - {text: "On failure, compensating actions undo earlier steps.", also: ["run compensations"], wrong: "On failure, the database rolls back all steps automatically.", probe: "Step three fails. What about the first two?"}
      - {text: "Intermediate states are visible to others.", also: ["no isolation"], wrong: "Intermediate states are hidden."}
  strong: chain of small commits, one per svc in its own db. if one blows up u fire reverse ops like a refund for whats done. meanwhile ppl can see it half finsihed
  partial: {covers: [0], text: "every service does its own little txn"}
  wrong: A saga holds one global transaction, fully isolated, which the database rolls back automatically on failure.
  mixed: {covers: [0], contradicts: [2], text: "its a series of local txns. nobody can see anything til the last is done"}
  keywords: saga, local transactions, compensation, intermediate state
  waffle: Coordination across services is hard and sagas come up often in architecture reviews.
  reply: {point: 1, right: "u compensate them", wrong: "db auto rolls back"}
- question:
    prompt: How do WebSockets differ from polling?
    points:
      - {text: "Polling repeatedly asks the server for updates.", also: ["requests on a timer"], wrong: "Polling makes only one request."}
      - {text: "A WebSocket keeps one connection open.", also: ["persistent connection"], wrong: "A WebSocket reconnects for each message."}
      - {text: "Either side of a WebSocket can send at any time.", also: ["full duplex"], wrong: "Only the client can start a message.", probe: "Who may send first on the socket?"}
  strong: polling is the client going anything new? every few secs. ws is a single long lived pipe and both ends talk whenevr they like
  partial: {covers: [1], text: "ws stays connected"}
  wrong: Polling makes a single request, while a WebSocket reconnects per message and the server can only reply when asked.
  mixed: {covers: [0], contradicts: [2], text: "polling hits the server again and again. on ws the server cant push"}
  keywords: polling, WebSocket, connection, duplex, updates
  waffle: Real-time features delight users and there are several technologies to consider.
  reply: {point: 2, right: "either end", wrong: "just the client"}
- question:
    prompt: What is a dead-letter queue for?
    points:
      - {text: "Messages that repeatedly fail are moved there.", also: ["holds poison messages"], wrong: "Successful messages are moved there."}
      - {text: "This stops them blocking other messages.", also: ["the main queue keeps flowing"], wrong: "This pauses all other messages."}
      - {text: "They can be inspected and replayed later.", also: ["debug and redrive"], wrong: "They are destroyed immediately.", probe: "What can you do with them afterwards?"}
  strong: after n bad attempts the msg gets parked on the side so the rest arent stuck behind it. then u have a look, fix the bug and resubmit em
  partial: {covers: [0], text: "its where msgs go when they keep erroring"}
  wrong: It receives successfully acknowledged messages and destroys them at once, pausing the main queue as it does so.
  mixed: {covers: [0], contradicts: [2], text: "msgs that keep failing land there. theyre wiped instantly, no replay"}
  keywords: dead letter, fail, blocking, inspect, replay
  waffle: Messaging systems have many features, and this one is considered good practice.
  reply: {point: 2, right: "check and resend", wrong: "nothing, theyre gone"}
- question:
    prompt: What is cross-site request forgery and how is it prevented?
    points:
      - {text: "Another site makes the victim's browser send a request.", also: ["a hostile page submits a form"], wrong: "The attacker sends the request from their own server."}
      - {text: "The browser attaches the victim's cookies automatically.", also: ["rides on the session"], wrong: "The attacker must steal the cookies first."}
      - {text: "Require a secret token that the other site cannot read.", also: ["use a csrf token"], wrong: "HTTPS alone prevents it.", probe: "What stops it?"}
  strong: dodgy page gets ur browser to post to ur bank, and ur session cookie tags along by itself. fix is a random hidden value in the form that outsiders cant know
  partial: {covers: [2], text: "check an unguessable token on each post"}
  wrong: The attacker steals your cookie and sends requests from their own server. HTTPS alone prevents it.
  mixed: {covers: [0], contradicts: [2], text: "evil site triggers a request from ur browser. tokens are useless, https is enough"}
  keywords: CSRF, browser, cookies, token, request
  waffle: This is a well known web risk and security should be everyone's job.
  reply: {point: 2, right: "a per session token", wrong: "just https"}
- question:
    prompt: What is event delegation in the DOM?
    points:
      - {text: "One listener on a parent handles events for its children.", also: ["single handler on the container"], wrong: "Each child gets its own listener."}
      - {text: "It works because events bubble up.", also: ["events propagate to ancestors"], wrong: "It works because events stay on their target."}
      - {text: "Children added later are handled too.", also: ["works for dynamic elements"], wrong: "Children added later need new listeners.", probe: "What about a row added afterwards?"}
  strong: put one onclick on the ul instead of every li, clicks travel up the tree anyway. bonus, items u append aftewards just work
  partial: {covers: [1], text: "it relies on bubbling"}
  wrong: You bind a listener to every child, since events never leave their target, and rebind for new children.
  mixed: {covers: [0], contradicts: [2], text: "the parent has the only handler. it misses any elements added later"}
  keywords: listener, parent, bubble, children, dynamic
  waffle: Events make pages interactive, and delegation is a neat technique worth knowing.
  reply: {point: 2, right: "already handled", wrong: "needs its own listener"}
- question:
    prompt: How does CSS choose between two ordinary rules that set the same property?
    points:
      - {text: "The more specific selector wins.", also: ["highest specificity applies"], wrong: "The less specific selector wins."}
      - {text: "Ids outrank classes, which outrank element names.", also: ["id over class over tag"], wrong: "Element names outrank ids."}
      - {text: "On a tie the later rule wins.", also: ["source order breaks ties"], wrong: "On a tie the earlier rule wins.", probe: "And when the specificity is equal?"}
  strong: whichever selector is more targeted takes it, an id beats a class beats a plain tag. if its a draw the one furthur down the file
  partial: {covers: [2], text: "if theyre equal the last one applies"}
  wrong: The most general selector wins, so tags override ids, and ties go to the first rule declared.
  mixed: {covers: [0], contradicts: [2], text: "higher specificity wins. when equal the first one sticks"}
  keywords: specificity, id, class, element, order
  waffle: The cascade surprises many developers, so I keep my stylesheets tidy.
  reply: {point: 2, right: "last one", wrong: "first one"}
- question:
    prompt: What does server-side rendering gain and cost?
    points:
      - {text: "Content appears sooner because the server sends ready HTML.", also: ["faster first paint"], wrong: "Content appears only after scripts have run."}
      - {text: "Search engines can index the page more easily.", also: ["better seo"], wrong: "Search engines cannot index the page."}
      - {text: "The server does more work per request.", also: ["higher server load"], wrong: "The server does less work per request.", probe: "What happens to server load?"}
  strong: markup arrives prebuilt so users see stuff w/o waiting on js, and googlebot can read it fine. downside ur backend burns cpu on evry hit
  partial: {covers: [1], text: "good for seo"}
  wrong: SSR ships a blank page until scripts run, which hides it from crawlers but reduces server work.
  mixed: {covers: [1], contradicts: [2], text: "crawlers index it better. it also lightens the load on the server"}
  keywords: HTML, first paint, SEO, server load
  waffle: Rendering strategies go in and out of fashion, and frameworks offer many options.
  reply: {point: 2, right: "goes up", wrong: "drops"}
- question:
    prompt: How do localStorage and cookies differ?
    points:
      - {text: "Cookies are sent to the server with requests.", also: ["cookies go in the headers"], wrong: "Cookies never leave the browser."}
      - {text: "localStorage holds much more data.", also: ["megabytes against kilobytes"], wrong: "Cookies hold much more data."}
      - {text: "An HttpOnly cookie is hidden from scripts.", also: ["js cant read httponly"], wrong: "Scripts can read an HttpOnly cookie.", probe: "Can a script read an HttpOnly cookie?"}
  strong: cookies ride along on each http call, ls doesnt. ls gets like 5mb vs 4kb. and u can flag a cookie httponly so js cant touch it
  partial: {covers: [1], text: "localstorage is way bigger"}
  wrong: Cookies stay in the browser and hold far more than localStorage. HttpOnly exposes them to scripts.
  mixed: {covers: [0], contradicts: [1], text: "the server receives cookies on every request. they fit more data than localstorage"}
  keywords: cookies, localStorage, requests, size, HttpOnly
  waffle: Browsers offer several kinds of storage and each has its place.
  reply: {point: 2, right: "no, its hidden", wrong: "yes, via document.cookie"}
- question:
    prompt: What is code splitting in a web application?
    points:
      - {text: "The bundle is divided into smaller chunks.", also: ["several js files"], wrong: "All code is merged into one bundle."}
      - {text: "A chunk is downloaded only when needed.", also: ["lazy loading"], wrong: "Every chunk is downloaded up front.", probe: "When is the admin page's code fetched?"}
      - {text: "The initial load gets faster.", also: ["quicker startup"], wrong: "The initial load gets slower."}
  strong: chop the big js blob into peices, eg per route, and grab each one when the user actually goes there. app boots way quicker
  partial: {covers: [0], text: "u break the bundle up"}
  wrong: The bundler merges all modules into one file, downloaded up front, accepting a slower initial load.
  mixed: {covers: [0], contradicts: [1], text: "the bundle becomes many chunks. all of them must be fetched at startup"}
  keywords: bundle, chunks, lazy, initial load
  waffle: Modern build tools are powerful and I always read their advice on this.
  reply: {point: 1, right: "when u open it", wrong: "at startup"}
- question:
    prompt: Why use a button element instead of a clickable div?
    points:
      - {text: "A button works with the keyboard by default.", also: ["focusable out of the box"], wrong: "A button needs extra code for keyboard use."}
      - {text: "Screen readers announce it as a button.", also: ["it has the right role"], wrong: "Screen readers ignore it.", probe: "What does a screen reader do with it?"}
  strong: u can tab to it and hit enter or space for free. and voiceover etc tells blind users its a btn, a div is just text to them
  partial: {covers: [0], text: "keyboard support is built in"}
  wrong: It is only styling. Buttons need key handlers just like divs, and screen readers skip both.
  mixed: {covers: [0], contradicts: [1], text: "buttons are keyboard operable already. screen readers cant detect them tho"}
  keywords: button, keyboard, focus, screen reader, role
  waffle: Choosing the right element is a mark of craftsmanship in frontend work.
  reply: {point: 1, right: "says its a button", wrong: "skips it"}
- question:
    prompt: What is CORS?
    points:
      - {text: "By default, scripts cannot read responses from another origin.", also: ["same-origin policy"], wrong: "By default, scripts can read responses from any origin."}
      - {text: "The server allows origins through response headers.", also: ["Access-Control-Allow-Origin"], wrong: "The client grants itself access through request headers."}
      - {text: "The browser enforces it.", also: ["non-browser clients ignore it"], wrong: "The server enforces it.", probe: "Who enforces it?"}
  strong: normally ur js isnt allowed to see what a diff domain sends back. the api opts in w a header naming who's ok. its chrome/ff doing the blocking, curl doesnt care
  partial: {covers: [1], text: "server sends a header listing permitted origins"}
  wrong: Scripts can read any origin by default. The client grants itself access in a request header and the server enforces that.
  mixed: {covers: [1], contradicts: [2], text: "api sets allow-origin on its response. enforcement is by the firewall, not the browser"}
  keywords: origin, headers, browser, policy, preflight
  waffle: Everyone has lost an afternoon to CORS, and it pays to understand it.
  reply: {point: 2, right: "the browser", wrong: "the server"}
- question:
    prompt: What do the three numbers of a semantic version mean?
    points:
      - {text: "The major number rises for breaking changes.", also: ["major is incompatible"], wrong: "Major releases are always compatible.", probe: "What does a new major version signal?"}
      - {text: "The minor number rises for compatible features.", also: ["minor adds functionality"], wrong: "The minor number rises for breaking changes."}
      - {text: "The patch number rises for bug fixes.", also: ["patch is fixes only"], wrong: "The patch number rises for new features."}
  strong: first one bumps when ppls code might stop working, middle is new stuff thats safe to take, last is just bugfixs
  partial: {covers: [2], text: "patch is for fixing bugs"}
  wrong: Major releases are guaranteed compatible, minor ones carry the breaking changes, and patches add features.
  mixed: {covers: [0], contradicts: [2], text: "major means the api broke. patch is for shipping new features"}
  keywords: major, minor, patch, breaking, features, fixes
  waffle: Versioning is about communication, and good libraries follow a convention.
  reply: {point: 0, right: "stuff may break", wrong: "safe drop in upgrade"}
