# Model-written and model-labelled. tests/engine/grading/evaluation.py explains the fields and the split.
- question:
    prompt: How does a hash table find a value so quickly, and when does it get slow?
    points:
      - {text: "A hash function maps the key to an index in an array of buckets.", also: ["hash the key to get the slot", "The key is turned into a number that says where to look."], wrong: "The keys are kept sorted and found by binary search."}
      - {text: "Lookup takes O(1) time on average.", also: ["constant time usually", "The expected cost does not depend on the number of entries."], wrong: "Lookup takes O(log n) time on average.", probe: "What does a typical lookup cost?"}
      - {text: "When many keys collide in one bucket, lookup degrades to O(n).", also: ["lots of collisions make it linear", "A bad hash puts everything in one chain that must be scanned."], wrong: "Lookup stays O(1) however many keys collide."}
    misconceptions: [{text: "Two different keys can never have the same hash."}]
  strong: u run the key thru a hash fn and that tells u which slot to jump to, so its constant time normally. if loads of keys land in the same slot u end up walking a chain and its basically linear
  partial: {covers: [0], text: "the key gets hashed and the result picks the position in the underlying array"}
  wrong: A hash table keeps its keys sorted and binary searches the buckets, so lookup is O(log n) on average. Collisions never slow it down because every key has a unique hash.
  mixed: {covers: [0], contradicts: [2], text: "hashing the key gives you the bucket index. even if every key collides its still O(1), thats guaranteed"}
  keywords: hash function, key, index, buckets, array, O(1), collisions, O(n)
  waffle: Hash tables are one of the most important data structures and I have used them a lot in my career. Speed really depends on many factors and there are always trade-offs. You have to think about your keys and your values and pick what is right for the use case, and of course measure it.
  reply: {point: 1, right: "O(1)", wrong: "O(log n)"}
- question:
    prompt: When would you pick an array over a linked list, and the other way round?
    points:
      - {text: "An array gives constant-time access by index.", also: ["arrays let you jump to any element", "Element addresses in an array are computed directly from the position."], wrong: "An array needs linear time for access by index."}
      - {text: "A linked list inserts or deletes at a known node in constant time.", also: ["in a list you just relink pointers", "Adding to a linked list needs no shifting of other elements."], wrong: "A linked list must shift every later element to insert at a known node."}
      - {text: "Arrays are contiguous in memory, so they use the CPU cache better.", also: ["arrays are more cache friendly", "List nodes are scattered, which causes cache misses."], wrong: "Linked lists are contiguous in memory, so they use the CPU cache better.", probe: "Which of the two is faster to scan from end to end on real hardware, and why?"}
    misconceptions: [{text: "A linked list can reach its middle element in constant time."}]
  strong: array if i need to grab the i-th thing instantly, plus its all one block so the cache loves it. linked list when im splicing stuff in and out and already hold the node, cos thats just swapping a couple of ptrs, O(1)
  partial: {covers: [0], text: "I'd go with an array when I need random access since indexing is O(1)."}
  wrong: Linked lists give constant-time access by index and sit contiguously in memory, so they use the cache better. Arrays are the ones where inserting is O(1), while a list has to shift everything.
  mixed: {covers: [0], contradicts: [2], text: "arrays have O(1) indexing. but linked lists are better for the cpu cache as their nodes are next to each other"}
  keywords: array index constant time linked list insert delete node contiguous memory cache
  waffle: It really depends on the situation. Arrays and linked lists both have their strengths and weaknesses, and a good engineer knows when to use each. I would look at the requirements, talk to the team, and think about performance and memory before deciding on one or the other.
  reply: {point: 2, right: "the array, better cache locality", wrong: "the linked list"}
- question:
    prompt: What is the difference between a stack and a queue, and where would you use each?
    points:
      - {text: "A stack is last in, first out.", also: ["stack pops the newest item", "A stack adds and removes at the same end."], wrong: "A stack is first in, first out."}
      - {text: "A queue is first in, first out.", also: ["queue serves the oldest first", "A queue adds at the back and removes from the front."], wrong: "A queue is last in, first out.", probe: "You enqueue A, then B, then C. In what order do they come out?"}
      - {text: "Stacks suit undo or function calls, while queues suit scheduling or breadth-first search.", also: ["stack for undo, queue for jobs", "The call stack is a stack and a print spooler is a queue."], wrong: "Queues suit undo or function calls, while stacks suit breadth-first search."}
    misconceptions: [{text: "A stack and a queue return items in the same order."}]
  strong: stack hands back whatever u pushed most recently, like ctrl-z history or the call stack. queue hands back whatever has waited longest, so job processing or bfs
  partial: {covers: [0, 1], text: "stack is LIFO and a queue is FIFO"}
  wrong: A stack is first in, first out and a queue is last in, first out. So you use a queue for undo and function calls, and a stack for breadth-first search.
  mixed: {covers: [0], contradicts: [1], text: "With a stack the last thing added comes off first. A queue also removes the newest item first."}
  keywords: stack, queue, LIFO, FIFO, undo, function calls, scheduling, BFS
  waffle: Stacks and queues are both classic structures that everybody learns early on. They are similar in some ways and different in others, and they turn up all over the place in real systems. Which one you use is a matter of what the problem needs.
  reply: {point: 1, right: "oldest first", wrong: "newest first"}
- question:
    prompt: Explain binary search and what it needs in order to work.
    points:
      - {text: "The input must be sorted.", also: ["only works on ordered data", "The elements have to be in ascending or descending order."], wrong: "The input can be in any order.", probe: "What has to be true of the list before you start?"}
      - {text: "Each step compares with the middle element and discards half of the range.", also: ["check the middle and throw away one half", "The search interval is halved on every comparison."], wrong: "Each step compares with the next element and discards one item."}
      - {text: "The running time is O(log n).", also: ["logarithmic", "A million items need about twenty comparisons."], wrong: "The running time is O(n)."}
    misconceptions: [{text: "Binary search works on unsorted data."}]
  strong: data has to be in order first. u look at the midpoint, see if ur target is bigger or smaller and bin the side it cant be in, repeat. so log n steps
  partial: {covers: [1], text: "you look at the middle and then continue in either the left or right half"}
  wrong: Binary search works on any array, sorted or not. It checks the elements one by one from both ends, and it runs in O(n).
  mixed: {covers: [0, 1], contradicts: [2], text: "Needs a sorted array. You keep cutting the range in half around the middle item. That makes it O(n log n)."}
  keywords: sorted, middle, half, compare, range, O(log n)
  waffle: Binary search is a really well known algorithm and it is very efficient. It is famously easy to get wrong, so I would normally use the library version. It needs the right conditions to work, and if you have those then it works really well.
  reply: {point: 0, right: "it's sorted", wrong: "nothing, any order is fine"}
- question:
    prompt: How would you find the ten largest numbers in a stream of a billion?
    points:
      - {text: "Keep a min-heap holding the ten largest numbers seen so far.", also: ["a heap of size ten", "Maintain a small priority queue of the current top ten."], wrong: "Sort the whole stream and keep all of it.", probe: "Which data structure would you keep as the numbers go by?"}
      - {text: "A new number replaces the smallest in the heap only if it is larger.", also: ["if it beats the root, swap it in", "Anything not above the current minimum is ignored."], wrong: "A new number replaces the largest in the heap if it is smaller."}
      - {text: "Memory stays constant, because only ten numbers are stored.", also: ["only O(k) space", "The stream never has to be held in memory."], wrong: "Memory grows linearly, because every number is stored."}
    misconceptions: [{text: "You have to sort all the numbers to find the largest ten."}]
  strong: priority queue capped at 10 with the smallest on top. for each incoming value, if its bigger than the top i pop that and push the new one, else skip. never hold more than 10 things so space is tiny
  partial: {covers: [0], text: "I'd use a min heap of size 10 for the best ones so far"}
  wrong: You have to store all billion numbers and sort them, a heap can't do this. Memory is O(n) and there's no way round that.
  mixed: {covers: [0], contradicts: [2], text: "keep the top ten in a min-heap. memory is O(n) though since every number ends up stored"}
  keywords: min-heap, top ten, smallest, replace, larger, constant memory, stream
  waffle: A billion is a lot of numbers, so you would need to be careful about how you do it. I would want an efficient approach that scales well, and I'd test it on a smaller stream first to be sure that the largest numbers come out properly.
  reply: {point: 0, right: "a heap", wrong: "a stack"}
- question:
    prompt: Compare quicksort and merge sort.
    points:
      - {text: "Both take O(n log n) time on average.", also: ["both are n log n typically", "Their expected running times are the same, n log n."], wrong: "Both take O(n) time on average."}
      - {text: "Quicksort degrades to O(n^2) with bad pivots.", also: ["quicksort can go quadratic", "Unbalanced partitions make quicksort's worst case n squared."], wrong: "Quicksort is O(n log n) even with bad pivots.", probe: "What is the worst that quicksort can do?"}
      - {text: "Merge sort needs O(n) extra memory, while quicksort sorts in place.", also: ["merge sort needs a second buffer", "Quicksort only swaps within the array."], wrong: "Quicksort needs O(n) extra memory, while merge sort sorts in place."}
      - {text: "Merge sort is stable.", also: ["merge sort keeps ties in order", "Equal elements keep their original order under merge sort."], wrong: "Merge sort is not stable."}
    misconceptions: [{text: "Quicksort is always faster than merge sort."}]
  strong: typically theyre both nlogn. quicksort can blow up to quadratic if u keep picking awful pivots but it works inside the array, whereas mergesort wants a whole extra buffer. mergesort also keeps equal items in their original order
  partial: {covers: [0, 3], text: "They're both O(n log n) on average, and merge sort is a stable sort."}
  wrong: Both are O(n) on average. Merge sort degrades to O(n^2) with bad pivots while quicksort never does. Quicksort needs O(n) extra memory and merge sort is in place, but merge sort is unstable.
  mixed: {covers: [0, 1], contradicts: [3], text: "avg case is n log n for both, quicksort hits n^2 when the pivot is bad. merge sort isnt stable tho"}
  keywords: O(n log n), average, pivot, O(n^2), extra memory, in place, stable
  waffle: These are two of the most famous sorting algorithms. People have argued for years about which is better, and honestly both are good. In practice I call the standard library's sort, since experts have tuned it far more than I could.
  reply: {point: 1, right: "n squared", wrong: "n log n"}
- question:
    prompt: When do you use breadth-first search and when depth-first search?
    points:
      - {text: "Breadth-first search explores level by level using a queue.", also: ["bfs goes outwards in layers", "BFS visits all neighbours before going any deeper."], wrong: "Breadth-first search explores level by level using a stack."}
      - {text: "Depth-first search follows one path as far as it can before backtracking.", also: ["dfs dives deep with recursion or a stack", "DFS finishes one branch before starting the next."], wrong: "Depth-first search visits all neighbours before going deeper."}
      - {text: "Breadth-first search finds shortest paths in an unweighted graph.", also: ["bfs for fewest hops", "The first time BFS reaches a node is by a minimal route."], wrong: "Depth-first search finds shortest paths in an unweighted graph.", probe: "You need the route with the fewest hops. Which do you run?"}
    misconceptions: [{text: "Depth-first search always finds the shortest path."}]
  strong: bfs fans out one ring at a time off a queue, so its what u want for min number of hops when edges have no weights. dfs just dives down a branch til it dead ends then backs up, good for cycle detection etc
  partial: {covers: [2], text: "BFS is the one for shortest path when edges are unweighted"}
  wrong: BFS uses a stack and goes as deep as possible first. DFS goes level by level with a queue, which is why DFS is the one that gives shortest paths in unweighted graphs.
  mixed: {covers: [0], contradicts: [2], text: "BFS does one level at a time with a queue. It can't give you shortest paths though, you need DFS for that."}
  keywords: BFS queue level DFS stack backtracking shortest path unweighted graph
  waffle: Graph traversal is a big subject and both searches have their place. I have used breadth-first search in some projects and depth-first search in others. It comes down to the shape of the graph and what you want to get out of it.
  reply: {point: 2, right: "bfs", wrong: "dfs"}
- question:
    prompt: Why is appending to a dynamic array cheap even though it sometimes has to grow?
    points:
      - {text: "When the array is full, a larger one is allocated and the elements are copied.", also: ["it reallocates and copies when out of room", "Growing moves everything to a bigger block."], wrong: "When the array is full, it grows in place without any copying."}
      - {text: "The capacity grows by a constant factor, such as doubling, so resizes are rare.", also: ["it doubles each time", "Geometric growth makes copies less and less frequent."], wrong: "The capacity grows by one slot each time.", probe: "By how much does the capacity grow?"}
      - {text: "Append is O(1) amortised.", also: ["averages out to constant", "The total cost of n appends is proportional to n."], wrong: "Append is O(n) amortised."}
    misconceptions: [{text: "Every single append takes constant time in the worst case."}]
  strong: when it runs outta space it grabs a new block twice the size and moves everything over. cos it doubles that hardly ever happens, so spread over all the pushes each one costs constant time
  partial: {covers: [2], text: "its amortized constant time"}
  wrong: The array grows by exactly one slot on each append and nothing is ever copied. Append is O(log n) amortised.
  mixed: {covers: [0], contradicts: [1], text: "Once full, it allocates a bigger array and copies the items across. It only adds one extra slot each time."}
  keywords: full, allocate, copy, capacity, doubling, resize, amortised O(1)
  waffle: Dynamic arrays are designed to be cheap to append to, that's really the whole point of them. The language takes care of growing for you behind the scenes, and a lot of clever engineering has gone into making it fast.
  reply: {point: 1, right: "it doubles", wrong: "by one"}
- question:
    prompt: How do you detect a cycle in a linked list without extra memory?
    points:
      - {text: "Use two pointers, one moving one step and the other two steps at a time.", also: ["slow and fast pointer", "Run Floyd's tortoise and hare."], wrong: "Use two pointers that move at the same speed."}
      - {text: "If there is a cycle, the two pointers eventually meet.", also: ["fast laps slow if theres a loop", "The pointers landing on the same node proves a cycle."], wrong: "If there is a cycle, the two pointers never meet."}
      - {text: "If the fast pointer reaches null, there is no cycle.", also: ["hit the end means no loop", "A list that terminates is acyclic."], wrong: "If the fast pointer reaches null, there is a cycle.", probe: "How does your loop finish on an ordinary list?"}
    misconceptions: [{text: "A cycle always leads back to the head of the list."}]
  strong: tortoise n hare. one ptr hops 1 node, other hops 2. if theres a loop the quick one catches up w the slow one, and if it falls off the end the list is fine
  partial: {covers: [0], text: "have a slow pointer and a fast pointer going double speed"}
  wrong: Move two pointers at the same speed. If they meet there is no cycle, and if one reaches null you have found a cycle.
  mixed: {covers: [0], contradicts: [2], text: "One pointer goes one step, the other goes two. When the fast one gets to null that tells you there's a cycle."}
  keywords: two pointers, slow, fast, meet, cycle, null, Floyd
  waffle: This is a classic interview question and I remember there is a neat trick for it. Cycles in linked lists can be a real problem because they make programs hang, so it is important to detect them, ideally without using extra memory.
  reply: {point: 2, right: "fast hits null", wrong: "the pointers meet"}
- question:
    prompt: What is dynamic programming, and when does it apply?
    points:
      - {text: "It stores the results of subproblems so that each is solved only once.", also: ["cache sub-answers and reuse them", "Memoisation or a table avoids recomputation."], wrong: "It recomputes each subproblem every time it is needed."}
      - {text: "It applies when the subproblems overlap.", also: ["same subproblems keep coming up", "The plain recursion repeats identical calls."], wrong: "It applies when the subproblems never overlap.", probe: "Why does it help Fibonacci but not merge sort?"}
      - {text: "The optimal solution must be built from optimal solutions to subproblems.", also: ["needs optimal substructure", "The best answer is composed of best answers to smaller cases."], wrong: "The optimal solution must be unrelated to the solutions of subproblems."}
    misconceptions: [{text: "Dynamic programming means taking the locally best choice at each step."}]
  strong: basically recursion where u remember answers in a table so u never redo work. worth it when the same smaller cases show up again and again, and the best overall answer can be put together from the best answers of the pieces
  partial: {covers: [0], text: "You memoize the results of smaller problems instead of computing them again."}
  wrong: Dynamic programming takes the locally best choice at each step and never stores any results. It only applies when the subproblems are independent and don't overlap.
  mixed: {covers: [0], contradicts: [1], text: "you save subproblem results and reuse them. it's for cases where no subproblem ever repeats"}
  keywords: memoisation, subproblems, overlap, optimal substructure, table, store results
  waffle: Dynamic programming is a powerful technique that a lot of people find hard. It applies to many kinds of problem and can make a huge difference. With enough practice you start to get a feeling for when it is the right tool.
  reply: {point: 1, right: "fib has overlapping subproblems", wrong: "fib's subproblems never repeat"}
- question:
    prompt: Why does a binary search tree need balancing?
    points:
      - {text: "Operations take time proportional to the height of the tree.", also: ["cost depends on depth", "A search walks one path from the root to a leaf."], wrong: "Operations take the same time whatever the height of the tree."}
      - {text: "Inserting sorted keys turns an unbalanced tree into a chain with O(n) operations.", also: ["sorted input makes it a linked list", "A skewed tree has linear lookups."], wrong: "Inserting sorted keys gives a perfectly balanced tree.", probe: "What shape do you get from inserting 1, 2, 3 and so on in order?"}
      - {text: "Rotations keep the height at O(log n).", also: ["avl or red-black trees rotate to stay shallow", "Self-balancing restructures nodes so depth stays logarithmic."], wrong: "Rotations keep the height at O(1)."}
    misconceptions: [{text: "A binary search tree always has O(log n) lookups."}]
  strong: how long a lookup takes is just how deep the tree is. feed it keys in order and it degenerates into basically a linked list, linear time. avl / red black trees do rotations so depth stays logarithmic
  partial: {covers: [1], text: "if you insert already sorted data it becomes one long chain and search is O(n)"}
  wrong: Height makes no difference to search time. Inserting sorted keys gives a perfectly balanced tree, and rotations are there to bring lookups down to O(1).
  mixed: {covers: [0], contradicts: [1], text: "Search cost is the tree's height. Sorted input is the best case, it gives you a nicely balanced tree."}
  keywords: height, sorted keys, chain, O(n), rotations, AVL, O(log n)
  waffle: Balance is important in a tree just as it is in life. An unbalanced tree is not as good as a balanced one, which is why so much research has gone into the subject. Most libraries handle it for you these days.
  reply: {point: 1, right: "a linked list basically", wrong: "a balanced tree"}
- question:
    prompt: Design a cache that evicts the least recently used entry, with fast reads and writes.
    points:
      - {text: "A hash map finds the entry for a key in constant time.", also: ["dict from key to node", "Lookups go through a hash table."], wrong: "Finding the entry for a key needs a scan of the list."}
      - {text: "A doubly linked list keeps the entries in order of use.", also: ["linked list for recency", "Entries are chained from newest to oldest."], wrong: "A sorted array keeps the entries in order of key.", probe: "What tracks which entry was touched longest ago?"}
      - {text: "Each access moves the entry to the front.", also: ["bump it to the head on get", "A read marks the item as most recent."], wrong: "An access leaves the entry where it is."}
      - {text: "When the cache is full, the entry at the tail is evicted.", also: ["drop from the back when full", "The oldest untouched item is removed to make room."], wrong: "When the cache is full, the newest entry is evicted."}
    misconceptions: [{text: "The least recently used entry is the one with the fewest accesses."}]
  strong: dict pointing at nodes of a doubly linked list. dict gives O(1) lookup, list tracks recency. any get or put unhooks the node and sticks it at the head, and once over capacity u chop off the last node
  partial: {covers: [0, 1], text: "Hash map for constant time lookup plus a doubly linked list ordered by recent use."}
  wrong: Keep everything in an array sorted by key and scan it to find an entry. Reads don't change the order. When it's full you evict the newest entry.
  mixed: {covers: [0], contradicts: [3], text: "a hashmap gets you the entry in O(1). when its full, throw out the entry that was used most recently"}
  keywords: hash map, doubly linked list, front, tail, evict, O(1), access
  waffle: Caching is one of the two hard things in computer science. I would make sure that reads and writes are both fast and that the design is clean and well tested. In production I would probably reach for an existing library.
  reply: {point: 1, right: "a doubly linked list", wrong: "an array sorted by key"}
- question:
    prompt: Given a list and a target, how do you find two numbers that add up to the target efficiently?
    points:
      - {text: "Store the numbers seen so far in a hash map.", also: ["keep a set of earlier values", "A dictionary remembers each value and its index."], wrong: "Store the numbers seen so far in a stack."}
      - {text: "For each number, check whether the target minus that number has been seen.", also: ["look up the complement", "Ask whether the missing partner is already stored."], wrong: "For each number, check whether the target plus that number has been seen."}
      - {text: "The running time is O(n).", also: ["linear, one pass", "Each element is handled once."], wrong: "The running time is O(n^2).", probe: "How does the time grow with the length of the list?"}
    misconceptions: [{text: "Every pair has to be checked."}]
  strong: walk the arr once, chucking values in a dict as i go. at each x i see if target - x is already in there, if so done. linear time
  partial: {covers: [0], text: "i would put the values ive already visited in a hashmap"}
  wrong: A hash map doesn't help here. For each number you check whether target plus that number is in the list, and the best possible running time is O(n^2).
  mixed: {covers: [0, 1], contradicts: [2], text: "Keep seen numbers in a hash map and look up the complement of each one. It runs in O(log n)."}
  keywords: hash map, seen, complement, target minus number, one pass, O(n)
  waffle: I would start by making sure I understand the problem, then think about the edge cases. There is a slow way and a fast way to find the two numbers, and obviously we want the fast way. Then I would write some tests.
  reply: {point: 2, right: "linearly", wrong: "quadratic"}
- question:
    prompt: How does Dijkstra's algorithm work, and when does it fail?
    points:
      - {text: "It repeatedly takes the unvisited node with the smallest known distance.", also: ["always pop the closest node from a heap", "A priority queue yields the nearest unsettled vertex."], wrong: "It repeatedly takes the unvisited node with the largest known distance."}
      - {text: "It updates a neighbour's distance when it finds a shorter path.", also: ["relax the edges", "Each outgoing edge may lower a tentative distance."], wrong: "It never changes a distance once it has been set."}
      - {text: "It fails when edges have negative weights.", also: ["breaks on negative edges", "All costs must be zero or more."], wrong: "It works correctly with negative weights.", probe: "On what kind of graph would it give a wrong answer?"}
    misconceptions: [{text: "Dijkstra's algorithm fails on any graph with a cycle."}]
  strong: keep a min heap of tentative distances, pull out whichever node is closest, then relax its edges ie lower the neighbours cost if going via here is cheaper. goes wrong if any edge cost is below zero
  partial: {covers: [2], text: "I remember it doesn't work with negative edge weights"}
  wrong: It always expands the farthest node first and never updates a distance once set. It handles negative weights fine, it only fails if the graph has a cycle.
  mixed: {covers: [0], contradicts: [2], text: "each round you pick the nearest node not visited yet. negative weights are no problem for it"}
  keywords: priority queue, smallest distance, unvisited, relax, neighbour, negative weights
  waffle: Dijkstra's algorithm is a famous graph algorithm that is used in maps and networking. It works well most of the time, though like any algorithm there are cases where it fails, and you should know your data before using it.
  reply: {point: 2, right: "negative edges", wrong: "one with cycles"}
- question:
    prompt: What is a Bloom filter good for, and what is the catch?
    points:
      - {text: "It tests set membership using very little memory.", also: ["tiny way to check if youve seen something", "It answers whether an item is present without storing the items."], wrong: "It stores every item in full, using more memory than a set."}
      - {text: "Each item sets several bits chosen by different hash functions.", also: ["k hashes flip k bits", "An insert marks a few positions in a bit array."], wrong: "Each item is stored in a sorted tree."}
      - {text: "It can give false positives but never false negatives.", also: ["yes means maybe, no means no", "It may claim an absent item is present."], wrong: "It can give false negatives but never false positives.", probe: "Which kind of mistake can it make?"}
    misconceptions: [{text: "You can delete an item from a Bloom filter by clearing its bits."}]
  strong: super compact way of asking have i seen this before. u hash the thing a few diff ways and switch on those positions in a bit array. catch is a yes might be a lie, tho a no is always true
  partial: {covers: [0], text: "It's a space efficient structure for checking whether something is in a set."}
  wrong: A Bloom filter stores every item in full in a sorted tree, so it takes lots of memory. It can give false negatives but never false positives.
  mixed: {covers: [1], contradicts: [2], text: "several hash functions each set a bit for the item. you get false negatives sometimes but a positive is always right"}
  keywords: membership, memory, bits, hash functions, false positives, false negatives
  waffle: Bloom filters are a clever idea used by a lot of big companies. They are good for certain workloads, and the catch is that they are not good for others. As always there is no free lunch in engineering.
  reply: {point: 2, right: "false positives", wrong: "false negatives"}
- question:
    prompt: What does a recursive function need, and what can go wrong with deep recursion?
    points:
      - {text: "It needs a base case that stops the recursion.", also: ["needs a stopping condition", "Some input must return without another call."], wrong: "It does not need a base case."}
      - {text: "Each call must move closer to the base case.", also: ["the problem has to shrink", "Every recursive call works on a smaller input."], wrong: "Each call must work on a larger input."}
      - {text: "Every call uses a stack frame, so deep recursion can overflow the stack.", also: ["too deep and you get a stack overflow", "The call stack has a limited size."], wrong: "Recursive calls use no extra memory, so depth is unlimited.", probe: "What happens a million calls down?"}
    misconceptions: [{text: "Recursion is always faster than a loop."}]
  strong: gotta have some condition where it just returns, and the input has to get smaller each time so u actually reach it. each call sits on the call stack so go too deep and it blows up
  partial: {covers: [0], text: "a base case so it terminates"}
  wrong: A recursive function doesn't need a base case, the compiler stops it. Each call should work on a bigger input, and calls use no stack space so depth is never a problem.
  mixed: {covers: [0], contradicts: [2], text: "You need a base case to end it. Depth doesn't matter as recursive calls take no memory."}
  keywords: base case, smaller input, stack frame, overflow, recursion depth
  waffle: Recursion is elegant and some people love it while others prefer loops. To understand recursion you must first understand recursion. Things can go wrong if you aren't careful, so I always test recursive functions thoroughly.
  reply: {point: 2, right: "stack overflow", wrong: "nothing, it just keeps going"}
