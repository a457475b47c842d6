questions:
  - id: next-departure-lookups
    title: The next train
    track: algorithms
    topic: binary-search
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [binary-search, lower-bound]
    difficulty: 1
    prompt: A timetable lists departure times in ascending order. For each passenger's arrival time, return the time of the first train leaving at or after it, or -1 if they have missed the last one.
    constraints: ["0 <= length of each list <= 100,000", "0 <= time <= 10^9"]
    function: {name: next_trains, params: {departures: "list[int]", arrivals: "list[int]"}, returns: "list[int]"}
    cases:
      - {args: [[10, 25, 40], [26, 5, 41]], want: [40, 10, -1], example: true}
      - {args: [[10, 25], [25]], want: [25], example: true}
      - {args: [[], [3]], want: [-1]}
      - {args: [[4], []], want: []}
      - {args: [[0], [0, 1]], want: [0, -1]}
      - {args: [[5, 5, 5, 9], [5, 6, 9]], want: [5, 9, 9]}
      - {args: [[1, 3, 5, 7, 9], [8, 2, 4, 6]], want: [9, 3, 5, 7]}
    solution: |
      from bisect import bisect_left
      def next_trains(departures, arrivals):
          indices = (bisect_left(departures, arrival) for arrival in arrivals)
          return [departures[index] if index < len(departures) else -1 for index in indices]
    wrong_solution: |
      from bisect import bisect_right
      def next_trains(departures, arrivals):
          indices = (bisect_right(departures, arrival) for arrival in arrivals)
          return [departures[index] if index < len(departures) else -1 for index in indices]
    generator: |
      def generate(rng, n):
          return [sorted(rng.randint(0, 3 * n) for _ in range(n)), [rng.randint(0, 3 * n + 1) for _ in range(n)]]
    complexity: {time: O(m log n) for m passengers and n trains, space: O(1) beyond the output, growth: n log n}
    hints:
      - Look at the train in the middle of the timetable. What does it rule out?
      - A train that the passenger can catch may still not be the first.
      - Narrow a range until only the boundary between missed and catchable is left.
    clarifications:
      - {ask: "Are the arrivals sorted too?", answer: "No. Answer them in the order given."}
      - {ask: "Can a passenger catch a train that leaves as they arrive?", answer: "Yes."}
      - {ask: "Can two trains leave at the same time?", answer: "Yes."}
    points:
      - text: A binary search finds the first departure that is not before the arrival.
        also: ["bisect left, the lower bound", "I halve the timetable repeatedly by comparing with the middle train."]
        wrong: A hash set of the departures finds the next train in constant time.
        level: confirm
        probe: How do you find one passenger's train without reading the whole timetable?
      - text: Each lookup takes O(log n) time.
        also: ["log n per passenger", "For m passengers it is O(m log n) in all."]
        wrong: Each lookup takes O(n) time.
        level: detail
        probe: How does one lookup's cost grow with the timetable?
      - text: A search that finishes past the last index means that no train is left.
        also: ["if the index equals the length return -1", "I start with -1 and replace it only on finding a catchable train."]
        wrong: The search always finishes on a valid index.
        level: detail
        probe: How does your code notice that someone has missed the last train?
      - text: With sorted arrivals, one forward pointer answers every passenger in O(n + m).
        also: ["two pointers, like a merge", "Each search can carry on from where the previous one stopped."]
        wrong: Sorted arrivals give no way to beat a separate full search for each.
        level: apply
        probe: Suppose the arrivals are in order too, and just as numerous. How could you do better?
    misconceptions:
      - text: Binary search only helps when the exact value is in the list.
        correction: It finds the boundary where the value would belong, whether or not it is there.
        probe: You search 10, 25, 40 for 26. Where do your bounds finish?
    answer: For each passenger I binary search for the lower bound. If the middle train leaves too early I go right of it; otherwise it stays a candidate and I go left. If the search ends past the last index, there is no train and I give -1. Each lookup is O(log n), so O(m log n) in all. If the arrivals were sorted as well, I would walk one pointer forward through the timetable, for O(n + m).
    quiz:
      prompt: A lower-bound search looks for the first value at least x in a sorted list. What does it give when every value is below x?
      right: The list's length, one past the last index
      wrong: ["The index of the last value", "Zero, the first index", "The last midpoint that it tried"]
      explanation: It returns the position where x would be inserted, so callers must check that before indexing.

  - id: largest-square-patio
    title: A square patio
    track: algorithms
    topic: binary-search
    roles: [backend, frontend, fullstack, data, ml]
    tags: [binary-search, overflow, maths]
    difficulty: 2
    prompt: You have a number of square paving slabs and want to lay the largest solid square patio that you can, without cutting any. Return how many slabs run along one side. Use only whole-number arithmetic, with no square root or power function.
    constraints: ["0 <= slabs <= 2,000,000,000"]
    function: {name: patio_side, params: {slabs: int}, returns: int}
    cases:
      - {args: [30], want: 5, example: true}
      - {args: [49], want: 7, example: true}
      - {args: [0], want: 0}
      - {args: [1], want: 1}
      - {args: [3], want: 1}
      - {args: [48], want: 6}
      - {args: [1999967841], want: 44721}
      - {args: [1999967840], want: 44720}
      - {args: [2000000000], want: 44721}
    solution: |
      def patio_side(slabs):
          low, high = 0, slabs
          while low < high:
              side = high - (high - low) // 2
              if side <= slabs // side:
                  low = side
              else:
                  high = side - 1
          return low
    wrong_solution: |
      def patio_side(slabs):
          low, high = 0, slabs
          while low < high:
              side = (low + high) // 2
              if side * side < slabs:
                  low = side + 1
              else:
                  high = side
          return low
    generator: |
      def generate(rng, n):
          side = rng.randint(1, min(n + 1, 44721))
          return [side * side + rng.randint(-1, 1)]
    complexity: {time: O(log n), space: O(1)}
    hints:
      - Given a side, it is easy to check whether you have enough slabs.
      - If one side is too long, what do you know about longer ones?
      - Keep a range of possible sides and test its middle.
    clarifications:
      - {ask: "Can slabs be left over?", answer: "Yes."}
      - {ask: "What if there are no slabs?", answer: "Return 0."}
    points:
      - text: A binary search over side lengths finds the largest whose square fits.
        also: ["binary search the answer, check mid times mid", "Newton's method on integers converges to the floor of the root."]
        wrong: Binary search cannot be used, because there is no array to search.
        level: confirm
        probe: How do you find the side without trying each length in turn?
      - text: The running time is O(log n).
        also: ["logarithmic, about 31 steps", "The range halves at every step."]
        wrong: The running time is O(n).
        level: detail
        probe: About how many steps do you take for two billion slabs?
      - text: Squaring the midpoint can overflow 32 bits, so I compare by division or use a wider type.
        also: ["use a long for mid * mid", "Capping the upper bound at 46,340 keeps every square in range."]
        wrong: The midpoint's square always fits in the same type as the input.
        level: detail
        probe: What could go wrong with the largest inputs in a language with 32-bit integers?
      - text: For a fractional answer, the search continues on real numbers until the interval is small enough.
        also: ["bisect on floats until within epsilon", "I run a fixed number of halvings, or Newton steps, to reach the precision."]
        wrong: On real numbers, the search should continue until the square is exactly equal.
        level: apply
        probe: Now you need the square root to six decimal places. How does the loop change?
    misconceptions:
      - text: Setting low to a midpoint that was rounded down always makes progress.
        correction: With two candidates left, that midpoint equals low and the loop never ends. Round up instead.
        probe: Low is 5, high is 6, and 5 fits. What does the next round look like?
    answer: If a side fits then so does every shorter one, so I binary search for the last that fits. A fitting midpoint becomes the lower bound, and I round the midpoint up so that the loop always advances. To avoid overflow I compare the side with slabs divided by the side rather than squaring it. That is O(log n), about 31 steps. For decimals I would bisect on real numbers until the interval is narrower than the precision needed.
    quiz:
      prompt: A search loops while low < high, and sets low = mid or high = mid - 1. How must mid be chosen for it always to finish?
      right: As the average of the two, rounded up
      wrong: ["As the average of the two bounds, rounded down", "Rounded either way", "As low plus half of high"]
      explanation: When the bounds are adjacent, rounding down gives low again, and setting low = mid changes nothing.

  - id: setting-at-a-time
    title: A setting's history
    track: algorithms
    topic: binary-search
    roles: [backend, fullstack, devops, data]
    tags: [binary-search, class-design, hashing]
    difficulty: 2
    prompt: Build a history of configuration changes. `change` records that a setting took a value at a time, and these times strictly increase from call to call. `value_at` returns the value that a setting had at a given time, or an empty string if it had not been set by then.
    constraints: ["At most 100,000 calls", "0 <= time <= 10^9", "Names and values are non-empty and at most 10 characters long"]
    function:
      name: SettingHistory
      methods:
        change: {params: {name: str, value: str, moment: int}}
        value_at: {params: {name: str, moment: int}, returns: str}
    cases:
      - {calls: [[change, mode, slow, 10], [change, mode, fast, 20], [value_at, mode, 15], [value_at, mode, 20]], want: [null, null, slow, fast], example: true}
      - {calls: [[change, mode, slow, 10], [value_at, mode, 9], [value_at, size, 10]], want: [null, "", ""], example: true}
      - {calls: [[value_at, a, 0]], want: [""]}
      - {calls: [[change, a, x, 0], [value_at, a, 0], [value_at, a, 1000000000]], want: [null, x, x]}
      - {calls: [[change, a, x, 1], [change, b, z, 2], [value_at, a, 2], [value_at, b, 1]], want: [null, null, x, ""]}
      - {calls: [[change, a, x, 1], [change, a, z, 10], [value_at, a, 9]], want: [null, null, x]}
      - {calls: [[change, a, x, 1], [value_at, a, 7], [change, a, z, 5], [value_at, a, 7]], want: [null, x, null, z]}
    solution: |
      from bisect import bisect_right
      from collections import defaultdict
      class SettingHistory:
          def __init__(self):
              self.moments = defaultdict(list)
              self.values = defaultdict(list)

          def change(self, name, value, moment):
              self.moments[name].append(moment)
              self.values[name].append(value)

          def value_at(self, name, moment):
              changes = bisect_right(self.moments[name], moment)
              return self.values[name][changes - 1] if changes else ""
    wrong_solution: |
      from bisect import bisect_right
      class SettingHistory:
          def __init__(self):
              self.moments, self.values = {}, {}
          def change(self, name, value, moment):
              self.moments.setdefault(name, []).append(moment)
              self.values.setdefault(name, []).append(value)
          def value_at(self, name, moment):
              if name not in self.moments:
                  return ""
              return self.values[name][bisect_right(self.moments[name], moment) - 1]
    generator: |
      def generate(rng, n):
          calls = []
          for step in range(n):
              name = rng.choice("ab")
              if rng.random() < 0.5:
                  calls.append(["change", name, f"v{step}", 2 * step])
              else:
                  calls.append(["value_at", name, rng.randint(0, 2 * step + 1)])
          return [], calls
    complexity: {time: O(1) for a change and O(log n) for a lookup, space: O(n), growth: n log n}
    hints:
      - Keep each setting's changes apart from the others.
      - What order do they end up in, with no effort from you?
      - You want the boundary between changes up to that time and changes after it.
    clarifications:
      - {ask: "Does a change at exactly that time count?", answer: "Yes."}
      - {ask: "Do lookups come in time order?", answer: "No. They may ask about any time, and see the changes recorded so far."}
    points:
      - text: Each setting keeps a list of its changes, which a lookup binary searches by time.
        also: ["dict of lists, bisect on the timestamp", "Each name maps to an ordered map where I take the floor entry."]
        wrong: A hash map keyed by name and exact time answers every lookup.
        level: confirm
        probe: How do you find the value for a time at which nothing changed?
      - text: The lookup takes the last change at or before the requested time.
        also: ["upper bound minus one, empty if there's none", "I find the first later change and step back one."]
        wrong: The lookup takes the change nearest to the requested time.
        level: detail
        probe: The time falls between two changes, or right on one. Which entry do you return?
      - text: A lookup takes O(log n) time.
        also: ["log n to read, constant to write", "Appending keeps the list sorted, so reads are logarithmic."]
        wrong: A lookup takes O(n) time.
        level: detail
        probe: What does a read cost for a setting with a million changes?
      - text: If changes arrive out of order, a balanced tree keeps both operations at O(log n).
        also: ["use a treemap or skip list", "An ordered map avoids shifting an array on each insertion."]
        wrong: Inserting into the middle of a sorted array takes O(log n).
        level: apply
        probe: Now changes can be reported late, in any order. What would you store them in?
    misconceptions:
      - text: The list must be sorted again before each lookup.
        correction: Times only increase, so appending already keeps it sorted.
        probe: Given how the changes arrive, what would that sort ever move?
    answer: I map each name to a list of its changes. Times only increase, so appending keeps the list sorted at constant cost. A lookup binary searches for the first change after the requested time and steps back one, returning an empty string if there is nothing before it. That makes reads O(log n). If changes came out of order, array insertion would be linear, so I would use a balanced tree for each setting.
    quiz:
      prompt: You insert a value into a sorted array of n items, finding its place by binary search. What is the worst-case cost?
      right: O(n), as later items must shift
      wrong: ["O(log n), as the search is the only work", "O(n log n), as it must be sorted again", "O(1), amortised"]
      explanation: Finding the place is logarithmic, but making room moves up to n items.

  - id: ring-buffer-oldest-entry
    title: Where the log wraps
    track: algorithms
    topic: binary-search
    roles: [backend, fullstack, devops, data]
    tags: [binary-search, rotated-array]
    difficulty: 3
    prompt: A device writes strictly increasing timestamps into a circular buffer, going back to the start when it is full. You have a dump of the full buffer, but not the write position. Return the index of the oldest entry, reading as few entries as you can.
    constraints: ["1 <= length of stamps <= 100,000", "0 <= timestamp <= 10^9, all different"]
    function: {name: oldest_index, params: {stamps: "list[int]"}, returns: int}
    cases:
      - {args: [[50, 60, 20, 30, 40]], want: 2, example: true}
      - {args: [[3, 8, 9]], want: 0, example: true}
      - {args: [[7]], want: 0}
      - {args: [[9, 4]], want: 1}
      - {args: [[4, 9]], want: 0}
      - {args: [[2, 3, 4, 5, 1]], want: 4}
      - {args: [[9, 0, 1, 2, 3, 4]], want: 1}
    solution: |
      def oldest_index(stamps):
          low, high = 0, len(stamps) - 1
          while low < high:
              middle = (low + high) // 2
              if stamps[middle] > stamps[high]:
                  low = middle + 1
              else:
                  high = middle
          return low
    wrong_solution: |
      def oldest_index(stamps):
          low, high = 0, len(stamps) - 1
          while low < high:
              middle = (low + high) // 2
              if stamps[middle] >= stamps[low]:
                  low = middle + 1
              else:
                  high = middle
          return low
    generator: |
      def generate(rng, n):
          stamps = [3 * index + rng.randint(0, 2) for index in range(n)]
          cut = rng.randrange(n)
          return [stamps[cut:] + stamps[:cut]]
    complexity: {time: O(log n), space: O(1)}
    hints:
      - Sketch the values. What shape do they make?
      - There are at most two rising runs. How can you tell which one an entry is in?
      - Compare the middle entry with one at an end of your range.
    clarifications:
      - {ask: "Can the oldest entry be at index 0?", answer: "Yes. Then the whole dump is ascending."}
      - {ask: "Are there empty slots or equal timestamps?", answer: "No, neither."}
    points:
      - text: Comparing the middle entry with the last shows which half holds the wrap.
        also: ["binary search, if mid is bigger than the right end go right", "I bisect for the first entry that is smaller than the first one."]
        wrong: The dump is not sorted, so every entry has to be read.
        level: confirm
        probe: What can one entry in the middle tell you about where the oldest is?
      - text: A middle entry below the last stays in the range, because it may be the oldest.
        also: ["high = mid, not mid - 1", "I remember that entry as the best so far before searching to its left."]
        wrong: The middle entry can always be excluded from the range.
        level: detail
        probe: Your probe happens to land on the oldest entry. How do you avoid losing it?
      - text: The running time is O(log n).
        also: ["logarithmic", "Each comparison halves the range."]
        wrong: The running time is O(n).
        level: detail
        probe: How many entries do you read from a buffer of n?
      - text: With equal timestamps, the worst case becomes O(n).
        also: ["duplicates can make it linear", "When the middle equals the end, I cannot tell which half to discard."]
        wrong: Equal timestamps leave the worst case at O(log n).
        level: apply
        probe: Now the clock is coarse, so many timestamps are equal. What happens to your guarantee?
    misconceptions:
      - text: If the middle entry is above the first, the oldest must be to its right.
        correction: That fails when the range is already ascending, where the oldest is the first.
        probe: Where does that rule take you for 3, 8, 9?
    answer: The dump is at most two rising runs, and I want the start of the lower one. I binary search, comparing the middle with the last entry of the range. If the middle is larger, the wrap is to its right. Otherwise the middle could itself be the oldest, so I keep it as the upper bound. That also handles a dump with no wrap, and takes O(log n). With equal timestamps a tie says nothing about the side, so the worst case becomes linear.
    quiz:
      prompt: In a rotated ascending array of distinct values, the middle value is greater than the last. Where is the minimum?
      right: Strictly right of the middle
      wrong: ["Strictly to the left of the middle", "At the middle or somewhere to its left", "On either side; there is no telling"]
      explanation: The values must drop somewhere between the middle and the end, and the minimum is just after that drop.

  - id: slowest-sufficient-printer
    title: The cheapest printer
    track: algorithms
    topic: binary-search
    roles: [backend, frontend, fullstack, data, ml]
    tags: [binary-search, search-on-answer]
    difficulty: 3
    prompt: A print shop has a list of jobs, each with a page count. A printer does a fixed number of pages a minute, and each job starts on a fresh minute, so it takes a whole number of minutes. Return the lowest whole speed that finishes all the jobs within the deadline, or -1 if no speed does.
    constraints: ["1 <= length of jobs <= 100,000", "1 <= pages in a job <= 10,000", "1 <= minutes <= 10^9"]
    function: {name: slowest_speed, params: {jobs: "list[int]", minutes: int}, returns: int}
    cases:
      - {args: [[10, 4, 7], 6], want: 4, example: true}
      - {args: [[5, 5, 5], 2], want: -1, example: true}
      - {args: [[1], 1], want: 1}
      - {args: [[9, 2, 30], 3], want: 30}
      - {args: [[3, 3], 1000000000], want: 1}
      - {args: [[10000], 3], want: 3334}
      - {args: [[5, 5, 5], 5], want: 5}
    solution: |
      def slowest_speed(jobs, minutes):
          if minutes < len(jobs):
              return -1
          low, high = 1, max(jobs)
          while low < high:
              speed = (low + high) // 2
              if sum((pages + speed - 1) // speed for pages in jobs) <= minutes:
                  high = speed
              else:
                  low = speed + 1
          return low
    wrong_solution: |
      def slowest_speed(jobs, minutes):
          return -1 if minutes < len(jobs) else (sum(jobs) + minutes - 1) // minutes
    generator: |
      def generate(rng, n):
          if n < 30:
              return [[rng.randint(1, 20) for _ in range(n)], rng.randint(max(1, n - 1), 4 * n)]
          return [[rng.randint(1, 10000) for _ in range(n)], 2 * n]
    complexity: {time: O(n log m) for a largest job of m pages, space: O(1), growth: "n"}
    hints:
      - If someone proposed a speed, how would you check it?
      - If that speed works, what do you know about the faster ones?
      - Work out the lowest and highest speeds worth trying, and halve that range.
    clarifications:
      - {ask: "Can the rest of a minute be used for the next job?", answer: "No."}
      - {ask: "Is finishing exactly on the deadline allowed?", answer: "Yes."}
    points:
      - text: A binary search over speeds finds the lowest one that meets the deadline.
        also: ["binary search on the answer, from 1 to the biggest job", "Any speed above a working one also works, so I bisect for the boundary."]
        wrong: The answer is the total pages divided by the minutes, rounded up.
        level: confirm
        probe: How do you home in on the speed without trying them all?
      - text: A speed is checked by rounding each job's time up before adding the times.
        also: ["sum of ceil(pages / speed)", "Every job takes whole minutes, so I use ceiling division for each."]
        wrong: A speed is checked by adding all the pages and rounding up once.
        level: detail
        probe: How do you work out how long a given speed takes?
      - text: The running time is O(n log m), where m is the largest job.
        also: ["n times log of the max pages", "There is one linear check for each halving of the speed range."]
        wrong: The running time is O(log n).
        level: detail
        probe: What is the total cost, counting the checks?
      - text: With no known upper bound, doubling the speed until it works gives a range to search.
        also: ["keep doubling, then binary search", "An exponential search finds a bound in logarithmically many tries."]
        wrong: Without an upper bound, the speeds must be tried one at a time.
        level: apply
        probe: Now you cannot see the jobs, and can only ask whether a speed is enough. Some speed is. How do you search?
    misconceptions:
      - text: The jobs have to be sorted before binary search can be used.
        correction: The search is over speeds, whose results are already ordered; the jobs' order is irrelevant.
        probe: How does shuffling the jobs change the time taken at a given speed?
    answer: Each job needs at least a minute, so fewer minutes than jobs gives -1. Otherwise a faster printer is never worse, so I binary search speeds from 1 to the largest job. To check one, I round each job's minutes up and add them. A speed that works becomes the upper bound, and one that fails is excluded. That is O(n log m). If I could only ask whether a speed works, I would double it until it did and then bisect.
    quiz:
      prompt: You binary search for the lowest capacity that passes a check. What must be true for that to be correct?
      right: Every capacity above a passing one also passes
      wrong: ["The input items are in sorted order", "Exactly one capacity passes the check", "The check itself runs in constant time"]
      explanation: Discarding half of the range is only safe when the results switch from fail to pass just once.

  - id: spread-out-beehives
    title: Spacing the beehives
    track: algorithms
    topic: binary-search
    roles: [backend, fullstack, data, ml]
    tags: [binary-search, search-on-answer, greedy]
    difficulty: 4
    prompt: A beekeeper has stands at different positions along a lane, listed in no order, and some hives to put on them, one to a stand. The two closest hives should be as far apart as possible. Return that distance.
    constraints: ["2 <= hives <= length of stands <= 100,000", "0 <= position <= 10^9, all different"]
    function: {name: widest_spacing, params: {stands: "list[int]", hives: int}, returns: int}
    cases:
      - {args: [[0, 11, 3, 7, 12], 3], want: 5, example: true}
      - {args: [[4, 20], 2], want: 16, example: true}
      - {args: [[1, 2, 3], 3], want: 1}
      - {args: [[0, 1, 2, 100], 3], want: 2}
      - {args: [[0, 1000000000, 5], 2], want: 1000000000}
      - {args: [[30, 10, 20, 0], 4], want: 10}
      - {args: [[0, 4, 5, 9, 10, 14], 4], want: 4}
    solution: |
      def widest_spacing(stands, hives):
          ordered = sorted(stands)
          low, high = 1, ordered[-1] - ordered[0]
          while low < high:
              gap = (low + high + 1) // 2
              if hives_that_fit(ordered, gap) >= hives:
                  low = gap
              else:
                  high = gap - 1
          return low

      def hives_that_fit(ordered, gap):
          placed, previous = 1, ordered[0]
          for position in ordered:
              if position - previous >= gap:
                  placed, previous = placed + 1, position
          return placed
    wrong_solution: |
      def widest_spacing(stands, hives):
          return (max(stands) - min(stands)) // (hives - 1)
    generator: |
      def generate(rng, n):
          if n < 30:
              return [rng.sample(range(4 * n + 2), n + 1), rng.randint(2, n + 1)]
          return [rng.sample(range(10**9), n), n // 10]
    complexity: {time: O(n log n + n log d) for a lane of length d, space: O(n), growth: n log n}
    hints:
      - Try an easier question. Can the hives be placed at least ten metres apart?
      - For that question, is there ever a reason to pass over the first stand that is far enough?
      - As the required distance grows, the answer to it changes only once.
    clarifications:
      - {ask: "Can a hive go between stands?", answer: "No."}
      - {ask: "Are there always enough stands?", answer: "Yes, and there are at least two hives."}
    points:
      - text: A binary search over the distance finds the largest spacing at which all the hives fit.
        also: ["binary search on the min gap", "If a spacing works then any smaller one does, so I bisect on it."]
        wrong: The answer is the lane's length divided evenly between the hives.
        level: confirm
        probe: How do you find the best distance without trying every placement?
      - text: A spacing is tested by putting each hive on the earliest sorted stand that is far enough.
        also: ["greedy from the left and count how many fit", "Placing a hive as early as possible leaves the most room for the rest."]
        wrong: Testing a spacing needs backtracking over the choices of stands.
        level: detail
        probe: How do you decide whether one particular distance is achievable?
      - text: After sorting, the search takes O(n log d) time for a lane of length d.
        also: ["n log n to sort plus n log range", "There are about thirty linear checks after the sort."]
        wrong: The search takes O(n d) for a lane of length d.
        level: detail
        probe: What is the cost in terms of the number of stands and the lane's length?
      - text: With few hives, each check can binary search for the next stand instead of scanning.
        also: ["bisect to jump to the next position", "Jumping by lower bound makes a check cost k log n."]
        wrong: Every check must visit all the stands, however few hives there are.
        level: apply
        probe: Now there are a billion stands, already sorted, and five hives. How do you speed up each check?
    misconceptions:
      - text: Putting each new hive in the middle of the widest gap gives the best spacing.
        correction: Earlier hives may need to move when another is added, so placing them one by one is not optimal.
        probe: With stands at every metre from 0 to 12 and four hives, what does that give?
    answer: I sort the stands and binary search on the distance, since any spacing below a workable one also works. To test a spacing I put a hive on the first stand and each later hive on the earliest stand far enough along, which leaves the most room for the rest, and see whether enough fit. That costs O(n log n) for the sort and O(n log d) for the search. With very few hives I would jump to each next stand by binary search, making a check O(k log n).
    quiz:
      prompt: You test whether k items fit on sorted positions at least d apart. Which placement rule is always right?
      right: Take the earliest position that is far enough
      wrong: ["Take the position nearest the middle of the widest gap", "Take evenly spaced indices in the list", "Take the ends of the k widest gaps"]
      explanation: Moving an item to an earlier valid position never takes room from the items after it.

  - id: kth-in-sorted-price-grid
    title: Ranking a price table
    track: algorithms
    topic: binary-search
    roles: [backend, data, ml]
    tags: [binary-search, search-on-answer, matrices]
    difficulty: 4
    prompt: A courier's price table has a row for each weight and a column for each distance. Prices never fall along a row or down a column. Return the price that would stand at position `rank`, counting from 1, if all the cells were sorted. Avoid copying the table.
    constraints: ["1 <= rows, columns <= 300", "0 <= price <= 10^9", "1 <= rank <= number of cells"]
    function: {name: price_at_rank, params: {prices: "list[list[int]]", rank: int}, returns: int}
    cases:
      - {args: [[[2, 6, 9], [4, 7, 12]], 3], want: 6, example: true}
      - {args: [[[1, 3], [3, 8]], 3], want: 3, example: true}
      - {args: [[[5]], 1], want: 5}
      - {args: [[[1, 10, 100]], 2], want: 10}
      - {args: [[[0], [4], [1000000000]], 3], want: 1000000000}
      - {args: [[[7, 7], [7, 7]], 4], want: 7}
      - {args: [[[1, 20, 30], [2, 21, 31], [3, 22, 32]], 3], want: 3}
    solution: |
      def price_at_rank(prices, rank):
          low, high = prices[0][0], prices[-1][-1]
          while low < high:
              guess = (low + high) // 2
              if count_at_most(prices, guess) >= rank:
                  high = guess
              else:
                  low = guess + 1
          return low

      def count_at_most(prices, limit):
          count, width = 0, len(prices[0])
          for row in prices:
              while width and row[width - 1] > limit:
                  width -= 1
              count += width
          return count
    wrong_solution: |
      def price_at_rank(prices, rank):
          row, column = divmod(rank - 1, len(prices[0]))
          return prices[row][column]
    generator: |
      from math import isqrt
      def generate(rng, n):
          rows, columns = (min(300, isqrt(n) + rng.randint(0, 1)) for _ in range(2))
          prices, above = [], [0] * columns
          for _ in range(rows):
              row, price = [], 0
              for floor in above:
                  price = max(price, floor) + rng.randint(0, 4)
                  row.append(price)
              prices.append(row)
              above = row
          return [prices, rng.randint(1, rows * columns)]
    complexity: {time: O((r + c) log d) for r rows and c columns with a price range of d, space: O(1)}
    hints:
      - Given a price, could you say quickly how many cells are no dearer?
      - Those cells form a staircase shape in one corner.
      - Search the range of prices rather than the positions.
    clarifications:
      - {ask: "Do equal prices count separately?", answer: "Yes. Every cell counts."}
      - {ask: "Does each row start above where the previous one finished?", answer: "No. The rows' ranges can overlap."}
    points:
      - text: A binary search over prices finds the lowest with at least rank cells at or below it.
        also: ["binary search on the value and count cells <= mid", "A min-heap merging the rows reaches the answer after rank pops."]
        wrong: The table can be indexed as one sorted list, row after row.
        level: confirm
        probe: How do you find that price without sorting all the cells?
      - text: The cells at or below a price can be counted in one staircase walk from a corner.
        also: ["start top right and only go left or down", "I binary search each row for how many of its prices are within the limit."]
        wrong: Counting the cells at or below a price means reading every cell.
        level: detail
        probe: How quickly can you tell how many cells cost no more than a given amount?
      - text: The running time is O((r + c) log d), where d is the range of prices.
        also: ["rows plus columns, times log of the value range", "With the heap it is O(k log r) for rank k."]
        wrong: The running time is O(log(r c)).
        level: detail
        probe: What does your method cost, and which quantities does that depend on?
      - text: Counting by value needs no stored table, because cells can be computed on demand.
        also: ["same search, just call the formula in the walk", "The binary search only evaluates cells along the staircase, in constant memory."]
        wrong: The table has to be built in memory before it can be searched.
        level: apply
        probe: Now the table is a million by a million, given by a formula, and you want its median. What do you do?
    misconceptions:
      - text: Searching by value may finish on a price that is not in the table.
        correction: The count rises only at prices in the table, so the lowest price that reaches the rank is one of them.
        probe: If 8 is not in the table, how does the count for 8 compare with the count for 7?
    answer: I binary search between the cheapest and dearest prices for the lowest value with at least rank cells at or below it. The count only rises at real prices, so that value is in the table. To count, I walk a staircase from the top right, moving only left or down, in O(r + c). The total is O((r + c) log d) with constant space. For a huge table given by a formula the same method works, computing only the cells that the walk touches.
    quiz:
      prompt: A grid's rows and columns both ascend. From which cell can one comparison always rule out a whole row or column in a search?
      right: The top right corner
      wrong: ["The corner at the top left", "The bottom right corner", "The centre cell"]
      explanation: That cell is the largest of its row and the smallest of its column, so either outcome removes one of them.

  - id: rank-across-two-shards
    title: A rank across two shards
    track: algorithms
    topic: binary-search
    roles: [backend, data, ml]
    tags: [binary-search, sorted-input, selection]
    difficulty: 5
    prompt: Two servers each hold their response times in ascending order. To report a percentile, return the value at position `rank`, counting from 1, in the combined sorted order. Aim for logarithmic time, so do not merge them.
    constraints: ["0 <= length of each list <= 100,000", "1 <= rank <= the two lengths together", "0 <= value <= 10^9"]
    function: {name: combined_rank, params: {first: "list[int]", second: "list[int]", rank: int}, returns: int}
    cases:
      - {args: [[10, 30, 50], [20, 25, 60, 70], 4], want: 30, example: true}
      - {args: [[], [4, 8], 2], want: 8, example: true}
      - {args: [[5], [], 1], want: 5}
      - {args: [[1, 2], [8, 9], 2], want: 2}
      - {args: [[8, 9], [1, 2], 3], want: 8}
      - {args: [[3, 3, 3], [3, 4], 4], want: 3}
      - {args: [[100], [1, 2, 3, 4, 5], 6], want: 100}
      - {args: [[2, 4, 6], [0], 1], want: 0}
    solution: |
      def combined_rank(first, second, rank):
          low, high = max(0, rank - len(second)), min(rank, len(first))
          while low < high:
              taken = (low + high) // 2
              if first[taken] < second[rank - taken - 1]:
                  low = taken + 1
              else:
                  high = taken
          shares = [(first, low), (second, rank - low)]
          return max(values[count - 1] for values, count in shares if count)
    wrong_solution: |
      def combined_rank(first, second, rank):
          return sorted(set(first + second))[rank - 1]
    generator: |
      def generate(rng, n):
          values = [rng.randint(0, 2 * n) for _ in range(n)]
          cut = rng.randint(0, n)
          return [sorted(values[:cut]), sorted(values[cut:]), rng.randint(1, n)]
    complexity: {time: "O(log min(n, m))", space: O(1)}
    hints:
      - The smallest values overall are a prefix of one list and a prefix of the other.
      - If you choose how many come from the first list, the other number follows.
      - Look at the values beside the two cuts. How can you tell that you took too few?
    clarifications:
      - {ask: "Can one list be empty?", answer: "Yes, but not both."}
      - {ask: "Do equal values count separately?", answer: "Yes."}
    points:
      - text: A binary search chooses how many of the smallest values come from the first list.
        also: ["binary search the partition point", "I compare the values at k/2 in each list and discard the smaller prefix."]
        wrong: The answer always sits at half the rank in one of the two lists.
        level: confirm
        probe: What do you search over, if you never merge the lists?
      - text: A split is right when no value taken from either list exceeds a value left in the other.
        also: ["both left maxes are <= the opposite right mins", "The smaller prefix is safe to drop, because too few values can come before it."]
        wrong: A split is right when it takes equally many values from each list.
        level: detail
        probe: Which comparison tells you that a step is correct, and why?
      - text: The search range must be clamped so that neither list gives more values than it has.
        also: ["treat out of range as plus or minus infinity", "When one list runs out, I index straight into the other."]
        wrong: Both lists always contribute at least one value.
        level: detail
        probe: How do you cope when one list is far shorter than the rank?
      - text: The running time is O(log n), logarithmic in the size of the lists.
        also: ["O(log min(n, m))", "Each step halves what remains, so it is O(log k)."]
        wrong: The running time is O(n + m).
        level: detail
        probe: How many values do you read as the lists grow?
      - text: With many servers, binary search on the value while each server counts its entries below it.
        also: ["guess a value and sum the counts from each shard", "Every shard reports the rank of a pivot, and I narrow the range from the total."]
        wrong: With many servers, averaging their own percentiles gives the exact answer.
        level: apply
        probe: Now there are a hundred servers, and you still need the exact value. What do you do?
    misconceptions:
      - text: The combined median is the average of the two lists' medians.
        correction: Medians do not combine that way; the result depends on the lists' sizes and how they interleave.
        probe: What is the median of 1, 2, 3, 4, 5 together with a list holding only 1000?
    answer: The smallest rank values are a prefix of each list, so I binary search on how many come from the first, clamping the range so that neither list is overdrawn. If the first list's next value is below the last one taken from the second, I took too few. Once nothing taken exceeds anything left, the answer is the larger of the last values taken. That is O(log min(n, m)). With a hundred servers I would bisect on the value and add up each server's count at or below it.
    quiz:
      prompt: Two sorted lists are each cut so that the left parts hold k values in all. When are those the k smallest?
      right: When no left value exceeds a right one
      wrong: ["When the two left parts have the same length", "When the two left parts finish on the same value", "When each list has been cut at its own median"]
      explanation: Each list is already in order, so it is enough to compare each left part's last value with the other list's next one.
