questions:
  - id: best-trading-stretch
    title: The pop-up shop
    track: algorithms
    topic: sliding-window
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [sliding-window, running-sum]
    difficulty: 1
    prompt: You can rent a market stall for exactly `days` days in a row. Given the forecast profit for each day, which may be negative, return the highest total that one rental can make.
    constraints: ["1 <= days <= length of profits <= 100,000", "-10,000 <= profit <= 10,000"]
    function: {name: best_rental, params: {profits: "list[int]", days: int}, returns: int}
    cases:
      - {args: [[3, -1, 4, 5, -2], 2], want: 9, example: true}
      - {args: [[-4, -2, -7], 2], want: -6, example: true}
      - {args: [[5], 1], want: 5}
      - {args: [[1, 2, 3], 3], want: 6}
      - {args: [[9, 1, 1, 1], 2], want: 10}
      - {args: [[1, 1, 1, 9], 2], want: 10}
      - {args: [[8, -9, 8, 0], 1], want: 8}
    solution: |
      def best_rental(profits, days):
          best = total = sum(profits[:days])
          for day in range(days, len(profits)):
              total += profits[day] - profits[day - days]
              best = max(best, total)
          return best
    wrong_solution: |
      def best_rental(profits, days):
          best = 0
          for first in range(len(profits) - days + 1):
              best = max(best, sum(profits[first:first + days]))
          return best
    generator: |
      def generate(rng, n):
          days = rng.randint(1, n) if n < 30 else n // 2
          return [[rng.randint(-9, 9) for _ in range(n)], days]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Compare a rental starting on Monday with one starting on Tuesday.
      - Nearly all of their days are the same.
      - Adjust the previous total instead of adding everything up again.
    clarifications:
      - {ask: "Can I choose not to rent?", answer: "No, so the answer may be negative."}
      - {ask: "Can the rental be longer than the forecast?", answer: "No. It always fits."}
    points:
      - text: Each window's total comes from the last by adding the new day and subtracting the oldest.
        also: ["slide the window, add one drop one", "With prefix sums each total is a single subtraction."]
        wrong: Each window's total has to be added up from scratch.
        level: confirm
        probe: How do you get the total for the next starting day?
      - text: The running time is O(n), whatever the length of the rental.
        also: ["linear, doesn't depend on k", "Each step takes constant work."]
        wrong: The running time is O(n k) for a rental of k days.
        level: detail
        probe: How does your cost depend on the forecast's length and the rental's?
      - text: The best total must start from the first window rather than zero, since totals can be negative.
        also: ["init best to the first sum, not 0", "I start the maximum at minus infinity."]
        wrong: Starting the best total at zero is always safe.
        level: detail
        probe: What makes your code right when every day loses money?
      - text: On a stream, a queue of the last k days is all the history needed.
        also: ["ring buffer of size k", "I keep only the current window's values, so the memory is O(k)."]
        wrong: On a stream, the running total alone is enough to slide the window.
        level: apply
        probe: Now the figures arrive one at a time, for ever. What must you keep?
    misconceptions:
      - text: The best rental always includes the single most profitable day.
        correction: That day may have heavy losses on both sides of it.
        probe: Which two days would you take from 5, 5, -20, 9, -20?
    answer: I add up the first window, then slide it along one day at a time, adding the day that enters and subtracting the one that leaves, and keep the largest total. The best starts as the first window's total, not zero, because every rental might lose money. That is O(n) time for any rental length, with constant space. On an endless stream I would keep the last k values in a ring buffer, so that I know what to subtract.
    quiz:
      prompt: You need the sum of every block of k neighbours in a list of n numbers. What is the best achievable time?
      right: O(n), by adjusting the previous block's sum
      wrong: ["O(n k), as each block has k terms", "O(n log k), by using a heap", "O(n / k), by jumping k at a time"]
      explanation: Neighbouring blocks differ by one value at each end, so each new sum takes constant time.

  - id: playlist-without-repeats
    title: No song twice
    track: algorithms
    topic: sliding-window
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [sliding-window, hashing]
    difficulty: 2
    prompt: A radio station logs the id of every song it plays. Return the length of the longest stretch of consecutive plays in which no song is heard twice.
    constraints: ["0 <= length of songs <= 100,000", "0 <= song id <= 10^9"]
    function: {name: longest_fresh_stretch, params: {songs: "list[int]"}, returns: int}
    cases:
      - {args: [[4, 7, 4, 2, 9, 7]], want: 4, example: true}
      - {args: [[3, 3, 3]], want: 1, example: true}
      - {args: [[]], want: 0}
      - {args: [[0]], want: 1}
      - {args: [[1, 2, 2, 1]], want: 2}
      - {args: [[5, 6, 5, 7]], want: 3}
      - {args: [[1, 2, 3, 4, 5]], want: 5}
    solution: |
      def longest_fresh_stretch(songs):
          last_played = {}
          start = longest = 0
          for index, song in enumerate(songs):
              start = max(start, last_played.get(song, -1) + 1)
              last_played[song] = index
              longest = max(longest, index - start + 1)
          return longest
    wrong_solution: |
      def longest_fresh_stretch(songs):
          last_played = {}
          start = longest = 0
          for index, song in enumerate(songs):
              if song in last_played:
                  start = last_played[song] + 1
              last_played[song] = index
              longest = max(longest, index - start + 1)
          return longest
    generator: |
      def generate(rng, n):
          if n < 30:
              return [[rng.randint(0, n // 2 + 1) for _ in range(n)]]
          return [rng.sample(range(n), n // 2) + rng.sample(range(n), n - n // 2)]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - Suppose you know the best stretch ending at the previous play.
      - When a repeat arrives, how much of that stretch is still usable?
      - Remember where each song was last played.
    clarifications:
      - {ask: "Can I skip plays in the middle?", answer: "No. The stretch is consecutive."}
      - {ask: "What about an empty log?", answer: "Return 0."}
      - {ask: "Does the log wrap around?", answer: "It does not wrap: a stretch ends at the last play."}
    points:
      - text: On a repeat, the window's start moves just past the earlier play of that song.
        also: ["sliding window with a set, shrink until the dupe is gone", "A map of last positions tells me where the current stretch must begin."]
        wrong: On a repeat, the window should restart empty at the current song.
        level: confirm
        probe: What do you do when the next song is already in your stretch?
      - text: An earlier play from before the window's start must be ignored.
        also: ["take the max so left never goes backwards", "Songs are removed from the set as they leave the window."]
        wrong: The start should jump to just after the song's last play, even if that is further back.
        level: detail
        probe: In 1, 2, 2, 1, how do you treat the final 1?
      - text: The running time is O(n).
        also: ["linear", "Each play enters and leaves the window at most once."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the length of the log?
      - text: To allow each song k times, keep counts and shrink the window while the new song exceeds k.
        also: ["use a count map and move left until it's back to k", "I keep each song's last k positions and jump past the oldest."]
        wrong: A plain set is still enough when each song may appear k times.
        level: apply
        probe: Now a song may be heard up to k times in a stretch. What changes?
    misconceptions:
      - text: The answer is the number of distinct songs in the log.
        correction: The distinct songs need not occur together in one stretch without a repeat.
        probe: What is the answer for 1, 2, 2, 3?
    answer: I keep a window with no repeats and a map of where each song was last played. For each play, if that song's last position is inside the window, I move the start just past it. A position before the start is ignored, so the start never goes backwards. The longest window seen is the answer, in O(n) time with memory for the distinct songs. To allow k plays I would keep counts instead and shrink from the left while the new song's count is above k.
    quiz:
      prompt: A window must hold no repeated value. The next value already occurs in it, at index i. Where should the window now start?
      right: At index i + 1, just past that copy
      wrong: ["At the new value, discarding the whole window", "One place after its old start", "At index i, on that copy"]
      explanation: Everything up to the old copy has to go, and everything after it is still free of repeats.

  - id: shortest-fundraising-run
    title: Reaching the goal quickly
    track: algorithms
    topic: sliding-window
    roles: [backend, frontend, fullstack, data, ml]
    tags: [sliding-window, running-sum]
    difficulty: 2
    prompt: A charity lists its donations in the order they arrived. Return the fewest consecutive donations that together reach at least the goal, or -1 if no run does.
    constraints: ["0 <= length of donations <= 100,000", "1 <= donation <= 10,000", "1 <= goal <= 10^9"]
    function: {name: fewest_to_goal, params: {donations: "list[int]", goal: int}, returns: int}
    cases:
      - {args: [[2, 1, 6, 5, 3], 10], want: 2, example: true}
      - {args: [[1, 2], 9], want: -1, example: true}
      - {args: [[], 1], want: -1}
      - {args: [[7], 7], want: 1}
      - {args: [[1, 1, 1, 1, 20], 5], want: 1}
      - {args: [[3, 3, 3], 9], want: 3}
      - {args: [[8, 1, 1, 8], 11], want: 4}
    solution: |
      def fewest_to_goal(donations, goal):
          impossible = len(donations) + 1
          fewest = impossible
          left = total = 0
          for right, donation in enumerate(donations):
              total += donation
              while total >= goal:
                  fewest = min(fewest, right - left + 1)
                  total -= donations[left]
                  left += 1
          return -1 if fewest == impossible else fewest
    wrong_solution: |
      def fewest_to_goal(donations, goal):
          lengths = []
          left = total = 0
          for right, donation in enumerate(donations):
              total += donation
              if total >= goal:
                  lengths.append(right - left + 1)
                  total -= donations[left]
                  left += 1
          return min(lengths, default=-1)
    generator: |
      def generate(rng, n):
          return [[rng.randint(1, 9) for _ in range(n)], rng.randint(1, 6 * n) if n < 30 else 2 * n]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Once a run reaches the goal, is there any use in making it longer?
      - Try giving up donations from its other end.
      - Let the two ends take turns, each moving only forwards.
    clarifications:
      - {ask: "Must the total equal the goal?", answer: "No. It may go over."}
      - {ask: "Can a donation be zero or negative?", answer: "No. All are positive."}
    points:
      - text: The window grows until it reaches the goal, then shrinks from the left while it still does.
        also: ["expand right, then keep shrinking left while the sum is enough", "For each last donation I advance the start as far as the goal allows."]
        wrong: Taking the largest donations first gives the shortest consecutive run.
        level: confirm
        probe: How do you decide when each end of the run moves?
      - text: The method relies on donations being positive, so that shrinking always lowers the total.
        also: ["works because there are no negatives", "The running sum is monotonic, so a discarded start is never useful again."]
        wrong: The same window works when some amounts are negative.
        level: detail
        probe: What about this input makes it safe never to move an end backwards?
      - text: The running time is O(n).
        also: ["linear, both pointers only go forward", "Each donation is added once and removed at most once."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is the total work over all of the donations?
      - text: With negative amounts, a monotonic deque of prefix sums replaces the simple window.
        also: ["prefix sums with an increasing deque", "I keep earlier prefix sums in a heap and pop those that are low enough."]
        wrong: With negative amounts, sorting the list first makes the window work.
        level: apply
        probe: Now refunds appear as negative amounts. What approach would you switch to?
    misconceptions:
      - text: Removing one donation from the left for each one added is enough.
        correction: One large donation can make many earlier ones unnecessary, so shrinking must be a loop.
        probe: What would that give for 1, 1, 1, 1, 20 with a goal of 5?
    answer: I extend a window to the right, keeping its total. While the total reaches the goal, I note the length and drop the leftmost donation. Because every amount is positive, dropping always lowers the total and a start that I have passed can never give a shorter run later. Each donation enters and leaves once, so it is O(n) time and constant space. Refunds would break that, and I would use prefix sums with an increasing deque of candidate starts.
    quiz:
      prompt: A sliding window has a loop that advances the left edge inside a loop that advances the right. Why is it O(n)?
      right: The left edge moves at most n times in total
      wrong: ["The inner loop runs at most once for each outer step", "The window never grows beyond a constant length", "The inner loop halves the window"]
      explanation: One outer step may shrink the window a lot, but the left edge never goes back, so all the shrinking adds up to n.

  - id: longest-holiday-with-leave
    title: The longest holiday
    track: algorithms
    topic: sliding-window
    roles: [backend, frontend, fullstack, data, ml]
    tags: [sliding-window, strings]
    difficulty: 3
    prompt: A calendar is a string with `W` for each working day and `-` for each day off. You may book up to `leave` working days as holiday. Return the most consecutive days that you can be away.
    constraints: ["0 <= length of calendar <= 100,000", "0 <= leave <= 100,000"]
    function: {name: longest_break, params: {calendar: str, leave: int}, returns: int}
    cases:
      - {args: ["W--WW-W--W", 1], want: 4, example: true}
      - {args: ["WWW", 0], want: 0, example: true}
      - {args: ["", 3], want: 0}
      - {args: ["W-W", 5], want: 3}
      - {args: ["--W---", 0], want: 3}
      - {args: ["WWWWW", 2], want: 2}
      - {args: ["W-W--W---", 2], want: 8}
    solution: |
      def longest_break(calendar, leave):
          left = booked = longest = 0
          for right, day in enumerate(calendar):
              booked += day == "W"
              while booked > leave:
                  booked -= calendar[left] == "W"
                  left += 1
              longest = max(longest, right - left + 1)
          return longest
    wrong_solution: |
      def longest_break(calendar, leave):
          booked = length = longest = 0
          for day in calendar:
              booked += day == "W"
              length += 1
              if booked > leave:
                  booked = length = 0
              longest = max(longest, length)
          return longest
    generator: |
      def generate(rng, n):
          return ["".join(rng.choices("W-", k=n)), rng.randint(0, 3) if n < 30 else n // 5]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Rather than choosing days to book, ask what makes a stretch affordable.
      - If a stretch is too expensive, so is any stretch that contains it.
      - Extend one end, and pull in the other whenever you overspend.
    clarifications:
      - {ask: "Must I use all of the leave?", answer: "No."}
      - {ask: "Can the break run past the calendar's ends?", answer: "No. Count only the days given."}
    points:
      - text: The answer is the longest window that contains no more working days than the leave.
        also: ["sliding window with at most k Ws", "I measure the span between working days that are k plus one apart in their list."]
        wrong: Spending the leave next to the longest existing break always gives the best holiday.
        level: confirm
        probe: How do you find the best days to book without trying every combination?
      - text: When the window is over budget, its left edge advances until a working day drops out.
        also: ["move left until the count is back to k", "I give back the earliest booked day and start just after it."]
        wrong: When the window is over budget, it should restart empty at the current day.
        level: detail
        probe: What do you do on reaching one working day more than you can afford?
      - text: The running time is O(n).
        also: ["linear", "Both edges only move forwards, so each day is handled at most twice."]
        wrong: The running time is O(n k) for k days of leave.
        level: detail
        probe: How does the cost depend on the calendar's length and the amount of leave?
      - text: On a stream, a queue of the most recent working days' positions is enough.
        also: ["just keep the indexes of the last k Ws", "I store where the booked days are, which takes O(k) memory."]
        wrong: On a stream, the count of working days alone tells the left edge where to go.
        level: apply
        probe: Now the days arrive as a stream that you cannot read again. What do you store?
    misconceptions:
      - text: Every way of choosing the days to book has to be explored.
        correction: Useful bookings all lie in one stretch, so only stretches need considering.
        probe: What good does a booked day do if it is not part of the longest break?
    answer: A stretch is affordable if it has at most as many working days as I have leave, so I want the longest such window. I extend the right edge and count working days; when the count goes over, I advance the left edge until one drops out. Both edges only move forwards, which gives O(n) time and constant space. On a stream I would keep a queue of the positions of the booked days, so the left edge can jump past the oldest.
    quiz:
      prompt: You may flip up to k zeros in a bit string and want the longest run of ones. Which problem is equivalent?
      right: The longest window with at most k zeros
      wrong: ["The longest existing run of ones, plus k more", "The window of length k that has the most ones", "The k longest runs of ones, added together"]
      explanation: A window can be made all ones exactly when it holds no more than k zeros.

  - id: scrambled-motif-positions
    title: A scrambled motif
    track: algorithms
    topic: sliding-window
    roles: [backend, frontend, fullstack, data, ml]
    tags: [sliding-window, counting, strings]
    difficulty: 3
    prompt: A necklace is laid out straight and written as a string, one letter for each bead's colour. Return, in ascending order, every index where a block of neighbouring beads starts that could be rearranged into exactly the given motif.
    constraints: ["0 <= length of beads <= 100,000", "1 <= length of motif <= 100,000", "Both hold lower-case letters"]
    function: {name: motif_starts, params: {beads: str, motif: str}, returns: "list[int]"}
    cases:
      - {args: [rgbrrg, gr], want: [0, 4], example: true}
      - {args: [rrgrr, rgr], want: [0, 1, 2], example: true}
      - {args: ["", r], want: []}
      - {args: [rg, rgb], want: []}
      - {args: [rgg, rrg], want: []}
      - {args: [bbb, b], want: [0, 1, 2]}
      - {args: [adbc, cb], want: [2]}
    solution: |
      from collections import Counter
      def motif_starts(beads, motif):
          needed = Counter(motif)
          left = 0
          starts = []
          for right, bead in enumerate(beads):
              needed[bead] -= 1
              while needed[bead] < 0:
                  needed[beads[left]] += 1
                  left += 1
              if right - left + 1 == len(motif):
                  starts.append(left)
          return starts
    wrong_solution: |
      def motif_starts(beads, motif):
          size = len(motif)
          return [i for i in range(len(beads) - size + 1) if set(beads[i:i + size]) == set(motif)]
    generator: |
      def generate(rng, n):
          if n < 30:
              return ["".join(rng.choices("rgb", k=n)), "".join(rng.choices("rgb", k=rng.randint(1, 3)))]
          beads = "".join(rng.choices("rgb", k=n))
          return [beads, beads[n // 3:2 * n // 3][::-1]]
    complexity: {time: O(n + m), space: O(1) for a fixed alphabet, growth: "n"}
    hints:
      - What must be true of a block, if the order of its beads does not matter?
      - Neighbouring blocks differ by only two beads.
      - Keep a tally by colour and adjust it as you move.
    clarifications:
      - {ask: "Can blocks overlap?", answer: "Yes."}
      - {ask: "Does the necklace wrap around?", answer: "No."}
      - {ask: "What if the motif is longer than the necklace?", answer: "Return an empty list."}
    points:
      - text: A block matches when its count of each letter equals the motif's.
        also: ["compare letter frequencies in the window", "A window of the motif's length with no colour in surplus is a match."]
        wrong: A block matches when it has the same set of letters as the motif.
        level: confirm
        probe: How do you tell that a block could be rearranged into the motif?
      - text: Sliding the window changes only the counts of the beads that enter and leave.
        also: ["add the new char, remove the old one", "I update the tally incrementally instead of recounting."]
        wrong: The counts must be rebuilt for every block.
        level: detail
        probe: What work do you do in moving from one block to the next?
      - text: The running time is O(n + m), linear in the lengths of the two strings.
        also: ["O(n), the alphabet is constant", "It takes O(n + m), with constant work for each bead."]
        wrong: The running time is O(n m).
        level: detail
        probe: What does it cost when the motif is half as long as the necklace?
      - text: Tracking how many colours are mismatched avoids comparing whole tables at each step.
        also: ["keep a counter of how many counts match", "I shrink whenever a colour is in surplus, so only the window's length needs checking."]
        wrong: Every step has to compare the counts of all the colours.
        level: apply
        probe: Now there are a million possible colours. How do you keep each step constant time?
    misconceptions:
      - text: Sorting each block to compare it with the sorted motif is just as fast.
        correction: Sorting costs O(m log m) for every block, where updating counts costs constant time.
        probe: How much sorting is that for 100,000 beads and a motif of 50,000?
    answer: Order does not matter, so a block matches when its letter counts equal the motif's. I keep counts for a moving window and change only those for the beads entering and leaving. Rather than compare tables, I pull in the left edge whenever the new bead's colour is in surplus; a window that reaches the motif's length with no surplus must match. That is O(n + m), and each step stays amortised constant even with a million colours.
    quiz:
      prompt: A window of m letters slides one place along a text. How many of its per-letter counts can change?
      right: At most two, one at each of its edges
      wrong: ["Up to m, as every letter has moved", "At most one, for the new letter", "All 26, whatever the value of m"]
      explanation: One letter enters and one leaves. The others change position, which their counts do not record.

  - id: rolling-peak-latency
    title: The rolling peak
    track: algorithms
    topic: sliding-window
    roles: [backend, fullstack, devops, data, ml]
    tags: [sliding-window, monotonic-queue]
    difficulty: 4
    prompt: A dashboard plots the worst latency over the last `width` samples. Given all the samples, return the peak of each full window, from the earliest to the latest. Aim for linear time, however wide the window is.
    constraints: ["1 <= width <= length of samples <= 100,000", "0 <= sample <= 10^9"]
    function: {name: rolling_peaks, params: {samples: "list[int]", width: int}, returns: "list[int]"}
    cases:
      - {args: [[20, 90, 30, 10, 40, 15], 3], want: [90, 90, 40, 40], example: true}
      - {args: [[5, 2, 8], 1], want: [5, 2, 8], example: true}
      - {args: [[0], 1], want: [0]}
      - {args: [[9, 7, 5, 3], 2], want: [9, 7, 5]}
      - {args: [[1, 2, 3, 4], 4], want: [4]}
      - {args: [[6, 6, 1, 1], 2], want: [6, 6, 1]}
      - {args: [[8, 1, 3, 2, 0], 3], want: [8, 3, 3]}
    solution: |
      from collections import deque
      def rolling_peaks(samples, width):
          candidates = deque()
          peaks = []
          for index, sample in enumerate(samples):
              while candidates and samples[candidates[-1]] <= sample:
                  candidates.pop()
              candidates.append(index)
              if candidates[0] <= index - width:
                  candidates.popleft()
              if index >= width - 1:
                  peaks.append(samples[candidates[0]])
          return peaks
    wrong_solution: |
      from itertools import accumulate
      def rolling_peaks(samples, width):
          return list(accumulate(samples, max))[width - 1:]
    generator: |
      def generate(rng, n):
          if n < 30:
              return [[rng.randint(0, 6) for _ in range(n)], rng.randint(1, n)]
          return [[3 * (n - index) + rng.randint(0, 5) for index in range(n)], n // 2]
    complexity: {time: O(n), space: O(k) for a window of width k, growth: "n"}
    hints:
      - The hard moment is when the current peak leaves the window.
      - Can a sample ever be the peak once a later, larger one has arrived?
      - Keep only the samples that still have a chance. What order are they in?
    clarifications:
      - {ask: "Do I report the partial windows at the start?", answer: "No, only full ones."}
      - {ask: "Can samples be equal?", answer: "Yes."}
    points:
      - text: A deque keeps the candidate samples in decreasing order, with the peak at its front.
        also: ["monotonic deque, pop smaller ones off the back", "I discard any sample once a newer, larger one arrives, so the oldest survivor is the maximum."]
        wrong: A single running maximum is enough to track each window's peak.
        level: confirm
        probe: When the peak slides out, how do you know the next one without rescanning?
      - text: The front candidate is removed when its index falls outside the window.
        also: ["store indexes and pop the front when it's too old", "If the departing sample is the one at the front, I drop it."]
        wrong: The front candidate should be removed on every step.
        level: detail
        probe: How do you stop an old spike being reported for too long?
      - text: The running time is O(n), because each sample is pushed and popped at most once.
        also: ["linear, amortised constant per sample", "There are at most 2n deque operations in all."]
        wrong: The running time is O(n k), because each step may empty the deque.
        level: detail
        probe: What is the total cost, given that some steps do more work than others?
      - text: A rolling median needs an ordered structure over the whole window, such as two heaps.
        also: ["two heaps or a sorted multiset", "No sample can be discarded early, so I would use a balanced tree at log k a step."]
        wrong: The same monotonic deque also gives the rolling median.
        level: apply
        probe: Now the dashboard wants the rolling median. What would you use?
    misconceptions:
      - text: Rescanning only when the peak leaves the window is linear in the worst case.
        correction: On falling data the peak leaves at every step, which costs O(n k).
        probe: How often do you rescan when the latency falls steadily?
    answer: A sample can never be the peak again once a later one is at least as large, so I keep only the survivors, as indices in a deque with decreasing values. Each new sample pops smaller ones off the back, and the front is dropped when its index leaves the window. The front is then the peak. Every index is pushed and popped at most once, so it is O(n) time and O(k) space. A median cannot discard samples like that, so I would use two heaps or a balanced tree.
    quiz:
      prompt: A deque tracks the maximum of a sliding window. Which entries does a new value remove from its back?
      right: Those that are smaller than the new value
      wrong: ["Those that are larger than the value just added", "Those that have left the window", "Only the single oldest entry"]
      explanation: An older, smaller value will expire first and can never be the maximum again. Expired entries leave from the front.

  - id: shortest-clip-with-cast
    title: The shortest trailer
    track: algorithms
    topic: sliding-window
    roles: [backend, frontend, fullstack, data, ml]
    tags: [sliding-window, counting, strings]
    difficulty: 4
    prompt: A film is written as a string with one letter for each shot, naming who is on screen. A trailer is one unbroken piece of it, and must show each letter at least as many times as it occurs in `wanted`. Return the shortest such piece, the earliest if several tie, or an empty string if there is none.
    constraints: ["0 <= length of film <= 100,000", "1 <= length of wanted <= 100,000", "Both hold lower-case letters"]
    function: {name: shortest_trailer, params: {film: str, wanted: str}, returns: str}
    cases:
      - {args: [axxbcxab, abc], want: bcxa, example: true}
      - {args: [abxa, aa], want: abxa, example: true}
      - {args: ["", a], want: ""}
      - {args: [a, aa], want: ""}
      - {args: [b, b], want: b}
      - {args: [abxba, ab], want: ab}
      - {args: [aaaab, ba], want: ab}
      - {args: [abc, d], want: ""}
    solution: |
      from collections import Counter
      def shortest_trailer(film, wanted):
          needed = Counter(wanted)
          missing = len(wanted)
          best = None
          left = 0
          for stop, shot in enumerate(film, start=1):
              missing -= needed[shot] > 0
              needed[shot] -= 1
              while missing == 0:
                  if best is None or stop - left < best.stop - best.start:
                      best = slice(left, stop)
                  needed[film[left]] += 1
                  missing += needed[film[left]] > 0
                  left += 1
          return film[best] if best else ""
    wrong_solution: |
      def shortest_trailer(film, wanted):
          pieces = (film[i:j] for i in range(len(film)) for j in range(i + 1, len(film) + 1))
          return min((piece for piece in pieces if set(wanted) <= set(piece)), key=len, default="")
    generator: |
      def generate(rng, n):
          size = rng.randint(1, 3) if n < 30 else n // 4
          return ["".join(rng.choices("abcx", k=n)), "".join(rng.choices("abc", k=size))]
    complexity: {time: O(n + m), space: O(1) for a fixed alphabet, growth: "n"}
    hints:
      - First find any piece that works. How could you tighten it?
      - When tightening breaks it, you need not start again.
      - Keep one number that says how far the piece is from being complete.
    clarifications:
      - {ask: "Must the letters appear in the order given?", answer: "No, in any order."}
      - {ask: "May the trailer hold other shots too?", answer: "Yes, and extra copies of wanted ones."}
    points:
      - text: The window grows until it covers everything wanted, then shrinks from the left while it still does.
        also: ["expand right till valid, then shrink left", "For each right edge I move the start as far forward as coverage allows."]
        wrong: The first window that covers everything is always the shortest.
        level: confirm
        probe: How do you search the pieces without trying each start and finish?
      - text: A counter of letters still missing tells in constant time whether the window is complete.
        also: ["keep need counts and a missing total", "I track how many letters have met their required count."]
        wrong: A set of the letters present tells whether the window is complete.
        level: detail
        probe: How do you know that a piece has enough of everything, repeats included?
      - text: The running time is O(n + m).
        also: ["linear", "Each shot enters and leaves the window once."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is the cost in terms of the two strings' lengths?
      - text: If the order matters, counts no longer suffice, so I track the latest start for each matched prefix.
        also: ["it becomes a subsequence problem, use dp", "I would match the letters forwards in order, then walk backwards to tighten the start."]
        wrong: The same letter counts also enforce the order of the letters.
        level: apply
        probe: Now the wanted letters must appear in the given order. What would you do instead?
    misconceptions:
      - text: Removing any wanted letter from the window makes it incomplete.
        correction: The window may hold spare copies; it fails only when a count drops below what is required.
        probe: You want "ab" and hold "aab". What happens when the first letter goes?
    answer: I count what is wanted and keep a total of letters still missing. Extending the right edge lowers that total only when the letter was really needed. While nothing is missing, I record the window if it is strictly shorter and release the leftmost shot, which raises the total only if it was not a spare. Both edges move forwards, so it is O(n + m). If order mattered, counts would not do; I would use dynamic programming, keeping the latest start for each matched prefix.
    quiz:
      prompt: You want the shortest window that contains all the required letters. The current window has just become valid. What next?
      right: Shrink it from the left while it is valid
      wrong: ["Return it, as the first valid window is the shortest", "Clear it and start again after its right edge", "Extend it until it is invalid"]
      explanation: Its left end may hold spare letters, and a later, shorter window may overlap it.

  - id: exactly-k-products
    title: Exactly so many products
    track: algorithms
    topic: sliding-window
    roles: [backend, fullstack, data, ml]
    tags: [sliding-window, counting]
    difficulty: 5
    prompt: A shop records the id of each product that a visitor views, in order. Return how many runs of consecutive views involve exactly `kinds` different products.
    constraints: ["0 <= length of views <= 50,000", "0 <= product id <= 10^9", "1 <= kinds <= 50,000"]
    function: {name: count_runs_with, params: {views: "list[int]", kinds: int}, returns: int}
    cases:
      - {args: [[7, 7, 8, 9], 2], want: 3, example: true}
      - {args: [[4, 4, 4], 1], want: 6, example: true}
      - {args: [[], 1], want: 0}
      - {args: [[1, 2], 3], want: 0}
      - {args: [[5], 1], want: 1}
      - {args: [[1, 2, 1, 2], 2], want: 6}
      - {args: [[1, 1, 2, 3, 3, 4], 3], want: 5}
    solution: |
      from collections import Counter
      def count_runs_with(views, kinds):
          return count_at_most(views, kinds) - count_at_most(views, kinds - 1)

      def count_at_most(views, kinds):
          counts = Counter()
          left = runs = 0
          for right, product in enumerate(views):
              counts[product] += 1
              while len(counts) > kinds:
                  counts[views[left]] -= 1
                  if counts[views[left]] == 0:
                      del counts[views[left]]
                  left += 1
              runs += right - left + 1
          return runs
    wrong_solution: |
      def count_runs_with(views, kinds):
          left = runs = 0
          for right in range(len(views)):
              while len(set(views[left:right + 1])) > kinds:
                  left += 1
              runs += len(set(views[left:right + 1])) == kinds
          return runs
    generator: |
      def generate(rng, n):
          if n < 30:
              return [[rng.randint(1, 4) for _ in range(n)], rng.randint(1, 3)]
          return [[rng.randint(1, n // 2) for _ in range(n)], n // 5]
    complexity: {time: O(n), space: O(k) for k kinds, growth: "n"}
    hints:
      - For a fixed last view, what do the valid starting points look like?
      - A condition that survives shrinking is much easier for a window than "exactly".
      - Could two easier counts be combined to give this one?
    clarifications:
      - {ask: "Do identical runs at different positions count separately?", answer: "Yes."}
      - {ask: "What if there are not enough different products?", answer: "Return 0."}
    points:
      - text: The count for exactly k is the count for at most k minus the count for at most k - 1.
        also: ["atMost(k) - atMost(k-1)", "Two left pointers bound the range of starts that give exactly k products."]
        wrong: One window that counts once whenever it holds k products finds all the runs.
        level: confirm
        probe: Several starts can be valid for the same last view. How do you account for them all?
      - text: In an at-most window, each right edge adds the window's length to the count.
        also: ["add right - left + 1 each step", "Every start in the valid range gives one run, so I add the size of that range."]
        wrong: In an at-most window, each right edge adds exactly one run.
        level: detail
        probe: How much do you add to the total at each view, and why?
      - text: The running time is O(n).
        also: ["linear, two passes", "Every pointer moves only forwards, with constant work for each move."]
        wrong: The running time is O(n^2), because there can be that many runs.
        level: detail
        probe: How does your time grow when the number of runs is huge?
      - text: Runs with at least k products are all the runs minus those with at most k - 1.
        also: ["total subarrays minus atMost(k-1)", "For each right edge I add the number of starts that come before the at-most window for k - 1."]
        wrong: Runs with at least k products are all the runs minus those with exactly k.
        level: apply
        probe: Now count the runs with at least k different products. What can you reuse?
    misconceptions:
      - text: A set is enough to track the products in the window.
        correction: A product that leaves at the left may still occur further in, so counts or last positions are needed.
        probe: The window is 1, 2, 1 and the first view leaves. How many products remain?
    answer: Exactly k is awkward because shrinking can break it, but at most k suits a window. I keep product counts, shrink while there are too many kinds, and add the window's length at each step, since every start within it gives a valid run. The answer is that count for k minus the count for k - 1. Two linear passes make it O(n). For at least k, I would subtract the at-most count for k - 1 from all n(n + 1)/2 runs.
    quiz:
      prompt: f(k) counts the subarrays with at most k distinct values. How many have exactly k?
      right: f(k) - f(k - 1)
      wrong: ["f(k + 1) - f(k) - 1", "f(k + 1) - f(k - 1)", "f(k) - k * f(k - 1)"]
      explanation: Taking away those with at most k - 1 leaves the ones with precisely k.
