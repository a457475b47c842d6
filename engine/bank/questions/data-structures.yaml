questions:
- id: array-versus-linked-list
  title: Array or linked list
  track: fundamentals
  topic: data-structures
  roles: [backend, frontend, fullstack, data, ml]
  tags: [arrays, linked-lists, complexity]
  difficulty: 1
  prompt: You can keep a long playlist in an array or in a linked list. How do they compare for jumping to the 5,000th song and for inserting after the current one, and why?
  points:
  - text: An array reaches any index in constant time, because its elements are contiguous.
    also: ["array indexing is O(1)", "The element's address is calculated directly from its position."]
    wrong: An array must step through its elements to reach an index.
    level: confirm
    probe: How does an array find its 5,000th element?
    hint: Think about how it is laid out in memory.
  - text: A linked list must follow its links one by one to reach a position.
    also: ["list lookup is O(n)", "You have to walk the nodes from the head."]
    wrong: A linked list reaches any position in constant time.
    level: confirm
    probe: How does a linked list get to its 5,000th element?
    hint: Ask who knows where that node is.
  - text: A linked list inserts after a known node in constant time, whereas an array shifts elements.
    also: ["list just relinks pointers, array has to move everything after", "Insertion in the middle is O(1) given the node, but O(n) in an array."]
    wrong: An array inserts in the middle in constant time.
    level: detail
    probe: You are already at the current song. What work does adding one after it take in each?
    hint: Compare a row of seats with a chain.
  - text: Arrays are faster to scan, because contiguous data uses the CPU cache well.
    also: ["cache locality", "Chasing pointers to scattered nodes causes cache misses."]
    wrong: Scanning a linked list is as fast as scanning an array, since both are linear.
    level: apply
    probe: Adding up ten million numbers is linear in both, yet one is several times faster. Which, and why?
    hint: Memory is fetched in blocks.
  misconceptions:
  - text: Inserting at any position of a linked list takes constant time.
    correction: Only the relinking is constant. Finding the position takes linear time.
    probe: You have only the head, and must insert at position 5,000. What do you do first?
  answer: An array's elements are contiguous, so it calculates the address and reaches any index in constant time. A linked list has to follow its links one by one, which is linear. For inserting after a node that I already hold, the list just changes a couple of pointers, in constant time, whereas the array shifts every later element. In practice I default to arrays. Contiguous data uses the CPU cache well, so scans are much faster than chasing pointers, and there is less overhead for each element.
  quiz:
    prompt: Which operation takes constant time in a singly linked list but linear time in an array?
    right: Inserting after a middle element that you already hold
    wrong: ["Reading the element at an index", "Searching for a given value", "Inserting at a given middle index"]
    explanation: With the node in hand, only links change. Reaching an index in a list is itself linear.

- id: hash-table-lookup
  title: Inside a dictionary
  track: fundamentals
  topic: data-structures
  roles: [backend, frontend, fullstack, data, ml]
  tags: [hash-tables, complexity]
  difficulty: 2
  prompt: A hash map finds one key among a million about as fast as among a hundred. How does it do that, what if two keys land in the same place, and how does it stay fast as it grows?
  points:
  - text: The key's hash selects a position in an array.
    also: ["hash the key to get the bucket", "The location is computed from the key, so there is no need to search."]
    wrong: A hash map finds a key by binary search over its sorted keys.
    level: confirm
    probe: How does it know where to look without going through the entries?
    hint: The key itself can be turned into a number.
  - text: Colliding keys are both kept, by chaining or by probing for another slot.
    also: ["each bucket has a list and you compare the keys", "Open addressing moves on to the next free position."]
    wrong: A colliding key overwrites the other key's entry.
    level: detail
    probe: Two different keys are sent to the same slot. How can both be found later?
    hint: Either the slot holds more, or somebody moves.
  - text: The table grows and rehashes its entries when it gets too full.
    also: ["it resizes past a load factor", "More buckets are allocated, which keeps the entries per bucket low."]
    wrong: The number of buckets stays fixed however many keys are added.
    level: detail
    probe: The map began with sixteen slots and now has a million keys. Why is it not crowded?
    hint: It watches one ratio.
  - text: If most keys collide, lookups degrade towards linear time.
    also: ["worst case O(n)", "Everything lands in one bucket, so the map has to search through it."]
    wrong: Lookups take constant time however many keys collide.
    level: apply
    probe: Someone writes a hash function that returns the same number for every key. What happens to a simple hash map?
    hint: It still gives the right answers.
  misconceptions:
  - text: A good hash function never gives two keys the same bucket.
    correction: There are more possible keys than buckets, so collisions are unavoidable.
    probe: How would it fit every possible string into a thousand buckets?
  answer: It hashes the key and uses the result to select a position in an array, so it goes straight there. Colliding keys are both kept, in a chain for that bucket or by probing for another slot, and the lookup compares the actual keys. When the table gets too full, it grows and rehashes its entries, so each lookup touches only a few on average. That constant time depends on a good hash. If most keys collide, lookups degrade towards linear time.
  quiz:
    prompt: What does a hash map do when two different keys have the same hash?
    right: It keeps both and compares the keys
    wrong: ["It replaces the older entry with the newer one", "It rejects the second key", "It treats them as one key"]
    explanation: The hash only says where to look. Equality decides which entry matches.

- id: dynamic-array-growth
  title: Appending a million times
  track: fundamentals
  topic: data-structures
  roles: [backend, frontend, fullstack, data, ml]
  tags: [arrays, amortised-analysis]
  difficulty: 2
  prompt: A growable array sits in a fixed block of memory, yet appending is said to take constant time. What happens when the block is full, and how can that claim still hold?
  points:
  - text: A full array allocates a larger block and copies its elements across.
    also: ["it reallocates and copies everything", "The contents are moved to a bigger buffer, which takes linear time."]
    wrong: A full array always extends its block in place, with no copying.
    level: confirm
    probe: There is no room for the next element, and the memory after it is taken. What happens?
    hint: Think of outgrowing a flat.
  - text: The capacity grows by a constant factor, such as doubling.
    also: ["it doubles each time", "Geometric growth makes resizes ever rarer."]
    wrong: The capacity grows by one element each time.
    level: detail
    probe: How much extra room should it take each time, and why that much?
    hint: Compare adding ten slots with something proportional.
  - text: The total copying is linear, so each append takes amortised constant time.
    also: ["amortised O(1)", "The rare expensive resizes average out over the many cheap appends."]
    wrong: Every single append takes constant time in the worst case.
    level: confirm
    probe: Over a million appends, roughly how much copying is done in all, and what does that make each one cost?
    hint: Add up 1, 2, 4, 8 and so on.
  - text: Reserving the capacity in advance avoids the pause of a resize.
    also: ["preallocate it", "Store the data in fixed-size chunks, so that nothing has to be copied."]
    wrong: Amortised constant time means that no append is ever slow.
    level: apply
    probe: A game loop cannot afford even one slow append. What do you do?
    hint: You may know roughly how big it will get.
  misconceptions:
  - text: Growing by a fixed hundred slots also gives amortised constant time.
    correction: It copies everything every hundred appends, so the total work is quadratic.
    probe: On the way to a million elements, how many resizes is that, and how big is a typical one?
  answer: When the block is full, the array allocates a larger one and copies its elements across, which takes linear time. The trick is that the capacity grows by a constant factor, such as doubling, so resizes get ever rarer. With doubling, the copies for n appends add up to less than 2n, so each append takes amortised constant time. An individual one can still be slow. If that matters, I would reserve the capacity in advance, or use a structure made of chunks.
  quiz:
    prompt: A dynamic array doubles when full. What is the total cost of n appends?
    right: O(n), as the copies sum to under 2n
    wrong: ["O(n log n), as it resizes log n times", "O(n^2), as each append may copy everything", "O(log n), one step per resize"]
    explanation: The sizes copied form a geometric series, so all the resizes together cost linear time.

- id: stack-or-queue
  title: Undo and print jobs
  track: fundamentals
  topic: data-structures
  roles: [backend, frontend, fullstack, data, ml, devops]
  tags: [stacks, queues]
  difficulty: 1
  prompt: You are building an editor's undo feature and a printer's list of waiting jobs. Which structure suits each, and how would you implement the printer's so that it stays fast when long?
  points:
  - text: Undo uses a stack, because the most recent action is reversed first.
    also: ["undo is a stack, lifo", "Push each edit and pop the latest one."]
    wrong: Undo uses a queue, because the oldest action is reversed first.
    level: confirm
    probe: After three edits, which does undo take back, and what structure gives you that?
    hint: Think of a pile of plates.
  - text: Print jobs use a queue, because the oldest job is served first.
    also: ["printer is a queue, fifo", "Add jobs at the back and take them from the front."]
    wrong: Print jobs use a stack, so that the oldest job is served first.
    level: confirm
    probe: Three people send documents. Whose prints first, and what structure gives you that?
    hint: Think of a bus stop.
  - text: A ring buffer or linked list removes from the front in constant time.
    also: ["use a deque, shifting an array is O(n)", "Move a head index forward instead of moving all the elements."]
    wrong: Removing the first element of a plain array by shifting takes constant time.
    level: detail
    probe: With a million jobs waiting, how do you take the next one without moving the rest?
    hint: The front does not have to be at position zero.
  - text: Redo uses a second stack that holds the undone actions.
    also: ["two stacks, push undone stuff on the redo one", "Keep a cursor in the history and move it forward again."]
    wrong: Redo uses a queue that replays the first undone action first.
    level: apply
    probe: Now users want redo as well. How do you extend your design?
    hint: What you take back has to go somewhere.
  misconceptions:
  - text: A stack and a queue give items back in the same order.
    correction: A stack reverses the order of arrival, while a queue preserves it.
    probe: Put 1, 2 and 3 into each. What comes out first?
  answer: Undo uses a stack, last in, first out, because the most recent action is reversed first. Print jobs use a queue, first in, first out, so that the oldest is served first. I would not build the queue by removing the first element of a plain array, as that shifts all the rest. A ring buffer or linked list removes from the front in constant time. For redo I would add a second stack that holds the undone actions, and clear it when the user makes a new edit.
  quiz:
    prompt: You push 1, 2 and 3 on to a stack, pop once, push 4 and pop twice. What comes out, in order?
    right: 3, 4 and then 2
    wrong: ["1, 2 and then 3", "3, 2 and then 4", "4, 3 and then 2"]
    explanation: Each pop takes the most recently pushed item that is still there.

- id: set-for-membership
  title: Checking against a blocklist
  track: fundamentals
  topic: data-structures
  roles: [backend, frontend, fullstack, data, ml, devops]
  tags: [sets, complexity]
  difficulty: 1
  prompt: For each of 100,000 email addresses, your code checks whether it is in a list of 100,000 blocked ones. It takes minutes. Why, what would you change, and what would it cost then?
  points:
  - text: Each check scans the list, so the total work is quadratic.
    also: ["list contains is O(n), so n squared overall", "It makes up to ten billion comparisons."]
    wrong: Checking whether a list contains a value takes constant time.
    level: confirm
    probe: How many comparisons does the whole job make when few addresses are blocked?
    hint: There is a loop hidden inside that check.
  - text: The blocked addresses should be put in a hash set.
    also: ["use a set", "Index the blocklist in a dictionary before the loop."]
    wrong: The blocked addresses should be put in a linked list.
    level: confirm
    probe: What would you store the blocked addresses in?
    hint: You never need their order, only a yes or a no.
  - text: Each set lookup takes constant time on average, so the whole job is linear.
    also: ["O(1) per check, O(n) total", "It takes one pass to build and one pass to check."]
    wrong: Each hash set lookup takes linear time on average.
    level: detail
    probe: With the best structure for the job, what does one check cost, and what does the whole job cost?
    hint: Count the setting up and the checking separately.
  - text: Two sorted lists can be compared in one pass with little memory.
    also: ["sort both on disk and merge", "Partition both files by hash and handle one pair of pieces at a time."]
    wrong: A hash set needs no more memory as the list grows.
    level: apply
    probe: Now both lists are files far larger than memory. How do you find the blocked addresses?
    hint: Think about how you would compare two printed registers.
  misconceptions:
  - text: Converting the list to a set inside the loop is just as fast.
    correction: Building the set takes linear time, so doing it for every check is still quadratic.
    probe: How many elements does each conversion have to touch?
  answer: Checking a list scans it, so 100,000 checks against 100,000 entries is quadratic, up to ten billion comparisons. I would put the blocked addresses in a hash set, once, before the loop. Each lookup then takes constant time on average, so the whole job is linear and takes a fraction of a second, at the cost of some memory. If the lists were too big for memory, I would sort both on disk and compare them in one merging pass.
  quiz:
    prompt: You check n items against a list of n others. What is the expected total time if you first build a hash set from the list?
    right: O(n), for building it and for all of the lookups
    wrong: ["O(1), as lookups are constant", "O(n log n), as the set is sorted", "O(n^2), the same as before"]
    explanation: Building takes linear time, and each of the n lookups is constant on average.

- id: search-tree-balance
  title: Sorted input, slow tree
  track: fundamentals
  topic: data-structures
  roles: [backend, fullstack, data]
  tags: [trees, balancing, complexity]
  difficulty: 2
  prompt: Your plain binary search tree is quick with random keys, but crawls when the ids are inserted in increasing order. How does a lookup work, what has gone wrong, and how do library trees avoid it?
  points:
  - text: A lookup goes left for smaller keys and right for larger ones.
    also: ["compare and go left or right", "A search follows one path down from the root, so it costs the tree's height."]
    wrong: A lookup in a search tree has to visit both subtrees of every node.
    level: confirm
    probe: At each node, how does a search decide where to go next?
    hint: Recall the rule about what lies on each side.
  - text: Sorted insertions turn the tree into a chain, so lookups take linear time.
    also: ["it degenerates into a linked list", "Every new key goes to the right, so the height becomes n."]
    wrong: Sorted insertions produce a perfectly balanced tree.
    level: confirm
    probe: What shape do you get from inserting 1, 2, 3, 4 and 5, and what does it cost to search?
    hint: Draw it.
  - text: A self-balancing tree uses rotations to keep its height logarithmic.
    also: ["use a red-black or avl tree", "The tree restructures itself on insertion so that it stays shallow."]
    wrong: A self-balancing tree rebuilds itself completely after every insertion.
    level: detail
    probe: What could the tree do during insertion to keep a good shape?
    hint: A few pointers can change without disturbing the order.
  - text: Choosing the middle key as the root, recursively, builds a balanced tree from sorted data.
    also: ["take the median as root and recurse on the halves", "Split the sorted array in half at each level, in linear time overall."]
    wrong: Inserting sorted data in reverse order builds a balanced tree.
    level: apply
    probe: You have all the keys up front, already sorted. How do you build a good tree in linear time?
    hint: Ask which key you would want at the top.
  misconceptions:
  - text: A binary search tree always has logarithmic lookups.
    correction: A lookup costs the height, which is logarithmic only if the tree is reasonably balanced.
    probe: How many nodes does each step rule out when no node has a left child?
  answer: A lookup compares at each node and goes left for smaller keys and right for larger, so it costs the tree's height. With increasing ids, every key goes to the right and the tree becomes a chain, so lookups take linear time. Libraries use self-balancing trees, such as red-black or AVL, which do rotations on insertion and deletion to keep the height logarithmic. If I have all the keys sorted up front, I can choose the middle one as the root and recurse on each half, in linear time.
  quiz:
    prompt: You insert n keys in increasing order into a binary search tree with no balancing. What does a worst-case lookup cost?
    right: O(n), as the tree is one long chain
    wrong: ["O(log n), as each step halves the keys that remain", "O(1), as the keys are sorted", "O(n log n), as for sorting"]
    explanation: Every key becomes the right child of the one before, so the height is n.

- id: heap-priority-queue
  title: Most urgent first
  track: fundamentals
  topic: data-structures
  roles: [backend, fullstack, data, ml]
  tags: [heaps, priority-queues]
  difficulty: 2
  prompt: A scheduler keeps adding tasks and taking out the one with the earliest deadline. Which structure would you use, how is it organised, and what do those two operations cost?
  points:
  - text: A min-heap keeps the earliest deadline at its root.
    also: ["use a heap, a priority queue", "A priority queue always has the smallest item ready at the top."]
    wrong: A hash map keeps the earliest deadline at its front.
    level: confirm
    probe: What gives you the smallest item quickly without keeping everything sorted?
    hint: You only ever need one end of the order.
  - text: Each parent in the heap is no larger than its children.
    also: ["parent <= children, only partly ordered", "The heap property orders each path from the root, but not siblings."]
    wrong: In a heap, each left child is smaller than its parent and each right child is larger.
    level: detail
    probe: Inside the structure that you would choose, which rule holds between the elements?
    hint: It is weaker than a search tree's rule.
  - text: Inserting and removing the minimum each take logarithmic time.
    also: ["push and pop are O(log n)", "An element sifts up or down one path of the tree."]
    wrong: Removing the minimum from a binary heap takes constant time.
    level: detail
    probe: How much work restores order after a task is added or taken?
    hint: Ask how far one element can have to travel.
  - text: A cancelled task can be marked and then skipped when it reaches the top.
    also: ["lazy deletion", "Keep a map from each task to its heap position, so that it can be removed in logarithmic time."]
    wrong: A plain heap finds any given task in logarithmic time.
    level: apply
    probe: Tasks are now often cancelled by id. How do you support that efficiently?
    hint: Searching for one is slow, so find a way not to search.
  misconceptions:
  - text: A heap's underlying array is fully sorted.
    correction: Only parents and children are ordered. Siblings and cousins can be in any order.
    probe: Which heap rule does the array 1, 5, 2 break?
  answer: I would use a priority queue built on a binary min-heap. It is a complete tree stored in an array, in which each parent is no larger than its children, so the earliest deadline is at the root. Inserting sifts an element up, and removing the minimum sifts one down, each in logarithmic time, while peeking is constant. Finding an arbitrary task is linear, so for cancellation I would mark the task and skip it when it reaches the top, or keep a map of positions.
  quiz:
    prompt: Which operation on a plain binary min-heap takes linear time in the worst case?
    right: Finding an arbitrary value
    wrong: ["Removing the smallest of the values", "Inserting a new smallest value", "Reading the minimum"]
    explanation: The heap's order does not say which branch holds a value, so a search may visit everything.

- id: ordered-map-versus-hash-map
  title: Between two timestamps
  track: fundamentals
  topic: data-structures
  roles: [backend, fullstack, data]
  tags: [trees, hash-tables, range-queries]
  difficulty: 3
  prompt: Events are kept in a hash map by timestamp, and arrive in any order. You now need all the events between two times, often. How well does the map cope, what would you use instead, and what do you give up?
  points:
  - text: A hash map does not keep its keys sorted, so a range query scans everything.
    also: ["hash maps have no order, so its O(n)", "Hashing scatters neighbouring timestamps."]
    wrong: A hash map keeps nearby keys next to each other.
    level: confirm
    probe: How would you find everything between ten and eleven o'clock in the present structure?
    hint: Think about what hashing does to similar keys.
  - text: A balanced search tree finds the start of the range and then walks the keys in order.
    also: ["use a treemap or sorted map", "An ordered structure, such as a skip list, answers it in O(log n + k)."]
    wrong: A heap finds the start of the range and then walks the keys in order.
    level: confirm
    probe: Which structure takes cheap insertions and lets you touch only the events in the range?
    hint: It has to know which key comes next.
  - text: Single lookups and inserts become logarithmic instead of constant.
    also: ["you go from O(1) to O(log n)", "Exact-key operations are somewhat slower in a tree."]
    wrong: A balanced tree looks up a single key in constant time.
    level: detail
    probe: If you move away from the hash map, what gets slower, and by how much?
    hint: Think about fetching one exact timestamp.
  - text: For data that never changes, a sorted array with binary search is enough.
    also: ["just sort it once and bisect", "A sorted array gives the same search time with less memory and better locality."]
    wrong: A tree uses less memory than a sorted array of the same data.
    level: apply
    probe: Suppose the events are loaded once and never change. What would you use then?
    hint: Ask what all those pointers were for.
  misconceptions:
  - text: A map that remembers insertion order is the same as a sorted map.
    correction: Insertion order is not key order, and gives no way to jump to the start of a range.
    probe: You insert 5, then 1, then 3. In what order do you get them back?
  answer: A hash map does not keep its keys sorted, so every range query scans all the events. I would use an ordered map, such as a balanced search tree. It finds the start of the range in logarithmic time and walks the keys in order, so k results cost O(log n + k). In exchange, single lookups and inserts become logarithmic instead of constant. If the data never changed, a sorted array with binary search would be enough, and would be smaller and faster.
  quiz:
    prompt: What can a balanced search tree do efficiently that a hash map cannot?
    right: Find the next larger key
    wrong: ["Delete an entry, given its key", "Test whether a given key is present", "Replace the value stored under a key"]
    explanation: The tree keeps its keys in order. A hash map would have to examine every key.

- id: lru-cache-structures
  title: Constant-time recency
  track: fundamentals
  topic: data-structures
  roles: [backend, fullstack, frontend]
  tags: [hash-tables, linked-lists, lru]
  difficulty: 3
  prompt: Without a ready-made class, how would you structure a least-recently-used cache so that get, put and eviction all take constant time? Tell me what each part is for.
  points:
  - text: A hash map finds each key's entry in constant time.
    also: ["hashmap from key to node", "A dictionary points straight at the item's place in the list."]
    wrong: A linked list alone finds each key's entry in constant time.
    level: confirm
    probe: Given a key, how do you get to its entry without searching?
    hint: One structure will not be enough.
  - text: A linked list keeps the entries in order of use, with the oldest at one end.
    also: ["move to the front on access, evict from the tail", "A recency list makes the eviction victim immediately available."]
    wrong: A heap of timestamps updates the order of use in constant time.
    level: confirm
    probe: How do you always know at once which entry to evict?
    hint: Keep them lined up, and let a used one jump to the front.
  - text: The list is doubly linked, so that a node can be unlinked in constant time.
    also: ["you need prev pointers to remove from the middle", "Each node knows both its neighbours, so no traversal is needed."]
    wrong: A singly linked node gives direct access to its predecessor.
    level: detail
    probe: A get hits an entry in the middle of the order. What lets you pull it out without walking there?
    hint: Think about whose pointer has to change.
  - text: Every get changes the list, so concurrent reads contend for a lock.
    also: ["reads are writes here, so shard it", "Approximate the order with a reference bit, so that hits need not relink nodes."]
    wrong: A get changes nothing, so readers can share the cache with no lock.
    level: apply
    probe: Thirty-two threads share it, nearly all calling get, and it scales badly. Why?
    hint: Look at what a hit does besides returning a value.
  misconceptions:
  - text: Only put needs to update the order of use.
    correction: A get is a use too. Otherwise the most-read entry can be evicted.
    probe: One key is written once and read every second. When does your cache evict it?
  answer: I would combine a hash map with a doubly linked list. The map finds a key's node in constant time. The list keeps the entries in order of use, so each get or put moves its node to the front, and eviction takes the tail and removes its key from the map. It is doubly linked so that a node in the middle can be unlinked in constant time. With many threads, every get changes the list and contends for the lock, so I would shard the cache or approximate the order.
  quiz:
    prompt: Which pair of structures gives an LRU cache constant-time get, put and eviction?
    right: A hash map and a doubly linked list of the entries
    wrong: ["A hash map and a binary heap", "A hash map and a sorted array", "A search tree and a stack"]
    explanation: The map finds a node, and the list moves or removes it by changing a few pointers.

- id: trie-prefix-search
  title: Words as you type
  track: fundamentals
  topic: data-structures
  roles: [backend, frontend, fullstack]
  tags: [tries, strings]
  difficulty: 3
  prompt: You need all the words that start with a typed prefix, out of a million, and someone suggests a trie. How is one organised, how does it answer that, and what is its drawback?
  points:
  - text: A trie has one edge for each character, so words with a common prefix share a path.
    also: ["a tree of letters with shared prefixes", "Each node stands for the prefix that is spelled out on the way from the root."]
    wrong: A trie stores one whole word in each node, ordered by hash.
    level: confirm
    probe: How would "car", "cart" and "cat" be stored?
    hint: Notice what they have in common.
  - text: A search follows the prefix's characters and then collects the words below that node.
    also: ["walk down the prefix then dfs the subtree", "Reaching the matches takes time proportional to the prefix's length."]
    wrong: A prefix search in a trie compares the prefix with every word.
    level: confirm
    probe: The user types "ca". Which parts of the structure do you visit?
    hint: Most of it can be ignored after the first letter.
  - text: A trie can use a lot of memory for its nodes and child pointers.
    also: ["memory hungry, a node per character", "The pointer overhead is large unless chains are compressed into a radix tree."]
    wrong: A trie always uses less memory than a list of the same words.
    level: detail
    probe: What do you pay, compared with a sorted array of the words?
    hint: Estimate what one character costs in each.
  - text: Storing the best completions at each node avoids walking a huge subtree.
    also: ["cache the top ten per node", "Record each subtree's highest score and search best first."]
    wrong: Listing every word under a prefix takes time proportional only to the prefix's length.
    level: apply
    probe: A one-letter prefix matches 80,000 words, and you want the ten most popular instantly. What do you add?
    hint: Do the work before anybody types.
  misconceptions:
  - text: In a trie, only the leaves represent complete words.
    correction: A word can be a prefix of another, so nodes need an end-of-word mark.
    probe: Where does "car" end when "cart" is also stored?
  answer: A trie is a tree with one edge for each character, so words with a common prefix share a path, and a flag marks where a word ends. I follow the prefix's characters, in time proportional to its length, and collect the words below that node. The drawback is memory, since nodes and child pointers cost far more than the characters, though a radix tree compresses chains. For short prefixes the subtree is huge, so I would store the best ten completions at each node.
  quiz:
    prompt: In a trie of n words, what does checking for a word of length m cost?
    right: O(m), one step for each character
    wrong: ["O(log n), one step for each level of a balanced tree", "O(n), one step for each word", "O(nm), for all comparisons"]
    explanation: The search follows one edge for each character, however many words are stored.

- id: graph-representation
  title: Storing who knows whom
  track: fundamentals
  topic: data-structures
  roles: [backend, fullstack, data, ml]
  tags: [graphs, memory]
  difficulty: 2
  prompt: A million users have about a hundred friends each. Would you hold that graph as an adjacency matrix or as adjacency lists? Compare their memory, and the cost of listing someone's friends.
  points:
  - text: An adjacency matrix needs space for every pair of users.
    also: ["matrix is V squared, a trillion cells", "It grows quadratically, although almost every entry is empty."]
    wrong: An adjacency matrix needs space only for the friendships that exist.
    level: confirm
    probe: How many cells would the matrix have?
    hint: There is a row and a column for everyone.
  - text: Adjacency lists store only the edges that exist, which suits a sparse graph.
    also: ["use lists, O(V+E)", "Each user keeps just their own hundred friends."]
    wrong: Adjacency lists need space for every pair of users.
    level: confirm
    probe: How much would the lists hold in total, and what does that depend on?
    hint: Most people do not know most people.
  - text: Listing friends reads one short list, whereas the matrix scans a whole row.
    also: ["O(degree) versus O(V)", "It takes a hundred steps instead of a million."]
    wrong: A matrix lists a user's friends faster than an adjacency list does.
    level: detail
    probe: What work does it take to show one person's friends in each?
    hint: Count the entries that you have to look at.
  - text: Keeping each user's friends in a hash set makes a friendship check constant time.
    also: ["use sets instead of lists", "Sort each list and use binary search."]
    wrong: An unsorted adjacency list checks a friendship in constant time.
    level: apply
    probe: You now ask constantly whether two users are friends, and some have 100,000 friends. What do you change?
    hint: You want the matrix's one strength without its size.
  misconceptions:
  - text: Adjacency lists are always better than a matrix.
    correction: For a small or dense graph, a matrix is compact and checks an edge in constant time.
    probe: With 500 nodes that are nearly all connected, how does a bit for each pair compare?
  answer: I would use adjacency lists. A matrix needs a cell for every pair, a trillion here, nearly all empty. Lists store only the edges that exist, about a hundred million entries, which suits a sparse graph. Listing someone's friends reads one short list, whereas the matrix scans a row of a million. The matrix's strength is checking one edge in constant time, and I can get that on average by keeping each user's friends in a hash set.
  quiz:
    prompt: How much space do adjacency lists take for a graph with V vertices and E edges?
    right: O(V + E), for the lists and entries
    wrong: ["O(V^2), with an entry for every pair of vertices", "O(V * E), as each vertex lists every edge", "O(V), one entry per vertex"]
    explanation: There is one list for each vertex, and one or two entries for each edge.

- id: bloom-filter-guarantees
  title: A billion seen URLs
  track: fundamentals
  topic: data-structures
  roles: [backend, data]
  tags: [bloom-filter, hashing, probabilistic]
  difficulty: 3
  prompt: A crawler uses a Bloom filter to remember a billion URLs in little memory. How do adding and checking work, and how far can you trust a yes and a no?
  points:
  - text: Adding an item sets several bits, chosen by hashing it.
    also: ["k hashes set k bits in a bit array", "The filter stores only hashed positions, and a check tests whether they are all set."]
    wrong: A Bloom filter stores a compressed copy of each item.
    level: confirm
    probe: What changes in memory when a URL is added?
    hint: The URL itself is not kept.
  - text: A no is certain, because an added item's bits are always set.
    also: ["no false negatives", "If any of its bits is zero, the URL was definitely never added."]
    wrong: A Bloom filter can answer no for an item that was added.
    level: confirm
    probe: The filter says that a URL is absent. How sure are you, and why?
    hint: Ask whether anything ever gets unset.
  - text: A yes can be wrong, because other items may have set the same bits.
    also: ["false positives are possible", "Present only means probably present, so some new URLs get skipped."]
    wrong: A yes from a Bloom filter is always correct.
    level: detail
    probe: The filter says that a URL is present. What might really be the case?
    hint: A billion items share one array.
  - text: Overfilling the filter raises its false positive rate.
    also: ["it saturates and says yes to nearly everything", "Most bits become set, so it has to be rebuilt larger."]
    wrong: The false positive rate stays the same however many items are added.
    level: apply
    probe: The filter was sized for one billion URLs, and you have added ten billion. How does it behave?
    hint: Picture the array by now.
  misconceptions:
  - text: You can delete an item from a Bloom filter by clearing its bits.
    correction: Other items may share those bits and would then be reported absent. Deletion needs a variant such as a counting filter.
    probe: Another URL uses one of the same bits. What does the filter now say about it?
  answer: It is a bit array. Adding a URL sets several bits chosen by hashing it, and a check tests whether they are all set. A no is certain, because an added item's bits are never cleared. A yes can be wrong, because other items may have set the same bits, so the crawler skips a few new pages. About ten bits for each item gives roughly one per cent false positives. Overfilling raises that rate until nearly everything looks present, so I would size it in advance or add further filters.
  quiz:
    prompt: Which answer from a standard Bloom filter is always correct?
    right: That an item is absent
    wrong: ["That an item is present", "Both, if the hash functions are good", "Neither, as both are only probable"]
    explanation: An added item's bits stay set, so there are no false negatives. Shared bits cause false positives.

- id: btree-on-disk
  title: Trees for disks
  track: fundamentals
  topic: data-structures
  roles: [backend, data]
  tags: [b-trees, storage, trees]
  difficulty: 4
  prompt: A balanced binary tree and a B-tree both search in logarithmic time. Why is the B-tree so much better for a billion keys on disk, and how does it stay balanced as keys are added?
  points:
  - text: The cost on disk is the number of pages read, not the number of comparisons.
    also: ["disk reads dominate, and you fetch a whole block anyway", "Each node visited is a slow random I/O."]
    wrong: The cost on disk is dominated by comparing keys.
    level: confirm
    probe: What should you be counting when the tree does not fit in memory?
    hint: One kind of step is thousands of times slower than the others.
  - text: Each B-tree node holds hundreds of keys, so the tree is only a few levels deep.
    also: ["high fanout, about 4 levels instead of 30", "A node fills a page, so each read narrows the search far more."]
    wrong: A B-tree node has at most two children.
    level: confirm
    probe: How many levels would each tree have, and what makes the difference?
    hint: The base of the logarithm matters here.
  - text: A full node splits in two and passes a key up to its parent.
    also: ["nodes split when they overflow", "The tree grows taller only when the root splits, so the leaves stay level."]
    wrong: A B-tree grows by hanging new levels under its fullest leaves.
    level: detail
    probe: A key belongs in a node that has no room. What happens?
    hint: This tree grows at the top.
  - text: Random keys scatter inserts over many pages, whereas increasing keys reuse the last one.
    also: ["random uuids touch pages all over, so cache misses", "Sequential keys append to the rightmost leaf, which stays in memory."]
    wrong: Random keys make B-tree inserts more cache-friendly than increasing keys.
    level: apply
    probe: Once the tree outgrows memory, inserts with random UUIDs are far slower than with increasing ids. Why?
    hint: Ask which leaf each of the next thousand inserts needs.
  misconceptions:
  - text: A B-tree is faster because it makes far fewer key comparisons.
    correction: It makes about as many. It saves page reads by keeping the compared keys together.
    probe: How many comparisons does it take to choose among a node's 512 children?
  answer: On disk the cost is the number of pages read. A binary tree of a billion keys is about thirty levels deep, and each level can be a separate read. A B-tree node fills a page with hundreds of keys, so the tree has about four levels, and the top ones stay cached. When a node is full it splits and passes a key up, and the tree only grows taller at the root, so all the leaves stay level. Increasing keys reuse the last leaf, while random ones scatter inserts over many uncached pages.
  quiz:
    prompt: Why do on-disk indexes use B-trees rather than balanced binary trees?
    right: Wide nodes mean that a search reads far fewer pages
    wrong: ["A search takes constant time", "They never need rebalancing", "A search compares far fewer keys"]
    explanation: Hundreds of children for each node make the tree shallow, and each level costs at most one page read.

- id: union-find-groups
  title: Merging duplicate accounts
  track: fundamentals
  topic: data-structures
  roles: [backend, data, ml]
  tags: [union-find, graphs]
  difficulty: 4
  prompt: You get a stream of facts that two accounts belong to the same person, mixed with questions about whether two accounts do. Which structure handles both quickly, how does it work, and what keeps it fast?
  points:
  - text: Union-find identifies each group by a root that its members reach through parent pointers.
    also: ["disjoint set, same root means same person", "Each set has a representative, and a query compares the two representatives."]
    wrong: Union-find answers each query by searching all the recorded pairs.
    level: confirm
    probe: How can you tell that two accounts are connected without searching through the facts?
    hint: Let every group have a spokesperson.
  - text: Merging two groups points one root at the other.
    also: ["union just links the roots", "One representative becomes the parent of the other, with no relabelling of members."]
    wrong: Union-find merges two groups by updating every member of both.
    level: detail
    probe: A fact joins two groups of a million accounts each. What do you change?
    hint: One write can be enough.
  - text: Path compression and union by size keep the operations nearly constant in amortised time.
    also: ["compress paths and union by rank", "Attaching the smaller tree under the larger keeps the trees shallow."]
    wrong: Union-find stays fast whichever way the roots are linked, with no other measures.
    level: detail
    probe: What stops the chains of pointers from growing long?
    hint: There is a choice when merging, and an opportunity when looking up.
  - text: Union-find cannot split a group, so removing a fact means rebuilding that group.
    also: ["no deletes, recompute from the remaining edges", "Keep the original links, since the structure forgets why accounts were joined."]
    wrong: Any old merge can be undone by resetting one parent pointer.
    level: apply
    probe: A fact from last month turns out to be false. How do you take it back?
    hint: Ask what the structure still knows about the original facts.
  misconceptions:
  - text: Storing the pairs in a hash set is enough to answer the questions.
    correction: The relation is transitive, so accounts can be linked through others without being a stored pair.
    probe: You have stored A with B, and B with C. What does your set say about A and C?
  answer: I would use union-find. Each account has a parent pointer, and the root identifies its group, so two accounts match if they reach the same root. Merging just points one root at the other. To keep the trees shallow, I attach the smaller under the larger and compress paths during lookups, which makes operations nearly constant in amortised time. It cannot split a group, though. I would keep the original facts, and rebuild the affected group if one is withdrawn.
  quiz:
    prompt: Which operation does a standard union-find structure not support efficiently?
    right: Splitting a group back into two
    wrong: ["Testing whether two items are in the same group", "Merging two large groups", "Adding a new single item"]
    explanation: It records only which group an item is in, not the links that put it there.

- id: linear-probing-deletion
  title: The entry that vanished
  track: fundamentals
  topic: data-structures
  roles: [backend, fullstack]
  tags: [hash-tables, open-addressing]
  difficulty: 4
  prompt: You write a hash table with linear probing, and delete a key by emptying its slot. Afterwards some other keys cannot be found, although they are still in the array. Why, and how should deletion work?
  points:
  - text: A colliding key is stored in the next free slot after its home position.
    also: ["on a collision it steps forward to an empty slot", "Keys can sit further along the probe sequence than where they hash to."]
    wrong: With linear probing, every key sits in the slot that it hashes to.
    level: confirm
    probe: Two keys both hash to slot five. Where does the second one go?
    hint: There are no chains in this table.
  - text: A lookup stops at the first empty slot, so the gap hides the keys beyond it.
    also: ["the hole breaks the probe chain", "The search takes an empty slot to mean that the key is absent."]
    wrong: A lookup carries on past empty slots until it has checked the whole table.
    level: confirm
    probe: How does a search decide that a key is not there, and what has your delete done to that?
    hint: Trace a lookup for the second key after the first is gone.
  - text: Deletion should leave a tombstone that lookups continue past.
    also: ["mark the slot as deleted instead of empty", "Shift the later entries of the cluster back to close the gap."]
    wrong: Lookups should stop when they reach a tombstone.
    level: detail
    probe: What can you do with the freed slot so that searches still work?
    hint: "\"Never used\" and \"no longer used\" are different."
  - text: Accumulated deletion markers lengthen searches until the table is rehashed.
    also: ["tombstones pile up, so rebuild it", "Count the deleted slots towards the load factor and clean them out."]
    wrong: Deletion markers have no effect on the speed of lookups.
    level: apply
    probe: A table that marks its deleted slots holds few keys, but after millions of inserts and deletes its misses are slow. What is needed?
    hint: Count the slots at which a search can stop.
  misconceptions:
  - text: Linear probing stays fast until the table is completely full.
    correction: Clusters grow and merge, so searches lengthen sharply well before that.
    probe: At 99% full, how far does a search for a missing key have to go?
  answer: With linear probing, a colliding key is stored in the next free slot after its home position. A lookup follows the same path and stops at the first empty slot, so emptying one in the middle hides the keys beyond it. Deletion should leave a tombstone that lookups continue past and inserts can reuse, or else shift later entries back. Tombstones accumulate and lengthen searches, so I would count them towards the load factor and rehash the table when there are too many.
  quiz:
    prompt: Why do open-addressing hash tables often mark deleted slots instead of emptying them?
    right: So that searches continue past them
    wrong: ["So that the deleted keys can be restored later", "So that the slots are never used for new keys", "So that keys stay in order"]
    explanation: An empty slot ends a search, which would hide keys that had been placed beyond it.

- id: ring-buffer-recent-items
  title: The last thousand readings
  track: fundamentals
  topic: data-structures
  roles: [backend, fullstack, devops, data]
  tags: [ring-buffer, arrays, queues]
  difficulty: 2
  prompt: A device must keep only its latest 1,000 readings, in fixed memory, with constant work for each new one. How would you store them, and how do you read them back from oldest to newest?
  points:
  - text: A fixed array is used as a ring, with a write index that wraps round.
    also: ["circular buffer, index mod 1000", "The position goes back to the start when it reaches the end."]
    wrong: The array should shift every element along for each new reading.
    level: confirm
    probe: You have just written to the array's last slot. Where does the next reading go?
    hint: Think of a clock face.
  - text: Each new reading overwrites the oldest one once the buffer is full.
    also: ["just overwrite the oldest slot", "Old data is replaced in place, so nothing moves or is allocated."]
    wrong: Each new reading overwrites the newest one once the buffer is full.
    level: confirm
    probe: How is room made for reading number 1,001?
    hint: Only one slot has to change.
  - text: In a full buffer, the oldest reading is at the next write position.
    also: ["start from the write index and wrap around", "Keep a head pointer to the oldest item and read on from there."]
    wrong: The oldest reading is always at index zero.
    level: detail
    probe: After 2,300 readings, where do you begin in order to list them in time order?
    hint: Ask which one is about to be lost.
  - text: A running sum gives the average in constant time.
    also: ["add the new one and subtract the one you overwrite", "Maintain the total incrementally and divide by the count."]
    wrong: The average must be recomputed from all the readings each time.
    level: apply
    probe: You now need their average after every reading, still with constant work. How do you get it?
    hint: Only two values differ from last time.
  misconceptions:
  - text: Equal read and write positions always mean that a ring buffer is empty.
    correction: They are also equal when it is full, unless you keep a count or leave one slot unused.
    probe: Where is the write position after exactly 1,000 writes and no reads?
  answer: I would use a ring buffer, a fixed array of 1,000 with a write index that wraps round using modulo, plus a count. Once it is full, each new reading overwrites the oldest, so nothing moves or is allocated. The oldest reading is then at the next write position, so I start there and wrap round. Before it fills, I start at zero. For the average I would keep a running sum, adding the new reading and subtracting the one that it replaces.
  quiz:
    prompt: A ring buffer has slots 0 to 7, and writing starts at slot 0. After ten writes, where is the oldest surviving item?
    right: In slot 2, the third
    wrong: ["In slot 0, the very first", "In slot 1, the last written", "In slot 7, at the far end"]
    explanation: The ninth and tenth writes replaced slots 0 and 1, so the third item, in slot 2, is the oldest.

- id: range-sums-with-updates
  title: Totals that keep changing
  track: fundamentals
  topic: data-structures
  roles: [backend, data]
  tags: [segment-trees, prefix-sums, range-queries]
  difficulty: 4
  prompt: You have a million numbers, and a constant mix of changes to single values and queries for the sum of a range. How do prefix sums fare, and what structure makes both operations fast, and how?
  points:
  - text: Prefix sums answer a query in constant time but take linear time to update.
    also: ["prefix sums are O(n) per update", "One change invalidates every later running total."]
    wrong: Prefix sums can be updated in constant time.
    level: confirm
    probe: With running totals stored, what happens when the first number changes?
    hint: Count the totals that include it.
  - text: A segment tree stores the sums of nested blocks of the array.
    also: ["use a fenwick tree or segment tree", "Each node holds the total of its two halves."]
    wrong: A segment tree stores the sum of every possible range.
    level: confirm
    probe: What could you precompute so that each number appears in only a few totals?
    hint: Think of halves, quarters and eighths.
  - text: Each update or query touches only a logarithmic number of nodes.
    also: ["both are O(log n)", "An update fixes one path to the root, and a range is covered by a few blocks on each level."]
    wrong: A segment tree query visits every element in the range.
    level: detail
    probe: With a structure that suits both, how much work is one change, and how much is one query?
    hint: Count the levels.
  - text: Lazy propagation records a range update on whole blocks and pushes it down only when needed.
    also: ["use lazy tags", "Two Fenwick trees over the differences support range updates in logarithmic time."]
    wrong: A range update must always visit every element in the range.
    level: apply
    probe: Now an update adds five to every number in a range. How do you keep that fast?
    hint: You can leave a note instead of doing the work now.
  misconceptions:
  - text: Prefix minimums answer range-minimum queries just as prefix sums answer range sums.
    correction: A sum can be undone by subtraction, but a minimum cannot. A segment tree handles both.
    probe: The first element is the smallest of all. What do the prefixes tell you about positions five to nine?
  answer: Prefix sums answer a query in constant time, but one change alters every later total, so updates are linear. I would use a segment tree, which stores the sums of nested blocks, with each node the total of its two halves. An update fixes one path to the root, and any range is covered by a few blocks on each level, so both touch a logarithmic number of nodes. A Fenwick tree does the same more compactly. For range updates I would add lazy propagation, marking whole blocks and pushing the change down only when needed.
  quiz:
    prompt: What do a single-value update and a range-sum query cost in a segment tree of n values?
    right: O(log n) for the update and O(log n) for the query
    wrong: ["O(1) to update and O(log n) to query", "O(n) to update and O(1) to query", "O(log n) to update and O(1) to query"]
    explanation: Both touch a bounded number of nodes on each level of the tree.

- id: persistent-structural-sharing
  title: Keeping every version
  track: fundamentals
  topic: data-structures
  roles: [backend, frontend, fullstack]
  tags: [immutability, trees, persistence]
  difficulty: 5
  prompt: You need an immutable map of a million entries, where each update returns a new version and all the old ones stay usable. How can that be done without copying the whole map, what does an update cost, and why is it safe?
  points:
  - text: An update copies only the path from the root to the changed entry.
    also: ["path copying in a tree", "The new version has a new root and shares all the untouched subtrees."]
    wrong: Each update to an immutable map must copy every entry.
    level: confirm
    probe: Suppose the map is a tree and one leaf changes. Which nodes must be new?
    hint: Ask which nodes can reach that leaf.
  - text: Each update takes logarithmic time and extra space.
    also: ["O(log n) new nodes per version", "The cost is the tree's depth, only a few nodes in a wide trie."]
    wrong: Each new version takes linear extra space.
    level: detail
    probe: How much memory does each further version add?
    hint: Think about the tree's height.
  - text: Sharing is safe because no node is ever modified after it is created.
    also: ["nodes are immutable so old versions cant change", "An old root still reaches exactly the same data as before."]
    wrong: Shared nodes can be modified in place without affecting old versions.
    level: detail
    probe: Two versions use mostly the same memory. Why can one never disturb the other?
    hint: List the operations that are ever done to an existing node.
  - text: A comparison can skip any subtree that both versions share by reference.
    also: ["same pointer means unchanged, so skip it", "Descend only where the nodes are different objects."]
    wrong: Comparing two versions always requires visiting every entry.
    level: apply
    probe: You need the differences between two versions that are a few edits apart. How do you find them quickly?
    hint: There is a very cheap test that proves two parts equal.
  misconceptions:
  - text: Making a shallow copy of a flat hash map on each update is just as cheap.
    correction: A shallow copy shares the values but still copies a million slots.
    probe: How many references does that copy write in order to change one entry?
  answer: I would use a persistent tree, such as a balanced search tree or a hash array mapped trie. An update copies only the path from the root to the changed entry, and the new nodes point at all the untouched subtrees. So each version costs logarithmic time and space. The sharing is safe because no node is ever modified after it is created, which also lets threads read without locks. It makes diffs cheap too, since a comparison can skip any subtree that both versions share by reference.
  quiz:
    prompt: How many new nodes does one update create in a persistent balanced tree of n entries that uses path copying?
    right: O(log n), along the path to the root
    wrong: ["O(n), since every version needs a tree of its own", "O(1), only the changed leaf", "None, as it changes in place"]
    explanation: The changed node and its ancestors are copied, and everything else is shared.

- id: hyperloglog-distinct-count
  title: Billions in twelve kilobytes
  track: fundamentals
  topic: data-structures
  roles: [backend, data, ml]
  tags: [hyperloglog, probabilistic, hashing]
  difficulty: 5
  prompt: HyperLogLog counts billions of distinct visitors in about 12 KB, to within roughly one per cent. What is the idea behind it, why do repeat visits not count, and how does it get that accurate?
  points:
  - text: A long run of leading zeros in a hash suggests that many distinct items have been seen.
    also: ["track the max leading zeros, k zeros means about 2^k items", "The rarest hash pattern observed indicates how many different values there were."]
    wrong: HyperLogLog stores the hash of every visitor.
    level: confirm
    probe: What could one small number, taken from the hashes, tell you about how many there have been?
    hint: Someone says that they once tossed twenty heads in a row.
  - text: A repeated item has the same hash, so it changes nothing.
    also: ["duplicates hash the same, so the max doesnt move", "Adding a visitor again is idempotent."]
    wrong: Each repeat visit increases the estimate.
    level: detail
    probe: One visitor comes a million times. What happens to the stored state?
    hint: Nothing here is really random.
  - text: Combining the estimates of many separate registers reduces the error.
    also: ["split into buckets and take the harmonic mean", "Thousands of independent maxima average out the luck."]
    wrong: A single register is enough for one per cent accuracy.
    level: detail
    probe: One lucky hash could throw the estimate out enormously. How is that tamed?
    hint: Think about what the 12 KB is spent on.
  - text: Sketches are merged by taking the maximum of each register.
    also: ["union them with an element-wise max", "Merge the daily sketches and then estimate, so that returning visitors count once."]
    wrong: Adding the daily estimates gives the number of distinct visitors for the week.
    level: apply
    probe: You keep one sketch for each day. How do you get the distinct visitors for a week?
    hint: Ask what a single sketch would hold had it seen all seven days.
  misconceptions:
  - text: A HyperLogLog can tell you whether a particular visitor has been seen.
    correction: It estimates only how many there were. Membership needs a set or a Bloom filter.
    probe: With a billion visitors in 12 KB, how many bits are there for each?
  answer: Each visitor is hashed. A hash with k leading zeros turns up about once in two to the k distinct values, so the longest run seen suggests how many there have been. A repeated visitor has the same hash and changes nothing. One maximum is very noisy, so part of the hash picks one of about sixteen thousand registers, and combining them with a harmonic mean reduces the error. Sketches merge by taking the maximum of each register, so a week's count comes from merging the days, not from adding their estimates.
  quiz:
    prompt: How do you get weekly distinct visitors from seven daily HyperLogLog sketches?
    right: Keep each register's maximum, then estimate
    wrong: ["Estimate each of the days, then add the results up", "Add the matching registers together, then estimate", "Take the largest daily estimate"]
    explanation: The register-wise maximum is exactly the sketch of the union, so returning visitors count once.

- id: skip-list-levels
  title: Order without rotations
  track: fundamentals
  topic: data-structures
  roles: [backend, data]
  tags: [skip-lists, linked-lists, probabilistic]
  difficulty: 3
  prompt: Searching a sorted linked list takes linear time, but a skip list does far better. What does it add, how does a search use that, and how does it keep its shape as items are inserted?
  points:
  - text: A skip list adds higher levels of links that skip over many nodes.
    also: ["express lanes on top of the list", "Each layer is a sparser sorted list than the one below."]
    wrong: A skip list adds a hash table over its nodes.
    level: confirm
    probe: What extra structure lets a search avoid visiting every node?
    hint: Think of stopping trains and fast trains.
  - text: A search moves along a level and drops down when the next key would overshoot.
    also: ["start at the top, go right then down", "It takes big steps first and smaller ones near the target, in expected logarithmic time."]
    wrong: A search starts on the bottom level and visits every node.
    level: detail
    probe: You are looking for 70, and the next node on your level is 90. What do you do?
    hint: Change to a slower train.
  - text: Each node's height is chosen at random, so no rebalancing is needed.
    also: ["flip a coin to promote it a level", "A fixed fraction of the nodes reaches each next level by chance."]
    wrong: A skip list rotates its nodes to stay balanced.
    level: detail
    probe: When a node is inserted, what decides how many levels it appears on?
    hint: Keeping a perfect pattern would be expensive, so it does not try.
  - text: A skip list's logarithmic time is only expected, whereas a balanced tree guarantees it.
    also: ["worst case is O(n), so use a red-black tree", "Unlucky heights can make a search slow, so a hard bound needs a deterministic structure."]
    wrong: A skip list guarantees logarithmic time in the worst case.
    level: apply
    probe: A real-time system needs a proven bound on every single lookup. How does a skip list compare with a red-black tree there?
    hint: Think about a very unlucky day.
  misconceptions:
  - text: Inserting keys in sorted order makes a skip list degenerate.
    correction: The heights are random and independent of the keys, so the insertion order does not matter.
    probe: Which part of choosing a node's height looks at its key?
  answer: A skip list adds higher levels of links, each skipping over more nodes than the one below. A search starts at the top, moves along until the next key would overshoot, then drops down, taking logarithmic time on average. Each new node's height is chosen at random, like tossing a coin for each level, so there is no rebalancing, and an insert only changes its neighbours' links. The bound is only expected, though. If I need a guarantee for every lookup, I would use a balanced tree.
  quiz:
    prompt: What keeps a skip list's searches fast on average?
    right: Random node heights
    wrong: ["Rotations after each insertion", "Keys arriving in a random order", "Periodic rebuilding of the levels"]
    explanation: Chance gives each level a fixed fraction of the nodes below it, whatever the order of insertion.
