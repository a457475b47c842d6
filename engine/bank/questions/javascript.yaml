questions:
  - id: js-const-let-var
    title: Declaring variables
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [scope, variables]
    difficulty: 1
    prompt: A new teammate declares every JavaScript variable with `var`. How would you explain what changes with `let` and `const`?
    points:
      - text: Variables declared with let or const are scoped to their block.
        also: ["let is block scoped, var is function scoped", "A var leaks out of an if or a loop, while the others stay inside the braces."]
        wrong: Variables declared with var are scoped to their block.
        level: confirm
        probe: You declare a variable inside an if statement. Where can you use it under each keyword?
        hint: Try reading it after the closing brace.
      - text: A const variable cannot be reassigned.
        also: ["cant reassign const, let you can", "Const fixes the binding to its first value."]
        wrong: A const variable can be reassigned within its own block.
        level: confirm
        probe: What separates the two newer keywords from each other?
        hint: Which would you pick for a loop counter?
      - text: Reading a let variable before its declaration throws an error.
        also: ["temporal dead zone", "A hoisted var just gives undefined, where let gives a ReferenceError."]
        wrong: Reading a let variable before its declaration gives undefined.
        level: detail
        probe: What happens under each keyword if you use the variable a line too early?
        hint: One of them fails quietly.
      - text: An object held in a const can still have its properties changed.
        also: ["const doesnt make it immutable, you need Object.freeze", "Only the reference is fixed, so the contents remain mutable."]
        wrong: An object held in a const cannot have its properties changed.
        level: apply
        probe: The team exports shared settings as a `const` object. How well does that protect them?
        hint: Tell the name apart from the thing that it names.
    misconceptions:
      - text: Const makes a value deeply immutable.
        correction: It prevents reassignment of the variable. The value can still be mutated.
        probe: After `const xs = []`, what does `xs.push(1)` do?
    answer: A var belongs to the whole function, so it leaks out of loops and ifs, and reading it before its declaration silently gives undefined. Let and const are scoped to the block, and using them too early throws a ReferenceError. Const also forbids reassignment, so I use it by default. It fixes only the binding, though. A const object's properties can still be changed, unless you freeze it, and freezing is shallow.
    quiz:
      prompt: After `const user = {}` in JavaScript, which statement throws?
      right: "user = { name: 'guest' }"
      wrong: ["user.name = 'guest'", "delete user.name", "user.tags = []"]
      explanation: Const forbids assigning to the variable, but not changing the object that it holds.

  - id: js-loose-equality
    title: Two kinds of equals
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [equality, types]
    difficulty: 1
    prompt: In JavaScript, `0 == ""` is true, `0 === ""` is false, and `[1] === [1]` is false as well. What rules produce those three results?
    points:
      - text: Double equals converts operands of different types before comparing.
        also: ["== does type coercion", "Loose equality turns the empty string into the number zero.", "It converts the string to a number first."]
        wrong: Double equals compares operands without converting them.
        level: confirm
        probe: How can a number come out equal to a string?
        hint: Try Number("").
      - text: Triple equals is false whenever the types differ.
        also: ["=== checks type and value", "Strict equality performs no coercion."]
        wrong: Triple equals converts the types before it compares.
        level: confirm
        probe: What does the third equals sign change?
        hint: Apply typeof to each side.
      - text: Arrays and objects are compared by reference.
        also: ["theyre two different arrays in memory", "Equality on objects tests identity, not contents."]
        wrong: Arrays and objects are compared by their contents.
        level: detail
        probe: Both sides of the last comparison have the same type. Why is it false?
        hint: Count what the two literals create.
      - text: Comparing contents requires a deep comparison of the fields.
        also: ["use a deep equal like lodash isEqual", "Walk both objects recursively, key by key."]
        wrong: Comparing contents only requires switching to double equals.
        level: apply
        probe: You need to know whether a nested form object differs from its saved copy. How do you check?
        hint: No operator looks inside.
    misconceptions:
      - text: Double equals compares two arrays by value.
        correction: When both operands are objects, both operators compare identity.
        probe: With two arrays on either side, what is there to convert?
    answer: Double equals coerces when the types differ, so the empty string becomes zero and they match. Triple equals never converts, so different types are simply unequal, which is why I use it by default. Objects, including arrays, are compared by reference, and the two literals are separate arrays. To compare what is inside a nested object, I need a deep comparison that walks its fields, usually from a library.
    quiz:
      prompt: Which JavaScript expression is true?
      right: null == undefined
      wrong: ["null === undefined", "NaN === NaN", "[1] == [1]"]
      explanation: Loose equality treats null and undefined as equal. NaN equals nothing, and separate arrays are never equal.

  - id: js-task-order
    title: Order of three logs
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [event-loop, promises]
    difficulty: 3
    prompt: A browser script sets a zero-delay timeout that logs A, attaches a `then` that logs B to a resolved promise, and then logs C directly. In what order do they appear, and why?
    points:
      - text: The synchronous code finishes first, so C is logged first.
        also: ["C, B, A", "Callbacks wait until the call stack is empty."]
        wrong: The zero-delay timeout runs immediately, so A is logged first.
        level: confirm
        probe: What has to happen before any callback can run?
        hint: Nothing interrupts a running script.
      - text: The promise callback is a microtask, which runs before the next task.
        also: ["microtasks go first so B beats A", "Promise jobs are drained as soon as the script ends."]
        wrong: The promise callback waits in the same queue behind the timeout.
        level: detail
        probe: How is the `then` callback scheduled?
        hint: There is more than one queue.
      - text: The timeout callback runs as a separate task on a later turn of the event loop.
        also: ["setTimeout is a macrotask so A is last", "The delay is only a minimum, after which the timer joins the task queue."]
        wrong: The timeout callback interrupts running code when its delay ends.
        level: detail
        probe: What does a delay of zero really promise?
        hint: Being ready is not the same as running.
      - text: An endless chain of microtasks blocks rendering and timers.
        also: ["page freezes, the timeout never fires", "The queue never empties, which starves the event loop."]
        wrong: An endless chain of microtasks lets the browser render between them.
        level: apply
        probe: Each promise callback now schedules another resolved one, for ever. What happens to the page?
        hint: Ask when the browser moves on from that queue.
    misconceptions:
      - text: Promise callbacks run on a background thread.
        correction: They run on the same thread as the rest of the script.
        probe: You put a ten-second loop inside a `then`. How does the page respond to clicks?
    answer: The order is C, B, A. The script runs to completion first, logging C. The promise callback is a microtask, and the microtask queue is emptied before anything else, so B is next. The timeout is a separate task, whose delay is only a minimum, so A comes last. Because microtasks are drained completely, a chain that keeps adding more starves the loop, and the page stops painting, handling input and firing timers.
    quiz:
      prompt: A script calls `setTimeout(a, 0)`, then `Promise.resolve().then(b)`, then `c()`. In what order do they run?
      right: c, then b, then a
      wrong: ["a, b, c, as they were written", "c, a, b, as they were queued", "b, c, a"]
      explanation: Synchronous code finishes, then microtasks are drained, and then the timer's task runs.

  - id: js-lost-this
    title: A method as callback
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [this, functions]
    difficulty: 2
    prompt: In JavaScript, `cart.total()` works, but `setTimeout(cart.total, 100)` fails because `this.items` is undefined. Why, and how would you fix it?
    points:
      - text: The value of this in an ordinary function depends on how it is called.
        also: ["this is set at the call site", "Passing the bare function detaches it from cart, so the receiver is lost."]
        wrong: The value of this in an ordinary function is fixed where it is defined.
        level: confirm
        probe: What decides the value of `this` inside `total`?
        hint: Look at what comes before the dot when it is invoked.
      - text: Binding the method to cart keeps the right receiver.
        also: ["use cart.total.bind(cart)", "Wrap it in an arrow function that calls cart.total()."]
        wrong: Saving the method in a variable first keeps the right receiver.
        level: detail
        probe: What would you hand to the timer instead?
        hint: The function and its object need to travel together.
      - text: An arrow function takes this from its enclosing scope.
        also: ["arrows dont have their own this", "Its this is lexical, so it would not be the cart."]
        wrong: An arrow function takes this from the object that it is called on.
        level: apply
        probe: Someone rewrites `total` as an arrow function inside the object literal. Why does even the direct call now fail?
        hint: The braces of an object literal are not a scope.
    misconceptions:
      - text: A method always remembers the object that it came from.
        correction: A method is just a function stored in a property, with no tie to one receiver.
        probe: You put the same function on two objects. Which would it remember?
    answer: For an ordinary function, this is set by the call. Writing `cart.total()` makes cart the receiver, but passing `cart.total` hands over only the function, and the timer calls it without the cart. I would pass `cart.total.bind(cart)`, or an arrow that calls `cart.total()`. Making the method itself an arrow in an object literal does not work, because arrows have no this of their own and use the one from the surrounding scope.
    quiz:
      prompt: Where does a JavaScript arrow function get its `this`?
      right: The enclosing scope
      wrong: ["The object before the dot", "The first argument of bind", "Always the global object"]
      explanation: Arrows have no this of their own, so neither the call nor bind can change it.

  - id: js-counter-closure
    title: A counter factory
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [closures, scope]
    difficulty: 2
    prompt: "`makeCounter` declares `let n = 0` and returns `() => ++n`. You make two counters with it. How do they keep counting after `makeCounter` has returned, and how do they affect each other?"
    points:
      - text: The returned function keeps access to the variables of the scope where it was created.
        also: ["its a closure over n", "The inner function holds on to its lexical environment."]
        wrong: The variables of a function are always destroyed when it returns.
        level: confirm
        probe: Why is `n` still there to be incremented?
        hint: A function value is more than its code.
      - text: Each call of the factory creates a separate variable.
        also: ["each counter has its own n", "The two counters are independent of one another."]
        wrong: All the counters share a single variable.
        level: detail
        probe: You call the first counter three times. What does the second return, and why?
        hint: Count how often the declaration ran.
      - text: Callbacks made in a var loop all share one variable, so they see its final value.
        also: ["they all log 3, use let", "Var has one binding for the function, while let makes one for each iteration."]
        wrong: Callbacks made in a var loop each keep their own copy of the variable.
        level: apply
        probe: A loop `for (var i = 0; i < 3; i++)` sets timers that each log `i`. What is printed, and why?
        hint: The loop is over before any timer fires.
    misconceptions:
      - text: A closure takes a snapshot of the values when it is created.
        correction: It refers to the variables themselves, and sees later changes.
        probe: The factory sets `n` to ten after creating the inner function. What does the first call return?
    answer: The arrow function is a closure. It keeps a reference to the scope in which it was made, so n stays alive for as long as the function does. Every call of makeCounter creates a new scope with a new n, so the counters are independent. Closures capture variables, not values, which is why timers set in a var loop all print 3. They share one i, whereas let would give each iteration its own.
    quiz:
      prompt: What does `for (var i = 0; i < 3; i++) setTimeout(() => console.log(i))` print?
      right: The number 3, three times over
      wrong: ["The numbers 0, 1 and 2", "The number 2, three times", "undefined, three times"]
      explanation: The callbacks share one variable, which has reached 3 by the time that they run.

  - id: js-sequential-awaits
    title: Three slow fetches
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack, backend]
    tags: [promises, async]
    difficulty: 2
    prompt: A JavaScript function awaits three independent fetches on three successive lines, and each takes a second. How would you speed it up, and what happens in your version when one promise rejects?
    points:
      - text: Each await delays the start of the next request.
        also: ["they run one after another, 3 seconds total", "The calls are sequential, so their times add up."]
        wrong: All three requests already start at the same time.
        level: confirm
        probe: In the original code, when does the second request begin?
        hint: Sketch a timeline.
      - text: Starting all the requests and awaiting Promise.all overlaps the waiting.
        also: ["use promise.all so theyre concurrent", "Fire them off first and await them together afterwards."]
        wrong: Awaiting each request inside a for loop overlaps the waiting.
        level: confirm
        probe: How could the whole thing take about one second?
        hint: Creating a promise and waiting for it are separate steps.
      - text: Promise.all rejects as soon as any one promise rejects.
        also: ["one failure fails the lot", "Use allSettled to get every outcome despite an error."]
        wrong: Promise.all returns the successful results when one promise rejects.
        level: detail
        probe: You wait for all three together, and the second hits a network error. What does your caller receive?
        hint: The combinators differ in exactly this.
      - text: With thousands of requests, the number in flight should be limited.
        also: ["cap concurrency with a pool like p-limit", "Process them in batches so that the server is not overwhelmed."]
        wrong: Promise.all automatically limits the number of requests in flight.
        level: apply
        probe: Now there are ten thousand URLs. What would you change?
        hint: Picture it from the server's side.
    misconceptions:
      - text: Promise.all cancels the other requests when one fails.
        correction: The others keep running. Cancelling a fetch takes an AbortController.
        probe: One of the other requests is a slow write. What would tell it to stop?
    answer: Each await pauses the function, so the next fetch does not start until the last is done, and it takes three seconds. I would start all three and await `Promise.all`, which takes about as long as the slowest. It rejects on the first rejection, while the others carry on, so if partial results are useful I would use `allSettled`. For thousands of URLs I would cap how many are in flight, with a small pool.
    quiz:
      prompt: One of three pending promises passed to `Promise.all` rejects. What happens?
      right: It rejects at once, and the others carry on
      wrong: ["It rejects at once, and the others are cancelled", "It waits for the rest, then rejects", "It resolves with the other two"]
      explanation: The combined promise rejects straight away, but has no power to stop the work behind the others.

  - id: js-many-row-clicks
    title: Clicks on many rows
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [dom, events]
    difficulty: 2
    prompt: A table has thousands of rows, with more added all the time, and each has a delete button. In plain JavaScript, how do you handle the clicks without attaching a listener to each button?
    points:
      - text: A single listener on the table can handle clicks for all the rows.
        also: ["event delegation", "Listen once on a common ancestor."]
        wrong: Every new row needs a listener of its own.
        level: confirm
        probe: Where would you attach your handler?
        hint: Find an element that outlives the rows.
      - text: Click events bubble up from the clicked element to its ancestors.
        also: ["events bubble", "The event propagates through the parents in the DOM tree."]
        wrong: Click events are delivered only to the clicked element.
        level: detail
        probe: How does anything other than the button get to hear of the click?
        hint: Think about the route that an event takes.
      - text: The handler finds the clicked button from the event's target.
        also: ["use e.target.closest", "Walk up from the originating element to its row and read a data attribute."]
        wrong: The table's handler finds the clicked button in the event's currentTarget.
        level: detail
        probe: How do you work out which row to delete?
        hint: Look at what the handler is passed.
      - text: A capturing listener runs before a descendant can stop the event.
        also: ["listen with capture true", "Handle it on the way down, ahead of the bubbling phase."]
        wrong: A bubbling listener still runs after a descendant stops propagation.
        level: apply
        probe: A widget inside the rows calls `stopPropagation` on clicks, and you cannot edit it. How can you still see them?
        hint: The event's journey has more than one phase.
    misconceptions:
      - text: Calling preventDefault stops an event from bubbling.
        correction: It cancels the browser's default action. Propagation is controlled separately.
        probe: A link's handler prevents navigation. What does a listener on its parent see?
    answer: I would use event delegation, with one listener on the table. Clicks bubble from the clicked element through its ancestors, so that listener sees them all, including those on rows added later. In the handler I call `event.target.closest` to find the button, as the click may land on an icon inside it, and read the row's id. If a child stops propagation, I can listen in the capture phase, which runs on the way down, before the child.
    quiz:
      prompt: A list's click listener fires for a click on a button inside it. What is `event.currentTarget`?
      right: The list that has the listener
      wrong: ["The button that the user clicked on", "The nearest parent of that button", "The document"]
      explanation: currentTarget is the element whose listener is running, while target is where the event began.

  - id: js-search-as-you-type
    title: Search as you type
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [async, events]
    difficulty: 3
    prompt: A search box sends a request on every keystroke. The server is swamped, and sometimes the results shown are for text that the user typed earlier. How do you deal with both?
    points:
      - text: Debouncing sends a request only after the user pauses typing.
        also: ["debounce it by 300ms", "Reset a timer on each key and search when it finally fires."]
        wrong: Debouncing sends every keystroke's request after a fixed delay.
        level: confirm
        probe: How would you cut the number of requests?
        hint: People type in bursts.
      - text: Responses can arrive out of order, so an old one overwrites a newer one.
        also: ["its a race, the slow earlier request lands last", "Whichever reply finishes last wins, whenever it was sent."]
        wrong: Responses always arrive in the order in which they were sent.
        level: confirm
        probe: How do results for earlier text end up on the screen?
        hint: Some searches take longer than others.
      - text: The client should cancel or ignore every request except the latest.
        also: ["abort the previous one with AbortController", "Tag each request with a counter and drop stale responses."]
        wrong: The client should render each response as it arrives.
        level: detail
        probe: Two searches are in flight at once. How do you guarantee that the right one is shown?
        hint: Keep track of which you still care about.
      - text: Throttling gives regular updates while events keep coming.
        also: ["throttle instead", "Run the handler at most once in each interval or animation frame."]
        wrong: Debouncing gives regular updates while events keep coming.
        level: apply
        probe: Next, a progress bar must keep moving during a long scroll. How would you limit that handler?
        hint: Here there may be no pause to wait for.
    misconceptions:
      - text: Debouncing alone prevents stale results.
        correction: It makes overlap rarer, but a slow earlier response can still arrive last.
        probe: The user pauses twice, and the first search takes five seconds. What is on screen in the end?
    answer: I would debounce the input, so a request goes only after a pause of a few hundred milliseconds. The stale results are a separate race, because responses can come back out of order and the last to arrive wins. So I abort the previous request when a new one starts, or number them and ignore all but the latest. For scrolling I would throttle instead, since that keeps updating at a steady rate while the events continue.
    quiz:
      prompt: Events fire every 50 ms for ten seconds. When does a handler with a trailing 300 ms debounce run?
      right: Once, after they stop
      wrong: ["Every 300 ms while they last", "For each event, 300 ms late", "Once, 300 ms after the first"]
      explanation: Each event resets the timer, so it fires only after a quiet spell.

  - id: js-method-lookup
    title: Where methods live
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [prototypes, objects]
    difficulty: 3
    prompt: You create a thousand objects from a JavaScript `class Dog` with a `bark` method. `Object.keys(dog)` does not list `bark`, yet `dog.bark()` works. Where is the method, and how is it found?
    points:
      - text: The method is stored once on the prototype that all instances share.
        also: ["its on Dog.prototype", "Instances link to one common object that holds the class's methods."]
        wrong: The method is copied onto each instance when it is created.
        level: confirm
        probe: How many copies of `bark` exist, and where?
        hint: The class syntax sits on an older mechanism.
      - text: A missing property is looked up along the prototype chain.
        also: ["js walks up the chain until it finds it or hits null", "The object delegates to its prototype, then to that one's prototype."]
        wrong: A property is looked up only on the object itself.
        level: detail
        probe: What steps does the engine take to evaluate `dog.toString`?
        hint: Neither the object nor your class defines that one.
      - text: Changing a prototype affects existing objects too, because the link is live.
        also: ["all the dogs get the new method straight away", "Lookup happens at call time, so earlier instances see the replacement."]
        wrong: Changing a prototype affects only objects that are created afterwards.
        level: apply
        probe: A library replaces the class's `bark` after your thousand objects exist. What happens to them, and why?
        hint: Ask when the search takes place.
    misconceptions:
      - text: Assigning to dog.bark changes the method for every dog.
        correction: It creates an own property that shadows the prototype's method on that object alone.
        probe: What does `Object.keys` show for that dog and another after the assignment?
    answer: Class methods live on `Dog.prototype`, so there is one function, shared by all thousand objects. Each instance has a link to that prototype. When a property is not on the object itself, the engine follows the prototype chain, through `Object.prototype`, until it finds it or reaches null. The lookup happens on every access, so replacing the method on the prototype changes the behaviour of existing objects at once, unless one shadows it with its own property.
    quiz:
      prompt: Where is an ordinary method of a JavaScript class stored?
      right: On the prototype that its instances share
      wrong: ["On each instance, as a copy", "On the constructor function itself", "On the global Object.prototype"]
      explanation: Instances delegate to the class's prototype object. Static methods are the ones on the constructor.

  - id: js-blocked-by-origin
    title: Works only in curl
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [cors, browser]
    difficulty: 3
    prompt: Your page on app.example.com sends a JSON PUT to api.example.com. It works from curl, but the browser shows an OPTIONS request and then an error. What is happening, and where is the fix?
    points:
      - text: The browser restricts the call because the API is on a different origin.
        also: ["its cors", "The same-origin policy applies in browsers, which curl ignores."]
        wrong: The browser treats two subdomains as the same origin.
        level: confirm
        probe: Why does the browser behave differently from curl?
        hint: Compare the two host names.
      - text: The OPTIONS request is a preflight that asks permission before the real request.
        also: ["thats the preflight", "The browser first checks whether the method and headers are allowed."]
        wrong: The OPTIONS request is a retry sent after the real request fails.
        level: detail
        probe: What is that extra request for?
        hint: A plain form could never send a PUT.
      - text: The API must send response headers that allow the page's origin.
        also: ["set Access-Control-Allow-Origin on the server", "Proxy the API through the page's own origin."]
        wrong: The page must send request headers that allow its own origin.
        level: detail
        probe: What has to change, and on which side?
        hint: Whose data is being protected?
      - text: With cookies, the API must name the exact origin and not a wildcard.
        also: ["star doesnt work with credentials", "Return the specific origin along with Allow-Credentials."]
        wrong: With cookies, a wildcard origin works as usual.
        level: apply
        probe: "The API allows every origin, but calls fail again once you add `credentials: \"include\"`. Why?"
        hint: Imagine any website reading a logged-in user's data.
    misconceptions:
      - text: Setting the fetch mode to no-cors fixes the error.
        correction: That mode allows only simple requests and gives an opaque response that scripts cannot read.
        probe: If a page could opt out by itself, what would the rule protect?
    answer: The hosts differ, so this is a cross-origin request, which browsers restrict and curl does not. A JSON PUT is not a simple request, so the browser sends a preflight to ask permission first. The fix is on the API, which must answer with CORS headers that allow our origin, the method and the content type header. If cookies are included, a wildcard is refused, so it has to name the exact origin and also allow credentials.
    quiz:
      prompt: Who blocks a script from reading a response that lacks the right CORS headers?
      right: The browser that runs the script
      wrong: ["The server that received the request", "Any proxy along the route", "The DNS resolver"]
      explanation: The server only states its policy. Browsers enforce it, which is why other clients are unaffected.

  - id: js-browser-storage
    title: Keeping data client-side
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [storage, browser]
    difficulty: 1
    prompt: Your web app must remember a theme for months, a half-filled form for one tab only, and a session id that the server needs on each request. Where in the browser does each go, and why?
    points:
      - text: The theme suits localStorage, which persists after the browser closes.
        also: ["theme in localstorage, it sticks around", "Local storage has no expiry, so it keeps preferences.", "Keep the theme in a long-lived cookie, so that the server can render it."]
        wrong: The theme suits sessionStorage, which persists after the browser closes.
        level: confirm
        probe: Where would the theme go?
        hint: It has to survive a restart.
      - text: The form suits sessionStorage, which is separate for each tab.
        also: ["draft in sessionstorage", "Session storage lasts only as long as that tab."]
        wrong: The form suits localStorage, which is separate for each tab.
        level: confirm
        probe: How do you keep two tabs' drafts apart, yet survive a reload?
        hint: Web Storage comes in two kinds.
      - text: The session id suits a cookie, which is sent with requests automatically.
        also: ["session goes in an httponly cookie", "Cookies reach the server without any script attaching them."]
        wrong: The session id suits localStorage, which is sent with requests automatically.
        level: detail
        probe: How does the session id reach the server on an ordinary page load?
        hint: None of your script has run yet.
      - text: Large offline data belongs in IndexedDB.
        also: ["use indexeddb, localstorage is only about 5mb", "Choose an asynchronous store with a large quota, such as the Cache API."]
        wrong: Large offline data belongs in localStorage.
        level: apply
        probe: Now the app must hold 200 MB of documents for offline use. Where do they go?
        hint: Think about quotas and about blocking the page.
    misconceptions:
      - text: Data in localStorage is hidden from third-party scripts on my page.
        correction: Every script that runs in the page can read its origin's storage.
        probe: In whose origin does an analytics script run once you include it?
    answer: The theme goes in localStorage, which persists across restarts. The draft goes in sessionStorage, which survives a reload but belongs to one tab. The session id goes in a cookie, marked HttpOnly and Secure, because the browser sends cookies with each request automatically. Web Storage is synchronous and limited to a few megabytes of strings, so for large offline data I would use IndexedDB.
    quiz:
      prompt: Which stored data does a browser send to the server automatically?
      right: Matching cookies
      wrong: ["Everything in localStorage", "The tab's sessionStorage", "IndexedDB rows"]
      explanation: Only cookies are attached to requests. The other stores are read by scripts.

  - id: js-resize-loop-jank
    title: A slow resize loop
    track: fundamentals
    topic: javascript
    roles: [frontend]
    tags: [rendering, performance]
    difficulty: 4
    prompt: A loop over five hundred elements reads each one's `offsetHeight` and then sets its `style.height`. It takes hundreds of milliseconds. Why is it so slow, and how would you restructure it?
    points:
      - text: Each read after a write forces the browser to recalculate layout.
        also: ["layout thrashing", "Interleaving them triggers a synchronous reflow on every iteration."]
        wrong: Each read returns a cached value without any layout work.
        level: confirm
        probe: What must the browser do to answer the second `offsetHeight`?
        hint: The previous line has just made something out of date.
      - text: Doing all the reads before all the writes avoids repeated layouts.
        also: ["batch reads then writes", "Measure everything in one pass and apply the styles in a second."]
        wrong: Alternating the reads and writes avoids repeated layouts.
        level: detail
        probe: How could you do the same work far more cheaply?
        hint: The order of operations matters more than their number.
      - text: Animating transform avoids layout because the compositor can apply it.
        also: ["use transform translate instead of top", "Stick to transform and opacity, which need no reflow."]
        wrong: Animating top and left avoids layout because the compositor applies them.
        level: apply
        probe: Now those elements must slide across the screen at sixty frames a second. What do you animate, and why?
        hint: Some properties skip stages of the rendering pipeline.
    misconceptions:
      - text: The browser repaints the screen after every style assignment.
        correction: Changes are batched until the next frame. A geometry read forces layout early, but not painting.
        probe: You set a colour a hundred times in one loop. How many of them does the user see?
    answer: This is layout thrashing. Setting a height invalidates layout, which the browser would normally redo once before the next frame. Reading offsetHeight needs a current answer, so it forces a synchronous layout on each iteration. I would read all the heights first and then write them all, so layout runs once or twice in total. For movement I would animate transform, which the compositor can apply without layout, in place of top or left.
    quiz:
      prompt: Which CSS property can usually be animated without triggering layout?
      right: transform
      wrong: ["margin-left", "line-height", "padding-top"]
      explanation: A transform moves what is already drawn, without changing the geometry of other elements.

  - id: js-frozen-import
    title: A frozen page
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [performance, event-loop]
    difficulty: 3
    prompt: Parsing a large file in the browser takes four seconds of computation, during which buttons do nothing. Marking the function `async` did not help. Why, and what would?
    points:
      - text: The parsing occupies the main thread, which also handles input and rendering.
        also: ["its blocking the ui thread", "The page's JavaScript is single-threaded, so events wait for the long task."]
        wrong: The parsing runs on a different thread from input handling.
        level: confirm
        probe: Why can the browser not run your click handler meanwhile?
        hint: Think about who else needs the same resource.
      - text: An async function still runs its code on the same thread.
        also: ["async doesnt make it parallel", "The keyword only allows pausing at an await, and computation never pauses."]
        wrong: An async function runs its code on a background thread.
        level: detail
        probe: What does the `async` keyword really change?
        hint: Consider a body that never waits for anything.
      - text: A Web Worker can do the parsing off the main thread.
        also: ["move it to a worker", "Split the job into small chunks and yield to the event loop between them."]
        wrong: Wrapping the parsing in a promise moves it off the main thread.
        level: detail
        probe: How would you keep the page responsive?
        hint: Change either where it runs or how long it runs at a stretch.
      - text: Transferring an ArrayBuffer hands it over without copying.
        also: ["pass it as a transferable", "Move ownership of the buffer, or use shared memory, to avoid the clone."]
        wrong: Posting an ordinary object to a worker shares it without copying.
        level: apply
        probe: Sending 500 MB of bytes back with `postMessage` is slow too. What can you do?
        hint: The sender no longer needs the data.
    misconceptions:
      - text: A worker can update the DOM directly.
        correction: Workers have no DOM access. They send messages to the main thread.
        probe: What is `document` inside a worker?
    answer: The parsing runs on the main thread, which also handles events and rendering, so everything waits for it. Async does not add a thread. It only lets a function pause at an await. I would move the work to a Web Worker, or else cut it into short chunks that yield to the event loop. Messages to and from a worker are copied by default, so for large binary data I would transfer the ArrayBuffer, which moves ownership without a copy.
    quiz:
      prompt: Which keeps a page responsive during a five-second calculation?
      right: Running the calculation in a Web Worker
      wrong: ["Marking the function as async", "Wrapping it in a new Promise", "Starting it from a setTimeout"]
      explanation: The other approaches still run the whole calculation on the main thread.

  - id: js-script-loading
    title: A blank first second
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [loading, browser]
    difficulty: 2
    prompt: A page stays blank while three plain `<script src>` tags in its head download. Why is that, and how would `defer` and `async` each change it?
    points:
      - text: A plain script blocks HTML parsing until it has loaded and run.
        also: ["scripts are parser blocking", "The browser stops building the page at each script tag."]
        wrong: A plain script lets HTML parsing continue while it loads.
        level: confirm
        probe: What does the browser do on reaching one of those tags?
        hint: The script might write into the document.
      - text: Deferred scripts run in document order after parsing finishes.
        also: ["defer waits for the html and keeps the order", "With defer they download in parallel and execute once the DOM is built."]
        wrong: Deferred scripts run in whatever order they finish downloading.
        level: detail
        probe: When do the scripts execute under `defer`?
        hint: Think about both timing and sequence.
      - text: Async scripts run as soon as they arrive, in no fixed order.
        also: ["async runs whenever its downloaded", "With async, whichever loads first executes first."]
        wrong: Async scripts always run in document order.
        level: detail
        probe: When do the scripts execute under `async`?
        hint: Imagine that the first file is the largest.
      - text: Code splitting loads only the JavaScript that the current page needs.
        also: ["lazy load routes with dynamic import", "Break up the bundle and fetch the rest on demand."]
        wrong: Deferring a bundle reduces how much JavaScript is downloaded.
        level: apply
        probe: The page now paints early, but a 4 MB bundle keeps it unusable on phones. What next?
        hint: How much of it does the first screen use?
    misconceptions:
      - text: A deferred script does not start downloading until the page is parsed.
        correction: It downloads in parallel with parsing. Only its execution is put off.
        probe: What would be the gain over putting the tag at the end of the body?
    answer: A plain script stops the HTML parser until it has been fetched and executed, so there is no body to show. With defer, scripts download in parallel and run in order once parsing is done, which suits application code. With async, each runs whenever it arrives, so it suits independent things such as analytics. Neither shrinks the work, so for a huge bundle I would split the code by route and load the rest on demand.
    quiz:
      prompt: Script B depends on script A, and neither should block parsing. Which attributes do you use?
      right: defer on both, with A listed first
      wrong: ["async on both, with A listed before B", "async on A, and defer on B", "defer on A, and async on B"]
      explanation: Deferred scripts keep their document order. An async script may run at any moment.

  - id: js-growing-tab
    title: A tab that grows
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [memory, dom]
    difficulty: 4
    prompt: In a single-page app, a chart view adds a `resize` listener to `window` when it opens. Memory grows each time users open and leave it, though its elements are removed. Why, and how do you fix it?
    points:
      - text: The listener on window keeps the old view reachable through its closure.
        also: ["the handler still references the chart so it cant be gced", "Window retains the callback, which retains the detached elements."]
        wrong: Removing the elements also removes the listener on window.
        level: confirm
        probe: What prevents the collector from freeing an old view?
        hint: Trace a path from something that lives for ever.
      - text: The view should remove its listener when it is torn down.
        also: ["removeEventListener on unmount", "Register it with an abort signal and abort on leaving."]
        wrong: The view only needs to be hidden when it is torn down.
        level: confirm
        probe: What should happen as the user leaves the view?
        hint: Setting up needs a mirror image.
      - text: Removing a listener requires the same function object that was added.
        also: ["keep the same reference, bind makes a new one", "A fresh arrow function does not match the registered handler."]
        wrong: Removing a listener works with any function that has the same code.
        level: detail
        probe: Someone tries `removeEventListener("resize", this.draw.bind(this))`, to no effect. Why?
        hint: Consider what bind returns each time.
      - text: Comparing heap snapshots shows which objects are retained and by what.
        also: ["diff heap snapshots in devtools", "Look for detached nodes in the memory profiler and follow their retainers."]
        wrong: The network panel shows which objects are retained.
        level: apply
        probe: Memory still creeps up, and you have no suspect. How do you investigate?
        hint: Repeat one action and compare before with after.
    misconceptions:
      - text: Circular references by themselves leak memory in modern browsers.
        correction: Tracing collectors free any group that cannot be reached from a root.
        probe: Two objects point only at each other. How would a collector starting from window reach them?
    answer: Window lives as long as the tab, and it holds the listener, whose closure holds the chart and its detached elements. They are still reachable, so every visit leaks another view. Teardown should remove the listener, passing the very same function object, since bind or a new arrow creates a different one. An abort signal does that neatly. For an unknown leak, I take heap snapshots before and after repeating the action, and follow the retainers of whatever piles up.
    quiz:
      prompt: When can a browser free an element that was removed from the page?
      right: Once nothing reachable refers to it
      wrong: ["As soon as it is removed from the document", "Only after all its own listeners are removed", "Only when the tab closes"]
      explanation: Collection follows reachability, so a surviving closure or cache keeps a detached element alive.

  - id: js-async-foreach
    title: Done too early
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack, backend]
    tags: [async, error-handling]
    difficulty: 3
    prompt: Inside a try block, JavaScript code runs `items.forEach(async item => { await save(item) })` and then logs "done". The log comes before the saves finish, and failures never reach the catch. Why, and what would you write?
    points:
      - text: The forEach method ignores the promises that its callback returns.
        also: ["foreach doesnt await", "It starts every save and returns without waiting for any."]
        wrong: The forEach method waits for each promise before the next item.
        level: confirm
        probe: What does each callback return, and what becomes of it?
        hint: The await pauses only its own function.
      - text: A rejection reaches a catch block only if the promise is awaited inside the try.
        also: ["nothing awaits them so theyre unhandled rejections", "The try block has already ended when the failure happens."]
        wrong: A try block catches rejections from any promise created inside it.
        level: detail
        probe: Where does the error from a failed save go?
        hint: Ask where the outer function has got to by then.
      - text: Awaiting Promise.all over the mapped items waits for every save.
        also: ["await Promise.all(items.map(save))", "Use a for...of loop with await inside it."]
        wrong: Putting await in front of forEach waits for every save.
        level: detail
        probe: How would you make "done" true when it is logged?
        hint: The outer function needs to get hold of those promises.
      - text: A for...of loop with await runs the saves one at a time in order.
        also: ["plain for loop and await each", "Go sequentially, starting each save only after the last has finished."]
        wrong: Promise.all runs the saves one at a time in order.
        level: apply
        probe: Now each save depends on the previous one having finished. How do you write it?
        hint: Overlap is no longer welcome.
    misconceptions:
      - text: An await inside a callback pauses the outer function too.
        correction: It pauses only the nearest async function, which returns a promise to its caller.
        probe: How would a non-async caller such as forEach be paused?
    answer: Each async callback returns a promise, and forEach throws those away, so it starts all the saves and returns at once. The try block is over before any fails, and nothing awaits the promises, so failures become unhandled rejections. I would write `await Promise.all(items.map(item => save(item)))` inside the try. If the saves must happen in order, I would use a for...of loop and await each in turn.
    quiz:
      prompt: What does `await items.forEach(async x => save(x))` wait for?
      right: None of the saves
      wrong: ["Each of the saves in turn", "All of the saves together", "Only the last of the saves"]
      explanation: forEach returns undefined, so there is no promise of the saves to await.

  - id: js-list-keys
    title: Rows that swap state
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [react, rendering]
    difficulty: 3
    prompt: A React list uses the array index as each row's key, and each row has an uncontrolled text input. You delete the first item, and its typed text now appears beside the second. Why, and what is the fix?
    points:
      - text: React uses keys to match elements between renders.
        also: ["the key is how react knows which row is which", "Reconciliation reuses the component and DOM node that has the same key."]
        wrong: React matches list elements by comparing their contents.
        level: confirm
        probe: What does React do with a key?
        hint: It has an old list and a new list in front of it.
      - text: After the deletion the indexes shift, so another item inherits the old row's state.
        also: ["second item becomes key 0 and gets that input", "State stays with the position, and the last row is the one removed."]
        wrong: After the deletion each item keeps the index key that it had before.
        level: detail
        probe: From React's point of view, which row disappeared?
        hint: Write down the keys before and after.
      - text: Each row should be keyed by a stable id from its data.
        also: ["use item.id as the key", "Give every item a unique identifier that survives reordering."]
        wrong: Each row should be keyed by a random number made during rendering.
        level: detail
        probe: What would you use as the key?
        hint: It should follow the item wherever it moves.
      - text: Changing a component's key remounts it with fresh state.
        also: ["set key to the user id so it resets", "A new key makes React discard the old instance."]
        wrong: Changing a component's props resets its state automatically.
        level: apply
        probe: An edit form must clear all its state when another user is selected. How could you do that without resetting each field?
        hint: This time you want React to see a different thing.
    misconceptions:
      - text: Keys matter only for performance.
        correction: Keys decide which instance holds which state, so they affect correctness.
        probe: Two rows with different local state swap places. How would React know that they did?
    answer: React matches old and new children by key, and keeps the DOM and state of any key that survives. After the deletion, the second item has index zero, so it inherits the first row's input, and React removes the last row. Keying by a stable id from the data makes the state follow the item. The same rule is useful on purpose, as giving a form the selected user's id as its key remounts it with fresh state.
    quiz:
      prompt: What happens if React rows use `key={Math.random()}`?
      right: They remount and lose their state on each render
      wrong: ["They keep their state, as the keys are unique", "They skip rendering until their props change", "React falls back to using the index"]
      explanation: No key matches the previous render, so each row is destroyed and created again.

  - id: js-stale-interval
    title: Stuck at one
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack]
    tags: [react, closures]
    difficulty: 4
    prompt: A React effect with an empty dependency array starts an interval that calls `setCount(count + 1)` every second. The display goes from 0 to 1 and stays there. Why, and how should the effect be written?
    points:
      - text: The interval's callback captured count from the first render.
        also: ["stale closure, count is always 0", "Each render has its own count, and the timer still sees the initial one."]
        wrong: The interval's callback always reads the latest count.
        level: confirm
        probe: What value does `count` have inside the callback on the fifth tick, and why?
        hint: Ask when that function was created.
      - text: A functional update receives the latest state.
        also: ["use setCount(c => c + 1)", "List count as a dependency so that the effect is recreated with the new value."]
        wrong: Awaiting setCount gives the callback the latest state.
        level: detail
        probe: What change makes the display keep counting?
        hint: The setter accepts more than plain values.
      - text: The effect should return a cleanup function that clears the interval.
        also: ["return () => clearInterval(id)", "Stop the timer on unmount so that it does not leak."]
        wrong: React clears the interval automatically on unmount.
        level: detail
        probe: What needs to happen when the component leaves the page?
        hint: React knows nothing of your timer.
      - text: A ref lets a long-lived callback read the latest value without restarting.
        also: ["keep it in useRef and read .current", "Wrap the logic in an effect event, which always sees current props."]
        wrong: A local variable lets an old callback read values from later renders.
        level: apply
        probe: The tick must also read a prop that changes often, without the timer restarting. How do you manage that?
        hint: You need something that stays the same object across renders.
    misconceptions:
      - text: Calling setCount changes the count variable immediately.
        correction: It schedules a new render. The variable in the current render never changes.
        probe: The variable is declared with const. What would the next line log?
    answer: It is a stale closure. The effect ran once, so its callback holds the first render's count, which is zero, and it sets 1 on every tick. I would use the functional form, `setCount(c => c + 1)`, which is given the current state, and return a cleanup that clears the interval. If the tick needs some other changing value without restarting, I keep that in a ref, updated after each render, and read it in the callback.
    quiz:
      prompt: In a React click handler, `count` is 0 and you call `setCount(count + 1)` three times. What is rendered next?
      right: 1, as each call sees a count of 0
      wrong: ["3, as each call sees the result of the last", "0, as the calls conflict", "1, then 2, then 3"]
      explanation: The variable is fixed for that render, so all three calls ask for the value 1.

  - id: js-large-ids
    title: An id that changes
    track: fundamentals
    topic: javascript
    roles: [frontend, fullstack, backend]
    tags: [numbers, json]
    difficulty: 3
    prompt: An API returns the id 9007199254740993 as a JSON number, but after `JSON.parse` your JavaScript holds 9007199254740992. What happened, and how do you fix it?
    points:
      - text: JavaScript numbers are 64-bit floating-point values.
        also: ["every number is a double", "The id is rounded to the nearest IEEE 754 float."]
        wrong: JavaScript stores whole numbers as exact 64-bit integers.
        level: confirm
        probe: How does JavaScript represent a number like that id?
        hint: The same type holds 0.5.
      - text: Integers are guaranteed exact only up to about 2 to the power 53.
        also: ["its above MAX_SAFE_INTEGER", "There are just 53 bits of precision, so larger integers get rounded."]
        wrong: Integers are guaranteed exact up to 2 to the power 64.
        level: detail
        probe: Why did smaller ids never show the problem?
        hint: Some of the bits are spent on an exponent.
      - text: The API should send large ids as strings.
        also: ["make the id a string", "Parse the original digits into a BigInt with a lossless parser."]
        wrong: Converting the parsed number to a BigInt restores the lost digit.
        level: detail
        probe: How would you get the id through intact?
        hint: You never do arithmetic on an id.
      - text: Money should be held as whole minor units to avoid rounding errors.
        also: ["store integer cents", "Use a decimal library, as binary floats cannot hold 0.1 exactly."]
        wrong: Money with two decimal places is always exact in floating point.
        level: apply
        probe: The same app adds up prices such as 0.10 and 0.20. How would you represent those?
        hint: Try that sum in a console.
    misconceptions:
      - text: The JSON format itself limits numbers to 53 bits.
        correction: JSON's grammar allows any number of digits. The loss comes from the parser's number type.
        probe: Why does a Python client read the same response correctly?
    answer: JavaScript's number type is a double, with 53 bits of precision, so integers above `Number.MAX_SAFE_INTEGER` may be rounded. The digit is lost during parsing, and converting afterwards cannot bring it back. The API should send ids as strings, which I can turn into BigInt if I ever need arithmetic. Doubles cannot hold most decimal fractions exactly either, so I keep money as whole pence or cents, or use a decimal library.
    quiz:
      prompt: What is the safest way to send a 64-bit id to a JavaScript client in JSON?
      right: As a string of its digits
      wrong: ["As a number, passed to BigInt after parsing", "As a number with an n suffix after it", "As a plain number"]
      explanation: A string survives parsing exactly. A number is rounded first, and the n suffix is not valid JSON.

  - id: js-stuck-on-old-release
    title: Stuck on yesterday's release
    track: fundamentals
    topic: javascript
    roles: [frontend]
    tags: [service-workers, deployment]
    difficulty: 5
    prompt: Your app has a cache-first service worker. You deploy a new app and worker, but users who reload their open tab still get the old version. What is going on, and how would you deliver updates safely?
    points:
      - text: The old service worker keeps answering requests from its cache.
        also: ["old sw still serves the cached files", "The previous worker controls the page, so requests never reach the network."]
        wrong: An ordinary reload always bypasses the service worker.
        level: confirm
        probe: Where does the reloaded page's HTML come from?
        hint: Your server's log shows no request for it.
      - text: The new worker waits until no tab is controlled by the old one.
        also: ["its stuck in waiting until all tabs close", "The update installs, but does not activate while old clients exist."]
        wrong: The new worker takes control as soon as it is downloaded.
        level: detail
        probe: The browser has already fetched the new worker. What is it doing?
        hint: Recall the stages of a worker's life.
      - text: The page can prompt the user, then trigger skipWaiting and reload.
        also: ["show an update banner that calls skipWaiting", "Tell the waiting worker to activate and refresh on controllerchange."]
        wrong: Changing the HTML's Cache-Control header activates the new worker.
        level: detail
        probe: How do you move a user to the new version without their closing every tab?
        hint: The page and the worker can exchange messages.
      - text: Old assets must stay available because open tabs still request them.
        also: ["keep the previous hashed chunks around", "A page on the old release breaks when its lazy files are deleted."]
        wrong: Old assets can be deleted at once because open tabs switch to the new code.
        level: apply
        probe: You force every update to activate at once, and open tabs start failing on lazy routes. What must your deployment allow for?
        hint: Which file names does the running page know?
    misconceptions:
      - text: Calling skipWaiting unconditionally is always safe.
        correction: It puts a new worker in charge of pages that are still running the old code.
        probe: The new worker deletes the old cache. What happens when an open tab loads its next chunk?
    answer: The old worker still controls the page and serves it from the cache. The new one installs, then waits until no tab uses the old one, and a reload does not release it because the old and new pages overlap. I would detect the waiting worker, offer an update, have it call skipWaiting, and reload when the controller changes. Open tabs still run old code that asks for old chunks, so I keep previous hashed assets available for a while.
    quiz:
      prompt: By default, when does an updated service worker take over?
      right: When no page uses the old one
      wrong: ["As soon as it has finished installing", "On the next ordinary reload of any tab", "Twenty-four hours after it is fetched"]
      explanation: It waits for the old worker's clients to go, unless it calls skipWaiting.
