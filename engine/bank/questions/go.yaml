questions:
  - id: go-subslice-append
    title: A surprising append
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [slices, memory]
    difficulty: 3
    prompt: In Go, `a := []int{1, 2, 3}` and `b := append(a[:2], 9)`. Afterwards `a` has changed. What happened, and how would you prevent it?
    points:
      - text: Both slices share the same backing array.
        also: ["slicing doesnt copy, same underlying array", "A slice is a pointer, a length and a capacity over shared storage."]
        wrong: Slicing copies the elements into a new array.
        level: confirm
        probe: What does `a[:2]` create?
        hint: Think about what a slice value holds.
      - text: Append writes in place when there is spare capacity.
        also: ["cap is 3 so the 9 overwrites the 3", "A new array is allocated only when the capacity runs out."]
        wrong: Append always allocates a new array.
        level: detail
        probe: How does `append` decide where the 9 goes?
        hint: Length is not the only size that a slice has.
      - text: Copying the slice before appending leaves the original untouched.
        also: ["slices.Clone it first", "Limit the capacity with a[:2:2] so that append must reallocate."]
        wrong: Assigning the slice to a new variable before appending leaves the original untouched.
        level: detail
        probe: How do you build `b` without altering `a`?
        hint: It needs storage of its own.
      - text: A small subslice keeps its whole backing array alive.
        also: ["the big buffer cant be gced, copy the bytes out", "Each kept piece pins the entire file in memory."]
        wrong: The collector frees the part of an array outside the subslice.
        level: apply
        probe: You keep a 20-byte slice from each of many 100 MB files. What happens to memory?
        hint: Look at what those slices point into.
    misconceptions:
      - text: Passing a slice to a function copies its elements.
        correction: Only the header is copied, so the function shares the elements.
        probe: How does a sort function change your slice while returning nothing?
    answer: A slice is a pointer, a length and a capacity, so `a[:2]` shares a's backing array, with length two and capacity three. Append reuses spare capacity, and so writes the 9 over a's last element. I would clone first, or write `a[:2:2]` to force a new array. Sharing also affects memory, since a tiny subslice keeps the whole array alive, so I copy out small pieces that I mean to keep.
    quiz:
      prompt: When does Go's `append` allocate a new backing array?
      right: When the result would exceed the capacity
      wrong: ["On every call that adds anything", "When the array is shared", "When assigned to a new variable"]
      explanation: With spare capacity it writes into the existing array, whoever else is using it.

  - id: go-returning-errors
    title: Reporting a failure
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [errors, functions]
    difficulty: 1
    prompt: You are writing a Go function that loads a settings file, which may be missing. How does it report failure, and how do callers pass that up with useful context?
    points:
      - text: The function returns an error value alongside its result.
        also: ["return (cfg, err) and check err != nil", "Failures are ordinary values that the caller tests explicitly."]
        wrong: The function should panic for an ordinary failure.
        level: confirm
        probe: What does the function's signature look like?
        hint: Go functions can return more than one thing.
      - text: Wrapping with the %w verb adds context while keeping the original error.
        also: ["fmt.Errorf with %w", "Wrap it in an error that describes the step and can be unwrapped."]
        wrong: Formatting with the %v verb keeps the original error available for unwrapping.
        level: detail
        probe: How does a caller say what it was doing without losing the cause?
        hint: The fmt package helps here.
      - text: The errors.Is function finds a specific error anywhere in the wrapped chain.
        also: ["errors.Is(err, fs.ErrNotExist)", "Unwrap it with errors.As or errors.Is, not by matching strings."]
        wrong: Comparing with == finds a specific error anywhere in the wrapped chain.
        level: apply
        probe: Three layers up, you want defaults only if the file was missing. How do you recognise that case?
        hint: Messages are for people, and may change.
    misconceptions:
      - text: The Go compiler forces you to check every returned error.
        correction: A call's results can be discarded. Linters catch that, but the compiler does not.
        probe: What happens when you compile a bare `os.Remove(path)` statement?
    answer: The function returns the settings and an error, and the caller checks whether that error is nil. A missing file is expected, so it is no reason to panic. Each layer adds what it was doing with `fmt.Errorf` and the %w verb, which keeps the original inside. Higher up, `errors.Is(err, fs.ErrNotExist)` searches the wrapped chain, so I can fall back to defaults without comparing message text.
    quiz:
      prompt: A Go error may have been wrapped with %w. How do you test whether it is `ErrNotFound`?
      right: errors.Is(err, ErrNotFound)
      wrong: ["err.Error() == ErrNotFound.Error()", "err == ErrNotFound", "err.(ErrNotFound)"]
      explanation: errors.Is unwraps the chain. Direct comparisons see only the outer error.

  - id: go-empty-map-write
    title: Uninitialised variables
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [maps, zero-values]
    difficulty: 1
    prompt: In Go you declare `var counts map[string]int`. What happens when you read a key from it, and when you write one, and how should it be set up?
    points:
      - text: Writing to a nil map panics.
        also: ["its nil so the write panics", "Assigning an entry crashes, since no map has been allocated."]
        wrong: Writing to a nil map allocates it automatically.
        level: confirm
        probe: What does `counts["a"] = 1` do?
        hint: Consider what the declaration leaves in the variable.
      - text: Reading from a nil map returns the zero value.
        also: ["read just gives 0", "Lookups behave as if the map were empty."]
        wrong: Reading from a nil map panics.
        level: detail
        probe: What does printing `counts["a"]` do?
        hint: Reads and writes are not symmetrical.
      - text: The map must be created with make before it is written to.
        also: ["use make(map[string]int)", "Initialise it with an empty map literal."]
        wrong: The map is ready for writing after new is called on its type.
        level: detail
        probe: What would you change in the declaration?
        hint: Channels need the same built-in.
      - text: The two-value lookup reports whether a key is present.
        also: ["v, ok := m[k]", "Use the comma ok form and test the boolean."]
        wrong: A lookup returns nil for a missing key in a map of ints.
        level: apply
        probe: A stored count of zero must now be told apart from a key never seen. How do you do that?
        hint: An index expression can give you more.
    misconceptions:
      - text: Appending to a nil slice panics just as writing to a nil map does.
        correction: Append accepts a nil slice and returns a newly allocated one.
        probe: Why do you assign the result of append back to the variable?
    answer: The zero value of a map is nil. Reading from it is fine and returns zero, as if it were empty, but writing to it panics. So I create it with make or an empty literal first. Since a missing key also reads as zero, I use the two-value form, `n, ok := counts[key]`, whenever I need to know whether the key is really there.
    quiz:
      prompt: Which operation panics in Go?
      right: Writing to a nil map
      wrong: ["Reading a key from a nil map", "Appending to a nil slice", "len of a nil map"]
      explanation: Nil maps read as empty and nil slices can be appended to, but a nil map has nowhere to store an entry.

  - id: go-receiver-kinds
    title: A method without effect
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [methods, pointers]
    difficulty: 2
    prompt: A Go method is declared `func (c Counter) Inc() { c.n++ }`. After you call it, the count is still zero. Why, and what do you change?
    points:
      - text: A value receiver gets a copy of the struct.
        also: ["its incrementing a copy", "The struct is passed by value, so the change is thrown away."]
        wrong: A value receiver refers to the caller's own struct.
        level: confirm
        probe: What is `c` inside the method?
        hint: A receiver behaves like any other parameter.
      - text: A pointer receiver lets the method change the original.
        also: ["make it (c *Counter)", "Take the struct's address as the receiver so that the update sticks."]
        wrong: Exporting the field lets the method change the original.
        level: detail
        probe: How do you make the increment last?
        hint: One character will do.
      - text: Only the pointer type satisfies an interface that needs a pointer-receiver method.
        also: ["pass &c, the value doesnt implement it", "The value's method set leaves out pointer methods."]
        wrong: The value type satisfies an interface that needs a pointer-receiver method.
        level: apply
        probe: Once `Inc` works, assigning a `Counter` value to an interface with `Inc` stops compiling. Why?
        hint: Ask which type the method now belongs to.
    misconceptions:
      - text: Calling a value method through a pointer lets it modify the original.
        correction: Go dereferences the pointer and copies the value. The declaration decides.
        probe: What type does `c` have inside the method, however it was called?
    answer: With a value receiver the method works on a copy, so it increments that and discards it. I would declare the receiver as `*Counter`, and Go takes the address for me when I call it on a variable. That changes the method sets, though. Inc now belongs only to the pointer type, so a plain Counter no longer satisfies an interface that needs it, and I have to pass its address.
    quiz:
      prompt: A Go type T has a method `Save` with a pointer receiver. What satisfies an interface that requires `Save`?
      right: Only *T
      wrong: ["Only T itself", "Both T and *T", "Neither, until declared"]
      explanation: Methods with pointer receivers are in the method set of *T, but not of T.

  - id: go-nil-error-not-nil
    title: An error from nowhere
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [interfaces, errors]
    difficulty: 4
    prompt: A Go function declares `var e *MyError`, never assigns it, and returns it as an `error`. The caller's `err != nil` is true. Why, and how do you fix it?
    points:
      - text: An interface value holds both a dynamic type and a value.
        also: ["interfaces are a type and value pair", "The error wraps the nil pointer together with its concrete type."]
        wrong: An interface value holds only a pointer, with no type.
        level: confirm
        probe: What is stored in `err` after the return?
        hint: Print it with %T.
      - text: An interface is nil only when it holds no type at all.
        also: ["typed nil, the type is set so its not nil", "Both parts must be empty for it to equal nil."]
        wrong: An interface is nil whenever the pointer inside it is nil.
        level: detail
        probe: When does an interface compare equal to nil?
        hint: Compare this with a freshly declared error variable.
      - text: The function should return a literal nil on success.
        also: ["just return nil explicitly", "Declare the variable as error, not as the concrete pointer."]
        wrong: The function should cast the nil pointer to error on success.
        level: detail
        probe: What would you change in the function?
        hint: Look at the path where nothing went wrong.
      - text: A method call on that interface runs with a nil receiver.
        also: ["it gets called and panics when it touches a field", "Dispatch succeeds, and only dereferencing the pointer fails."]
        wrong: A method call on that interface is silently skipped.
        level: apply
        probe: Before the fix, the caller goes on to call `err.Error()`, which has a pointer receiver. What happens?
        hint: The runtime knows which method to run.
    misconceptions:
      - text: All nil values in Go are the same value.
        correction: Each type has its own nil, and a nil pointer inside an interface makes a non-nil interface.
        probe: What does %T print for a nil pointer, and for a nil interface?
    answer: An interface value is a pair of a dynamic type and a value, and it equals nil only when it holds no type. Returning the pointer fills in the type as `*MyError`, with a nil value, so the result is not nil. I would return a literal nil on success, and declare error variables as error. Calling a method on the typed nil does dispatch, with a nil receiver, and panics as soon as it reads a field.
    quiz:
      prompt: In Go, `var p *int` and `var x any = p`. What is `x == nil`?
      right: False, because x holds the type *int
      wrong: ["True, because p is nil", "A panic at run time", "A compile error about types"]
      explanation: An interface equals nil only when it has no dynamic type.

  - id: go-implicit-interfaces
    title: Faking a vendor's client
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [interfaces, testing]
    difficulty: 2
    prompt: Your Go code calls one method on a vendor's client struct, which has fifty. You cannot edit their package, and want to substitute a fake in tests. How do Go's interfaces let you?
    points:
      - text: A type satisfies an interface just by having its methods.
        also: ["interfaces are implicit, no implements keyword", "Structural typing means that the vendor's struct fits without changes."]
        wrong: A type must declare which interfaces it implements.
        level: confirm
        probe: What must the vendor's type do to count as implementing your interface?
        hint: Think about how os.File came to be an io.Reader.
      - text: The consuming package should define a small interface with only what it uses.
        also: ["declare a one method interface on my side", "Accept a narrow interface that is owned by the caller."]
        wrong: The interface has to list all fifty of the client's methods.
        level: detail
        probe: What would the interface contain, and where would it live?
        hint: You will have to write the fake.
      - text: Assigning the type to a blank interface-typed variable checks it at compile time.
        also: ["var _ Sender = (*Client)(nil)", "Add a static assertion so that the build fails on a mismatch."]
        wrong: Interface satisfaction can be checked only at run time.
        level: apply
        probe: You publish a type that must always satisfy `io.Writer`, but never use it as one yourself. How do you make the build enforce that?
        hint: Give the compiler a reason to check.
    misconceptions:
      - text: Every Go struct should be published with a matching interface.
        correction: Consumers can declare the interfaces that they need, so returning concrete types is usual.
        probe: What happens to everyone's fakes when you add a method to that interface?
    answer: Go's interfaces are satisfied implicitly, so any type with the right methods fits, without naming the interface. In my own package I declare a small interface with just the one method, and accept that. The vendor's client satisfies it unchanged, and so does a tiny fake. The compiler checks at the point of assignment, so for a type of my own I can add `var _ io.Writer = (*T)(nil)` to have the build enforce it.
    quiz:
      prompt: How does a Go type come to implement an interface?
      right: By having all the interface's methods
      wrong: ["By naming the interface in its own declaration", "By importing the interface's package", "By registering itself in init"]
      explanation: Satisfaction is implicit, and depends only on the method set.

  - id: go-defer-in-loop
    title: A million files in a loop
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [defer, resources]
    difficulty: 2
    prompt: A Go function loops over a million paths, opening each file and calling `defer f.Close()`. It fails with "too many open files". Why, and how do you fix it?
    points:
      - text: Deferred calls run when the function returns, not at the end of each iteration.
        also: ["defer is function scoped so nothing closes until the end", "The closes pile up while every file stays open."]
        wrong: Deferred calls run at the end of each iteration.
        level: confirm
        probe: When is the first file closed?
        hint: Ask what a defer is attached to.
      - text: Moving the loop's body into its own function closes each file promptly.
        also: ["wrap the body in a func", "Call Close explicitly before the next iteration."]
        wrong: Putting braces round the loop's body closes each file promptly.
        level: detail
        probe: How would you keep only one file open at a time?
        hint: Give the cleanup an earlier moment to happen.
      - text: A deferred call's arguments are evaluated when the defer statement runs.
        also: ["args are evaluated right away, wrap it in a closure", "The elapsed time is computed at the start and only printed later."]
        wrong: A deferred call's arguments are evaluated when the function returns.
        level: apply
        probe: You add `defer log.Println(time.Since(start))` at the top, and it always shows almost zero. Why?
        hint: Only part of that line is postponed.
    misconceptions:
      - text: Deferred calls are skipped when the function panics.
        correction: They run as the panic unwinds the stack. It is os.Exit that skips them.
        probe: Where would a call to recover ever get the chance to run?
    answer: Defer is tied to the function, not the block, so none of the files is closed until the whole loop has finished, and the process runs out of descriptors. I would move the body into a function that opens, defers the close and handles one file. Another subtlety is that a deferred call's arguments are evaluated at the defer statement, so to log elapsed time I have to defer a closure that computes it.
    quiz:
      prompt: A Go function runs `for i := 0; i < 3; i++ { defer fmt.Print(i) }`. What is printed?
      right: 210, as the function returns
      wrong: ["012, as each iteration comes to an end", "333, just as the function returns", "012, on returning"]
      explanation: Arguments are evaluated at each defer, and the calls run in reverse order on return.

  - id: go-main-exits-early
    title: No output at all
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [goroutines, synchronisation]
    difficulty: 1
    prompt: A Go `main` starts ten goroutines that each print a line, and does nothing else. Often nothing is printed. Why, and what is the proper fix?
    points:
      - text: The program exits when main returns, without waiting for other goroutines.
        also: ["main finishes first and kills them", "The process ends before the goroutines get to run."]
        wrong: The program stays alive until every goroutine has finished.
        level: confirm
        probe: What happens right after the last `go` statement?
        hint: A go statement returns immediately.
      - text: A WaitGroup lets main block until all the goroutines are done.
        also: ["wg.Add, Done and Wait", "Receive one completion signal from each on a channel."]
        wrong: A short sleep guarantees that all the goroutines are done.
        level: detail
        probe: How do you make sure that all ten lines appear?
        hint: Something has to keep count.
      - text: An errgroup waits for the goroutines and returns the first error.
        also: ["use errgroup", "Send each goroutine's error back on a channel."]
        wrong: The go statement returns the goroutine's error to its caller.
        level: apply
        probe: Now each goroutine can fail, and `main` must report that. How do you get the failure back?
        hint: A goroutine's return value goes nowhere.
    misconceptions:
      - text: It is fine to call wg.Add inside the new goroutine.
        correction: Wait may run before any Add and return at once, so Add belongs before the go statement.
        probe: What is the counter if main reaches Wait before any goroutine starts?
    answer: When main returns the process exits, and it does not wait for other goroutines, which may not even have started. Sleeping is only a guess. I would use a WaitGroup, adding one before each go statement, deferring Done inside, and calling Wait in main. If the work can fail, I would use an errgroup, whose Wait returns the first error, or collect the errors over a channel.
    quiz:
      prompt: What happens to running goroutines when a Go program's main function returns?
      right: They end with the process
      wrong: ["They run until they have finished", "Their deferred calls run, then they stop", "Their contexts are cancelled first"]
      explanation: The process exits straight away, with no waiting or cleanup for other goroutines.

  - id: go-channel-buffering
    title: Sending on a channel
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [channels, goroutines]
    difficulty: 2
    prompt: A Go program makes `ch := make(chan int)`, sends 1, and receives on the next line, all in `main`. It dies with a deadlock. Why, and how would a buffer change things?
    points:
      - text: A send on an unbuffered channel blocks until a receiver is ready.
        also: ["send waits for a receiver and there isnt one", "The two sides must meet, so main never reaches the receive."]
        wrong: An unbuffered channel holds one value until it is received.
        level: confirm
        probe: On which line is the program stuck, and what is it waiting for?
        hint: Think of handing something over in person.
      - text: A send on a buffered channel blocks only when the buffer is full.
        also: ["with a buffer of 1 the send goes through", "Values queue up to the capacity without any receiver."]
        wrong: A send on a buffered channel never blocks.
        level: detail
        probe: With a capacity of three, when would a sender wait?
        hint: Try four sends in a row.
      - text: A buffer only absorbs bursts, so a faster producer eventually blocks.
        also: ["it just fills up and you get backpressure", "Throughput stays limited by the consumer, whatever the capacity."]
        wrong: A large buffer lets a slow consumer keep up indefinitely.
        level: apply
        probe: A producer is always twice as fast as its consumer, so someone raises the capacity to a million. What does that achieve?
        hint: Plot the channel's length over time.
    misconceptions:
      - text: A full channel drops new values.
        correction: The sender blocks. Dropping has to be written with a select and a default case.
        probe: A send statement has no result. How would you learn of the loss?
    answer: An unbuffered channel stores nothing, so a send waits until another goroutine receives. Main is the only goroutine and is stuck on the send, so the runtime reports a deadlock. With a buffer, sends succeed until it is full, and a capacity of one would make this work. A buffer only smooths bursts, however. With a producer that is always faster, it fills and the producer blocks anyway, with more memory used and longer delays.
    quiz:
      prompt: What does a plain send on a full buffered Go channel do?
      right: It waits until there is room for the value
      wrong: ["It discards the oldest value", "It makes the buffer grow", "It panics straight away"]
      explanation: The capacity is fixed, and the sender blocks until a receiver takes a value.

  - id: go-closing-channels
    title: Ending a results stream
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [channels, goroutines]
    difficulty: 3
    prompt: Five Go workers send results on one channel, and a collector ranges over it. The collector hangs after the last result. What is missing, and who should do it, and when?
    points:
      - text: A range over a channel ends only once the channel is closed.
        also: ["nobody closes the channel", "Without a close the collector keeps waiting for more."]
        wrong: A range over a channel ends when the channel is empty.
        level: confirm
        probe: What is the collector waiting for?
        hint: It cannot know that the workers have gone.
      - text: Sending on a closed channel panics.
        also: ["if one worker closes it the others panic", "Closing too early crashes any remaining sender."]
        wrong: Sending on a closed channel is silently ignored.
        level: detail
        probe: What goes wrong if the first worker to finish signals the end?
        hint: Four others are still at work.
      - text: One goroutine should close the channel after all the workers have finished.
        also: ["wg.Wait then close in a separate goroutine", "A coordinator closes it exactly once, when every sender is done."]
        wrong: Each worker should close the channel when it finishes.
        level: detail
        probe: How do you find the right moment to end the stream?
        hint: Someone has to count the workers out.
      - text: Closing a done channel wakes every goroutine that is waiting on it.
        also: ["cancel a context and have them select on ctx.Done", "A close acts as a broadcast, which workers watch alongside their send."]
        wrong: Sending one value on a done channel wakes every goroutine that is waiting on it.
        level: apply
        probe: Now the collector may give up early. How does it tell all five workers at once?
        hint: An ordinary value reaches only one receiver.
    misconceptions:
      - text: Every channel must be closed or it leaks.
        correction: Unreachable channels are collected. Closing is a signal to receivers.
        probe: No goroutine refers to an open channel any more. What keeps it in memory?
    answer: A range ends only when the channel is closed and drained, and nobody closes it. No single worker can, because a send on a closed channel panics, as does a second close. So I start one more goroutine that waits on a WaitGroup for all the workers and then closes it. For early exit, the workers select on a done channel or a context as they send, since closing that wakes them all.
    quiz:
      prompt: What does receiving from a closed, empty Go channel do?
      right: It returns the zero value at once
      wrong: ["It blocks until the channel is reopened", "It repeats the last value", "It causes a panic"]
      explanation: The receive yields the zero value, with ok false. It is sending that panics.

  - id: go-abandoned-sender
    title: After the timeout
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [goroutines, memory]
    difficulty: 4
    prompt: A Go handler starts a goroutine that sends its result on an unbuffered channel, and selects between that channel and a timeout. After a day with many timeouts, memory is high. What is happening, and how do you fix it?
    points:
      - text: After a timeout the goroutine blocks for ever on its send.
        also: ["goroutine leak, nobody is receiving any more", "The handler has left, so the sender can never finish."]
        wrong: After a timeout the goroutine is stopped along with the handler.
        level: confirm
        probe: The timeout wins, and the work finishes a second later. What happens next?
        hint: An unbuffered send needs two parties.
      - text: The garbage collector does not free a blocked goroutine.
        also: ["stuck goroutines never get gced", "Its stack and everything that it references stay in memory."]
        wrong: The garbage collector frees a goroutine that is blocked for ever.
        level: detail
        probe: Why does the memory never come back?
        hint: Think about what counts as a root.
      - text: A buffer of one lets the send complete without a receiver.
        also: ["make the channel buffered, size 1", "Have the goroutine select between sending and ctx.Done."]
        wrong: Closing the channel from the handler lets the send complete safely.
        level: detail
        probe: What small change lets the goroutine finish?
        hint: Its value needs somewhere to go.
      - text: A goroutine profile shows where the leaked goroutines are blocked.
        also: ["check pprof goroutines", "Dump all the stacks and look for thousands on the same line."]
        wrong: The runtime's deadlock detector reports each leaked goroutine.
        level: apply
        probe: You suspect more of these in a large service. How do you locate them in production?
        hint: The runtime can tell you what everyone is doing.
    misconceptions:
      - text: A goroutine ends when the function that started it returns.
        correction: Goroutines have no parent. Each runs until its own function returns or the process exits.
        probe: How could a constructor start a background worker, if so?
    answer: When the timeout wins, the handler returns and nobody will ever receive, so the goroutine blocks on its send for good. Blocked goroutines are not collected, so each keeps its stack and its result. Giving the channel a buffer of one lets the send complete, and I would also pass a context so that the work stops early. To find others, I would watch the goroutine count and read the pprof goroutine profile for stacks that pile up.
    quiz:
      prompt: In a busy Go server, a goroutine is sending on a channel that nobody will ever read. What becomes of it?
      right: It stays until the process exits
      wrong: ["The collector frees it on its next cycle", "The runtime stops with a deadlock error", "Its send times out"]
      explanation: Blocked goroutines are not collected, and the fatal deadlock error needs every goroutine to be asleep.

  - id: go-client-hangs-up
    title: The client has gone
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [context, http]
    difficulty: 3
    prompt: A Go handler for a GET request runs a slow query and then a long loop. When the client disconnects, both carry on. How do you make the work stop?
    points:
      - text: The request's context should be passed down to every slow call.
        also: ["pass r.Context() into QueryContext", "Propagate the context, which is cancelled on disconnect."]
        wrong: Each slow call should be given context.Background.
        level: confirm
        probe: How does the news of the disconnect reach the database call?
        hint: The request carries something for this purpose.
      - text: Cancellation is cooperative, so the loop must check the context itself.
        also: ["check ctx.Err() or select on ctx.Done in the loop", "Nothing kills the goroutine, which has to notice and return."]
        wrong: Cancelling a context forcibly stops the goroutine.
        level: detail
        probe: What makes your own loop end early?
        hint: Your loop calls nothing that has heard about the disconnect.
      - text: Work that must outlive the request needs a context detached from it.
        also: ["use context.WithoutCancel or Background with a timeout", "The request's context is cancelled when the handler returns, so use a separate one."]
        wrong: The request's context stays live after the handler returns.
        level: apply
        probe: An audit write started in a goroutine keeps failing with "context canceled" just after the response. What do you change?
        hint: Ask whose lifetime it has borrowed.
    misconceptions:
      - text: Cancelling a child context cancels its parent too.
        correction: Cancellation flows only from a parent to its descendants.
        probe: One call's own short timeout expires. How could the handler then try a fallback?
    answer: The request's context is cancelled when the client goes, so I pass it down as the first argument and use calls such as QueryContext. On HTTP/1.1, the server notices a disconnect only once any request body has been read. Cancellation is cooperative, so my own loop has to check `ctx.Err()` or select on Done, and return. That context is also cancelled when the handler returns, so work that must outlive the request gets a detached one, from `context.WithoutCancel`, with a timeout of its own.
    quiz:
      prompt: What does cancelling a Go context do?
      right: It closes its Done channel
      wrong: ["It kills the goroutines that use it", "It cancels the parent context as well", "It raises a panic in blocked callers"]
      explanation: Cancellation is only a signal, which code must watch for and act on.

  - id: go-shared-map
    title: Handlers sharing a map
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [maps, synchronisation]
    difficulty: 2
    prompt: Go HTTP handlers read and write one global map. It works on your laptop, but under load the process dies with a fatal error from the map. Why, and how do you fix it and catch such bugs earlier?
    points:
      - text: Go maps are not safe for concurrent use when any goroutine writes.
        also: ["maps arent thread safe, its a data race", "Handlers run in separate goroutines and modify it simultaneously."]
        wrong: Go maps lock themselves for concurrent use.
        level: confirm
        probe: What does load change about how the map is used?
        hint: Recall how the server runs each request.
      - text: A mutex must guard both the reads and the writes.
        also: ["put an RWMutex round every access", "Use sync.Map, or let a single goroutine own the map."]
        wrong: A mutex needs to guard only the writes.
        level: detail
        probe: What protection would you add, and round which operations?
        hint: Picture a lookup while the table is growing.
      - text: The race detector finds unsynchronised accesses while tests run.
        also: ["go test -race", "Run concurrent tests with race instrumentation in CI."]
        wrong: The compiler rejects unsynchronised accesses.
        level: detail
        probe: What would have revealed this before production?
        hint: The toolchain has a flag for it.
      - text: Sharding the map over several locks reduces contention.
        also: ["split it into shards by key hash", "Let readers use an immutable snapshot that is swapped atomically."]
        wrong: Adding more goroutines reduces contention on one lock.
        level: apply
        probe: With one lock round the map and 64 cores, the profile shows everyone waiting for it. What next?
        hint: Most requests want different keys.
    misconceptions:
      - text: Concurrent writes are safe as long as they use different keys.
        correction: All keys share the map's internal structure, which any write may reorganise.
        probe: One insert makes the table grow. What happens to the other writer?
    answer: Each request runs in its own goroutine, and a map is not safe when one goroutine writes while others use it. The runtime often detects that and aborts. I would wrap the map in a struct with a mutex, held for reads as well as writes, and run concurrent tests with the race detector in CI. If that lock became a bottleneck, I would shard the map by key, with a lock for each shard.
    quiz:
      prompt: Which use of a plain Go map is safe with no locking?
      right: Many goroutines reading while none writes
      wrong: ["Many readers and a single writer", "Many writers using different keys", "Many goroutines deleting keys"]
      explanation: Concurrent reads are fine. Any write needs synchronising with all other access.

  - id: go-cheap-goroutines
    title: A hundred thousand goroutines
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [goroutines, runtime]
    difficulty: 3
    prompt: A Go server keeps a goroutine for each of 100,000 mostly idle connections, on eight cores. Why is that affordable, when as many operating system threads would be a strain?
    points:
      - text: The runtime multiplexes many goroutines onto a few operating system threads.
        also: ["m:n scheduling in user space", "Go's own scheduler switches between them without the kernel."]
        wrong: Each goroutine has an operating system thread of its own.
        level: confirm
        probe: What does the kernel see when it looks at this process?
        hint: There is a second scheduler involved.
      - text: Goroutine stacks start small and grow as needed.
        also: ["only a few kb of stack each", "They do not reserve a large fixed stack as threads do."]
        wrong: Each goroutine reserves a fixed stack of several megabytes.
        level: detail
        probe: How much memory does each one need, and why?
        hint: Think about where local variables live.
      - text: A goroutine waiting on the network is parked without holding a thread.
        also: ["the netpoller uses epoll to wake it", "Sockets are non-blocking underneath, so the thread runs something else."]
        wrong: A goroutine waiting on the network blocks its thread.
        level: detail
        probe: What happens underneath when one calls `Read` and no data has arrived?
        hint: The code only looks blocking.
      - text: A blocking system call occupies a thread, so the runtime starts more threads.
        also: ["thread count shoots up, so limit concurrency", "Each stuck file read pins an OS thread while others take over the scheduling."]
        wrong: The runtime never has more threads than GOMAXPROCS.
        level: apply
        probe: Now thousands of them read files from a very slow disk at once. What happens to the process?
        hint: Ordinary files cannot be polled like sockets.
    misconceptions:
      - text: GOMAXPROCS limits how many goroutines can exist.
        correction: It limits how many threads execute Go code at the same moment.
        probe: With it set to one, what does a second go statement do?
    answer: The Go runtime schedules goroutines itself, over a few operating system threads, so switching is cheap. Each starts with a stack of a few kilobytes that grows on demand. When one waits on a socket, it is parked with the network poller and its thread runs another. Blocking system calls, such as file reads, are different. Each ties up a thread, and the runtime creates more, so I would limit how many run at once.
    quiz:
      prompt: What does GOMAXPROCS limit?
      right: Threads running Go code at once
      wrong: ["Goroutines that can exist at any one time", "Threads in the whole process", "Open network connections"]
      explanation: Threads blocked in system calls do not count towards it, and goroutines are not limited at all.

  - id: go-string-length
    title: Five letters or six
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [strings, unicode]
    difficulty: 2
    prompt: In Go, `len("héllo")` is 6, and cutting the string with `s[:2]` gives a garbled letter. Why, and how do you work with its characters?
    points:
      - text: The length and indexes of a string count bytes.
        also: ["len is bytes, not chars", "A string is a sequence of bytes, so slicing can split a character."]
        wrong: The length and indexes of a string count characters.
        level: confirm
        probe: What is `len` counting?
        hint: Look at the type of s[0].
      - text: UTF-8 uses more than one byte for characters outside ASCII.
        also: ["é takes two bytes in utf8", "The encoding has a variable width."]
        wrong: UTF-8 uses exactly one byte for every character.
        level: detail
        probe: What is special about the second letter?
        hint: Recall how Go source text is encoded.
      - text: Ranging over a string yields whole runes.
        also: ["convert to []rune", "Decode code points with the utf8 package."]
        wrong: Ranging over a string yields single bytes.
        level: detail
        probe: How would you take the first two letters safely?
        hint: Go has a type for a code point.
      - text: One visible character can consist of several runes.
        also: ["you need grapheme clusters", "Flags and combining accents span multiple code points."]
        wrong: One visible character is always exactly one rune.
        level: apply
        probe: You now cut names by code point, and some flag emoji still break. Why?
        hint: Count the code points in one flag.
    misconceptions:
      - text: A Go string always holds valid UTF-8.
        correction: A string can hold any bytes. Ranging over invalid ones gives the replacement character.
        probe: What does converting a JPEG's bytes to a string do?
    answer: A Go string is a sequence of bytes, and len and slicing work on bytes. The text is UTF-8, in which é takes two, so the length is six and that cut splits the letter. To work with code points I range over the string or convert it to a slice of runes. Even runes are not what users see as characters, since a flag or a combining accent spans several, so for display I would use a grapheme library.
    quiz:
      prompt: What does `len(s)` return for a Go string?
      right: Its number of bytes
      wrong: ["Its number of Unicode code points", "Its number of visible characters", "Its rune count"]
      explanation: Strings are byte sequences. The utf8 package counts code points.

  - id: go-panic-in-goroutine
    title: One panic, whole server
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [panics, goroutines]
    difficulty: 3
    prompt: Your Go server has middleware that recovers from panics. A handler starts a goroutine, which panics, and the whole process dies. Why did the middleware not help, and what would?
    points:
      - text: Recover catches panics only from its own goroutine.
        also: ["recover is per goroutine", "The middleware is on a different stack from the one that is unwinding."]
        wrong: Recover catches panics from any goroutine that the function started.
        level: confirm
        probe: Which panics can the middleware see?
        hint: A panic travels up one call stack.
      - text: The new goroutine needs its own deferred function that calls recover.
        also: ["defer a recover inside the goroutine", "Launch it through a helper that defers recovery and logs the stack."]
        wrong: Calling recover at the start of the goroutine, without defer, protects it.
        level: detail
        probe: What code would you add, and exactly where?
        hint: Only one kind of code runs during unwinding.
      - text: A mutex that is not unlocked by a defer stays locked after recovery.
        also: ["lock is never released so everything hangs", "The panic skips the Unlock line, which leaves later callers blocked."]
        wrong: A panic releases any mutexes that the goroutine held.
        level: apply
        probe: You recover from a panic that struck between plain `Lock` and `Unlock` calls. What state is the server in?
        hint: List the lines that never ran.
    misconceptions:
      - text: After recover, execution resumes at the line following the panic.
        correction: The function that deferred the recovery returns to its caller.
        probe: The stack has already been unwinding. What value would the failed expression have?
    answer: A panic unwinds only its own goroutine's stack, and recover works only there. The middleware is on the handler's goroutine, so nothing catches this panic, and an uncaught one ends the process. The new goroutine needs its own deferred function that calls recover and logs the stack. Recovery does not repair state, though. A mutex stays locked unless its Unlock was deferred, so later callers would hang.
    quiz:
      prompt: Where must `recover` be called to stop a Go panic?
      right: In a defer in that goroutine
      wrong: ["In a defer in the goroutine that started it", "In a defer at the top of the main function", "On the line before the call that may panic"]
      explanation: It works only when called by a deferred function in the goroutine that is panicking.

  - id: go-stack-or-heap
    title: Returning a local's address
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [memory, performance]
    difficulty: 4
    prompt: A Go function returns the address of a local variable, which would be a bug in C. Why is it safe, what does it cost, and how could you see what the compiler did?
    points:
      - text: Escape analysis puts a variable on the heap if it may outlive its function.
        also: ["it escapes to the heap", "The compiler sees that the pointer leaves and allocates it off the stack."]
        wrong: A local variable always lives on the stack.
        level: confirm
        probe: Where does that variable live, and who decides?
        hint: The decision is made before the program runs.
      - text: Heap allocations add work for the garbage collector.
        also: ["more gc pressure", "Stack space is released for free, whereas heap objects must be collected."]
        wrong: Heap allocations cost no more than stack allocations.
        level: detail
        probe: What is the price if the function is called a million times a second?
        hint: Someone has to clean up.
      - text: The compiler's -m flag reports which variables escape.
        also: ["go build -gcflags=-m", "Measure the allocations with benchmem or a heap profile."]
        wrong: The race detector reports which variables escape.
        level: detail
        probe: How would you find out, without guessing, where the compiler put a variable?
        hint: The toolchain can explain its decisions.
      - text: Reusing buffers through a sync.Pool cuts the allocation rate.
        also: ["use sync.Pool", "Let the caller supply a buffer that is reused."]
        wrong: Calling runtime.GC more often cuts the allocation rate.
        level: apply
        probe: Each request allocates a 64 KB scratch buffer, and collection dominates the profile. What do you try?
        hint: The last request has just finished with one.
    misconceptions:
      - text: Passing a pointer is always faster than passing a value.
        correction: A pointer can force a heap allocation that costs more than copying a small struct.
        probe: How does copying sixteen bytes compare with allocating and collecting them?
    answer: The compiler does escape analysis. If a variable may outlive its function, it is allocated on the heap, so the pointer stays valid. The cost is an allocation and more work for the garbage collector, where stack space would have been free. Building with `-gcflags=-m` shows what escapes, and benchmarks show allocations for each call. For large temporary buffers on a hot path, I would reuse them with a sync.Pool.
    quiz:
      prompt: What chiefly decides whether a Go variable is placed on the heap?
      right: Whether the compiler finds that it may escape
      wrong: ["Whether it was created with new", "Whether its address is ever taken", "Whether it is a struct type"]
      explanation: Neither new nor taking an address forces a heap allocation if the value stays within the function.

  - id: go-select-rules
    title: Waiting on several channels
    track: fundamentals
    topic: go
    roles: [backend]
    tags: [channels, select]
    difficulty: 3
    prompt: A Go worker loops on a `select` with an `urgent` channel listed first and a `normal` one second. How does it behave when neither is ready and when both are, and what would a `default` case change?
    points:
      - text: A select blocks until one of its cases can proceed.
        also: ["it just waits for either channel", "With nothing ready the goroutine is parked."]
        wrong: A select with no default returns at once when nothing is ready.
        level: confirm
        probe: What does the worker do while both channels are empty?
        hint: Think about its CPU use.
      - text: When several cases are ready, select picks one at random.
        also: ["its random, order doesnt matter", "Listing urgent first gives it no priority."]
        wrong: When several cases are ready, select picks the first listed.
        level: detail
        probe: Both channels hold work. Which is served?
        hint: It is not quite like a switch.
      - text: A default case makes the select non-blocking.
        also: ["default runs right away if nothing is ready", "With a default, the loop would spin while idle."]
        wrong: A default case runs only after a timeout.
        level: detail
        probe: What would an empty `default` do to this loop?
        hint: Picture an idle hour.
      - text: Setting a channel variable to nil disables its case.
        also: ["nil it out once its closed", "A nil channel is never ready, so select ignores it."]
        wrong: Closing a channel disables its case.
        level: apply
        probe: One channel gets closed, and its case now fires endlessly. How do you keep serving only the other?
        hint: One kind of channel blocks for ever.
    misconceptions:
      - text: A break inside a select case leaves the surrounding for loop.
        correction: It leaves only the select. Use a label or return.
        probe: What does break do inside a switch within a loop?
    answer: With nothing ready, select blocks until a case can proceed. With both ready, it chooses at random, so listing urgent first gives no priority, and I would need to poll it separately first. A default case makes the select non-blocking, which in this loop would spin the CPU. A closed channel is always ready, so once I see that it is closed I set its variable to nil, which disables that case.
    quiz:
      prompt: Two cases of a Go `select` are ready. Which runs?
      right: One of them, chosen at random
      wrong: ["The one that has been ready for longer", "The one listed first", "Both, one after the other"]
      explanation: Select makes a uniform pseudo-random choice among the ready cases.

  - id: go-json-empty-fields
    title: Fields that stay empty
    track: fundamentals
    topic: go
    roles: [backend, fullstack]
    tags: [json, structs]
    difficulty: 2
    prompt: You decode JSON with Go's encoding/json into a struct that has a field `userName string`. There is no error, but it stays empty, though the input has a "user_name" key. What needs to change, and why?
    points:
      - text: The field must be exported for the JSON package to set it.
        also: ["capitalise it, lowercase fields are private", "Reflection from another package cannot write unexported fields."]
        wrong: The JSON package can set unexported fields.
        level: confirm
        probe: Why can the decoder not touch that field?
        hint: The decoder lives in a different package.
      - text: A struct tag maps the field to its JSON key.
        also: ["add a json tag with user_name", "Annotate the field with the name that is used on the wire."]
        wrong: The decoder converts snake case keys to field names automatically.
        level: detail
        probe: How does the decoder learn that "user_name" belongs there?
        hint: Something can follow a field's type.
      - text: A pointer field distinguishes a missing key from a zero value.
        also: ["use *bool, nil means not sent", "Wrap it in an optional type that records whether it was present."]
        wrong: A plain bool field distinguishes a missing key from false.
        level: apply
        probe: For a PATCH request, you must tell a flag sent as false from one not sent at all. How?
        hint: You need a third state.
    misconceptions:
      - text: Unmarshal returns an error for keys that match no field.
        correction: Unknown keys are ignored, unless a Decoder is told to disallow them.
        probe: What would then happen to old clients whenever an API added a field?
    answer: The field starts with a lower-case letter, so it is unexported, and the JSON package cannot set it. Unmatched keys are ignored, hence no error. I would rename it UserName and add a struct tag naming user_name, since underscores are not matched automatically. Missing keys leave fields at their zero values, so for a PATCH I would use a pointer such as `*bool`, where nil means that no value was sent.
    quiz:
      prompt: What does Go's `json.Marshal` do with a struct's unexported string field?
      right: It silently leaves it out
      wrong: ["It includes it if it has a json tag", "It returns an error naming the field", "It writes null"]
      explanation: Only exported fields are encoded, whatever their tags say.

  - id: go-collector-tuning
    title: Tuning the collector
    track: fundamentals
    topic: go
    roles: [backend, devops]
    tags: [garbage-collection, runtime]
    difficulty: 5
    prompt: A Go service with 600 MB of live heap and default settings keeps being killed in a 1 GB container. It has no leak. Why does it use so much, and how would you tune the runtime?
    points:
      - text: By default the heap may grow to about twice the live data between collections.
        also: ["GOGC=100 so it targets 1.2gb", "The next cycle is paced for when the heap has doubled."]
        wrong: By default the collector keeps the heap at the size of the live data.
        level: confirm
        probe: How does the runtime decide when to collect next?
        hint: The target is relative to what survived last time.
      - text: GOMEMLIMIT makes the collector run more often as memory nears the limit.
        also: ["set GOMEMLIMIT a bit under 1gb", "Give the runtime a soft memory ceiling, with some headroom.", "Lower GOGC so that the heap target fits in the container."]
        wrong: Raising GOGC makes the collector run more often.
        level: detail
        probe: How do you tell the runtime how much room it has?
        hint: Go 1.19 added a second setting.
      - text: Collecting more often trades CPU time for lower memory.
        also: ["you pay in cpu", "Less headroom means more cycles, each marking the same live data."]
        wrong: Collecting more often saves both CPU time and memory.
        level: detail
        probe: Suppose that you keep the heap much closer to its live size. What do you pay for that?
        hint: Each cycle has the same 600 MB to trace.
      - text: The limit is soft, so live data beyond it causes constant collection without preventing a kill.
        also: ["gc thrashes and you can still oom", "The runtime caps the collector's CPU and lets the heap exceed the limit."]
        wrong: The limit is hard, so allocations beyond it return an error.
        level: apply
        probe: You set a runtime limit of 900 MB, and later the live data itself passes that. What happens?
        hint: What is there left to free?
    misconceptions:
      - text: Go's collector stops the program for the whole of each collection.
        correction: Marking runs concurrently, with only brief pauses. Most of the cost is CPU time.
        probe: How do services with heaps of many gigabytes see pauses of under a millisecond?
    answer: With GOGC at its default of 100, the heap may grow to roughly twice the live data before a cycle completes, so it heads for 1.2 GB and is killed. I would set GOMEMLIMIT to about 900 MB, so that the collector runs sooner as memory nears that. The price is more CPU spent collecting. The limit is soft. If live data exceeds it, the collector runs almost constantly, up to a CPU cap, and the process can still be killed.
    quiz:
      prompt: What does GOGC=100 mean in Go?
      right: Let the heap about double
      wrong: ["Collect once every 100 milliseconds", "Collect when the heap reaches 100 MB", "Use up to 100% of one core to collect"]
      explanation: It allows new allocation of about 100% of the live heap before the next collection is due.
