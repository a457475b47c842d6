questions:
  - id: heap-print-queue
    title: An urgent print queue
    track: algorithms
    topic: heaps
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [priority-queue, class-design]
    difficulty: 1
    prompt: Build a print queue. `submit(job, priority)` adds a job, and `take()` removes and returns the waiting job with the highest priority, or -1 if none is waiting. Among equal priorities, the job submitted first goes first.
    constraints: ["Up to 100,000 calls, in any order.", "Job numbers and priorities are between 0 and 1,000,000."]
    function:
      name: PrintQueue
      methods:
        submit: {params: {job: int, priority: int}}
        take: {returns: int}
    cases:
      - {calls: [[submit, 10, 1], [submit, 20, 5], [take], [take]], want: [null, null, 20, 10], example: true}
      - {calls: [[submit, 8, 2], [submit, 3, 2], [take]], want: [null, null, 8], example: true}
      - {calls: [[take]], want: [-1]}
      - {calls: [[submit, 0, 0], [take], [take]], want: [null, 0, -1]}
      - {calls: [[submit, 1, 1], [submit, 2, 2], [take], [submit, 3, 3], [take], [take]], want: [null, null, 2, null, 3, 1]}
      - {calls: [[submit, 5, 4], [submit, 9, 4], [submit, 1, 4], [take], [take], [take]], want: [null, null, null, 5, 9, 1]}
      - {calls: [[submit, 1, 9], [submit, 7, 1], [take], [submit, 2, 1], [take]], want: [null, null, 1, null, 7]}
    solution: |
      from heapq import heappop, heappush
      from itertools import count

      class PrintQueue:
          def __init__(self):
              self.waiting = []
              self.arrivals = count()

          def submit(self, job, priority):
              heappush(self.waiting, (-priority, next(self.arrivals), job))

          def take(self):
              return heappop(self.waiting)[-1] if self.waiting else -1
    wrong_solution: |
      from heapq import heappop, heappush
      class PrintQueue:
          def __init__(self):
              self.waiting = []
          def submit(self, job, priority):
              heappush(self.waiting, (-priority, job))
          def take(self):
              return heappop(self.waiting)[1] if self.waiting else -1
    generator: |
      def generate(rng, n):
          jobs = rng.sample(range(n), n)
          return [], [["submit", job, rng.randint(0, n // 4)] if rng.random() < 0.65 else ["take"] for job in jobs]
    complexity: {time: O(log n) a call, space: O(n), growth: n log n}
    hints:
      - You never need the whole queue in order, only its front.
      - Which standard structure gives quick access to its largest item as items come and go?
      - Order a heap by priority, and then by a counter that goes up with each submission.
    clarifications:
      - {ask: "Is a larger number more urgent?", answer: "Yes."}
      - {ask: "May I use the standard library?", answer: "Yes."}
      - {ask: "Do job numbers go up over time?", answer: "No. They are distinct, but in no order."}
    points:
      - text: A heap keeps the highest-priority job at the top.
        also: ["use a priority queue, max heap", "A balanced tree ordered by priority gives the most urgent job quickly."]
        wrong: A plain first-in, first-out queue keeps the highest-priority job at the front.
        level: confirm
        probe: How do you store the waiting jobs?
      - text: An increasing sequence number breaks ties between equal priorities.
        also: ["add a counter to the tuple", "Jobs of the same priority are ordered by arrival, for instance in a queue per priority."]
        wrong: A heap returns equal priorities in arrival order by itself.
        level: detail
        probe: Three jobs have the same priority. What makes them come out in the right order?
      - text: Each submit or take costs O(log n) time.
        also: ["log n per op", "Pushing and popping take time proportional to the heap's height."]
        wrong: Each submit or take costs O(1) time.
        level: detail
        probe: With n jobs waiting, what does each call cost?
      - text: Cancelled jobs can be marked and then skipped when they reach the top.
        also: ["lazy deletion with a cancelled set", "A map from job to heap position allows removal in logarithmic time."]
        wrong: A plain heap can find any job to cancel in logarithmic time.
        level: apply
        probe: Users now want to cancel waiting jobs by number. How do you support that cheaply?
    misconceptions:
      - text: A heap keeps all of its items in sorted order.
        correction: It only orders each parent against its children, so just the top is known.
        probe: If you print the heap's array after a few submissions, what order do you expect to see?
    answer: I keep the jobs in a heap with the highest priority on top. Heaps are not stable, so each entry also carries an increasing sequence number that breaks ties by arrival. Submit pushes and take pops, returning -1 when it is empty, and each costs O(log n). To cancel jobs I would not search the heap. I would mark the job in a cancelled set and skip it when it reaches the top.
    quiz:
      prompt: In what order does a plain binary heap return items that have equal priority?
      right: In no order that you can rely on
      wrong: ["In the order they were added", "Most recently added first", "By their memory addresses"]
      explanation: Sifting moves items past one another without regard to arrival. Add a sequence number to the key if ties must be first in, first out.

  - id: heap-slowest-requests
    title: The slowest requests
    track: algorithms
    topic: heaps
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [top-k, selection]
    difficulty: 2
    prompt: Given a long list of request latencies, return the `k` largest, from largest to smallest. Assume that k is usually tiny next to the list, and aim to do less work than a full sort.
    constraints: ["0 to 1,000,000 latencies, each from 0 to 1,000,000.", "k is at least 1. If there are fewer than k latencies, return them all."]
    function: {name: slowest_requests, params: {latencies: "list[int]", k: int}, returns: "list[int]"}
    cases:
      - {args: [[40, 900, 15, 300, 70], 2], want: [900, 300], example: true}
      - {args: [[8, 2, 8, 5], 3], want: [8, 8, 5], example: true}
      - {args: [[], 2], want: []}
      - {args: [[3, 6], 5], want: [6, 3]}
      - {args: [[0], 1], want: [0]}
      - {args: [[1, 2, 3, 4, 5, 6], 4], want: [6, 5, 4, 3]}
      - {args: [[4, 4, 4], 2], want: [4, 4]}
    solution: |
      from heapq import heappush, heappushpop

      def slowest_requests(latencies, k):
          slowest = []
          for latency in latencies:
              if len(slowest) < k:
                  heappush(slowest, latency)
              else:
                  heappushpop(slowest, latency)
          return sorted(slowest, reverse=True)
    wrong_solution: |
      def slowest_requests(latencies, k):
          return sorted(set(latencies), reverse=True)[:k]
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, n) for _ in range(n)], rng.randint(1, 5) + n // 50]
    complexity: {time: O(n log k), space: O(k), growth: n log n}
    hints:
      - You only need to remember k candidates at a time.
      - When a new latency arrives, which candidate is at risk of losing its place?
      - Keep the candidates in a heap with the smallest on top.
    clarifications:
      - {ask: "Do repeated latencies count separately?", answer: "Yes."}
      - {ask: "May I use a library heap?", answer: "Yes, but be ready to say what it does."}
    points:
      - text: A min-heap of size k holds the largest latencies seen so far.
        also: ["keep a min heap of k items", "Quickselect partitions out the k largest, and only those are sorted.", "The whole list is turned into a max-heap, which is popped k times."]
        wrong: A max-heap of size k that drops its top holds the largest latencies seen so far.
        level: confirm
        probe: How do you pick out the slowest requests without ordering them all?
      - text: A new latency replaces the smallest kept one only when it is larger.
        also: ["push then pop the min when size goes over k", "Anything below the current k-th largest is discarded."]
        wrong: A new latency is kept only when it is larger than the largest kept one.
        level: detail
        probe: What decides whether a given latency is kept or thrown away?
      - text: The running time is O(n log k).
        also: ["n log k", "With quickselect it is O(n + k log k) on average.", "Building one heap of everything and popping k times is O(n + k log n)."]
        wrong: The running time is O(log k) in total.
        level: detail
        probe: What is the time complexity in terms of n and k?
      - text: Each machine sends only its own top k, and those lists are merged.
        also: ["local top k then top k of those", "The overall k largest must be among the per-server k largest, so only those travel."]
        wrong: Each machine needs to send only its single largest latency.
        level: apply
        probe: The latencies are spread over a thousand machines. How do you get the exact answer while moving little data?
    misconceptions:
      - text: To keep the k largest values in a bounded heap, it should be a max-heap.
        correction: The value to evict is the smallest of those kept, so it must be on top.
        probe: Your heap is full and a fairly large value arrives. Which item has to leave, and how do you find it?
    answer: I keep a min-heap of size k with the largest latencies so far. Its top is the weakest candidate, so a new latency replaces it only when it is larger, and otherwise is dropped. At the end I sort those k into descending order. That takes O(n log k) time and O(k) space, and works on a stream. Across many machines, each would send just its own top k, and I would merge those lists to take the top k again.
    quiz:
      prompt: You want the 100 largest numbers from an endless stream. What should you keep?
      right: A min-heap of 100, evicting its top
      wrong: ["A max-heap of 100, evicting its top each time", "The last 100 record highs", "A queue of the latest 100"]
      explanation: The smallest of the 100 kept is the one that a newcomer must beat, and a min-heap has it on top.

  - id: heap-checkout-tills
    title: When the shop empties
    track: algorithms
    topic: heaps
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [simulation, scheduling]
    difficulty: 2
    prompt: Customers wait in one line for `tills` identical tills, all free at time 0. Customer i needs `durations[i]` seconds, and whoever is at the front goes to a till the moment one is free. Return the time at which the last customer to finish is done.
    constraints: ["0 to 100,000 customers, and 1 to 100,000 tills.", "Durations are between 1 and 1,000."]
    function: {name: closing_time, params: {durations: "list[int]", tills: int}, returns: int}
    cases:
      - {args: [[9, 2, 3, 3], 2], want: 9, example: true}
      - {args: [[2, 2, 7], 2], want: 9, example: true}
      - {args: [[], 3], want: 0}
      - {args: [[4, 5, 6], 1], want: 15}
      - {args: [[4, 8], 5], want: 8}
      - {args: [[3, 3, 3, 3, 3], 2], want: 9}
      - {args: [[5, 1, 4, 2, 6, 1], 3], want: 9}
    solution: |
      from heapq import heapreplace

      def closing_time(durations, tills):
          free_at = [0] * tills
          for duration in durations:
              heapreplace(free_at, free_at[0] + duration)
          return max(free_at)
    wrong_solution: |
      def closing_time(durations, tills):
          return max(sum(durations[till::tills]) for till in range(tills))
    generator: |
      def generate(rng, n):
          return [[rng.randint(1, 9 if n < 50 else 1000) for _ in range(n)], rng.randint(1, 3) + n // 10]
    complexity: {time: O(n log k + k) for k tills, space: O(k), growth: n log n}
    hints:
      - There is no need to tick through the seconds.
      - What one number describes the state of a till?
      - Keep the tills' finishing times in a min-heap, and add each customer to the smallest.
    clarifications:
      - {ask: "May I reorder the customers?", answer: "No, they are served in the order given."}
      - {ask: "What if there are no customers?", answer: "Return 0."}
    points:
      - text: A min-heap of finishing times gives each customer the till that is free soonest.
        also: ["pop the earliest till, add the duration, push it back", "A priority queue jumps from one completion event to the next."]
        wrong: Handing customers to the tills in rotation gives each the till that is free soonest.
        level: confirm
        probe: How do you find the till that the next customer goes to?
      - text: The answer is the latest finishing time over all the tills.
        also: ["return the max in the heap", "A running maximum of every customer's end time is returned."]
        wrong: The answer is the finishing time of the last customer in the line.
        level: detail
        probe: Once everyone has been given a till, how do you read off the result?
      - text: The running time is O(n log k) for k tills.
        also: ["n log k", "Each customer costs one logarithmic heap operation."]
        wrong: The running time is O(log k) in total for k tills.
        level: detail
        probe: What is the time complexity for n customers and k tills?
      - text: With arrival times, a customer starts at the later of their arrival and the till's free time.
        also: ["start = max(arrival, free time)", "A till that is free early sits idle until the customer turns up."]
        wrong: With arrival times, a customer starts at the earlier of their arrival and the till's free time.
        level: apply
        probe: Now customers join the line at given times through the day. What changes in the calculation?
    misconceptions:
      - text: The closing time is the total work divided by the number of tills.
        correction: That is only a lower bound, since one customer cannot be split between tills.
        probe: One customer needs 100 seconds and there are ten tills. When does the shop empty?
    answer: I keep a min-heap with the time at which each till becomes free, all zero at first. For each customer I pop the soonest, add their duration and push it back. The answer is the latest finishing time in the heap, since an early, slow customer can outlast the final one. That is O(n log k) for k tills. With arrival times, each customer would start at the later of their arrival and the till's free time.
    quiz:
      prompt: Jobs of 9, 2, 3 and 3 seconds go, in that order, to whichever of two workers is free first. When is all the work done?
      right: At 9, when the first job ends
      wrong: ["At 8, when the last job in line ends", "At 12, as the workers take turns", "At 8.5, half the total"]
      explanation: One worker spends 9 seconds on the first job, while the other finishes the remaining three at 2, 5 and 8.

  - id: heap-merge-server-logs
    title: One timeline from many
    track: algorithms
    topic: heaps
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [k-way-merge, sorting]
    difficulty: 3
    prompt: Each of k servers has a log of timestamps in ascending order. Return one ascending list of all the timestamps, making use of the fact that each log is already sorted.
    constraints: ["0 to 10,000 logs, with up to 200,000 timestamps in all.", "Timestamps are between 0 and 1,000,000,000."]
    function: {name: merge_logs, params: {logs: "list[list[int]]"}, returns: "list[int]"}
    cases:
      - {args: [[[2, 9], [1, 3, 4], [7]]], want: [1, 2, 3, 4, 7, 9], example: true}
      - {args: [[[], [5, 5], [5]]], want: [5, 5, 5], example: true}
      - {args: [[]], want: []}
      - {args: [[[], []]], want: []}
      - {args: [[[0, 1, 2]]], want: [0, 1, 2]}
      - {args: [[[7, 8], [1, 2]]], want: [1, 2, 7, 8]}
      - {args: [[[3], [2], [], [1]]], want: [1, 2, 3]}
    solution: |
      from heapq import heapify, heappop, heappush

      def merge_logs(logs):
          heads = [(log[0], server, 0) for server, log in enumerate(logs) if log]
          heapify(heads)
          timeline = []
          while heads:
              timestamp, server, position = heappop(heads)
              timeline.append(timestamp)
              if position + 1 < len(logs[server]):
                  heappush(heads, (logs[server][position + 1], server, position + 1))
          return timeline
    wrong_solution: |
      from itertools import zip_longest
      def merge_logs(logs):
          return [stamp for row in zip_longest(*logs) for stamp in sorted(s for s in row if s is not None)]
    generator: |
      def generate(rng, n):
          logs = [[] for _ in range(2 + min(n // 10, 9000))]
          timestamp = 0
          for _ in range(n):
              timestamp += rng.randint(0, 2)
              rng.choice(logs).append(timestamp)
          return [logs]
    complexity: {time: O(n log k), space: O(k) besides the result, growth: n log n}
    hints:
      - Where can the earliest timestamp of all be?
      - After you take it, only one new candidate appears.
      - Keep each log's next timestamp in a min-heap, along with where it came from.
    clarifications:
      - {ask: "Can a log be empty?", answer: "Yes, and there may be no logs at all."}
      - {ask: "Should I keep duplicates?", answer: "Yes, every one."}
    points:
      - text: A min-heap holds the next timestamp of each log, so the smallest is always at hand.
        also: ["k way merge with a heap of the heads", "The logs are merged in pairs, halving their number each round."]
        wrong: Taking one timestamp from each log in rotation gives the sorted order.
        level: confirm
        probe: How do you find the timestamp that comes next in the output?
      - text: After a timestamp is output, the next one from the same log takes its place.
        also: ["store list and index, push the next from that list", "Only the pointer of the log that supplied the smallest value advances."]
        wrong: After a timestamp is output, every log advances by one position.
        level: detail
        probe: You have just written out one timestamp. What has to be updated?
      - text: The running time is O(n log k).
        also: ["n log k", "Each of the n timestamps costs work logarithmic in the number of logs."]
        wrong: The running time is O(n + k).
        level: detail
        probe: What is the time complexity for n timestamps across k logs?
      - text: Streaming each file through a small buffer keeps memory proportional to the number of logs.
        also: ["read in chunks, only the heads stay in memory", "An external merge reads the inputs sequentially and writes output as it goes."]
        wrong: All the files must be loaded into memory before they can be merged.
        level: apply
        probe: Now the logs are files totalling a terabyte, and you have a gigabyte of memory. How do you merge them?
    misconceptions:
      - text: Merging the logs one after another into a growing result is just as fast.
        correction: Early timestamps are copied again in every later merge, which takes O(n * k).
        probe: With a thousand logs, how many times is a timestamp from the first one copied?
    answer: I put the first timestamp of each non-empty log in a min-heap, along with its log and position. I pop the smallest, append it to the result, and push the next timestamp from that same log. The heap never holds more than k entries, so the time is O(n log k). For huge files it works unchanged as an external merge. I stream each file through a small buffer and write the output as I go, so memory depends only on the number of logs.
    quiz:
      prompt: k sorted lists of equal length, n items in all, are merged one at a time into a growing result. How long does that take?
      right: O(n * k)
      wrong: ["O(n log k)", "O(n + k log k)", "O(k log n)"]
      explanation: Each of the k merges copies the result so far, which averages about n / 2 items. A heap or pairwise merging takes O(n log k).

  - id: heap-late-packets
    title: Slightly shuffled packets
    track: algorithms
    topic: heaps
    roles: [backend, fullstack, devops, data, ml]
    tags: [sorting, streams]
    difficulty: 3
    prompt: Packets arrive almost in order. Each sequence number is at most `drift` places away from where it would be in the sorted list. Return the numbers in ascending order, doing less work than a general sort when the drift is small.
    constraints: ["0 to 200,000 distinct numbers, each from 0 to 1,000,000,000.", "The drift is 0 or more, and may exceed the list's length."]
    function: {name: restore_order, params: {packets: "list[int]", drift: int}, returns: "list[int]"}
    cases:
      - {args: [[20, 10, 40, 30], 1], want: [10, 20, 30, 40], example: true}
      - {args: [[3, 4, 1, 2, 6, 5], 2], want: [1, 2, 3, 4, 5, 6], example: true}
      - {args: [[], 2], want: []}
      - {args: [[7], 0], want: [7]}
      - {args: [[1, 5, 9], 0], want: [1, 5, 9]}
      - {args: [[9, 5, 1], 10], want: [1, 5, 9]}
      - {args: [[1, 4, 5, 2, 3, 6], 2], want: [1, 2, 3, 4, 5, 6]}
    solution: |
      from heapq import heappop, heappush

      def restore_order(packets, drift):
          held, ordered = [], []
          for packet in packets:
              heappush(held, packet)
              if len(held) > drift:
                  ordered.append(heappop(held))
          return ordered + sorted(held)
    wrong_solution: |
      def restore_order(packets, drift):
          size = drift + 1
          return [p for start in range(0, len(packets), size) for p in sorted(packets[start:start + size])]
    generator: |
      def generate(rng, n):
          drift = rng.randint(0, 3) + n // 50
          places = sorted(range(n), key=lambda place: place + rng.random() * (drift + 1))
          return [[3 * place + rng.randint(0, 2) for place in places], drift]
    complexity: {time: O(n log k) for a drift of k, space: O(k) besides the result, growth: n log n}
    hints:
      - How far into the list can the smallest number be?
      - Once you have output it, the same reasoning applies to the next one.
      - Hold a small min-heap, adding one packet and releasing one at each step.
    clarifications:
      - {ask: "Are the numbers consecutive?", answer: "No, there can be gaps."}
      - {ask: "Can a packet be early as well as late?", answer: "Yes, by up to the drift either way."}
    points:
      - text: A small min-heap slides over the list, releasing its smallest packet at each step.
        also: ["push each packet in a heap and pop the min as you go", "A bounded priority queue acts as a reorder buffer."]
        wrong: Sorting separate fixed blocks of the list puts every packet in place.
        level: confirm
        probe: How do you take advantage of the packets being close to their places?
      - text: The next smallest packet is always among the next drift + 1 candidates.
        also: ["heap needs k+1 items before popping", "It is safe to release one as soon as more than drift packets are held."]
        wrong: The next smallest packet is always among the next drift - 1 candidates.
        level: detail
        probe: Exactly how many packets must you hold before it is safe to release one?
      - text: The running time is O(n log k) for a drift of k.
        also: ["n log k", "Each packet costs time logarithmic in the drift."]
        wrong: The running time is O(k log n) for a drift of k.
        level: detail
        probe: What is the time complexity in terms of the length and the drift?
      - text: A packet smaller than the last one released shows that the drift bound was broken.
        also: ["compare with the last emitted, if lower its too late", "The last output acts as a watermark, and anything below it is dropped or handled separately."]
        wrong: The heap still outputs everything in order when the drift bound is broken.
        level: apply
        probe: On a live stream, a packet sometimes comes far later than promised. How would you notice?
    misconceptions:
      - text: Sorting each block of drift + 1 packets on its own sorts the whole list.
        correction: A packet near the edge of a block may belong in the next or the previous block.
        probe: With a drift of 1, what does that do to 1, 3, 2, 4?
    answer: The smallest remaining packet must be among the next drift + 1 candidates, so I slide a min-heap of that size over the list. I push each packet, and once the heap holds more than drift of them I pop the smallest to the output. At the end I drain it. That takes O(n log k) time for a drift of k. On a live stream I would remember the last number released, since any packet smaller than it has broken the bound and needs separate handling.
    quiz:
      prompt: Each item of a list is at most k places from its sorted position. Exactly which places could hold the smallest item?
      right: Anywhere in the first k + 1 places
      wrong: ["Only in the first k places", "Anywhere in the first 2k places", "At any multiple of k"]
      explanation: It belongs at index 0, so it can be at any index from 0 to k, which makes k + 1 places.

  - id: heap-running-median
    title: A live median
    track: algorithms
    topic: heaps
    roles: [backend, fullstack, devops, data, ml]
    tags: [streams, class-design, order-statistics]
    difficulty: 4
    prompt: A dashboard shows the median of all the readings so far. Build a class in which `add(reading)` stores a reading and `median()` returns the middle one in sorted order. With an even count, return the lower of the two middle readings.
    constraints: ["Up to 200,000 calls, and `median` is never called before the first `add`.", "Readings are between -1,000,000 and 1,000,000."]
    function:
      name: LiveMedian
      methods:
        add: {params: {reading: int}}
        median: {returns: int}
    cases:
      - {calls: [[add, 9], [add, 1], [add, 4], [median]], want: [null, null, null, 4], example: true}
      - {calls: [[add, 6], [median], [add, 2], [median]], want: [null, 6, null, 2], example: true}
      - {calls: [[add, 0], [median], [median]], want: [null, 0, 0]}
      - {calls: [[add, 1], [add, 2], [add, 3], [add, 4], [median]], want: [null, null, null, null, 2]}
      - {calls: [[add, 5], [add, 4], [add, 3], [add, 2], [add, 1], [median]], want: [null, null, null, null, null, 3]}
      - {calls: [[add, 7], [add, 7], [add, 1], [median]], want: [null, null, null, 7]}
      - {calls: [[add, -3], [add, -8], [median], [add, 10], [median]], want: [null, null, -8, null, -3]}
    solution: |
      from heapq import heappush, heappushpop

      class LiveMedian:
          def __init__(self):
              self.lower_negated = []
              self.upper = []

          def add(self, reading):
              if len(self.lower_negated) == len(self.upper):
                  heappush(self.lower_negated, -heappushpop(self.upper, reading))
              else:
                  heappush(self.upper, -heappushpop(self.lower_negated, -reading))

          def median(self):
              return -self.lower_negated[0]
    wrong_solution: |
      from heapq import heappush
      class LiveMedian:
          def __init__(self):
              self.readings = []
          def add(self, reading):
              heappush(self.readings, reading)
          def median(self):
              return self.readings[(len(self.readings) - 1) // 2]
    generator: |
      def generate(rng, n):
          calls = [["add", rng.randint(-n, n)] if i == 0 or rng.random() < 0.6 else ["median"] for i in range(n)]
          return [], calls + [["median"]]
    complexity: {time: "O(log n) to add, O(1) for the median", space: O(n), growth: n log n}
    hints:
      - You do not need the full order, only what lies either side of the middle.
      - Split the readings into a smaller half and a larger half. Which item of each matters?
      - Use a max-heap and a min-heap, and move an item across whenever their sizes drift apart.
    clarifications:
      - {ask: "Can readings repeat?", answer: "Yes, and each one counts."}
      - {ask: "Which call is more frequent?", answer: "Both are frequent, so both should be fast."}
    points:
      - text: A max-heap holds the lower half of the readings, while a min-heap holds the upper half.
        also: ["two heaps, median is on top", "A balanced tree with subtree sizes can select the middle reading."]
        wrong: A single heap holds the readings, with the median in the middle of its array.
        level: confirm
        probe: How do you organise the readings so that the middle one is easy to reach?
      - text: The halves are rebalanced after each add, so their sizes differ by at most one.
        also: ["move the top across when one heap gets too big", "Every insertion restores the balance, so the structure never leans to one side."]
        wrong: The halves stay the same size by themselves, without any rebalancing.
        level: detail
        probe: The readings arrive in increasing order for an hour. What keeps your answer right and fast?
      - text: Adding a reading takes O(log n) time.
        also: ["log n add, constant median", "An insertion needs a fixed number of logarithmic heap operations."]
        wrong: Adding a reading takes O(1) time.
        level: detail
        probe: With n readings stored, what does one more cost?
      - text: A histogram or a quantile sketch gives an approximate median in bounded memory.
        also: ["use t-digest or bucket counts", "A fixed-size random sample of the stream estimates the median."]
        wrong: A running sum and count give the exact median in bounded memory.
        level: apply
        probe: There are now billions of readings and only a few kilobytes to spare. What would you do?
    misconceptions:
      - text: Inserting into a sorted array takes O(log n), thanks to binary search.
        correction: Finding the place is O(log n), but shifting the later items is O(n).
        probe: The new reading belongs at the front of a million-item array. What happens to the others?
    answer: I keep the lower half in a max-heap and the upper half in a min-heap. After each add I rebalance, moving a top item across, so that the lower half has the same size or one more. The median is then the top of the lower half. Adding takes O(log n) and reading the median is constant. With billions of readings and little memory, I would accept an approximate answer from a histogram or a quantile sketch such as t-digest.
    quiz:
      prompt: Two heaps track a running median. Which arrangement puts the middle values on top?
      right: Max-heap for the low half, min-heap for the high
      wrong: ["Min-heap for the low half, and max-heap for the high", "A min-heap for each of the two halves", "A max-heap for each of the two halves"]
      explanation: The middle values are the largest of the low half and the smallest of the high half.

  - id: heap-fewest-recharges
    title: A rover on the plain
    track: algorithms
    topic: heaps
    roles: [backend, fullstack, data, ml]
    tags: [greedy, priority-queue]
    difficulty: 4
    prompt: A rover must drive `distance` kilometres and starts with enough energy for `charge` kilometres. Each cache `[position, energy]` on the way adds that many kilometres if the rover stops there, and its battery has no upper limit. Return the fewest stops that complete the trip, or -1 if it cannot be done.
    constraints: ["0 to 100,000 caches, in increasing order of position, all strictly between the start and the goal.", "The distance and each energy are 1 to 10,000,000, and the charge is 0 to 10,000,000."]
    function: {name: fewest_stops, params: {distance: int, charge: int, caches: "list[list[int]]"}, returns: int}
    cases:
      - {args: [30, 10, [[2, 20], [9, 5], [14, 6]]], want: 1, example: true}
      - {args: [20, 5, [[6, 50]]], want: -1, example: true}
      - {args: [8, 8, []], want: 0}
      - {args: [8, 7, []], want: -1}
      - {args: [10, 5, [[5, 5]]], want: 1}
      - {args: [12, 4, [[1, 3], [2, 3], [3, 3]]], want: 3}
      - {args: [25, 6, [[1, 2], [4, 4], [10, 15]]], want: 2}
      - {args: [3, 0, [[1, 9]]], want: -1}
    solution: |
      from heapq import heappop, heappush

      def fewest_stops(distance, charge, caches):
          passed_negated = []
          reach, stops = charge, 0
          for position, energy in [*caches, [distance, 0]]:
              while reach < position and passed_negated:
                  reach -= heappop(passed_negated)
                  stops += 1
              if reach < position:
                  return -1
              heappush(passed_negated, -energy)
          return stops
    wrong_solution: |
      def fewest_stops(distance, charge, caches):
          passed, stops = [], 0
          for position, energy in [*caches, [distance, 0]]:
              while charge < position and passed:
                  charge += passed.pop()
                  stops += 1
              if charge < position:
                  return -1
              passed.append(energy)
          return stops
    generator: |
      def generate(rng, n):
          least = 1 if n < 50 else 4
          caches, position = [], 0
          for _ in range(n):
              position += rng.randint(1, 4)
              caches.append([position, rng.randint(least, least + 6)])
          return [position + rng.randint(1, 4), rng.randint(least, 6), caches]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - You do not have to decide about a cache at the moment you pass it.
      - When you run dry, imagine going back in time to add one stop. Which would you add?
      - Keep the energy of passed caches in a max-heap, and pop only when you cannot reach the next point.
    clarifications:
      - {ask: "Is arriving with exactly zero energy all right?", answer: "Yes, at a cache or at the goal."}
      - {ask: "Can a cache be used twice?", answer: "No."}
    points:
      - text: When the energy runs out, the rover takes the largest cache that it has already passed.
        also: ["max heap of passed caches, pop when stuck", "Stops are chosen in hindsight, always the biggest unused one within reach."]
        wrong: When the energy runs out, the rover takes the last cache that it has passed.
        level: confirm
        probe: How do you choose which caches to stop at?
      - text: The trip is impossible when the next point is out of reach with no unused cache behind.
        also: ["heap empty and still short, return -1", "If all the reachable energy together falls short of the next position, it fails."]
        wrong: The trip is possible whenever the energy of all the caches adds up to the distance.
        level: detail
        probe: At what moment can you conclude that there is no way to finish?
      - text: The running time is O(n log n).
        also: ["n log n", "Each cache is pushed and popped at most once, at logarithmic cost."]
        wrong: The running time is O(n).
        level: detail
        probe: What is the time complexity for n caches?
      - text: With a different fee at each cache, the greedy choice fails, so dynamic programming is needed.
        also: ["becomes knapsack like, dp on cost", "A table of the farthest reach for each total fee replaces the heap."]
        wrong: With a different fee at each cache, taking the largest cache is still the cheapest plan.
        level: apply
        probe: Now each cache charges its own fee, and you want the lowest total bill. How would you approach it?
    misconceptions:
      - text: It is always best to drive to the farthest reachable cache and stop there.
        correction: A nearer cache may hold far more energy, and with no battery limit none of it is wasted.
        probe: You can reach a cache of 20 at kilometre 2 and a cache of 5 at kilometre 9. Which gets you farther?
    answer: I drive on and push each cache I pass on to a max-heap without committing to it. Whenever I cannot reach the next cache or the goal, I pop the largest passed cache and count a stop, as one stop can buy no more than that. If the heap is empty and I am still short, the trip is impossible. Each cache is pushed and popped at most once, so it is O(n log n). With different fees the greedy choice fails, and I would use knapsack-style dynamic programming for the farthest reach at each cost.
    quiz:
      prompt: A vehicle with an unlimited tank wants the fewest fuel stops. When its plan runs dry, which passed station should be added?
      right: The unused one with most fuel
      wrong: ["The unused one that it passed most recently", "The smallest that covers the next gap", "The very first one"]
      explanation: Every stop counts the same, and fuel from any passed station extends the range equally, so the largest amount is never worse.

  - id: heap-tightest-time-window
    title: Seen by every sensor
    track: algorithms
    topic: heaps
    roles: [backend, data, ml]
    tags: [k-way-merge, sliding-window]
    difficulty: 5
    prompt: Each of k sensors has an ascending list of the times at which it fired. Choose one time from every sensor so that the gap between the earliest and the latest chosen time is as small as possible. Return that gap.
    constraints: ["1 to 10,000 sensors, each with at least one time, and up to 200,000 times in all.", "Times are between 0 and 1,000,000,000."]
    function: {name: tightest_gap, params: {times: "list[list[int]]"}, returns: int}
    cases:
      - {args: [[[1, 12, 30], [8, 14], [3, 15, 40]]], want: 3, example: true}
      - {args: [[[2, 6], [6, 9]]], want: 0, example: true}
      - {args: [[[4, 9]]], want: 0}
      - {args: [[[1], [10], [4]]], want: 9}
      - {args: [[[1, 2, 3], [20, 21]]], want: 17}
      - {args: [[[5, 5, 5], [0, 7]]], want: 2}
      - {args: [[[10], [7, 14], [15]]], want: 5}
      - {args: [[[1, 50], [2, 90], [3, 70]]], want: 2}
    solution: |
      from heapq import heapify, heapreplace

      def tightest_gap(times):
          chosen = [(fired[0], sensor, 0) for sensor, fired in enumerate(times)]
          heapify(chosen)
          latest = max(fired[0] for fired in times)
          best = latest - chosen[0][0]
          while True:
              _, sensor, position = chosen[0]
              if position + 1 == len(times[sensor]):
                  return best
              following = times[sensor][position + 1]
              heapreplace(chosen, (following, sensor, position + 1))
              latest = max(latest, following)
              best = min(best, latest - chosen[0][0])
    wrong_solution: |
      def tightest_gap(times):
          picks = [[min(fired, key=lambda t: abs(t - anchor)) for fired in times] for anchor in times[0]]
          return min(max(pick) - min(pick) for pick in picks)
    generator: |
      from math import isqrt
      def generate(rng, n):
          sensors = isqrt(n) + rng.randint(0, 1)
          return [[sorted(rng.randint(0, 4 * n) for _ in range(max(1, n // sensors))) for _ in range(sensors)]]
    complexity: {time: O(n log k), space: O(k), growth: n log n}
    hints:
      - Start by choosing every sensor's first time.
      - Moving only forwards, which one choice could you change to narrow the gap?
      - Keep the chosen times in a min-heap and their maximum in a variable, and always advance the minimum.
    clarifications:
      - {ask: "Can times repeat?", answer: "Yes, within a list and across lists."}
      - {ask: "Are the lists the same length?", answer: "Not necessarily, but none is empty."}
    points:
      - text: The solution holds one time per sensor and always advances the earliest of them.
        also: ["min heap of pointers, pop the smallest and push its next", "A sliding window over the merged times shrinks while it still covers every sensor."]
        wrong: The solution holds one time per sensor and always advances the latest of them.
        level: confirm
        probe: How do you move from one candidate selection to the next?
      - text: The search stops when the sensor with the earliest time has no later one.
        also: ["stop once the popped list runs out", "It ends when no later window can still include every sensor."]
        wrong: The search drops an exhausted sensor and carries on with the others.
        level: detail
        probe: When do you know that no better gap is left to find?
      - text: The running time is O(n log k).
        also: ["n log k", "Each time goes once through a k-way merge, at logarithmic cost."]
        wrong: The running time is exponential in the number of sensors.
        level: detail
        probe: What is the time complexity for n times across k sensors?
      - text: A sliding window over the merged times can count how many distinct sensors it covers.
        also: ["merge them, two pointers with counts per sensor", "Extend the window until it holds m different sensors, then shrink it from the left."]
        wrong: Using the m sensors with the longest lists always gives the smallest gap.
        level: apply
        probe: Now it is enough for any m of the k sensors to have fired. How do you find the smallest gap?
    misconceptions:
      - text: Taking each sensor's nearest time to an anchor from the first sensor gives the smallest gap.
        correction: The nearest times can fall on both sides of the anchor, when slightly farther ones on one side would be tighter.
        probe: The lists are [10], [7, 14] and [15]. What do you pick, and what is the best gap?
    answer: I hold one time per sensor in a min-heap and track their maximum. The only move that can narrow the gap is advancing the earliest time, so I replace it with that sensor's next one, update the maximum and record the best gap. When the earliest sensor has no later time I stop, as the minimum can never rise again. That is O(n log k). If any m sensors were enough, I would merge all the times and slide a window over them, counting the distinct sensors inside.
    quiz:
      prompt: One pointer moves forwards in each of k sorted lists, seeking the smallest spread of the k values. Which should advance next?
      right: The one at the minimum
      wrong: ["The one at the current maximum", "The one with the smallest next step", "The one with the most items left"]
      explanation: Advancing any other pointer leaves the minimum in place and cannot lower the maximum, so the spread cannot shrink.
