questions:
  - id: mirror-phrase
    title: The same both ways
    track: algorithms
    topic: two-pointers
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [two-pointers, strings]
    difficulty: 1
    prompt: A puzzle page accepts a phrase if its letters read the same forwards and backwards. Case does not matter, and anything that is not a letter is ignored, digits included. Return whether the phrase is accepted, without building a copy of it.
    constraints: ["0 <= length of phrase <= 100,000", "The phrase is printable ASCII"]
    function: {name: reads_both_ways, params: {phrase: str}, returns: bool}
    cases:
      - {args: ["Top spot!"], want: true, example: true}
      - {args: ["top shop"], want: false, example: true}
      - {args: [""], want: true}
      - {args: ["?! 12"], want: true}
      - {args: ["a1"], want: true}
      - {args: ["ab"], want: false}
      - {args: ["..Ab, bA"], want: true}
      - {args: ["abca"], want: false}
    solution: |
      def reads_both_ways(phrase):
          left, right = 0, len(phrase) - 1
          while left < right:
              if not phrase[left].isalpha():
                  left += 1
              elif not phrase[right].isalpha():
                  right -= 1
              elif phrase[left].lower() != phrase[right].lower():
                  return False
              else:
                  left, right = left + 1, right - 1
          return True
    wrong_solution: |
      def reads_both_ways(phrase):
          kept = [symbol.lower() for symbol in phrase if symbol.isalnum()]
          return kept == kept[::-1]
    generator: |
      def generate(rng, n):
          half = "".join(rng.choices("abAB ,1", k=n // 2))
          middle = rng.choice(["", "c", "ab", "a b!"])
          return [half + middle + half[::-1].swapcase()]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Which two letters have to match first?
      - You can look at both ends without reversing anything.
      - Keep an index at each end, and decide what each does on meeting punctuation.
    clarifications:
      - {ask: "What if there are no letters at all?", answer: "Then it is accepted."}
      - {ask: "Are there accents or other alphabets?", answer: "No, only ASCII."}
    points:
      - text: Two pointers move inwards from the ends, comparing letters as they go.
        also: ["one index at each end, walk to the middle", "I match the first letter with the last, then the next pair, until they meet."]
        wrong: Comparing each letter with its neighbour shows whether the phrase is a palindrome.
        level: confirm
        probe: Which characters do you compare with which?
      - text: A pointer on a non-letter skips it while the other pointer stays put.
        also: ["just step past punctuation on that side", "Each side advances to its next letter independently before the comparison."]
        wrong: Both pointers should move whenever either one is on a non-letter.
        level: detail
        probe: What happens when there is a comma on one side and a letter on the other?
      - text: The running time is O(n).
        also: ["linear", "Each character is looked at about once."]
        wrong: The running time is O(log n), because the pointers meet in the middle.
        level: detail
        probe: How does the work grow with the length of the phrase?
      - text: To allow one deletion, try skipping either side at the first mismatch.
        also: ["on a mismatch try dropping left or dropping right", "I check whether either of the two shorter inner ranges is a palindrome."]
        wrong: To allow one deletion, it is enough always to skip the left letter at a mismatch.
        level: apply
        probe: Now the page forgives one stray letter. How do you stay linear?
    misconceptions:
      - text: Reversing the string and comparing uses constant extra memory.
        correction: The reversed string is a copy, which takes O(n) memory.
        probe: Where does the reversed version of a one-gigabyte phrase live?
    answer: I put an index at each end and move them towards each other. If one is on something that is not a letter, only that one steps on. When both are on letters I compare them in lower case and stop at a mismatch. If they meet, the phrase is accepted. That is O(n) time and constant space. To forgive one stray letter, at the first mismatch I would check the remainder twice, once skipping the left letter and once the right.
    quiz:
      prompt: A palindrome check moves two indices inwards until they meet. What does it cost on a string of length n?
      right: O(n) time and only O(1) extra memory
      wrong: ["O(log n) time and O(1) memory", "O(n) time and O(n) memory", "O(n^2) time and O(1) memory"]
      explanation: It makes about n/2 comparisons, which is still linear, and stores only two indices.

  - id: compact-cancelled-orders
    title: Closing the gaps
    track: algorithms
    topic: two-pointers
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [two-pointers, in-place]
    difficulty: 2
    prompt: A kitchen display holds order numbers in a fixed row of slots, with 0 where an order was cancelled. Rearrange the row in place so that the live orders come first, in their original order, and all the zeros come last.
    constraints: ["0 <= length of slots <= 100,000", "0 <= order number <= 10^6"]
    function: {name: close_gaps, params: {slots: "list[int]"}, returns: "None", mutates: slots}
    cases:
      - {args: [[0, 14, 0, 9, 21]], want: [14, 9, 21, 0, 0], example: true}
      - {args: [[5, 3]], want: [5, 3], example: true}
      - {args: [[]], want: []}
      - {args: [[0]], want: [0]}
      - {args: [[0, 0, 7]], want: [7, 0, 0]}
      - {args: [[4, 0, 4, 0]], want: [4, 4, 0, 0]}
      - {args: [[0, 3, 2, 1]], want: [3, 2, 1, 0]}
    solution: |
      def close_gaps(slots):
          write = 0
          for read, order in enumerate(slots):
              if order:
                  slots[read], slots[write] = slots[write], order
                  write += 1
    wrong_solution: |
      def close_gaps(slots):
          left, right = 0, len(slots) - 1
          while left < right:
              if slots[left]:
                  left += 1
              else:
                  slots[left], slots[right] = slots[right], 0
                  right -= 1
    generator: |
      def generate(rng, n):
          return [[rng.choice([0, rng.randint(1, n + 3)]) for _ in range(n)]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Think about where each live order ends up, rather than about the zeros.
      - The place you are reading and the place you are filling move at different speeds.
      - Keep the index of the next slot to fill.
    clarifications:
      - {ask: "Should I return the row?", answer: "No. Change the one that you are given."}
      - {ask: "Are the order numbers sorted or distinct?", answer: "Not necessarily either."}
    points:
      - text: A write pointer marks the next free slot while a read pointer scans for live orders.
        also: ["slow and fast index, copy the non zeros forward", "I shift each live order left by the number of zeros seen so far."]
        wrong: Swapping each zero with the last element keeps the live orders in order.
        level: confirm
        probe: How do you know where each live order belongs?
      - text: The running time is O(n).
        also: ["linear, one pass", "Each order is moved at most once."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What does it cost when half of a long row is cancelled?
      - text: The write pointer never passes the read pointer, so no unread order is overwritten.
        also: ["write is always at or behind read", "I only write to slots that I have already dealt with."]
        wrong: The write pointer can run ahead of the read pointer.
        level: detail
        probe: Why can working in the same array never destroy an order?
      - text: If order does not matter, filling each gap from the end of the row needs fewer writes.
        also: ["swap the zero with the last live one", "Pointers from both ends move only one order for each gap."]
        wrong: Even when order does not matter, every order after a gap must be shifted.
        level: apply
        probe: Now writes are expensive, cancellations are rare and the order no longer matters. What would you do?
    misconceptions:
      - text: Deleting each zero from the list and appending one is linear overall.
        correction: Each deletion shifts the later elements, so many zeros make it quadratic.
        probe: How many elements move when the first of a million is deleted?
    answer: I scan with a read index and keep a write index for the next slot to fill. Each live order is swapped into the write slot, which then advances, so the orders keep their sequence and the zeros collect behind. The write index never gets ahead of the read index, so nothing unread is lost. It is O(n) time and constant space. If sequence did not matter and writes were costly, I would fill each gap with the last live order instead.
    quiz:
      prompt: Which in-place method moves an array's zeros to the end in linear time and keeps the other values in order?
      right: Swap each non-zero forward to a write index
      wrong: ["Swap each zero with the last non-zero in the array", "Delete each zero and append a new one", "Sort the array in descending order"]
      explanation: A trailing write index moves each value once, in sequence. Swapping from the end reorders, and deleting shifts repeatedly.

  - id: closest-clock-readings
    title: Two event logs
    track: algorithms
    topic: two-pointers
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [two-pointers, sorted-input]
    difficulty: 2
    prompt: You have the times of a service's deploys and the times of its alerts, each list in ascending order. Return the smallest gap between any deploy and any alert, whichever came first, or -1 if either list is empty.
    constraints: ["0 <= length of each list <= 100,000", "0 <= time <= 10^9"]
    function: {name: smallest_gap, params: {deploys: "list[int]", alerts: "list[int]"}, returns: int}
    cases:
      - {args: [[10, 40, 90], [25, 43, 70]], want: 3, example: true}
      - {args: [[5], []], want: -1, example: true}
      - {args: [[], []], want: -1}
      - {args: [[7], [7]], want: 0}
      - {args: [[1, 2, 3], [50]], want: 47}
      - {args: [[100], [1, 60, 99]], want: 1}
      - {args: [[0, 0, 20], [9, 18, 1000000000]], want: 2}
    solution: |
      def smallest_gap(deploys, alerts):
          if not deploys or not alerts:
              return -1
          smallest = abs(deploys[0] - alerts[0])
          deploy = alert = 0
          while deploy < len(deploys) and alert < len(alerts):
              smallest = min(smallest, abs(deploys[deploy] - alerts[alert]))
              if deploys[deploy] < alerts[alert]:
                  deploy += 1
              else:
                  alert += 1
          return smallest
    wrong_solution: |
      def smallest_gap(deploys, alerts):
          return min((abs(a - b) for a, b in zip(deploys, alerts)), default=-1)
    generator: |
      def generate(rng, n):
          deploys = sorted(10 * rng.randint(0, 2 * n) for _ in range(n))
          alerts = sorted(10 * rng.randint(0, 2 * n) + rng.randint(0 if n < 30 else 1, 9) for _ in range(n))
          return [deploys, alerts]
    complexity: {time: O(n + m), space: O(1), growth: "n"}
    hints:
      - Use the fact that both lists are in order.
      - Compare the first of each. Can one of them be ruled out from now on?
      - Walk through both lists as if you were merging them.
    clarifications:
      - {ask: "Must the alert come after the deploy?", answer: "No. Use the absolute difference."}
      - {ask: "Can times repeat?", answer: "Yes, within a list or across both."}
    points:
      - text: With one pointer in each list, the pointer at the earlier time advances.
        also: ["walk both like a merge, move the smaller one", "For each deploy I move forward to the alerts just before and after it."]
        wrong: Both pointers should advance together at every step.
        level: confirm
        probe: After comparing one deploy with one alert, which pair do you look at next?
      - text: The earlier time can be dropped, because later entries in the other list are even further from it.
        also: ["the rest of the other list only makes its gap bigger", "The lists are sorted, so the smaller value has no closer partner ahead."]
        wrong: The later time can be dropped, because it has already met its closest partner.
        level: detail
        probe: Why can none of the pairs that you skip be the best one?
      - text: The running time is O(n + m).
        also: ["linear in the two lengths", "Every step uses up one entry, so it is O(n) overall."]
        wrong: The running time is O(n m).
        level: detail
        probe: How many comparisons do you make, in terms of the two lengths?
      - text: When one list is tiny, binary searching the long list for each of its entries is faster.
        also: ["bisect the alerts for each deploy", "Looking up each deploy's neighbours costs log m, so n log m in all."]
        wrong: Walking both lists is the fastest method whatever their sizes.
        level: apply
        probe: Now there are ten deploys and a billion alerts. What would you change?
    misconceptions:
      - text: After merging the lists, the smallest gap between any two neighbours is the answer.
        correction: Neighbours may come from the same list; only pairs with one from each count.
        probe: What would that give for deploys 1, 2 and an alert at 50?
    answer: I keep an index into each list, record the gap between the two current times, and advance whichever is earlier. That is safe because everything still to come in the other list is later still, so it could only be further from the time I drop. I stop when either list runs out. It takes O(n + m) time and constant space. With ten deploys and a billion alerts I would binary search for each deploy and check the alert on either side.
    quiz:
      prompt: You seek the closest pair across two ascending lists, with an index in each. Which index moves after a comparison?
      right: The one at the smaller value
      wrong: ["The one that is at the larger value", "The one in the list with more left", "Both of them together"]
      explanation: Later values in the other list are only further from the smaller value, so it is finished with.

  - id: banner-between-poles
    title: The largest banner
    track: algorithms
    topic: two-pointers
    roles: [backend, frontend, fullstack, data, ml]
    tags: [two-pointers, greedy]
    difficulty: 3
    prompt: Poles stand in a line, one metre apart. A rectangular banner is tied between any two of them and reaches from the ground to the top of the shorter one. Poles in between do not get in the way. Given the heights, return the largest possible banner area.
    constraints: ["0 <= length of heights <= 100,000", "0 <= height <= 10,000"]
    function: {name: largest_banner, params: {heights: "list[int]"}, returns: int}
    cases:
      - {args: [[2, 6, 1, 5, 3]], want: 10, example: true}
      - {args: [[4, 4]], want: 4, example: true}
      - {args: [[]], want: 0}
      - {args: [[9]], want: 0}
      - {args: [[0, 7, 0]], want: 0}
      - {args: [[1, 20, 20, 1]], want: 20}
      - {args: [[3, 1, 9, 8, 1, 3]], want: 15}
      - {args: [[1, 2, 3, 4, 5]], want: 6}
    solution: |
      def largest_banner(heights):
          left, right = 0, len(heights) - 1
          largest = 0
          while left < right:
              largest = max(largest, (right - left) * min(heights[left], heights[right]))
              if heights[left] < heights[right]:
                  left += 1
              else:
                  right -= 1
          return largest
    wrong_solution: |
      def largest_banner(heights):
          last = len(heights) - 1
          areas = ((last - 2 * i) * min(heights[i], heights[last - i]) for i in range(len(heights) // 2))
          return max(areas, default=0)
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, min(n + 3, 5000)) for _ in range(n)]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Start with the widest banner there is.
      - Any other banner is narrower, so what would it need in order to be larger?
      - One of the two end poles can never do better than it does now.
    clarifications:
      - {ask: "What if there are fewer than two poles?", answer: "Return 0."}
      - {ask: "Does a short pole in between limit the height?", answer: "No. Only the two chosen poles matter."}
    points:
      - text: Two pointers start at the ends, and the one at the shorter pole moves inwards.
        also: ["start widest and always move the shorter side", "I keep the taller end and discard the lower one at each step."]
        wrong: The pointer at the taller pole should move inwards.
        level: confirm
        probe: How do you choose which pairs of poles to measure?
      - text: The shorter pole can be discarded, because any other banner on it is narrower and no taller.
        also: ["it caps the height and the width only shrinks", "The lower pole has already been paired with its widest remaining partner."]
        wrong: The shorter pole could still give a larger banner with a nearer, taller partner.
        level: detail
        probe: How do you know that you never skip the best pair?
      - text: The running time is O(n).
        also: ["linear, one pass", "Each step removes one pole, so there are about n steps."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How many banners do you measure for n poles?
      - text: The same method works for uneven spacing, with the width taken from the poles' positions.
        also: ["still works, just use the difference in positions", "Moving inwards still narrows the banner, so the argument holds."]
        wrong: Uneven spacing means that every pair must be checked.
        level: apply
        probe: Now the poles stand at uneven distances, listed from left to right. How much of your approach survives?
    misconceptions:
      - text: The two tallest poles always give the largest banner.
        correction: Width counts too, so shorter poles far apart can win.
        probe: What do you get for 3, 1, 9, 8, 1, 3?
    answer: I start with the outermost poles, measure that banner, then move in from whichever side is shorter. The shorter pole limits the height, and every other partner left for it is closer, so it can never do better and is safe to drop. Each step drops one pole, giving O(n) time and constant space. With uneven spacing nothing changes except that the width is the difference in positions, since moving inwards still only narrows the banner.
    quiz:
      prompt: You maximise the distance between two posts times the lower of their heights, working in from both ends. Why drop the lower post?
      right: No nearer partner can improve on it
      wrong: ["The next post along is sure to be taller", "The best pair must include the tallest post", "The area is sure to grow at the very next step"]
      explanation: With that post the height cannot rise, and the width only falls. The next area may well be smaller, but nothing better is lost.

  - id: triage-in-place
    title: Red, amber, green
    track: algorithms
    topic: two-pointers
    roles: [backend, frontend, fullstack, data]
    tags: [partitioning, in-place]
    difficulty: 3
    prompt: A list holds alert levels, where 1 is red, 2 is amber and 3 is green. Rearrange it in place so that the reds come first, then the ambers, then the greens. Do it in a single pass, by swapping.
    constraints: ["0 <= length of levels <= 100,000", "Each level is 1, 2 or 3"]
    function: {name: triage, params: {levels: "list[int]"}, returns: "None", mutates: levels}
    cases:
      - {args: [[3, 1, 2, 1, 3]], want: [1, 1, 2, 3, 3], example: true}
      - {args: [[2, 1]], want: [1, 2], example: true}
      - {args: [[]], want: []}
      - {args: [[3]], want: [3]}
      - {args: [[2, 3, 1]], want: [1, 2, 3]}
      - {args: [[3, 3, 3]], want: [3, 3, 3]}
      - {args: [[3, 2, 1, 3, 3]], want: [1, 2, 3, 3, 3]}
      - {args: [[3, 1, 2]], want: [1, 2, 3]}
    solution: |
      RED, GREEN = 1, 3
      def triage(levels):
          low, scan, high = 0, 0, len(levels) - 1
          while scan <= high:
              if levels[scan] == GREEN:
                  levels[scan], levels[high] = levels[high], levels[scan]
                  high -= 1
                  continue
              if levels[scan] == RED:
                  levels[scan], levels[low] = levels[low], levels[scan]
                  low += 1
              scan += 1
    wrong_solution: |
      def triage(levels):
          low, scan, high = 0, 0, len(levels) - 1
          while scan <= high:
              if levels[scan] == 3:
                  levels[scan], levels[high] = levels[high], levels[scan]
                  high -= 1
              elif levels[scan] == 1:
                  levels[scan], levels[low] = levels[low], levels[scan]
                  low += 1
              scan += 1
    generator: |
      def generate(rng, n):
          return [[rng.randint(1, 3) for _ in range(n)]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Two of the three colours have an obvious place to go.
      - Picture four regions, one of them not yet examined.
      - After each kind of swap, ask what you know about the value that came back.
    clarifications:
      - {ask: "Can I count each colour and rewrite the list?", answer: "That gives the right list, but takes two passes. Aim for one."}
      - {ask: "Can a colour be missing?", answer: "Yes, and the list may be empty."}
    points:
      - text: A scanning pointer swaps reds to a boundary at the front and greens to one at the back.
        also: ["dutch flag with low, mid and high pointers", "It is a three-way partition around amber."]
        wrong: One pass of swapping neighbours puts all three colours in order.
        level: confirm
        probe: What do you do with each colour as you meet it?
      - text: After a swap with the back, the scan stays put because the incoming value is unexamined.
        also: ["don't advance mid after swapping with high", "Whatever comes from the far end has to be checked again."]
        wrong: The scan should advance after every swap.
        level: detail
        probe: You have just sent a green to its place. What is your next step, and why?
      - text: The running time is O(n).
        also: ["linear, one pass", "The unexamined region shrinks by one at every step."]
        wrong: The running time is O(n log n), as for any sort.
        level: detail
        probe: How many steps does your loop take for n alerts?
      - text: With many levels, a counting sort orders the list in O(n + k).
        also: ["count each level and write them back out", "I would put the alerts in one bucket for each level."]
        wrong: The same three pointers sort any number of levels in one pass.
        level: apply
        probe: Now there are a hundred levels and two passes are allowed. What do you use?
    misconceptions:
      - text: Partitioning by swaps keeps alerts of the same colour in their original order.
        correction: Long-distance swaps reorder equal items, so the partition is not stable.
        probe: Label the greens in green, green, red. Where does each one finish?
    answer: I keep a boundary for reds at the front, one for greens at the back, and a scan between them. A red is swapped to the front boundary and the scan moves on; an amber is passed over; a green is swapped to the back boundary and the scan stays, as I have not yet seen the value that came back. The unknown region shrinks at every step, so it is O(n) with constant space. For a hundred levels I would use a counting sort.
    quiz:
      prompt: In a one-pass three-way partition, the scan swaps a large value to the back. Why does it not advance?
      right: The value that came from the back has not been examined
      wrong: ["Staying put keeps equal values in order", "The value that came back is always small", "The front boundary has to catch up first"]
      explanation: The back of the unknown region can hold any value, so the new arrival needs classifying too.

  - id: balanced-adjustment-trios
    title: Three that cancel out
    track: algorithms
    topic: two-pointers
    roles: [backend, frontend, fullstack, data, ml]
    tags: [two-pointers, sorting, duplicates]
    difficulty: 4
    prompt: An auditor suspects that some account adjustments were made in threes that cancel out. Return every distinct trio of amounts, taken from three different entries, that adds up to zero. The trios, and the amounts within each, may come in any order.
    constraints: ["0 <= length of amounts <= 2,000", "-10^6 <= amount <= 10^6"]
    function: {name: cancelling_trios, params: {amounts: "list[int]"}, returns: "list[list[int]]"}
    compare: any_order_nested
    cases:
      - {args: [[5, -7, 2, -4, 2]], want: [[-7, 2, 5], [-4, 2, 2]], example: true}
      - {args: [[-6, 3, 8]], want: [], example: true}
      - {args: [[]], want: []}
      - {args: [[0, 0]], want: []}
      - {args: [[0, 0, 0, 0, 0]], want: [[0, 0, 0]]}
      - {args: [[-3, -3, 6, 6]], want: [[-3, -3, 6]]}
      - {args: [[-5, 1, 1, 4, 4, 2, 3]], want: [[-5, 1, 4], [-5, 2, 3]]}
    solution: |
      def cancelling_trios(amounts):
          ordered = sorted(amounts)
          trios = []
          for index, first in enumerate(ordered):
              if index == 0 or first != ordered[index - 1]:
                  trios += [[first, *pair] for pair in distinct_pairs(ordered, index + 1, -first)]
          return trios

      def distinct_pairs(ordered, start, target):
          left, right = start, len(ordered) - 1
          while left < right:
              total = ordered[left] + ordered[right]
              if total > target:
                  right -= 1
                  continue
              if total == target and (left == start or ordered[left] != ordered[left - 1]):
                  yield ordered[left], ordered[right]
              left += 1
    wrong_solution: |
      from itertools import combinations
      def cancelling_trios(amounts):
          return [list(trio) for trio in combinations(set(amounts), 3) if sum(trio) == 0]
    generator: |
      def generate(rng, n):
          spread = n // 2 + 1 if n < 30 else 10**6
          return [[rng.randint(-spread, spread) for _ in range(min(n, 2000))]]
    complexity: {time: O(n^2), space: O(n) for the sorted copy}
    hints:
      - If you fix one amount, what problem is left?
      - Sorted order tells you which way to move when a sum is off.
      - Sorting also puts equal amounts side by side, which helps with repeats.
    clarifications:
      - {ask: "Can a trio hold the same amount twice?", answer: "Yes, if two entries have that amount."}
      - {ask: "When are two trios the same?", answer: "When they hold the same amounts, whichever entries they came from."}
      - {ask: "May I sort the input?", answer: "Yes."}
    points:
      - text: After sorting, each amount is fixed in turn while two pointers find pairs that cancel it.
        also: ["sort, pick one, two pointer the rest", "For each first amount I solve a two-sum with a hash set."]
        wrong: Two pointers from the ends find the pairs without any sorting.
        level: confirm
        probe: How do you avoid trying every combination of three?
      - text: The running time is O(n^2).
        also: ["quadratic", "There is a linear scan for each of the n amounts."]
        wrong: The running time is O(n log n).
        level: detail
        probe: What is the total cost for n adjustments?
      - text: Skipping a value equal to the one just tried in the same position prevents duplicate trios.
        also: ["skip over repeats after sorting", "I collect the sorted trios in a set so that each appears once."]
        wrong: Removing duplicate amounts from the input first gives the right trios.
        level: detail
        probe: With many equal amounts, how does each trio come out only once?
      - text: For groups of four, fixing two amounts before the pair search takes O(n^3).
        also: ["add another outer loop, so cubic", "I could hash the sums of all pairs and match opposite sums."]
        wrong: Groups of four need all O(n^4) combinations to be tried.
        level: apply
        probe: Now the auditor wants groups of four. How do you extend it, and at what cost?
    misconceptions:
      - text: The sort is the most expensive step of the solution.
        correction: The n pair searches cost O(n^2) together, which outweighs the sort.
        probe: How many times does the inner scan run, and how long is each?
    answer: I sort the amounts and take each in turn as the smallest of the trio. Two pointers then close in over the rest, raising the left when the sum is too low and lowering the right when it is too high. To avoid duplicates I skip a first or second amount that equals the one just tried in that position, which still allows trios such as -4, 2, 2. The time is O(n^2). For groups of four I would fix two amounts and run the same scan, in O(n^3).
    quiz:
      prompt: You find zero-sum triples by sorting, then running a two-pointer scan for each element. What is the overall time?
      right: O(n^2), from the n scans
      wrong: ["O(n log n), as the sort dominates", "O(n^3), from three indices", "O(n), from one scan"]
      explanation: Each of n elements starts a linear scan, which outweighs the sort.

  - id: pairs-within-tolerance
    title: Resistors that match
    track: algorithms
    topic: two-pointers
    roles: [backend, fullstack, data, ml]
    tags: [two-pointers, counting, sorting]
    difficulty: 3
    prompt: Two resistors can be sold as a matched pair if their measured values differ by at most the tolerance. Given the values of a batch, in no order, return how many different pairs could be chosen.
    constraints: ["0 <= length of values <= 50,000", "0 <= value, tolerance <= 10^9"]
    function: {name: count_matched_pairs, params: {values: "list[int]", tolerance: int}, returns: int}
    cases:
      - {args: [[12, 10, 30, 11], 2], want: 3, example: true}
      - {args: [[1, 5, 9], 3], want: 0, example: true}
      - {args: [[], 1], want: 0}
      - {args: [[4], 0], want: 0}
      - {args: [[6, 6, 6, 6], 0], want: 6}
      - {args: [[7, 1, 4], 3], want: 2}
      - {args: [[0, 1000000000], 1000000000], want: 1}
    solution: |
      def count_matched_pairs(values, tolerance):
          ordered = sorted(values)
          left = pairs = 0
          for right, value in enumerate(ordered):
              while value - ordered[left] > tolerance:
                  left += 1
              pairs += right - left
          return pairs
    wrong_solution: |
      def count_matched_pairs(values, tolerance):
          ordered = sorted(values)
          return sum(b - a <= tolerance for a, b in zip(ordered, ordered[1:]))
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, 2 * n) for _ in range(n)], rng.randint(n // 20, n // 10 + 2)]
    complexity: {time: O(n log n), space: O(n) for the sorted copy, growth: n log n}
    hints:
      - In what arrangement would a resistor's partners all sit together?
      - You can count a block of partners without visiting each one.
      - As the larger value rises, which way does its lowest partner move?
    clarifications:
      - {ask: "Can a resistor be counted in several pairs?", answer: "Yes. We are counting possible choices."}
      - {ask: "Does a difference equal to the tolerance count?", answer: "Yes."}
    points:
      - text: After sorting, a trailing pointer tracks the lowest value within tolerance of the current one.
        also: ["sort and keep a left pointer that only moves forward", "I sort, then binary search for the edge of each value's range."]
        wrong: After sorting, only neighbouring values can form a matched pair.
        level: confirm
        probe: How do you find the partners of one resistor quickly?
      - text: The distance between the two indices is the number of pairs to add.
        also: ["add right minus left each step", "Everything between the pointers matches, so I count the block at once."]
        wrong: Each position of the pointers adds exactly one pair.
        level: detail
        probe: There may be a billion pairs. How do you total them without listing them?
      - text: The running time is O(n log n), dominated by the sort.
        also: ["n log n for sorting, then linear", "The scan is O(n), so sorting is the main cost."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is the overall cost, and which step sets it?
      - text: Binary searching on the tolerance with this count finds the kth smallest difference.
        also: ["binary search the answer using the pair count", "The count rises with the tolerance, so I bisect for the first that reaches k."]
        wrong: Finding the kth smallest difference requires listing all the pairs.
        level: apply
        probe: Now you want the smallest tolerance that gives at least k pairs. How do you find it?
    misconceptions:
      - text: If A matches B and B matches C, then A matches C.
        correction: Being within tolerance is not transitive, so the values do not fall into neat groups.
        probe: How many pairs do 1, 4 and 7 make with a tolerance of 3?
    answer: I sort the values and move a right index through them, with a left index trailing at the lowest value still within tolerance. Everything between the two pairs with the current resistor, so I add right minus left. The left index only moves forward, which makes the scan linear and the whole thing O(n log n) for the sort. To find the smallest tolerance giving k pairs, I would binary search on the tolerance, running this count at each step.
    quiz:
      prompt: In a sorted array, index l is the first whose value is within d of the value at index r. How many close pairs have r as their later index?
      right: Exactly r - l of them
      wrong: ["Exactly r - l + 1 of them", "Only one, the pair of l and r", "(r - l) / 2 of them"]
      explanation: Each index from l up to r - 1 pairs with r, and r does not pair with itself.

  - id: resin-in-the-grooves
    title: Filling the grooves
    track: algorithms
    topic: two-pointers
    roles: [backend, frontend, fullstack, ml]
    tags: [two-pointers, prefix-maximum]
    difficulty: 5
    prompt: A carved plank is described by the heights of its columns, each one unit wide. Thin resin is poured over it, settles in the hollows and runs off both ends. Return how many square units of resin stay in this cross-section. Aim for constant extra memory.
    constraints: ["0 <= length of heights <= 100,000", "0 <= height <= 10,000"]
    function: {name: resin_held, params: {heights: "list[int]"}, returns: int}
    cases:
      - {args: [[3, 0, 2, 5, 1, 4]], want: 7, example: true}
      - {args: [[1, 3, 2]], want: 0, example: true}
      - {args: [[]], want: 0}
      - {args: [[6, 0]], want: 0}
      - {args: [[2, 2, 2]], want: 0}
      - {args: [[9, 0, 1]], want: 1}
      - {args: [[5, 1, 3, 1, 5]], want: 10}
      - {args: [[0, 4, 0, 0, 4, 0]], want: 8}
    solution: |
      def resin_held(heights):
          left, right = 0, len(heights) - 1
          left_rim = right_rim = held = 0
          while left < right:
              left_rim = max(left_rim, heights[left])
              right_rim = max(right_rim, heights[right])
              if left_rim < right_rim:
                  held += left_rim - heights[left]
                  left += 1
              else:
                  held += right_rim - heights[right]
                  right -= 1
          return held
    wrong_solution: |
      def resin_held(heights):
          rim = held = 0
          for height in heights[:-1]:
              rim = max(rim, height)
              held += rim - height
          return held
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, min(n + 2, 5000)) for _ in range(n)]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - What decides how deep the resin is above a single column?
      - Solve it first with two helper arrays, one filled from each end.
      - You need only the lower of two limits. When can you be sure which that is?
    clarifications:
      - {ask: "Are there walls at the ends?", answer: "No. Resin runs off both ends."}
      - {ask: "Is there enough resin to fill every hollow?", answer: "Yes."}
    points:
      - text: The level above a column is the lower of the tallest heights to its left and right.
        also: ["min of left max and right max, minus the height", "Each hollow fills up to its lower rim."]
        wrong: The level above a column is set by its two immediate neighbours.
        level: confirm
        probe: What decides how much resin sits on one column?
      - text: The side with the lower running maximum can be settled, because the other side has something at least as tall.
        also: ["move the pointer with the smaller max, that's the limit", "I find the tallest column and sweep towards it from each end with one running maximum."]
        wrong: The side with the higher running maximum can be settled first.
        level: detail
        probe: How can you be sure of a column's depth without storing an array of maximums?
      - text: The running time is O(n).
        also: ["linear", "Each column is settled once in constant time."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the length of the plank?
      - text: On a grid, a min-heap expands inwards from the lowest cell of the boundary.
        also: ["put the border in a heap and flood from the lowest", "It becomes a Dijkstra-like search for each cell's lowest escape route."]
        wrong: On a grid, solving each row and column separately gives the right depth.
        level: apply
        probe: Now the carving is a two-dimensional grid of heights. How does your idea carry over?
    misconceptions:
      - text: Resin collects only between neighbouring peaks, so each dip can be filled separately.
        correction: A small peak can be submerged by taller ones further out.
        probe: How much stays in 5, 1, 3, 1, 5?
    answer: A column holds resin up to the lower of the tallest column on its left and the tallest on its right. I move pointers in from both ends, each with its running maximum. Whichever maximum is lower is the true limit for that side, since the other side already has a rim at least as high, so I add that column's depth and step inwards. It is O(n) time and constant space. On a grid the two pointers become a whole boundary, held in a min-heap and advanced from its lowest cell.
    quiz:
      prompt: Liquid settles on a row of columns with open ends. What sets the surface level over a column in a hollow?
      right: The lower of the two sides' maximums
      wrong: ["The higher of the maximums on its two sides", "The lower of its two immediate neighbours", "The average of the nearest peak on each side"]
      explanation: Liquid escapes over whichever side has the lower highest point, however far away that is.
