questions:
  - id: backtrack-fill-the-blanks
    title: Every possible reading
    track: algorithms
    topic: backtracking
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [recursion, strings, enumeration]
    difficulty: 1
    prompt: A scanner read a binary code but wrote `?` wherever a digit was smudged. Return every code that it could have been, in any order.
    constraints: ["The code has 1 to 12 characters, each `0`, `1` or `?`."]
    function: {name: possible_codes, params: {code: str}, returns: "list[str]"}
    compare: any_order
    cases:
      - {args: ["1?0"], want: ["100", "110"], example: true}
      - {args: ["??"], want: ["00", "01", "10", "11"], example: true}
      - {args: ["0"], want: ["0"]}
      - {args: ["?"], want: ["0", "1"]}
      - {args: ["0110"], want: ["0110"]}
      - {args: ["?1?"], want: ["010", "011", "110", "111"]}
      - {args: ["00?"], want: ["000", "001"]}
    solution: |
      def possible_codes(code):
          if "?" not in code:
              return [code]
          return [full for digit in "01" for full in possible_codes(code.replace("?", digit, 1))]
    wrong_solution: |
      def possible_codes(code):
          return sorted({code.replace("?", digit) for digit in "01"})
    generator: |
      def generate(rng, n):
          return ["".join(rng.choices("01??", k=min(n, 12)))]
    complexity: {time: O(n * 2^k) for k smudges, space: O(n * 2^k) with the result}
    hints:
      - Start with a code that has just one smudge.
      - Filling in the first smudge leaves a smaller problem of the same kind.
      - Recurse once with 0 and once with 1, and record the code when no smudge is left.
    clarifications:
      - {ask: "What if nothing is smudged?", answer: "Return a list holding just that code."}
      - {ask: "Can different smudges hide different digits?", answer: "Yes, each is independent."}
    points:
      - text: The search branches at each smudge, trying both 0 and 1.
        also: ["recurse with 0 then with 1 at every ?", "Each smudge doubles a list of partial codes, one copy for each digit."]
        wrong: The search replaces all the smudges with 0, and then all of them with 1.
        level: confirm
        probe: What does your code do when it meets a smudged digit?
      - text: A code is recorded only once every position has been filled.
        also: ["base case is reaching the end of the string", "When no question marks remain, the finished string joins the results."]
        wrong: A code is recorded each time one smudge is filled.
        level: detail
        probe: At what moment does a string go into the result?
      - text: The running time is O(n * 2^k) for k smudges.
        also: ["exponential, 2^k codes", "The work doubles with every extra question mark."]
        wrong: The running time is O(n * k) for k smudges.
        level: detail
        probe: How does the time grow as more digits are smudged?
      - text: Yielding the codes one at a time avoids holding them all in memory.
        also: ["use a generator", "A counter's bits can fill the smudges, producing each code on demand."]
        wrong: All the codes must be stored before the first one can be used.
        level: apply
        probe: There are 30 smudges, and the caller tests codes until one is accepted. How do you keep memory low?
    misconceptions:
      - text: With k smudges there are 2 times k possible codes.
        correction: The choices are independent, so they multiply to 2 to the power k.
        probe: How many codes can you write down for three smudges?
    answer: I go through the code recursively. A known digit stays, and at each smudge I branch, trying 0 and then 1. When every position is filled I record the string. With k smudges there are 2^k codes of length n, so the time is O(n * 2^k), which cannot be beaten because that is the size of the output. If there were too many to store, I would write it as a generator that yields one code at a time.
    quiz:
      prompt: A function lists all the ways to fill k blanks with 0 or 1. What can memoisation do for its running time?
      right: Little, as the output itself is exponential
      wrong: ["Make it linear in the number of blanks", "Make it quadratic in the blanks", "Halve the exponent, to k / 2"]
      explanation: There are 2^k results, and each must be written out. No cache can make the time smaller than the output.

  - id: backtrack-choose-a-panel
    title: Every possible panel
    track: algorithms
    topic: backtracking
    roles: [backend, frontend, fullstack, data, ml]
    tags: [combinations, recursion]
    difficulty: 2
    prompt: Given distinct staff ids, return every interview panel of exactly `size` people. Each panel should appear once. The panels, and the ids within each, may be in any order.
    constraints: ["1 to 12 ids.", "The size is at least 1, and may exceed the number of ids."]
    function: {name: all_panels, params: {staff: "list[int]", size: int}, returns: "list[list[int]]"}
    compare: any_order_nested
    cases:
      - {args: [[4, 7, 9], 2], want: [[4, 7], [4, 9], [7, 9]], example: true}
      - {args: [[5, 6], 3], want: [], example: true}
      - {args: [[8], 1], want: [[8]]}
      - {args: [[3, 1, 2], 1], want: [[1], [2], [3]]}
      - {args: [[3, 1, 2], 3], want: [[1, 2, 3]]}
      - {args: [[1, 2, 3, 4], 3], want: [[1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4]]}
      - {args: [[0, 2, 4, 6], 2], want: [[0, 2], [0, 4], [0, 6], [2, 4], [2, 6], [4, 6]]}
    solution: |
      def all_panels(staff, size):
          panels, chosen = [], []

          def extend(start):
              needed = size - len(chosen)
              if needed == 0:
                  panels.append(chosen.copy())
                  return
              for index in range(start, len(staff) - needed + 1):
                  chosen.append(staff[index])
                  extend(index + 1)
                  chosen.pop()

          extend(0)
          return panels
    wrong_solution: |
      def all_panels(staff, size):
          return [staff[start:start + size] for start in range(len(staff) - size + 1)]
    generator: |
      def generate(rng, n):
          count = min(n, 12)
          return [rng.sample(range(30), count), rng.randint(1, count + 1)]
    complexity: {time: "O(k * C(n, k)) for panels of k", space: O(k) besides the result}
    hints:
      - Build a panel one person at a time.
      - How can you avoid producing both 4, 7 and 7, 4?
      - Pass a start index down the recursion, and undo each choice when the call returns.
    clarifications:
      - {ask: "What if there are too few people?", answer: "Return an empty list."}
      - {ask: "May I call a library function for combinations?", answer: "Please write the search yourself."}
    points:
      - text: The search adds one person, recurses, and then undoes the choice.
        also: ["backtracking, pick recurse pop", "Each person is either included or left out, and both branches are explored."]
        wrong: Sliding a window of the panel's size along the list produces every panel.
        level: confirm
        probe: How do you go about building up the panels?
      - text: Choosing only people later in the list stops a panel from appearing twice.
        also: ["pass a start index, recurse from i+1", "Ids are decided in one fixed order, so reorderings never arise."]
        wrong: Choosing any unused person at each step produces every panel exactly once.
        level: detail
        probe: What keeps the same people from turning up again in another order?
      - text: The running time is O(k * C(n, k)) for panels of k people.
        also: ["n choose k, times k to copy each", "The work is proportional to the number of combinations, which can be exponential."]
        wrong: The running time is O(n * k) for panels of k people.
        level: detail
        probe: What is the time complexity of listing all the panels?
      - text: Rejecting a conflicting person at the moment of choosing prunes the whole branch.
        also: ["check conflicts before recursing, not at the end", "Partial panels that already break a rule are never extended."]
        wrong: Filtering the finished panels does as little work as checking while choosing.
        level: apply
        probe: Now many pairs of people cannot sit together. Where do you enforce that, and why there?
    misconceptions:
      - text: The working list can be added to the results without copying it.
        correction: Every result would be the same list, which later steps keep changing.
        probe: After the last choice has been undone, what do your saved panels contain?
    answer: I use backtracking. I add a person to the current panel, recurse, and undo the choice, saving a copy whenever the panel is full. Each call picks only from people later in the list, so no panel appears twice, and I stop when too few people remain. There are n choose k panels with k ids each, so the time is O(k * C(n, k)). With conflicts, I would check each person as I choose them, which prunes the whole branch instead of filtering at the end.
    quiz:
      prompt: A backtracking search appends its working list to the results without copying it, then undoes every choice. What do the results hold?
      right: Many references to one empty list
      wrong: ["All the right answers, but in reverse order", "Copies of the first answer found", "Only the last answer"]
      explanation: Each entry is the same list object, and undoing all the choices leaves that list empty.

  - id: backtrack-distinct-flag-rows
    title: Rows of signal flags
    track: algorithms
    topic: backtracking
    roles: [backend, frontend, fullstack, data, ml]
    tags: [permutations, duplicates]
    difficulty: 3
    prompt: A ship has a set of flags, each written as a letter, and flags with the same letter look identical. Return every different row that uses all the flags, in any order, with no row repeated.
    constraints: ["1 to 8 lowercase letters."]
    function: {name: flag_rows, params: {flags: str}, returns: "list[str]"}
    compare: any_order
    cases:
      - {args: ["rrb"], want: ["rrb", "rbr", "brr"], example: true}
      - {args: ["gw"], want: ["gw", "wg"], example: true}
      - {args: ["r"], want: ["r"]}
      - {args: ["bbbb"], want: ["bbbb"]}
      - {args: ["aba"], want: ["aab", "aba", "baa"]}
      - {args: ["abc"], want: ["abc", "acb", "bac", "bca", "cab", "cba"]}
      - {args: ["abab"], want: ["aabb", "abab", "abba", "baab", "baba", "bbaa"]}
    solution: |
      from collections import Counter

      def flag_rows(flags):
          remaining = Counter(flags)

          def complete(row):
              if len(row) == len(flags):
                  yield row
              for letter in remaining:
                  if remaining[letter]:
                      remaining[letter] -= 1
                      yield from complete(row + letter)
                      remaining[letter] += 1

          return list(complete(""))
    wrong_solution: |
      from itertools import permutations
      def flag_rows(flags):
          return ["".join(row) for row in permutations(flags)]
    generator: |
      def generate(rng, n):
          return ["".join(rng.choices("bgrw", k=min(n, 8)))]
    complexity: {time: O(n * n!) at worst, space: O(n) levels of recursion}
    hints:
      - Fill the row one position at a time.
      - Two identical flags in the same position lead to identical rows.
      - Keep a count for each letter, and try each letter just once at each position.
    clarifications:
      - {ask: "Is a row different from its reverse?", answer: "Yes, unless they read the same."}
      - {ask: "Are the letters sorted?", answer: "Not necessarily."}
    points:
      - text: The search fills each position with an unused flag, recurses, and then puts the flag back.
        also: ["backtrack over the remaining letters", "Starting from sorted order, the next permutation is computed repeatedly."]
        wrong: Rotating the string one place at a time produces every row.
        level: confirm
        probe: How do you generate the rows?
      - text: Each distinct letter is tried only once at each position, so no duplicate is generated.
        also: ["use letter counts instead of indexes", "After sorting, a flag is skipped if its identical predecessor is still unused."]
        wrong: Marking each flag's index as used is enough to prevent duplicate rows.
        level: detail
        probe: With eight identical flags, how do you avoid building thousands of copies of one row?
      - text: The worst-case running time is O(n * n!).
        also: ["factorial, n! rows when all differ", "There are up to n factorial rows, each of length n."]
        wrong: The worst-case running time is O(2^n).
        level: detail
        probe: What is the time complexity when all the flags differ?
      - text: The number of rows is n! divided by the factorial of each letter's count.
        also: ["multinomial coefficient, no search needed", "Choose the positions for each letter in turn and multiply those binomials."]
        wrong: The number of rows is n! divided by the number of distinct letters.
        level: apply
        probe: There are now 50 flags, and you only need to know how many rows exist. How do you get that?
    misconceptions:
      - text: Generating all the permutations into a set is as efficient as skipping duplicates.
        correction: It still builds all n! orderings, however few of them are distinct.
        probe: With twelve identical flags, how many strings go into your set?
    answer: I count the flags of each letter and backtrack, filling a position with a letter that is still available, recursing, and putting it back. Since I loop over distinct letters, each is tried once per position and no duplicate is ever built. When all the flags differ there are n! rows, so the worst case is O(n * n!). If I only needed the number of rows, I would compute n! divided by the factorial of each letter's count.
    quiz:
      prompt: How many different strings can be made by rearranging all the letters of aabb?
      right: 6, which is 4! / (2! * 2!)
      wrong: ["12, which is 4! over two distinct letters", "16, which is two choices at four places", "24, which is 4!"]
      explanation: Swapping the two a's or the two b's changes nothing, so each string is counted four times among the 24 orderings.

  - id: backtrack-matching-invoices
    title: Which invoices were paid
    track: algorithms
    topic: backtracking
    roles: [backend, frontend, fullstack, data, ml]
    tags: [subsets, pruning, duplicates]
    difficulty: 3
    prompt: A customer sent one payment without saying which invoices it covers. Return every group of invoice amounts that adds up to the payment exactly, using each invoice at most once. Groups with the same amounts count as one, and order does not matter anywhere.
    constraints: ["0 to 16 invoices, with amounts from 1 to 100.", "The payment is 1 to 1,000."]
    function: {name: matching_groups, params: {amounts: "list[int]", payment: int}, returns: "list[list[int]]"}
    compare: any_order_nested
    cases:
      - {args: [[30, 10, 20, 40], 50], want: [[10, 40], [20, 30]], example: true}
      - {args: [[5, 5, 5, 10], 15], want: [[5, 5, 5], [5, 10]], example: true}
      - {args: [[], 4], want: []}
      - {args: [[4], 4], want: [[4]]}
      - {args: [[4], 8], want: []}
      - {args: [[2, 2, 2, 2], 4], want: [[2, 2]]}
      - {args: [[9, 1, 3, 1, 2], 4], want: [[1, 1, 2], [1, 3]]}
    solution: |
      def matching_groups(amounts, payment):
          ordered = sorted(amounts)

          def groups(start, owed):
              if owed == 0:
                  yield []
              for index in range(start, len(ordered)):
                  amount = ordered[index]
                  if amount > owed:
                      break
                  if index == start or amount != ordered[index - 1]:
                      yield from ([amount, *rest] for rest in groups(index + 1, owed - amount))

          return list(groups(0, payment))
    wrong_solution: |
      from itertools import combinations
      def matching_groups(amounts, payment):
          distinct = sorted(set(amounts))
          return [list(group) for size in range(1, len(distinct) + 1)
                  for group in combinations(distinct, size) if sum(group) == payment]
    generator: |
      def generate(rng, n):
          amounts = [rng.randint(1, 9) for _ in range(min(n, 16))]
          return [amounts, rng.randint(1, sum(amounts) // 2 + 2)]
    complexity: {time: O(n * 2^n) at worst, space: O(n) besides the result}
    hints:
      - Choose invoices one at a time, keeping track of what is still owed.
      - Sorting brings equal amounts together and tells you when to give up.
      - At one level of the search, skip an amount that equals the one you just tried.
    clarifications:
      - {ask: "Can two invoices have the same amount?", answer: "Yes, and a group may use both."}
      - {ask: "Are there negative amounts?", answer: "No."}
    points:
      - text: The search picks invoices recursively and abandons a branch once it exceeds the payment.
        also: ["backtrack on the remaining amount, stop when it goes over", "Each invoice is included or skipped, and subsets that overshoot are pruned."]
        wrong: Taking the largest invoice that fits at each step finds every group.
        level: confirm
        probe: How do you explore the possible groups, and when do you give up on one?
      - text: After sorting, an amount equal to the one just tried at the same depth is skipped.
        also: ["sort and skip dupes at the same level", "Equal amounts are grouped, and the search chooses how many of each to use."]
        wrong: Removing repeated amounts from the input first still finds every group.
        level: detail
        probe: Three invoices are each for 5. How do you avoid reporting the same group several times?
      - text: The worst-case running time is exponential, O(n * 2^n).
        also: ["2^n subsets at worst", "Pruning helps in practice, but the work can still double with each invoice."]
        wrong: The worst-case running time is quadratic, O(n^2).
        level: detail
        probe: What is the worst-case time for n invoices?
      - text: Dynamic programming over reachable sums tells whether any group exists in O(n * payment) time.
        also: ["subset sum dp with a boolean array", "A set or bitset of achievable totals is updated once per invoice."]
        wrong: Telling whether any group exists always requires trying all the subsets.
        level: apply
        probe: There are now 500 invoices, the payment is under 100,000, and you only need a yes or no. What do you do?
    misconceptions:
      - text: Pruning the branches that overshoot makes the search polynomial.
        correction: Exponentially many subsets can stay under the payment.
        probe: The payment is half the total of forty different invoices. Roughly what share of the subsets stay under it?
    answer: I sort the amounts and backtrack with a start index and the sum still owed, recording a group when that reaches zero. Amounts are positive, so I abandon a branch as soon as one would exceed the payment. At each depth I skip an amount equal to the one just tried, which removes duplicate groups but still lets a group use both. The worst case is exponential, O(n * 2^n). For a plain yes or no, I would use subset-sum dynamic programming over reachable totals, in O(n * payment).
    quiz:
      prompt: A subset-sum search abandons a branch once its total exceeds the target. What makes that safe?
      right: No number is negative
      wrong: ["The numbers are all distinct", "The numbers are all integers", "Each number is used only once"]
      explanation: Without negative numbers, a total can never come back down. With them, a branch that overshoots could still reach the target.

  - id: backtrack-letter-trail
    title: A trail of letters
    track: algorithms
    topic: backtracking
    roles: [backend, frontend, fullstack, data, ml]
    tags: [grid, depth-first-search]
    difficulty: 3
    prompt: In a word game, a player traces a word on a grid by moving between tiles that share a side, never using a tile twice. Return how many different trails spell the given word.
    constraints: ["The grid is rectangular, from 1 by 1 to 5 by 5.", "The word has 1 to 8 letters. All letters are lowercase."]
    function: {name: count_trails, params: {grid: "list[str]", word: str}, returns: int}
    cases:
      - {args: [["ca", "at"], "cat"], want: 2, example: true}
      - {args: [["po"], "pop"], want: 0, example: true}
      - {args: [["a"], "a"], want: 1}
      - {args: [["a"], "b"], want: 0}
      - {args: [["ax", "xb"], "ab"], want: 0}
      - {args: [["aa", "aa"], "aaaa"], want: 8}
      - {args: [["pop"], "pop"], want: 2}
      - {args: [["abc"], "ac"], want: 0}
    solution: |
      def count_trails(grid, word):
          free = {(row, col): letter for row, line in enumerate(grid) for col, letter in enumerate(line)}

          def trails_from(tile, position):
              if free.get(tile) != word[position]:
                  return 0
              if position == len(word) - 1:
                  return 1
              row, col = tile
              letter = free.pop(tile)
              steps = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
              total = sum(trails_from(step, position + 1) for step in steps)
              free[tile] = letter
              return total

          return sum(trails_from(tile, 0) for tile in list(free))
    wrong_solution: |
      def count_trails(grid, word):
          tiles = {(row, col): letter for row, line in enumerate(grid) for col, letter in enumerate(line)}
          ends = [tile for tile in tiles if tiles[tile] == word[0]]
          for letter in word[1:]:
              ends = [step for y, x in ends for step in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
                      if tiles.get(step) == letter]
          return len(ends)
    generator: |
      def generate(rng, n):
          rows, cols = min(5, 1 + n // 3), min(5, 1 + n // 2)
          grid = ["".join(rng.choices("aab", k=cols)) for _ in range(rows)]
          return [grid, "".join(rng.choices("aab", k=rng.randint(1, min(n + 1, 8))))]
    complexity: {time: O(tiles * 3^L) for a word of L letters, space: O(L) levels of recursion}
    hints:
      - Any tile with the first letter could start a trail.
      - From each tile, try the four neighbours for the next letter.
      - Mark a tile while it is on the current trail, and free it when you step back.
    clarifications:
      - {ask: "Are diagonal moves allowed?", answer: "No."}
      - {ask: "Do the same tiles in another order make a different trail?", answer: "Yes, if they also spell the word."}
    points:
      - text: A depth-first search from every tile extends the trail while the letters match.
        also: ["dfs from each cell, bail on a mismatch", "Backtracking tries each neighbour for the next letter and adds up the completions."]
        wrong: One flood fill with a shared visited set counts all the trails.
        level: confirm
        probe: How do you explore the ways of tracing the word?
      - text: A tile is unmarked when the search steps back, so other trails can use it.
        also: ["mark before recursing, restore after", "The visited set holds only the tiles of the current path."]
        wrong: A tile stays marked for good once any trail has visited it.
        level: detail
        probe: A tile may not repeat within a trail, yet two trails may share it. How do you manage that?
      - text: The running time is O(tiles * 3^L) for a word of L letters.
        also: ["cells times 4^L, exponential in the word length", "From each start, the search can branch about three ways at every letter."]
        wrong: The running time is linear in the number of tiles, whatever the word.
        level: detail
        probe: What is the worst-case time, say when all the letters are the same?
      - text: A trie of the words lets one search stop as soon as the trail is no word's prefix.
        also: ["put the words in a trie and walk it with the dfs", "A set of all the prefixes prunes one shared search for every word."]
        wrong: A separate search for each word is the least work possible.
        level: apply
        probe: Now you must find which of 100,000 words can be traced on the grid. How do you avoid 100,000 searches?
    misconceptions:
      - text: The count can be memoised on just the tile and the position in the word.
        correction: The ways to continue also depend on which tiles the trail has already used.
        probe: Two trails reach the same tile at the same letter, from different sides. Which moves are open to each?
    answer: I start a depth-first search from every tile, going on only while the letters match, and count one when the word is complete. I mark a tile while it is on the trail and unmark it as I step back, so other trails can use it. After the first step there are at most three ways on, so the worst case is O(tiles * 3^L). For a whole dictionary I would build a trie and walk it alongside one search, stopping once the trail is not a prefix of any word.
    quiz:
      prompt: A search for a word on a grid marks tiles as visited but never unmarks them. What can go wrong?
      right: It can miss a trail that is really there
      wrong: ["It can use one tile twice in a trail", "It can go round a loop for ever", "It is only slower than it should be"]
      explanation: A failed attempt leaves its tiles marked, which blocks a later, valid trail that needs them.

  - id: backtrack-laser-turrets
    title: Turrets on a board
    track: algorithms
    topic: backtracking
    roles: [backend, fullstack, data, ml]
    tags: [constraint-satisfaction, pruning]
    difficulty: 4
    prompt: On an n by n board, `.` is firm ground and `#` is a pit. Place n turrets on firm ground so that no two share a row, a column or a diagonal. Pits do not block the line of fire. Return the number of ways to do it.
    constraints: ["n is between 1 and 9."]
    function: {name: count_layouts, params: {board: "list[str]"}, returns: int}
    cases:
      - {args: [["....", "....", "....", "...."]], want: 2, example: true}
      - {args: [[".#..", "....", "....", "...."]], want: 1, example: true}
      - {args: [["."]], want: 1}
      - {args: [["#"]], want: 0}
      - {args: [["..", ".."]], want: 0}
      - {args: [["...", "...", "..."]], want: 0}
      - {args: [[".....", ".....", ".....", ".....", "....."]], want: 10}
      - {args: [[".....", ".....", "..#..", ".....", "....."]], want: 8}
    solution: |
      def count_layouts(board):
          taken = set()

          def layouts_from(row):
              if row == len(board):
                  return 1
              total = 0
              for col, ground in enumerate(board[row]):
                  lines = {("column", col), ("falling", row - col), ("rising", row + col)}
                  if ground == "." and taken.isdisjoint(lines):
                      taken.update(lines)
                      total += layouts_from(row + 1)
                      taken.difference_update(lines)
              return total

          return layouts_from(0)
    wrong_solution: |
      from itertools import permutations
      def count_layouts(board):
          return sum(all(board[row][col] == "." for row, col in enumerate(cols))
                     and all(abs(a - b) > 1 for a, b in zip(cols, cols[1:]))
                     for cols in permutations(range(len(board))))
    generator: |
      def generate(rng, n):
          side = min(n, 8)
          return [["".join(rng.choices(".#", weights=[9, 1], k=side)) for _ in range(side)]]
    complexity: {time: O(n!), space: O(n)}
    hints:
      - How many turrets end up in each row?
      - Go row by row, and never continue from a placement that already has a conflict.
      - Along one diagonal row - column is constant, and along the other row + column is.
    clarifications:
      - {ask: "Do rotations and reflections count separately?", answer: "Yes."}
      - {ask: "Does every diagonal count, or just the two long ones?", answer: "Every one, at any distance."}
    points:
      - text: The search places one turret per row and backtracks when a row has no safe square.
        also: ["n queens, go row by row and undo", "Each column in turn gets one turret, and partial layouts with a conflict are abandoned."]
        wrong: Taking the first safe square in each row, without ever undoing, finds every layout.
        level: confirm
        probe: How do you organise the search so that you do not try every set of squares?
      - text: A square's two diagonals are identified by row - column and row + column.
        also: ["sets for cols, r+c and r-c", "Two squares share a diagonal when their row gap equals their column gap."]
        wrong: A square's two diagonals are both identified by row + column alone.
        level: detail
        probe: How do you test quickly whether a square is under diagonal fire?
      - text: The running time is about O(n!).
        also: ["factorial, less with pruning", "Each row has at least one fewer column available than the row before."]
        wrong: The running time is about O(n^3).
        level: detail
        probe: What upper bound can you give for the search on an n by n board?
      - text: Filling the row with the fewest safe squares first exposes dead ends sooner.
        also: ["most constrained row first", "Forward checking abandons a branch as soon as any later row has no options."]
        wrong: Filling the row with the most safe squares first exposes dead ends sooner.
        level: apply
        probe: The board is larger, and some rows near the bottom are almost all pits. How could you cut the search down?
    misconceptions:
      - text: By symmetry, the search can cover half of the first row and double the count.
        correction: Pits break the symmetry, so the mirror image of a layout may not be allowed.
        probe: There is one pit, on the left of the top row. What happens to the mirror image of a layout that uses the opposite square?
    answer: Each row holds exactly one turret, so I go row by row, trying each firm, safe square and backtracking when there is none. I keep sets of the used columns and of the two diagonals, identified by row - column and row + column, so each check is constant time. Reaching the end counts one layout. The search is about O(n!), though pruning cuts it a lot. With very uneven rows I would fill the one with the fewest safe squares first, so that dead ends show up sooner.
    quiz:
      prompt: When are two different squares (r1, c1) and (r2, c2) of a board on a common diagonal?
      right: When |r1 - r2| equals |c1 - c2|
      wrong: ["When r1 + c1 and r2 + c2 have the same parity", "When r1 * c1 equals r2 * c2", "Only when r1 + c1 = r2 + c2"]
      explanation: A diagonal step changes the row and the column by the same amount. Equal sums cover only one of the two directions.

  - id: backtrack-radio-channels
    title: Channels for radio masts
    track: algorithms
    topic: backtracking
    roles: [backend, fullstack, devops, ml]
    tags: [constraint-satisfaction, graphs]
    difficulty: 4
    prompt: There are `masts` radio masts, numbered from 0, and each pair in `overlaps` would interfere if both used the same channel. Return the fewest channels with which every mast can broadcast without interference.
    constraints: ["1 to 10 masts.", "Each pair names two different masts and is listed once."]
    function: {name: fewest_channels, params: {masts: int, overlaps: "list[list[int]]"}, returns: int}
    cases:
      - {args: [3, [[0, 1], [1, 2]]], want: 2, example: true}
      - {args: [4, [[0, 1], [1, 2], [0, 2], [2, 3]]], want: 3, example: true}
      - {args: [1, []], want: 1}
      - {args: [4, []], want: 1}
      - {args: [4, [[0, 2], [2, 3], [3, 1]]], want: 2}
      - {args: [5, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]], want: 3}
      - {args: [4, [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]], want: 4}
      - {args: [5, [[0, 1], [0, 2], [0, 3], [0, 4]]], want: 2}
    solution: |
      def fewest_channels(masts, overlaps):
          earlier = [[] for _ in range(masts)]
          for pair in overlaps:
              earlier[max(pair)].append(min(pair))

          def can_finish(assigned, limit):
              if len(assigned) == masts:
                  return True
              blocked = {assigned[other] for other in earlier[len(assigned)]}
              # Unused channels are interchangeable, so only one of them is tried.
              choices = range(min(limit, len(set(assigned)) + 1))
              return any(can_finish([*assigned, channel], limit) for channel in choices if channel not in blocked)

          return next(limit for limit in range(1, masts + 1) if can_finish([], limit))
    wrong_solution: |
      def fewest_channels(masts, overlaps):
          assigned = []
          for mast in range(masts):
              blocked = {assigned[min(pair)] for pair in overlaps if max(pair) == mast}
              assigned.append(min(set(range(masts)) - blocked))
          return max(assigned) + 1
    generator: |
      def generate(rng, n):
          masts = min(n, 10)
          return [masts, [rng.sample([a, b], 2) for a in range(masts) for b in range(a) if rng.random() < 0.45]]
    complexity: {time: O(k^n) assignments for k channels, space: O(n^2)}
    hints:
      - First ask an easier question. Would exactly k channels be enough?
      - Give the masts channels one by one, and go back when one has no legal choice.
      - Try k = 1, 2, 3 and so on, and never try more than one channel that is still unused.
    clarifications:
      - {ask: "Does a mast with no overlaps need a channel?", answer: "Yes, every mast needs exactly one."}
      - {ask: "Must the answer be the true minimum?", answer: "Yes."}
    points:
      - text: The search gives each mast a channel its neighbours lack, backtracking when none is left.
        also: ["graph colouring by backtracking, try k from 1 up", "Dynamic programming over subsets removes one independent set of masts at a time."]
        wrong: Giving each mast the lowest free channel, without backtracking, always uses the fewest.
        level: confirm
        probe: How do you make sure that no assignment with fewer channels exists?
      - text: Unused channels are interchangeable, so only one of them needs trying for each mast.
        also: ["break symmetry, only open the next new colour", "Fixing the order in which channels first appear avoids searching relabelled copies."]
        wrong: Each unused channel leads to a really different search, so all must be tried.
        level: detail
        probe: Many of the plans that a plain search tries are really the same plan. How do you cut those out?
      - text: The worst-case running time is exponential in the number of masts, about O(k^n).
        also: ["k^n, its np hard", "No polynomial algorithm is known for the exact minimum."]
        wrong: The worst-case running time is linear in the masts and overlaps.
        level: detail
        probe: How does the worst-case time grow with the number of masts?
      - text: For thousands of masts, a greedy heuristic gives a valid plan that may not be minimal.
        also: ["go greedy, highest degree first, accept a few extra", "A heuristic such as DSatur or a time-limited solver trades optimality for speed."]
        wrong: For thousands of masts, greedy assignment by degree is guaranteed to be minimal.
        level: apply
        probe: The real network has 5,000 masts, and a plan is due today. What do you run, and what can you promise?
    misconceptions:
      - text: The fewest channels equals the size of the largest group of masts that all overlap.
        correction: That is only a lower bound. A ring of five needs three channels with no three masts all overlapping.
        probe: Five masts stand in a ring, each overlapping the two beside it. How many channels do they need?
    answer: This is graph colouring. For k from one upwards, I give each mast a channel that its neighbours lack and backtrack when none is left, and the first k that works is the answer. Unused channels are interchangeable, so I only ever try one new one, which avoids relabelled copies. The worst case is still exponential, as the problem is NP-hard. For thousands of masts I would use a greedy heuristic such as DSatur, which gives a valid plan but may not be minimal.
    quiz:
      prompt: Greedy colouring gives each vertex the lowest colour that its neighbours lack. What does it guarantee?
      right: At most max degree + 1 colours
      wrong: ["The fewest colours possible for the graph", "Two colours on every bipartite graph", "At most one colour too many"]
      explanation: A vertex's neighbours can block at most as many colours as its degree. With a bad order, greedy can use many colours even on a bipartite graph.

  - id: backtrack-fairest-split
    title: Sharing out the tests
    track: algorithms
    topic: backtracking
    roles: [backend, devops, data, ml]
    tags: [branch-and-bound, scheduling]
    difficulty: 5
    prompt: Test suites with the given durations must be shared among `runners` identical machines. Any suite can go to any machine, and each machine runs its suites one after another. Return the earliest time by which all of them can be finished.
    constraints: ["1 to 12 suites, with durations from 1 to 1,000,000.", "1 to 6 runners."]
    function: {name: earliest_finish, params: {durations: "list[int]", runners: int}, returns: int}
    cases:
      - {args: [[3, 3, 2, 2, 2], 2], want: 6, example: true}
      - {args: [[10, 1, 1], 3], want: 10, example: true}
      - {args: [[7], 4], want: 7}
      - {args: [[4, 5, 6], 1], want: 15}
      - {args: [[5, 5, 5], 2], want: 10}
      - {args: [[5, 5, 4, 4, 3, 3, 3], 3], want: 9}
      - {args: [[1, 8, 2, 7], 2], want: 9}
      - {args: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], 5], want: 6}
    solution: |
      def earliest_finish(durations, runners):
          suites = sorted(durations, reverse=True)

          def improve(index, loads, best):
              if max(loads) >= best:
                  return best
              if index == len(suites):
                  return max(loads)
              for load in sorted(set(loads)):
                  runner = loads.index(load)
                  loads[runner] += suites[index]
                  best = improve(index + 1, loads, best)
                  loads[runner] = load
              return best

          return improve(0, [0] * runners, sum(suites))
    wrong_solution: |
      def earliest_finish(durations, runners):
          loads = [0] * runners
          for duration in sorted(durations, reverse=True):
              loads[loads.index(min(loads))] += duration
          return max(loads)
    generator: |
      def generate(rng, n):
          return [[rng.randint(2, 9 if n < 8 else 60) for _ in range(min(n, 11))], rng.randint(1, 4)]
    complexity: {time: O(k^n) assignments at worst for k runners, space: O(n * k)}
    hints:
      - Handing the longest suite to the idlest machine fails on the first example.
      - Try every machine for every suite, but remember the best complete plan so far.
      - Cut any branch that cannot beat that plan, place long suites first, and treat equal loads as one choice.
    clarifications:
      - {ask: "Can a suite be split between machines?", answer: "No."}
      - {ask: "Must a machine's suites be adjacent in the list?", answer: "No, and a machine may get none."}
    points:
      - text: The search tries each runner for each suite, cutting branches that cannot beat the best plan.
        also: ["backtracking with branch and bound", "Binary search on the finish time, with a backtracking or bitmask check that the suites fit."]
        wrong: Giving the longest remaining suite to the least loaded runner always finds the best plan.
        level: confirm
        probe: How do you find the true optimum without finishing every possible assignment?
      - text: Runners with equal loads are interchangeable, so only one of them needs trying.
        also: ["skip machines with the same load, like the empty ones", "Treating the state as a set of suites or sorted loads removes symmetrical copies."]
        wrong: Runners with equal loads lead to different finish times, so each must be tried.
        level: detail
        probe: The machines are identical. How can your search profit from that?
      - text: The worst-case running time is exponential in the number of suites, about O(k^n).
        also: ["k^n at worst", "The problem is NP-hard, so pruning helps only in practice."]
        wrong: The worst-case running time is O(n log n).
        level: detail
        probe: What is the worst-case time of an exact solution like yours?
      - text: For many suites, giving the longest to the least loaded runner comes close to the optimum.
        also: ["greedy lpt with a heap, good enough", "Longest-processing-time-first is an approximation within four thirds of the best."]
        wrong: For many suites, the exact search stays fast enough because of pruning.
        level: apply
        probe: Your real pipeline has 3,000 suites and 40 machines. How do you share them out?
    misconceptions:
      - text: The answer is the larger of the longest suite and the total divided by the runners.
        correction: Those are only lower bounds, since whole suites may not pack evenly.
        probe: Three suites take 5 minutes each, on two machines. When do they finish?
    answer: I use branch and bound. Taking the longest suites first, I try each runner for each suite, and cut a branch once its heaviest load cannot beat the best complete plan. Runners with equal loads are interchangeable, so I try only one of them. The problem is NP-hard and the worst case is exponential, but twelve suites are quick. For thousands I would give the longest remaining suite to the least loaded runner, which is within four thirds of the optimum.
    quiz:
      prompt: Jobs are given, longest first, to the least loaded of several identical machines. How does the finish time compare with the best possible?
      right: Within 4/3 of it
      wrong: ["It is always exactly the best", "It is the best for two machines", "It can be any number of times worse"]
      explanation: The rule is never more than a third worse. It is not exact even on two machines, where 3, 3, 2, 2, 2 takes 7 instead of 6.
