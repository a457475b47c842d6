questions:
  - id: greedy-most-downloads
    title: Filling a memory card
    track: algorithms
    topic: greedy
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [sorting, exchange-argument]
    difficulty: 1
    prompt: You have podcast episodes of the given sizes, and a memory card with `space` megabytes free. Return the largest number of whole episodes that fit on it.
    constraints: ["0 to 100,000 episodes, with sizes from 1 to 10,000.", "The space is 0 to 1,000,000,000."]
    function: {name: most_episodes, params: {sizes: "list[int]", space: int}, returns: int}
    cases:
      - {args: [[60, 20, 50, 30], 100], want: 3, example: true}
      - {args: [[40, 70], 30], want: 0, example: true}
      - {args: [[], 10], want: 0}
      - {args: [[1], 0], want: 0}
      - {args: [[5], 5], want: 1}
      - {args: [[3, 1, 2], 50], want: 3}
      - {args: [[4, 4, 4, 4], 11], want: 2}
    solution: |
      from itertools import accumulate

      def most_episodes(sizes, space):
          return sum(used <= space for used in accumulate(sorted(sizes)))
    wrong_solution: |
      def most_episodes(sizes, space):
          count = 0
          for size in sizes:
              if size <= space:
                  space, count = space - size, count + 1
          return count
    generator: |
      def generate(rng, n):
          sizes = [rng.randint(1, 9 if n < 50 else 2000) for _ in range(n)]
          return [sizes, rng.randint(sum(sizes) // 4, sum(sizes))]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - Every episode counts the same, whatever its size.
      - Which episode leaves the most room for the others?
      - Sort by size and keep taking episodes until one does not fit.
    clarifications:
      - {ask: "May the card be exactly full?", answer: "Yes."}
      - {ask: "Must I take the episodes in order?", answer: "No, any selection is fine."}
    points:
      - text: The solution takes the smallest episodes first until the next one does not fit.
        also: ["sort ascending and take while they fit", "A min-heap hands out the smallest remaining episode until the space runs out."]
        wrong: The solution takes the largest episodes first until the next one does not fit.
        level: confirm
        probe: Which episodes do you put on the card?
      - text: Swapping a chosen episode for a smaller one never makes the selection stop fitting.
        also: ["a smaller one counts the same and leaves more room", "The k smallest episodes have the lowest total of any k episodes."]
        wrong: The selection is best because it always leaves the least free space.
        level: detail
        probe: How would you convince me that no other selection holds more episodes?
      - text: The running time is O(n log n).
        also: ["n log n for the sort", "Sorting dominates, followed by one linear pass."]
        wrong: The running time is O(2^n).
        level: detail
        probe: What is the time complexity of making the selection?
      - text: With ratings to maximise, the problem becomes a knapsack that needs dynamic programming.
        also: ["greedy fails, its 0/1 knapsack", "A table of the best total rating for each amount of space replaces the greedy rule."]
        wrong: With ratings to maximise, taking the best rating per megabyte first is always optimal.
        level: apply
        probe: Now each episode has a rating, and you want the highest total rating. How do you solve that exactly?
    misconceptions:
      - text: Filling the card as completely as possible also fits the most episodes.
        correction: One large episode can fill the card, while several small ones leave a gap.
        probe: The card holds 100, and the sizes are 100, 30 and 30. What do you choose?
    answer: I sort the sizes and take the smallest episodes first, stopping when the next one does not fit. That is optimal because swapping any chosen episode for a smaller one keeps the count and never uses more space. The sort dominates, so it takes O(n log n). If episodes had ratings to maximise, the swap argument would fail. That is the 0/1 knapsack, and I would use dynamic programming over the space used.
    quiz:
      prompt: Whole files must fit in a fixed space. For which goal is taking the smallest first always optimal?
      right: Storing the greatest number of files
      wrong: ["Leaving the least space unused", "Storing the most total value", "Storing the most bytes"]
      explanation: The k smallest files take the least room of any k. Filling the space best, or maximising value, is a knapsack problem.

  - id: greedy-two-seat-kayaks
    title: Two-seat kayaks
    track: algorithms
    topic: greedy
    roles: [backend, frontend, fullstack, data, ml]
    tags: [sorting, pairing]
    difficulty: 2
    prompt: A club hires kayaks that each carry one or two people, with a combined weight of at most `limit`. Given everyone's weight, return the fewest kayaks that carry the whole group at once.
    constraints: ["0 to 100,000 people.", "Each weight is between 1 and the limit, which is at most 100,000."]
    function: {name: fewest_kayaks, params: {weights: "list[int]", limit: int}, returns: int}
    cases:
      - {args: [[50, 90, 60, 100], 150], want: 2, example: true}
      - {args: [[40, 40, 40], 150], want: 2, example: true}
      - {args: [[], 100], want: 0}
      - {args: [[70], 70], want: 1}
      - {args: [[60, 60, 60], 100], want: 3}
      - {args: [[50, 50], 100], want: 1}
      - {args: [[9, 1, 10, 5, 4], 10], want: 3}
    solution: |
      def fewest_kayaks(weights, limit):
          ordered = sorted(weights)
          lightest, heaviest = 0, len(ordered) - 1
          kayaks = 0
          while lightest <= heaviest:
              if ordered[lightest] + ordered[heaviest] <= limit:
                  lightest += 1
              heaviest -= 1
              kayaks += 1
          return kayaks
    wrong_solution: |
      def fewest_kayaks(weights, limit):
          ordered, kayaks = sorted(weights), 0
          while ordered:
              ordered = ordered[2:] if sum(ordered[:2]) <= limit else ordered[1:]
              kayaks += 1
          return kayaks
    generator: |
      def generate(rng, n):
          limit = rng.randint(4, 10) if n < 50 else 100_000
          return [[rng.randint(1, limit) for _ in range(n)], limit]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - Who is the hardest person to find a partner for?
      - Who gives that person the best chance of sharing?
      - Sort, and move inwards from both ends.
    clarifications:
      - {ask: "Can three light people share?", answer: "No, there are only two seats."}
      - {ask: "Can anyone be too heavy to go alone?", answer: "No."}
    points:
      - text: The heaviest remaining person is paired with the lightest whenever the two fit.
        also: ["sort, two pointers from both ends", "The heaviest person takes any partner who fits, such as the heaviest one that does."]
        wrong: The two lightest remaining people are paired whenever they fit.
        level: confirm
        probe: How do you decide who shares with whom?
      - text: A person who cannot share with the lightest cannot share with anyone, so they go alone.
        also: ["if even the lightest doesnt fit, the heavy one goes solo", "Every other partner weighs at least as much, so only the heavy pointer moves."]
        wrong: When the pair is too heavy, the lightest person goes alone.
        level: detail
        probe: The pair you are considering is over the limit. What do you do, and why is that safe?
      - text: The running time is O(n log n).
        also: ["n log n, the sort", "Sorting dominates the single linear sweep."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is the time complexity for a group of n?
      - text: With no limit on seats, the problem becomes bin packing, which is NP-hard.
        also: ["thats bin packing, greedy is only approximate", "No simple rule is exact then, so a heuristic such as first-fit decreasing is used."]
        wrong: With no limit on seats, the same greedy rule still gives the exact minimum.
        level: apply
        probe: The club switches to rafts with a weight limit but any number of seats. How hard is the problem now?
    misconceptions:
      - text: Pairing the two lightest people first uses the fewest kayaks.
        correction: It uses up the only partners that the heavy people could have had.
        probe: With a limit of 150, how many kayaks does that take for 50, 60, 90 and 100?
    answer: I sort the weights and move two pointers inwards. The heaviest remaining person always leaves in the next kayak, and takes the lightest along if they fit together. If they cannot share with the lightest they cannot share with anyone, so they go alone. The sort makes it O(n log n). The rule depends on there being two seats. With any number of seats it is bin packing, which is NP-hard, and I would use a heuristic such as first-fit decreasing.
    quiz:
      prompt: Boats hold at most two people and have a weight limit. Which rule always uses the fewest boats?
      right: Try the heaviest with the lightest
      wrong: ["Try the two lightest people together each time", "Try the two heaviest together", "Pair in order of arrival"]
      explanation: The lightest person is the heaviest one's best chance of a partner. If even that fails, the heaviest must go alone in any plan.

  - id: greedy-repair-order
    title: The repair queue
    track: algorithms
    topic: greedy
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [scheduling, exchange-argument]
    difficulty: 2
    prompt: Customers all drop off their bikes at time 0, and one mechanic repairs them one at a time, in any order. Each customer waits until their own repair is finished. Given the repair times, return the smallest possible total of everyone's waiting.
    constraints: ["0 to 100,000 repairs, each of 1 to 1,000 minutes.", "The total can exceed 32 bits."]
    function: {name: least_total_wait, params: {minutes: "list[int]"}, returns: int}
    cases:
      - {args: [[30, 5, 10]], want: 65, example: true}
      - {args: [[4, 4]], want: 12, example: true}
      - {args: [[]], want: 0}
      - {args: [[9]], want: 9}
      - {args: [[1, 2, 3, 4]], want: 20}
      - {args: [[4, 3, 2, 1]], want: 20}
      - {args: [[100, 1, 1, 1]], want: 109}
    solution: |
      from itertools import accumulate

      def least_total_wait(minutes):
          return sum(accumulate(sorted(minutes)))
    wrong_solution: |
      from itertools import accumulate
      def least_total_wait(minutes):
          return sum(accumulate(minutes))
    generator: |
      def generate(rng, n):
          return [[rng.randint(1, 9 if n < 50 else 1000) for _ in range(n)]]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - Try both orders for one long repair and one short one.
      - How many customers have to sit through the first repair, and how many through the last?
      - Sort ascending, and add up the running totals.
    clarifications:
      - {ask: "Does the wait include the customer's own repair?", answer: "Yes."}
      - {ask: "Does the total need a 64-bit integer?", answer: "Yes, on large inputs."}
    points:
      - text: The repairs are done shortest first.
        also: ["sort ascending, shortest job first", "The quickest remaining repair always goes next, and the finish times are summed."]
        wrong: The repairs are done longest first.
        level: confirm
        probe: In what order should the mechanic work?
      - text: Moving a shorter repair ahead of a longer one lowers the total wait.
        also: ["early jobs delay everyone after, so keep them small", "The first duration is counted n times and the last only once."]
        wrong: Moving a shorter repair ahead of a longer one leaves the total wait unchanged.
        level: detail
        probe: Why can no other order do better than yours?
      - text: The running time is O(n log n).
        also: ["n log n from sorting", "One sort is followed by a linear running sum."]
        wrong: The running time is O(n!).
        level: detail
        probe: What is the time complexity of finding the total?
      - text: With different waiting costs, the repairs are sorted by duration divided by cost.
        also: ["order by the ratio of time to weight", "The job with the highest cost per minute of repair goes first, which is Smith's rule."]
        wrong: With different waiting costs, the most costly customer always goes first.
        level: apply
        probe: Now each customer loses a different amount of money per minute of waiting. What order minimises the total loss?
    misconceptions:
      - text: The order makes no difference, because the total amount of work is the same.
        correction: The last finish time is fixed, but the other finish times depend on the order.
        probe: One repair takes 100 minutes and another takes 1. What is the total wait in each order?
    answer: I do the shortest repair first, so I sort the times and add up their running totals. If a longer repair came just before a shorter one, swapping them would lower the total and affect nobody else, so the sorted order is the best. That takes O(n log n). If each customer had a different cost per minute, the same swap argument would tell me to sort by duration divided by cost.
    quiz:
      prompt: All jobs are ready at once on one machine. What does running the shortest first improve over other orders?
      right: The mean finish time
      wrong: ["The time at which the last job ends", "The total amount of work to be done", "The idle time"]
      explanation: The total work, and so the last finish time, is the same in any order. Short jobs going first lowers the sum of the finish times.

  - id: greedy-relay-hops
    title: Hops between relays
    track: algorithms
    topic: greedy
    roles: [backend, frontend, fullstack, data, ml]
    tags: [arrays, reachability]
    difficulty: 3
    prompt: Radio relays stand in a line. Relay i can pass a message forwards to any of the next `power[i]` relays. Return the fewest transmissions that take a message from the first relay to the last, or -1 if it cannot get there.
    constraints: ["1 to 100,000 relays.", "Each power is between 0 and 100,000."]
    function: {name: fewest_hops, params: {power: "list[int]"}, returns: int}
    cases:
      - {args: [[2, 4, 1, 1, 1, 0]], want: 2, example: true}
      - {args: [[1, 0, 5]], want: -1, example: true}
      - {args: [[0]], want: 0}
      - {args: [[0, 1]], want: -1}
      - {args: [[9, 0, 0]], want: 1}
      - {args: [[1, 1, 1, 1]], want: 3}
      - {args: [[2, 2, 0, 1, 0]], want: 3}
      - {args: [[2, 1, 0, 7, 7]], want: -1}
    solution: |
      def fewest_hops(power):
          hops = covered = farthest = 0
          for relay, reach in enumerate(power):
              if relay > farthest:
                  return -1
              if relay > covered:
                  hops += 1
                  covered = farthest
              farthest = max(farthest, relay + reach)
          return hops
    wrong_solution: |
      def fewest_hops(power):
          relay = hops = 0
          while relay < len(power) - 1:
              if power[relay] == 0:
                  return -1
              relay, hops = relay + power[relay], hops + 1
          return hops
    generator: |
      def generate(rng, n):
          least = 0 if n < 50 else 1
          return [[rng.randint(least, 3 + n // 20) for _ in range(n)]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Which relays can be reached with one transmission, and which with two?
      - Those relays always form an unbroken stretch.
      - Scan once, tracking the end of the current stretch and the farthest that anything in it reaches.
    clarifications:
      - {ask: "Must a relay use its full power?", answer: "No, it can send to any relay within range."}
      - {ask: "What if there is only one relay?", answer: "Return 0."}
    points:
      - text: Each hop extends the range to the farthest point that any relay within the current range can reach.
        also: ["track farthest, count a hop when you pass the current end", "It is a breadth-first search in which each level is a contiguous window."]
        wrong: Each hop goes as far as the current relay's power allows.
        level: confirm
        probe: How do you work out how far the message can be after each transmission?
      - text: The message is stuck when the scan passes the farthest reachable relay.
        also: ["if i > farthest return -1", "A hop that fails to extend the range shows that the end is unreachable."]
        wrong: The message is stuck whenever any relay has zero power.
        level: detail
        probe: How do you detect that the last relay is out of reach?
      - text: The running time is O(n).
        also: ["linear, one pass", "Each relay is examined once."]
        wrong: The running time is O(n log n).
        level: detail
        probe: What is the time complexity when the powers are very large?
      - text: With a price for each relay, the problem needs dynamic programming or a shortest-path search.
        also: ["greedy breaks, dp or dijkstra on cost", "The cheapest cost to reach each relay is tracked, for instance with a heap."]
        wrong: With a price for each relay, the route with the fewest hops is still the cheapest.
        level: apply
        probe: Now each relay charges its own price to transmit, and you want the cheapest route. What do you use?
    misconceptions:
      - text: Always sending as far as possible gives the fewest transmissions.
        correction: The farthest relay may be weak, while a nearer one reaches much further.
        probe: How many transmissions does that take on 2, 4, 1, 1, 1, 0?
    answer: The relays reachable within a given number of hops form an unbroken stretch. I scan once, tracking the farthest point that any relay so far can reach, and when I step past the end of the current stretch I count a hop and extend the range to that point. If the scan passes the farthest reachable relay, I return -1. It is O(n) time with constant space. With prices, fewer hops need not be cheaper, so I would use dynamic programming or Dijkstra's algorithm.
    quiz:
      prompt: From index i you may jump forwards by up to a[i] places. If the end is not yet in range, which landing spot j is always a best choice?
      right: The highest j + a[j]
      wrong: ["The farthest index j in range", "The one with the largest a[j]", "The nearest with a non-zero a[j]"]
      explanation: What matters is how far the following jump can reach, which depends on both the position and its value.

  - id: greedy-circular-route-start
    title: Where to start the loop
    track: algorithms
    topic: greedy
    roles: [backend, fullstack, data, ml]
    tags: [arrays, prefix-sums]
    difficulty: 3
    prompt: A market trader visits towns round a loop, in list order. `profit[i]` is the gain or loss in town i. The trader starts with no money, visits every town once, and may never have a negative balance. Return the lowest index at which the trip can start, or -1 if there is none.
    constraints: ["1 to 100,000 towns.", "Each profit is between -10,000 and 10,000."]
    function: {name: starting_town, params: {profit: "list[int]"}, returns: int}
    cases:
      - {args: [[2, -5, 1, 3]], want: 2, example: true}
      - {args: [[3, -4]], want: -1, example: true}
      - {args: [[0]], want: 0}
      - {args: [[-1]], want: -1}
      - {args: [[1, 5, 2]], want: 0}
      - {args: [[-2, 2, -2, 2]], want: 1}
      - {args: [[6, -7, 2, -1, 2, -2]], want: 2}
      - {args: [[-1, -1, 2]], want: 2}
    solution: |
      def starting_town(profit):
          if sum(profit) < 0:
              return -1
          start = balance = 0
          for town, amount in enumerate(profit):
              balance += amount
              if balance < 0:
                  start, balance = town + 1, 0
          return start
    wrong_solution: |
      def starting_town(profit):
          return profit.index(max(profit)) if sum(profit) >= 0 else -1
    generator: |
      def generate(rng, n):
          if n < 50:
              return [[rng.randint(-3, 4) for _ in range(n)]]
          gains = [rng.randint(0, 3) for _ in range(n // 3)]
          losses = [-2 * gain for gain in gains]
          return [gains + losses + gains]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Suppose a start fails at some town. What about the starts in between?
      - The trader reached each of those with a balance of at least zero, and still failed.
      - Restart just after each failure, and use the overall total to decide whether any start works.
    clarifications:
      - {ask: "Is a balance of zero allowed?", answer: "Yes."}
      - {ask: "Does the starting town's profit count?", answer: "Yes, it is the first one applied."}
    points:
      - text: When the balance goes negative, the candidate start moves to just after that town.
        also: ["reset to i+1 whenever the running sum drops below 0", "The trip starts just after the first point where the prefix sum is lowest."]
        wrong: The best start is always the town with the highest profit.
        level: confirm
        probe: How do you find the start without simulating the trip from every town?
      - text: A valid start exists exactly when the total profit is not negative.
        also: ["if the sum is below zero return -1, otherwise it works", "The overall total guarantees that the surplus covers the towns before the start."]
        wrong: A valid start exists whenever at least one town makes a profit.
        level: detail
        probe: How do you know whether the trader also survives the part of the loop that wraps round?
      - text: The running time is O(n).
        also: ["linear, one pass", "Each town is looked at a constant number of times."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is the time complexity for a loop of n towns?
      - text: From a fixed start, the money needed equals the deepest dip of the running total below zero.
        also: ["minus the min prefix sum", "Track the lowest balance on the way and bring enough to lift it to zero."]
        wrong: From a fixed start, the money needed equals the largest single loss.
        level: apply
        probe: Now the trader must start in town 0 but can bring savings. How do you find the least that is enough?
    misconceptions:
      - text: After a failed trip, the towns passed on the way still have to be tried as starts.
        correction: Each was reached with a balance of at least zero, so starting there with nothing fails no later.
        probe: You reached a town with 4 in hand and went broke later. How would it go from there with nothing?
    answer: If the total profit is negative, no start works, and otherwise one must. I scan with a running balance, and whenever it goes negative I move the start to the next town and reset. No town in between could do better, since I reached each with at least zero. The total guarantees that the last candidate survives the wrap-around. It is O(n). For a fixed start, the savings needed are the deepest dip of the running total below zero.
    quiz:
      prompt: Gains and losses round a loop add up to zero. Which start always keeps the running balance from going negative?
      right: The one just after the lowest prefix sum
      wrong: ["The one with the largest single gain", "The one just after the largest loss", "The first one that shows a gain"]
      explanation: Measured from the lowest point of the running total, every other point is at least as high, so the balance never drops below zero.

  - id: greedy-first-unpayable-price
    title: No change given
    track: algorithms
    topic: greedy
    roles: [backend, frontend, fullstack, data, ml]
    tags: [sorting, invariants]
    difficulty: 4
    prompt: A ticket machine gives no change. Given the values of the coins in your pocket, each usable once, return the lowest positive price that you cannot pay exactly.
    constraints: ["0 to 100,000 coins, each worth 1 to 10,000."]
    function: {name: first_unpayable, params: {coins: "list[int]"}, returns: int}
    cases:
      - {args: [[5, 1, 2]], want: 4, example: true}
      - {args: [[1, 3, 1]], want: 6, example: true}
      - {args: [[]], want: 1}
      - {args: [[2, 3]], want: 1}
      - {args: [[1]], want: 2}
      - {args: [[8, 4, 2, 1]], want: 16}
      - {args: [[1, 1, 1, 1, 6]], want: 5}
      - {args: [[1, 2, 2, 6, 20]], want: 12}
    solution: |
      def first_unpayable(coins):
          unpayable = 1
          for coin in sorted(coins):
              if coin > unpayable:
                  break
              unpayable += coin
          return unpayable
    wrong_solution: |
      def first_unpayable(coins):
          return sum(coins) + 1 if 1 in coins else 1
    generator: |
      def generate(rng, n):
          coins, total = [], 0
          for _ in range(n):
              coins.append(rng.randint(1, min(total + (2 if n < 50 else 1), 10_000)))
              total += coins[-1]
          rng.shuffle(coins)
          return [coins]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - Which coin must you have to pay 1? And then to pay 2?
      - Suppose some of your coins can pay every price up to R. What does one more coin add?
      - Go through the coins from the smallest, and stop at the first one that leaves a gap.
    clarifications:
      - {ask: "Can several coins have the same value?", answer: "Yes."}
      - {ask: "What if I have no coins?", answer: "Return 1."}
    points:
      - text: Taking the coins in ascending order, each one extends an unbroken range of payable prices.
        also: ["sort and keep a running sum of what i can reach", "If everything up to R is payable, a small enough coin c makes everything up to R + c payable."]
        wrong: The lowest unpayable price is always one more than the total of all the coins.
        level: confirm
        probe: How do you keep track of what you can pay without listing the subsets?
      - text: A coin larger than the running total plus one leaves a gap that no later coin can fill.
        also: ["if coin > sum + 1, the answer is sum + 1", "The remaining coins are all too big for that price, and the earlier ones fall short."]
        wrong: A gap left by one coin can still be filled by a larger coin later.
        level: detail
        probe: When can you stop, and why is it safe to ignore the remaining coins?
      - text: The running time is O(n log n).
        also: ["n log n for the sort", "Sorting dominates, and the scan after it is linear."]
        wrong: The running time is O(2^n).
        level: detail
        probe: What is the time complexity for a pocket of n coins?
      - text: At each gap, adding a coin worth exactly the missing price extends the range furthest.
        also: ["add sum + 1, which doubles the reach", "Greedily insert the first unpayable amount as a new coin, and carry on."]
        wrong: At each gap, adding a coin worth one extends the range furthest.
        level: apply
        probe: You may add coins of any value, as few as possible, to pay every price up to a million. Which do you add?
    misconceptions:
      - text: With a coin worth 1, every price up to the total can be paid.
        correction: A coin more than one above the sum of all the smaller coins leaves a gap.
        probe: You hold 1, 2 and 5. How do you pay 4?
    answer: I sort the coins and keep a running total, with the invariant that every price up to it is payable. A coin no larger than the total plus one extends that unbroken range by its value. A larger coin leaves a gap that no later coin can fill, so the answer is the total plus one, as it also is when the coins run out. The sort makes it O(n log n). If I could add coins, at each gap I would add exactly the missing price, which about doubles the range.
    quiz:
      prompt: Some coins can pay every price from 1 to 10, and nothing higher. What is the largest extra coin that leaves no gap?
      right: 11, the first price that is out of reach
      wrong: ["10, the highest price that you can already pay", "20, twice the range so far", "16, the next power of two"]
      explanation: A coin of 11 pays 11 alone, and 12 to 21 with the others. With any larger coin, 11 cannot be paid.

  - id: greedy-fair-bonuses
    title: Bonuses along a row
    track: algorithms
    topic: greedy
    roles: [backend, fullstack, data, ml]
    tags: [arrays, two-passes]
    difficulty: 4
    prompt: Staff sit in a row, each with a review score. Everyone gets at least one voucher, and anyone who scored higher than the person directly beside them must get more vouchers than that person. Return the fewest vouchers needed in all.
    constraints: ["0 to 100,000 people, with scores from 0 to 10,000."]
    function: {name: fewest_vouchers, params: {scores: "list[int]"}, returns: int}
    cases:
      - {args: [[4, 9, 6, 2]], want: 7, example: true}
      - {args: [[3, 7, 7]], want: 4, example: true}
      - {args: [[]], want: 0}
      - {args: [[5]], want: 1}
      - {args: [[2, 2, 2]], want: 3}
      - {args: [[9, 7, 5, 3]], want: 10}
      - {args: [[1, 2, 3, 4, 0]], want: 11}
      - {args: [[6, 1, 6, 1, 6]], want: 8}
    solution: |
      def climb_lengths(scores):
          lengths = [1] * len(scores)
          for seat in range(1, len(scores)):
              if scores[seat] > scores[seat - 1]:
                  lengths[seat] = lengths[seat - 1] + 1
          return lengths

      def fewest_vouchers(scores):
          from_left = climb_lengths(scores)
          from_right = reversed(climb_lengths(scores[::-1]))
          return sum(map(max, from_left, from_right))
    wrong_solution: |
      def fewest_vouchers(scores):
          given = [1] * len(scores)
          for seat in range(1, len(scores)):
              if scores[seat] > scores[seat - 1]:
                  given[seat] = given[seat - 1] + 1
          for seat in reversed(range(len(scores) - 1)):
              if scores[seat] > scores[seat + 1]:
                  given[seat] = given[seat + 1] + 1
          return sum(given)
    generator: |
      def generate(rng, n):
          if n < 50:
              return [[rng.randint(0, 4) for _ in range(n)]]
          scores = []
          while len(scores) < n:
              run = rng.sample(range(10_001), rng.randint(1, min(n // 10, 5000)))
              scores += sorted(run, reverse=rng.random() < 0.5)
          return [scores[:n]]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - Solve it first as if people only looked at the neighbour on their left.
      - The rule for the other side is the same problem in reverse.
      - Do both passes, then give each person enough to satisfy the two results.
    clarifications:
      - {ask: "Must neighbours with equal scores get the same?", answer: "No, there is no rule between them."}
      - {ask: "Are the two ends of the row neighbours?", answer: "No."}
    points:
      - text: One pass from the left and one from the right each satisfy the rule for one neighbour.
        also: ["two sweeps, forward then backward", "Counting the lengths of the rising and falling slopes gives each person's minimum."]
        wrong: One pass that only compares each person with the left neighbour satisfies both rules.
        level: confirm
        probe: Each person is constrained from two sides. How do you meet both rules?
      - text: Each person gets the larger of the amounts that the two sides require.
        also: ["take the max of left and right", "A peak is set by the longer of its two slopes."]
        wrong: Each person gets the sum of the amounts that the two sides require.
        level: detail
        probe: Someone outscores both neighbours, with a long climb on one side. How is their number decided?
      - text: The running time is O(n).
        also: ["linear, two passes", "Each person is handled a constant number of times."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is the time complexity, even on a row whose scores only fall?
      - text: On a grid, process people in increasing score, giving one more than any lower-scored neighbour has.
        also: ["sort by score and fill in from the lowest", "Each amount is the longest decreasing path from that desk, found by memoised search."]
        wrong: On a grid, one pass along each row is still enough.
        level: apply
        probe: Now the desks form a grid, and everyone has up to four neighbours. How do you hand out the vouchers?
    misconceptions:
      - text: Neighbours with equal scores must get the same number of vouchers.
        correction: The rule covers only higher scores, so an equal neighbour can drop back to one.
        probe: For the scores 3, 7, 7, which rule stops the last person from getting just one?
    answer: I split the rule in two. A pass from the left gives each person one more than their left neighbour if they scored higher, and otherwise one. A pass from the right does the same for the other side. Each person then gets the larger of the two amounts, which is the least that meets both. That is O(n). On a grid I would process people in increasing order of score, giving each one more than the most that any lower-scored neighbour has.
    quiz:
      prompt: A left-to-right pass says that someone needs at least 4 tokens, and a right-to-left pass says at least 2. What is the least that meets both?
      right: 4, the larger of the two
      wrong: ["5, their sum less the one they share", "6, the sum of the two bounds", "2, the later pass"]
      explanation: Both are lower bounds on the same number, so the larger one satisfies them both.

  - id: greedy-deadline-orders
    title: Orders with deadlines
    track: algorithms
    topic: greedy
    roles: [backend, data, ml]
    tags: [scheduling, heaps, exchange-argument]
    difficulty: 5
    prompt: A workshop starts at time 0 and makes one order at a time, without interruption. Each order `[hours, deadline]` counts only if it is finished by its deadline. You may decline orders and choose the sequence. Return the most orders that can be finished on time.
    constraints: ["0 to 100,000 orders.", "Hours are 1 to 10,000, and deadlines are 1 to 1,000,000,000."]
    function: {name: most_on_time, params: {orders: "list[list[int]]"}, returns: int}
    cases:
      - {args: [[[5, 5], [2, 6], [3, 6]]], want: 2, example: true}
      - {args: [[[1, 10], [4, 4]]], want: 2, example: true}
      - {args: [[]], want: 0}
      - {args: [[[3, 2]]], want: 0}
      - {args: [[[3, 3]]], want: 1}
      - {args: [[[2, 4], [2, 4], [2, 4]]], want: 2}
      - {args: [[[1, 2], [9, 3], [2, 4], [1, 4]]], want: 3}
      - {args: [[[6, 6], [1, 7], [2, 8], [2, 8], [3, 8]]], want: 4}
    solution: |
      from heapq import heappop, heappush

      def most_on_time(orders):
          accepted_negated, elapsed = [], 0
          for hours, deadline in sorted(orders, key=lambda order: order[1]):
              heappush(accepted_negated, -hours)
              elapsed += hours
              if elapsed > deadline:
                  longest = -heappop(accepted_negated)
                  elapsed -= longest
          return len(accepted_negated)
    wrong_solution: |
      def most_on_time(orders):
          elapsed = count = 0
          for hours, deadline in sorted(orders, key=lambda order: order[1]):
              if elapsed + hours <= deadline:
                  elapsed, count = elapsed + hours, count + 1
          return count
    generator: |
      def generate(rng, n):
          longest = 6 if n < 50 else 1000
          return [[[rng.randint(1, longest), rng.randint(1, n * longest // 3 + 2)] for _ in range(n)]]
    complexity: {time: O(n log n), space: O(n), growth: n log n}
    hints:
      - If you already knew which orders to accept, in what sequence would you make them?
      - Go through them in that sequence, and allow yourself to change your mind.
      - When a deadline is missed, give up the accepted order that frees the most time.
    clarifications:
      - {ask: "Is finishing exactly at the deadline on time?", answer: "Yes."}
      - {ask: "Are all the orders available from time 0?", answer: "Yes, and they are worth the same."}
    points:
      - text: The orders are considered by earliest deadline first.
        also: ["sort by deadline", "Any feasible set of orders can be made in due-date order, so they are scanned that way."]
        wrong: The orders are simply made shortest first, skipping any that would be late.
        level: confirm
        probe: In what sequence do you go through the orders?
      - text: When a deadline would be missed, the longest order accepted so far is dropped.
        also: ["max heap of durations, pop the biggest", "Swapping out the longest order keeps the count while freeing the most time."]
        wrong: When a deadline would be missed, the newest order is always the one dropped.
        level: detail
        probe: The order you are looking at would finish late. What do you do?
      - text: The running time is O(n log n).
        also: ["n log n, sort plus heap", "After sorting, each order costs at most two logarithmic operations."]
        wrong: The running time is O(n).
        level: detail
        probe: What is the time complexity for n orders?
      - text: With different payments, a knapsack-style table over time replaces the greedy rule.
        also: ["greedy fails, dp on time in deadline order", "The weighted version is NP-hard, so it needs pseudo-polynomial dynamic programming."]
        wrong: With different payments, dropping the lowest-paying order is always optimal.
        level: apply
        probe: Now the orders pay different amounts, and you want the highest income. How does your approach change?
    misconceptions:
      - text: Going by deadline and skipping any order that does not fit is optimal.
        correction: One long order accepted early can crowd out several short ones.
        probe: One order takes 5 hours and is due at 5. Two others take 2 and 3 hours and are due at 6. How many do you finish?
    answer: Any feasible set can be made in deadline order, so I sort by deadline and accept each order, keeping the durations in a max-heap. When the total time passes the current deadline, I drop the longest order accepted so far, which may be the new one. That loses just one order and frees the most time for later ones. It takes O(n log n). With different payments the problem contains the knapsack, so I would use dynamic programming over time, still in deadline order.
    quiz:
      prompt: You add jobs in deadline order to finish as many as possible on time, and the newest would be late. Which job should you drop?
      right: The longest so far
      wrong: ["The newest, as it is the late one", "The one with the earliest deadline", "The shortest that removes the delay"]
      explanation: One job must go, and each counts the same. Dropping the longest leaves the most time for the jobs still to come.
