questions:
  - id: graph-reachable-pages
    title: Pages within reach
    track: algorithms
    topic: graphs
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [traversal, directed-graph]
    difficulty: 1
    prompt: A site's pages are numbered from 0, and `links[i]` lists the pages that page i links to. Return how many pages a visitor can reach from page 0 by following links, page 0 included.
    constraints: ["1 to 100,000 pages, and at most 300,000 links.", "Links go one way."]
    function: {name: count_reachable, params: {links: "list[list[int]]"}, returns: int}
    cases:
      - {args: [[[1], [2], [], [0]]], want: 3, example: true}
      - {args: [[[1], [0]]], want: 2, example: true}
      - {args: [[[]]], want: 1}
      - {args: [[[0]]], want: 1}
      - {args: [[[], [0], [1]]], want: 1}
      - {args: [[[1, 2], [3], [3], []]], want: 4}
      - {args: [[[3, 3], [], [1], [2], [4]]], want: 4}
    solution: |
      def count_reachable(links):
          seen, pending = {0}, [0]
          while pending:
              unseen = set(links[pending.pop()]) - seen
              seen.update(unseen)
              pending.extend(unseen)
          return len(seen)
    wrong_solution: |
      def count_reachable(links):
          return len({0} | {page for targets in links for page in targets})
    generator: |
      def generate(rng, n):
          fewest = 0 if n < 50 else 2
          return [[[rng.randrange(n) for _ in range(rng.randint(fewest, 3))] for _ in range(n)]]
    complexity: {time: O(V + E), space: O(V), growth: "n"}
    hints:
      - How would you explore the site by hand without going round in circles?
      - Keep a to-do list of pages whose links you have not yet followed.
      - Add a page to the to-do list only the first time you see it, and count those pages.
    clarifications:
      - {ask: "Can links form a cycle?", answer: "Yes, and a page may link to itself."}
      - {ask: "Can a link be repeated?", answer: "Yes. Each page still counts once."}
    points:
      - text: A depth-first or breadth-first search from page 0 finds every reachable page.
        also: ["just bfs from 0 and count", "Keep following links from a stack of discovered pages until it is empty.", "dfs from page 0, recursing into each link"]
        wrong: Counting every page that has an incoming link finds the reachable pages.
        level: confirm
        probe: How do you discover pages that are several clicks away?
      - text: A visited set stops any page from being processed twice.
        also: ["mark pages as seen so cycles dont loop", "A boolean array records the pages already found, and they are skipped."]
        wrong: The search needs no visited set because the links go one way.
        level: detail
        probe: Two pages link to each other. What makes your code finish?
      - text: The running time is O(V + E).
        also: ["linear in pages plus links", "Each page and each link is handled at most once."]
        wrong: The running time is O(V * E).
        level: detail
        probe: In terms of pages and links, how long does the count take?
      - text: Reversing every link lets one search find all pages that can reach page 0.
        also: ["flip the edges and bfs from 0", "One traversal of the transposed graph, following incoming links, gives the answer."]
        wrong: The pages that can reach page 0 are the same as those reachable from it.
        level: apply
        probe: Now you want all the pages from which a visitor can get to page 0. How do you find them efficiently?
    misconceptions:
      - text: A page is reachable as long as some other page links to it.
        correction: The linking page may be unreachable itself.
        probe: Pages 5 and 6 link to each other, and nothing else mentions them. How does a visitor get there?
    answer: I run a depth-first search from page 0 with a stack. A visited set holds every page I have found, and I only push pages that are not in it, so cycles and repeated links do no harm. The answer is the size of the set. Each page and link is handled at most once, so the time is O(V + E). To find the pages that can reach page 0 instead, I would reverse all the links and run the same search once.
    quiz:
      prompt: What is the running time of a depth-first search on adjacency lists, with V vertices and E edges?
      right: O(V + E), as each list is read only once
      wrong: ["O(V * E), as the loops are nested", "O(V), as edges cost nothing", "O(log V), as it goes deep first"]
      explanation: The inner loop reads only the current vertex's own list, and all the lists together have O(E) entries.

  - id: graph-largest-puddle
    title: The largest puddle
    track: algorithms
    topic: graphs
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [grid, connected-components]
    difficulty: 2
    prompt: A floor scan marks wet tiles with 1 and dry tiles with 0. Wet tiles that share a side belong to the same puddle. Return the number of tiles in the largest puddle, or 0 if the floor is dry.
    constraints: ["The grid is rectangular, with 1 to 250,000 tiles."]
    function: {name: largest_puddle, params: {tiles: "list[list[int]]"}, returns: int}
    cases:
      - {args: [[[1, 1, 0], [0, 1, 0], [0, 0, 1]]], want: 3, example: true}
      - {args: [[[0, 0], [0, 0]]], want: 0, example: true}
      - {args: [[[1]]], want: 1}
      - {args: [[[1, 0, 1, 1]]], want: 2}
      - {args: [[[1], [0], [1]]], want: 1}
      - {args: [[[1, 0, 1], [1, 0, 1], [1, 1, 1]]], want: 7}
      - {args: [[[0, 1], [1, 1]]], want: 3}
      - {args: [[[1, 0], [0, 1]]], want: 1}
    solution: |
      def drain_puddle(wet):
          puddle = [wet.pop()]
          for row, col in puddle:
              touching = wet & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
              for tile in touching:
                  wet.remove(tile)
                  puddle.append(tile)
          return len(puddle)

      def largest_puddle(tiles):
          wet = {(row, col) for row, line in enumerate(tiles) for col, tile in enumerate(line) if tile}
          largest = 0
          while wet:
              largest = max(largest, drain_puddle(wet))
          return largest
    wrong_solution: |
      def largest_puddle(tiles):
          def fill(row, col):
              if row == len(tiles) or col == len(tiles[0]) or not tiles[row][col]:
                  return 0
              tiles[row][col] = 0
              return 1 + fill(row + 1, col) + fill(row, col + 1)
          return max(fill(row, col) for row in range(len(tiles)) for col in range(len(tiles[0])))
    generator: |
      from math import isqrt
      def generate(rng, n):
          rows = isqrt(n)
          wetness = 0.55 if n < 400 else 0.4
          return [[[int(rng.random() < wetness) for _ in range(n // rows)] for _ in range(rows)]]
    complexity: {time: O(rows * columns), space: O(rows * columns), growth: "n"}
    hints:
      - Think of tiles as nodes. Which ones are joined?
      - Starting from one wet tile, how would you measure just its puddle?
      - Spread in four directions from each unvisited wet tile, marking and counting as you go.
    clarifications:
      - {ask: "Do diagonal tiles touch?", answer: "No, only tiles that share a side."}
      - {ask: "May I change the grid?", answer: "Yes."}
    points:
      - text: A flood fill from each unvisited wet tile measures one whole puddle.
        also: ["dfs from every 1 and keep the biggest count", "Union-find merges neighbouring wet tiles and tracks each component's size."]
        wrong: Looking only right and down from each wet tile measures one whole puddle.
        level: confirm
        probe: How do you work out which wet tiles belong together?
      - text: Each tile is marked when it is first reached, so it is counted only once.
        also: ["set it to 0 or put it in a seen set", "A tile that already belongs to the component is never added again."]
        wrong: Each tile is unmarked after its visit, so other searches can count it again.
        level: detail
        probe: A tile in the middle of a puddle has four wet neighbours. What keeps the size right?
      - text: The running time is O(rows * columns).
        also: ["linear in the number of tiles", "Each cell is processed a constant number of times."]
        wrong: The running time is quadratic in the number of tiles.
        level: detail
        probe: What is the time complexity of scanning the whole floor this way?
      - text: Union-find with component sizes updates the answer as each tile becomes wet.
        also: ["use a dsu and merge with the wet neighbours", "Disjoint sets join the adjacent puddles in nearly constant time per update."]
        wrong: The whole grid must be scanned again as each tile becomes wet.
        level: apply
        probe: Now tiles get wet one at a time, and you must report the largest puddle after each. How do you keep that fast?
    misconceptions:
      - text: Since the scan starts at the top left, the fill only needs to move right and down.
        correction: A puddle can bend back up or to the left, so the fill needs all four directions.
        probe: What size do you get for a puddle shaped like the letter U?
    answer: I treat the grid as a graph and flood fill from every wet tile that I have not yet visited, moving in four directions and counting tiles. I mark a tile as soon as I reach it, so it is never counted twice, and I keep the largest count. Every tile is handled a constant number of times, so it is O(rows * columns). If tiles became wet one by one, I would use union-find with sizes, merging each new tile with its wet neighbours.
    quiz:
      prompt: A scan of an n-cell grid starts a flood fill at each unvisited cell, and all fills share one visited set. What is the total time?
      right: O(n), as no cell is filled twice
      wrong: ["O(n^2), as each fill may cover the grid", "O(4^n), from branching", "O(n log n), like a sort"]
      explanation: One fill can be large, but then later ones have less to do. Across all the fills, each cell is entered once.

  - id: graph-distance-to-exits
    title: Steps to an exit
    track: algorithms
    topic: graphs
    roles: [backend, frontend, fullstack, data, ml]
    tags: [grid, breadth-first-search, shortest-path]
    difficulty: 3
    prompt: A floor plan uses `E` for an exit, `#` for a wall and `.` for open floor. People step up, down, left or right, never into a wall, and head for their nearest exit. Return the most steps that anyone on an open cell needs, or -1 if some open cell cannot reach an exit.
    constraints: ["The plan is rectangular, with 1 to 250,000 cells.", "With no open cells, return 0."]
    function: {name: worst_escape, params: {plan: "list[str]"}, returns: int}
    cases:
      - {args: [["E....E"]], want: 2, example: true}
      - {args: [["E#.", "..."]], want: 4, example: true}
      - {args: [["E"]], want: 0}
      - {args: [["#"]], want: 0}
      - {args: [["."]], want: -1}
      - {args: [["E.#."]], want: -1}
      - {args: [["E#E", ".#.", "##."]], want: 2}
      - {args: [["...", ".E.", "..."]], want: 2}
    solution: |
      def cells_marked(plan, mark):
          return {(row, col) for row, line in enumerate(plan) for col, cell in enumerate(line) if cell == mark}

      def neighbours(row, col):
          return (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)

      def worst_escape(plan):
          frontier, unreached = cells_marked(plan, "E"), cells_marked(plan, ".")
          steps = 0
          while frontier and unreached:
              frontier = {near for cell in frontier for near in neighbours(*cell) if near in unreached}
              unreached -= frontier
              steps += 1
          return -1 if unreached else steps
    wrong_solution: |
      def worst_escape(plan):
          cells = [(cell, row, col) for row, line in enumerate(plan) for col, cell in enumerate(line)]
          exits = [(row, col) for cell, row, col in cells if cell == "E"]
          return max((min((abs(row - y) + abs(col - x) for y, x in exits), default=-1)
                      for cell, row, col in cells if cell == "."), default=0)
    generator: |
      from math import isqrt
      def generate(rng, n):
          rows = isqrt(n)
          def cell(row, col):
              if n < 100:
                  return rng.choice("......##EE")
              if row % 2 and col % 2 and rng.random() < 0.5:
                  return "#"
              return "E" if row + col == 0 or rng.random() < 0.03 else "."
          return [["".join(cell(row, col) for col in range(n // rows)) for row in range(rows)]]
    complexity: {time: O(rows * columns), space: O(rows * columns), growth: "n"}
    hints:
      - Searching from every person repeats a lot of work. Where else could you start?
      - Imagine water pouring in through all the exits at the same moment.
      - Put every exit in the queue at distance 0 and expand one ring at a time.
    clarifications:
      - {ask: "Can there be several exits, or none?", answer: "Yes, any number."}
      - {ask: "Do people block each other?", answer: "No."}
    points:
      - text: One breadth-first search starts from all the exits at once.
        also: ["multi source bfs, all exits in the queue first", "The search spreads outwards from every exit simultaneously, one ring at a time."]
        wrong: One depth-first search from the first exit gives every shortest distance.
        level: confirm
        probe: Where does your search begin, and how does it spread?
      - text: An open cell still unvisited when the search ends means the answer is -1.
        also: ["if any floor cell is left over return -1", "Comparing the count of reached cells with the count of open cells reveals a sealed room."]
        wrong: An open cell still unvisited when the search ends can be ignored.
        level: detail
        probe: How do you notice a room that is walled off?
      - text: The running time is O(rows * columns).
        also: ["linear in the cells, however many exits", "Each cell enters the queue at most once."]
        wrong: The running time is quadratic in the number of cells.
        level: detail
        probe: What is the time complexity on a large plan with many exits?
      - text: When steps have different costs, Dijkstra's algorithm replaces the plain breadth-first search.
        also: ["swap the queue for a min heap", "A priority queue ordered by total time expands the cheapest cell first."]
        wrong: When steps have different costs, plain breadth-first search still finds the cheapest route.
        level: apply
        probe: Now each cell takes its own number of seconds to cross. What do you change to find the worst escape time?
    misconceptions:
      - text: The number of steps to an exit is just the Manhattan distance to it.
        correction: Walls force detours, so the Manhattan distance is only a lower bound.
        probe: An exit is two cells away, with a long wall in between. How far does that person walk?
    answer: I run one breadth-first search with all the exits in the queue at distance zero. It reaches each open cell first from its nearest exit, so the last ring gives the worst case. If any open cell is still unvisited at the end, it is sealed off and I return -1. Each cell is queued at most once, so the time is O(rows * columns) however many exits there are. If cells had different costs, I would use Dijkstra's algorithm with a min-heap, seeded the same way.
    quiz:
      prompt: In a grid with walls and many exits, what is the fastest sound way to get every cell's distance to its nearest exit?
      right: One BFS seeded with all the exits
      wrong: ["A separate BFS from each of the open cells", "The Manhattan distance to the closest exit", "One DFS from each exit"]
      explanation: With every exit queued at distance 0, cells are reached in order of distance to their nearest exit, in a single linear pass.

  - id: graph-build-rounds
    title: Rounds of a build
    track: algorithms
    topic: graphs
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [topological-sort, directed-graph]
    difficulty: 3
    prompt: A build has `jobs` jobs, numbered from 0. Each rule `[a, b]` says that job a must finish before job b starts. A job takes one round, and any number can run in the same round. Return the fewest rounds that finish the build, or -1 if it can never finish.
    constraints: ["1 to 100,000 jobs, and 0 to 200,000 rules."]
    function: {name: build_rounds, params: {jobs: int, rules: "list[list[int]]"}, returns: int}
    cases:
      - {args: [4, [[0, 1], [0, 2], [1, 3], [2, 3]]], want: 3, example: true}
      - {args: [2, [[0, 1], [1, 0]]], want: -1, example: true}
      - {args: [3, []], want: 1}
      - {args: [1, [[0, 0]]], want: -1}
      - {args: [3, [[0, 2], [0, 1], [1, 2]]], want: 3}
      - {args: [4, [[0, 1], [2, 3], [3, 2]]], want: -1}
      - {args: [2, [[1, 0], [1, 0]]], want: 2}
      - {args: [5, [[4, 3], [3, 2], [0, 1]]], want: 3}
    solution: |
      def release(finished, dependants, waiting_on):
          for job in finished:
              for dependant in dependants[job]:
                  waiting_on[dependant] -= 1
                  if waiting_on[dependant] == 0:
                      yield dependant

      def build_rounds(jobs, rules):
          dependants = [[] for _ in range(jobs)]
          waiting_on = [0] * jobs
          for before, after in rules:
              dependants[before].append(after)
              waiting_on[after] += 1
          ready = [job for job in range(jobs) if waiting_on[job] == 0]
          rounds = 0
          while ready:
              ready = list(release(ready, dependants, waiting_on))
              rounds += 1
          return -1 if any(waiting_on) else rounds
    wrong_solution: |
      def build_rounds(jobs, rules):
          ready = set(range(jobs)) - {after for _, after in rules}
          done, rounds = set(), 0
          while ready:
              done |= ready
              ready = {after for before, after in rules if before in ready} - done
              rounds += 1
          return rounds if len(done) == jobs else -1
    generator: |
      def generate(rng, n):
          order = rng.sample(range(n), n)
          reach = max(3, n // 100)
          rules = [[order[rng.randrange(max(0, i - reach), i)], order[i]]
                   for i in range(1, n) for _ in range(2) if rng.random() < 0.8]
          if n < 50 and rng.random() < 0.4:
              rules.append([rng.randrange(n), rng.randrange(n)])
          rng.shuffle(rules)
          return [n, rules]
    complexity: {time: O(V + E), space: O(V + E), growth: "n"}
    hints:
      - Which jobs can run in the very first round?
      - Keep, for each job, the number of things it is still waiting for.
      - Run all the jobs whose count is zero, lower their dependants' counts, and repeat.
    clarifications:
      - {ask: "Can a rule be repeated?", answer: "Yes."}
      - {ask: "Can a job depend on itself?", answer: "Yes, and then it can never start."}
    points:
      - text: A topological sort runs, in each round, every job that has no unfinished prerequisites.
        also: ["kahns algorithm level by level with indegrees", "The answer is the longest dependency chain, found by depth-first search with memoisation."]
        wrong: A plain breadth-first search runs each job as soon as any one prerequisite finishes.
        level: confirm
        probe: How do you work out the round in which a job runs?
      - text: Jobs that never become ready reveal a cycle.
        also: ["if processed count is less than n theres a cycle, return -1", "Meeting a job that is still on the current search path shows a circular dependency."]
        wrong: Reaching any job a second time reveals a cycle.
        level: detail
        probe: How does your code detect a build that cannot finish?
      - text: The running time is O(V + E).
        also: ["linear in jobs plus rules", "Every job and every rule is processed once."]
        wrong: The running time is O(V * E).
        level: detail
        probe: What is the time complexity in terms of jobs and rules?
      - text: With durations, a job finishes at its latest prerequisite's finish time plus its own duration.
        also: ["take the critical path, max finish of the deps plus own time", "The total is the longest weighted path, computed in topological order."]
        wrong: With durations, the total time is the shortest weighted path through the jobs.
        level: apply
        probe: Now each job has its own duration and starts as soon as it may. How do you compute the total build time?
    misconceptions:
      - text: In a directed graph, reaching an already visited node always means there is a cycle.
        correction: Two paths can lead to one node without any cycle. Only an edge back to the current path shows one.
        probe: Jobs 1 and 2 both need job 0, and job 3 needs both of them. What does your check say?
    answer: This is a topological sort in layers. I count each job's unfinished prerequisites, run all the jobs at zero as one round, and lower the counts of their dependants to get the next round. If some jobs never become ready, there is a cycle and I return -1. Each job and rule is handled once, so it is O(V + E). With durations I would go in the same order and set each job's finish to the latest finish among its prerequisites plus its own time, which gives the critical path.
    quiz:
      prompt: Kahn's topological sort empties its queue while some vertices have not been output. What does that prove?
      right: The graph has a cycle
      wrong: ["The graph is disconnected", "The graph has several valid orders", "Each vertex left over lies on a cycle"]
      explanation: Every vertex left has a predecessor that is also left, so there must be a cycle. Some of them may merely be downstream of it.

  - id: graph-two-tables
    title: Seating at two tables
    track: algorithms
    topic: graphs
    roles: [backend, frontend, fullstack, data, ml]
    tags: [bipartite, traversal]
    difficulty: 3
    prompt: You must seat `guests` guests, numbered from 0, at two tables of any size. Each pair in `feuds` refuses to share a table. Return whether everyone can be seated.
    constraints: ["1 to 100,000 guests, and 0 to 200,000 feuds.", "The two guests in a feud are different."]
    function: {name: can_seat, params: {guests: int, feuds: "list[list[int]]"}, returns: bool}
    cases:
      - {args: [4, [[0, 1], [1, 2], [2, 3], [3, 0]]], want: true, example: true}
      - {args: [3, [[0, 1], [1, 2], [2, 0]]], want: false, example: true}
      - {args: [1, []], want: true}
      - {args: [4, [[1, 2], [2, 3], [3, 1]]], want: false}
      - {args: [5, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]], want: false}
      - {args: [4, [[0, 2], [1, 3], [2, 3]]], want: true}
      - {args: [2, [[0, 1], [1, 0]]], want: true}
    solution: |
      def seat_group(first, rivals, table):
          table[first] = False
          group = [first]
          for guest in group:
              for rival in rivals[guest]:
                  if rival not in table:
                      table[rival] = not table[guest]
                      group.append(rival)

      def can_seat(guests, feuds):
          rivals = [[] for _ in range(guests)]
          for one, other in feuds:
              rivals[one].append(other)
              rivals[other].append(one)
          table = {}
          for guest in range(guests):
              if guest not in table:
                  seat_group(guest, rivals, table)
          return all(table[one] != table[other] for one, other in feuds)
    wrong_solution: |
      def can_seat(guests, feuds):
          table = {}
          for one, other in feuds:
              table.setdefault(one, not table.get(other, True))
              if table.setdefault(other, not table[one]) == table[one]:
                  return False
          return True
    generator: |
      def generate(rng, n):
          order = rng.sample(range(n), n)
          feuds = []
          for _ in range(n if n > 1 else 0):
              start = rng.randrange(n) // 200 * 200
              block = order[start:start + 200]
              if len(block) > 1:
                  feuds.append([rng.choice(block[::2]), rng.choice(block[1::2])])
          if 2 < n < 100 and rng.random() < 0.5:
              feuds += [rng.sample(range(n), 2) for _ in range(3)]
          return [n, feuds]
    complexity: {time: O(V + E), space: O(V + E), growth: "n"}
    hints:
      - Once you seat one guest, whose places are decided?
      - Follow the forced choices outwards and watch for a contradiction.
      - Colour the graph with two colours, starting afresh from every guest not yet coloured.
    clarifications:
      - {ask: "Can a table be empty?", answer: "Yes. The sizes do not matter."}
      - {ask: "Are feuds mutual?", answer: "Yes, and the same feud may be listed twice."}
    points:
      - text: The search two-colours the graph, giving each rival the opposite table.
        also: ["bipartite check, bfs with alternating colours", "Union-find puts all of a guest's rivals in one set and looks for a conflict."]
        wrong: The search rejects the seating whenever the graph has any cycle.
        level: confirm
        probe: How do you decide where each guest sits?
      - text: The search restarts from every uncoloured guest, because the graph may be disconnected.
        also: ["loop over all nodes so every component gets checked", "Each separate group of feuding guests is tested independently."]
        wrong: One search from guest 0 is always enough to check everyone.
        level: detail
        probe: Guest 0 has no feuds at all. How do the others get checked?
      - text: The running time is O(V + E).
        also: ["linear in guests plus feuds", "Each guest and each feud is looked at a constant number of times."]
        wrong: The running time is O(2^V).
        level: detail
        probe: How does the time grow with the guests and their feuds?
      - text: With three tables the problem becomes graph three-colouring, which is NP-complete.
        also: ["3 colouring is np hard, youd need backtracking", "Choices are no longer forced, so no polynomial algorithm is known."]
        wrong: With three tables the same search still solves the problem in linear time.
        level: apply
        probe: The venue offers a third table. How hard is the question now?
    misconceptions:
      - text: Seating is impossible only when three guests all feud with each other.
        correction: Any cycle of odd length makes it impossible, even with no triangle.
        probe: Five guests stand in a ring, each feuding with the two beside them. How do you seat them?
    answer: This asks whether the graph is bipartite. I seat one guest, then search outwards, giving each rival the opposite table, and fail if a feud ends up with both guests at the same one. The graph may be disconnected, so I start again from every guest who has no table yet. That takes O(V + E) time. With three tables a rival's place is no longer forced. That is three-colouring, which is NP-complete, so I would need backtracking or a solver.
    quiz:
      prompt: An undirected graph can be coloured with two colours exactly when it has what property?
      right: It has no cycle of odd length
      wrong: ["It has no cycle at all", "It has no triangle", "All its degrees are even"]
      explanation: Colours alternate along a cycle, which works only if its length is even. A ring of five has no triangle and only even degrees, yet fails.

  - id: graph-first-full-connection
    title: When the network joins
    track: algorithms
    topic: graphs
    roles: [backend, fullstack, devops, data, ml]
    tags: [union-find, connected-components]
    difficulty: 4
    prompt: There are `sites` offices, numbered from 0. Two-way cables are laid one a day, in the order listed. Return how many cables have been laid when every office can first reach every other, or -1 if that never happens.
    constraints: ["1 to 100,000 offices, and 0 to 300,000 cables.", "A single office needs 0 cables."]
    function: {name: days_until_joined, params: {sites: int, cables: "list[list[int]]"}, returns: int}
    cases:
      - {args: [4, [[0, 1], [2, 3], [1, 2], [0, 3]]], want: 3, example: true}
      - {args: [3, [[0, 1]]], want: -1, example: true}
      - {args: [1, []], want: 0}
      - {args: [1, [[0, 0]]], want: 0}
      - {args: [2, []], want: -1}
      - {args: [4, [[0, 1], [1, 2], [2, 0], [3, 1]]], want: 4}
      - {args: [2, [[1, 1], [0, 1], [1, 0]]], want: 2}
      - {args: [4, [[0, 1], [2, 3], [1, 0], [3, 2]]], want: -1}
    solution: |
      def find_leader(parent, site):
          while parent[site] != site:
              parent[site] = parent[parent[site]]
              site = parent[site]
          return site

      def days_until_joined(sites, cables):
          if sites == 1:
              return 0
          parent, size = list(range(sites)), [1] * sites
          for day, cable in enumerate(cables, start=1):
              small, large = sorted((find_leader(parent, site) for site in cable), key=size.__getitem__)
              if small != large:
                  parent[small] = large
                  size[large] += size[small]
              if size[large] == sites:
                  return day
          return -1
    wrong_solution: |
      def days_until_joined(sites, cables):
          if sites == 1:
              return 0
          cabled = set()
          for day, cable in enumerate(cables, start=1):
              cabled.update(cable)
              if len(cabled) == sites:
                  return day
          return -1
    generator: |
      def generate(rng, n):
          order = rng.sample(range(n), n)
          cables = [[order[rng.randrange(i)], order[i]] for i in range(1, n)]
          cables += [[rng.randrange(n), rng.randrange(n)] for _ in range(n // 2)]
          rng.shuffle(cables)
          return [n, cables[:rng.randint(n - 1, 2 * n)] if n < 50 else cables]
    complexity: {time: "O((V + E) * alpha(V)), nearly linear", space: O(V), growth: "n"}
    hints:
      - Searching the whole network after each cable is too slow. What does one cable change?
      - Track groups of offices that can already reach each other.
      - Give each group a leader, merge two groups when a cable joins them, and stop at one group.
    clarifications:
      - {ask: "Can a cable be repeated, or join an office to itself?", answer: "Yes. It still takes a day."}
      - {ask: "Can traffic pass through other offices?", answer: "Yes, through any number of them."}
    points:
      - text: Union-find merges the offices' groups cable by cable until one group remains.
        also: ["dsu, count components and stop at 1", "Each office points to a group leader, and every cable merges the two leaders' sets."]
        wrong: The network is joined as soon as every office has at least one cable.
        level: confirm
        probe: What do you keep track of as each cable is laid?
      - text: A cable whose ends are already in the same group does not reduce the number of groups.
        also: ["same root means skip it", "The component count drops only when the two leaders differ."]
        wrong: Every cable reduces the number of groups by one.
        level: detail
        probe: What does your code do with a cable that closes a loop?
      - text: Path compression with union by size makes the total time nearly linear, about O(V + E).
        also: ["almost constant per cable, inverse ackermann", "The amortised cost is O(alpha(n)) for each operation."]
        wrong: Path compression with union by size makes the total time quadratic.
        level: detail
        probe: What is the time complexity over all the cables, and what keeps it there?
      - text: Known removals can be processed in reverse order, so they become additions.
        also: ["run time backwards and union them back in", "Start from the final network and restore the cut cables from last to first."]
        wrong: Union-find can split a group as cheaply as it merges two.
        level: apply
        probe: Now you get the full schedule of cables being cut, and need the number of groups after each cut. How do you do it efficiently?
    misconceptions:
      - text: Any n - 1 cables are enough to connect n offices.
        correction: That many are necessary, but they are enough only if they form no cycle.
        probe: There are four offices, and three cables make a triangle. Who can reach the fourth?
    answer: I use union-find. Every office starts as its own group, and each cable merges the groups at its two ends, until a single group remains. If both ends already have the same leader, the number of groups stays the same. With path compression and union by size, each operation is almost constant amortised, so the total is nearly linear. Union-find cannot split groups, so for a known schedule of cuts I would start from the final network and process them in reverse, as additions.
    quiz:
      prompt: Which operation does a standard union-find structure not support efficiently?
      right: Splitting a group when an edge goes
      wrong: ["Telling whether two items are in the same group", "Counting the groups that remain", "Tracking each group's size"]
      explanation: It records only who is grouped with whom, not the edges that joined them, so it cannot tell what removing an edge would separate.

  - id: graph-quickest-delivery
    title: The quickest delivery
    track: algorithms
    topic: graphs
    roles: [backend, fullstack, devops, data, ml]
    tags: [shortest-path, weighted-graph]
    difficulty: 4
    prompt: There are `depots` depots, numbered from 0. Each road `[a, b, minutes]` runs one way, from a to b. Return the fewest minutes from depot 0 to each depot, in depot order, with -1 for any that cannot be reached.
    constraints: ["1 to 100,000 depots, and 0 to 300,000 roads.", "A road takes 0 to 1,000 minutes."]
    function: {name: delivery_times, params: {depots: int, roads: "list[list[int]]"}, returns: "list[int]"}
    cases:
      - {args: [3, [[0, 2, 10], [0, 1, 3], [1, 2, 4]]], want: [0, 3, 7], example: true}
      - {args: [3, [[0, 1, 5], [2, 1, 1]]], want: [0, 5, -1], example: true}
      - {args: [1, []], want: [0]}
      - {args: [2, [[0, 1, 9], [0, 1, 2], [0, 1, 6]]], want: [0, 2]}
      - {args: [3, [[0, 1, 0], [1, 0, 0], [1, 2, 0]]], want: [0, 0, 0]}
      - {args: [4, [[0, 1, 8], [0, 2, 1], [2, 1, 1], [1, 3, 1]]], want: [0, 2, 1, 3]}
      - {args: [2, [[0, 0, 4], [1, 0, 1]]], want: [0, -1]}
    solution: |
      from heapq import heappop, heappush

      def delivery_times(depots, roads):
          leaving = [[] for _ in range(depots)]
          for origin, target, minutes in roads:
              leaving[origin].append((target, minutes))
          settled, frontier = {}, [(0, 0)]
          while frontier:
              elapsed, depot = heappop(frontier)
              if depot in settled:
                  continue
              settled[depot] = elapsed
              for target, minutes in leaving[depot]:
                  heappush(frontier, (elapsed + minutes, target))
          return [settled.get(depot, -1) for depot in range(depots)]
    wrong_solution: |
      def delivery_times(depots, roads):
          times, queue = {0: 0}, [0]
          for depot in queue:
              for origin, target, minutes in roads:
                  if origin == depot and target not in times:
                      times[target] = times[depot] + minutes
                      queue.append(target)
          return [times.get(depot, -1) for depot in range(depots)]
    generator: |
      def generate(rng, n):
          roads = [[a, min(n - 1, max(0, a + rng.randint(-4, 6))), rng.randint(0, 20)]
                   for a in range(n) for _ in range(2)]
          if n >= 50:
              roads += [[a, a + 1, rng.randint(5, 20)] for a in range(n - 1)]
          rng.shuffle(roads)
          return [n, roads]
    complexity: {time: O((V + E) log V), space: O(V + E), growth: n log n}
    hints:
      - The route with the fewest roads need not be the quickest.
      - Of all the depots you have a tentative time for, which one can you be sure about?
      - Keep tentative times in a min-heap, settle the smallest, and try the roads that leave it.
    clarifications:
      - {ask: "Can a time be negative?", answer: "No, but it can be zero."}
      - {ask: "Can two roads join the same depots?", answer: "Yes, and roads may form cycles."}
    points:
      - text: Dijkstra's algorithm always expands the unsettled depot with the smallest time so far.
        also: ["dijkstra with a min heap", "A priority queue picks the nearest depot, and its outgoing roads are relaxed."]
        wrong: Plain breadth-first search gives the quickest time to every depot.
        level: confirm
        probe: How do you choose which depot to explore next?
      - text: A depot's time is final when it is first popped from the heap.
        also: ["finalise on pop and skip stale entries", "Once a depot has the smallest tentative time, no other route can improve it."]
        wrong: A depot's time is final when it is first pushed onto the heap.
        level: detail
        probe: At what moment can you be sure of a depot's time?
      - text: The running time is O((V + E) log V).
        also: ["e log v", "Each road costs at most one logarithmic heap operation."]
        wrong: The running time is O(V + E).
        level: detail
        probe: What is the time complexity in terms of depots and roads?
      - text: Negative weights call for Bellman-Ford, because a settled depot could still improve.
        also: ["dijkstra breaks, use bellman ford", "Relaxing every edge V - 1 times copes with negative costs."]
        wrong: Negative weights are handled by adding the same constant to every road.
        level: apply
        probe: Now the numbers are costs, and some roads pay a rebate that takes them below zero. What do you do?
    misconceptions:
      - text: A depot can be marked as done as soon as it is first discovered.
        correction: A route with more roads may still be quicker, so the first time found is only tentative.
        probe: One road reaches a depot in 10 minutes, and a detour takes 3 plus 4. Which do you record?
    answer: I use Dijkstra's algorithm. A min-heap holds tentative times, and I always pop the smallest and push the times for the roads leaving that depot. As no road is negative, a depot's time is final the first time it is popped, so I skip later, stale entries. Depots never popped get -1. It takes O((V + E) log V) time. With negative costs a settled depot could still improve, so I would switch to Bellman-Ford, which also detects negative cycles.
    quiz:
      prompt: Why can you not make Dijkstra's algorithm handle negative edges by adding a constant to every weight?
      right: Paths with more edges gain more
      wrong: ["The shift creates new negative cycles", "The heap can no longer order the weights", "It breaks all ties"]
      explanation: A path of k edges grows by k times the constant, so the shift can change which path is shortest.

  - id: graph-fragile-links
    title: Links with no backup
    track: algorithms
    topic: graphs
    roles: [backend, devops, ml]
    tags: [depth-first-search, bridges]
    difficulty: 5
    prompt: There are `routers` routers, numbered from 0, joined by two-way links. A link is fragile if losing it alone would leave its two ends unable to reach each other. Return the number of fragile links.
    constraints: ["1 to 100,000 routers, and 0 to 200,000 links.", "Two routers may share several links, and no link joins a router to itself.", "The network may be in several parts, each of at most 400 routers."]
    function: {name: count_fragile, params: {routers: int, links: "list[list[int]]"}, returns: int}
    cases:
      - {args: [5, [[0, 1], [1, 4], [4, 0], [4, 2], [2, 3]]], want: 2, example: true}
      - {args: [3, [[0, 1], [1, 2], [2, 0]]], want: 0, example: true}
      - {args: [1, []], want: 0}
      - {args: [2, [[0, 1]]], want: 1}
      - {args: [3, [[0, 1], [1, 0], [1, 2]]], want: 1}
      - {args: [5, [[1, 2], [3, 4]]], want: 2}
      - {args: [6, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 5], [5, 3]]], want: 1}
      - {args: [5, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 2]]], want: 0}
    solution: |
      def count_fragile(routers, links):
          adjacent = [[] for _ in range(routers)]
          for link, (one, other) in enumerate(links):
              adjacent[one].append((other, link))
              adjacent[other].append((one, link))
          entered, fragile = {}, []

          def earliest_reach(router, arrived_by):
              earliest = entered[router] = len(entered)
              for neighbour, link in adjacent[router]:
                  if neighbour not in entered:
                      earliest = min(earliest, earliest_reach(neighbour, link))
                  elif link != arrived_by:
                      earliest = min(earliest, entered[neighbour])
              if arrived_by is not None and earliest == entered[router]:
                  fragile.append(arrived_by)
              return earliest

          for router in range(routers):
              if router not in entered:
                  earliest_reach(router, None)
          return len(fragile)
    wrong_solution: |
      from collections import Counter
      def count_fragile(routers, links):
          degree = Counter(router for link in links for router in link)
          return sum(degree[one] == 1 or degree[other] == 1 for one, other in links)
    generator: |
      def generate(rng, n):
          order = rng.sample(range(n), n)
          links = []
          for start in range(0, n, 400):
              part = order[start:start + 400]
              links += [[part[rng.randrange(max(0, i - 4), i)], part[i]]
                        for i in range(1, len(part)) if n > 50 or rng.random() < 0.9]
              links += [rng.sample(part, 2) for _ in range(rng.randint(0, len(part) // 2))]
          rng.shuffle(links)
          return [n, links]
    complexity: {time: O(V + E), space: O(V + E), growth: "n"}
    hints:
      - What do all the links that are safe to lose have in common?
      - In a depth-first search tree, every other link joins a router to one of its ancestors.
      - Number routers as you enter them, and have each subtree report the lowest number that it links back to.
    clarifications:
      - {ask: "Do two links between the same routers back each other up?", answer: "Yes, so neither is fragile."}
      - {ask: "Is the network connected?", answer: "Not always. Count the fragile links in every part."}
    points:
      - text: A depth-first search finds links whose subtree has no other edge back to an earlier router.
        also: ["tarjan bridges with discovery times and low links", "A tree edge is a bridge when the child's low value exceeds the parent's entry time."]
        wrong: A link is fragile only when one of its routers has no other link.
        level: confirm
        probe: How do you tell that a link has no alternative, without removing each one in turn?
      - text: The search skips only the exact link it arrived by, so a parallel link counts as a way back.
        also: ["track the edge id not the parent node", "Duplicate links are counted, and a doubled link is never reported as a bridge."]
        wrong: The search skips every link to the parent router, including parallel ones.
        level: detail
        probe: Two routers are joined by two cables. How does your code get that case right?
      - text: The running time is O(V + E).
        also: ["linear, one dfs", "Each router is entered once and each link is examined twice."]
        wrong: The running time is O(E log V).
        level: detail
        probe: What is the time complexity of finding all the fragile links?
      - text: A non-root router is critical when some child's subtree cannot reach above it.
        also: ["articulation points, low of child >= disc of parent", "The same low values find cut vertices, with the root critical only if it has several children."]
        wrong: A router is critical only when it is an end of a fragile link.
        level: apply
        probe: Now you want the routers whose failure would split the network. How does your test change?
    misconceptions:
      - text: If every router has at least two links, no link is fragile.
        correction: A link is safe only if it lies on a cycle, whatever the degrees of its ends.
        probe: Two triangles are joined by one link. What happens when that link fails?
    answer: Fragile links are bridges. I run a depth-first search over each part, numbering routers on entry, and each subtree reports the earliest router it can link back to. If it has no edge back to anything earlier, the link into it is a bridge. I skip only the link id that I arrived by, so a parallel link counts as a way back. It is O(V + E). For routers, a non-root one is critical when a child's subtree cannot reach above it, and the root is critical if it has two or more children in the search tree.
    quiz:
      prompt: When is an edge of an undirected graph a bridge?
      right: When it is on no cycle
      wrong: ["Only when one of its ends has degree one", "Whenever it belongs to a spanning tree", "Whenever both ends are cut vertices"]
      explanation: A cycle through an edge is exactly an alternative route between its ends. Without one, removing the edge separates them.
