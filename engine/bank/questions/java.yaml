questions:
  - id: java-comparing-strings
    title: Comparing two strings
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [strings, equality]
    difficulty: 1
    prompt: In Java, `role == "admin"` is true in a unit test but false when the same text comes from a request. Why, and what should the code say?
    points:
      - text: The == operator compares references, not the characters.
        also: ["== checks if its the same object", "On objects it tests identity, and these are two separate strings."]
        wrong: The == operator compares the characters of two strings.
        level: confirm
        probe: What does `==` compare here?
        hint: A String is not a primitive.
      - text: The equals method compares the contents of the strings.
        also: ["use .equals", "Objects.equals checks that the text is the same."]
        wrong: The equals method on strings compares only their references.
        level: confirm
        probe: How would you write the comparison?
        hint: Every object has a method for this.
      - text: Identical string literals share one interned object.
        also: ["literals come from the string pool", "The test used a constant, so both sides were the same instance."]
        wrong: Every string literal creates a separate object.
        level: detail
        probe: Why did the test pass?
        hint: Consider where the test's value came from.
      - text: Boxed integers compared with == match reliably only for small cached values.
        also: ["Integer cache covers -128 to 127, use equals", "Larger values are boxed into different objects, so identity fails."]
        wrong: Boxed integers are always compared by value with ==.
        level: apply
        probe: Elsewhere, `==` on two `Integer` ids works until the ids reach a few hundred. What is going on?
        hint: Think about what autoboxing calls.
    misconceptions:
      - text: Java keeps only one object for any given string value.
        correction: Literals and constants are interned. Strings built at run time are usually new objects.
        probe: What does `new String("a")` create?
    answer: On objects, == compares references. Literals are interned, so in the test both sides were the same pooled object, but the request's string is a new object with the same characters. The code should use equals, as in `"admin".equals(role)`, which also copes with null. Boxed integers have the same trap. Values from -128 to 127 are cached, so == appears to work until the numbers grow.
    quiz:
      prompt: Why is `new String("a") == "a"` false in Java?
      right: The two sides refer to different objects
      wrong: ["Their hash codes are different", "The literal is a primitive", "One of them is mutable"]
      explanation: The operator compares references, and new always creates a separate object.

  - id: java-set-cannot-find
    title: Missing from the set
    track: fundamentals
    topic: java
    roles: [backend, data]
    tags: [collections, equality]
    difficulty: 2
    prompt: A Java `Point` class overrides only `equals`. You add a point to a `HashSet`, yet `contains` is false for an equal point. Why, and what rule was broken?
    points:
      - text: Objects that are equal must have the same hash code.
        also: ["you have to override hashCode too", "The contract requires hashCode to agree with equals."]
        wrong: Objects that are equal may have different hash codes.
        level: confirm
        probe: What else does the class owe to hash-based collections?
        hint: Two methods of Object come as a pair.
      - text: The set uses the hash code to choose a bucket before it calls equals.
        also: ["it looks in the wrong bucket", "Different hashes mean that the two points never get compared."]
        wrong: The set calls equals on every element that it holds.
        level: detail
        probe: What steps does `contains` take?
        hint: It is fast because it skips almost everything.
      - text: Changing a hashed field after insertion makes the element unfindable.
        also: ["its stuck in the old bucket, so keep keys immutable", "The hash changes but the entry stays where it was, so lookups miss."]
        wrong: Changing a hashed field after insertion makes the set rehash the element.
        level: apply
        probe: With the class mended, someone changes a point's `x` while it is in the set. What follows?
        hint: Nobody tells the set.
    misconceptions:
      - text: Two objects with the same hash code must be equal.
        correction: Collisions are allowed, and equals tells the objects apart.
        probe: How many ints are there, and how many possible strings?
    answer: Equal objects must return the same hash code, and this class still has the identity-based one from Object. A HashSet uses the hash to pick a bucket, and only then calls equals, so it never compares the two points. I would override hashCode from the same fields, or use a record. Those fields should be immutable, because changing one after insertion leaves the entry filed under its old hash, where lookups no longer find it.
    quiz:
      prompt: Which does Java's hashCode contract require?
      right: Equal objects have equal hash codes
      wrong: ["Unequal objects have unequal hash codes", "Equal hash codes imply equality", "Hash codes are never negative"]
      explanation: The rule runs one way only. Unequal objects may collide, and any int is a valid hash.

  - id: java-concatenation-loop
    title: Building a long string
    track: fundamentals
    topic: java
    roles: [backend, data]
    tags: [strings, performance]
    difficulty: 1
    prompt: A Java loop builds a report with `text += line`. It is fine for a hundred lines and crawls for a hundred thousand. Why, and what would you use?
    points:
      - text: Strings are immutable, so each concatenation creates a new string.
        also: ["every += makes a new string", "A String cannot grow, so another is allocated each time."]
        wrong: Strings are mutable, so each concatenation extends the same string.
        level: confirm
        probe: What happens to the existing string on each pass?
        hint: Try to name a String method that alters it.
      - text: Copying all the earlier text on each pass makes the total time quadratic.
        also: ["its O(n^2) from all the copying", "Each step recopies a longer prefix, so doubling the lines quadruples the work."]
        wrong: The total time is linear because only the new line is copied.
        level: detail
        probe: How does the total work grow with the number of lines?
        hint: Count the characters moved by the last pass alone.
      - text: A StringBuilder appends into a growable buffer.
        also: ["use StringBuilder", "Collect the lines and join them once."]
        wrong: Calling concat appends into the existing string.
        level: detail
        probe: What would you write in place of `+=`?
        hint: You want something that can be changed in place.
      - text: A huge report should be streamed to its destination as it is produced.
        also: ["write lines straight to a BufferedWriter", "Send the output incrementally and never hold it all in memory."]
        wrong: A StringBuilder can hold a report that is larger than memory.
        level: apply
        probe: The report grows to ten gigabytes and ends up in a file. What do you do now?
        hint: Ask whether the whole text ever needs to exist at once.
    misconceptions:
      - text: The compiler turns concatenation in a loop into one StringBuilder.
        correction: The compiler optimises within one expression, and each iteration still builds a new string.
        probe: What must `text` refer to at the end of every iteration?
    answer: Java strings are immutable, so each += allocates a new string and copies everything so far into it. The copies get longer on every pass, which makes the loop quadratic. A StringBuilder appends to a buffer that grows as needed, so the total is linear, and I call toString once at the end. For a report of gigabytes I would not build a string at all, but stream each line to a buffered writer.
    quiz:
      prompt: In Java, `s` is "hi". What is true after the statement `s.toUpperCase();`?
      right: s is still "hi"
      wrong: ["s has become \"HI\" in place", "s refers to a new \"HI\" string", "It won't compile"]
      explanation: Strings are immutable. The method returns a new one, which this statement discards.

  - id: java-passing-objects
    title: What a method receives
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [references, methods]
    difficulty: 1
    prompt: A Java method takes a list, adds an item to it, and then assigns a new empty list to the parameter. What does the caller see afterwards, and why?
    points:
      - text: The caller sees the added item.
        also: ["the add shows up in the original", "Both variables pointed at one list when it was mutated."]
        wrong: The caller does not see the added item.
        level: confirm
        probe: What effect does the `add` have outside the method?
        hint: Count the lists that exist at that moment.
      - text: Reassigning the parameter does not affect the caller's variable.
        also: ["the new list is only local", "The caller still points to the original list."]
        wrong: Reassigning the parameter makes the caller's list empty.
        level: confirm
        probe: What effect does the assignment have outside the method?
        hint: Draw each variable as an arrow.
      - text: Java passes a copy of the reference.
        also: ["always pass by value, the value is the reference", "The parameter is a separate variable holding the same pointer."]
        wrong: Java passes a copy of the whole object.
        level: detail
        probe: What exactly is handed over in the call?
        hint: The rule is the same as for an int.
      - text: Passing an unmodifiable copy protects the caller's list.
        also: ["hand over List.copyOf", "Give it a defensive copy or a read-only view."]
        wrong: Declaring the variable final protects the list from changes.
        level: apply
        probe: You must give your list to a plug-in that should not alter it. How do you make sure?
        hint: You choose which object it receives.
    misconceptions:
      - text: Java passes objects by reference.
        correction: It passes references by value, so a method cannot reassign the caller's variable.
        probe: How would you write a method that swaps two of the caller's variables?
    answer: The new item shows up in the caller's list. Java always passes by value, and for objects that value is a reference, so the parameter starts as a second pointer to the same list. Adding mutates that shared list. Assigning to the parameter changes only that local copy, so the caller keeps its original list. To protect a list, I pass `List.copyOf` or an unmodifiable view, since final would only stop reassignment.
    quiz:
      prompt: What does a Java method receive when you pass it an object?
      right: A copy of the reference
      wrong: ["A shallow copy of the object", "An alias of the caller's variable", "A read-only view of the object"]
      explanation: The method can mutate the shared object, but cannot make the caller's variable point elsewhere.

  - id: java-exception-kinds
    title: Two kinds of exception
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [exceptions, api-design]
    difficulty: 2
    prompt: Java makes you deal with `IOException` but not with `IllegalArgumentException`. What is the distinction, and how do you choose for an exception of your own?
    points:
      - text: A checked exception must be caught or declared.
        also: ["compiler forces you to catch it or add throws", "IOException is checked, so handling is verified at compile time."]
        wrong: An unchecked exception must be caught or declared.
        level: confirm
        probe: What does the compiler demand of code that may throw `IOException`?
        hint: You have two ways to satisfy it.
      - text: Subclasses of RuntimeException are unchecked.
        also: ["extend RuntimeException and its unchecked", "The class hierarchy decides, with runtime exceptions and errors exempt."]
        wrong: Subclasses of RuntimeException are checked.
        level: detail
        probe: How does the compiler know which kind an exception is?
        hint: Look at the family tree.
      - text: Checked exceptions suit failures from which the caller can recover.
        also: ["checked for recoverable stuff, unchecked for bugs", "Programming errors should be runtime exceptions."]
        wrong: Checked exceptions suit programming errors that nobody can handle.
        level: detail
        probe: What would make you pick one kind over the other?
        hint: Ask what the caller could usefully do.
      - text: Wrapping an exception with its cause preserves the original stack trace.
        also: ["rethrow a domain exception with e as the cause", "Translate it at the boundary and chain the original."]
        wrong: Copying an exception's message preserves the original stack trace.
        level: apply
        probe: You want to hide `SQLException` from your service layer without losing anything for debugging. How?
        hint: Look at the constructors of Throwable.
    misconceptions:
      - text: Checked exceptions are thrown at compile time.
        correction: All exceptions are thrown at run time. The compiler checks only that they are handled or declared.
        probe: How would the compiler know that a file will be missing next week?
    answer: IOException is checked, so the compiler makes me catch it or declare it. Anything that extends RuntimeException or Error is unchecked. I use a checked exception when the caller can reasonably recover, and an unchecked one for programming errors or failures that nobody nearby can handle. Between layers, I catch the low-level exception and throw one that suits my API, passing the original as its cause so that its stack trace survives.
    quiz:
      prompt: What makes a Java exception class unchecked?
      right: It extends RuntimeException or Error
      wrong: ["It is left out of throws clauses", "It extends Exception directly", "The JVM itself throws it"]
      explanation: The compiler goes by the class hierarchy alone.

  - id: java-interface-or-abstract
    title: Two ways to abstract
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [interfaces, inheritance]
    difficulty: 2
    prompt: You are modelling payment methods in modern Java, where interfaces can have method bodies too. What still separates an interface from an abstract class?
    points:
      - text: A class can implement many interfaces but extend only one class.
        also: ["multiple interfaces, single inheritance", "An abstract base uses up the only superclass slot."]
        wrong: A class can extend many abstract classes.
        level: confirm
        probe: A card payment must also be refundable and auditable. How does that bear on the choice?
        hint: Count what may follow each keyword.
      - text: Only an abstract class can hold instance state.
        also: ["interfaces have no instance fields or constructors", "Shared member variables need a base class."]
        wrong: An interface can hold instance fields.
        level: detail
        probe: Every payment method needs to keep its own retry counter. Which of the two can supply that, and why?
        hint: Think about what a field in an interface really is.
      - text: A default method lets an interface grow without breaking its implementers.
        also: ["add it as a default method", "Provide a body in the interface so that existing classes inherit it."]
        wrong: A new abstract method can be added to an interface without breaking its implementers.
        level: apply
        probe: Forty outside teams implement your interface, and you need to add a method. How do you do it?
        hint: Recall how Collection gained stream().
    misconceptions:
      - text: An abstract class cannot have a constructor.
        correction: It can, and its subclasses call it to initialise the inherited state.
        probe: What would set its private final fields?
    answer: A class can implement any number of interfaces but extend just one class, so an interface constrains implementers less. An abstract class can have instance fields and constructors, which an interface cannot. I would define the payment contract as an interface, and add an abstract base only if implementations really share state. To extend a published interface, I add a default method, so existing implementations keep compiling.
    quiz:
      prompt: What can a Java abstract class have that an interface cannot?
      right: Fields for each instance
      wrong: ["Methods that come with a body", "Static methods", "Private methods"]
      explanation: Since Java 9 interfaces can have default, static and private methods, but their fields are always static constants.

  - id: java-short-lived-objects
    title: Millions of temporary objects
    track: fundamentals
    topic: java
    roles: [backend, data]
    tags: [jvm, garbage-collection]
    difficulty: 3
    prompt: A Java service on the G1 collector creates millions of temporary objects a second, yet spends little time collecting. How does the JVM decide what is garbage, and why is this so cheap?
    points:
      - text: An object is garbage when it cannot be reached from any root.
        also: ["it traces from gc roots, unreachable stuff goes", "Whatever stacks and static fields cannot lead to is dead."]
        wrong: An object is garbage only when its reference count reaches zero.
        level: confirm
        probe: How does the collector tell a live object from a dead one?
        hint: It starts from things that are certainly in use.
      - text: New objects go into a young generation because most of them die soon.
        also: ["its generational, most objects die young", "Eden is collected often, apart from the long-lived data."]
        wrong: Every collection treats the whole heap alike, whatever the objects' age.
        level: detail
        probe: How does the heap's layout take advantage of typical lifetimes?
        hint: Compare a request's objects with a cache's.
      - text: A young collection's cost depends mainly on the objects that survive.
        also: ["it only copies live ones, dead ones are free", "Survivors are evacuated and the region is reclaimed whole."]
        wrong: A young collection's cost depends mainly on the number of dead objects.
        level: detail
        probe: What work is done for a dead object, compared with a live one?
        hint: Think of moving house and leaving the rubbish behind.
      - text: A concurrent collector shortens pauses at some cost in throughput.
        also: ["switch to zgc, costs more cpu", "Shenandoah compacts while the application runs, given spare resources."]
        wrong: A concurrent collector shortens pauses at no cost.
        level: apply
        probe: The heap grows to 100 GB, and pauses must stay within a few milliseconds. What would you try, and at what price?
        hint: G1 stops the application while it moves objects.
    misconceptions:
      - text: Setting a variable to null frees the object immediately.
        correction: It may make the object unreachable. The memory is reclaimed in some later collection.
        probe: At that instant, how would the JVM know that no other reference exists?
    answer: The collector traces from roots such as thread stacks and static fields, and whatever it cannot reach is garbage. Most objects die young, so they are allocated in a young generation that is collected on its own. That collection copies out the few survivors and reclaims the rest wholesale, so its cost follows the live data. For very short pauses on a huge heap, I would try ZGC, which works concurrently but needs more CPU and memory headroom.
    quiz:
      prompt: What mainly determines the length of a young collection in the JVM?
      right: How much data is still live
      wrong: ["How many objects have become garbage", "How many references were set to null", "How many cycles exist"]
      explanation: Survivors must be traced and copied, while dead objects are simply left behind.

  - id: java-heap-creeps-up
    title: Out of memory weekly
    track: fundamentals
    topic: java
    roles: [backend, devops]
    tags: [jvm, memory]
    difficulty: 3
    prompt: A Java service dies with "Java heap space" about once a week, and its heap after each collection creeps steadily up. How can that happen with a garbage collector, and how do you find the cause?
    points:
      - text: Objects that are no longer needed are still referenced, so they cannot be collected.
        also: ["a leak, like a static map that keeps growing", "Something long-lived keeps unused data reachable."]
        wrong: The collector frees unused objects even while they are referenced.
        level: confirm
        probe: Why would the collector leave alone objects that the program will never use again?
        hint: It cannot read your intentions.
      - text: A heap dump shows which objects retain the most memory.
        also: ["take a heap dump and open it in MAT", "Compare class histograms over time to see what grows."]
        wrong: A thread dump shows which objects retain the most memory.
        level: detail
        probe: What evidence would you collect from the process?
        hint: The JVM can write something useful as it dies.
      - text: The path to a GC root reveals what is holding the objects.
        also: ["follow the references back to the owner", "The dominator tree points to the collection that is responsible."]
        wrong: The stack trace of the error always reveals what is holding the objects.
        level: detail
        probe: You learn that there are ten million strings. How do you get from there to the faulty code?
        hint: Ask why any one of them is still alive.
      - text: A cache needs a size limit with eviction.
        also: ["bound it with an lru or ttl", "Use a cache library that discards old entries."]
        wrong: An unbounded cache is safe if the heap is made larger.
        level: apply
        probe: The culprit is a map of results that the team needs for speed. What do you do with it?
        hint: At present entries only ever arrive.
    misconceptions:
      - text: Calling System.gc regularly would fix the leak.
        correction: No collection can free objects that are still reachable.
        probe: The JVM already collects before it throws that error. What would one more achieve?
    answer: The collector frees only unreachable objects, so this is a leak by reference, where something long-lived such as a static map or a listener list keeps holding data. I would take a heap dump, look at what retains the most memory, and follow its path to a GC root to find the owner. If that is a cache, I would give it a maximum size and eviction. A bigger heap only postpones the crash.
    quiz:
      prompt: Which is the best sign of a memory leak in a JVM under steady load?
      right: Heap after full GCs keeps rising
      wrong: ["Heap use rises and falls in a sawtooth", "Young collections run every second or so", "The process is larger than its heap limit"]
      explanation: What survives a full collection is the live data, which should level off under steady load.

  - id: java-transaction-self-call
    title: An ignored annotation
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [spring, proxies]
    difficulty: 4
    prompt: In a Spring service with default settings, an unannotated method calls a public `@Transactional` method of the same class, and no transaction starts. Called from another bean, it works. Why, and how do you fix it?
    points:
      - text: Spring applies the annotation through a proxy that wraps the bean.
        also: ["its done by an aop proxy", "Other beans are given a wrapper that begins and commits the transaction."]
        wrong: The Java compiler inserts the transaction code into the annotated method.
        level: confirm
        probe: When it does work, what code starts the transaction?
        hint: Print the class of the object that was injected.
      - text: A call within the same object bypasses the proxy.
        also: ["self invocation, this.method() skips it", "The internal call goes straight to the target, so nothing intercepts it."]
        wrong: A call within the same object goes through the proxy like any other.
        level: detail
        probe: How does the route of the internal call differ?
        hint: Ask what `this` refers to there.
      - text: Moving the method to another bean makes the call transactional.
        also: ["put it in a separate service", "Annotate the outer method, or use a TransactionTemplate explicitly."]
        wrong: Making the method private makes the call transactional.
        level: detail
        probe: What would you change so that the work runs in a transaction?
        hint: You already know one kind of call that works.
      - text: By default a checked exception does not roll the transaction back.
        also: ["only unchecked ones roll back, set rollbackFor", "Spring commits unless it sees a RuntimeException or an Error."]
        wrong: By default every exception rolls the transaction back.
        level: apply
        probe: The transaction now starts, but the method throws an `IOException` halfway, and its earlier writes are kept. Why?
        hint: Look at where that exception sits in the hierarchy.
    misconceptions:
      - text: An annotation runs code by itself whenever its method is called.
        correction: An annotation is only metadata, which some framework or tool must read and act on.
        probe: You create the service with `new` in a plain unit test. What starts the transaction?
    answer: The annotation is only metadata. Spring wraps the bean in a proxy, which other beans are given, and that proxy begins and ends the transaction. A call on this goes straight to the real object, so it is never intercepted. I would move the method to another bean, annotate the outer method, or use a TransactionTemplate. By default Spring rolls back only for unchecked exceptions and errors, so for a checked one I would set rollbackFor.
    quiz:
      prompt: By default, why does Spring ignore `@Transactional` when a bean calls its own method?
      right: The call never passes through the bean's proxy
      wrong: ["The compiler discards the annotation", "The JIT compiler inlines the call", "Only controllers start transactions"]
      explanation: The proxy adds the transaction, and it sees only calls that come from outside the object.

  - id: java-generics-at-runtime
    title: Generics at run time
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [generics, types]
    difficulty: 3
    prompt: Java refuses to let you overload `print(List<String>)` with `print(List<Integer>)`. Why is that, and how do generics keep you safe in spite of it?
    points:
      - text: Type arguments are erased, so both methods take a plain List.
        also: ["type erasure, same signature", "At run time a list of strings and a list of integers are the same class."]
        wrong: Java generates a separate class for each type argument.
        level: confirm
        probe: What do the two signatures look like after compilation?
        hint: Compare getClass() on the two lists.
      - text: The compiler checks generic types at compile time.
        also: ["javac checks it and inserts casts", "Safety is enforced statically, before the program runs."]
        wrong: The list checks each element's type as it is added at run time.
        level: detail
        probe: What stops you from adding a number to a `List<String>`, and when?
        hint: Think about where the error appears.
      - text: Code that needs the type at run time must be given a type token.
        also: ["pass a TypeReference or Class object", "An anonymous subclass records the generic type for reflection."]
        wrong: Code that needs the type at run time can call T.class.
        level: apply
        probe: A JSON library must build a `List<Order>` for you. How can it learn the element type?
        hint: Something has to carry that information as a value.
    misconceptions:
      - text: A List<String> can never contain anything but strings.
        correction: Raw types and unchecked casts can put anything in it, and the failure comes on reading.
        probe: Old code adds a number through a raw `List` reference. Where does it fail?
    answer: Generics are implemented by erasure. The type arguments are removed in compilation, so both methods become `print(List)` and clash. The safety comes from the compiler, which checks uses statically and inserts casts where elements are read. A list object does not know its element type, so a JSON library must be told with a type token, such as a TypeReference subclass, whose declared generic supertype can be read by reflection.
    quiz:
      prompt: At run time, how are `ArrayList<String>` and `ArrayList<Integer>` related?
      right: They are one and the same class
      wrong: ["They are sibling subclasses of ArrayList", "They are unrelated classes", "One wraps the other"]
      explanation: Type arguments are erased, leaving a single ArrayList class.

  - id: java-list-of-subtypes
    title: Lists of subtypes
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [generics, api-design]
    difficulty: 4
    prompt: A Java method `sum(List<Number>)` rejects a `List<Integer>`, although an Integer is a Number. Why is the compiler right, and how would you declare the parameter?
    points:
      - text: A List of Integer is not a subtype of a List of Number.
        also: ["generics are invariant", "Subtyping of the elements does not carry over to the lists."]
        wrong: Generic lists are covariant in the same way as arrays.
        level: confirm
        probe: How are the two list types related?
        hint: Arrays and generics differ on this.
      - text: If it were allowed, the method could add a Double to the list of integers.
        also: ["you could stick a double in there", "Writing through the wider type would corrupt the caller's list."]
        wrong: If it were allowed, reading a Number from the list would fail.
        level: detail
        probe: What could go wrong if the call compiled?
        hint: A list can be written to as well.
      - text: An extends wildcard accepts a list of any subtype for reading.
        also: ["use List<? extends Number>", "Make the method generic with T bounded by Number."]
        wrong: A super wildcard on Number accepts a list of integers.
        level: detail
        probe: Which signature would accept lists of integers and of doubles?
        hint: The method only takes values out.
      - text: A parameter that receives values should use a super wildcard.
        also: ["List<? super Integer>, consumer super", "A lower bound lets you add integers to a list of any supertype."]
        wrong: A parameter that receives values should use an extends wildcard.
        level: apply
        probe: Another method adds integers to whatever list it is given, even a `List<Object>`. How do you declare that one?
        hint: The data now flows the other way.
    misconceptions:
      - text: You can add any Number to a List<? extends Number>.
        correction: The element type is unknown, so only null can be added.
        probe: The list is really a `List<Double>`. What should happen when you add an Integer?
    answer: Generics are invariant, so a list of Integer is not a list of Number. If it were, the method could add a Double, and the caller's list would be corrupted. Since sum only reads, I would declare `List<? extends Number>`, which accepts any subtype and forbids adding. A method that puts integers in takes `List<? super Integer>`. Producers use extends, and consumers use super.
    quiz:
      prompt: Which Java parameter type accepts both `List<Number>` and `List<Object>`, and lets you add an Integer?
      right: List<? super Integer>
      wrong: ["List<? extends Integer>", "List<? extends Number>", "List<Object>"]
      explanation: A lower bound guarantees that the list's element type can hold an Integer.

  - id: java-remove-while-looping
    title: Removing in a loop
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [collections, iterators]
    difficulty: 2
    prompt: A single-threaded Java for-each loop removes expired items from an `ArrayList` and throws `ConcurrentModificationException`. Why, and how do you remove them properly?
    points:
      - text: The list was changed directly while an iterator was walking it.
        also: ["cant modify the list while iterating", "For-each uses an iterator, which the removal invalidates."]
        wrong: The exception means that a second thread changed the list.
        level: confirm
        probe: With only one thread, which two things are in conflict?
        hint: What does a for-each loop compile to?
      - text: The iterator detects the change by checking a modification count.
        also: ["its fail fast, modCount doesnt match", "The list keeps a version number that is compared on each step."]
        wrong: The iterator detects the change by locking the list.
        level: detail
        probe: How does the loop notice?
        hint: The list keeps a little bookkeeping.
      - text: Calling removeIf deletes the items safely.
        also: ["use iterator.remove()", "Filter the items into a new list."]
        wrong: Synchronising the loop deletes the items safely.
        level: detail
        probe: What would you write in its place?
        hint: Let whatever does the walking do the deleting.
      - text: A CopyOnWriteArrayList lets readers iterate over a snapshot.
        also: ["use copy on write since writes are rare", "Publish a fresh immutable copy on every change."]
        wrong: A synchronizedList makes iteration safe with no further locking.
        level: apply
        probe: Now many threads loop over a list of listeners that changes only rarely. What would you use?
        hint: You can afford to make the changes expensive.
    misconceptions:
      - text: If no exception is thrown, modifying the list in the loop was safe.
        correction: Detection is best effort, and elements can be skipped silently.
        probe: You remove the last item but one. What happens to the last?
    answer: For-each uses an iterator, and removing through the list changes it behind that iterator's back. The list keeps a modification count, which the iterator checks on each step, failing fast when it differs. No second thread is needed. I would use removeIf, or the iterator's own remove. For a list that many threads read and few change, CopyOnWriteArrayList works well, as each iteration sees a stable snapshot.
    quiz:
      prompt: Which safely removes matching items from a Java ArrayList?
      right: Calling list.removeIf
      wrong: ["Calling list.remove in a for-each loop", "Calling list.remove inside list.forEach", "Locking the list round the for-each loop"]
      explanation: removeIf manages the traversal itself. The others change the list under a running iteration.

  - id: java-closing-resources
    title: Running out of connections
    track: fundamentals
    topic: java
    roles: [backend, data]
    tags: [exceptions, resources]
    difficulty: 2
    prompt: A Java method borrows a JDBC connection, runs a query, and closes the connection on its last line. After a burst of query errors, the pool is empty. What happened, and how should it be written?
    points:
      - text: An exception skips the close call, so the connection leaks.
        also: ["it throws before close so its never returned", "The error path leaves the method without releasing the resource."]
        wrong: An exception closes the connection automatically.
        level: confirm
        probe: Which lines run when the query fails?
        hint: Follow the path out of the method.
      - text: Try-with-resources closes the connection however the block ends.
        also: ["use try with resources", "Close it in a finally block."]
        wrong: Closing in a catch block alone covers every way out.
        level: detail
        probe: How do you guarantee that the connection goes back?
        hint: Connection implements AutoCloseable.
      - text: Try-with-resources keeps the original exception and attaches the closing one as suppressed.
        also: ["first one wins, close error is in getSuppressed", "The body's failure propagates, where a throwing finally would mask it."]
        wrong: Try-with-resources replaces the original exception with the closing one.
        level: apply
        probe: In a try-with-resources, the query throws and then closing throws too. What does the caller get?
        hint: Which would you rather see in the log?
    misconceptions:
      - text: The garbage collector returns unused connections to the pool.
        correction: The collector manages memory. A pool regards a connection as borrowed until it is closed.
        probe: There is plenty of free heap. What would prompt anything to happen?
    answer: When the query throws, the method exits before its last line, so that connection is never returned, and each error leaks one more. I would open the connection and statement in a try-with-resources, which closes them in reverse order however the block ends. It is better than a hand-written finally too. If closing also throws, the original exception still propagates, with the second attached as suppressed.
    quiz:
      prompt: In Java's try-with-resources, both the body and `close()` throw. What propagates?
      right: The body's exception, with the other suppressed
      wrong: ["The one from close, replacing the first", "A new exception that wraps them both", "Neither, as closing handles them"]
      explanation: The first failure stays primary, and the second is available from getSuppressed.

  - id: java-stream-does-nothing
    title: A silent stream
    track: fundamentals
    topic: java
    roles: [backend, data]
    tags: [streams, collections]
    difficulty: 3
    prompt: A Java statement reads `orders.stream().filter(Order::isLate).map(this::remind);` and no reminders go out. Why, and how do elements move through a pipeline once it does run?
    points:
      - text: Intermediate operations are lazy, so nothing runs without a terminal operation.
        also: ["streams are lazy, needs forEach or collect", "Filter and map only describe a pipeline that nobody consumes."]
        wrong: Intermediate operations run as soon as they are called.
        level: confirm
        probe: What has that statement actually done?
        hint: Look at the type of the value that it discards.
      - text: Each element passes through both filter and map before the next one starts.
        also: ["one item at a time, no intermediate lists", "The stages are fused into a single pass, which can stop early."]
        wrong: Filter processes all the elements before map starts.
        level: detail
        probe: With three late orders, in what sequence are `isLate` and `remind` called?
        hint: Think about why findFirst can be so cheap.
      - text: Parallel streams share the common pool, so blocking calls starve its other users.
        also: ["it ties up the common ForkJoinPool", "The shared pool is sized for CPU work, so use your own executor for I/O."]
        wrong: Each parallel stream gets a thread pool of its own.
        level: apply
        probe: Each reminder is a slow network call, so someone adds `.parallel()`. What might that do to the rest of the server?
        hint: Ask where those threads come from.
    misconceptions:
      - text: A stream can be reused like a collection.
        correction: A stream is consumed once. Using it again throws IllegalStateException.
        probe: Where would a stream keep its elements for a second pass?
    answer: Filter and map are lazy. They only build a pipeline, and with no terminal operation it never runs. Since sending is a side effect, I would end with forEach in place of map. Elements then flow through one at a time, each passing all the stages, unless a step such as sorted has to gather them first. I would not make it parallel, because that uses the JVM's common pool, which is sized for computation, and blocking there holds up unrelated work.
    quiz:
      prompt: Which call makes a Java stream pipeline start processing elements?
      right: collect
      wrong: ["distinct", "filter", "map"]
      explanation: collect is a terminal operation. The others are lazy and just return another stream.

  - id: java-fixed-pool-backlog
    title: An overloaded executor
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [executors, threads]
    difficulty: 4
    prompt: A service hands work to `Executors.newFixedThreadPool(10)`. In a long traffic spike nothing is rejected, but delays reach minutes and the heap fills. Why, and how would you configure it?
    points:
      - text: The fixed pool has an unbounded queue, so waiting tasks pile up.
        also: ["its queue has no limit", "Work arrives faster than it finishes and accumulates in memory."]
        wrong: The fixed pool rejects tasks when all its threads are busy.
        level: confirm
        probe: Where does the eleventh task go, and the millionth?
        hint: Look at what that factory method constructs.
      - text: The executor should be built with a bounded queue.
        also: ["ThreadPoolExecutor with an ArrayBlockingQueue", "Cap the backlog at a size that you can clear in time."]
        wrong: A cached thread pool would put a limit on the backlog of work.
        level: detail
        probe: How do you keep the memory from growing?
        hint: Construct the executor yourself.
      - text: A rejection policy should shed the excess or slow the submitter.
        also: ["CallerRunsPolicy for backpressure", "Fail fast with a 503 when it is full."]
        wrong: The executor blocks the submitter by default when its queue is full.
        level: detail
        probe: What should happen to a task for which there is no room?
        hint: The caller needs to feel the overload.
      - text: The pool grows beyond its core size only when the queue is full.
        also: ["extra threads start only once the queue fills", "It prefers queueing to adding threads, so a big queue hides the maximum."]
        wrong: The pool grows to its maximum size before it queues anything.
        level: apply
        probe: You set core size 10, maximum 100 and room for 10,000 tasks, yet see only ten threads under load. Why?
        hint: Recall the order in which execute tries its options.
    misconceptions:
      - text: Adding more threads always clears the backlog.
        correction: If the CPU or a downstream service is the limit, more threads only add contention.
        probe: Every task needs one of ten database connections. What do a thousand threads do?
    answer: That factory uses an unbounded queue, so when tasks arrive faster than ten threads finish them, they pile up, costing latency and heap. I would build a ThreadPoolExecutor with a bounded queue and choose what happens when it fills, either rejecting with a 503 or running the task in the caller for backpressure. The queue should be modest, because threads beyond the core size are started only once it is full.
    quiz:
      prompt: A ThreadPoolExecutor has core size 4, maximum 50 and an unbounded queue. How many threads run under heavy load?
      right: Four, its core size
      wrong: ["Fifty, its maximum size", "One for each waiting task", "One per CPU core"]
      explanation: Extra threads are added only when the queue refuses a task, which an unbounded one never does.

  - id: java-slow-after-start
    title: Slow after each deploy
    track: fundamentals
    topic: java
    roles: [backend, devops]
    tags: [jvm, performance]
    difficulty: 3
    prompt: A CPU-bound Java service is several times slower in its first minute than later on, with no data caches involved. What is the JVM doing in that time?
    points:
      - text: The JVM starts by interpreting bytecode, which is slow.
        also: ["its interpreted at first", "Early on, the code has not been turned into optimised machine code."]
        wrong: The javac compiler has already produced optimised machine code.
        level: confirm
        probe: How is a method executed the first time that it is called?
        hint: Recall what a class file holds.
      - text: The JIT compiles frequently used methods to native code.
        also: ["jit warm-up", "HotSpot finds the hot paths and compiles them as it runs."]
        wrong: The JIT compiles every method before the program starts.
        level: confirm
        probe: What has changed by the second minute?
        hint: The JVM counts calls.
      - text: The compiler uses profiles gathered at run time to optimise.
        also: ["it inlines based on what it has seen", "Observed types and branches guide speculative optimisations."]
        wrong: The compiler ignores how the program has behaved so far.
        level: detail
        probe: What does the JVM gain by waiting before it does its best work?
        hint: Consider an interface call that only ever meets one class.
      - text: Warming an instance up before it takes full traffic hides the slow start.
        also: ["send warm-up requests or ramp traffic slowly", "Compile ahead of time to a native image."]
        wrong: A larger heap removes the need for warm-up.
        level: apply
        probe: You deploy twenty times a day, and users notice each time. What can you do?
        hint: Real users need not be the first callers.
    misconceptions:
      - text: Timing one call of a method shows its production speed.
        correction: A first call measures loading and interpretation. A harness such as JMH warms the code up.
        probe: How would the time of the first call compare with that of the millionth?
    answer: It is warming up. The JVM loads classes and begins by interpreting bytecode, while counting what runs. The JIT then compiles hot methods to native code, in tiers, using the profile of real types and branches to inline and optimise. To spare users, I would send warm-up requests before marking an instance ready, or ramp up its traffic. Where start-up matters most, ahead-of-time compilation is an option.
    quiz:
      prompt: Why does Java code on HotSpot usually speed up after running for a while?
      right: Hot methods are compiled
      wrong: ["The JVM memoises the results of methods", "The collector stops once the heap is sized", "javac rebuilds the class files on disk"]
      explanation: The JIT replaces interpreted bytecode with optimised machine code for the paths that run most.

  - id: java-immutable-class
    title: Final but changing
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [immutability, classes]
    difficulty: 2
    prompt: A Java `Team` class keeps its constructor's argument in a `private final List<String>` and has a getter but no setters. Its members still change unexpectedly. How, and how do you make it immutable?
    points:
      - text: Final prevents reassigning the field, but not changing the list.
        also: ["final only locks the reference", "The list object itself is still mutable."]
        wrong: Final prevents any change to the list's contents.
        level: confirm
        probe: What does `final` guarantee here?
        hint: Separate the field from the object.
      - text: The constructor should make a defensive copy of the list.
        also: ["List.copyOf in the constructor", "Copy the input, since its caller still holds a reference."]
        wrong: The constructor can safely keep the caller's list.
        level: detail
        probe: How do you guard against the code that created the team?
        hint: That code still has something in its hands.
      - text: The getter must not expose a modifiable list.
        also: ["return an unmodifiable list", "Hand out a copy so that callers cannot alter the internals."]
        wrong: The getter is safe because the field is private.
        level: detail
        probe: How do you guard against the code that reads the team?
        hint: Think about what could be chained after the getter.
      - text: Mutable elements can still be changed, because the copy is shallow.
        also: ["the players need to be immutable too", "The list shares its objects, so they would need a deep copy."]
        wrong: An unmodifiable list makes its elements immutable too.
        level: apply
        probe: The strings become `Player` objects with setters. Where does that leave your guarantee?
        hint: Ask how far down your protection goes.
    misconceptions:
      - text: A record is always deeply immutable.
        correction: Its fields are final, but the objects that they refer to may be mutable.
        probe: You pass an ArrayList to a record and then add to it. What does the record show?
    answer: Final only stops the field being reassigned, and the list itself stays mutable. Whoever passed it in can change it, as can anyone who calls the getter. In the constructor I would take a defensive copy with `List.copyOf`. The getter should return an unmodifiable list, which that copy already is. I would make the class final too. That copy is shallow, so if the elements are mutable, they must be made immutable or copied as well.
    quiz:
      prompt: You wrap a Java list with `Collections.unmodifiableList`, then add to the original. What happens?
      right: The wrapper shows the new element as well
      wrong: ["The wrapper keeps its old contents", "The add throws an exception", "The wrapper becomes invalid"]
      explanation: The wrapper is a read-only view of the original, and not a copy.

  - id: java-virtual-threads
    title: Virtual threads
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [threads, jvm]
    difficulty: 4
    prompt: On Java 21 or later, a service spends most of each request blocked on HTTP calls, and its 200 platform threads are all busy. How would virtual threads help, and what would they not speed up?
    points:
      - text: Virtual threads are cheap enough to have one for every request.
        also: ["theyre lightweight, you can have millions", "The JVM schedules many of them onto a few operating system threads."]
        wrong: Each virtual thread needs an operating system thread of its own.
        level: confirm
        probe: What happens to the limit of 200, and why?
        hint: Think about what makes a platform thread costly.
      - text: A virtual thread blocked on network I/O normally frees its carrier thread for other work.
        also: ["it unmounts while waiting", "The JVM parks its stack on the heap and runs another in its place."]
        wrong: A virtual thread blocked on network I/O always holds its carrier thread.
        level: detail
        probe: What does the JVM do when one of them waits on a socket?
        hint: Something underneath is too valuable to sit idle.
      - text: Virtual threads do not speed up CPU-bound work.
        also: ["no help for cpu heavy stuff", "Computation is still limited by the number of cores."]
        wrong: Virtual threads make CPU-bound work run faster.
        level: detail
        probe: What would they do for an endpoint that resizes images?
        hint: Ask how much of its time is spent waiting.
      - text: Access to a scarce downstream resource needs an explicit limit.
        also: ["put a semaphore in front of it", "The pool no longer throttles calls, so cap the concurrency yourself."]
        wrong: Virtual threads limit the load on downstream services automatically.
        level: apply
        probe: After the switch, a partner's API gets 20,000 calls at once and falls over. What do you add?
        hint: The old pool was quietly doing a second job.
    misconceptions:
      - text: Virtual threads should be kept in a fixed pool for reuse.
        correction: They are cheap and meant to be created for each task. Pooling brings back the old limit.
        probe: With a pool of 200 of them, how many requests can wait at once?
    answer: Virtual threads are scheduled by the JVM onto a few carrier threads, and are cheap enough to create one for each request. When one blocks on the network it is unmounted, and its carrier runs another, so plain blocking code can handle many thousands of waiting requests. Before Java 24, I would watch for blocking inside synchronized code, which pins the carrier. Throughput rises, but CPU-bound work is no faster. The old pool also limited the load on dependencies, so I would add a semaphore in front of anything scarce.
    quiz:
      prompt: Which workload gains most from Java's virtual threads?
      right: Many requests that wait on the network
      wrong: ["A matrix multiplication spread over all the cores", "One request that needs low latency", "Sorting a large array"]
      explanation: They make waiting cheap. They add no processing power and do not shorten a single call.

  - id: java-wrong-jar
    title: Compiles but crashes
    track: fundamentals
    topic: java
    roles: [backend, data]
    tags: [dependencies, class-loading]
    difficulty: 3
    prompt: You add a library to a Java project. Everything compiles, but at run time another library throws `NoSuchMethodError`. What is the likely cause, and how do you track it down and fix it?
    points:
      - text: The version of a class at run time differs from the one that its caller was compiled against.
        also: ["dependency version conflict", "Two libraries need different versions of a transitive jar, and only one was chosen."]
        wrong: The error means that the class is missing from the classpath altogether.
        level: confirm
        probe: The method existed when that library was built. Where has it gone?
        hint: Libraries have libraries of their own.
      - text: The dependency tree shows which version was chosen and why.
        also: ["run mvn dependency:tree", "Log class loading to see which jar supplied the class."]
        wrong: Your own build file lists every version that is in use.
        level: detail
        probe: How do you confirm your suspicion?
        hint: The build tool can explain its choices.
      - text: Pinning one version that suits both libraries resolves the conflict.
        also: ["force the version or use a bom", "Exclude the old transitive dependency, or upgrade so that they agree."]
        wrong: Putting both versions on the classpath resolves the conflict.
        level: detail
        probe: What would you change in the build?
        hint: Do not leave the choice to the tool's default rule.
      - text: Shading relocates one copy to another package so that both can coexist.
        also: ["shade one of them", "Isolate the two versions in separate class loaders."]
        wrong: One class loader can define two versions of the same class.
        level: apply
        probe: No single version works for both libraries, and you need both. What is left?
        hint: A class is identified by its name and one other thing.
    misconceptions:
      - text: Each library automatically uses its own version of a dependency.
        correction: On an ordinary classpath, each class name resolves to one definition for everyone.
        probe: Two jars hold a class with the same full name. How would the loader know which you meant?
    answer: It is almost certainly a version conflict. Two libraries depend on different versions of the same jar, the build chose one, and the other library was compiled against a method that it lacks. I would print the dependency tree to see what won, and then pin a version that suits both, ideally through a BOM. If none exists, I would shade one copy into a different package, or isolate it in its own class loader.
    quiz:
      prompt: What most often causes a NoSuchMethodError in a Java program that compiled?
      right: A different jar version at run time
      wrong: ["A method being called on a null reference", "A jar that is missing from the classpath", "A forgotten import"]
      explanation: The class was found, but lacks a method that was there when its caller was compiled.

  - id: java-lazy-singleton
    title: Checking twice
    track: fundamentals
    topic: java
    roles: [backend]
    tags: [memory-model, threads]
    difficulty: 5
    prompt: A lazy Java singleton checks a plain static field for null, takes a lock, checks again, and assigns a new object with non-final fields. What can still go wrong under the memory model, and how do you make it correct?
    points:
      - text: Another thread can see the reference before the object is fully initialised.
        also: ["you can get a half constructed object", "Unsafe publication lets a reader observe default field values."]
        wrong: A thread that sees the reference always sees a fully initialised object.
        level: confirm
        probe: A second thread finds the field non-null at the first check. What might it then observe?
        hint: Creating and assigning is more than one write.
      - text: The first check takes no lock, so it has no happens-before relation with the writes.
        also: ["the fast path is unsynchronised so writes can look reordered", "A lock orders memory only for threads that also acquire it."]
        wrong: The writer's lock orders memory for threads that never take it.
        level: detail
        probe: The thread that builds the object holds a lock. Why is that not enough for the other threads?
        hint: Trace which lines it executes.
      - text: Making the field volatile publishes the object safely.
        also: ["mark the instance volatile", "A volatile write and read make the constructor's work visible."]
        wrong: Adding a third null check publishes the object safely.
        level: detail
        probe: What is the smallest correct repair?
        hint: It goes on the field's declaration.
      - text: A static holder class is initialised lazily and safely by the JVM.
        also: ["use the holder idiom or an enum", "Rely on class initialisation, which runs once under the JVM's own lock."]
        wrong: Static initialisers can be run by several threads at once.
        level: apply
        probe: The team wants laziness and safety with no hand-written locking at all. What do you suggest?
        hint: The JVM already does something exactly once, on first use.
    misconceptions:
      - text: The pattern is safe because assigning a reference is atomic.
        correction: Atomicity prevents a torn reference. It does not order the constructor's writes for other threads.
        probe: What does an intact reference tell you about the fields behind it?
    answer: A second thread may find the field non-null and use an object that is only half constructed. Its first check never takes the lock, so there is no happens-before edge from the constructor's writes, and they may appear after the assignment. Declaring the field volatile supplies that edge, which gives safe publication. I would rather use a nested holder class with a static final field, because the JVM initialises a class lazily, once, and with safe publication.
    quiz:
      prompt: Why does double-checked locking in Java need a volatile field?
      right: To publish the object safely
      wrong: ["To stop two threads from entering the lock", "To make the reference assignment atomic", "To keep the object from being collected"]
      explanation: Volatile orders the constructor's writes before any read that sees the reference.
