# Model-written and model-labelled. tests/engine/grading/evaluation.py explains the fields and the split.
- question:
    prompt: What does the global interpreter lock mean for threads in standard CPython?
    points:
      - {text: "Only one thread runs Python bytecode at a time.", also: ["one thread at once", "Threads take turns holding the interpreter."], wrong: "Many threads run Python bytecode in parallel."}
      - {text: "Threads still help with I/O, because the lock is released while waiting.", also: ["fine for io bound work", "Network waits can overlap."], wrong: "Threads cannot help with I/O."}
      - {text: "CPU-bound work needs several processes to use several cores.", also: ["use multiprocessing for heavy compute", "Separate interpreters give real parallelism."], wrong: "CPU-bound work speeds up with more threads.", probe: "How do you keep eight cores busy with number crunching?"}
    misconceptions: [{text: "The lock makes all Python code thread-safe."}]
  strong: just a single thread gets to execute python code at any moment. ok for network or disk stuff as it lets go of the gil while blocked. for number crunching u want multiprocessing
  partial: {covers: [0], text: "Only one thread can execute at a time."}
  wrong: The GIL lets many threads run bytecode in parallel, so CPU-bound work scales with threads. It's I/O where threads are useless.
  mixed: {covers: [0], contradicts: [1], text: "one thread runs bytecode at a time. so threads are no use for io either, the lock is held while waiting"}
  keywords: GIL, one thread, bytecode, I/O bound, CPU bound, multiprocessing
  waffle: The global interpreter lock is probably the most talked about part of CPython. It has consequences for threads and people have wanted to remove it for years. Python is still a great language in spite of it.
  reply: {point: 2, right: "multiprocessing", wrong: "more threads"}
- question:
    prompt: A Python function has an empty list as a default argument and seems to remember earlier calls. Why?
    points:
      - {text: "The default is evaluated once, when the function is defined.", also: ["its created at def time", "The list is built a single time."], wrong: "The default is evaluated on every call.", probe: "When is that list created?"}
      - {text: "Every call shares and mutates the same list.", also: ["same object each call", "Appends pile up across calls."], wrong: "Every call gets a fresh list."}
      - {text: "Use None as the default and create the list inside the function.", also: ["default to none then make a new one", "A sentinel lets the body build a fresh list."], wrong: "Use an empty dictionary as the default instead."}
    misconceptions: [{text: "It is a bug in the interpreter."}]
  strong: that [] gets built one time when python hits the def, not per call, so everyone is appending to one object. do x=None and then if x is None make a new list in the body
  partial: {covers: [2], text: "You should default to None and build the list inside."}
  wrong: The default is evaluated on every call, so each call gets a fresh list. It's an interpreter bug, and using an empty dict as the default avoids it.
  mixed: {covers: [2], contradicts: [0], text: "defaults get re-evaluated each time you call it. the fix is to use None and create the list in the function"}
  keywords: mutable default, evaluated once, definition, shared list, None, sentinel
  waffle: Ah yes, this is one of the famous Python gotchas. It catches out nearly everybody at some point, and linters warn about it. The function isn't really remembering, it's just how the language works.
  reply: {point: 0, right: "at definition time", wrong: "on every call"}
- question:
    prompt: In JavaScript, why does a resolved promise's callback run before a zero-delay timeout?
    points:
      - {text: "Synchronous code runs to completion first.", also: ["the call stack has to empty", "No callback interrupts the running script."], wrong: "Callbacks interrupt the synchronous code."}
      - {text: "Promise callbacks go on the microtask queue, while timeouts are macrotasks.", also: ["then is a microtask, settimeout is a task", "They wait in two different queues."], wrong: "Timeouts go on the microtask queue, while promise callbacks are macrotasks.", probe: "Which queue does the promise's callback join?"}
      - {text: "All microtasks are run before the next macrotask.", also: ["microtasks drain first", "The loop empties the promise jobs before any timer."], wrong: "Macrotasks are run before any microtask."}
    misconceptions: [{text: "Promises run on a separate thread."}]
  strong: the current script finishes first no matter what. .then handlers are microtasks and setTimeout lands in the normal task queue, and the event loop drains every microtask before it picks up another task
  partial: {covers: [1], text: "promises use the microtask queue and timers use the macrotask one"}
  wrong: Promises run on a separate thread and interrupt the synchronous code. Timeouts are microtasks and promises are macrotasks, and macrotasks always go first.
  mixed: {covers: [0], contradicts: [1], text: "The sync code completes first. Then the promise runs since it's a macrotask, and the timeout is a microtask."}
  keywords: event loop, call stack, microtask, macrotask, promise, setTimeout, queue
  waffle: JavaScript's asynchronous behaviour can be quite surprising. The order in which callbacks run is defined in the specification and all browsers follow it. I try not to write code that depends on such details.
  reply: {point: 1, right: "microtask queue", wrong: "the macrotask queue"}
- question:
    prompt: What is a closure?
    points:
      - {text: "A closure is a function that captures variables from its enclosing scope.", also: ["a function that remembers outer variables", "It bundles code with its lexical environment."], wrong: "A closure is a function that cannot see its enclosing scope."}
      - {text: "The variables stay alive after the outer function has returned.", also: ["they outlive the outer call", "Captured state persists for as long as the function does."], wrong: "The variables are destroyed when the outer function returns.", probe: "The outer function has returned. What has become of its variables?"}
      - {text: "Closures are used for private state or callbacks.", also: ["handy for counters and event handlers", "They hide data without a class."], wrong: "Closures are used to make variables global."}
    misconceptions: [{text: "A closure is any anonymous function."}]
  strong: an inner fn that hangs on to the vars around where it was defined, and can still use them once the parent has finished. good for stuff like a counter nobody else can touch, or event handlers
  partial: {covers: [0], text: "A function that has access to the outer function's variables."}
  wrong: A closure is a function that's closed off from its enclosing scope. The outer variables are destroyed on return, so closures are used to make variables global.
  mixed: {covers: [0], contradicts: [1], text: "its a function capturing variables from the surrounding scope. once the outer function returns those variables are gone"}
  keywords: function, captures, enclosing scope, lexical, private state, callbacks
  waffle: Closures come from functional programming and exist in most modern languages. They sound harder than they are, and you have probably used them without knowing. They're a really powerful feature.
  reply: {point: 1, right: "still alive", wrong: "they're destroyed"}
- question:
    prompt: How does a tracing garbage collector decide what to free, and can you still leak memory?
    points:
      - {text: "It marks everything reachable from the roots.", also: ["follows references from the stack and globals", "Live objects are found by walking pointers."], wrong: "It frees objects by their age alone."}
      - {text: "Unreachable objects are freed, even if they form a cycle.", also: ["anything unmarked gets swept", "Circular references are no obstacle."], wrong: "Objects in a cycle are never freed."}
      - {text: "Memory still leaks when unneeded objects remain referenced.", also: ["a cache that only grows still leaks", "Forgotten listeners keep objects alive."], wrong: "Memory leaks are impossible with a garbage collector.", probe: "The heap grows for days. How can that be?"}
    misconceptions: [{text: "Setting a variable to null frees the object at once."}]
  strong: starts at stack vars and globals and follows every ref, tagging what it finds. whatever it didnt reach is swept, loops included. u can def still leak, eg a static map u keep adding to and never clear
  partial: {covers: [0], text: "It traces from the roots to find which objects are reachable."}
  wrong: It frees whichever objects are oldest, regardless of references. Objects in a cycle are never freed, but otherwise leaks are impossible with a GC.
  mixed: {covers: [0], contradicts: [2], text: "it marks whats reachable from the roots. so no, you cant leak memory in a gc language"}
  keywords: roots, reachable, mark, sweep, cycles, leak, references
  waffle: Garbage collectors are sophisticated pieces of software that have improved hugely over the years. They decide what to free so that the programmer doesn't have to. Memory is still something to keep an eye on.
  reply: {point: 2, right: "something still references them", wrong: "it can't, gc prevents leaks"}
- question:
    prompt: How do PUT and POST differ, and why does it matter for retries?
    points:
      - {text: "PUT replaces the resource at a known URL.", also: ["put overwrites the thing at that address", "PUT sets the full state of a named resource."], wrong: "PUT creates a new resource with a new URL every time."}
      - {text: "PUT is idempotent, so repeating it is safe.", also: ["same put twice gives the same result", "A PUT can be retried freely."], wrong: "PUT is not idempotent."}
      - {text: "Repeating a POST can create duplicates.", also: ["post twice makes two", "POST is not idempotent."], wrong: "Repeating a POST is always safe.", probe: "The client sends the same POST twice. What can happen?"}
    misconceptions: [{text: "POST is more secure than PUT."}]
  strong: put says make /users/5 look exactly like this, so sending it again changes nothing and u can retry away. post makes a new thing each time so a retry might give u two orders
  partial: {covers: [1], text: "PUT is idempotent."}
  wrong: POST is idempotent so it's always safe to repeat. PUT creates a new resource each time, so retrying a PUT makes duplicates.
  mixed: {covers: [0], contradicts: [2], text: "put replaces the resource at the given url. post can be repeated safely, it never duplicates anything"}
  keywords: PUT, replace, URL, idempotent, POST, create, duplicates, retry
  waffle: PUT and POST are both HTTP methods used in REST APIs. People often mix them up, and many APIs don't follow the conventions anyway. For retries it's important to think it through and read the docs.
  reply: {point: 2, right: "you get duplicates", wrong: "nothing, it's safe"}
- question:
    prompt: What is cross-site scripting and how do you defend against it?
    points:
      - {text: "An attacker's script is injected into a page and runs in other users' browsers.", also: ["user input ends up running as js", "Untrusted content is rendered as code for victims."], wrong: "An attacker's script runs on the database server."}
      - {text: "The script can steal sessions or act as the user.", also: ["it can grab cookies", "It has all of the victim's privileges on the site."], wrong: "The script cannot reach the user's session."}
      - {text: "Escape untrusted data when writing it into the page.", also: ["encode output", "Render input as text, not HTML."], wrong: "HTTPS is enough to prevent it.", probe: "A comment contains a script tag. What should your template do?"}
    misconceptions: [{text: "HTTPS prevents cross-site scripting."}]
  strong: someone sneaks js into eg a comment and it executes for whoever views it. it can nick their cookies or do things on their behalf. html-encode anything user supplied on output, csp as a backstop
  partial: {covers: [2], text: "Always escape user content before rendering it."}
  wrong: XSS is when an attacker's script runs on your database server. It can't touch user sessions. Escaping is pointless, HTTPS prevents it.
  mixed: {covers: [0], contradicts: [2], text: "attacker gets their script to run in other peoples browsers via your page. no need to escape anything if you use https"}
  keywords: XSS, script injection, browser, cookies, session, escape, CSP
  waffle: Cross-site scripting is a common web vulnerability that all frontend developers should know about. Defence in depth is the best approach. Modern frameworks help a lot, but you can never be too careful.
  reply: {point: 2, right: "escape it", wrong: "render it as is"}
- question:
    prompt: Why does React want a key on each item in a list?
    points:
      - {text: "Keys let React match items between renders.", also: ["so it knows which item is which", "Reconciliation uses them as identity."], wrong: "Keys are used only for styling."}
      - {text: "A key should be a stable, unique id from the data.", also: ["use the record's id", "It must not change from one render to the next."], wrong: "A key should be a new random value on each render.", probe: "What would you use as the key?"}
      - {text: "Using the index attaches state to the wrong item when the list is reordered.", also: ["index keys break on reorder", "Inserting at the top shifts inputs to other rows."], wrong: "The index is a safe key when the list is reordered."}
    misconceptions: [{text: "Keys must be unique across the whole application."}]
  strong: its how the diff figures out which row is which from one render to the next. give it something that doesnt change like the db id. if u use array position and then sort or delete, input state ends up on the wrong row
  partial: {covers: [0], text: "So React can identify which elements changed between renders."}
  wrong: Keys are only for styling. A fresh random value on each render is best, and the index is perfectly safe when the list is reordered.
  mixed: {covers: [0], contradicts: [1], text: "react uses keys to match up items across renders. i generate them with Math.random() every render, thats the best way"}
  keywords: key, reconciliation, identity, stable id, index, reorder, state
  waffle: React prints a warning if you leave the key off, so I always add one. It's to do with how React works internally. The React team has put a lot of thought into lists and it's best to follow their advice.
  reply: {point: 1, right: "the item's id", wrong: "a random number"}
- question:
    prompt: Why is 0.1 + 0.2 not equal to 0.3, and how would you handle money?
    points:
      - {text: "Binary floating point cannot represent 0.1 exactly.", also: ["0.1 is a repeating fraction in base 2", "Floats store the nearest approximation."], wrong: "Binary floating point represents 0.1 exactly."}
      - {text: "Compare floats with a tolerance rather than for equality.", also: ["use an epsilon", "Check that the difference is tiny."], wrong: "Compare floats with exact equality."}
      - {text: "Store money as integer cents or a decimal type.", also: ["use ints of the smallest unit", "A fixed-point decimal keeps amounts exact."], wrong: "Store money as a double.", probe: "What type would the price column have?"}
    misconceptions: [{text: "Double precision removes rounding errors."}]
  strong: a tenth goes on forever in base 2 so what gets stored is slightly off. never == them, check theyre within some epsilon. for cash id keep whole pennies in an int or use Decimal
  partial: {covers: [0], text: "Floats are binary approximations, 0.1 can't be stored precisely."}
  wrong: Floats store 0.1 exactly, it's just a printing bug. Comparing with == is fine, and money should be stored as a double.
  mixed: {covers: [0], contradicts: [2], text: "0.1 has no exact binary representation. for money use doubles, not integers or decimals"}
  keywords: binary, floating point, IEEE 754, rounding, epsilon, cents, decimal
  waffle: This is a well known quirk that surprises people in almost every language. Computers don't do maths quite the way we do. With money you must be especially careful, since customers notice mistakes.
  reply: {point: 2, right: "decimal", wrong: "double"}
- question:
    prompt: What is dependency injection and why is it useful?
    points:
      - {text: "An object is given its dependencies instead of creating them itself.", also: ["pass collaborators in", "The caller supplies them through the constructor."], wrong: "An object creates its own dependencies."}
      - {text: "Tests can substitute fakes for the real dependencies.", also: ["easy to mock", "A stub can stand in for the database."], wrong: "Tests must use the real dependencies.", probe: "What does it let you do in a unit test?"}
      - {text: "Coupling is reduced, so implementations can be swapped.", also: ["code depends on interfaces", "A component can be replaced without editing its users."], wrong: "Coupling is increased, so implementations are fixed."}
    misconceptions: [{text: "Dependency injection needs a framework."}]
  strong: rather than a class newing up its own db client u hand it one in the ctor. then in tests u pass a mock, and since it only knows the interface u can switch to another impl without touching it
  partial: {covers: [0], text: "Dependencies are passed in from outside."}
  wrong: It means each object constructs its own dependencies. That couples things tightly, which is the aim, and tests have to use the real ones.
  mixed: {covers: [0], contradicts: [2], text: "you pass an object what it needs rather than it building them. it makes coupling tighter so you cant swap implementations"}
  keywords: constructor, dependencies, inversion of control, mocks, tests, loose coupling
  waffle: Dependency injection is a design pattern that's very popular in enterprise software. It's useful for writing clean, maintainable, high quality code. Some people think that it's overused, but I find it valuable.
  reply: {point: 1, right: "pass in a mock", wrong: "nothing, you need the real ones"}
- question:
    prompt: When would you use a generator instead of a list in Python?
    points:
      - {text: "A generator produces its values lazily, one at a time.", also: ["yields on demand", "Nothing is computed until it is asked for."], wrong: "A generator computes all its values up front."}
      - {text: "It uses little memory, so it suits large or infinite sequences.", also: ["good for huge files", "The whole sequence is never held at once."], wrong: "It uses more memory than a list."}
      - {text: "It can be iterated only once.", also: ["its exhausted after one pass", "There is no rewinding or indexing."], wrong: "It can be iterated any number of times.", probe: "What do you get from a second loop over it?"}
    misconceptions: [{text: "Generators run in parallel."}]
  strong: it only works out the next item when u ask for it, so u can stream a 50gb log without loading it all in ram. gotcha is after one loop its used up
  partial: {covers: [1], text: "When the data is too big to fit in memory, since it hardly uses any."}
  wrong: A generator computes everything up front, so it takes more memory than a list, but you can loop over it as many times as you like.
  mixed: {covers: [0], contradicts: [2], text: "generators yield values lazily. you can iterate the same one again and again"}
  keywords: yield, lazy, memory, infinite, iterator, exhausted, once
  waffle: Generators and lists are both very Pythonic. I'd use a generator when it makes sense and a list otherwise. Readability counts, so I go for whichever makes the code clearer to my colleagues.
  reply: {point: 2, right: "nothing, it's exhausted", wrong: "the same values again"}
- question:
    prompt: How do debouncing and throttling differ?
    points:
      - {text: "Debouncing waits until the events have stopped before running once.", also: ["debounce fires after a quiet gap", "Each event resets the timer."], wrong: "Debouncing runs at a fixed rate while events continue."}
      - {text: "Throttling runs at most once in each interval.", also: ["throttle caps the rate", "It fires regularly during a stream of events."], wrong: "Throttling waits until the events have stopped."}
      - {text: "Debounce a search box, and throttle a scroll handler.", also: ["debounce typing, throttle scrolling", "Autocomplete wants the final value, while scrolling wants steady updates."], wrong: "Throttle a search box, and debounce a scroll animation.", probe: "Which suits search-as-you-type?"}
    misconceptions: [{text: "Debouncing and throttling are the same thing."}]
  strong: debounce keeps resetting a timer and only fires when things go quiet, good for typeahead. throttle lets one call thru every x ms no matter what, good for scroll or resize
  partial: {covers: [1], text: "Throttle limits it to one call per time window."}
  wrong: Throttling waits until the events stop and then runs once. Debouncing runs at a fixed rate. So throttle the search box and debounce scrolling.
  mixed: {covers: [0], contradicts: [1], text: "debounce runs once after the events stop. throttle runs on every single event with no limit"}
  keywords: debounce, timer, quiet, throttle, interval, search box, scroll
  waffle: They're both techniques for improving frontend performance, and utility libraries provide both. The difference is subtle and I often have to look it up. Used well they make an interface feel much smoother.
  reply: {point: 2, right: "debounce", wrong: "throttle"}
- question:
    prompt: What are the trade-offs of signed tokens such as JWTs against server-side sessions?
    points:
      - {text: "A token is verified by its signature, with no database lookup.", also: ["jwt is stateless", "Any server with the key can check it."], wrong: "A token needs a database lookup on every request."}
      - {text: "A token is hard to revoke before it expires.", also: ["cant easily log someone out", "A stolen token works until its expiry."], wrong: "A token is easy to revoke at any time."}
      - {text: "The payload is only encoded, so anyone holding the token can read it.", also: ["its just base64, no secrets in it", "Signing does not hide the claims."], wrong: "The payload is encrypted, so nobody can read it.", probe: "Who can read what is inside the token?"}
    misconceptions: [{text: "JWTs are always more secure than sessions."}]
  strong: w a jwt the server just checks the sig, no trip to a session store. but u cant really kill one early, its good til exp. also the body is plain base64 so dont put secrets in
  partial: {covers: [1], text: "JWTs are difficult to invalidate."}
  wrong: JWTs need a database lookup on each request, but they're easy to revoke instantly, and the payload is encrypted so nobody can read it.
  mixed: {covers: [0], contradicts: [2], text: "you verify the signature without hitting the db. the contents are encrypted so its fine to put secrets in"}
  keywords: JWT, signature, stateless, revoke, expiry, payload, base64
  waffle: Authentication is a big topic and there are strong opinions on both sides. Tokens are fashionable and sessions are traditional. I'd consider the trade-offs for the particular product and probably use a managed provider.
  reply: {point: 2, right: "anyone who has it", wrong: "only the server"}
- question:
    prompt: How do the stack and the heap differ as places to keep data?
    points:
      - {text: "The stack holds local variables, which are freed when the function returns.", also: ["locals live on the stack and vanish on return", "Each call pushes a frame that is popped automatically."], wrong: "Stack variables live on after the function returns."}
      - {text: "Heap memory lives until it is freed or garbage collected.", also: ["heap objects outlive the call", "Dynamic allocations last until released."], wrong: "Heap memory is freed when the function returns."}
      - {text: "Stack allocation is faster, because it only moves a pointer.", also: ["stack is quicker", "The heap allocator has to search for a free block."], wrong: "Heap allocation is faster than stack allocation.", probe: "Which is quicker to allocate from?"}
    misconceptions: [{text: "The stack is larger than the heap."}]
  strong: locals go in the call frame and disappear automatically on return. heap stuff sticks around til u free it or the gc does. stack is quicker since allocating is just bumping sp
  partial: {covers: [1], text: "Things on the heap stay there until you free them."}
  wrong: Heap memory is freed when the function returns, while stack variables live until they're garbage collected. Heap allocation is the faster one.
  mixed: {covers: [0], contradicts: [2], text: "local variables are on the stack and get cleaned up on return. the stack is slower to allocate than the heap"}
  keywords: stack, locals, frame, heap, malloc, garbage collection, pointer, fast
  waffle: The stack and the heap are two regions of memory that every program has. In high level languages you rarely think about them, but in systems programming they matter a lot. They have different characteristics.
  reply: {point: 2, right: "the stack", wrong: "the heap"}
- question:
    prompt: A test passes most of the time and fails now and then. What are the usual causes, and what do you do?
    points:
      - {text: "Timing assumptions, such as fixed sleeps, cause races.", also: ["sleeps and async timing", "The test does not wait for the real condition."], wrong: "Timing never affects a test."}
      - {text: "State shared between tests makes the result depend on their order.", also: ["tests leak data into each other", "Leftovers from an earlier test change the outcome."], wrong: "Sharing state between tests makes them more reliable."}
      - {text: "Fix the cause rather than rerunning until it passes.", also: ["dont just retry", "Reproduce it and remove the nondeterminism."], wrong: "Rerun it until it passes.", probe: "A colleague suggests three automatic retries. What do you say?"}
    misconceptions: [{text: "A flaky test never points to a real bug."}]
  strong: usually its a sleep(1) hoping something async has finished, or one test leaving junk in the db so it matters what ran before. id loop it til it repros and sort the root problem, not slap a retry on
  partial: {covers: [0], text: "Often race conditions from relying on sleeps."}
  wrong: Timing never affects tests, and sharing state between them makes them more reliable. Just rerun it until it passes.
  mixed: {covers: [1], contradicts: [2], text: "tests sharing state so order matters. best thing is to just rerun until its green, no need to find the cause"}
  keywords: flaky, timing, sleep, race, shared state, order, root cause
  waffle: Flaky tests are really frustrating and they erode trust in the suite. There can be all sorts of causes. Testing is very important to me and I believe in keeping the pipeline healthy.
  reply: {point: 2, right: "no, fix the root cause", wrong: "sure, rerun until it passes"}
- question:
    prompt: Why do people say to prefer composition over inheritance?
    points:
      - {text: "Inheritance couples a subclass tightly to its parent's implementation.", also: ["changing the base class breaks children", "Deep hierarchies are fragile."], wrong: "Inheritance keeps a subclass independent of its parent."}
      - {text: "Composition builds behaviour from objects that can be swapped.", also: ["plug in parts and delegate", "An object holds collaborators that can change at run time."], wrong: "Composition fixes behaviour at compile time."}
      - {text: "Inheritance fits a true is-a relationship.", also: ["inherit when it really is a subtype", "A subclass should be usable wherever its parent is."], wrong: "Inheritance fits a has-a relationship.", probe: "When is inheriting the right choice?"}
    misconceptions: [{text: "Inheritance is the only way to reuse code."}]
  strong: subclasses depend on the guts of the base class so tweak it and they all break. w composition u hold small pieces and delegate, and can switch them out whenever. id still inherit when the thing genuinely is a kind of the other
  partial: {covers: [0], text: "Inheritance creates tight coupling to the parent class."}
  wrong: Inheritance keeps subclasses independent of the parent, while composition fixes behaviour so nothing can be swapped. Inheritance is for has-a relationships.
  mixed: {covers: [1], contradicts: [2], text: "composition lets you assemble behaviour from swappable objects. inheritance is meant for has-a, not is-a"}
  keywords: coupling, fragile base class, composition, delegate, swap, is-a, has-a
  waffle: It's a well known principle from the design patterns book. Lots of experienced people say it, and I tend to agree with them. Object oriented design is about finding the right abstractions for your domain.
  reply: {point: 2, right: "a real is-a relationship", wrong: "for has-a"}
