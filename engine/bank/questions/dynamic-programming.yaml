questions:
  - id: dp-paving-a-path
    title: Paving a garden path
    track: algorithms
    topic: dynamic-programming
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [counting, recurrence]
    difficulty: 1
    prompt: You are paving a straight path with slabs that are either 1 metre or 3 metres long. Return the number of different sequences of slabs that cover exactly `metres` metres, modulo 1,000,000,007.
    constraints: ["The path is 0 to 1,000,000 metres long."]
    function: {name: count_pavings, params: {metres: int}, returns: int}
    cases:
      - {args: [4], want: 3, example: true}
      - {args: [2], want: 1, example: true}
      - {args: [0], want: 1}
      - {args: [1], want: 1}
      - {args: [3], want: 2}
      - {args: [7], want: 9}
      - {args: [10], want: 28}
      - {args: [20], want: 1278}
      - {args: [100], want: 426041896}
    solution: |
      MODULUS = 1_000_000_007

      def count_pavings(metres):
          two_back, one_back, ways = 0, 0, 1
          for _ in range(metres):
              two_back, one_back, ways = one_back, ways, (ways + two_back) % MODULUS
          return ways
    wrong_solution: |
      def count_pavings(metres):
          return metres // 3 + 1
    generator: |
      def generate(rng, n):
          return [n - rng.randint(0, 1)]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Think about the very last slab. What could it be?
      - Take that slab away, and a shorter path of the same kind is left.
      - Build the counts upwards from length 0, each from two earlier ones.
    clarifications:
      - {ask: "Does the order of the slabs matter?", answer: "Yes. 1 then 3 differs from 3 then 1."}
      - {ask: "What about a length of zero?", answer: "There is one way, which is to lay nothing."}
    points:
      - text: The count for length n is the count for n - 1 plus the count for n - 3.
        also: ["dp[i] = dp[i-1] + dp[i-3]", "The last slab is either short or long, so the ways for the two shorter paths are added."]
        wrong: The count for length n is the count for n - 1 times the count for n - 3.
        level: confirm
        probe: How does the answer for one length relate to the answers for shorter paths?
      - text: Storing earlier results avoids solving the same length again.
        also: ["memoise it or go bottom up", "A table or a few rolling variables mean each subproblem is computed once."]
        wrong: Plain recursion solves each length only once without storing anything.
        level: detail
        probe: A direct recursive version takes ages at 100 metres. What would you do about that?
      - text: The running time is O(n).
        also: ["linear, one loop", "There is one addition for each metre of path."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the length of the path?
      - text: Matrix exponentiation evaluates the recurrence in O(log n) steps.
        also: ["fast power of a 3x3 matrix", "Repeatedly squaring the transition jumps ahead in logarithmic time."]
        wrong: No method can evaluate the recurrence in fewer than n steps.
        level: apply
        probe: Now the length can be ten to the power of fifteen. How could you still get the answer?
    misconceptions:
      - text: It is fine to apply the modulus just once, at the end.
        correction: The counts grow exponentially, so they overflow fixed-width integers and make big ones slow.
        probe: Roughly how many digits does the exact count have at 100,000 metres?
    answer: The last slab is 1 or 3 metres long, so ways(n) is ways(n - 1) plus ways(n - 3), with one way for length zero and none for negative lengths. Plain recursion would solve the same lengths over and over, so I build upwards and store the last three results, taking the modulus at each step. That is O(n) time and constant space. For an enormous length I would write the step as a 3 by 3 matrix and use exponentiation by squaring, which takes O(log n).
    quiz:
      prompt: A function computes f(n) = f(n - 1) + f(n - 3) by recursion. What does memoising it do to the number of calls?
      right: It drops from exponential to linear in n
      wrong: ["It drops from quadratic to linear in n", "It drops from linear to logarithmic", "It stays the same, but each is faster"]
      explanation: Without a cache, the calls branch and repeat exponentially. With one, each of the n values is computed once.

  - id: dp-billboard-spacing
    title: Billboards along a road
    track: algorithms
    topic: dynamic-programming
    roles: [backend, frontend, fullstack, data, ml]
    tags: [sequence, optimisation]
    difficulty: 2
    prompt: Billboard sites stand in a row, and `income[i]` is what site i would earn. Planning rules forbid using two neighbouring sites. Return the most that you can earn.
    constraints: ["0 to 100,000 sites.", "Each income is between 0 and 10,000."]
    function: {name: best_income, params: {income: "list[int]"}, returns: int}
    cases:
      - {args: [[6, 1, 2, 8]], want: 14, example: true}
      - {args: [[4, 7, 5]], want: 9, example: true}
      - {args: [[]], want: 0}
      - {args: [[5]], want: 5}
      - {args: [[2, 9]], want: 9}
      - {args: [[0, 0, 0]], want: 0}
      - {args: [[3, 3, 3, 3, 3]], want: 9}
      - {args: [[1, 9, 1, 1, 9, 1]], want: 18}
    solution: |
      def best_income(income):
          best_before_last = best = 0
          for amount in income:
              best_before_last, best = best, max(best, best_before_last + amount)
          return best
    wrong_solution: |
      def best_income(income):
          return max(sum(income[::2]), sum(income[1::2]))
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, 9 if n < 50 else 1000) for _ in range(n)]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Look at the last site. What are your options for it?
      - If you use a site, which shorter stretch of road is still open to you?
      - Track the best total up to the previous site, and up to the one before that.
    clarifications:
      - {ask: "Are the first and last sites neighbours?", answer: "No, the road is straight."}
      - {ask: "What if there are no sites?", answer: "Return 0."}
    points:
      - text: At each site, the best total is the larger of skipping it or adding it to the best two back.
        also: ["dp[i] = max(dp[i-1], dp[i-2] + income[i])", "Track the best total with the current site taken and the best with it skipped."]
        wrong: The best total is the larger of the sums of the even sites and the odd sites.
        level: confirm
        probe: How do you decide whether a particular site is worth using?
      - text: Only the last two results are needed, so the extra space is constant.
        also: ["two variables, O(1) space", "A pair of rolling values replaces the whole table."]
        wrong: All the earlier results are needed, so the extra space must be linear.
        level: detail
        probe: How little memory can you get away with, and why?
      - text: The running time is O(n).
        also: ["linear, single pass", "Each site takes constant work."]
        wrong: The running time is O(2^n).
        level: detail
        probe: What is the time complexity for a road with n sites?
      - text: On a ring, solve once without the first site and once without the last, then take the better.
        also: ["run it twice, drop first or drop last", "Split into two cases by whether the first site is used, each a straight-line problem."]
        wrong: On a ring, the straight-line answer is still always valid.
        level: apply
        probe: Now the sites stand round a ring road, so the first is next to the last. How do you adapt?
    misconceptions:
      - text: Always taking the highest-earning site that is still allowed gives the best total.
        correction: One rich site can block two neighbours that are worth more together.
        probe: What does that rule earn on 4, 7, 5?
    answer: For each site I either skip it, keeping the best total so far, or take it and add its income to the best total from two sites back, and I keep the larger. That looks only at the last two results, so two variables are enough and the space is constant. It is one pass, O(n) time. On a ring the first and last sites cannot both be used, so I would run it once without the first and once without the last and take the better, treating a single site separately.
    quiz:
      prompt: You pick numbers from the list 6, 1, 2, 8, never two that are neighbours. What is the largest sum, and why?
      right: 14, as two in a row may be skipped
      wrong: ["9, as you must take every second number", "16, as only the smallest goes", "8, as only the largest is safe"]
      explanation: Taking 6 and 8 skips two numbers in a row. The best choice need not be all the even or all the odd positions.

  - id: dp-cheapest-crossing
    title: Crossing the toll grid
    track: algorithms
    topic: dynamic-programming
    roles: [backend, frontend, fullstack, data, ml]
    tags: [grid, optimisation]
    difficulty: 2
    prompt: Each cell of a city grid charges a toll. A courier goes from the top-left cell to the bottom-right one, moving only right or down, and pays for every cell visited, the first and last included. Return the lowest total.
    constraints: ["The grid is rectangular, with 1 to 250,000 cells.", "Tolls are between 0 and 1,000."]
    function: {name: lowest_toll, params: {tolls: "list[list[int]]"}, returns: int}
    cases:
      - {args: [[[2, 1, 9], [3, 9, 9], [1, 1, 1]]], want: 8, example: true}
      - {args: [[[4, 2], [6, 3]]], want: 9, example: true}
      - {args: [[[7]]], want: 7}
      - {args: [[[1, 2, 3]]], want: 6}
      - {args: [[[5], [0], [5]]], want: 10}
      - {args: [[[0, 0], [0, 0]]], want: 0}
      - {args: [[[1, 5, 1, 1], [2, 9, 9, 1]]], want: 9}
    solution: |
      from math import inf

      def lowest_toll(tolls):
          cheapest = [0] + [inf] * (len(tolls[0]) - 1)
          for row in tolls:
              from_left = inf
              for col, toll in enumerate(row):
                  from_left = cheapest[col] = toll + min(from_left, cheapest[col])
          return cheapest[-1]
    wrong_solution: |
      def lowest_toll(tolls):
          row = col = 0
          total = tolls[0][0]
          while moves := [(tolls[y][x], y, x) for y, x in ((row + 1, col), (row, col + 1))
                          if y < len(tolls) and x < len(tolls[0])]:
              toll, row, col = min(moves)
              total += toll
          return total
    generator: |
      from math import isqrt
      def generate(rng, n):
          rows = isqrt(n)
          return [[[rng.randint(0, 9) for _ in range(n // rows)] for _ in range(rows)]]
    complexity: {time: O(rows * columns), space: O(columns), growth: "n"}
    hints:
      - From where can the courier arrive at a given cell?
      - Suppose you knew the cheapest way to reach each of those places.
      - Fill in the cheapest cost of every cell, row by row, taking care along the top and left edges.
    clarifications:
      - {ask: "Can the grid be empty?", answer: "No, it has at least one cell."}
      - {ask: "May I overwrite the grid?", answer: "Yes."}
    points:
      - text: A cell's best cost is its toll plus the cheaper of the costs above it and to its left.
        also: ["dp = cell + min(up, left)", "The cost to finish from a cell is its toll plus the smaller of going right or going down."]
        wrong: The best route always steps into the cheaper of the two next cells.
        level: confirm
        probe: How do you get the best cost for one cell in the middle of the grid?
      - text: Cells in the first row or column can be reached from only one direction.
        also: ["top row and left column are just running sums", "Positions outside the grid count as infinitely expensive."]
        wrong: Positions outside the grid can be treated as costing zero.
        level: detail
        probe: What does your formula do at the edges of the grid?
      - text: The running time is O(rows * columns).
        also: ["linear in the number of cells", "Each cell is computed once in constant time."]
        wrong: The running time is O(rows + columns).
        level: detail
        probe: What is the time complexity of finding the cheapest crossing?
      - text: With moves in all four directions, the problem needs a shortest-path algorithm such as Dijkstra's.
        also: ["dp order breaks, use dijkstra", "The dependencies become cyclic, so cells must be settled cheapest first with a heap."]
        wrong: With moves in all four directions, one row-by-row pass still gives the cheapest route.
        level: apply
        probe: Now the courier may also move up and left. How does that affect your approach?
    misconceptions:
      - text: Taking the cheaper next cell at every step gives the cheapest route.
        correction: A cheap step can lead into an expensive area that a dearer step would have avoided.
        probe: The cell to the right costs 1 but is followed only by 9s, and the one below costs 3 and is followed by 1s. Where do you go?
    answer: A cell can be entered only from above or from the left, so its best cost is its own toll plus the cheaper of those two. The first row and column have just one way in, which I handle by treating anything outside the grid as infinite. I fill the costs row by row, keeping one row, in O(rows * columns) time. If all four directions were allowed, cells would depend on each other in cycles, so I would use Dijkstra's algorithm.
    quiz:
      prompt: Why does one row-by-row pass find the cheapest path through a grid when moves go only right or down?
      right: A cell depends only on earlier cells
      wrong: ["The cheapest next step is always the right one", "It relies on all the costs being positive", "It lists every path"]
      explanation: The cells above and to the left are final before a cell is reached. With no cycles, this works even when costs are negative.

  - id: dp-exact-postage
    title: Exact postage
    track: algorithms
    topic: dynamic-programming
    roles: [backend, frontend, fullstack, data, ml]
    tags: [unbounded-knapsack, optimisation]
    difficulty: 3
    prompt: A post office has an unlimited supply of stamps of each listed value. Return the fewest stamps that add up to exactly `postage`, or -1 if no combination does.
    constraints: ["1 to 10 distinct stamp values, each from 1 to 1,000.", "The postage is 0 to 100,000."]
    function: {name: fewest_stamps, params: {stamps: "list[int]", postage: int}, returns: int}
    cases:
      - {args: [[1, 7, 10], 14], want: 2, example: true}
      - {args: [[4, 6], 9], want: -1, example: true}
      - {args: [[5], 0], want: 0}
      - {args: [[5], 3], want: -1}
      - {args: [[3], 12], want: 4}
      - {args: [[5, 3], 11], want: 3}
      - {args: [[9, 1, 6, 5], 11], want: 2}
      - {args: [[20, 8], 20], want: 1}
    solution: |
      from math import inf

      def fewest_stamps(stamps, postage):
          fewest = [0] + [inf] * postage
          for stamp in stamps:
              for amount in range(stamp, postage + 1):
                  fewest[amount] = min(fewest[amount], fewest[amount - stamp] + 1)
          return -1 if fewest[postage] == inf else fewest[postage]
    wrong_solution: |
      def fewest_stamps(stamps, postage):
          used = 0
          for stamp in sorted(stamps, reverse=True):
              used += postage // stamp
              postage %= stamp
          return -1 if postage else used
    generator: |
      def generate(rng, n):
          if n < 50:
              return [rng.sample(range(1, 10), rng.randint(1, 3)), rng.randint(0, 3 * n)]
          return [rng.sample(range(5, 90), 4), n]
    complexity: {time: O(postage * k) for k stamp values, space: O(postage), growth: "n"}
    hints:
      - Try taking the largest stamp first on the first example.
      - Whichever stamp goes on last, what problem is left?
      - Fill a table of the fewest stamps for every amount from 0 up to the postage.
    clarifications:
      - {ask: "May I overpay?", answer: "No, the total must be exact."}
      - {ask: "What if the postage is zero?", answer: "It needs 0 stamps."}
      - {ask: "Are the values sorted?", answer: "Not necessarily."}
    points:
      - text: The fewest stamps for an amount is one more than the best over that amount minus each stamp.
        also: ["dp[a] = 1 + min of dp[a - stamp]", "A breadth-first search over amounts adds one stamp per level until it reaches the postage."]
        wrong: The fewest stamps come from always taking the largest stamp that fits.
        level: confirm
        probe: How do you get the answer for one amount from smaller problems?
      - text: Amounts that cannot be made are marked as infinite, so nothing is built on them.
        also: ["init to inf and return -1 if it stays inf", "A sentinel or an unvisited state tells impossible amounts from real counts."]
        wrong: Amounts that cannot be made are stored as zero stamps.
        level: detail
        probe: How does your code represent an amount that no stamps add up to?
      - text: The running time is O(postage * k) for k stamp values.
        also: ["amount times number of stamps", "Every amount up to the target tries each denomination once."]
        wrong: The running time is O(k log k) for k stamp values.
        level: detail
        probe: What does the running time depend on, and how?
      - text: With one of each stamp, the amounts are updated from high to low so no stamp is reused.
        also: ["0/1 knapsack, loop the amounts backwards", "Each stamp's row is computed only from the previous row of the table."]
        wrong: With one of each stamp, updating the amounts from low to high prevents reuse.
        level: apply
        probe: Now the drawer holds only one stamp of each value. What changes in your code?
    misconceptions:
      - text: Taking the largest stamp first always uses the fewest stamps.
        correction: That works for some sets of values, such as most currencies, but not in general.
        probe: With stamps of 1, 7 and 10, how many does that use for 14?
    answer: Greedy fails here, so I build a table for every amount up to the postage. Zero needs no stamps, and any other amount needs one more than the best of that amount minus each stamp. Entries start as infinity, so impossible amounts are never built on, and I return -1 if the target stays infinite. The time is O(postage * k) for k values. With only one of each stamp it becomes a 0/1 knapsack, so for each stamp I would update the amounts from high to low to prevent reuse.
    quiz:
      prompt: A fewest-coins table takes O(A * k) time for amount A and k coins. Why is that called pseudo-polynomial?
      right: A is exponential in its digit count
      wrong: ["The table gives only an approximate answer", "It is polynomial only on average inputs", "It holds only when the coins are sorted"]
      explanation: Writing A takes about log A digits, so time proportional to A is exponential in the length of the input.

  - id: dp-unchanged-letters
    title: What two drafts share
    track: algorithms
    topic: dynamic-programming
    roles: [backend, frontend, fullstack, data, ml]
    tags: [strings, subsequence]
    difficulty: 3
    prompt: A diff tool turns one draft into another using only two edits, deleting a character and inserting a character. Return the fewest edits that turn `before` into `after`.
    constraints: ["Each string has 0 to 1,000 lowercase letters."]
    function: {name: smallest_diff, params: {before: str, after: str}, returns: int}
    cases:
      - {args: ["plant", "paint"], want: 2, example: true}
      - {args: ["cat", "cut"], want: 2, example: true}
      - {args: ["", ""], want: 0}
      - {args: ["", "abc"], want: 3}
      - {args: ["same", "same"], want: 0}
      - {args: ["abc", "cba"], want: 4}
      - {args: ["aaaa", "aa"], want: 2}
      - {args: ["zabcd", "abcdz"], want: 2}
    solution: |
      def smallest_diff(before, after):
          previous = list(range(len(after) + 1))
          for row, old in enumerate(before, start=1):
              current = [row]
              for col, new in enumerate(after):
                  current.append(previous[col] if old == new else 1 + min(previous[col + 1], current[col]))
              previous = current
          return previous[-1]
    wrong_solution: |
      from collections import Counter
      def smallest_diff(before, after):
          shared = sum((Counter(before) & Counter(after)).values())
          return len(before) + len(after) - 2 * shared
    generator: |
      def generate(rng, n):
          size = min(n, 400)
          return ["".join(rng.choices("abc", k=rng.randint(size // 2, size))) for _ in range(2)]
    complexity: {time: O(m * n), space: O(n)}
    hints:
      - Look at the last character of each draft. What if they are the same?
      - If they differ, at least one of them has to be edited.
      - Fill a table with the answer for every prefix of one string against every prefix of the other.
    clarifications:
      - {ask: "Can I replace a character?", answer: "Only as a deletion and an insertion, which is two edits."}
      - {ask: "Can a string be empty?", answer: "Yes, either or both."}
    points:
      - text: A table holds the best answer for every pair of prefixes of the two strings.
        also: ["2d dp over i and j, like edit distance", "Find the longest common subsequence, since every character outside it costs one edit."]
        wrong: Comparing the letter counts of the two strings gives the best answer.
        level: confirm
        probe: What smaller problems do you break the comparison into?
      - text: When the characters differ, the cell takes the better of dropping a character from either string.
        also: ["on mismatch its 1 + min(up, left)", "For the common subsequence, a mismatch takes the maximum of skipping one side or the other."]
        wrong: When the characters differ, the cell always drops a character from the longer string.
        level: detail
        probe: What do you do when the two characters you are looking at do not match?
      - text: The running time is O(m * n).
        also: ["quadratic, product of the lengths", "Each pair of positions takes constant work."]
        wrong: The running time is O(m + n).
        level: detail
        probe: For drafts of m and n characters, what is the time complexity?
      - text: With at most d edits, only the cells within d of the diagonal need computing.
        also: ["just do a band around the diagonal", "Myers' algorithm searches by number of edits, taking O(n * d) time."]
        wrong: With at most d edits, every cell of the table still needs computing.
        level: apply
        probe: The drafts are a million characters long but differ by at most 50 edits. How do you make use of that?
    misconceptions:
      - text: The characters that stay unchanged are the longest common substring.
        correction: They need not be adjacent, so they form the longest common subsequence.
        probe: Going from plant to paint, which letters can stay untouched?
    answer: I fill a table with the fewest edits for every pair of prefixes. Against an empty prefix, the cost is the other's length. Matching characters cost nothing, so I copy the diagonal. When they differ, I pay one and take the better of dropping a character from either string. That is O(m * n) time, and two rows are enough. If I knew there were at most d edits, the path could not stray more than d from the diagonal, so I would compute only that band.
    quiz:
      prompt: Strings of length 8 and 6 have a longest common subsequence of 5. How few insertions and deletions turn the first into the second?
      right: Four, three plus one
      wrong: ["Two, the gap in length", "Three, eight less five", "Nine, fourteen less five"]
      explanation: The five shared characters stay. The other three of the first string are deleted, and the other one of the second is inserted.

  - id: dp-van-load
    title: Loading the van
    track: algorithms
    topic: dynamic-programming
    roles: [backend, fullstack, data, ml]
    tags: [knapsack, optimisation]
    difficulty: 3
    prompt: Parcel i weighs `weights[i]` and earns `fees[i]` if it is delivered. The van makes one trip and carries a total weight of at most `limit`. Return the highest total fee.
    constraints: ["0 to 200 parcels, with weights and fees from 1 to 1,000.", "The limit is 0 to 2,000."]
    function: {name: best_load, params: {weights: "list[int]", fees: "list[int]", limit: int}, returns: int}
    cases:
      - {args: [[6, 5, 5], [9, 7, 7], 10], want: 14, example: true}
      - {args: [[2, 4], [5, 6], 5], want: 6, example: true}
      - {args: [[], [], 5], want: 0}
      - {args: [[3], [8], 0], want: 0}
      - {args: [[3], [8], 3], want: 8}
      - {args: [[1], [4], 9], want: 4}
      - {args: [[7, 8], [1, 2], 6], want: 0}
      - {args: [[1, 2, 3, 4], [2, 3, 5, 6], 7], want: 11}
    solution: |
      def best_load(weights, fees, limit):
          best = [0] * (limit + 1)
          for weight, fee in zip(weights, fees):
              for room in range(limit, weight - 1, -1):
                  best[room] = max(best[room], best[room - weight] + fee)
          return best[limit]
    wrong_solution: |
      def best_load(weights, fees, limit):
          best = [0] * (limit + 1)
          for weight, fee in zip(weights, fees):
              for room in range(weight, limit + 1):
                  best[room] = max(best[room], best[room - weight] + fee)
          return best[limit]
    generator: |
      def generate(rng, n):
          count = min(n, 150)
          weights = [rng.randint(1, 12) for _ in range(count)]
          return [weights, [weight + rng.randint(0, 6) for weight in weights], rng.randint(count, 5 * count)]
    complexity: {time: O(n * limit), space: O(limit)}
    hints:
      - Each parcel is either in the van or not.
      - After deciding about some parcels, what one number matters for the rest?
      - Keep the best fee for every capacity, and bring in the parcels one at a time.
    clarifications:
      - {ask: "Can I take part of a parcel, or take one twice?", answer: "No. Each is taken whole, at most once."}
      - {ask: "Must the van be full?", answer: "No."}
    points:
      - text: For each parcel and capacity, the best fee is the larger of leaving the parcel or taking it.
        also: ["0/1 knapsack, max of skip or take", "Memoised recursion on the parcel index and the remaining weight tries both choices."]
        wrong: The best fee comes from taking parcels in order of fee per unit of weight.
        level: confirm
        probe: How do you decide whether a given parcel goes in the van?
      - text: Capacities are updated from high to low, so a parcel is never counted twice.
        also: ["iterate the weight backwards", "Taking a parcel reads only the results for the other parcels, such as the previous row."]
        wrong: Capacities in one array are updated from low to high, so a parcel is never counted twice.
        level: detail
        probe: What in your code stops one light, valuable parcel from being loaded several times?
      - text: The running time is O(n * limit).
        also: ["parcels times capacity", "It is pseudo-polynomial, with one step for each item and weight."]
        wrong: The running time is O(n log n).
        level: detail
        probe: What is the time complexity of choosing the load?
      - text: With a huge limit, the table can be indexed by total fee and store the least weight.
        also: ["flip it, dp over value with min weight", "Keep only the lightest load for each achievable fee, then pick the highest that fits."]
        wrong: With a huge limit, the table indexed by weight stays just as small.
        level: apply
        probe: Now weights and the limit run into the billions, but every fee is under 100. How do you solve it?
    misconceptions:
      - text: Loading parcels in order of fee per kilogram is always optimal.
        correction: That is optimal only when parcels can be split. Whole parcels can leave wasted room.
        probe: The limit is 10. One parcel weighs 6 and pays 9, and two weigh 5 and pay 7 each. What do you load?
    answer: This is the 0/1 knapsack. I keep the best fee for every capacity, and for each parcel take the larger of leaving it, or taking it and adding the best for the room that remains. With a single array I update capacities from high to low, so I never read a value that already includes this parcel. The time is O(n * limit). If the weights were huge and the fees small, I would index the table by total fee, store the least weight for each, and return the highest fee that fits.
    quiz:
      prompt: A one-array 0/1 knapsack loops over capacities from low to high for each item. What goes wrong?
      right: An item can be put in more than once
      wrong: ["The heaviest items are never tried", "Only exact fits are counted", "The time becomes exponential"]
      explanation: Going upwards reads entries already updated with the same item, which solves the version with unlimited copies.

  - id: dp-rising-scores
    title: A story of progress
    track: algorithms
    topic: dynamic-programming
    roles: [backend, fullstack, data, ml]
    tags: [subsequence, binary-search]
    difficulty: 4
    prompt: An athlete wants to show only some of their scores, in the original order, so that each one shown is strictly higher than the one before. Return the most scores that they can show.
    constraints: ["0 to 100,000 scores, so quadratic time is too slow.", "Scores are between -1,000,000 and 1,000,000."]
    function: {name: longest_progress, params: {scores: "list[int]"}, returns: int}
    cases:
      - {args: [[5, 1, 6, 2, 8, 3, 4]], want: 4, example: true}
      - {args: [[3, 3, 3]], want: 1, example: true}
      - {args: [[]], want: 0}
      - {args: [[7]], want: 1}
      - {args: [[9, 6, 4, 1]], want: 1}
      - {args: [[-4, -2, 0, 2]], want: 4}
      - {args: [[1, 2, 2, 3, 3]], want: 3}
      - {args: [[4, 5, 6, 1, 2]], want: 3}
    solution: |
      from bisect import bisect_left

      def longest_progress(scores):
          lowest_endings = []
          for score in scores:
              position = bisect_left(lowest_endings, score)
              if position == len(lowest_endings):
                  lowest_endings.append(score)
              else:
                  lowest_endings[position] = score
          return len(lowest_endings)
    wrong_solution: |
      from bisect import bisect_right
      def longest_progress(scores):
          endings = []
          for score in scores:
              position = bisect_right(endings, score)
              endings[position:position + 1] = [score]
          return len(endings)
    generator: |
      def generate(rng, n):
          return [[index // 2 + rng.randint(-4, 4) for index in range(n)]]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - Of two rising selections of the same length, which is more useful later?
      - Remember one number for each possible length, and notice how those numbers are ordered.
      - Binary search that list for the first entry that is at least the new score, and replace it.
    clarifications:
      - {ask: "Must the scores shown be adjacent?", answer: "No, any may be left out."}
      - {ask: "Do equal scores count as rising?", answer: "No."}
    points:
      - text: The solution keeps the smallest possible last score for a rising subsequence of each length.
        also: ["patience sorting, tails array with binary search", "A Fenwick tree over the values gives the longest subsequence ending below each score."]
        wrong: The solution keeps the largest possible last score for a rising subsequence of each length.
        level: confirm
        probe: What do you remember about the scores you have seen so far?
      - text: An equal score replaces its match instead of extending the subsequence.
        also: ["use lower bound, bisect_left, so dupes dont count", "Only endings strictly smaller than the new score can be extended."]
        wrong: An equal score extends the subsequence by one.
        level: detail
        probe: What happens in your code when the same score comes up again?
      - text: The running time is O(n log n).
        also: ["n log n, a binary search per score", "Each of the n scores takes logarithmic work."]
        wrong: The running time is O(n).
        level: detail
        probe: What is the best time complexity you can reach for this selection?
      - text: Storing each score's predecessor lets the subsequence be traced back from its end.
        also: ["keep parent pointers and walk back", "Record the length ending at each index, then scan backwards picking each length in turn."]
        wrong: The final list of smallest endings is itself always a valid subsequence.
        level: apply
        probe: Now the athlete wants the actual scores to show, not just how many. How do you produce them?
    misconceptions:
      - text: The tails array ends up holding the longest increasing subsequence itself.
        correction: Only its length is meaningful, as its entries can come from different subsequences.
        probe: Run it on 4, 5, 6, 1, 2. In what order did the values in your array occur?
    answer: For each length I keep the smallest score that a rising subsequence of that length can end on. That list is sorted, so for each new score I binary search for the first entry that is at least as large and replace it, or append if there is none. An equal score just replaces its match, which keeps things strict. The list's length is the answer, in O(n log n). To recover the scores I would store each one's predecessor index and trace back from the last ending.
    quiz:
      prompt: In the O(n log n) method for the longest increasing subsequence, what does the k-th entry of the tails array hold?
      right: The lowest ending for length k
      wrong: ["The k-th item of the final subsequence", "The best length up to index k", "The k-th smallest value"]
      explanation: It is the smallest value that ends any increasing subsequence of length k so far. The array as a whole need not be a subsequence.

  - id: dp-merging-neighbours
    title: Joining neighbouring segments
    track: algorithms
    topic: dynamic-programming
    roles: [backend, data, ml]
    tags: [interval-dp, prefix-sums]
    difficulty: 5
    prompt: A log is stored as a row of segments with the given sizes. One step joins two neighbouring segments into one, at a cost equal to their combined size. Return the lowest total cost of joining them all into a single segment.
    constraints: ["1 to 100 segments.", "Sizes are between 1 and 1,000."]
    function: {name: cheapest_joining, params: {sizes: "list[int]"}, returns: int}
    cases:
      - {args: [[1, 9, 1]], want: 21, example: true}
      - {args: [[2, 3, 7]], want: 17, example: true}
      - {args: [[5]], want: 0}
      - {args: [[4, 6]], want: 10}
      - {args: [[6, 4, 4, 6]], want: 40}
      - {args: [[1, 1, 1, 1]], want: 8}
      - {args: [[8, 4, 2, 1]], want: 25}
      - {args: [[1, 1, 1, 1, 1]], want: 12}
    solution: |
      from functools import cache
      from itertools import accumulate

      def cheapest_joining(sizes):
          offsets = [0, *accumulate(sizes)]

          @cache
          def cost(start, stop):
              if stop - start == 1:
                  return 0
              parts = min(cost(start, split) + cost(split, stop) for split in range(start + 1, stop))
              return parts + offsets[stop] - offsets[start]

          return cost(0, len(sizes))
    wrong_solution: |
      def cheapest_joining(sizes):
          total = 0
          while len(sizes) > 1:
              cost, index = min((sizes[i] + sizes[i + 1], i) for i in range(len(sizes) - 1))
              sizes[index:index + 2] = [cost]
              total += cost
          return total
    generator: |
      def generate(rng, n):
          return [[rng.randint(1, 9) for _ in range(min(n, 60))]]
    complexity: {time: O(n^3), space: O(n^2)}
    hints:
      - Think about the last join instead of the first.
      - The last join combines a left stretch and a right stretch, each built independently.
      - Compute the best cost for every stretch by trying each split, shortest stretches first.
    clarifications:
      - {ask: "May I reorder the segments?", answer: "No, only neighbours can be joined."}
      - {ask: "What does a single segment cost?", answer: "Nothing."}
    points:
      - text: The best cost of a range comes from trying every split point for its last join.
        also: ["interval dp, dp[i][j] is the min over splits k", "As in matrix chain multiplication, each range is divided into two parts solved separately."]
        wrong: The best cost comes from always joining the cheapest neighbouring pair first.
        level: confirm
        probe: How do you break the row into smaller problems?
      - text: The last join of a range costs the sum of its sizes, wherever the split is.
        also: ["add the range total, from prefix sums", "Each range pays its whole size on top of the costs of its two parts."]
        wrong: The last join of a range costs only the sizes of the two original segments beside the split.
        level: detail
        probe: Once you know the costs of the two parts, what else must be paid?
      - text: The running time is O(n^3).
        also: ["cubic, n squared ranges times n splits", "Trying every split is cubic, and Knuth's optimisation cuts it to quadratic."]
        wrong: The running time of trying every split is O(n log n).
        level: detail
        probe: What is the time complexity for n segments, and where does each factor come from?
      - text: If any two segments may be joined, always joining the two smallest is optimal.
        also: ["then its huffman, min heap", "A greedy priority queue merges the smallest pair each time in O(n log n)."]
        wrong: If any two segments may be joined, always joining the two largest is optimal.
        level: apply
        probe: Suppose order stops mattering, so any two segments can be joined. How would you solve it then?
    misconceptions:
      - text: Joining the cheapest neighbouring pair first always gives the lowest total.
        correction: A cheap join in the middle can force dearer joins later.
        probe: What does that cost on 6, 4, 4, 6, and what does pairing off the two halves cost?
    answer: I use interval dynamic programming. For each range I try every split point for its last join and keep the best cost. Wherever I split, that last join costs the sum of the sizes in the range. Prefix sums give that at once. A single segment costs nothing. There are n squared ranges with up to n splits each, so it is O(n^3). If any two segments could be joined, it would be Huffman's problem, and I would keep joining the two smallest with a min-heap.
    quiz:
      prompt: An interval DP computes cost(i, j) from cost(i, k) and cost(k + 1, j) for each split k. Which fill order works?
      right: By increasing range length
      wrong: ["By increasing i, then increasing j", "From the whole range down to single items", "By decreasing j, then increasing i"]
      explanation: Both parts of any split are shorter than the range, so they are ready if shorter ranges come first. With increasing i, the right part is not ready.
