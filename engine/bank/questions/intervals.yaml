questions:
  - id: festival-clash-check
    title: A festival plan
    track: algorithms
    topic: intervals
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [intervals, sorting]
    difficulty: 1
    prompt: You have picked some shows at a festival, each given as `[start, finish]`, in no order. Return whether you can watch every one in full. You can go straight to a show that starts just as another finishes.
    constraints: ["0 <= number of shows <= 100,000", "0 <= start < finish <= 10^9"]
    function: {name: can_see_all, params: {shows: "list[list[int]]"}, returns: bool}
    cases:
      - {args: [[[14, 16], [10, 12], [12, 13]]], want: true, example: true}
      - {args: [[[9, 12], [18, 19], [11, 13]]], want: false, example: true}
      - {args: [[]], want: true}
      - {args: [[[0, 1]]], want: true}
      - {args: [[[2, 4], [2, 4]]], want: false}
      - {args: [[[3, 4], [0, 10]]], want: false}
      - {args: [[[5, 6], [4, 5], [3, 4]]], want: true}
    solution: |
      from itertools import pairwise
      def can_see_all(shows):
          return all(finish <= start for (_, finish), (start, _) in pairwise(sorted(shows)))
    wrong_solution: |
      def can_see_all(shows):
          ordered = sorted(shows)
          return all(a[1] < b[0] for a, b in zip(ordered, ordered[1:]))
    generator: |
      def generate(rng, n):
          shows = [[3 * slot, 3 * slot + rng.randint(1, 3)] for slot in range(n)]
          if n < 30:
              rng.choice(shows)[1] += rng.randint(0, 3)
          rng.shuffle(shows)
          return [shows]
    complexity: {time: O(n log n), space: O(n) for the sorted copy, growth: n log n}
    hints:
      - How would you lay the shows out to check them by eye?
      - Once they are laid out, which shows need comparing?
      - Decide what should happen when one finish equals the next start.
    clarifications:
      - {ask: "Is there any travel time?", answer: "No."}
      - {ask: "What if I picked no shows?", answer: "Return true."}
    points:
      - text: After sorting by start time, only neighbouring shows need comparing.
        also: ["sort them and check each against the previous", "In time order, any clash shows up between two consecutive shows."]
        wrong: Comparing neighbours in the order given finds every clash.
        level: confirm
        probe: How do you avoid checking every pair of shows?
      - text: Two shows clash only if the later one starts strictly before the earlier one finishes.
        also: ["next start < previous end, equal is fine", "Touching shows are allowed, so the comparison is strict."]
        wrong: Two shows clash when one starts exactly as the other finishes.
        level: detail
        probe: What exactly is your test for a clash?
      - text: The running time is O(n log n).
        also: ["n log n because of the sort", "Sorting dominates the linear scan."]
        wrong: The running time is O(n), including the sort.
        level: detail
        probe: What is the overall cost for n shows?
      - text: With shows in a balanced tree, a new one is checked against its two neighbours in O(log n).
        also: ["keep them sorted and binary search for the one before and after", "An ordered map gives the predecessor and successor to compare with."]
        wrong: Each new show has to be compared with all the others.
        level: apply
        probe: Now shows are added one at a time, and each must be accepted or refused at once. What do you keep?
    misconceptions:
      - text: A clash always means that the second show in the input starts during the first.
        correction: The second may start earlier, or contain the first entirely.
        probe: What does that test say about 3 to 4, followed by 0 to 10?
    answer: I sort the shows by start time and compare each with the one before it. If it starts strictly before that one finishes there is a clash, while equal times are fine. If no neighbours clash, nothing further apart can. Sorting makes it O(n log n). If shows were added one by one, I would keep them in a balanced tree by start time and check only the show before and the show after, in O(log n).
    quiz:
      prompt: When do the non-empty half-open intervals [a, b) and [c, d) overlap?
      right: Exactly when both a < d and c < b hold
      wrong: ["Exactly when a < d or c < b", "Exactly when a <= c and c < b", "Exactly when a <= d and c <= b"]
      explanation: Each must start before the other finishes. Allowing equality would count intervals that only touch.

  - id: combine-outage-reports
    title: One outage or several
    track: algorithms
    topic: intervals
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [intervals, sorting]
    difficulty: 2
    prompt: Several monitors report outages as `[start, finish]`, in no order. Reports that overlap or touch belong to the same incident. Return each incident's start and finish, in time order.
    constraints: ["0 <= number of reports <= 100,000", "0 <= start < finish <= 10^9"]
    function: {name: combine_outages, params: {reports: "list[list[int]]"}, returns: "list[list[int]]"}
    cases:
      - {args: [[[20, 25], [3, 8], [6, 11]]], want: [[3, 11], [20, 25]], example: true}
      - {args: [[[2, 5], [5, 9]]], want: [[2, 9]], example: true}
      - {args: [[]], want: []}
      - {args: [[[0, 1]]], want: [[0, 1]]}
      - {args: [[[1, 10], [2, 3], [4, 5]]], want: [[1, 10]]}
      - {args: [[[3, 4], [1, 2]]], want: [[1, 2], [3, 4]]}
      - {args: [[[1, 2], [7, 8], [2, 7], [1, 2]]], want: [[1, 8]]}
    solution: |
      def combine_outages(reports):
          incidents = []
          for start, finish in sorted(reports):
              if incidents and start <= incidents[-1][1]:
                  incidents[-1][1] = max(incidents[-1][1], finish)
              else:
                  incidents.append([start, finish])
          return incidents
    wrong_solution: |
      def combine_outages(reports):
          incidents = []
          for start, finish in sorted(reports):
              if incidents and start <= incidents[-1][1]:
                  incidents[-1][1] = finish
              else:
                  incidents.append([start, finish])
          return incidents
    generator: |
      def generate(rng, n):
          starts = [rng.randint(0, 4 * n) for _ in range(n)]
          return [[[start, start + rng.randint(1, 6)] for start in starts]]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - In what order would the reports of one incident sit together?
      - Then each report either continues the current incident or opens a new one.
      - Try a short report that lies wholly inside a long one.
    clarifications:
      - {ask: "Are 1 to 2 and 3 to 4 the same incident?", answer: "No. There is a gap between 2 and 3."}
      - {ask: "Can reports be identical?", answer: "Yes."}
    points:
      - text: After sorting by start, each report either extends the last incident or begins a new one.
        also: ["sort by start and merge into the last one if they overlap", "I sweep the endpoints in order and close an incident when none is open."]
        wrong: One pass in the order given merges all the overlapping reports.
        level: confirm
        probe: How do you work out which reports belong together?
      - text: A merged incident finishes at the later of the two finish times.
        also: ["take the max of the ends", "A report contained in the incident leaves its finish unchanged."]
        wrong: A merged incident finishes when the newer report finishes.
        level: detail
        probe: What does your code do with 1 to 10, followed by 2 to 3?
      - text: The running time is O(n log n).
        also: ["n log n for the sort", "The merge is linear, so sorting dominates."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the number of reports?
      - text: If reports arrive in start order, only the current incident has to be kept.
        also: ["hold one open interval and emit it when there's a gap", "It needs constant memory, as earlier incidents can no longer change."]
        wrong: Even in start order, every report must be stored until the stream ends.
        level: apply
        probe: Now the reports stream in for ever, already ordered by start. How much must you remember?
    misconceptions:
      - text: It is enough to compare each sorted report with the report just before it.
        correction: An earlier, longer report may still be running, so compare with the merged incident.
        probe: How many incidents would you find in 1 to 10, 2 to 3 and 4 to 5?
    answer: I sort the reports by start and build the incidents in order. If a report starts at or before the last incident's finish, I extend that incident to the later of the two finishes, which deals with reports nested inside it. Otherwise it opens a new one. Sorting makes it O(n log n). On a stream that is already in start order I would hold only the current incident, and emit it when a report starts after its finish.
    quiz:
      prompt: You merge intervals in order of start, and the next one overlaps the current one. What is the merged finish?
      right: The later of the two finishes
      wrong: ["The finish of the interval that started later", "The earlier of the finishes", "The next interval's start"]
      explanation: The next interval may lie wholly inside the current one, so its finish is not always the later.

  - id: shared-free-time
    title: When both are free
    track: algorithms
    topic: intervals
    roles: [backend, frontend, fullstack, data]
    tags: [intervals, two-pointers]
    difficulty: 2
    prompt: Two colleagues each list their free periods as `[start, finish]`, in time order, with gaps between them. Return every stretch in which both are free for at least `minutes`, each at its full length, in time order.
    constraints: ["0 <= length of each list <= 100,000", "0 <= start < finish <= 10^9", "1 <= minutes <= 10^9"]
    function: {name: shared_free_time, params: {first: "list[list[int]]", second: "list[list[int]]", minutes: int}, returns: "list[list[int]]"}
    cases:
      - {args: [[[0, 60], [90, 150]], [[30, 100], [120, 200]], 30], want: [[30, 60], [120, 150]], example: true}
      - {args: [[[0, 10]], [[10, 20]], 1], want: [], example: true}
      - {args: [[], [[1, 5]], 1], want: []}
      - {args: [[[0, 100]], [[5, 10], [20, 30], [40, 42]], 5], want: [[5, 10], [20, 30]]}
      - {args: [[[2, 4], [6, 8]], [[0, 9]], 2], want: [[2, 4], [6, 8]]}
      - {args: [[[3, 7]], [[3, 7]], 4], want: [[3, 7]]}
      - {args: [[[3, 7]], [[3, 7]], 5], want: []}
    solution: |
      def shared_free_time(first, second, minutes):
          shared = []
          mine = theirs = 0
          while mine < len(first) and theirs < len(second):
              start = max(first[mine][0], second[theirs][0])
              finish = min(first[mine][1], second[theirs][1])
              if finish - start >= minutes:
                  shared.append([start, finish])
              if first[mine][1] == finish:
                  mine += 1
              else:
                  theirs += 1
          return shared
    wrong_solution: |
      def shared_free_time(first, second, minutes):
          overlaps = ([max(a[0], b[0]), min(a[1], b[1])] for a, b in zip(first, second))
          return [overlap for overlap in overlaps if overlap[1] - overlap[0] >= minutes]
    generator: |
      def generate(rng, n):
          def periods():
              times = sorted(rng.sample(range(6 * n), 2 * n))
              return [times[index:index + 2] for index in range(0, 2 * n, 2)]
          return [periods(), periods(), rng.randint(1, 3)]
    complexity: {time: O(n + m), space: O(1) beyond the output, growth: "n"}
    hints:
      - Start with one period from each person. What do they share?
      - One of those two periods can be of no further use.
      - Keep an index into each list, as in a merge.
    clarifications:
      - {ask: "Does a stretch of exactly that length count?", answer: "Yes. Its length is finish minus start."}
      - {ask: "Can one person's periods overlap or touch?", answer: "No."}
    points:
      - text: The overlap of two periods runs from the later start to the earlier finish.
        also: ["max of the starts, min of the ends", "Shared time begins once both are free and stops when either becomes busy."]
        wrong: The overlap of two periods runs from the earlier start to the later finish.
        level: confirm
        probe: Given one period from each person, what time do they share?
      - text: The pointer whose period finishes first is the one that advances.
        also: ["move on from whichever ends earlier", "The period that lasts longer stays, as it may overlap the other person's next one."]
        wrong: The pointer whose period starts first is the one that advances.
        level: detail
        probe: After comparing two periods, how do you choose the next pair?
      - text: The running time is O(n + m).
        also: ["linear", "Each step finishes with one period."]
        wrong: The running time is O(n m).
        level: detail
        probe: What is the cost in terms of the two lists' lengths?
      - text: A sweep over everyone's endpoints counts how many people are free at each moment.
        also: ["plus one at starts, minus one at ends, look for the count", "I process the boundaries in time order and report where enough periods are open."]
        wrong: Intersecting everyone's lists finds the times when most of them are free.
        level: apply
        probe: Now there are fifty people, and any forty of them will do. How do you find the times?
    misconceptions:
      - text: After finding an overlap, both pointers can move on.
        correction: One long period can overlap several of the other person's.
        probe: One person is free all day, and the other has three short gaps. How many do you find?
    answer: I keep an index in each list. The two current periods share the time from the later start to the earlier finish, which I keep if it is long enough. Then I advance whichever finishes first, since it cannot meet anything later, while the other still might. That is O(n + m). For forty out of fifty people I would sweep all the endpoints in order with a count of who is free, then check that the same forty stay for the whole meeting.
    quiz:
      prompt: You intersect two sorted lists of disjoint intervals, with a pointer in each. Which pointer moves after a comparison?
      right: The one that finishes first
      wrong: ["The one whose interval starts first", "The one with the shorter interval", "Both, if they overlapped"]
      explanation: An interval that has finished cannot meet any later one, while the other may still do so.

  - id: hire-bikes-needed
    title: Enough bikes for everyone
    track: algorithms
    topic: intervals
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [intervals, sweep-line]
    difficulty: 3
    prompt: A hire shop has bookings of the form `[start, finish, bikes]`, in no order. Bikes that come back at a given time can go out again at that same time. Return the fewest bikes that the shop needs to honour every booking.
    constraints: ["0 <= number of bookings <= 100,000", "0 <= start < finish <= 10^9", "1 <= bikes <= 100"]
    function: {name: bikes_needed, params: {bookings: "list[list[int]]"}, returns: int}
    cases:
      - {args: [[[9, 12, 2], [11, 15, 3], [13, 14, 1]]], want: 5, example: true}
      - {args: [[[1, 4, 2], [4, 6, 3]]], want: 3, example: true}
      - {args: [[]], want: 0}
      - {args: [[[0, 1000000000, 7]]], want: 7}
      - {args: [[[2, 5, 1], [2, 5, 1], [2, 5, 1]]], want: 3}
      - {args: [[[0, 10, 1], [1, 2, 1], [3, 4, 1], [5, 6, 1]]], want: 2}
      - {args: [[[5, 9, 4], [1, 5, 4], [4, 6, 1]]], want: 5}
    solution: |
      from collections import Counter
      from itertools import accumulate
      def bikes_needed(bookings):
          changes = Counter()
          for start, finish, bikes in bookings:
              changes[start] += bikes
              changes[finish] -= bikes
          return max(accumulate(changes[moment] for moment in sorted(changes)), default=0)
    wrong_solution: |
      def bikes_needed(bookings):
          return max((sum(b for s, f, b in bookings if s <= start <= f) for start, _, _ in bookings), default=0)
    generator: |
      def generate(rng, n):
          starts = [rng.randint(0, n + 2) for _ in range(n)]
          return [[[start, start + rng.randint(1, n // 2 + 1), rng.randint(1, 5)] for start in starts]]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - Think about how many bikes are out at each moment.
      - At which moments can that number change?
      - Split each booking into two events and go through them in order.
    clarifications:
      - {ask: "Are the bikes interchangeable?", answer: "Yes."}
      - {ask: "Can the times be very large?", answer: "Yes, up to a billion."}
    points:
      - text: The answer is the peak of a running total over the starts and finishes in time order.
        also: ["sweep line, add at start, subtract at end, take the max", "I go through the bookings by start, with a min-heap of finishes to release bikes."]
        wrong: The answer is the most bikes among all the bookings that overlap any one booking.
        level: confirm
        probe: How do you find the busiest moment?
      - text: At equal times, returns are counted before new hires.
        also: ["process ends before starts on a tie", "I net all the changes at one time before reading the total."]
        wrong: At equal times, new hires are counted before returns.
        level: detail
        probe: One booking finishes at four and another starts at four. How does your code treat that?
      - text: The running time is O(n log n).
        also: ["n log n from sorting the events", "Ordering the 2n endpoints dominates the linear sweep."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What does it cost for n bookings?
      - text: With a small range of times, a difference array replaces the sort.
        also: ["bucket the changes by minute and prefix sum", "An array indexed by time makes it linear in the bookings plus the range."]
        wrong: Even with a small range of times, a comparison sort is unavoidable.
        level: apply
        probe: Now there are a billion bookings, but all the times are minutes of one day. How can you go faster?
    misconceptions:
      - text: All the bookings that overlap one booking need their bikes at the same time.
        correction: They may overlap it at different moments, and so share bikes among themselves.
        probe: One bike is out all day, and three single hires follow one another. How many bikes is that?
    answer: The shop needs as many bikes as are ever out at once. I turn each booking into an increase at its start and a decrease at its finish, add up the changes for each time so that returns offset hires at the same moment, and take the peak of the running total in time order. Sorting makes it O(n log n). If the times were just minutes of a day, I would use a difference array of those minutes and skip the sort.
    quiz:
      prompt: A room freed at ten can be reused at ten. In a sweep that counts the rooms needed, how should events at the same time be ordered?
      right: Finishes before starts
      wrong: ["Starts before any finishes", "In the order of the input", "Longest meeting's event first"]
      explanation: Counting a start first would briefly include both meetings and overstate the peak.

  - id: missing-download-ranges
    title: Resuming a download
    track: algorithms
    topic: intervals
    roles: [backend, frontend, fullstack, devops, data]
    tags: [intervals, sorting]
    difficulty: 3
    prompt: A file of `size` bytes was partly downloaded. Each piece received is `[start, stop]`, covering the bytes from start up to but not including stop. Pieces come in no order and may overlap. Return the ranges still missing, in the same form, in ascending order and as few as possible.
    constraints: ["1 <= size <= 10^9", "0 <= number of pieces <= 100,000", "0 <= start < stop <= size"]
    function: {name: missing_ranges, params: {size: int, pieces: "list[list[int]]"}, returns: "list[list[int]]"}
    cases:
      - {args: [100, [[40, 60], [10, 20], [50, 70]]], want: [[0, 10], [20, 40], [70, 100]], example: true}
      - {args: [8, [[0, 4], [4, 8]]], want: [], example: true}
      - {args: [5, []], want: [[0, 5]]}
      - {args: [1, [[0, 1]]], want: []}
      - {args: [12, [[0, 10], [2, 3], [6, 7]]], want: [[10, 12]]}
      - {args: [1000000000, [[1, 1000000000]]], want: [[0, 1]]}
      - {args: [9, [[5, 9], [0, 4], [0, 4]]], want: [[4, 5]]}
    solution: |
      def missing_ranges(size, pieces):
          missing = []
          reached = 0
          for start, stop in [*sorted(pieces), [size, size]]:
              if start > reached:
                  missing.append([reached, start])
              reached = max(reached, stop)
          return missing
    wrong_solution: |
      def missing_ranges(size, pieces):
          ordered = [[0, 0], *sorted(pieces), [size, size]]
          return [[a[1], b[0]] for a, b in zip(ordered, ordered[1:]) if a[1] < b[0]]
    generator: |
      def generate(rng, n):
          size = 4 * n + 1
          starts = [rng.randrange(size) for _ in range(n)]
          return [size, [[start, min(size, start + rng.randint(1, 7))] for start in starts]]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - The file is too large to tick off byte by byte.
      - Go through the pieces from left to right. What one number sums up your progress?
      - Remember the parts before the first piece and after the last.
    clarifications:
      - {ask: "Is there a gap between 0 to 4 and 4 to 8?", answer: "No. Byte 4 belongs to the second piece."}
      - {ask: "What if nothing was received?", answer: "The whole file is one missing range."}
    points:
      - text: In start order, a gap appears wherever a piece begins beyond the furthest byte reached.
        also: ["sort, keep a cursor at the max end, emit when start is past it", "I merge the pieces and return the spaces between the merged ranges."]
        wrong: A gap appears wherever a piece begins after the previous piece's stop, whatever came before.
        level: confirm
        probe: How do you spot a hole when the pieces can overlap or nest?
      - text: The stretch from the furthest byte reached to the file's size needs its own check.
        also: ["add the tail gap after the loop", "A sentinel piece at the end of the file produces the last range."]
        wrong: All the missing ranges lie between two pieces.
        level: detail
        probe: The download stopped halfway with no holes. How does your code report that?
      - text: The running time is O(n log n) in the number of pieces, whatever the file's size.
        also: ["n log n for the sort", "The cost comes from sorting the pieces, not from the bytes."]
        wrong: The running time is proportional to the file's size.
        level: detail
        probe: What does your cost depend on?
      - text: For live updates, an ordered map of merged ranges absorbs each new piece.
        also: ["keep disjoint intervals in a treemap and merge on insert", "I store the gaps in a balanced tree and trim those that a piece covers."]
        wrong: Each new piece requires sorting all the pieces again.
        level: apply
        probe: Now pieces keep arriving, and after each you must name the first missing byte. What do you maintain?
    misconceptions:
      - text: The file is complete once the pieces' lengths add up to its size.
        correction: Overlapping pieces count some bytes twice.
        probe: What if the first half arrives twice?
    answer: I sort the pieces by start and track the furthest position covered so far, beginning at zero. A piece that starts beyond it reveals a missing range. I then move the position to the larger of itself and the piece's stop, so nested pieces do no harm. Finally I add whatever lies between it and the file's size. It is O(n log n) in the pieces. For live updates I would keep merged ranges in an ordered map, joining each new piece with its neighbours.
    quiz:
      prompt: You scan ranges in order of start, looking for uncovered gaps. What should each start be compared with?
      right: The greatest finish among all the earlier ranges
      wrong: ["The finish of the range just before it", "The start of the range just before it", "The sum of the earlier ranges' lengths"]
      explanation: The previous range may be nested in an earlier, longer one that still covers the position.

  - id: fewest-inspection-visits
    title: The inspector's visits
    track: algorithms
    topic: intervals
    roles: [backend, fullstack, data, ml]
    tags: [intervals, greedy, sorting]
    difficulty: 3
    prompt: Each stall at a market is present from its first day to its last, both included, given as `[first, last]`. On one visit, an inspector sees every stall that is there that day. Return the fewest visits needed to see them all.
    constraints: ["0 <= number of stalls <= 100,000", "0 <= first <= last <= 10^9"]
    function: {name: fewest_visits, params: {stalls: "list[list[int]]"}, returns: int}
    cases:
      - {args: [[[1, 5], [8, 9], [3, 6], [6, 12]]], want: 2, example: true}
      - {args: [[[2, 4], [4, 7]]], want: 1, example: true}
      - {args: [[]], want: 0}
      - {args: [[[0, 0]]], want: 1}
      - {args: [[[0, 10], [1, 2], [4, 5]]], want: 2}
      - {args: [[[1, 1], [2, 2], [3, 3]]], want: 3}
      - {args: [[[1, 3], [3, 5], [5, 7], [7, 9]]], want: 2}
    solution: |
      def fewest_visits(stalls):
          visits, latest_visit = 0, -1
          for first, last in sorted(stalls, key=lambda stall: stall[1]):
              if first > latest_visit:
                  visits, latest_visit = visits + 1, last
          return visits
    wrong_solution: |
      def fewest_visits(stalls):
          visits, latest_visit = 0, -1
          for first, last in sorted(stalls):
              if first > latest_visit:
                  visits, latest_visit = visits + 1, last
          return visits
    generator: |
      def generate(rng, n):
          firsts = [rng.randint(0, 2 * n) for _ in range(n)]
          return [[[first, first + rng.randint(0, 6)] for first in firsts]]
    complexity: {time: O(n log n), space: O(n) for the sorted copy, growth: n log n}
    hints:
      - Which stall is the most urgent?
      - Is there any benefit in seeing it earlier than you must?
      - After that visit, set aside everyone seen and repeat.
    clarifications:
      - {ask: "Can a stall be seen on its last day?", answer: "Yes, and on its first."}
      - {ask: "Are the stalls sorted?", answer: "They can come in any order."}
    points:
      - text: Each visit is placed on the earliest last day among the stalls not yet seen.
        also: ["sort by end and visit at the end of the first unseen one", "In start order I shrink the common overlap, and add a visit when it becomes empty."]
        wrong: Each visit should go on the day when the most unseen stalls are present.
        level: confirm
        probe: How do you choose the day of each visit?
      - text: Delaying a visit to that last day loses no stall, because none of the unseen ones leaves earlier.
        also: ["going as late as possible can only catch more", "The stalls that trigger visits never overlap, so each needs its own visit anyway."]
        wrong: Visiting on that stall's first day always sees at least as many stalls.
        level: detail
        probe: Why can no other plan use fewer visits?
      - text: The running time is O(n log n).
        also: ["n log n, sort then one pass", "The sort dominates the linear scan."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does your time grow with the number of stalls?
      - text: When days have different costs, the greedy rule fails and dynamic programming is needed.
        also: ["greedy breaks, use dp over the days", "It becomes a shortest path over visit days that never skips a whole stall."]
        wrong: The same greedy rule also minimises the cost when days are priced differently.
        level: apply
        probe: Now each day has its own travel cost, and you want the cheapest plan. What happens to your approach?
    misconceptions:
      - text: One visit is enough for each merged group of overlapping stalls.
        correction: Stalls can be chained together by overlaps without all sharing one day.
        probe: Which single day sees 1 to 3, 3 to 5 and 5 to 7?
    answer: I sort the stalls by last day. Whenever one starts after my latest visit, I add a visit on its last day. It has to be seen by then, and since no unseen stall leaves sooner, waiting until that day can only catch more. The stalls that trigger visits do not overlap, so no plan can do better. It is O(n log n). If days had different costs, the latest day might be dear, so I would use dynamic programming over the day of the previous visit.
    quiz:
      prompt: You want the fewest points such that every closed interval contains one. Which greedy choice is always optimal?
      right: The earliest finish among those not yet hit
      wrong: ["The point that lies in the most intervals not yet hit", "The earliest start among those not yet hit", "The middle of the shortest one not yet hit"]
      explanation: That interval needs a point, and moving the point to its finish loses no other remaining interval.

  - id: studio-booking-diary
    title: The studio diary
    track: algorithms
    topic: intervals
    roles: [backend, frontend, fullstack]
    tags: [intervals, binary-search, class-design]
    difficulty: 4
    prompt: Build the diary for a recording studio. `book` takes a start and a finish, and accepts the session only if it overlaps no current one; sessions may touch. `cancel` removes the session that is in progress at a given moment, counting its start but not its finish. Each returns whether it succeeded. Avoid scanning every session.
    constraints: ["At most 100,000 calls", "0 <= start < finish <= 10^9", "0 <= moment <= 10^9"]
    function:
      name: StudioDiary
      methods:
        book: {params: {start: int, finish: int}, returns: bool}
        cancel: {params: {moment: int}, returns: bool}
    cases:
      - {calls: [[book, 9, 12], [book, 11, 14], [book, 12, 14]], want: [true, false, true], example: true}
      - {calls: [[book, 9, 12], [cancel, 12], [cancel, 10], [book, 8, 11]], want: [true, false, true, true], example: true}
      - {calls: [[cancel, 0]], want: [false]}
      - {calls: [[book, 5, 6], [book, 0, 10]], want: [true, false]}
      - {calls: [[book, 0, 10], [book, 5, 6], [book, 0, 10]], want: [true, false, false]}
      - {calls: [[book, 6, 8], [book, 2, 4], [book, 4, 6], [cancel, 4], [book, 3, 5], [book, 4, 5]], want: [true, true, true, true, false, true]}
      - {calls: [[book, 3, 5], [cancel, 2], [cancel, 3], [cancel, 3]], want: [true, false, true, false]}
    solution: |
      from bisect import bisect_right
      class StudioDiary:
          def __init__(self):
              self.starts = []
              self.finishes = []

          def book(self, start, finish):
              index = bisect_right(self.finishes, start)
              if index < len(self.starts) and self.starts[index] < finish:
                  return False
              self.starts.insert(index, start)
              self.finishes.insert(index, finish)
              return True

          def cancel(self, moment):
              index = bisect_right(self.finishes, moment)
              if index == len(self.starts) or self.starts[index] > moment:
                  return False
              del self.starts[index], self.finishes[index]
              return True
    wrong_solution: |
      class StudioDiary:
          def __init__(self):
              self.sessions = []
          def book(self, start, finish):
              if any(s <= start < f or s < finish <= f for s, f in self.sessions):
                  return False
              self.sessions.append((start, finish))
              return True
          def cancel(self, moment):
              before = len(self.sessions)
              self.sessions = [(s, f) for s, f in self.sessions if not s <= moment < f]
              return len(self.sessions) < before
    generator: |
      def generate(rng, n):
          calls = []
          for _ in range(n):
              moment = rng.randint(0, 2 * n)
              calls.append(["book", moment, moment + rng.randint(1, 5)] if rng.random() < 0.75 else ["cancel", moment])
          return [], calls
    complexity: {time: "O(log n) to search, plus O(n) to shift an array or O(log n) to update a balanced tree", space: O(n)}
    hints:
      - Accepted sessions never overlap. What does that let you do with them?
      - Only a session or two could possibly clash with a new one.
      - Keep them in time order and search for the place where the new one would go.
    clarifications:
      - {ask: "Does a refused booking leave any trace?", answer: "No."}
      - {ask: "My language has no balanced tree. Is a sorted array all right?", answer: "Yes, if you can say what it costs."}
    points:
      - text: Keeping the sessions in time order lets a search find the ones nearest a given time.
        also: ["treemap or sorted list with bisect", "A balanced tree keyed by start gives the floor and ceiling entries."]
        wrong: A hash set of start times is enough to detect overlaps.
        level: confirm
        probe: How do you store the sessions so that a call need not look at them all?
      - text: Only the neighbouring sessions can clash, because the stored sessions never overlap each other.
        also: ["just check the one before and the one after", "I test the first session that finishes after the new start."]
        wrong: Only the session that starts before the new one needs checking.
        level: detail
        probe: Which sessions do you compare a new booking with, and why is that enough?
      - text: Finding the position takes O(log n) time.
        also: ["log n per call with a tree", "The search is logarithmic, though inserting in an array shifts up to n items."]
        wrong: Finding the position takes O(1) time.
        level: detail
        probe: What does one booking cost in the structure that you chose?
      - text: With several rooms, the diary must track the peak number of overlapping sessions in a range.
        also: ["segment tree with range add and range max", "I keep plus and minus counts at the endpoints and sweep them to check the capacity."]
        wrong: With several rooms, checking the two neighbouring sessions is still enough.
        level: apply
        probe: Now there are five identical rooms, assigned on the day. How do you decide whether to accept a booking?
    misconceptions:
      - text: A booking is safe if neither its start nor its finish falls inside an existing session.
        correction: It may enclose an existing session completely.
        probe: The diary holds 5 to 6. What happens to a request for 0 to 10?
    answer: Accepted sessions never overlap, so I keep them in time order and only a neighbour can clash. To book, I search for the first session that finishes after the new start and refuse if it begins before the new finish. Cancelling uses the same search and checks that the session has begun. The search is O(log n); a balanced tree makes the update logarithmic too, where an array has to shift. With five rooms I would track overlap counts, using a segment tree with range add and range maximum.
    quiz:
      prompt: A new interval is accepted whenever neither of its endpoints lies inside an existing one. Which clash slips through?
      right: It wholly surrounds an existing one
      wrong: ["It lies wholly inside one of the existing ones", "It overlaps only the start of an existing one", "It overlaps only the end of one"]
      explanation: Both endpoints are then outside the existing interval, although its middle covers it.

  - id: cheapest-offer-timeline
    title: The best price over time
    track: algorithms
    topic: intervals
    roles: [backend, fullstack, data]
    tags: [intervals, sweep-line, heaps]
    difficulty: 5
    prompt: Sellers make offers of the form `[start, finish, price]`, each valid from its start up to but not including its finish. Return the history of the best price as `[time, price]` entries in time order, with one entry each time that the lowest valid price changes. Use a price of -1 whenever offers run out and leave none valid.
    constraints: ["0 <= number of offers <= 100,000", "0 <= start < finish <= 10^9", "1 <= price <= 10^9"]
    function: {name: best_price_history, params: {offers: "list[list[int]]"}, returns: "list[list[int]]"}
    cases:
      - {args: [[[1, 10, 50], [3, 6, 40], [12, 14, 70]]], want: [[1, 50], [3, 40], [6, 50], [10, -1], [12, 70], [14, -1]], example: true}
      - {args: [[[0, 4, 9], [4, 8, 9]]], want: [[0, 9], [8, -1]], example: true}
      - {args: [[]], want: []}
      - {args: [[[2, 3, 1]]], want: [[2, 1], [3, -1]]}
      - {args: [[[0, 9, 5], [2, 4, 8]]], want: [[0, 5], [9, -1]]}
      - {args: [[[1, 5, 7], [1, 5, 3], [1, 5, 3]]], want: [[1, 3], [5, -1]]}
      - {args: [[[0, 6, 1], [1, 3, 2], [2, 4, 3], [5, 9, 4]]], want: [[0, 1], [6, 4], [9, -1]]}
    solution: |
      from heapq import heappop, heappush
      NO_OFFER = -1
      def best_price_history(offers):
          upcoming = sorted(offers, reverse=True)
          moments = sorted({moment for start, finish, _ in offers for moment in (start, finish)})
          valid, history = [], []
          for moment in moments:
              while upcoming and upcoming[-1][0] == moment:
                  _, finish, price = upcoming.pop()
                  heappush(valid, (price, finish))
              while valid and valid[0][1] <= moment:
                  heappop(valid)
              best = valid[0][0] if valid else NO_OFFER
              if not history or history[-1][1] != best:
                  history.append([moment, best])
          return history
    wrong_solution: |
      def best_price_history(offers):
          moments = sorted({moment for offer in offers for moment in offer[:2]})
          return [[t, min((p for s, f, p in offers if s <= t < f), default=-1)] for t in moments]
    generator: |
      def generate(rng, n):
          starts = [rng.randint(0, 2 * n) for _ in range(n)]
          return [[[start, start + rng.randint(1, n // 2 + 2), rng.randint(1, n + 1)] for start in starts]]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - At which times can the best price change?
      - Moving through those times, you need the cheapest of a changing collection.
      - Does an expired offer do any harm while something cheaper is still valid?
    clarifications:
      - {ask: "One offer finishes as another at the same price starts. Is that a change?", answer: "No, so there is no entry."}
      - {ask: "Is there an entry before the first offer?", answer: "No. The history begins at the earliest start."}
      - {ask: "Are the offers sorted?", answer: "No."}
    points:
      - text: A sweep over the endpoints keeps the valid offers in a min-heap by price.
        also: ["sweep line with a heap of active prices", "I go through the starts and finishes in order with a sorted multiset of prices."]
        wrong: One variable for the lowest price so far is enough during the sweep.
        level: confirm
        probe: When the best offer runs out, how do you know the next best?
      - text: Expired offers are removed lazily, only when they reach the top of the heap.
        also: ["pop while the top has ended", "With a balanced tree I delete each offer directly at its finish."]
        wrong: A binary heap can find and delete any expired offer in constant time.
        level: detail
        probe: How do you deal with an offer that runs out while it is not the cheapest?
      - text: All the events at one time are applied before the best price is compared with the last entry.
        also: ["handle everything at that timestamp, then emit if it changed", "Grouping by time prevents false entries when offers meet."]
        wrong: An entry should be written after every single start or finish.
        level: detail
        probe: Several offers start and finish at the same instant. How do you avoid spurious entries?
      - text: The running time is O(n log n).
        also: ["n log n", "After the sort, each offer is pushed and popped once at logarithmic cost."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is your cost when most of the offers overlap?
      - text: Histories computed separately can be merged in linear time by taking the lower price at each change.
        also: ["each machine builds its own, then merge like merge sort", "The minimum is associative, so partial timelines combine pair by pair."]
        wrong: Separate histories can simply be concatenated and sorted by time.
        level: apply
        probe: Now the offers are spread over many machines. How do you get one history without moving them all?
    misconceptions:
      - text: The best price can only change when a new offer starts.
        correction: It also changes when the cheapest offer finishes.
        probe: What happens at 6 with offers from 1 to 10 at 50, and from 3 to 6 at 40?
    answer: The best price can change only at a start or a finish, so I sweep those times in order with a min-heap of price and finish. At each time I push all the offers that start, then pop from the top while it has expired; stale offers lower down can wait. Only then do I read the best price, recording it if it differs from the last entry. It is O(n log n). Across machines, each would build its own history, and I would merge them by taking the lower current price at each change.
    quiz:
      prompt: A sweep keeps active offers in a min-heap by price, and leaves expired ones in place. What must it do before reading the minimum?
      right: Pop while the top has expired
      wrong: ["Pop the top once if it has expired", "Rebuild the heap from all active offers", "Pop the offer that was pushed first"]
      explanation: Only the top affects the answer, but several expired offers may surface one after another.
