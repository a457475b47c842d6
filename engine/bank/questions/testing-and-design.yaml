questions:
  - id: testing-mix-of-levels
    title: A mix of tests
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack, devops]
    tags: [testing, strategy]
    difficulty: 1
    prompt: You are adding discount codes to an online shop. What would you cover with unit, integration and end-to-end tests, and roughly how many of each would you write?
    points:
      - text: Unit tests check small pieces of logic in isolation.
        also: ["unit test the discount maths and edge cases", "Many fast tests cover the pricing rules on their own."]
        wrong: Unit tests check the whole system through the browser.
        level: confirm
        probe: Where would you test twenty variations of the rounding rule?
        hint: Pick the cheapest place that can show the fault.
      - text: Integration tests check that components work together.
        also: ["integration tests hit the real db", "They verify the boundaries, such as saving and loading a code."]
        wrong: Integration tests replace every component with a mock.
        level: confirm
        probe: Which tests would catch a mistake in the SQL that looks up a code?
        hint: Each piece can be right while the join between them is wrong.
      - text: End-to-end tests should be few because they are slow and fragile.
        also: ["just a couple of e2e for the happy path", "Keep full browser runs for the critical journeys, as they are costly."]
        wrong: End-to-end tests should be the most numerous because they are cheap.
        level: detail
        probe: How much would you test through the browser, and why that much?
        hint: Think about running them on every commit.
      - text: A bug should get a regression test at the lowest level that reproduces it.
        also: ["write a failing unit test first, then fix it", "Capture the fault in the smallest test that shows it."]
        wrong: A fixed bug needs no test because it will not return.
        level: apply
        probe: A rounding bug reaches production anyway. What do you add along with the fix, and where?
        hint: Someone will edit this code again next year.
    misconceptions:
      - text: If every unit test passes, the feature works.
        correction: Units can each be right and still disagree about how they connect.
        probe: One module sends pounds and the other expects pence. Which unit test fails?
    answer: I would write many unit tests for the discount rules, such as expiry and rounding, since they run in isolation and are fast. A smaller set of integration tests would check that the API and a real database work together. One or two end-to-end tests would cover checking out with a code, as those are slow and break easily. When a bug escapes, I reproduce it with a failing test at the lowest level that I can, and then fix it.
    quiz:
      prompt: Why do teams usually keep end-to-end tests few?
      right: They are slow, and their failures are hard to trace
      wrong: ["They cannot find faults in wiring", "They cannot be run automatically", "Unit tests prove the same things"]
      explanation: They give real confidence, but cost much more to run and to diagnose.

  - id: testing-refactor-breaks-tests
    title: Forty red tests
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [testing, mocks]
    difficulty: 3
    prompt: You reorganise a class without changing what it does, and forty tests fail because their mocks expected particular calls. What does that say about the tests, and how would you write them?
    points:
      - text: The tests are coupled to implementation details.
        also: ["they test how it works, not what it does", "They mirror the internal calls, so any restructuring breaks them."]
        wrong: The failures prove that the behaviour has changed.
        level: confirm
        probe: Users would see no difference. What are those tests really checking?
        hint: Compare the assertions with the method's body.
      - text: Tests should assert on outcomes that are visible through the public interface.
        also: ["check outputs and state", "Verify the observable behaviour for given inputs."]
        wrong: Tests should assert on every private call.
        level: detail
        probe: What would a better test assert?
        hint: Take the caller's point of view.
      - text: Mocks are best kept for external boundaries.
        also: ["only mock stuff like the payment api", "Use real collaborators, and fake only what is slow or outside your control."]
        wrong: Every collaborator should be replaced with a mock.
        level: detail
        probe: Where would you still use a stand-in?
        hint: Some things cost money each time that they run.
      - text: Running the same tests against the fake and the real service keeps the fake honest.
        also: ["contract tests", "Check against the provider's sandbox regularly to catch drift."]
        wrong: A passing test with a mock proves that the real service behaves that way.
        level: apply
        probe: Your stand-in for a payment provider slowly drifts from the real thing. How would you find out?
        hint: It encodes only what you believed when you wrote it.
    misconceptions:
      - text: A test is not a unit test unless every other class is mocked.
        correction: A unit can be a behaviour that spans several real, fast objects.
        probe: What would you gain by mocking a simple Money class?
    answer: Those tests are coupled to the implementation. They restate which calls are made, so they fail on a harmless refactoring and may still miss real bugs. I would test through the public interface and assert on results and visible effects, using real collaborators where they are cheap. I keep stand-ins for external boundaries such as payments, and back them with contract tests that run against both the fake and the real service.
    quiz:
      prompt: Which assertion is most likely to survive a correct refactoring?
      right: The returned total is 90 pounds
      wrong: ["The private helper was called exactly twice", "Tax ran before the discount", "The cache has one entry"]
      explanation: A refactoring preserves observable results, but is free to change the steps inside.

  - id: testing-fails-sometimes
    title: One run in twenty
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack, devops]
    tags: [testing, ci]
    difficulty: 2
    prompt: A test creates a record in a database that other tests use, sleeps for a second while a background job runs, and checks the row count. It fails one run in twenty. What are the likely causes, and their fixes?
    points:
      - text: A fixed sleep races with the background job.
        also: ["sometimes the job takes longer than a second", "The test depends on timing, which varies with load."]
        wrong: A fixed sleep guarantees that the job has finished.
        level: confirm
        probe: What is different about a run on a busy CI machine?
        hint: Where did the figure of one second come from?
      - text: The test should wait for the condition itself, with a timeout.
        also: ["poll until its done", "Await the job's completion or run it synchronously."]
        wrong: Doubling the sleep removes the race.
        level: detail
        probe: How should the test know when to check?
        hint: It could look, and not guess.
      - text: Each test needs its own data so that others cannot interfere.
        also: ["shared state, isolate the db per test", "Leftover rows make the result depend on the order of tests."]
        wrong: Tests can safely share rows in any order.
        level: detail
        probe: The test fails more often when the suite runs in parallel. What would you change?
        hint: Whose rows are being counted?
      - text: Flaky tests should be quarantined and tracked until they are fixed.
        also: ["pull them out of the blocking suite and assign an owner", "Measure the flake rates and mend the worst first."]
        wrong: Flaky tests should be retried silently for ever.
        level: apply
        probe: The suite has two hundred such tests, and people rerun every red build. How do you win back their trust?
        hint: Red has to mean something again, starting today.
    misconceptions:
      - text: If a test passes on a retry, the product code must be fine.
        correction: An intermittent failure can be a real race in the product.
        probe: How would a bug that hits one customer in twenty look in CI?
    answer: There are two suspects. The sleep is a race, as the job sometimes takes longer, so I would wait for its completion or poll for the result with a timeout. The shared database lets other tests change the count, so each test should have its own data and assert only on that. With many flaky tests, I would quarantine them so that red means broken again, and give each an owner and a deadline.
    quiz:
      prompt: A test sleeps while a background job finishes, and sometimes fails. What is the best fix?
      right: Wait on the job's result
      wrong: ["Make the sleep five times as long", "Retry the test when it fails", "Run that test last"]
      explanation: Waiting for the actual condition is both reliable and as quick as the job allows.

  - id: testing-full-coverage
    title: One hundred per cent
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [testing, coverage]
    difficulty: 2
    prompt: A module has 100% line coverage and still ships bugs. What does that figure really tell you, and what can it miss?
    points:
      - text: Coverage shows only that lines were executed, not that their results were checked.
        also: ["lines ran, doesnt mean anything was asserted", "A test with no assertions can still cover everything."]
        wrong: Full coverage shows that every line is correct.
        level: confirm
        probe: What is the worst test suite that could still reach that figure?
        hint: Think about what the tool records.
      - text: Covered lines can still fail on inputs that no test tried.
        also: ["misses edge cases like empty or null", "Untested branches and cases that the code never handles do not show up."]
        wrong: Covering a line once tests it for all inputs.
        level: detail
        probe: A well-asserted test covers `return total / count`. What could still go wrong?
        hint: One example ran through it.
      - text: Coverage is useful for finding code that no test reaches.
        also: ["good for spotting untested bits", "Treat it as a map of gaps and not a target."]
        wrong: Coverage reports say nothing about untested code.
        level: detail
        probe: What is the report good for?
        hint: One of its two colours is trustworthy.
      - text: Mutation testing checks whether the tests fail when the code is deliberately broken.
        also: ["mutation testing", "Inject small bugs and count how many the suite catches."]
        wrong: Counting the tests shows how well they detect bugs.
        level: apply
        probe: How could you measure whether the tests would really catch a bug?
        hint: How do you test a smoke alarm?
    misconceptions:
      - text: Full line coverage means that every branch was taken.
        correction: An if with no else has all its lines covered without its condition ever being false.
        probe: One test enters an if that has no else. Which line stays uncovered?
    answer: It tells me that every line ran during some test, and nothing about whether the results were checked. It also misses inputs that nobody tried, untaken branches, and cases that the code forgot altogether. So I use coverage to find untested code, and not as proof or a target. To judge the tests themselves, I would use mutation testing, which makes small breaking changes and reports those that no test notices.
    quiz:
      prompt: What does 100% line coverage prove?
      right: Every line was run
      wrong: ["Every branch went both ways", "Every result was asserted on", "Every requirement has a test"]
      explanation: Coverage records execution only. It knows nothing of assertions or of missing cases.

  - id: testing-trial-expiry
    title: Testing an expiry
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [testing, dependency-injection]
    difficulty: 2
    prompt: A function reads the system clock, creates its own email client, and sends a warning if a trial has ended. How would you change it so that it is easy to test?
    points:
      - text: The current time should be passed in so that tests can control it.
        also: ["inject a clock", "Take now as a parameter, or freeze time in the test."]
        wrong: The test should wait for real time to pass.
        level: confirm
        probe: How do you test the last second of a thirty-day trial?
        hint: The function has an input that its signature hides.
      - text: The email client should be supplied from outside so that a fake can replace it.
        also: ["dependency injection, pass in a mock mailer", "Give it a sender that merely records messages in tests."]
        wrong: The function should construct the real email client in tests too.
        level: confirm
        probe: How do you check the warning without sending mail?
        hint: Who decides which client is used?
      - text: Separating the decision into a pure function lets it be tested without fakes.
        also: ["pull out is_expired(trial, now)", "Keep the logic free of side effects, with a thin shell for I/O."]
        wrong: Mixing the decision with the sending makes it easier to test.
        level: detail
        probe: How could you test the expiry rules with no stand-ins at all?
        hint: The function is doing two kinds of thing.
      - text: The real dependencies should be wired together once, at the application's entry point.
        also: ["build everything in main and pass it down", "Use a composition root or a container at start-up."]
        wrong: Each class should construct its own real dependencies.
        level: apply
        probe: Fifty classes now receive what they need from outside. Where do the real objects get created?
        hint: Follow the callers upwards until there are none.
    misconceptions:
      - text: Dependency injection requires a framework.
        correction: Passing an object as an argument is already dependency injection.
        probe: What would a framework do here that one more parameter would not?
    answer: It has two hidden dependencies, and I would pass both in. With the time as a parameter, a test can pick any instant. With the email client injected, a test can supply a fake that records messages. Better still, I would pull the decision out as a pure function of the trial and the time, and leave a thin layer that sends. The real clock and client are then created once, at start-up, and handed down.
    quiz:
      prompt: What is dependency injection?
      right: Giving an object its collaborators from outside
      wrong: ["Looking collaborators up in a global registry", "Installing libraries at build time", "Inheriting from a shared base class"]
      explanation: The object receives what it needs, so callers and tests choose the implementation.

  - id: testing-choosing-cases
    title: Choosing test inputs
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack, data]
    tags: [testing, test-design]
    difficulty: 1
    prompt: A function gives free delivery on orders of £50 or more, and charges £4 otherwise. You have time for about six tests. Which inputs do you choose, and why?
    points:
      - text: The tests should include a typical value for each outcome.
        also: ["one normal order under and one over", "Pick a representative from each equivalence class."]
        wrong: The tests should all use large orders.
        level: confirm
        probe: What is the least that you need in order to see both behaviours?
        hint: Group the inputs that ought to be treated alike.
      - text: The tests should check values at and next to the boundary.
        also: ["49.99 and exactly 50", "Test the threshold itself to catch off-by-one mistakes."]
        wrong: Values far from the boundary catch off-by-one mistakes best.
        level: confirm
        probe: Which inputs would expose a mix-up between greater-than and at-least?
        hint: The two versions nearly always agree.
      - text: The tests should include invalid or empty input.
        also: ["zero, negative and null", "Check that a nonsensical total is rejected."]
        wrong: Invalid input never needs testing.
        level: detail
        probe: What would you try that the description does not mention?
        hint: Callers make mistakes too.
      - text: Pairwise testing covers interactions without trying every combination.
        also: ["use all pairs", "Build a decision table of just the combinations that matter."]
        wrong: Testing each factor alone covers all their interactions.
        level: apply
        probe: The fee now depends on eight settings, giving thousands of combinations. How do you choose cases?
        hint: Few bugs need more than a couple of factors to coincide.
    misconceptions:
      - text: More test cases always find more bugs.
        correction: Cases that exercise the same behaviour add little. Their choice matters more than their number.
        probe: What does a test at £71 tell you that one at £70 did not?
    answer: I would take a typical order on each side, say £20 and £80, since other values there behave alike. Then the boundary, £49.99 and exactly £50, because that is where comparison mistakes show. The last two go on odd input, a zero total and a negative one. If many settings came into play, I would use pairwise testing, which covers every pair of values in far fewer cases than all the combinations.
    quiz:
      prompt: A rule accepts ages of 18 or more. Which pair of inputs tests it best?
      right: The ages 17 and 18
      wrong: ["The ages 0 and 100, as extremes", "17 and 19", "18 and 19"]
      explanation: They are the closest values with different outcomes, so they pin down the threshold.

  - id: testing-beyond-examples
    title: Inputs you never imagined
    track: fundamentals
    topic: testing-and-design
    roles: [backend, fullstack, data]
    tags: [testing, property-based]
    difficulty: 3
    prompt: Your CSV writer and reader pass all their example tests, but users keep finding odd inputs that break them. How would property-based testing help here, and what would you assert?
    points:
      - text: The framework generates many inputs automatically.
        also: ["it throws loads of random data at it", "You describe the shape of the input, and it explores cases that you would not think of."]
        wrong: The developer writes out each input by hand.
        level: confirm
        probe: Where do the test cases come from?
        hint: Your imagination is the current limit.
      - text: Reading back what was written should return the original data.
        also: ["round trip, parse(write(x)) == x", "Assert the invariant that decoding undoes encoding."]
        wrong: Each generated input needs an expected output written in advance.
        level: confirm
        probe: You do not know the input in advance. What can you still assert?
        hint: You have two functions that are related.
      - text: Shrinking reduces a failing input to a minimal example.
        also: ["it shrinks it to the smallest case", "The tool simplifies the counterexample for as long as it still fails."]
        wrong: Shrinking reduces the number of tests that are run.
        level: detail
        probe: A test fails on five hundred rows of gibberish. How does that become something that you can debug?
        hint: Most of those rows are irrelevant.
      - text: Comparing with an independent implementation catches mistakes that both functions share.
        also: ["diff it against a known good csv library", "Use a reference parser as an oracle."]
        wrong: A round trip proves that the output follows the standard.
        level: apply
        probe: Your writer and reader misunderstand quoting in the same way, so they agree. How could you catch that?
        hint: Get a second opinion.
    misconceptions:
      - text: A passing property test proves the property for all inputs.
        correction: It samples inputs, and says nothing of those that the generator never makes.
        probe: Your generator makes only letters. What have you learnt about newlines?
    answer: I describe the inputs, such as tables of arbitrary strings, and the framework generates hundreds, including awkward ones. In place of expected outputs I assert a property, here that reading what I wrote returns the original table. On a failure it shrinks the input to a minimal case, perhaps one cell holding a quote, which I keep as a regression test. A round trip misses errors that both sides share, so I would also compare with an established parser.
    quiz:
      prompt: In property-based testing, what is shrinking?
      right: Simplifying an input that fails
      wrong: ["Dropping tests that cover the same lines", "Running fewer cases after each pass", "Narrowing the assertion"]
      explanation: The tool searches for a smaller input that still fails, which makes the cause easier to see.

  - id: testing-legacy-change
    title: Changing untested code
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack, data]
    tags: [refactoring, legacy-code]
    difficulty: 3
    prompt: You must add a rule to a 1,500-line billing function with no tests and no specification. How do you go about it without breaking what customers rely on?
    points:
      - text: Tests should first capture what the code does today.
        also: ["write characterisation tests first", "Record its outputs for real inputs as a golden master."]
        wrong: The function should be rewritten before any tests are written.
        level: confirm
        probe: What do you do before you edit anything?
        hint: With no specification, one source of truth remains.
      - text: The code should be restructured in small steps that preserve its behaviour.
        also: ["tiny refactors, run the tests after each", "Extract a piece at a time to make room for the new rule."]
        wrong: The code should be restructured in one large step.
        level: detail
        probe: How do you make room for the new rule in that tangle?
        hint: When something breaks, you want one suspect.
      - text: Refactoring should be kept separate from the change in behaviour.
        also: ["separate commits for cleanup and the feature", "Tidy first with identical outputs, and add the rule afterwards."]
        wrong: Refactoring should be mixed into the same commit as the change in behaviour.
        level: detail
        probe: How do you arrange the work so that a reviewer can tell which differences are intended?
        hint: One kind of edit should alter no test result.
      - text: Running the new code alongside the old on real traffic reveals differences safely.
        also: ["shadow it in prod and diff the results", "Do a parallel run while the old version's answer is still the one used."]
        wrong: Passing the unit tests guarantees identical results on all real data.
        level: apply
        probe: Your tests cannot cover ten years of odd accounts, and mistakes cost money. How do you gain confidence before switching?
        hint: A result can be computed without being used.
    misconceptions:
      - text: Any odd behaviour that you find should be fixed as you go.
        correction: Others may depend on it. Record it, and change it deliberately and separately.
        probe: A customer's accounts system has matched that strange rounding for years. What does your fix do to them?
    answer: First I pin down today's behaviour with characterisation tests, running realistic inputs and recording the outputs, quirks and all. Then I refactor in small steps, only as much as the change needs, running the tests each time. The new rule goes in a separate commit with its own tests, so any difference in output is deliberate. As it is billing, I would run old and new side by side on real traffic and compare them before switching.
    quiz:
      prompt: What does a characterisation test assert?
      right: What the code does now
      wrong: ["What the specification requires", "What the next feature should do", "That the code meets its speed target"]
      explanation: It records existing behaviour, right or wrong, so that unintended changes are noticed.

  - id: testing-test-first
    title: Writing the test first
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [testing, tdd]
    difficulty: 1
    prompt: You are pairing on a password-strength checker using test-driven development. Take me through one cycle, and tell me why the steps come in that order.
    points:
      - text: The cycle starts with a test that fails.
        also: ["red first", "Write a test for the next behaviour before the code exists."]
        wrong: The cycle starts with the finished implementation.
        level: confirm
        probe: What is the very first thing that you write?
        hint: The name of the practice is a clue.
      - text: Next comes just enough code to make the test pass.
        also: ["then get it green the simplest way", "Implement the minimum that satisfies the test."]
        wrong: Next comes all the code that might ever be needed.
        level: confirm
        probe: How much of the checker do you implement in one cycle?
        hint: Let the test tell you when to stop.
      - text: The code is then refactored while the tests keep passing.
        also: ["then refactor", "Clean up the design, with the tests as a safety net."]
        wrong: The code must not be touched once its test passes.
        level: detail
        probe: Your latest code works, but it is ugly. What comes before the next feature?
        hint: The cycle has three steps.
      - text: A test that has never failed may not be checking anything.
        also: ["break the code to prove that the test can fail", "It could be passing for the wrong reason."]
        wrong: A test that passes straight away is certainly correct.
        level: apply
        probe: You write a test for a rule that is not yet built, and it passes at once. What do you make of that?
        hint: What evidence do you have about the test itself?
    misconceptions:
      - text: Test-driven development means writing all the tests before any code.
        correction: It goes one small test at a time, in cycles of a few minutes.
        probe: With fifty failing tests, what feedback does your first line of code get?
    answer: I write one small test, say that a short password is rejected, and watch it fail. Then I write the simplest code that passes. With everything green, I refactor, and then pick the next behaviour. Writing the test first makes me design the interface from the caller's side, and seeing it fail shows that it can detect the problem. One that passes straight away may be checking nothing, so I would find out why.
    quiz:
      prompt: Why does test-driven development have you watch a new test fail?
      right: To show that it can detect the missing behaviour
      wrong: ["To record a baseline for its speed", "To raise the coverage figure", "To check that older tests still pass"]
      explanation: A test that has never failed might pass whatever the code does.

  - id: testing-between-teams
    title: Green builds, broken system
    track: fundamentals
    topic: testing-and-design
    roles: [backend, fullstack, devops]
    tags: [testing, contracts]
    difficulty: 4
    prompt: Two teams deploy their services independently. One renames a response field, both test suites stay green, and production breaks. How would you catch that before release, without a shared end-to-end environment?
    points:
      - text: The consumer's tests used a mock that no longer matched the real provider.
        also: ["their stub still had the old field", "Each side tested only against its own assumptions."]
        wrong: The consumer's mocks update automatically when the provider changes.
        level: confirm
        probe: Why did the calling team's tests pass?
        hint: What were those tests talking to?
      - text: A contract should record what the consumer needs from the provider.
        also: ["consumer driven contract tests, like pact", "Share a machine-readable schema that both sides are checked against."]
        wrong: A wiki page is enough to enforce what the consumer needs.
        level: confirm
        probe: What could the two teams share so that a machine can spot the mismatch?
        hint: The expectations exist, but only in one repository.
      - text: The provider's pipeline should verify the contract before it deploys.
        also: ["run it in the providers ci and block the release", "A compatibility check fails the build of the team that makes the change."]
        wrong: Only the consumer's pipeline needs to verify the contract.
        level: detail
        probe: Whose build should go red, and when?
        hint: Think about who can still prevent the damage.
      - text: The provider should serve both fields until every consumer has migrated.
        also: ["add the new one, deprecate, remove the old later", "Expand and then contract, or publish a new version beside the old."]
        wrong: Deploying both services at the same moment makes the rename safe.
        level: apply
        probe: The rename really is needed, and there are twelve consumers. How do you carry it out?
        hint: They will not all move on the same day.
    misconceptions:
      - text: Contract tests verify the provider's business logic.
        correction: They check the agreed shape of requests and responses. The provider's own tests check the logic.
        probe: The total is a valid number, but wrongly calculated. What does the contract see?
    answer: The consumer tested against a mock that still had the old field, and the provider updated its own tests, so nobody checked the two together. I would have each consumer publish a contract of the requests and fields that it relies on. The provider's pipeline verifies those against the real service and blocks a release that breaks one. For a real rename, it serves both fields, the consumers migrate, and the old one goes once nobody uses it.
    quiz:
      prompt: In consumer-driven contract testing, what does the provider's build check?
      right: That it meets its callers' expectations
      wrong: ["That whole user journeys work across all services", "That its callers' logic is right", "That its responses never change"]
      explanation: It replays each consumer's recorded expectations, and is free to change anything that they do not use.

  - id: design-subclass-explosion
    title: Too many subclasses
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [object-design, inheritance]
    difficulty: 2
    prompt: A codebase has `CsvEmailReport`, `PdfEmailReport`, `CsvUploadReport` and `PdfUploadReport`, and a third format and a third destination are coming. What is going wrong, and how would you restructure it?
    points:
      - text: Inheritance needs a subclass for every combination of format and destination.
        also: ["class explosion, 3x3 is 9", "Two independent dimensions are being forced into one hierarchy."]
        wrong: Inheritance needs only one new subclass for each new format.
        level: confirm
        probe: How does the number of classes grow from here?
        hint: Draw them as a table.
      - text: A report should be composed of a formatter and a sender.
        also: ["composition over inheritance", "Inject a strategy for each part that varies."]
        wrong: A deeper class hierarchy would remove the duplication.
        level: confirm
        probe: How could each format be written just once?
        hint: Try has-a in place of is-a.
      - text: A common interface lets any formatter work with any sender.
        also: ["they all implement the same interface so you can mix and match", "The report depends on abstractions, so a new format is one new class."]
        wrong: Each sender must know about every concrete formatter.
        level: detail
        probe: What lets a new format work with all the destinations without editing them?
        hint: Think about what the parts know of each other.
      - text: A wrapper with the same interface can add behaviour to any sender.
        also: ["decorator pattern", "Write one retrying sender that delegates to another."]
        wrong: Each sender needs its own retrying subclass.
        level: apply
        probe: Now any destination may optionally need retries. How do you add that just once?
        hint: One part can hold another of its own kind.
    misconceptions:
      - text: Inheritance is the right tool whenever two classes share code.
        correction: It also ties them to a base class and claims substitutability. A shared collaborator reuses code without that.
        probe: Users and invoices both need logging. What would their common parent mean?
    answer: Format and destination vary independently, and inheritance needs a class for each pair, so four become nine, full of duplication. I would use composition, with one Report that is given a formatter and a sender. Each kind sits behind a small interface, so any two combine, and a new format is one class. For retries I would write a decorator, a sender that wraps any other sender.
    quiz:
      prompt: Reports come in 4 formats and go to 3 destinations. With composition, how many format and destination classes are needed?
      right: 7, one for each option
      wrong: ["12, one for each combination", "4, one for each of the formats", "3, one per target"]
      explanation: Each option is written once and combined at run time, so the counts add and do not multiply.

  - id: design-read-only-subclass
    title: A subclass that refuses
    track: fundamentals
    topic: testing-and-design
    roles: [backend, fullstack]
    tags: [object-design, inheritance]
    difficulty: 3
    prompt: "`Storage` promises `read` and `write`. Someone adds a subclass, `ArchiveStorage`, whose `write` always throws. It compiles. What is wrong with the design, and how would you mend it?"
    points:
      - text: A subtype must work wherever its parent type is expected.
        also: ["it violates liskov substitution", "The subclass breaks the contract that callers of Storage rely on."]
        wrong: A subtype may drop any behaviour that its parent promises.
        level: confirm
        probe: An existing function takes any `Storage` and saves to it. What was it entitled to assume?
        hint: A type is a promise as well as a list of signatures.
      - text: Reading and writing should be split into separate interfaces.
        also: ["make Readable and Writable, archive only does Readable", "Segregate the interface so that a class offers only what it supports."]
        wrong: Callers should check for the archive type before each write.
        level: detail
        probe: How could the compiler reject a write to the archive?
        hint: The archive keeps half of the promise perfectly.
      - text: One shared test suite run against every implementation checks the contract.
        also: ["run the same tests on all of them", "Parameterise the interface's tests over each backend."]
        wrong: Matching method signatures guarantee matching behaviour.
        level: apply
        probe: There will be ten storage backends from different teams. How do you make sure that they all behave alike?
        hint: Make the promise executable.
    misconceptions:
      - text: If it is a kind of storage in real life, it should be a subclass.
        correction: Subtyping is about behaviour that callers can rely on, and not everyday categories.
        probe: A square is a rectangle. What happens to code that sets a rectangle's width and expects its height to stay?
    answer: It breaks the substitution principle. Code that accepts a Storage is entitled to write to it, and will now fail at run time, or fill up with type checks. I would split the interface into a readable one and a writable one, have the archive implement only the first, and let each caller ask for what it needs. Since signatures cannot express everything, I would run one shared contract test suite against every implementation.
    quiz:
      prompt: Which override breaks the Liskov substitution principle?
      right: One that rejects valid input
      wrong: ["One that accepts a wider range of input", "One that returns a more specific type", "One that uses a different algorithm"]
      explanation: A subtype may demand less or promise more, but may not refuse what its parent accepts.

  - id: design-class-does-everything
    title: The class everyone edits
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [cohesion, refactoring]
    difficulty: 2
    prompt: An `OrderManager` calculates prices, runs SQL and formats emails, and almost every pull request touches it. What harm does that do, and how would you decide where to split it?
    points:
      - text: The class has several unrelated reasons to change.
        also: ["god class, violates single responsibility", "It has low cohesion, mixing separate concerns."]
        wrong: The class is cohesive because everything in it mentions orders.
        level: confirm
        probe: Why does so much different work land in that one file?
        hint: List who asks for the changes.
      - text: A change to one concern risks breaking the others.
        also: ["edit an email and you might break pricing", "The parts are coupled, so none can be tested or changed alone."]
        wrong: Keeping the concerns together makes each easier to test alone.
        level: detail
        probe: What does it cost someone who only wants to alter a pricing rule?
        hint: Think about what their test has to set up.
      - text: Code that changes for the same reason should be grouped together.
        also: ["split into pricing, repository and notifier", "Give each responsibility its own class behind a narrow interface."]
        wrong: The class should be split into pieces of equal length.
        level: detail
        probe: Where would you draw the lines?
        hint: The commit history has evidence.
      - text: Pieces that always change together have been split in the wrong place.
        also: ["shotgun surgery, merge them back", "The boundaries cut through one responsibility, so regroup by feature."]
        wrong: Smaller classes are always a better design.
        level: apply
        probe: After a zealous clean-up, every small feature needs edits in nine classes. What does that tell you?
        hint: The same rule can be broken from the other side.
    misconceptions:
      - text: Single responsibility means that a class has only one method.
        correction: It means one reason to change, which may take many methods.
        probe: How would you apply that to a stack, with push and pop?
    answer: The class has three unrelated reasons to change, so people collide in it, an email edit can break pricing, and testing a price needs a database. I would group what changes together, giving a pricing module, a repository and a notifier, with a thin coordinator. Size is not the goal. If every feature then touches many classes, the split has cut through one responsibility, and those pieces belong back together.
    quiz:
      prompt: What does the single responsibility principle ask of a module?
      right: That it has one main reason to change
      wrong: ["That it exposes one public method", "That it has only one caller", "That it fits on one screen"]
      explanation: It is about grouping what changes together, and not about size.

  - id: design-similar-code
    title: Two similar functions
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack, data]
    tags: [abstraction, refactoring]
    difficulty: 3
    prompt: Two functions, one for customer discounts and one for staff bonuses, happen to be almost identical. A reviewer wants them merged. How do you decide, and what is the risk each way?
    points:
      - text: Code should be shared only when it expresses the same rule.
        also: ["merge only if theyd change for the same reason", "The likeness here may be coincidence, as they are different business concepts."]
        wrong: Any code that looks alike should be merged.
        level: confirm
        probe: What would you want to know before agreeing?
        hint: Imagine next year's change requests.
      - text: Merging unrelated rules couples them, so a change for one affects the other.
        also: ["wrong abstraction, it fills up with flags", "The shared function gathers special cases as the needs diverge."]
        wrong: Merging unrelated rules lets them change independently.
        level: detail
        probe: Suppose that the two are merged, and then the bonus policy changes. What happens to the code?
        hint: The other caller must keep its old behaviour.
      - text: Copies of one rule can drift apart when only one is updated.
        also: ["you fix a bug in one and forget the other", "True duplication leads to inconsistent behaviour."]
        wrong: Copies of one rule stay consistent by themselves.
        level: detail
        probe: Suppose that they really are one policy. What is the danger of leaving both?
        hint: The next developer may find only one.
      - text: A wrong abstraction is best inlined into its callers and then simplified.
        also: ["split it back out and delete the unused branches", "Give each caller its own version, then extract only what is really common."]
        wrong: A wrong abstraction is best mended by adding another flag.
        level: apply
        probe: You inherit a shared helper with seven boolean flags, and each caller uses a different path. What do you do?
        hint: Sometimes the way forward is to undo.
    misconceptions:
      - text: The design with fewer lines is always easier to maintain.
        correction: Ease of change depends on coupling and clarity more than on length.
        probe: To change one caller you must understand five others. What have the saved lines bought?
    answer: I ask whether they are the same rule, which would always change together. Discounts and bonuses have different owners, so the likeness is probably a coincidence, and I would leave them. Merging would couple them, and the function would sprout flags as they diverged. If they were one rule, I would merge, since copies drift when someone fixes only one. Given a helper already full of flags, I would inline it into its callers, simplify each, and extract what is really shared.
    quiz:
      prompt: When is merging two similar functions most clearly right?
      right: When they must always change together
      wrong: ["When more than half of their lines are the same", "When a flag can cover the gap", "When they are in the same file"]
      explanation: The duplication that hurts is one piece of knowledge held in two places.

  - id: design-impossible-states
    title: Three booleans
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [modelling, types]
    difficulty: 3
    prompt: An order has the flags `isPaid`, `isShipped` and `isCancelled`, plus an optional tracking number. Bugs keep leaving orders both shipped and cancelled. How would you model it instead?
    points:
      - text: Independent flags allow combinations that make no sense.
        also: ["8 combos and only a few are valid", "The model can represent illegal states."]
        wrong: Independent flags allow only the valid combinations.
        level: confirm
        probe: What is it about this model that invites the bugs?
        hint: Count what it can express.
      - text: A single status value keeps the order in exactly one state.
        also: ["use an enum", "Model it as a tagged union of mutually exclusive cases."]
        wrong: Adding another flag keeps the order in exactly one state.
        level: confirm
        probe: What would you replace the flags with?
        hint: An order is at one stage at a time.
      - text: State changes should go through code that permits only valid transitions.
        also: ["state machine, cancel() refuses if its shipped", "Hide the field behind methods that enforce the rules."]
        wrong: Any code should be able to set the status directly.
        level: detail
        probe: What stops someone from cancelling an order that has already left?
        hint: Who is allowed to write to the field?
      - text: Attaching data to the state that needs it lets the compiler enforce its presence.
        also: ["put tracking inside the Shipped variant", "Use a discriminated union or sealed classes with their own fields."]
        wrong: An optional field guarantees that shipped orders have a tracking number.
        level: apply
        probe: A tracking number must exist when an order is shipped, and never before. How could types guarantee that?
        hint: The states need not all have the same shape.
    misconceptions:
      - text: Careful checks at every call site are as good as a stricter model.
        correction: Each new call site can forget the check, whereas an unrepresentable state cannot be created.
        probe: Who tells next year's new developer about those checks?
    answer: Three flags give eight combinations, and several are nonsense, so the model itself permits the bug. I would use one status, such as pending, paid, shipped or cancelled, and change it only through methods that enforce the allowed transitions, like a small state machine. With a tagged union, each state can carry its own data, so the tracking number lives in the shipped case and the compiler insists on it there.
    quiz:
      prompt: A request is loading, has failed with an error, or has succeeded with data. Which model rules out contradictions?
      right: A tagged union of the three
      wrong: ["Three booleans, one for each of the states", "A status with optional data and error fields", "Nullable data and error"]
      explanation: Each case carries only its own data, so a success with an error cannot be built.

  - id: design-global-instance
    title: Reachable from anywhere
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack]
    tags: [coupling, global-state]
    difficulty: 2
    prompt: All over a codebase, functions read and modify `Settings.getInstance()`. It is convenient. What problems would you expect, and what would you do differently?
    points:
      - text: Global access hides what each function depends on.
        also: ["hidden dependencies", "Any code can affect any other without that showing in a signature."]
        wrong: Global access makes each function's dependencies obvious.
        level: confirm
        probe: What can you tell about a function from its parameters here?
        hint: The same call can give different results.
      - text: Shared mutable state leaks from one test into another.
        also: ["tests become order dependent", "Tests cannot run in isolation or in parallel."]
        wrong: A singleton is reset automatically between tests.
        level: detail
        probe: One test changes a setting. What does that mean for the suite?
        hint: They all run in one process.
      - text: The settings should be passed explicitly to the code that needs them.
        also: ["inject an immutable config", "Load them once at start-up and hand them to constructors."]
        wrong: The settings should be moved into static fields.
        level: detail
        probe: How should a class get the values that it needs?
        hint: Having one instance does not require a global way to reach it.
      - text: Changing a global for each request lets concurrent requests see each other's values.
        also: ["race, one tenant gets anothers settings", "Overlapping requests overwrite the shared instance, so scope it to the request."]
        wrong: Each request gets its own copy of a singleton.
        level: apply
        probe: To support several tenants, someone overwrites the settings at the start of each request. What happens under load?
        hint: Requests overlap.
    misconceptions:
      - text: A singleton avoids the problems of global variables.
        correction: A mutable singleton with a static accessor is global state under another name.
        probe: Which code could change a global variable, and which can change this?
    answer: It is global mutable state. Dependencies are hidden, so any function can change another's behaviour from a distance, and tests leak settings into each other and depend on order. I would load the settings once into an immutable object, and pass each component the part that it needs. That also copes with tenants, whereas overwriting a global for each request is a race in which one tenant is served with another's settings.
    quiz:
      prompt: Why do mutable singletons make testing harder?
      right: Their state carries over
      wrong: ["They are constructed again for every call", "They cannot implement an interface", "Their methods cannot be called in tests"]
      explanation: One instance outlives each test, so what one test changes can affect the next.

  - id: design-rules-and-database
    title: Rules tied to storage
    track: fundamentals
    topic: testing-and-design
    roles: [backend, fullstack]
    tags: [architecture, dependencies]
    difficulty: 4
    prompt: Your lending rules import the ORM and the web framework directly, so they cannot run in a batch job or a fast test. How would you rearrange the dependencies?
    points:
      - text: The business rules should not depend on infrastructure.
        also: ["dependencies point inwards, hexagonal style", "Keep the domain free of the framework and the database."]
        wrong: The business rules should import the database layer directly.
        level: confirm
        probe: Which way should the imports point?
        hint: Which part would survive a change of framework?
      - text: The core should define the interfaces that it needs.
        also: ["domain owns a repository interface", "Declare ports in the business layer, in its own terms."]
        wrong: The core should use interfaces that mirror the ORM's own API.
        level: detail
        probe: The rules still need to load a borrower. How can they ask for one?
        hint: Calling something does not require knowing what it is.
      - text: Adapters outside the core implement those interfaces.
        also: ["inject the sql implementation at startup", "The infrastructure plugs in from outside, with a fake for tests."]
        wrong: The core constructs its own database adapters.
        level: detail
        probe: Where does the ORM code go, and how is it connected?
        hint: Think of a plug and a socket.
      - text: For simple CRUD, the extra layers cost more than they return.
        also: ["overkill, its just boilerplate there", "With no real rules to protect, use the framework directly."]
        wrong: Every service benefits equally from the extra layers.
        level: apply
        probe: A colleague wants the same structure for an admin tool that only edits rows. What do you advise?
        hint: Ask what would be left in the middle.
    misconceptions:
      - text: Putting an interface in front of the database makes databases freely interchangeable.
        correction: Transactions, consistency and performance still differ behind the same methods.
        probe: Your rules rely on two saves being atomic. What happens on a store without transactions?
    answer: I would invert the dependencies, so that the rules sit in a core that imports no infrastructure. The core declares the interfaces that it needs, such as a borrower repository, in its own terms. Adapters outside implement them with the ORM, and are passed in at start-up. The web handler, batch job and tests then all call the same core. This costs indirection and mapping code, so for a plain CRUD tool I would just use the framework.
    quiz:
      prompt: Under dependency inversion, where does a repository's interface belong?
      right: With the business logic that calls it
      wrong: ["With the database code behind it", "In the web framework's layer", "In the ORM's generated models"]
      explanation: The high-level code owns the abstraction, and the storage code depends on it.

  - id: design-signup-side-effects
    title: Everything after sign-up
    track: fundamentals
    topic: testing-and-design
    roles: [backend, fullstack, frontend]
    tags: [events, coupling]
    difficulty: 3
    prompt: Within one application, `registerUser` calls the email, analytics and referral modules, and each new feature adds another call. How could you stop it from growing, and what would you give up?
    points:
      - text: Registration can publish an event to which other modules subscribe.
        also: ["emit UserRegistered, observer pattern", "Let interested features register their own handlers."]
        wrong: Registration has to call every interested module by name.
        level: confirm
        probe: How could a new feature react to a sign-up without editing that function?
        hint: Announce what happened, and give no orders.
      - text: The publisher no longer needs to know about its subscribers.
        also: ["its decoupled from the listeners", "The dependency reverses, so features depend only on the event."]
        wrong: The publisher must import each of its subscribers.
        level: detail
        probe: In a better design, how much would registration know about the referral module?
        hint: Look at the imports on each side.
      - text: Events make the flow of control harder to follow.
        also: ["harder to debug, cant see what runs", "The order and effects of handlers become implicit."]
        wrong: Events make the flow of control more explicit.
        level: detail
        probe: If `registerUser` no longer called those modules directly, what would get worse for a newcomer who is reading the code?
        hint: They want to know everything that a sign-up does.
      - text: A step that must succeed for registration to count should remain a direct call.
        also: ["keep essential stuff explicit, in the same transaction", "Use events only for reactions that can fail independently."]
        wrong: Essential steps are best handled by fire-and-forget listeners.
        level: apply
        probe: One step creates the billing account, without which the user must not exist. How do you treat that one?
        hint: Ask who needs to know if it fails.
    misconceptions:
      - text: Publishing an event always makes the work asynchronous.
        correction: Many in-process dispatchers call the handlers synchronously, on the caller's thread.
        probe: The dispatcher is a loop over callbacks, and one takes five seconds. When does sign-up return?
    answer: I would have it publish a user-registered event, and let email, analytics and referrals subscribe. Registration then knows nothing about them, and a new feature only adds a handler. The price is that the flow becomes implicit, so it is harder to see what runs, in what order, and what happens on failure. Anything essential, such as the billing account, I would keep as a direct call in the same unit of work.
    quiz:
      prompt: What does the observer pattern give a publisher?
      right: Freedom from knowing who reacts
      wrong: ["A guarantee that every listener succeeds", "Automatic background work", "Durable delivery"]
      explanation: It removes the dependency on concrete listeners. Threading and reliability are separate matters.

  - id: design-library-versions
    title: Numbering a release
    track: fundamentals
    topic: testing-and-design
    roles: [backend, frontend, fullstack, devops]
    tags: [api-design, versioning]
    difficulty: 1
    prompt: Your library is at 2.4.1 and follows semantic versioning. You have a bug fix, a new optional parameter, and the removal of a public function. What version would each call for by itself, and why?
    points:
      - text: A compatible bug fix raises the patch number.
        also: ["fix is 2.4.2", "Corrections that leave the API alone are patch releases."]
        wrong: A compatible bug fix raises the major number.
        level: confirm
        probe: What would you call a release that holds only the fix?
        hint: Users need do nothing, and gain no feature.
      - text: A compatible new feature raises the minor number.
        also: ["optional param is 2.5.0", "Additions that break nobody are minor releases."]
        wrong: A compatible new feature raises the patch number.
        level: confirm
        probe: What would you call a release that holds only the new parameter?
        hint: There is more to use, but old calls still work.
      - text: A breaking change raises the major number.
        also: ["removal is 3.0.0", "Anything that can stop existing callers from working is a major release."]
        wrong: A small breaking change raises only the minor number.
        level: detail
        probe: What would you call a release that drops the function?
        hint: Think of someone who upgrades automatically.
      - text: The function should be deprecated with a warning before it is removed.
        also: ["deprecate first and give them time", "Ship the replacement alongside it, with a migration guide."]
        wrong: The function should be removed without notice.
        level: apply
        probe: Two hundred teams call that function. How do you make its removal painless?
        hint: They should hear of it while their code still works.
    misconceptions:
      - text: The major number reflects how much work went into a release.
        correction: It signals incompatibility, however small the change.
        probe: A one-line rename breaks every caller. What should the version tell them?
    answer: The bug fix is a patch, 2.4.2. The optional parameter is a compatible addition, so it is a minor release, 2.5.0. Removing a public function breaks callers, so that is 3.0.0, however small the edit. With many users, I would first ship the replacement and deprecate the old function in a minor release, with a warning and a migration guide, and remove it only in the next major one.
    quiz:
      prompt: A library at 1.8.3 renames a public function and keeps no alias. Under semantic versioning, what comes next?
      right: 2.0.0, as callers break
      wrong: ["1.9.0, as the name is a new feature", "1.8.4, as the change is very small", "1.9.3, as a minor bump"]
      explanation: Any incompatible change to the public API needs a new major version.

  - id: design-replace-old-system
    title: The big rewrite
    track: fundamentals
    topic: testing-and-design
    roles: [backend, fullstack]
    tags: [architecture, legacy-code]
    difficulty: 5
    prompt: Your team wants eighteen months to rewrite a ten-year-old order system and switch over in one weekend. The business will keep asking for features. As the technical lead, what worries you, and what do you propose?
    points:
      - text: A single cut-over delays all feedback until the riskiest moment.
        also: ["big bang, you find the hidden behaviour too late", "The rewrite chases a moving target and delivers nothing until the end."]
        wrong: A single cut-over is the lowest-risk way to replace a system.
        level: confirm
        probe: Under that plan, when do you first learn that the new system is wrong?
        hint: Ten years of special cases are written down only in the code.
      - text: The old system should be replaced one capability at a time.
        also: ["strangler fig", "Migrate incrementally, putting each slice into production."]
        wrong: The old system should be replaced only when everything is rebuilt.
        level: confirm
        probe: What could be in production within two months?
        hint: The two systems can coexist.
      - text: A routing layer in front lets each slice be switched over and back.
        also: ["put a proxy or facade in front, with flags", "Callers use one stable interface while traffic moves behind it."]
        wrong: Every caller should choose for itself which system to use.
        level: detail
        probe: How do callers stay unaware of which system is serving them?
        hint: You also want a quick way to undo a move.
      - text: Each piece of data should have one owning system at any time.
        also: ["single source of truth, sync the other with cdc", "Only one side writes a record, and the other follows its changes."]
        wrong: Both systems should write the same records independently.
        level: apply
        probe: For a year, both systems need the same orders. How do you keep them from disagreeing?
        hint: Ask who wins when they differ.
    misconceptions:
      - text: A rewrite will be quick because the requirements are already known.
        correction: Much of the required behaviour exists only as undocumented fixes in the old code.
        probe: Where is the reason for each strange condition in the old code recorded?
    answer: The plan gives no value or feedback for eighteen months, chases a moving target, and discovers all the undocumented behaviour in one weekend. I would replace the system gradually. A routing layer goes in front, and we move one capability at a time, comparing results and keeping a way back. New features go into the new code. Data is the hard part, so each kind has one owning system at a time, with its changes streamed to the other and reconciled.
    quiz:
      prompt: What is the strangler fig approach to a legacy system?
      right: Replacing it piece by piece
      wrong: ["Freezing it until a full rewrite is ready", "Throttling it until its users move away", "Translating its code into a new language"]
      explanation: New parts take over the traffic gradually, until the old system can be switched off.
