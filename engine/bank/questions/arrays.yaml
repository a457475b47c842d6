questions:
  - id: first-rescanned-ticket
    title: The reused ticket
    track: algorithms
    topic: arrays
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [hashing, sets]
    difficulty: 1
    prompt: A turnstile logs ticket numbers in the order they are scanned. Return the number on the first scan that repeats an earlier one, or -1 if no ticket is used twice.
    constraints: ["0 <= length of tickets <= 100,000", "0 <= ticket number <= 10^9"]
    function: {name: first_reused, params: {tickets: "list[int]"}, returns: int}
    cases:
      - {args: [[7, 3, 9, 3, 7]], want: 3, example: true}
      - {args: [[4, 5, 6]], want: -1, example: true}
      - {args: [[]], want: -1}
      - {args: [[8]], want: -1}
      - {args: [[0, 0]], want: 0}
      - {args: [[1, 9, 9, 1, 1]], want: 9}
      - {args: [[1000000000, 2, 1000000000]], want: 1000000000}
    solution: |
      def first_reused(tickets):
          seen = set()
          for ticket in tickets:
              if ticket in seen:
                  return ticket
              seen.add(ticket)
          return -1
    wrong_solution: |
      def first_reused(tickets):
          return next((ticket for ticket in tickets if tickets.count(ticket) > 1), -1)
    generator: |
      def generate(rng, n):
          if n < 30:
              return [[rng.randint(0, 2 * n) for _ in range(n)]]
          tickets = rng.sample(range(10 * n), n - 1)
          return [tickets + [rng.choice(tickets[-10:])]]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - At each scan, what do you need to know about the past?
      - Searching all the earlier scans each time is the slow part.
      - Which structure answers "have I met this?" in one step?
    clarifications:
      - {ask: "Does first mean the first to appear or the first to repeat?", answer: "The first to repeat. For 7, 3, 3, 7 it is 3."}
      - {ask: "Can the list be empty?", answer: "Yes, and then return -1."}
    points:
      - text: A hash set remembers the tickets that have been seen so far.
        also: ["keep a set of seen ones and check each ticket against it", "A dictionary of earlier numbers tells me whether this one is a repeat."]
        wrong: Comparing each ticket with only the previous one finds every repeat.
        level: confirm
        probe: How do you know that a ticket has been through before?
      - text: The running time is O(n).
        also: ["linear, just one pass", "Each ticket costs one constant-time lookup on average."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the work grow with the number of scans?
      - text: The extra memory is O(n), because every ticket may be different.
        also: ["linear space for the set", "In the worst case I store all of the tickets."]
        wrong: The extra memory is O(1).
        level: detail
        probe: How much memory do you need on a day when nobody cheats?
      - text: A bitmap with one bit per possible ticket number would use far less memory.
        also: ["use a bitset indexed by ticket number", "A billion one-bit flags fit in 125 MB, so I mark each ticket there."]
        wrong: A hash set of integers already uses less memory than a bitmap would.
        level: apply
        probe: Now 500 million tickets are scanned, all numbered below a billion, and you have 200 MB. What do you change?
    misconceptions:
      - text: Sorting the tickets and comparing neighbours gives the first repeat.
        correction: Sorting the bare numbers loses the scan order, so it finds the smallest repeated number instead.
        probe: What does that return for 9, 9, 1, 1?
    answer: I walk through the scans with a set of the numbers I have already seen. If the current ticket is in the set I return it, and otherwise I add it. Reaching the end means -1. Lookups take constant time on average, so it is O(n) time, and O(n) memory when all the tickets differ. With hundreds of millions of numbers below a billion, I would swap the set for a bitmap, one bit for each possible number, which is 125 MB.
    quiz:
      prompt: You find repeats among n numbers by testing each against a plain list of those seen so far. What is the worst-case time?
      right: O(n^2), because each test may scan the whole list
      wrong: ["O(n), because there is only one loop", "O(n log n), because each test bisects", "O(n), because appending is constant time"]
      explanation: A membership test on an unsorted list is a hidden loop. A hash set makes it constant time on average.

  - id: gift-card-pair-count
    title: Spending a gift card
    track: algorithms
    topic: arrays
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [hashing, counting]
    difficulty: 2
    prompt: A shopper wants to spend a gift card exactly, on two different items. Given the item prices and the card's value, return how many pairs of items do that. Items with the same price are still different items.
    constraints: ["0 <= length of prices <= 50,000", "1 <= price, card <= 10^6"]
    function: {name: count_exact_pairs, params: {prices: "list[int]", card: int}, returns: int}
    cases:
      - {args: [[3, 7, 4, 6, 7], 10], want: 3, example: true}
      - {args: [[5, 5, 5], 10], want: 3, example: true}
      - {args: [[], 4], want: 0}
      - {args: [[5], 10], want: 0}
      - {args: [[1, 2, 3], 9], want: 0}
      - {args: [[2, 2, 8, 8], 10], want: 4}
      - {args: [[1, 1, 1, 1, 9], 2], want: 6}
    solution: |
      from collections import Counter
      def count_exact_pairs(prices, card):
          seen = Counter()
          pairs = 0
          for price in prices:
              pairs += seen[card - price]
              seen[price] += 1
          return pairs
    wrong_solution: |
      def count_exact_pairs(prices, card):
          seen = set()
          pairs = 0
          for price in prices:
              pairs += card - price in seen
              seen.add(price)
          return pairs
    generator: |
      def generate(rng, n):
          return [[rng.randint(1, n) for _ in range(n)], n + rng.randint(0, 1)]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - Once you have picked one item, what must the other cost?
      - You need to know how many earlier items had that price.
      - Keep a tally by price as you go, and mind the order of reading and updating it.
    clarifications:
      - {ask: "Are the prices sorted?", answer: "No, they come in any order."}
      - {ask: "Does the order within a pair matter?", answer: "No. Count each pair of items once."}
      - {ask: "Can I buy the same item twice?", answer: "No, but two items may share a price."}
    points:
      - text: A hash map of price counts tells how many items cost the card value minus the current price.
        also: ["count prices in a dict and look up the complement", "For each item I add the number of earlier items with the missing amount."]
        wrong: A set of prices with no counts is enough to count all the pairs.
        level: confirm
        probe: For one item, how do you find all of its partners?
      - text: The running time is O(n).
        also: ["linear, one lookup per item", "It is a single pass with constant work for each price."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does your time grow with the size of the catalogue?
      - text: Looking up the partner before recording the current price stops an item pairing with itself.
        also: ["check first, then add it to the map", "For k items at half the card value I count k times k minus one over two pairs."]
        wrong: The current price should be recorded before looking up its partner.
        level: detail
        probe: How do you treat an item that costs exactly half of the card?
      - text: On sorted prices, two pointers moving inwards count the pairs in constant extra space.
        also: ["two pointers from both ends, no map", "I can binary search for each complement's range instead of storing counts."]
        wrong: Even on sorted prices, counting the pairs needs a hash map.
        level: apply
        probe: Suppose the prices arrive sorted and you may use no extra memory. What do you do?
    misconceptions:
      - text: Duplicate prices can be removed first without changing the answer.
        correction: Items with equal prices form separate pairs, so their counts matter.
        probe: With prices 2, 2, 8, 8 and a card of 10, how many pairs would you report?
    answer: I keep a map from price to how many times I have met it. For each item I add the count stored for the card value minus its price, and only then record the item, so something at half the card's value never pairs with itself. Each pair is counted once, at its later item. That is O(n) time and O(n) space. If the prices were sorted and memory were tight, I would move two pointers inwards from the ends, multiplying the lengths of equal runs.
    quiz:
      prompt: In one pass you count pairs that sum to a target, using a map of the values seen. Why look up before inserting the current value?
      right: So that a value cannot be paired with itself
      wrong: ["So that the map keeps its keys in ascending order", "So that lookups stay constant time", "So that equal values are skipped"]
      explanation: If the value is half the target and is already in the map, it would be counted as its own partner.

  - id: tile-rack-groups
    title: Words from the same tiles
    track: algorithms
    topic: arrays
    roles: [backend, frontend, fullstack, data, ml]
    tags: [hashing, strings]
    difficulty: 2
    prompt: In a word game, two words belong together if they use exactly the same letter tiles, in any order. Split the given words into such groups. Groups, and words within a group, may come in any order.
    constraints: ["0 <= number of words <= 50,000", "Each word has 1 to 10 lower-case letters"]
    function: {name: group_by_tiles, params: {words: "list[str]"}, returns: "list[list[str]]"}
    compare: any_order_nested
    cases:
      - {args: [[stone, lime, notes, mile, oak]], want: [[stone, notes], [lime, mile], [oak]], example: true}
      - {args: [[aab, abb]], want: [[aab], [abb]], example: true}
      - {args: [[]], want: []}
      - {args: [[a]], want: [[a]]}
      - {args: [[ab, ab, ba]], want: [[ab, ab, ba]]}
      - {args: [[ad, bc]], want: [[ad], [bc]]}
      - {args: [[a, aa, aaa]], want: [[a], [aa], [aaa]]}
    solution: |
      from collections import defaultdict
      def group_by_tiles(words):
          groups = defaultdict(list)
          for word in words:
              groups["".join(sorted(word))].append(word)
          return list(groups.values())
    wrong_solution: |
      def group_by_tiles(words):
          groups = {}
          for word in words:
              groups.setdefault(frozenset(word), []).append(word)
          return list(groups.values())
    generator: |
      def generate(rng, n):
          letters, longest = ("abc", 3) if n < 30 else ("abcdefghijklmnopqrst", 8)
          return [["".join(rng.choices(letters, k=rng.randint(1, longest))) for _ in range(n)]]
    complexity: {time: O(n k log k) for n words of length k, space: O(n k), growth: "n"}
    hints:
      - Try to avoid comparing words with each other at all.
      - What could you compute from one word that its whole group would share?
      - Put the letters into a standard order and file the word under that.
    clarifications:
      - {ask: "What if a word appears twice?", answer: "Keep both copies in its group."}
      - {ask: "Does a word with no partner count as a group?", answer: "Yes, a group of one."}
    points:
      - text: Words are grouped in a hash map whose key is the word's sorted letters.
        also: ["sort each word and use that as the dict key", "I key the map on how many of each letter the word has."]
        wrong: Words are grouped in a hash map whose key is the word's length.
        level: confirm
        probe: How does a word find its group?
      - text: The running time is O(n k log k) for n words of length k.
        also: ["linear in the number of words, times sorting each word", "With letter counts as keys the time is O(n k)."]
        wrong: The running time is quadratic in the number of words.
        level: detail
        probe: What is the cost in terms of the number of words and their length?
      - text: The key must preserve how many times each letter occurs.
        also: ["repeated letters stay in the key so they differ", "A set of letters would lose the counts and merge different words."]
        wrong: The key only needs to record which letters occur.
        level: detail
        probe: What keeps "aab" and "abb" apart?
      - text: Partitioning words by a hash of their key sends each whole group to one machine.
        also: ["shard on the sorted letters", "Use map-reduce with the letter signature as the shuffle key."]
        wrong: Partitioning by a hash of the original word keeps each group on one machine.
        level: apply
        probe: Now there are ten billion words and fifty machines. How do you divide the work?
    misconceptions:
      - text: The sum of the character codes is a safe key for a group.
        correction: Different letters can have the same sum, as "ad" and "bc" do.
        probe: Where would "ad" and "bc" end up?
    answer: I give each word a signature, its letters in sorted order, and collect words in a hash map under that signature. Sorting keeps repeated letters, which matters because "aab" and "abb" use different tiles. For n words of length k it costs O(n k log k), or O(n k) if I use 26 letter counts as the key. Across many machines I would route each word by a hash of its signature, so that a whole group lands in one place.
    quiz:
      prompt: Which key puts two lower-case words in the same bucket exactly when they are anagrams?
      right: The word's letters in sorted order
      wrong: ["The set of distinct letters in the word", "The sum of the word's character codes", "The XOR of its character codes"]
      explanation: Sorting keeps every letter and its count. A set drops counts, and sums and XORs collide for different letters.

  - id: zero-net-stretches
    title: Stretches of a statement
    track: algorithms
    topic: arrays
    roles: [backend, frontend, fullstack, data, ml]
    tags: [prefix-sums, hashing]
    difficulty: 3
    prompt: A bank statement lists deposits as positive amounts and withdrawals as negative ones. Return how many non-empty runs of consecutive entries add up to exactly the target.
    constraints: ["0 <= length of amounts <= 50,000", "-1,000 <= amount <= 1,000", "-10^6 <= target <= 10^6"]
    function: {name: count_stretches, params: {amounts: "list[int]", target: int}, returns: int}
    cases:
      - {args: [[4, -1, 1, 3], 3], want: 3, example: true}
      - {args: [[2, 2], 5], want: 0, example: true}
      - {args: [[], 0], want: 0}
      - {args: [[5], 5], want: 1}
      - {args: [[0, 0, 0], 0], want: 6}
      - {args: [[1, -1, 1, -1], 0], want: 4}
      - {args: [[-2, -3, 1, -6], -5], want: 2}
    solution: |
      from collections import Counter
      from itertools import accumulate
      def count_stretches(amounts, target):
          seen = Counter({0: 1})
          stretches = 0
          for balance in accumulate(amounts):
              stretches += seen[balance - target]
              seen[balance] += 1
          return stretches
    wrong_solution: |
      from collections import Counter
      from itertools import accumulate
      def count_stretches(amounts, target):
          seen = Counter()
          stretches = 0
          for balance in accumulate(amounts):
              stretches += seen[balance - target]
              seen[balance] += 1
          return stretches
    generator: |
      def generate(rng, n):
          spread = min(n, 40)
          return [[rng.randint(-spread, spread) for _ in range(n)], rng.randint(-3, 3)]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - Think about the running balance after each entry.
      - How does a run's total relate to the balances at its two ends?
      - At each entry, ask how often one particular earlier balance has occurred.
    clarifications:
      - {ask: "Can the runs overlap?", answer: "Yes. Runs differ if they start or finish at different entries."}
      - {ask: "Can amounts be zero or negative?", answer: "Yes, and so can the target."}
    points:
      - text: A hash map counts earlier prefix sums that equal the current prefix sum minus the target.
        also: ["keep a running total and look up total minus target in a dict", "A run's total is the difference of two balances, so I count matching earlier balances."]
        wrong: A sliding window that shrinks when the sum is too big finds all the runs.
        level: confirm
        probe: How do you count the runs that finish at a given entry?
      - text: The running time is O(n).
        also: ["linear, a single pass", "Each entry takes one constant-time lookup and one update."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the length of the statement?
      - text: The map starts with a prefix sum of zero counted once, for runs that begin at the first entry.
        also: ["seed the dict with 0 mapped to 1", "I also count a run whenever the running total itself equals the target."]
        wrong: The map should start empty, with no special handling for the first entry.
        level: detail
        probe: How does a run that begins at the very first entry get counted?
      - text: With only positive amounts, a sliding window solves it in constant space.
        also: ["two pointers, shrink when the sum is too big", "The total only grows as the run extends, so a moving window replaces the map."]
        wrong: Even with only positive amounts, linear time needs the hash map.
        level: apply
        probe: Suppose every entry is a deposit above zero. How could you save memory?
    misconceptions:
      - text: Once a run's total exceeds the target, extending that run can never help.
        correction: A later withdrawal can bring the total back down to the target.
        probe: What would you find in 4, -1 with a target of 3?
    answer: A run's total is the balance at its end minus the balance before its start. So I keep the running balance and a map of how often each balance has occurred, and at each entry add the count for balance minus target before recording the new balance. I seed the map with zero seen once, which covers runs from the first entry. It takes O(n) time and space. If every amount were positive, a sliding window would do the job in constant space.
    quiz:
      prompt: Why does a grow-and-shrink window fail to count subarrays with a given sum when values can be negative?
      right: Extending it may lower the sum
      wrong: ["A window needs its input to be sorted first", "Negative sums cannot be compared with the target", "A window can only have one fixed length"]
      explanation: The window relies on the sum rising as it grows and falling as it shrinks. Negative values break that.

  - id: gain-without-each-stage
    title: Bypassing one amplifier
    track: algorithms
    topic: arrays
    roles: [backend, frontend, fullstack, data, ml]
    tags: [prefix-products, arrays]
    difficulty: 3
    prompt: A signal passes through a chain of stages, each multiplying it by a whole-number gain. For every stage, return the chain's total gain if that one stage were bypassed. Do not use division.
    constraints: ["1 <= length of gains <= 100,000", "-9 <= gain <= 9", "The product of any selection of the gains fits in 32 bits"]
    function: {name: bypass_gains, params: {gains: "list[int]"}, returns: "list[int]"}
    cases:
      - {args: [[2, 5, 3]], want: [15, 6, 10], example: true}
      - {args: [[4, 0, -2]], want: [0, -8, 0], example: true}
      - {args: [[7]], want: [1]}
      - {args: [[0]], want: [1]}
      - {args: [[0, 3, 0]], want: [0, 0, 0]}
      - {args: [[-1, -1, -1]], want: [1, 1, 1]}
      - {args: [[2, 2, 3, -1]], want: [-6, -6, -4, 12]}
    solution: |
      def bypass_gains(gains):
          totals = []
          before = 1
          for gain in gains:
              totals.append(before)
              before *= gain
          after = 1
          for index in reversed(range(len(gains))):
              totals[index] *= after
              after *= gains[index]
          return totals
    wrong_solution: |
      from math import prod
      def bypass_gains(gains):
          total = prod(gains)
          return [total // gain if gain else 0 for gain in gains]
    generator: |
      def generate(rng, n):
          gains = [rng.choice([-1, 1]) for _ in range(n)]
          for index in rng.sample(range(n), min(n, 8)):
              gains[index] = rng.randint(-3, 4) if n < 30 else rng.randint(2, 5)
          return [gains]
    complexity: {time: O(n), space: O(1) beyond the output, growth: "n"}
    hints:
      - Bypassing a stage splits the chain in two.
      - Neighbouring stages share nearly all of their multiplications.
      - Sweep once from each end, carrying a running product.
    clarifications:
      - {ask: "What if there is only one stage?", answer: "With it bypassed the signal is unchanged, so the gain is 1."}
      - {ask: "Can a gain be zero or negative?", answer: "Yes, both."}
    points:
      - text: Each answer is the product of the gains to its left times the product of those to its right.
        also: ["prefix product times suffix product", "I do a forward pass and a backward pass with running products."]
        wrong: Each answer is the product of the gains to its left plus the product of those to its right.
        level: confirm
        probe: How do you build one stage's answer from work shared with the others?
      - text: The running time is O(n).
        also: ["linear, two passes", "Each stage takes a constant number of multiplications."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How many multiplications do you do as the chain gets longer?
      - text: Storing the left products in the output leaves only one running variable of extra space.
        also: ["reuse the result array, so O(1) extra", "The suffix product can be a single number that I update going backwards."]
        wrong: Two extra arrays of length n are unavoidable.
        level: detail
        probe: How little memory can you manage with, apart from the result?
      - text: A segment tree of products handles each update or query in O(log n).
        also: ["use a segment tree", "Keep the products of ranges in a balanced tree and recompute one path on a change."]
        wrong: The prefix products can be updated in constant time when one gain changes.
        level: apply
        probe: Now single gains keep changing, mixed with queries about single stages. How do you keep both fast?
    misconceptions:
      - text: Dividing the total product by each gain would work for every input.
        correction: A zero gain makes the total zero and the division undefined, so zeros need separate handling.
        probe: What would that give for the middle stage of 4, 0, -2?
    answer: With a stage bypassed, the gain is everything before it multiplied by everything after it. A forward pass writes the product of the earlier gains into the result. A backward pass carries the product of the later gains in one variable and multiplies it in. That is O(n) time with constant space beyond the output, and zeros need no special case. If gains kept changing I would hold range products in a segment tree, so updates and queries each cost O(log n).
    quiz:
      prompt: A list holds exactly one zero. For each position you take the product of all the other values. What do you get?
      right: Zero everywhere except at the position of the zero
      wrong: ["Zero at every position in the list", "Zero only at the position of the zero", "An undefined result at the zero's position"]
      explanation: Every product includes the zero, except the one that leaves it out.

  - id: longest-issue-run
    title: A run of back issues
    track: algorithms
    topic: arrays
    roles: [backend, frontend, fullstack, data, ml]
    tags: [hashing, sets, amortised-analysis]
    difficulty: 3
    prompt: A collector has a jumbled box of magazines, some of them duplicates. Given their issue numbers, return the length of the longest unbroken run of issues that could be put on a shelf. Aim for linear time.
    constraints: ["0 <= length of issues <= 100,000", "0 <= issue number <= 10^9"]
    function: {name: longest_issue_run, params: {issues: "list[int]"}, returns: int}
    cases:
      - {args: [[12, 40, 10, 11, 41]], want: 3, example: true}
      - {args: [[5, 6, 6, 7]], want: 3, example: true}
      - {args: [[]], want: 0}
      - {args: [[9, 9]], want: 1}
      - {args: [[2, 4, 6]], want: 1}
      - {args: [[4, 3, 2, 1, 0]], want: 5}
      - {args: [[1000000000, 1, 999999999]], want: 2}
    solution: |
      def longest_issue_run(issues):
          owned = set(issues)
          longest = 0
          for first in owned:
              if first - 1 in owned:
                  continue
              length = 1
              while first + length in owned:
                  length += 1
              longest = max(longest, length)
          return longest
    wrong_solution: |
      def longest_issue_run(issues):
          longest = length = 0
          previous = None
          for issue in sorted(issues):
              length = length + 1 if previous == issue - 1 else 1
              longest, previous = max(longest, length), issue
          return longest
    generator: |
      def generate(rng, n):
          if n < 30:
              return [[rng.randint(0, n + 2) for _ in range(n)]]
          return [rng.sample(range(n + 3), n)]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - Given one issue, what single question tells you whether the run goes on?
      - Counting upwards from every issue repeats a lot of work.
      - How can you tell that an issue is the lowest of its run?
    clarifications:
      - {ask: "Do duplicates lengthen a run?", answer: "No, and they do not break it either."}
      - {ask: "Must the issues be next to each other in the input?", answer: "No. Only their numbers matter."}
    points:
      - text: A hash set of the issues lets a run be extended by looking up the next number.
        also: ["throw them in a set and keep checking x plus 1", "A hash map of run lengths lets me join each number to its neighbours."]
        wrong: Comparing neighbours in the unsorted list finds the longest run.
        level: confirm
        probe: How do you follow a run when the box is in no order?
      - text: Counting starts only from an issue whose predecessor is missing.
        also: ["only start if x minus 1 isn't in the set", "I remove numbers as I visit them so no run is walked twice."]
        wrong: Counting has to start afresh from every issue.
        level: detail
        probe: What stops you walking the same long run again and again?
      - text: The running time is O(n).
        also: ["linear overall", "Each number is visited a constant number of times in total."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is your total cost when the whole box is one long run?
      - text: Storing each run's length at its two ends lets a new issue merge runs in constant time.
        also: ["keep run boundaries in a map and merge left and right", "Union-find with sizes joins each new issue to its neighbours."]
        wrong: Each new issue forces a full rescan of the collection.
        level: apply
        probe: Now issues arrive one at a time and you must report the longest run after each. What do you keep?
    misconceptions:
      - text: A loop inside a loop always means quadratic time.
        correction: The inner loop runs only from the start of a run, so all its steps together number at most n.
        probe: For the issues 1 to 100, how many inner steps happen in total?
    answer: I put the numbers in a hash set, which also drops duplicates. For each number in the set whose predecessor is absent, I count upwards while the next number is present. Starting only at the bottom of a run means every run is walked once, so the total is O(n) time and space. For a stream, I would store each run's length at its two ends, so a new issue can join the runs on either side in constant time.
    quiz:
      prompt: You find the longest run of consecutive integers by counting upwards through a hash set. What keeps it linear?
      right: Starting only where the previous integer is absent
      wrong: ["Relying on the hash set to iterate in ascending order", "Starting only from the smallest integer", "Stopping at the first gap that is found"]
      explanation: Only the lowest number of each run starts a walk, so each number is walked over once.

  - id: raffle-drum
    title: The raffle drum
    track: algorithms
    topic: arrays
    roles: [backend, frontend, fullstack, data]
    tags: [hashing, class-design]
    difficulty: 4
    prompt: Build a raffle drum that keeps its entrants in slots 0, 1, 2 and so on, with no gaps. `enter` puts an entrant in the next slot and `leave` takes one out; each returns whether anything changed. When someone leaves from any slot but the last, the entrant in the last slot takes their place. `at` returns the entrant in a slot, or -1 if it is empty. Make all three fast.
    constraints: ["At most 100,000 calls", "0 <= entrant, slot <= 10^9"]
    function:
      name: RaffleDrum
      methods:
        enter: {params: {entrant: int}, returns: bool}
        leave: {params: {entrant: int}, returns: bool}
        at: {params: {slot: int}, returns: int}
    cases:
      - {calls: [[enter, 7], [enter, 8], [enter, 9], [leave, 7], [at, 0]], want: [true, true, true, true, 9], example: true}
      - {calls: [[enter, 4], [enter, 4], [leave, 5], [at, 1]], want: [true, false, false, -1], example: true}
      - {calls: [[at, 0], [leave, 0]], want: [-1, false]}
      - {calls: [[enter, 1], [leave, 1], [leave, 1], [enter, 1], [at, 0]], want: [true, true, false, true, 1]}
      - {calls: [[enter, 1], [enter, 2], [enter, 3], [leave, 1], [leave, 3], [at, 0], [at, 1]], want: [true, true, true, true, true, 2, -1]}
      - {calls: [[enter, 0], [enter, 5], [leave, 5], [at, 0], [at, 1]], want: [true, true, true, 0, -1]}
      - {calls: [[enter, 1], [enter, 2], [leave, 1], [enter, 1], [at, 0], [at, 1]], want: [true, true, true, true, 2, 1]}
    solution: |
      class RaffleDrum:
          def __init__(self):
              self.entrants = []
              self.slot_of = {}

          def enter(self, entrant):
              if entrant in self.slot_of:
                  return False
              self.slot_of[entrant] = len(self.entrants)
              self.entrants.append(entrant)
              return True

          def leave(self, entrant):
              if entrant not in self.slot_of:
                  return False
              slot = self.slot_of.pop(entrant)
              last = self.entrants.pop()
              if last != entrant:
                  self.entrants[slot] = last
                  self.slot_of[last] = slot
              return True

          def at(self, slot):
              return self.entrants[slot] if slot < len(self.entrants) else -1
    wrong_solution: |
      class RaffleDrum:
          def __init__(self):
              self.entrants, self.slot_of = [], {}
          def enter(self, entrant):
              if entrant in self.slot_of:
                  return False
              self.slot_of[entrant] = len(self.entrants)
              self.entrants.append(entrant)
              return True
          def leave(self, entrant):
              if entrant not in self.slot_of:
                  return False
              self.entrants[self.slot_of.pop(entrant)] = self.entrants[-1]
              self.entrants.pop()
              return True
          def at(self, slot):
              return self.entrants[slot] if slot < len(self.entrants) else -1
    generator: |
      def generate(rng, n):
          names = rng.choices(["enter", "leave", "at"], [3, 1, 1], k=n)
          return [], [[name, rng.randint(0, n // 3)] for name in names]
    complexity: {time: O(1) amortised for each call, space: O(n), growth: "n"}
    hints:
      - One call looks up by slot, and the others look up by entrant.
      - No single built-in structure is quick at both.
      - Keep two structures, and list everything that a departure changes in each.
    clarifications:
      - {ask: "Can someone enter twice?", answer: "No. Entering again changes nothing and returns false, unless they have left in between."}
      - {ask: "Do I need to draw a random winner?", answer: "No. The caller picks a random slot and calls at."}
    points:
      - text: An array of entrants is paired with a hash map from each entrant to their slot.
        also: ["a list plus a dict of value to index", "I keep two lookups, slot to entrant and entrant to slot."]
        wrong: A hash set alone gives constant-time access by slot.
        level: confirm
        probe: What do you store so that both slots and entrants are quick to find?
      - text: Each operation takes O(1) time on average.
        also: ["all constant time", "Nothing is searched or shifted, so every call is amortised constant."]
        wrong: Removing an entrant takes O(n) time.
        level: detail
        probe: What does each call cost with a million entrants in the drum?
      - text: When the last entrant moves into the gap, their slot in the map must be updated.
        also: ["fix the moved one's index in the dict", "After the swap I record the new position of the element that moved."]
        wrong: The moved entrant's entry in the map can stay as it was.
        level: detail
        probe: What bookkeeping does a departure from the middle need?
      - text: To allow repeated entries, the map holds a set of slots for each entrant.
        also: ["map each person to a set of indices", "Track every position that an entrant occupies rather than just one."]
        wrong: One slot for each entrant in the map is still enough with repeated entries.
        level: apply
        probe: Now a person may hold many entries, and leaving gives up any one of them. What changes?
    misconceptions:
      - text: Deleting from the middle of an array is constant time once the index is known.
        correction: An ordinary deletion shifts every later element; only overwriting with the last one avoids that.
        probe: What happens to the other million elements when you delete index 0?
    answer: I keep an array of entrants and a hash map from entrant to slot. Entering appends and records the slot, and reading a slot is an array access. To remove someone I look up their slot, pop the last entrant, put that entrant in the gap and update their slot in the map, skipping the move if the leaver was last. Every call is O(1) on average. For repeated entries, the map would hold a set of slots for each person.
    quiz:
      prompt: Order does not matter in an array, and you know an element's index. How do you remove it in constant time, leaving no gap?
      right: Overwrite it with the last element, then pop
      wrong: ["Shift all of the later elements down by one place", "Join the slices on either side into a new array", "Set its position to null"]
      explanation: Only one element moves, and removing from the end of an array shifts nothing.

  - id: lowest-free-locker
    title: The lowest free locker
    track: algorithms
    topic: arrays
    roles: [backend, fullstack, data]
    tags: [in-place, arrays, amortised-analysis]
    difficulty: 5
    prompt: Lockers are numbered from 1 upwards. A messy log lists the ones in use, in no order, with repeats and with junk values of zero or below. Return the lowest locker number that is not in the log, in linear time and constant extra memory. You may overwrite the log.
    constraints: ["0 <= length of used <= 100,000", "-10^9 <= value <= 10^9"]
    function: {name: lowest_free_locker, params: {used: "list[int]"}, returns: int}
    cases:
      - {args: [[5, 1, -3, 2, 4]], want: 3, example: true}
      - {args: [[2, 3, 1]], want: 4, example: true}
      - {args: [[]], want: 1}
      - {args: [[1, 1]], want: 2}
      - {args: [[0, -1]], want: 1}
      - {args: [[1000000000, 2]], want: 1}
      - {args: [[3, 4, 2, 1, 9]], want: 5}
      - {args: [[2, 2, 1, 1]], want: 3}
    solution: |
      def lowest_free_locker(used):
          size = len(used)
          for index in range(size):
              while 1 <= used[index] <= size and used[used[index] - 1] != used[index]:
                  home = used[index] - 1
                  used[index], used[home] = used[home], used[index]
          for locker, value in enumerate(used, start=1):
              if value != locker:
                  return locker
          return size + 1
    wrong_solution: |
      def lowest_free_locker(used):
          for index in range(len(used)):
              home = used[index] - 1
              if 0 <= home < len(used):
                  used[index], used[home] = used[home], used[index]
          return next((i + 1 for i, value in enumerate(used) if value != i + 1), len(used) + 1)
    generator: |
      def generate(rng, n):
          used = list(range(1, n + 1))
          for _ in range(rng.randint(0, 3)):
              used[rng.randrange(max(0, n - 10), n)] = rng.randint(-2, n + 2)
          rng.shuffle(used)
          return [used]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - With n entries, how large can the answer be?
      - You want a table of n flags, and you already own n cells.
      - Give every useful value a home position in the log itself.
    clarifications:
      - {ask: "May I change the input?", answer: "Yes, in any way."}
      - {ask: "Is there a highest locker?", answer: "No. There is always a free one."}
    points:
      - text: The array itself records which lockers are used, with value v placed at index v minus one.
        also: ["swap each number into its own slot, cyclic sort", "I mark a locker as present by negating the entry at its index."]
        wrong: A separate hash set of the values meets the constant memory limit.
        level: confirm
        probe: Where do you record which lockers are taken?
      - text: Values outside 1 to n can be ignored, because the answer is at most n plus one.
        also: ["skip anything negative or bigger than n", "With n entries, one of the first n plus one lockers must be free."]
        wrong: The answer can be as large as the biggest value in the log plus one, however short the log is.
        level: detail
        probe: What do you do with a value of a billion in a log of ten entries, and why?
      - text: The running time is O(n), because each swap puts one value in its final place.
        also: ["linear, at most n swaps in total", "It takes a fixed number of passes, so the time is O(n)."]
        wrong: The running time is O(n^2), because the loops are nested.
        level: detail
        probe: How would you bound the total work on the worst ordering of the log?
      - text: With a read-only log, a separate bitmap of n bits keeps the time linear.
        also: ["use a bitset of size n", "I would trade memory for it and mark the lockers in a boolean array or a set."]
        wrong: The swapping method works unchanged on a read-only log.
        level: apply
        probe: Now the log is read-only and the time must stay linear. What is the cheapest way to manage?
    misconceptions:
      - text: Subtracting the log's sum from the sum of 1 to n reveals the free locker.
        correction: That needs exactly one missing number, with no repeats and no junk.
        probe: What does the sum tell you for 2, 2, 2?
    answer: With n entries the answer lies between 1 and n plus one, so I ignore anything outside 1 to n. I use the log as its own table, swapping each value v into index v minus one until the current cell is junk or its home already holds that value, which also handles repeats. The first index with the wrong value gives the answer, or else it is n plus one. Every swap settles one value for good, so it is O(n) time and constant space. If the log were read-only I would use a bitmap of n bits.
    quiz:
      prompt: A list holds n arbitrary integers. What is the largest that its smallest missing positive integer can be?
      right: n plus one
      wrong: ["Exactly n, the length", "Twice the length n", "There is no bound in n"]
      explanation: The list can cover at most the n numbers from 1 to n, which leaves n plus one as the first gap.
