questions:
  - id: template-bracket-check
    title: Brackets in a formula
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [stacks, parsing]
    difficulty: 1
    prompt: A formula editor warns about bad brackets. Return whether every round, square and curly bracket in the text is closed by one of the same kind, properly nested, with none left over. Ignore all other characters.
    constraints: ["0 <= length of formula <= 100,000", "The formula is printable ASCII"]
    function: {name: brackets_ok, params: {formula: str}, returns: bool}
    cases:
      - {args: ["f(a[1], {b})"], want: true, example: true}
      - {args: ["(a[b)c]"], want: false, example: true}
      - {args: [""], want: true}
      - {args: ["x + 1"], want: true}
      - {args: ["(("], want: false}
      - {args: [")("], want: false}
      - {args: ["{}]"], want: false}
      - {args: ["[]{}(())"], want: true}
    solution: |
      CLOSER_OF = {"(": ")", "[": "]", "{": "}"}
      def brackets_ok(formula):
          expected = []
          for symbol in formula:
              if symbol in CLOSER_OF:
                  expected.append(CLOSER_OF[symbol])
              elif symbol in CLOSER_OF.values() and (not expected or expected.pop() != symbol):
                  return False
          return not expected
    wrong_solution: |
      def brackets_ok(formula):
          return all(formula.count(a) == formula.count(b) for a, b in ["()", "[]", "{}"])
    generator: |
      def generate(rng, n):
          pairs = rng.choices(["()", "[]", "{}", "xy"], k=n // 2 + 1)
          symbols = [pair[0] for pair in pairs] + [pair[1] for pair in reversed(pairs)]
          if rng.random() < 0.5:
              symbols[-rng.randint(1, 2)] = rng.choice("()[]{}")
          return ["".join(symbols)]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - When you meet a closing bracket, which opening one must it belong to?
      - The bracket opened last is the first to be closed.
      - Keep the unfinished ones somewhere that gives back the newest first.
    clarifications:
      - {ask: "Do quotes or angle brackets mean anything?", answer: "No. They are ordinary characters."}
      - {ask: "Is text with no brackets fine?", answer: "Yes, and so is empty text."}
    points:
      - text: Each closing bracket must match the opening bracket on top of a stack.
        also: ["push opens, pop and compare on a close", "A closer has to pair with the most recent bracket that is still open."]
        wrong: Equal counts of opening and closing brackets prove that the text is valid.
        level: confirm
        probe: How do you decide whether a closing bracket is allowed where it stands?
      - text: The stack must be empty at the end of the text.
        also: ["anything left on the stack means false", "Brackets that were never closed make it invalid."]
        wrong: The text is valid as long as no closing bracket mismatched.
        level: detail
        probe: How do you catch a formula such as "((a"?
      - text: The running time is O(n).
        also: ["linear, one pass", "Each character causes at most one push or pop."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the formula's length?
      - text: With one kind of bracket, a depth counter that never goes negative replaces the stack.
        also: ["just use a counter, fail if it drops below 0", "I only need the number of open brackets, which must finish at zero."]
        wrong: Even with one kind of bracket, a full stack is required.
        level: apply
        probe: Suppose there are only round brackets and the text is enormous. How could you save memory?
    misconceptions:
      - text: One counter for each kind of bracket is enough.
        correction: Separate counters cannot see pairs that cross each other.
        probe: What would your counters say about "([)]"?
    answer: I scan the text with a stack. An opening bracket pushes the closer that I expect, and a closing bracket must equal what I pop; a mismatch or an empty stack means false. At the end the stack has to be empty, or something was left open. It takes O(n) time and up to O(n) space. With only one kind of bracket I would keep just a depth counter, which must never go negative and must finish at zero.
    quiz:
      prompt: A checker keeps one depth counter for each kind of bracket, none of which may go negative or finish above zero. What does it wrongly accept?
      right: "Pairs that cross, as in the text ([)]"
      wrong: ["A closer first, as in )(", "An unclosed one, as in (()", "Mixed kinds, as in (]"]
      explanation: Each kind balances by itself in crossed pairs. Only a stack remembers which kind was opened last.

  - id: tidy-absolute-path
    title: Tidying a path
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack, devops, data]
    tags: [stacks, strings]
    difficulty: 2
    prompt: A file server receives paths that begin with a slash. A part that is `.` means the same folder, `..` means its parent, and repeated slashes count as one. Return the plain path to the same place, with no such parts and no trailing slash. The root is `/`, and is its own parent.
    constraints: ["1 <= length of path <= 100,000", "The path holds lower-case letters, dots and slashes, and begins with a slash"]
    function: {name: tidy_path, params: {path: str}, returns: str}
    cases:
      - {args: ["/srv//logs/../www/./"], want: "/srv/www", example: true}
      - {args: ["/../a"], want: "/a", example: true}
      - {args: ["/"], want: "/"}
      - {args: ["/a/b/../../.."], want: "/"}
      - {args: ["/.../a"], want: "/.../a"}
      - {args: ["/a/.b/c.."], want: "/a/.b/c.."}
      - {args: ["/a/b/.//../c"], want: "/a/c"}
    solution: |
      def tidy_path(path):
          folders = []
          for part in path.split("/"):
              if part not in ("", ".", ".."):
                  folders.append(part)
              elif part == ".." and folders:
                  folders.pop()
          return "/" + "/".join(folders)
    wrong_solution: |
      def tidy_path(path):
          folders = []
          for part in path.split("/"):
              if part.startswith(".."):
                  folders = folders[:-1]
              elif part not in ("", "."):
                  folders.append(part)
          return "/" + "/".join(folders)
    generator: |
      def generate(rng, n):
          parts = rng.choices(["a", "bc", "...", ".d", "..", "..", ".", ""], k=n // 4 + 2)
          return ["/" + "/".join(parts)]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - Work with whole parts rather than characters.
      - Which earlier part does going up cancel?
      - Keep the folders that you are currently inside, with the newest on top.
    clarifications:
      - {ask: "What does a part of three dots mean?", answer: "It is an ordinary name, as is anything other than one or two dots."}
      - {ask: "Are there symbolic links?", answer: "No."}
      - {ask: "May I call a library's path function?", answer: "Please write the logic yourself. Splitting and joining are fine."}
    points:
      - text: Folder names are pushed on a stack, which each double dot pops.
        also: ["split on slash, push names, pop on ..", "I keep a list of the current folders and remove the last to go up."]
        wrong: Deleting every double dot from the text gives the right path.
        level: confirm
        probe: How do you work out which folder a step upwards cancels?
      - text: A double dot is ignored when the stack is empty.
        also: ["only pop if there's something there", "Going up from the root stays at the root."]
        wrong: A double dot at the root should be kept in the result.
        level: detail
        probe: What does your code do with "/../../a"?
      - text: The running time is O(n).
        also: ["linear in the path length", "Each part is pushed and popped at most once."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What does a very long path cost you?
      - text: For a relative path, double dots that cannot be cancelled must be kept at the front.
        also: ["push the .. if there's nothing to pop", "Steps above the starting folder stay in the result."]
        wrong: For a relative path, leading double dots can still be dropped.
        level: apply
        probe: Now paths may be relative to a folder that you do not know. What changes?
    misconceptions:
      - text: Any part that starts with a dot is special.
        correction: Only a part that is exactly one or two dots is special.
        probe: What should happen to "/home/.config"?
    answer: I split on slashes and keep a stack of folders. Empty parts and single dots are skipped, a double dot pops, and anything else is pushed. If the stack is empty the double dot does nothing, since the root is its own parent. Then I join the stack behind a leading slash. It is O(n) in time and space. For relative paths I could not drop those extra double dots, so I would keep any that have no name to cancel at the front.
    quiz:
      prompt: With no symbolic links, where does the Unix path /a/./b/../../../c lead?
      right: To the folder /c
      wrong: ["Nowhere, as it climbs above the root", "To /a/c", "To /a/b/c"]
      explanation: Two steps up reach the root, and the third stays there, because the root is its own parent.

  - id: undoable-lowest-quote
    title: Quotes with undo
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack, data]
    tags: [stacks, class-design]
    difficulty: 2
    prompt: A buyer types in suppliers' quotes and sometimes undoes the latest. Build a class where `add` records a price, `undo` removes and returns the most recent price that remains, and `lowest` returns the cheapest that remains. Both return -1 when there is none. Every call should take constant time.
    constraints: ["At most 100,000 calls", "0 <= price <= 10^9"]
    function:
      name: QuoteBook
      methods:
        add: {params: {price: int}}
        undo: {returns: int}
        lowest: {returns: int}
    cases:
      - {calls: [[add, 50], [add, 30], [lowest], [undo], [lowest]], want: [null, null, 30, 30, 50], example: true}
      - {calls: [[lowest], [undo]], want: [-1, -1], example: true}
      - {calls: [[add, 4], [add, 4], [undo], [lowest]], want: [null, null, 4, 4]}
      - {calls: [[add, 0], [add, 9], [lowest], [undo], [lowest]], want: [null, null, 0, 9, 0]}
      - {calls: [[add, 1], [undo], [lowest], [add, 8], [lowest]], want: [null, 1, -1, null, 8]}
      - {calls: [[add, 3], [add, 2], [add, 1], [undo], [undo], [lowest]], want: [null, null, null, 1, 2, 3]}
      - {calls: [[undo], [add, 6], [lowest], [lowest]], want: [-1, null, 6, 6]}
    solution: |
      class QuoteBook:
          def __init__(self):
              self.prices = []
              self.lows = []

          def add(self, price):
              self.prices.append(price)
              self.lows.append(min(price, self.lows[-1]) if self.lows else price)

          def undo(self):
              if not self.prices:
                  return -1
              self.lows.pop()
              return self.prices.pop()

          def lowest(self):
              return self.lows[-1] if self.lows else -1
    wrong_solution: |
      class QuoteBook:
          def __init__(self):
              self.prices, self.lows = [], []
          def add(self, price):
              self.prices.append(price)
              if not self.lows or price < self.lows[-1]:
                  self.lows.append(price)
          def undo(self):
              if not self.prices:
                  return -1
              if self.lows and self.lows[-1] == self.prices[-1]:
                  self.lows.pop()
              return self.prices.pop()
          def lowest(self):
              return self.lows[-1] if self.lows else -1
    generator: |
      def generate(rng, n):
          names = rng.choices(["add", "undo", "lowest"], [3, 1, 2], k=n)
          return [], [[name, rng.randint(0, n // 3 + 1)] if name == "add" else [name] for name in names]
    complexity: {time: O(1) amortised for each call, space: O(n), growth: "n"}
    hints:
      - One variable for the cheapest works until which call?
      - An undo returns the book to a state that it has been in before.
      - What could you note down at each add to make going back free?
    clarifications:
      - {ask: "Can two quotes have the same price?", answer: "Yes."}
      - {ask: "Does lowest remove anything?", answer: "No."}
    points:
      - text: Each stack entry also records the minimum at the time it was added.
        also: ["keep a second stack of mins", "I save the previous lowest price so an undo can restore it."]
        wrong: One variable holding the minimum is enough, even after an undo.
        level: confirm
        probe: The cheapest quote is undone. How do you know the cheapest of the rest?
      - text: Every operation takes O(1) time.
        also: ["all constant", "Each call only touches the top of a stack."]
        wrong: Finding the lowest price takes O(n) time.
        level: detail
        probe: What does each call cost with a million quotes recorded?
      - text: A price equal to the current minimum must be recorded again, so undoing one copy leaves the other.
        also: ["push on less than or equal", "Every entry has its own minimum, so duplicates take care of themselves."]
        wrong: The minimum only needs recording when a price is strictly lower.
        level: detail
        probe: Two quotes tie for cheapest and one is undone. Why is your answer still right?
      - text: If the oldest quote is removed instead, a monotonic deque tracks the minimum.
        also: ["use an increasing deque", "I can build a queue from two of these minimum stacks."]
        wrong: The same saved minimums stay correct when the oldest quote is removed.
        level: apply
        probe: Now quotes expire oldest first instead of being undone. How do you keep the calls cheap?
    misconceptions:
      - text: A heap gives constant time for all three calls.
        correction: A binary heap reads its minimum in constant time, but adding or removing can take O(log n).
        probe: What does the heap have to do when the latest quote is undone?
    answer: Beside the stack of prices I keep a stack of the minimum so far, pushing to both on every add and popping both on undo. The top of the second is always the cheapest remaining price, and since each entry has its own record, ties need no special care. Every call is O(1), with O(n) space. If quotes expired oldest first, the saved minimums would go stale, so I would use an increasing deque, which is amortised constant time.
    quiz:
      prompt: A stack must report its minimum in constant time, even after pops. What should it keep?
      right: The minimum so far with each entry
      wrong: ["One variable that holds the smallest value pushed", "Just the smallest and second smallest values", "A binary heap of the values"]
      explanation: A pop restores an earlier state, whose minimum was saved. A fixed number of variables runs out, and a heap needs logarithmic updates.

  - id: postfix-calculator
    title: The pocket calculator
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack, data]
    tags: [stacks, parsing]
    difficulty: 3
    prompt: An old calculator takes each operator after its two operands, so `7 2 -` means 7 minus 2. Each token is a whole number, possibly negative, or one of `+`, `-` and `*`. Return the result in a list of one number, or an empty list if the tokens do not form exactly one complete expression.
    constraints: ["0 <= number of tokens <= 100,000", "Every number and intermediate result fits in 32 bits"]
    function: {name: run_calculator, params: {tokens: "list[str]"}, returns: "list[int]"}
    cases:
      - {args: [["7", "2", "-", "3", "*"]], want: [15], example: true}
      - {args: [["4", "+"]], want: [], example: true}
      - {args: [[]], want: []}
      - {args: [["-8"]], want: [-8]}
      - {args: [["1", "2"]], want: []}
      - {args: [["10", "3", "-4", "*", "-"]], want: [22]}
      - {args: [["1", "+", "2"]], want: []}
      - {args: [["5", "5", "-"]], want: [0]}
    solution: |
      from operator import add, mul, sub
      OPERATIONS = {"+": add, "-": sub, "*": mul}
      def run_calculator(tokens):
          values = []
          for token in tokens:
              if token not in OPERATIONS:
                  values.append(int(token))
                  continue
              if len(values) < 2:
                  return []
              right, left = values.pop(), values.pop()
              values.append(OPERATIONS[token](left, right))
          return values if len(values) == 1 else []
    wrong_solution: |
      from operator import add, mul, sub
      def run_calculator(tokens):
          operations, values = {"+": add, "-": sub, "*": mul}, []
          for token in tokens:
              if token not in operations:
                  values.append(int(token))
              elif len(values) < 2:
                  return []
              else:
                  values.append(operations[token](values.pop(), values.pop()))
          return values if len(values) == 1 else []
    generator: |
      def generate(rng, n):
          count = n // 4 + 1
          tokens = []
          for _ in range(count):
              tokens += [str(rng.randint(-9, 12)), str(rng.randint(-9, 12)), rng.choice("+-*")]
          tokens += rng.choices("+-", k=count - 1)
          if rng.random() < 0.25:
              tokens.append(rng.choice(["+", "1"]))
          return [tokens]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - When an operator arrives, which values does it apply to?
      - Its result is then an operand like any other.
      - Think of the two ways that the number of waiting values can be wrong.
    clarifications:
      - {ask: "Is there division, or a unary minus?", answer: "No. A token such as -4 is simply a negative number."}
      - {ask: "Can a token be something else, such as a word?", answer: "No. Only the arrangement can be wrong."}
    points:
      - text: Numbers go on a stack, where each operator replaces the top two with its result.
        also: ["push numbers, pop two on an operator, push the result", "Each operator combines the two most recent unused values."]
        wrong: Each operator applies to the two oldest unused numbers.
        level: confirm
        probe: How does an operator find its operands?
      - text: The first value popped is the right-hand operand.
        also: ["pop b then a, do a minus b", "The deeper value on the stack goes on the left of the subtraction."]
        wrong: The first value popped is the left-hand operand.
        level: detail
        probe: What makes 7 2 - come out as 5 rather than -5?
      - text: The input is malformed if an operator lacks two values or the final stack size is not one.
        also: ["check for underflow, and exactly one left at the end", "Too few operands or leftover numbers mean an invalid expression."]
        wrong: The input is valid whenever there is one more number than there are operators.
        level: detail
        probe: How do you detect tokens that do not form one expression?
      - text: The running time is O(n).
        also: ["linear", "Each token takes constant work."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the number of tokens?
      - text: Ordinary infix notation needs a second stack that holds operators until precedence allows them.
        also: ["shunting yard", "I would write a recursive descent parser with a level for each precedence."]
        wrong: Infix notation can simply be evaluated from left to right.
        level: apply
        probe: Now people type ordinary sums, such as 2 + 3 * (4 - 1). What do you add?
    misconceptions:
      - text: In postfix notation, multiplication still has to be done before addition.
        correction: The order of the tokens alone fixes the order of the operations.
        probe: What is 1 2 + 3 *, and which operation came first?
    answer: I push numbers on a stack. An operator pops two values, the first being its right operand, and pushes the result. If there are fewer than two to pop, or the stack does not finish with exactly one value, the input is malformed. Each token takes constant work, so it is O(n) time and space. For ordinary infix I would add an operator stack, as in the shunting-yard algorithm, to deal with precedence and brackets.
    quiz:
      prompt: What is the value of the postfix expression 9 4 2 - - ?
      right: 7, from 9 - (4 - 2)
      wrong: ["3, from doing (9 - 4) - 2", "-11, from (2 - 4) - 9", "11, from doing 9 - (2 - 4)"]
      explanation: The first minus takes 4 and 2, giving 2, and the second takes 9 and that result.

  - id: days-until-cheaper-fare
    title: Waiting for a cheaper fare
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack, data, ml]
    tags: [monotonic-stack, amortised-analysis]
    difficulty: 3
    prompt: You have a flight's fare for each day. For every day, return how many days a traveller would wait for the first strictly cheaper fare, or 0 if none comes.
    constraints: ["0 <= length of fares <= 100,000", "1 <= fare <= 10^9"]
    function: {name: days_until_cheaper, params: {fares: "list[int]"}, returns: "list[int]"}
    cases:
      - {args: [[80, 95, 90, 70, 75]], want: [3, 1, 1, 0, 0], example: true}
      - {args: [[60, 60, 50]], want: [2, 1, 0], example: true}
      - {args: [[]], want: []}
      - {args: [[9]], want: [0]}
      - {args: [[1, 2, 3]], want: [0, 0, 0]}
      - {args: [[3, 2, 1]], want: [1, 1, 0]}
      - {args: [[2, 3, 4, 5, 1]], want: [4, 3, 2, 1, 0]}
    solution: |
      def days_until_cheaper(fares):
          waits = [0] * len(fares)
          waiting = []
          for today, fare in enumerate(fares):
              while waiting and fares[waiting[-1]] > fare:
                  day = waiting.pop()
                  waits[day] = today - day
              waiting.append(today)
          return waits
    wrong_solution: |
      def days_until_cheaper(fares):
          waits, waiting = [0] * len(fares), []
          for today, fare in enumerate(fares):
              while waiting and fares[waiting[-1]] >= fare:
                  day = waiting.pop()
                  waits[day] = today - day
              waiting.append(today)
          return waits
    generator: |
      def generate(rng, n):
          fares = [rng.randint(1, n + 2) for _ in range(n)]
          return [fares if n < 30 else sorted(fares[1:]) + fares[:1]]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - Turn it round. Which earlier days does today's fare settle?
      - Look at the fares of the days still waiting. What order are they in?
      - The most recent waiting day is always the first to be settled.
    clarifications:
      - {ask: "Does an equal fare count?", answer: "No. It must be lower."}
      - {ask: "Do you want the cheapest later fare?", answer: "No, the first one that is cheaper."}
    points:
      - text: A stack holds the days still waiting, which a cheaper fare pops and answers.
        also: ["monotonic stack of indexes, pop while today is cheaper", "Going backwards, I keep a stack of later days and discard those that are not cheaper."]
        wrong: Tracking the minimum of the later fares gives the first cheaper day.
        level: confirm
        probe: How do you avoid searching ahead from every day?
      - text: Fares on the stack never decrease towards the top, so popping can stop at the first that stays.
        also: ["the stack is sorted so I only check the top", "Anything deeper is at least as cheap, so today cannot settle it either."]
        wrong: The whole stack has to be searched for each new fare.
        level: detail
        probe: How do you know when you have found all the days that today settles?
      - text: The running time is O(n), because each day is pushed and popped at most once.
        also: ["linear, amortised", "There are at most n pops over the whole run."]
        wrong: The running time is O(n^2), because of the inner loop.
        level: detail
        probe: One day may settle thousands of others. What is the total cost?
      - text: For a repeating schedule, a second pass over the fares settles the days that wrap around.
        also: ["loop twice with index mod n", "I treat the list as if it were joined to a copy of itself."]
        wrong: A repeating schedule needs a separate pass from every starting day.
        level: apply
        probe: Now the fares repeat in a cycle, so the first day follows the last. What changes?
    misconceptions:
      - text: Storing only the fares on the stack is enough.
        correction: The wait is a distance between days, so the stack needs their indices.
        probe: You pop a fare of 95. Which entry of the result do you fill in?
    answer: I keep a stack of the indices of days that have not yet seen a cheaper fare. Each new fare pops every dearer day and fills in the distance, and is then pushed. The stacked fares never decrease towards the top, so I can stop at the first that is not dearer. Each day is pushed and popped at most once, giving O(n) time and space. For a cycle I would go through the fares twice, pushing only on the first lap.
    quiz:
      prompt: A monotonic stack may pop many entries in a single step. Why is a pass over n values still O(n)?
      right: Each value is pushed once and popped at most once
      wrong: ["The stack's height is bounded by a constant", "The pops are done by binary search", "Long runs of pops are rare on random data"]
      explanation: There cannot be more pops than pushes, whatever the input, so the total is linear.

  - id: expand-knitting-pattern
    title: A knitting pattern
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack]
    tags: [stacks, parsing, strings]
    difficulty: 4
    prompt: A knitting pattern writes stitches as lower-case letters. A group in round brackets is followed by how many times to repeat it, and groups may nest, so `(k(p)2)2` means `kppkpp`. Return the pattern written out in full.
    constraints: ["0 <= length of pattern <= 100,000", "The pattern is well formed, and no group is empty", "1 <= repeat count <= 99", "Groups nest at most 20 deep, and the result has at most 10^6 letters"]
    function: {name: expand_pattern, params: {pattern: str}, returns: str}
    cases:
      - {args: ["k(pk)2s"], want: kpkpks, example: true}
      - {args: ["(k(p)2)2"], want: kppkpp, example: true}
      - {args: [""], want: ""}
      - {args: [kps], want: kps}
      - {args: ["(k)12"], want: kkkkkkkkkkkk}
      - {args: ["(k)2(p)3"], want: kkppp}
      - {args: ["s(((k)1)2p)2"], want: skkpkkp}
    solution: |
      import re
      def expand_pattern(pattern):
          groups = [[]]
          for token in re.findall(r"\(|\)\d+|[a-z]+", pattern):
              if token == "(":
                  groups.append([])
              elif token.startswith(")"):
                  repeated = "".join(groups.pop()) * int(token[1:])
                  groups[-1].append(repeated)
              else:
                  groups[-1].append(token)
          return "".join(groups[0])
    wrong_solution: |
      def expand_pattern(pattern):
          groups = [""]
          for symbol in pattern:
              if symbol == "(":
                  groups.append("")
              elif symbol.isdigit():
                  inner = groups.pop()
                  groups[-1] += inner * int(symbol)
              elif symbol != ")":
                  groups[-1] += symbol
          return groups[0]
    generator: |
      def generate(rng, n):
          pieces = []
          for _ in range(n // 15 + 1):
              piece = rng.choice("kps")
              if rng.random() < 0.2:
                  piece = f"({piece}){rng.randint(10, 12)}"
              for _ in range(rng.randint(0, 2)):
                  piece = f"({rng.choice(['', 'k'])}{piece}{rng.choice(['', 'p'])}){rng.randint(1, 3)}"
              pieces.append(piece)
          return ["".join(pieces)]
    complexity: {time: O(n + L) for an output of length L at bounded depth, space: O(n + L), growth: "n"}
    hints:
      - Which group can be written out first?
      - When a group opens, you must set aside what you were building.
      - Keep one unfinished piece of text for each open bracket.
    clarifications:
      - {ask: "Can a count have two digits?", answer: "Yes, up to 99."}
      - {ask: "Can a count follow a bare letter?", answer: "No. Counts follow closing brackets, and every closing bracket has one."}
    points:
      - text: A stack holds the unfinished text of each open group.
        also: ["push on open bracket, pop and repeat on close", "I expand each group with a recursive call and append its result."]
        wrong: Pairing each opening bracket with the next closing bracket handles nested groups.
        level: confirm
        probe: What happens to the text so far when a new group opens inside it?
      - text: All the digits after a closing bracket must be read as one number.
        also: ["keep reading digits, counts can be multi digit", "I tokenise the whole count before repeating the group."]
        wrong: The count is always the single character after the bracket.
        level: detail
        probe: How does your code read "(k)12"?
      - text: The running time depends on the length L of the expanded output, about O(n + L).
        also: ["about linear in the output size", "Nested counts multiply, so the cost can be exponential in the pattern's length."]
        wrong: The running time is linear in the pattern's length, whatever the counts are.
        level: detail
        probe: What decides how long your code takes on a short but deeply nested pattern?
      - text: One stitch can be found from the groups' lengths, taking the index modulo a group's length.
        also: ["compute sizes only and mod the index down", "I descend the parsed groups by their expanded sizes without building the text."]
        wrong: Finding one stitch requires expanding everything before it.
        level: apply
        probe: Now the full pattern has a trillion stitches and you need only the one at a given index. How do you find it?
    misconceptions:
      - text: The counts of nested groups add together.
        correction: They multiply, because the outer group repeats the whole expanded inner one.
        probe: How many stitches does "((k)3)4" make?
    answer: I keep a stack with one buffer for each open group. Letters go into the top buffer, and an opening bracket pushes a new one. At a closing bracket I read all the digits that follow, pop the buffer, repeat it and append it to the one below. The cost follows the output's length, which nesting can make far greater than the input's. To find a single stitch I would compute only each group's length and descend, reducing the index modulo the length of one repeat.
    quiz:
      prompt: A format allows nested groups, each repeated up to nine times. How large can the expansion of an n-character input be?
      right: Exponential in n, as counts multiply
      wrong: ["Linear in n, as each character is read only once", "Quadratic in n, as counts add", "At most nine times n"]
      explanation: Each level of nesting costs a few characters and can multiply the output by nine.

  - id: smallest-code-after-deletions
    title: Shortening a serial number
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack, ml]
    tags: [monotonic-stack, greedy, strings]
    difficulty: 4
    prompt: A serial number is too long for its label, so exactly `drop` of its digits must be removed, leaving the rest in order. Return the result that comes first in dictionary order. Leading zeros stay.
    constraints: ["0 <= drop <= length of serial <= 100,000", "The serial holds only digits"]
    function: {name: shorten_serial, params: {serial: str, drop: int}, returns: str}
    cases:
      - {args: ["52718", 2], want: "218", example: true}
      - {args: ["3004", 1], want: "004", example: true}
      - {args: ["", 0], want: ""}
      - {args: ["86", 2], want: ""}
      - {args: ["1234", 2], want: "12"}
      - {args: ["971", 0], want: "971"}
      - {args: ["2219", 1], want: "219"}
      - {args: ["113", 1], want: "11"}
      - {args: ["45609", 3], want: "09"}
    solution: |
      def shorten_serial(serial, drop):
          length = len(serial) - drop
          kept = []
          for digit in serial:
              while drop and kept and kept[-1] > digit:
                  kept.pop()
                  drop -= 1
              kept.append(digit)
          return "".join(kept[:length])
    wrong_solution: |
      def shorten_serial(serial, drop):
          for _ in range(drop):
              serial = serial.replace(max(serial), "", 1)
          return serial
    generator: |
      def generate(rng, n):
          if n < 30:
              return ["".join(rng.choices("0129", k=n)), rng.randint(0, n)]
          rising = sorted(rng.choices("123456789", k=n // 2))
          return ["".join(rising + rng.choices("0123456789", k=n - n // 2)), n // 3]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - If you could remove just one digit, which would it be?
      - Earlier positions matter more than all the later ones together.
      - Build the result from the left, letting a new digit push out worse ones before it.
    clarifications:
      - {ask: "Can I reorder the digits?", answer: "No."}
      - {ask: "What if every digit is dropped?", answer: "Return an empty string."}
    points:
      - text: While removals remain, a kept digit is popped whenever a smaller digit follows it.
        also: ["increasing stack, pop bigger digits while k is left", "I always delete the first digit that is larger than its successor."]
        wrong: Removing the largest digits always gives the smallest result.
        level: confirm
        probe: How do you choose which digits go?
      - text: Any removals left over after the scan come off the end.
        also: ["chop the tail if k isn't used up", "I keep only the first n minus k digits of the stack."]
        wrong: Any removals left over after the scan come off the front.
        level: detail
        probe: What does your code do with a serial such as 1234?
      - text: The running time is O(n).
        also: ["linear", "Each digit is pushed once and popped at most once."]
        wrong: The running time is O(n k) for k removals.
        level: detail
        probe: What is the cost when half of a long serial is dropped?
      - text: To keep each digit exactly once, a digit may be popped only if it occurs again later.
        also: ["only pop if there's another copy coming, skip ones already kept", "I use each digit's last position in place of the removal budget."]
        wrong: Keeping the first copy of each digit gives the smallest result.
        level: apply
        probe: Now you must instead keep exactly one copy of each distinct digit. How does your rule change?
    misconceptions:
      - text: The size of a digit matters more than its position.
        correction: The first position where two results differ decides their order, whatever follows.
        probe: Which single digit would you drop from 2219?
    answer: The earliest position matters most, so a digit should go if a smaller one can take its place. I build the result on a stack, and each new digit pops larger ones while removals remain. If any are left at the end, the stack is non-decreasing and I cut them from its tail. Each digit is pushed and popped at most once, so it is O(n). To keep one copy of each digit, I would skip digits already kept and pop only those that occur again later.
    quiz:
      prompt: You remove one digit from a number to make it as small as possible. Which one always works?
      right: The first that exceeds the next, or else the last
      wrong: ["The largest digit, taking its first copy if there are several", "The leading digit, since it carries the most weight", "The last digit that exceeds the next one"]
      explanation: Removing the first descent lowers the earliest position that can be lowered. With no descent, the last digit is the largest.

  - id: largest-poster-on-fence
    title: A poster on the fence
    track: algorithms
    topic: stacks
    roles: [backend, frontend, fullstack, ml]
    tags: [monotonic-stack, amortised-analysis]
    difficulty: 5
    prompt: A fence is made of touching planks, each one unit wide, with the given heights. Return the area of the largest upright rectangular poster that can be stuck on it with wood behind every part.
    constraints: ["0 <= length of planks <= 100,000", "0 <= height <= 10,000"]
    function: {name: largest_poster, params: {planks: "list[int]"}, returns: int}
    cases:
      - {args: [[1, 4, 6, 5, 2]], want: 12, example: true}
      - {args: [[3, 0, 2]], want: 3, example: true}
      - {args: [[]], want: 0}
      - {args: [[0, 0]], want: 0}
      - {args: [[2, 2, 2]], want: 6}
      - {args: [[1, 2, 3, 4, 5]], want: 9}
      - {args: [[5, 4, 3, 2, 1]], want: 9}
      - {args: [[3, 2, 3]], want: 6}
    solution: |
      def largest_poster(planks):
          rising = []
          largest = 0
          for index, height in enumerate([*planks, 0]):
              start = index
              while rising and rising[-1][1] >= height:
                  start, finished = rising.pop()
                  largest = max(largest, finished * (index - start))
              rising.append((start, height))
          return largest
    wrong_solution: |
      def largest_poster(planks):
          rising, largest = [], 0
          for index, height in enumerate([*planks, 0]):
              while rising and rising[-1][1] >= height:
                  start, finished = rising.pop()
                  largest = max(largest, finished * (index - start))
              rising.append((index, height))
          return largest
    generator: |
      def generate(rng, n):
          if n < 30:
              return [[rng.randint(0, 6) for _ in range(n)]]
          planks = sorted(rng.randint(1, 5000) for _ in range(n))
          return [planks[::2] + planks[1::2][::-1]]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - The best poster is exactly as tall as one of the planks behind it.
      - For a given plank's height, what stops the poster on each side?
      - Keep the planks whose right limit is still unknown. What order are their heights in?
    clarifications:
      - {ask: "Can a plank have height zero?", answer: "Yes. That is a gap in the fence."}
      - {ask: "Can the planks be rearranged?", answer: "No."}
    points:
      - text: A poster of one plank's height extends to the nearest shorter plank on each side.
        also: ["for each bar find the previous and next smaller", "I treat every plank as the lowest one and widen as far as possible."]
        wrong: The largest poster always covers the tallest plank.
        level: confirm
        probe: Which rectangles are worth measuring at all?
      - text: An increasing stack reveals a plank's width at the moment a shorter plank pops it.
        also: ["monotonic stack, work out the area on pop", "Two stack passes give every plank's left and right limits."]
        wrong: The limits can only be found by scanning outwards from every plank.
        level: detail
        probe: How do you find how far each rectangle reaches without scanning outwards every time?
      - text: Planks left on the stack at the end must be measured out to the end of the fence.
        also: ["add a zero sentinel to flush the stack", "A plank with nothing shorter after it has the fence's end as its limit."]
        wrong: Planks left on the stack at the end can be ignored.
        level: detail
        probe: When do the rectangles get measured on a fence that only rises?
      - text: The running time is O(n).
        also: ["linear", "Every plank is pushed and popped once."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is your worst-case cost for n planks?
      - text: For a grid, each row becomes a histogram of the unbroken cells above it.
        also: ["build heights row by row and run the same thing", "I keep a running height for each column, reset at a hole, and solve every row."]
        wrong: For a grid, one histogram of each column's total good cells is enough.
        level: apply
        probe: Now the wall is a grid with holes anywhere. How do you find the largest clear rectangle?
    misconceptions:
      - text: Two pointers moving in from the ends, dropping the shorter plank, solve this.
        correction: The height is set by the lowest plank anywhere in the range, so the ends do not say which side to drop.
        probe: What would that find for 5, 5, 0, 6?
    answer: The best poster matches some plank's height and reaches to the nearest shorter plank on each side. I keep a stack of rising heights, each with the index where it starts. A shorter plank pops the taller ones, fixing their right edge so I can measure them, and inherits the last popped start. A final height of zero flushes whatever is left. Every plank is pushed and popped once, so it is O(n). For a grid I would run this on each row, using the run of clear cells above as the heights.
    quiz:
      prompt: In a histogram, what bounds the widest rectangle that has the full height of a given bar?
      right: The nearest shorter bar each side
      wrong: ["The nearest taller bar on each side", "The shortest bar in the whole histogram", "The tallest bars to its left and its right"]
      explanation: The rectangle can pass through any bar at least as tall, and stops at the first that is shorter.
