questions:
  - id: python-mutable-default
    title: A list that remembers
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [functions, mutability]
    difficulty: 2
    prompt: A Python function `def add(item, items=[])` appends the item and returns the list. `add(1)` gives `[1]`, then `add(2)` gives `[1, 2]`. What is going on, and how would you fix it?
    points:
      - text: Every call that omits the argument shares the same list.
        also: ["its the same list each time", "The calls all mutate one default object, so items pile up."]
        wrong: Every call that omits the argument gets a new list.
        level: confirm
        probe: How are the results of the two calls related?
        hint: Imagine printing the id of each result.
      - text: The default value is evaluated once, when the function is defined.
        also: ["default gets created once at def time", "Python builds the default when it creates the function object."]
        wrong: The default value is evaluated each time the function is called.
        level: detail
        probe: At what moment does Python run the `[]` in that signature?
        hint: A def is a statement that runs like any other.
      - text: The fix is to default to None and create the list inside the function.
        also: ["use items=None, then if items is None make a new list", "Use a sentinel default and build a fresh list in the body."]
        wrong: The fix is to write list() as the default in place of the brackets.
        level: detail
        probe: How would you rewrite the function so that `add(2)` gives `[2]`?
        hint: Which part of a function runs on every call?
      - text: A default of datetime.now() stays frozen at the time the function was defined.
        also: ["they all get the same timestamp from startup", "Every entry carries the time at which the module was imported."]
        wrong: A default of datetime.now() gives the current time on each call.
        level: apply
        probe: A server has run for a week with `def log(message, at=datetime.now())`. What times do its entries show?
        hint: Count how often the clock is read.
    misconceptions:
      - text: Writing items = items or [] is exactly the same as checking for None.
        correction: An empty list is falsy, so a caller's own empty list would be replaced and never receive the item.
        probe: A caller passes in an empty list of their own. What does it hold afterwards?
    answer: Python evaluates a default once, when the def statement runs, and keeps it on the function. So both calls append to the very same list, and the second sees what the first left. I would make the default None, test for it with `is None`, and create a new list in the body. The rule covers immutable values too. With `datetime.now()` as a default, the clock is read at definition, so every entry shows the time the module was imported.
    quiz:
      prompt: When does Python evaluate a function's default argument expression?
      right: Once, when the def statement is executed
      wrong: ["On every call that omits it", "On the first call that omits it", "On every call, passed or not"]
      explanation: Defaults are computed as the function object is created, and are reused by later calls.

  - id: python-is-versus-equals
    title: Comparing two values
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml, devops]
    tags: [identity, equality]
    difficulty: 1
    prompt: A colleague compares two Python integers with `is`. It works when both are 5 but fails in production when both are 5000. How do `is` and `==` differ, and why did it ever work?
    points:
      - text: The is operator checks whether two names refer to the same object.
        also: ["is checks identity", "The is test is true only for one object at one place in memory."]
        wrong: The is operator checks whether two objects have the same value.
        level: confirm
        probe: What exactly does `a is b` ask?
        hint: Think of two identical cars and their number plates.
      - text: The == operator compares the values of the objects.
        also: ["== checks value", "Double equals calls __eq__ to see whether the contents match."]
        wrong: The == operator compares the memory addresses of the integers.
        level: confirm
        probe: What does `a == b` look at?
        hint: Try it on two lists that were built separately.
      - text: CPython caches small integers, so equal small numbers are the same object.
        also: ["small ints are interned", "The interpreter preallocates and reuses a range of integers, such as -5 to 256."]
        wrong: CPython caches all integers, so equal numbers are always the same object.
        level: detail
        probe: What does CPython do differently for 5 and for 5000?
        hint: Some numbers are needed very often.
      - text: The is operator is the right test for singletons such as None.
        also: ["use it for None checks", "Identity suits a unique sentinel object, as __eq__ cannot fool it."]
        wrong: The is operator is the right test for comparing strings.
        level: apply
        probe: The team proposes banning `is` altogether. Where would you argue for keeping it?
        hint: Some values exist only once in a process.
    misconceptions:
      - text: Equal strings are always the same object in Python.
        correction: Only some strings are interned. Equal strings built at run time are often separate objects.
        probe: One string is a literal and an equal one is read from a file. How does the second get created?
    answer: "`is` tests identity, meaning that both names point to one object, while `==` compares values through `__eq__`. CPython keeps a cache of small integers, so two fives happen to be the same object, but two separately computed 5000s are not. That is an implementation detail, so numbers should be compared with `==`. I would keep `is` for singletons such as None or my own sentinel, where identity is really the question."
    quiz:
      prompt: In Python, `a = [1]` and `b = [1]`. What do `a == b` and `a is b` give?
      right: True, then False
      wrong: ["False for both of them", "True for both", "False and True"]
      explanation: The lists have equal contents, but each literal creates a separate object.

  - id: python-list-or-tuple
    title: Lists and tuples
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml, devops]
    tags: [collections, hashing]
    difficulty: 1
    prompt: In Python, `grid[(2, 3)] = "wall"` works on a dict, but `grid[[2, 3]] = "wall"` raises a TypeError. What difference between tuples and lists explains that?
    points:
      - text: A list can be changed after creation, whereas a tuple cannot.
        also: ["lists are mutable, tuples are immutable", "A tuple's slots are fixed but a list can be edited in place."]
        wrong: A tuple can be changed after creation, whereas a list cannot.
        level: confirm
        probe: What can you do to a list that you cannot do to a tuple?
        hint: Try assigning to the first element of each.
      - text: Dictionary keys must be hashable.
        also: ["lists arent hashable so they cant be keys", "A dict needs to compute a hash of the key to place it."]
        wrong: Dictionary keys must be sortable.
        level: confirm
        probe: What does a dict require of its keys?
        hint: Think about how it finds an entry so quickly.
      - text: If a key changed, its hash would change, so the dict could not find the entry.
        also: ["mutate the key and lookup goes to the wrong bucket", "The hash must stay stable or the stored item is lost."]
        wrong: If a key changed, the dict would move the entry to the right place automatically.
        level: detail
        probe: Suppose lists were allowed as keys. What could go wrong later?
        hint: Someone else may still hold a reference to that list.
      - text: A tuple that contains a list cannot be used as a key.
        also: ["still a TypeError, the inner list is unhashable", "A tuple is hashable only when all its elements are."]
        wrong: A tuple that contains a list can be used as a key.
        level: apply
        probe: Someone wraps the list and tries the key `("floor", [2, 3])`. What happens?
        hint: Consider where a tuple's hash comes from.
    misconceptions:
      - text: Nothing inside a tuple can ever change.
        correction: A tuple fixes which objects it refers to. A mutable element can still be changed.
        probe: With `t = (1, [])`, what does `t[1].append(2)` do?
    answer: Lists are mutable and tuples are immutable. A dict places each entry by the hash of its key, so keys have to be hashable, with a hash that stays the same. If a list could be a key and was then modified, its hash would change and lookups would search the wrong place, so Python refuses. A tuple's hash is computed from its elements, which means that a tuple holding a list is unhashable too and raises the same TypeError.
    quiz:
      prompt: Which of these can be a key in a Python dict?
      right: (1, (2, 3))
      wrong: ["(1, [2, 3], 4)", "[1, (2, 3), 4]", "{1, 2, 3}"]
      explanation: A tuple is hashable when all its elements are. Lists and sets are not hashable.

  - id: python-argument-passing
    title: Changing an argument
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [functions, references]
    difficulty: 2
    prompt: You pass a list to two Python functions. One runs `xs.append(1)`, and the other runs `xs = xs + [1]`. What does the caller see after each, and why?
    points:
      - text: The append changes the list that the caller sees.
        also: ["append mutates the original", "After the first function the caller's list has an extra element."]
        wrong: The append leaves the caller's list unchanged.
        level: confirm
        probe: What does the caller's list look like after the first function?
        hint: Count how many lists exist at that point.
      - text: The assignment only rebinds the local name to a new list.
        also: ["second one makes a new list, caller doesnt see it", "Concatenating builds another object, leaving the original untouched."]
        wrong: The assignment replaces the caller's list with the new list.
        level: confirm
        probe: What does the `=` in the second function act on?
        hint: Draw names as labels tied to objects.
      - text: Python passes a reference to the same object, without copying it.
        also: ["the param points at the same object", "Arguments are passed by sharing, so the parameter is an alias."]
        wrong: Python passes a copy of the object to the function.
        level: detail
        probe: What does a Python function actually receive when it is called?
        hint: Compare id(xs) inside and outside.
      - text: Using += on a list changes it in place, so the caller sees the change.
        also: ["+= mutates the original like extend", "Augmented assignment calls __iadd__, which modifies the existing list."]
        wrong: Using += on a list creates a new list, so the caller sees no change.
        level: apply
        probe: Someone shortens the second function to `xs += [1]`. What effect does that have on callers?
        hint: A type can define that operator separately from plus.
    misconceptions:
      - text: Python passes integers by value and lists by reference.
        correction: Every argument is passed the same way. Integers just have no operations that change them in place.
        probe: What would you expect from id() of a large integer, inside and outside the function?
    answer: The function gets a reference to the caller's object, and nothing is copied. So append mutates the one list, and the caller sees the new element. In the second function, plus builds a new list and the assignment merely points the local name at it, so the caller's list is untouched. Shortening that to `+=` changes the behaviour, because lists implement it in place, like extend, and the caller would then see the change.
    quiz:
      prompt: A Python function receives a list as `xs`. Which statement leaves the caller's list unchanged?
      right: xs = xs + [1]
      wrong: ["xs += [1, 2, 3]", "xs[:] = xs + [1]", "xs.extend([1, 2])"]
      explanation: Plain assignment to the name only rebinds it. The others modify the existing list.

  - id: python-copy-nested
    title: Copying nested settings
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [copying, mutability]
    difficulty: 2
    prompt: In Python you write `mine = defaults.copy()` and then `mine["db"]["port"] = 1`. The port in `defaults` changes too. Why, and what would you do about it?
    points:
      - text: The copy method makes a shallow copy of only the outer dict.
        also: ["its a shallow copy", "Only the top level is duplicated."]
        wrong: The copy method duplicates every level of the dict.
        level: confirm
        probe: How much does `.copy()` duplicate?
        hint: Compare setting a top-level key with setting this one.
      - text: Both dicts refer to the same inner dict.
        also: ["the nested db dict is shared", "The values are copied as references, so they alias the original objects."]
        wrong: Each dict has its own inner dict.
        level: detail
        probe: How are `mine["db"]` and `defaults["db"]` related?
        hint: Draw the boxes and arrows.
      - text: Using copy.deepcopy gives an independent copy of the nested objects.
        also: ["use deepcopy", "Copy recursively, or rebuild the inner dict before changing it."]
        wrong: Using dict(defaults) gives an independent copy of the nested objects.
        level: detail
        probe: How would you get a version that is safe to edit at any level?
        hint: The standard library has a module for this.
      - text: For a large structure, copying only the path that changes avoids the cost of a full copy.
        also: ["just copy the bits you modify and share the rest", "Layer small overrides over read-only defaults."]
        wrong: For a large structure, a deep copy costs no more than a shallow one.
        level: apply
        probe: The settings are now 50 MB, and each request overrides one value. How do you keep that fast?
        hint: Most of the data is never written to.
    misconceptions:
      - text: Unpacking with {**defaults} makes a deep copy.
        correction: Unpacking copies references to the values, just as the copy method does.
        probe: After unpacking, what does `is` say about the two inner dicts?
    answer: The copy method is shallow. It creates a new outer dict whose values are references to the same objects, so there is still only one inner db dict, and both see the edit. `copy.deepcopy` duplicates the nested objects as well and solves it. That walks the whole structure, though, so for large settings on a hot path I would copy only the dicts on the path that I change, and share the rest as read-only.
    quiz:
      prompt: In Python, `rows = [[0] * 2] * 2`, then `rows[0][0] = 1`. What happens?
      right: The first item of both rows becomes 1
      wrong: ["Only the first row changes", "All four items become 1", "A TypeError is raised"]
      explanation: Multiplying the outer list repeats a reference to one inner list.

  - id: python-huge-log-file
    title: A very large file
    track: fundamentals
    topic: python
    roles: [backend, data, ml, devops]
    tags: [generators, memory]
    difficulty: 2
    prompt: A Python function reads a 40 GB log and returns a list of parsed records for its caller to loop over. It runs out of memory. How would you restructure it, and how does your version run?
    points:
      - text: A generator can yield one record at a time in place of building a list.
        also: ["use yield and go line by line", "Return a lazy iterator that streams the records."]
        wrong: A list comprehension can produce one record at a time without building a list.
        level: confirm
        probe: What could the function hand back so that the caller's loop stays the same?
        hint: A for loop accepts more than lists.
      - text: Memory use stays small because only the current record is held.
        also: ["constant memory, just one line loaded at once", "Earlier records are freed, so the footprint does not grow with the file."]
        wrong: Memory use still grows because a generator keeps every record it has produced.
        level: detail
        probe: How would the memory use of your version depend on the file's size?
        hint: Ask what is still referenced halfway through.
      - text: The function pauses at each yield until the caller asks for the next item.
        also: ["it suspends and resumes on next()", "The body runs on demand, keeping its local state between items."]
        wrong: The function runs to the end before the caller gets the first item.
        level: detail
        probe: While the caller handles one record, what is the reading function doing?
        hint: Follow control back and forth between the two.
      - text: A generator is exhausted after one pass, so a second pass needs a new one.
        also: ["second loop gets nothing, call the function again", "Iterators are single use, so reread the file or do both jobs in one pass."]
        wrong: A generator restarts from the beginning on a second pass.
        level: apply
        probe: A caller keeps your result in a variable and loops over it twice. What do they need to know?
        hint: Think about where the first loop leaves things.
    misconceptions:
      - text: The readlines method reads a file lazily.
        correction: It returns a list of all the lines. Iterating over the file object is lazy.
        probe: How can `len(f.readlines())` know its answer?
      - text: Calling a generator function runs its whole body and stores the results.
        correction: The call runs none of the body. Each item is computed when it is asked for.
        probe: What would happen on calling a generator function that yields for ever?
    answer: I would make it a generator, iterating over the file line by line and yielding each parsed record. Calling it runs nothing yet. Each time the loop asks for an item, the function resumes, reaches the next yield and pauses with its state intact. Only the current record is in memory, so usage is flat however large the file is. The catch is that a generator is single use. A second loop gets nothing, so the caller must call the function again.
    quiz:
      prompt: In Python, `g = (n for n in range(3))`. What do two successive calls of `sum(g)` do?
      right: They return 3 and then 0
      wrong: ["The second raises StopIteration", "Both return 3", "They return 3, then 6"]
      explanation: The first call exhausts the generator, and the sum of no items is zero.

  - id: python-threads-no-speedup
    title: Eight threads, no gain
    track: fundamentals
    topic: python
    roles: [backend, data, ml]
    tags: [gil, performance]
    difficulty: 3
    prompt: On the standard CPython build, you spread a pure-Python calculation over eight threads on eight cores, and it gets no faster. The same trick sped up your downloads. Explain the difference, and what you would do.
    clarifications:
      - {ask: "Is this the free-threaded build?", answer: "No, it is the usual default build."}
    points:
      - text: The global interpreter lock lets only one thread run Python bytecode at a time.
        also: ["the GIL, only one thread runs at once", "CPU-bound threads take turns holding one interpreter-wide lock."]
        wrong: The global interpreter lock lets all threads run Python bytecode in parallel.
        level: confirm
        probe: What keeps seven of the cores idle during the calculation?
        hint: Think about how CPython protects its own internals.
      - text: A thread releases the GIL while it waits for I/O.
        also: ["GIL is dropped during network calls", "Downloads mostly wait, so other threads can run in the meantime."]
        wrong: A thread keeps the GIL while it waits for I/O.
        level: detail
        probe: Why did the downloads benefit?
        hint: Consider how a download spends most of its time.
      - text: Separate processes can run the calculation in parallel.
        also: ["use multiprocessing or a process pool", "Move the work to native code, such as NumPy, that releases the GIL."]
        wrong: Asyncio can run the calculation in parallel.
        level: detail
        probe: How would you put all eight cores to work?
        hint: The limit applies to each interpreter separately.
      - text: Sending large data to worker processes is costly because it must be serialised.
        also: ["pickling overhead eats the gain", "Arguments get copied between processes, so use shared memory."]
        wrong: Sending large data to worker processes is free because they share the same objects.
        level: apply
        probe: You use a ProcessPoolExecutor, and each brief task takes a 1 GB argument. Why might it get slower?
        hint: How does the argument reach the worker?
    misconceptions:
      - text: The GIL makes all Python code thread-safe.
        correction: Threads can switch between steps, so compound operations on shared state still need locks.
        probe: Two threads each check a balance and then withdraw. What keeps those steps together?
    answer: The GIL allows one thread at a time to execute Python bytecode, so CPU-bound threads just take turns. It is released during blocking I/O, which is why downloads overlap well. For the calculation I would use a process pool, where each process has its own interpreter, or push the work into native code that releases the GIL. Processes have a cost, as arguments and results are pickled and copied, so for large inputs I would use shared memory or pass a file name.
    quiz:
      prompt: On CPython with the GIL, which job gains most from a thread pool?
      right: Fetching 100 slow web pages
      wrong: ["Summing integers in a Python loop", "Running a recursive Python solver", "Sorting a list of ints"]
      explanation: Threads release the GIL while they wait on the network. The other jobs need it throughout.

  - id: python-timing-decorator
    title: Timing many functions
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [decorators, functions]
    difficulty: 2
    prompt: You want to put `@timed` above any Python function to log how long it takes, without disturbing its callers or its name and docstring. How does `timed` work?
    points:
      - text: A decorator takes a function and returns a wrapper that replaces it.
        also: ["its just f = timed(f)", "It is a higher-order function that wraps the original in another callable."]
        wrong: A decorator edits the source code of the function in place.
        level: confirm
        probe: What does the `@timed` line amount to in ordinary Python?
        hint: Functions are values.
      - text: The wrapper forwards all its arguments to the original function.
        also: ["pass *args and **kwargs through", "The inner function calls the real one with whatever it was given."]
        wrong: The original function receives its arguments without the wrapper passing them on.
        level: detail
        probe: How does one decorator cope with functions of every signature?
        hint: Think of the star syntax.
      - text: Using functools.wraps preserves the original name and docstring.
        also: ["put @wraps on the inner function", "Copy the metadata such as __name__ onto the wrapper."]
        wrong: A wrapper inherits the original name and docstring automatically.
        level: detail
        probe: How do you keep `help()` on the decorated function useful?
        hint: The standard library has a helper.
      - text: An async function needs an async wrapper that awaits the call.
        also: ["you only time creating the coroutine, need to await it", "Calling it returns a coroutine at once, before the body has run."]
        wrong: An async function is timed correctly by an ordinary synchronous wrapper.
        level: apply
        probe: On a slow `async def`, a simple `@timed` reports almost zero. What is going on?
        hint: What does calling such a function give back?
    misconceptions:
      - text: The decorator itself runs again on every call of the function.
        correction: The decorator runs once, at definition. It is the wrapper that runs on each call.
        probe: You put a print on the first line of `timed` and only import the module. What appears?
    answer: The at sign is shorthand for `f = timed(f)`, so timed takes the function and returns a wrapper in its place. The wrapper accepts `*args` and `**kwargs`, notes the time, forwards them to the original, logs in a finally block and returns the result. I add `functools.wraps` to keep the name and docstring. Calling an async function only creates a coroutine, so for those I need an async wrapper that awaits the call before it stops the clock.
    quiz:
      prompt: In Python, `@a` is written above `@b`, which is above `def f`. What is `f` bound to?
      right: a(b(f))
      wrong: ["b(a(f)), from the top down", "a(f), as the outer one wins", "b(f), as the nearer one wins"]
      explanation: Decorators are applied from the one nearest the function outwards.

  - id: python-with-block
    title: Inside a with block
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml, devops]
    tags: [context-managers, exceptions]
    difficulty: 2
    prompt: In review you ask someone to change `f = open(path)` and a later `f.close()` into a Python `with` block. What does that buy, and how would they make their own class work with `with`?
    points:
      - text: The with block closes the file even when an exception is raised.
        also: ["cleanup always runs, even on errors", "It acts like try and finally, so the resource is not leaked."]
        wrong: The with block closes the file only when no exception is raised.
        level: confirm
        probe: The code between opening and closing fails. How do the two versions differ?
        hint: Follow the unhappy path.
      - text: A context manager implements __enter__ and __exit__.
        also: ["define the enter and exit dunders", "Write a generator with contextlib.contextmanager, with cleanup in finally."]
        wrong: A context manager implements __init__ and __del__.
        level: detail
        probe: What does an object need in order to follow the word `with`?
        hint: Python calls it at two moments.
      - text: The exit method is told about any exception, so it can choose to roll back.
        also: ["check exc_type in __exit__, rollback if set, else commit", "Catch the error around the yield, undo the work and re-raise."]
        wrong: The exit method cannot tell whether the block raised an exception.
        level: apply
        probe: You write one for a database transaction. How does it decide between committing and undoing?
        hint: Look at the parameters that the cleanup step receives.
    misconceptions:
      - text: Opening a file in a with block swallows any exceptions inside it.
        correction: The exception propagates after cleanup, unless the exit method returns a true value. A file's does not.
        probe: You divide by zero inside `with open(path)`. What does the caller see?
    answer: A with block guarantees the cleanup, like try and finally. If the code raises or returns early, the file is still closed, whereas the manual close would be skipped. To support it, a class defines `__enter__` and `__exit__`, or you can decorate a generator with `contextlib.contextmanager`. The exit method receives the exception's type, value and traceback, or None for each, so a transaction can commit on success and roll back on failure while letting the error propagate.
    quiz:
      prompt: A Python with block raises, and the manager's `__exit__` returns True. What happens?
      right: The exception is suppressed and execution continues
      wrong: ["The exception propagates as usual", "The block is run a second time", "The exception becomes a RuntimeError"]
      explanation: A true result tells Python that the exception was handled, so execution resumes after the block.

  - id: python-lambdas-in-loop
    title: Three lambdas
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [closures, scope]
    difficulty: 3
    prompt: "In Python you build `fs = [lambda: i for i in range(3)]` and then call each function, expecting 0, 1 and 2. What do you really get and why, and how would you mend it?"
    points:
      - text: All three functions return 2.
        also: ["you get 2, 2, 2", "Each one gives the last value of the loop."]
        wrong: The three functions return 0, 1 and 2.
        level: confirm
        probe: What does each of the three calls return?
        hint: The loop has finished before any of them runs.
      - text: A closure looks up the variable when it is called, not when it is created.
        also: ["late binding", "The lambdas capture one shared variable rather than its value."]
        wrong: A closure copies the value of the variable when it is created.
        level: detail
        probe: What does each lambda hold on to?
        hint: Count how many variables called i exist.
      - text: Binding the value as a default argument gives each function its own value.
        also: ["use lambda i=i", "Use functools.partial or a factory function to fix the value."]
        wrong: Replacing the lambda with a def in the same loop gives each function its own value.
        level: detail
        probe: What change would give you 0, 1 and 2?
        hint: Find something that is evaluated as the function is made.
      - text: Passing the item as an argument to submit fixes its value at submission.
        also: ["do pool.submit(work, item) with no lambda", "Bind the item eagerly with partial before handing it to the pool."]
        wrong: The thread pool copies the variables of a closure at submission.
        level: apply
        probe: "A loop runs `pool.submit(lambda: work(item))`, and some items get processed twice. How would you rewrite it?"
        hint: Look at what else submit accepts.
    misconceptions:
      - text: This only happens with lambdas, never with def.
        correction: Functions made with def close over variables in exactly the same way.
        probe: You define a named function in a for loop that returns i. Where does it get i from?
    answer: All three return 2. Closures bind late, so each lambda refers to the one loop variable and reads it when called, by which time the loop has ended. To freeze the value I can give the lambda a default argument, `i=i`, since defaults are evaluated at creation, or use `functools.partial`. With a thread pool the same bug depends on timing, so I would write `pool.submit(work, item)`, which evaluates the item at submission.
    quiz:
      prompt: What does a Python closure capture from its enclosing function?
      right: The variable, read when it is used
      wrong: ["A deep copy of the value at definition time", "The value at the first call", "A copy of all the locals"]
      explanation: The closure shares the variable with the enclosing scope, so it sees later assignments.

  - id: python-class-attribute-basket
    title: Whose basket is it
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [classes, attributes]
    difficulty: 2
    prompt: A Python class `Basket` has `items = []` in its class body, and a method that calls `self.items.append(x)`. Customers start seeing each other's items. What is happening, and how do you fix it?
    points:
      - text: The list is a class attribute shared by all instances.
        also: ["theres one list for every basket", "The list belongs to the class, not to each object."]
        wrong: The list is an instance attribute copied for each basket.
        level: confirm
        probe: With a hundred baskets, how many lists exist, and who owns them?
        hint: Consider how often a class body runs.
      - text: Attribute lookup falls back to the class when the instance lacks the name.
        also: ["not on self so python finds it on the class", "Python checks the object's dict first and its type next."]
        wrong: Attribute lookup through self only ever searches the instance.
        level: detail
        probe: How does Python resolve `self.items` here?
        hint: The basket's own __dict__ is empty.
      - text: Creating the list in __init__ gives each instance its own.
        also: ["set self.items = [] in the constructor", "Use a dataclass field with default_factory."]
        wrong: Adding a type annotation to the list gives each instance its own.
        level: detail
        probe: What change would keep customers' items apart?
        hint: Find code that runs once for each basket.
      - text: Assigning through self creates an instance attribute that shadows the class attribute.
        also: ["each object gets its own count, the class one stays 0", "The write lands on the instance and leaves the class value alone."]
        wrong: Assigning through self updates the class attribute for every instance.
        level: apply
        probe: The class also has `count = 0`, and its constructor runs `self.count += 1`. Why is `Basket.count` still zero?
        hint: Reading and writing an attribute follow different rules.
    misconceptions:
      - text: Variables in the class body declare per-instance fields, as in Java.
        correction: In a plain class, an assignment in the body creates one attribute on the class itself.
        probe: What does `Basket.items` give before any basket exists?
    answer: The class body runs once, so there is one list, owned by the class and shared by every basket. Reading `self.items` finds nothing on the instance and falls back to the class, and append mutates that list. The fix is to assign `self.items = []` in `__init__`. Assignment works differently from lookup, so `self.count += 1` reads the class value but writes a new instance attribute that shadows it, and the class's count never moves.
    quiz:
      prompt: A plain Python class has `n = 0`. One instance runs `self.n += 1`. What changes?
      right: Only that instance's n
      wrong: ["The n of the class and all instances", "The n of instances created later", "Nothing; it raises"]
      explanation: The assignment creates an attribute on the instance, which hides the class's unchanged value.

  - id: python-bare-except
    title: Catching everything
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml, devops]
    tags: [exceptions, code-review]
    difficulty: 1
    prompt: "A Python script wraps its main loop's body in `try` with `except: pass`, so that it never crashes. What would you tell the author in review?"
    points:
      - text: Swallowing every exception hides real bugs.
        also: ["it fails silently and you never know", "Errors vanish without a trace, which makes debugging very hard."]
        wrong: Swallowing every exception makes the results reliable.
        level: confirm
        probe: Someone misspells a variable inside that block. How does that play out?
        hint: Think about what the operator gets to see.
      - text: A bare except also catches KeyboardInterrupt and SystemExit.
        also: ["it even eats ctrl-c", "It catches BaseException, so requests to exit are ignored."]
        wrong: A bare except lets KeyboardInterrupt and SystemExit pass through.
        level: detail
        probe: How does a bare `except` differ from `except Exception`?
        hint: Imagine trying to stop the script from the terminal.
      - text: The code should catch only the specific exceptions that it can handle.
        also: ["catch just ValueError or whatever you expect", "Narrow the handler and let unexpected errors propagate."]
        wrong: The code should catch the broadest exception possible everywhere.
        level: detail
        probe: The author only meant to skip lines that are not numbers. What should they write?
        hint: What does int() do with a bad line?
      - text: A top-level handler may catch Exception if it logs the traceback.
        also: ["except Exception per job, log it and move on", "Catch broadly at the boundary and record the failure for someone to inspect."]
        wrong: A top-level handler should discard errors without logging them.
        level: apply
        probe: Now it is a worker that must survive any one bad job. How do you handle errors there?
        hint: Surviving an error need not mean hiding it.
    misconceptions:
      - text: A bare except is the same as except Exception.
        correction: A bare except catches BaseException, which includes interrupts and exits.
        probe: Code inside the block calls `sys.exit()`. What happens under each form?
    answer: It hides real bugs, since even a typo becomes a silent skip. A bare except also catches KeyboardInterrupt and SystemExit, so Ctrl-C may not stop the script. I would keep the try block small and catch only the exceptions we expect and can handle, such as ValueError. A worker that must keep going can catch Exception around each job, provided it logs the traceback and marks the job as failed.
    quiz:
      prompt: Which of these does Python's `except Exception` NOT catch?
      right: SystemExit
      wrong: ["MemoryError", "RecursionError", "AssertionError"]
      explanation: SystemExit derives directly from BaseException, so ordinary error handlers let it through.

  - id: python-object-lifetime
    title: When objects are freed
    track: fundamentals
    topic: python
    roles: [backend, data, ml]
    tags: [memory, garbage-collection]
    difficulty: 3
    prompt: In CPython, one large object is freed the instant your function returns, while a parent and child that point at each other linger for a while. What explains the difference?
    points:
      - text: CPython frees an object as soon as its reference count reaches zero.
        also: ["refcounting, freed when nothing points to it", "Dropping the last reference deallocates the object immediately."]
        wrong: CPython frees objects only during periodic garbage collection.
        level: confirm
        probe: How does CPython know straight away that the first object can go?
        hint: Every object carries a little bookkeeping.
      - text: Objects in a cycle keep each other's reference counts above zero.
        also: ["circular refs so the count never hits 0", "Each is still referenced by the other, though both are unreachable."]
        wrong: Objects in a cycle have their reference counts drop to zero at once.
        level: detail
        probe: Why are the parent and child not freed on return?
        hint: List what still points at each.
      - text: A separate cyclic garbage collector periodically frees unreachable cycles.
        also: ["the gc runs now and then and cleans up cycles", "A later collection detects groups that nothing outside refers to."]
        wrong: Unreachable cycles are never freed until the process exits.
        level: detail
        probe: What becomes of the pair in the end?
        hint: CPython has more than one mechanism.
      - text: A weak reference from child to parent avoids the cycle.
        also: ["use weakref for the back pointer", "Break the cycle explicitly by clearing the link when finished."]
        wrong: Calling del on the local name frees the cycle immediately.
        level: apply
        probe: Each pair holds a gigabyte, so it must be freed promptly. How would you change the classes?
        hint: Not every link has to imply ownership.
    misconceptions:
      - text: The del statement frees the object's memory.
        correction: It removes one reference. The object lives on while others remain.
        probe: After `b = a` and `del a`, what does `b` hold?
    answer: CPython counts references and frees an object the moment the count reaches zero, which happens to the first object when the local goes away. The parent and child form a cycle, so each keeps the other's count above zero although neither is reachable. They wait for the cyclic garbage collector, which runs from time to time and finds such groups. To free them promptly, I would make the child's link to its parent a weakref, or clear that link explicitly.
    quiz:
      prompt: In CPython, what normally happens to two unreachable objects that refer to each other?
      right: The cycle collector frees them on a later run
      wrong: ["Reference counting frees them at once", "They leak until the process exits", "They stay until del is called on both"]
      explanation: Their counts never reach zero unaided, so the cyclic collector has to find them.

  - id: python-asyncio-stall
    title: A stalled async service
    track: fundamentals
    topic: python
    roles: [backend, fullstack, ml]
    tags: [asyncio, performance]
    difficulty: 3
    prompt: An `async def` handler in a Python service calls `requests.get` on a slow API. While it waits, every other request to that process stalls. Why, and what would you change?
    points:
      - text: The synchronous call blocks the event loop's only thread.
        also: ["requests is blocking so it freezes the loop", "All the handlers share one thread, which is stuck in that call."]
        wrong: The synchronous call runs on its own thread, away from the event loop.
        level: confirm
        probe: Why should one slow call affect unrelated requests?
        hint: Count the threads that run your handlers.
      - text: A coroutine gives up control only at an await.
        also: ["its cooperative, tasks only switch on await", "The loop cannot pre-empt a running task."]
        wrong: The event loop interrupts a coroutine after a fixed time slice.
        level: detail
        probe: When does asyncio get the chance to switch tasks?
        hint: Compare it with how an operating system schedules threads.
      - text: Awaiting an asynchronous HTTP client lets other requests run.
        also: ["switch to aiohttp or httpx async", "Offload the blocking call with asyncio.to_thread."]
        wrong: Putting await in front of requests.get lets other requests run.
        level: detail
        probe: How would you make that call without holding up the others?
        hint: Either the library or the place where it runs must change.
      - text: CPU-heavy work should move to a separate process.
        also: ["run it in a process pool executor", "Hand the computation to a background worker service."]
        wrong: CPU-heavy work stops blocking once it is declared async.
        level: apply
        probe: Another handler spends two seconds on pure-Python computation. What do you do about that one?
        hint: Here there is no waiting to overlap.
    misconceptions:
      - text: Declaring a function async makes everything inside it non-blocking.
        correction: It only allows the function to await. Ordinary calls inside it block as before.
        probe: Ten coroutines each call `time.sleep(1)`. How long does gathering them take?
    answer: Asyncio runs all the handlers on one thread, cooperatively, and a task gives up control only at an await. The requests library is synchronous, so it blocks the event loop until the response arrives, and nothing else can run. I would await an async client such as httpx or aiohttp, or wrap the call in `asyncio.to_thread`. For heavy pure-Python computation, async does not help and a thread still competes for the GIL, so I would send it to a process pool.
    quiz:
      prompt: Five Python coroutines each call `time.sleep(1)` and are run with `asyncio.gather`. How long does it take?
      right: About five seconds, one after another
      wrong: ["About one second, as gather overlaps the sleeps", "Almost no time, as none is awaited", "It depends on the number of cores"]
      explanation: time.sleep blocks the loop's thread. Awaiting asyncio.sleep would let the waits overlap.

  - id: python-unbound-local
    title: A counter that fails
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml, devops]
    tags: [scope, functions]
    difficulty: 3
    prompt: A Python module has `count = 0`. A function can print `count`, but once you add `count += 1` below the print, the print itself raises UnboundLocalError. Why, and how do you make it work?
    points:
      - text: Assigning to a name in a function makes that name local.
        also: ["the += makes count a local", "The assignment creates a function-level variable that shadows the global."]
        wrong: Assigning to a name in a function updates the global of that name.
        level: confirm
        probe: Which variable does `count` mean once the new line is there?
        hint: Read the name of the error closely.
      - text: Python decides a name's scope for the whole function at compile time.
        also: ["its local for the entire body, even earlier lines", "Scope is fixed before the function runs, so the print reads an unset local."]
        wrong: Python decides a name's scope line by line as the function runs.
        level: detail
        probe: How can a later line break an earlier one?
        hint: Something looks at the function before it is called.
      - text: Declaring global count makes the assignment update the module's variable.
        also: ["add global count at the top", "Avoid the global by passing the value in and returning the new one."]
        wrong: Declaring nonlocal count makes the assignment update the module's variable.
        level: detail
        probe: What would you change so that the increment works?
        hint: You can tell Python which scope you mean.
      - text: The nonlocal keyword lets an inner function rebind a variable of its enclosing function.
        also: ["use nonlocal", "Mark the name nonlocal so that the closure writes to the outer one."]
        wrong: The global keyword lets an inner function rebind a variable of its enclosing function.
        level: apply
        probe: You move the counter into a factory function, so each closure has its own. How does the inner function increment it?
        hint: The variable now lives between two scopes.
    misconceptions:
      - text: You need the global keyword to append to a module-level list.
        correction: Mutating an object does not rebind its name, so no declaration is needed.
        probe: Which name is assigned by `items.append(1)`?
    answer: Any assignment to a name inside a function, including `+=`, makes that name local. Python settles this when it compiles the function, for the whole body, so the earlier print now reads a local that has no value yet. Declaring `global count` makes both lines use the module's variable, though passing the value in and returning it is usually cleaner. If the counter lives in an enclosing function, the inner one declares it `nonlocal`.
    quiz:
      prompt: A Python module has `xs = []`. Which line fails as the whole body of a function with no parameters?
      right: xs = xs + [1]
      wrong: ["xs.extend([1, 2])", "print(len(xs) + 1)", "xs[:] = [1]"]
      explanation: Assigning to the bare name makes it local, so reading it first raises UnboundLocalError.

  - id: python-import-cycle
    title: Two modules, one error
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [imports, modules]
    difficulty: 3
    prompt: "`orders.py` starts with `from users import User`, and `users.py` starts with `from orders import Order`. Importing `orders` fails, though both classes exist. Walk me through why, and how you would untangle it."
    points:
      - text: The circular import reaches orders before it has defined Order.
        also: ["orders is only half loaded when users asks for Order", "The first module is partially initialised, so the name is missing."]
        wrong: The circular import fails because Python forbids all import cycles.
        level: confirm
        probe: What state is `orders` in when the first line of `users` runs?
        hint: Importing a module executes it from the top.
      - text: Python reuses the module cached in sys.modules without running it again.
        also: ["its already in sys.modules so it isnt re-run", "A module is registered before it executes, so the second import gets that same object."]
        wrong: Python runs a module again each time that it is imported.
        level: detail
        probe: Why do the two imports not recurse for ever?
        hint: Think about what a second import of any module does.
      - text: Moving the shared code into a third module breaks the cycle.
        also: ["pull the common stuff into its own file", "Defer one import by moving it inside the function that needs it."]
        wrong: Swapping which module is imported first breaks the cycle.
        level: detail
        probe: How would you rearrange the code so that it loads?
        hint: Ask what each needs from the other, and when.
      - text: An import needed only for annotations can go under if TYPE_CHECKING.
        also: ["guard it with TYPE_CHECKING and quote the hint", "Let only the type checker see the import, using a forward reference."]
        wrong: An import needed only for annotations is skipped automatically at run time.
        level: apply
        probe: Suppose `users` needs `Order` only in type hints. What lighter remedy is there?
        hint: The checker and the interpreter need not see the same imports.
    misconceptions:
      - text: Importing one name with from only runs that part of the module.
        correction: The whole module is executed on first import, whichever form is used.
        probe: A module prints on its last line. What appears when you import one function from it?
    answer: Python puts orders in `sys.modules` and starts running it. Its first line loads users, which asks for Order. Python reuses the cached module rather than running it again, but that module is only partly initialised and has no Order yet, so the import fails. I would move what they share into a third module so that dependencies point one way, or defer one import into a function. If it is needed only for hints, I would put it under `if TYPE_CHECKING` and quote the annotation.
    quiz:
      prompt: Three modules in one Python process each run `import config`. How often does config's top-level code run?
      right: Once in total
      wrong: ["Once for each importer", "Once for each name that is used", "On each attribute access"]
      explanation: The first import runs it and stores it in sys.modules, where later imports find it.

  - id: python-hints-at-runtime
    title: Trusting type hints
    track: fundamentals
    topic: python
    roles: [backend, fullstack, data, ml]
    tags: [typing, validation]
    difficulty: 2
    prompt: 'A Python function is declared `def double(n: int) -> int` and returns `n * 2`. Someone calls it with the string "4". What happens, and what are the hints good for?'
    points:
      - text: Python does not enforce type hints at run time.
        also: ["no error, hints are ignored when it runs", "The call succeeds and returns the string 44."]
        wrong: Python raises a TypeError when an argument does not match its hint.
        level: confirm
        probe: What does the interpreter do about the mismatch?
        hint: Try multiplying a string by two.
      - text: A static type checker uses the hints to find mistakes before the code runs.
        also: ["mypy or pyright would flag it", "Editors and CI tools analyse annotations to catch wrong calls."]
        wrong: The interpreter uses the hints to make the code run faster.
        level: detail
        probe: How could the team have caught that call before shipping?
        hint: The interpreter is not the only program that reads your source.
      - text: Data from outside needs run-time validation at the boundary.
        also: ["parse the request with pydantic", "Check and convert the JSON explicitly, since a checker cannot see real input."]
        wrong: Data from outside is safe once the code passes a static type checker.
        level: apply
        probe: Now the value comes from a JSON request body. How do you make sure that it is an integer?
        hint: That value does not exist yet when CI runs.
    misconceptions:
      - text: A dataclass converts its fields to the annotated types.
        correction: A standard dataclass stores whatever it is given, with no check or conversion.
        probe: What code would the generated constructor need in order to do that, and what does it really contain?
    answer: The call succeeds and returns the string 44, because Python does not enforce annotations at run time. Their value is that a static checker such as mypy or pyright can flag the bad call before the code runs, and that editors and readers know what is expected. A checker cannot see real input, though. For a JSON body I would validate and convert at the boundary, with pydantic for instance, and rely on the hints from there inwards.
    quiz:
      prompt: What does CPython do when you pass a str to a parameter annotated as int?
      right: It runs the function with the str unchanged
      wrong: ["It raises a TypeError at the call", "It converts the str to an int first", "It prints a warning and carries on"]
      explanation: Annotations are metadata for tools and libraries. The interpreter does not check them.

  - id: python-diamond-super
    title: Super in a diamond
    track: fundamentals
    topic: python
    roles: [backend, fullstack]
    tags: [inheritance, classes]
    difficulty: 4
    prompt: In Python 3, `B` and `C` both extend `A`, and there is a `class D(B, C)`. Each has a `save` method, and all but A's call `super().save()`. What runs when you call `D().save()`, and how does Python decide?
    points:
      - text: The methods run in the order D, B, C, A.
        also: ["D then B then C then A", "Both parents run, left to right, before A runs once."]
        wrong: The methods run in the order D, B, A, C, A.
        level: confirm
        probe: If each method printed its class's name first, what would you see?
        hint: Think about how often the shared base ought to run.
      - text: Python linearises the classes into a method resolution order.
        also: ["it follows the MRO", "C3 linearisation puts every class before its parents, in one list."]
        wrong: Python searches the classes in plain depth-first order.
        level: detail
        probe: How does Python turn the diamond into a sequence?
        hint: Every class has an attribute that shows it.
      - text: Super calls the next class in the instance's order, which need not be the parent.
        also: ["super means next in the MRO, so B goes to C", "The target of super depends on the type of self."]
        wrong: Super always calls the direct parent of the class in which it is written.
        level: detail
        probe: What does `super()` inside B refer to during this call?
        hint: Compare it with calling save on a plain B.
      - text: A class that omits the super call stops the later classes from running.
        also: ["chain breaks and C gets skipped", "Every mixin has to cooperate, or those after it are silently left out."]
        wrong: A class that omits the super call has no effect on its sibling classes.
        level: apply
        probe: Someone changes B to call `A.save(self)` directly. What does that do to D?
        hint: Trace who was responsible for reaching each class.
    misconceptions:
      - text: One super call invokes the method on all the parent classes.
        correction: It invokes only the next implementation, which must itself pass the call on.
        probe: If both parents returned a value, which would that one call give you?
    answer: They run as D, B, C, A, with A running once. Python uses C3 linearisation to build a method resolution order in which each class comes before its parents and bases keep their listed order. Super means the next class in the order of the instance's type, so inside B it goes to C here. That relies on cooperation. If B calls A directly instead of using super, the chain is broken and C's save is silently skipped.
    quiz:
      prompt: Where does `super().save()` start looking in Python 3?
      right: At the next class in the MRO of self's type
      wrong: ["At the first base listed by the class that contains the call", "At every direct parent, left to right", "At the root of the class hierarchy"]
      explanation: The search continues after the current class in the instance's resolution order, so it may reach a sibling.

  - id: python-property-mechanism
    title: How property works
    track: fundamentals
    topic: python
    roles: [backend]
    tags: [descriptors, attributes]
    difficulty: 5
    prompt: In Python, a `property` runs on every access, even if you plant the same name in the instance's `__dict__`. A `functools.cached_property` runs only once. What in attribute lookup produces both behaviours?
    points:
      - text: Both are descriptors, whose __get__ method runs on attribute access.
        also: ["its the descriptor protocol", "They are objects on the class that intercept reads through __get__."]
        wrong: Both are implemented by the instance's __getattr__ method.
        level: confirm
        probe: How can an object stored on a class run code when you merely read an attribute?
        hint: The same protocol turns functions into bound methods.
      - text: A property is a data descriptor, so it takes priority over the instance dict.
        also: ["property has __set__ so it beats __dict__", "Descriptors that define setting or deleting are consulted before instance attributes."]
        wrong: The instance dict takes priority over a data descriptor.
        level: detail
        probe: Why is the planted value ignored in the first case?
        hint: Compare the special methods that the two types define.
      - text: A cached_property stores its result in the instance dict, which then shadows it.
        also: ["its non-data so the saved value in __dict__ wins", "With no __set__, later reads find the instance attribute first."]
        wrong: A cached_property stores its result on the class for all instances.
        level: detail
        probe: What path does the second read of the cached attribute take?
        hint: Look at vars(obj) before and after the first read.
      - text: A cached_property fails on a slotted class that has no instance dict.
        also: ["no __dict__ so it raises TypeError", "Slots remove the place where the result would be cached."]
        wrong: A cached_property works unchanged on a class with no instance dict.
        level: apply
        probe: To save memory over millions of objects, you add `__slots__`. What happens to the cached attribute?
        hint: Where does the memory saving come from?
    misconceptions:
      - text: A cached_property recomputes when the attributes that it used change.
        correction: It tracks nothing. The value stays until you delete or overwrite the attribute.
        probe: You cache an area and then change the width. What would tell the cache?
    answer: Both are descriptors, objects on the class whose `__get__` is called on access. Lookup tries data descriptors first, then the instance dict, then non-data descriptors. A property defines `__set__` even when read-only, so it is a data descriptor and always wins. A cached_property defines no `__set__`. On the first read it writes its result into the instance dict, and that entry shadows it from then on. With `__slots__` and no `__dict__`, it has nowhere to store the result and raises TypeError.
    quiz:
      prompt: Which wins when Python resolves `obj.x` and all of these are available?
      right: A data descriptor on the class
      wrong: ["An entry in the instance's __dict__", "A non-data descriptor on a base class", "The __getattr__ method"]
      explanation: Data descriptors come first, then the instance dict, then other class attributes, with __getattr__ as the last resort.

  - id: python-cache-on-method
    title: A method that leaks
    track: fundamentals
    topic: python
    roles: [backend, data, ml]
    tags: [memory, decorators]
    difficulty: 4
    prompt: A Python service creates a large `Report` object for each request. After someone puts `@functools.cache` on one of its methods, memory climbs without end. What is happening, and how would you fix it?
    points:
      - text: The cache holds a strong reference to each instance, so none is freed.
        also: ["self is part of the key so the reports stay alive", "Cached arguments keep every report reachable."]
        wrong: The cache holds only weak references to its arguments.
        level: confirm
        probe: What still points at a report after its request has ended?
        hint: List all the arguments of a method call.
      - text: There is one unbounded cache shared by all instances of the class.
        also: ["the cache lives on the function and never evicts", "It has no size limit and lasts as long as the class does."]
        wrong: There is a separate cache for each instance of the class.
        level: detail
        probe: Where does that cache live, and when do entries leave it?
        hint: Consider when the decorator ran.
      - text: Storing the cached result on the instance lets both be freed together.
        also: ["use cached_property or a dict on self", "Cache a standalone function keyed on small values, with a size limit."]
        wrong: Calling gc.collect lets the cached instances be freed.
        level: detail
        probe: How would you keep the speed-up without the growth?
        hint: Match the lifetime of the cache to that of the data.
      - text: Comparing heap snapshots over time shows which allocations are growing.
        also: ["diff tracemalloc snapshots", "Use a memory profiler to find the accumulating objects and their referrers."]
        wrong: A CPU profile shows which objects are being kept alive.
        level: apply
        probe: Next time there is no suspicious commit, only a rising graph. How do you find the culprit?
        hint: You need evidence from two different moments.
    misconceptions:
      - text: Python cannot leak memory because it has garbage collection.
        correction: The collector frees only unreachable objects. Anything held by a long-lived container stays.
        probe: A global list gains an item on each request. What may the collector do with those?
    answer: The decorator creates a single cache on the function, shared by all instances, with no size limit. Its keys include self, held strongly, so every report stays reachable and the collector cannot free it. I would keep the result on the instance, using cached_property or a small dict, so that it dies with the report. To find such a leak without a clue, I would compare tracemalloc snapshots taken some time apart, then look at what refers to the growing objects.
    quiz:
      prompt: Why can `@functools.cache` on a Python method leak memory?
      right: Its keys keep each self alive
      wrong: ["It turns off the cycle collector", "It deep-copies the instance on each call", "It starts a thread for each instance"]
      explanation: The function's one unbounded cache holds strong references to all arguments, including the instance.
