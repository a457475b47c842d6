questions:
  - id: return-journey-list
    title: The return journey
    track: algorithms
    topic: linked-lists
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [linked-lists, in-place]
    difficulty: 1
    prompt: A bus route is a singly linked list of stop numbers. Turn it into the return journey, with the stops in the opposite order, by changing the links rather than making new nodes. Return the new first stop.
    constraints: ["0 <= number of stops <= 100,000", "0 <= stop number <= 10^6"]
    function: {name: return_journey, params: {head: ListNode}, returns: ListNode}
    cases:
      - {args: [[12, 5, 31]], want: [31, 5, 12], example: true}
      - {args: [[8]], want: [8], example: true}
      - {args: [[]], want: []}
      - {args: [[1, 2]], want: [2, 1]}
      - {args: [[4, 4, 7]], want: [7, 4, 4]}
      - {args: [[0, 3, 0]], want: [0, 3, 0]}
      - {args: [[6, 5, 4, 3, 2, 1]], want: [1, 2, 3, 4, 5, 6]}
    solution: |
      def return_journey(head):
          previous = None
          while head:
              following = head.next
              head.next = previous
              previous, head = head, following
          return previous
    wrong_solution: |
      def return_journey(head):
          previous = None
          while head:
              head.next = previous
              previous, head = head, head.next
          return previous
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, n + 5) for _ in range(n)]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Draw three stops and the arrows that you want at the end.
      - Deal with one arrow at a time. What do you lose when you change it?
      - Keep hold of the stop behind you and the stop ahead.
    clarifications:
      - {ask: "Can the route be empty?", answer: "Yes. Return an empty list."}
      - {ask: "Can the route loop back on itself?", answer: "No."}
    points:
      - text: Each node's link is pointed at the previous node during one walk along the list.
        also: ["keep prev and curr and flip each pointer", "I move the nodes one by one to the front of a new list."]
        wrong: Swapping the head and the tail reverses the list.
        level: confirm
        probe: What do you do at each stop?
      - text: The next node must be saved before the link to it is overwritten.
        also: ["stash next in a temp first", "I hold a reference to the rest of the list before relinking."]
        wrong: The next node can still be read from the link after it is reversed.
        level: detail
        probe: Once you have changed a link, how do you carry on along the route?
      - text: The running time is O(n).
        also: ["linear, one pass", "Every node is visited once."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the work grow with the number of stops?
      - text: A recursive version uses O(n) call stack, which can overflow on a long list.
        also: ["recursion would blow the stack", "The loop needs constant memory, while recursion needs a frame for each node."]
        wrong: The usual recursive version also uses constant memory.
        level: apply
        probe: A colleague prefers a recursive version. How do the two compare on ten million nodes?
    misconceptions:
      - text: After reversing, the original head is still the node to return.
        correction: The original head has become the tail; the new head is the last node visited.
        probe: What would a caller see on following the links from that node?
    answer: I walk the list with a reference to the previous node, which starts as null. At each stop I save the next node, point the current one back at the previous, and move both forward. When I run off the end, the previous node is the new head. It takes O(n) time and constant space. A recursive version is also linear, but uses a stack frame for every node, so it would overflow on a very long route.
    quiz:
      prompt: How much extra memory does the usual recursive reversal of an n-node linked list use?
      right: O(n), for one call frame for each node
      wrong: ["O(1), as it creates no nodes", "O(log n), as the list halves", "O(n^2), for the sublists"]
      explanation: Every call waits for the rest of the list to be reversed, so n frames are live at once.

  - id: merge-two-waiting-lines
    title: Two queues become one
    track: algorithms
    topic: linked-lists
    roles: [backend, frontend, fullstack, data]
    tags: [linked-lists, merging]
    difficulty: 2
    prompt: A counter closes, so two queues must become one. Each is a singly linked list of arrival times in ascending order. Splice their nodes into a single ascending list and return its head.
    constraints: ["0 <= length of each list <= 100,000", "0 <= arrival time <= 10^9"]
    function: {name: join_queues, params: {first: ListNode, second: ListNode}, returns: ListNode}
    cases:
      - {args: [[2, 9, 14], [5, 6]], want: [2, 5, 6, 9, 14], example: true}
      - {args: [[], [3]], want: [3], example: true}
      - {args: [[], []], want: []}
      - {args: [[0, 1], []], want: [0, 1]}
      - {args: [[4, 4], [4]], want: [4, 4, 4]}
      - {args: [[7, 8], [1, 2]], want: [1, 2, 7, 8]}
      - {args: [[1], [2, 3, 4]], want: [1, 2, 3, 4]}
    solution: |
      def join_queues(first, second):
          tail = anchor = ListNode(0)
          while first and second:
              if first.val <= second.val:
                  tail.next, first = first, first.next
              else:
                  tail.next, second = second, second.next
              tail = tail.next
          tail.next = first or second
          return anchor.next
    wrong_solution: |
      def join_queues(first, second):
          tail = anchor = ListNode(0)
          while first and second:
              if first.val <= second.val:
                  tail.next, first = first, first.next
              else:
                  tail.next, second = second, second.next
              tail = tail.next
          return anchor.next
    generator: |
      def generate(rng, n):
          cut = rng.randint(0, n) if n < 30 else n // 2
          times = [rng.randint(0, 2 * n) for _ in range(n)]
          return [sorted(times[:cut]), sorted(times[cut:])]
    complexity: {time: O(n + m), space: O(1), growth: "n"}
    hints:
      - Who could possibly be first in the joined queue?
      - After taking that person, you have the same problem again.
      - A placeholder node at the front saves treating the first step specially.
    clarifications:
      - {ask: "What about equal times?", answer: "Keep them all, in either order."}
      - {ask: "May I change the input lists?", answer: "Yes. Reuse their nodes."}
    points:
      - text: The smaller of the two front nodes is repeatedly attached to the result.
        also: ["compare the heads and take the smaller", "It is the merge step of merge sort, done by relinking."]
        wrong: Taking one node from each list in turn keeps the result sorted.
        level: confirm
        probe: How do you choose who comes next?
      - text: When one list runs out, the rest of the other is attached as it is.
        also: ["just link the leftover on the end", "The remaining nodes are already sorted, so they all follow."]
        wrong: The merge is complete as soon as either list runs out.
        level: detail
        probe: What happens when one queue is much longer than the other?
      - text: The running time is O(n + m).
        also: ["linear", "Each comparison places one node."]
        wrong: The running time is O(n m).
        level: detail
        probe: What does it cost in terms of the two lengths?
      - text: For k lists, a min-heap of their front nodes merges them in O(n log k).
        also: ["put the heads in a heap", "I merge the lists in pairs, round by round, like a tournament."]
        wrong: Merging k lists one after another into the result takes O(n log k).
        level: apply
        probe: Now a thousand queues must be joined. How do you keep it efficient?
    misconceptions:
      - text: Merging always needs a second copy of the data.
        correction: Linked nodes can be relinked where they are, with constant extra space.
        probe: What would you need to allocate if you changed only the links?
    answer: I start from a placeholder node and keep a tail pointer. While both lists have nodes, I attach whichever front node is earlier and advance that list. When one runs out I link the remainder of the other in a single step, and return the node after the placeholder. It is O(n + m) time and constant space. For k queues I would keep their front nodes in a min-heap, giving O(n log k) for n people in all.
    quiz:
      prompt: While merging two sorted linked lists by relinking, one runs out. What does attaching the rest of the other cost?
      right: Constant time, as one link is set
      wrong: ["Linear time, as each remaining node must be moved", "Logarithmic time, for a search", "Linear time, to find its tail"]
      explanation: The remaining nodes are already linked in order, so the result's tail simply points at the first of them.

  - id: drop-kth-latest-revision
    title: Deleting a recent revision
    track: algorithms
    topic: linked-lists
    roles: [backend, frontend, fullstack]
    tags: [linked-lists, two-pointers]
    difficulty: 2
    prompt: A document's revisions form a singly linked list, oldest first. Remove the revision that is `back` places from the end, where 1 means the last, and return the head. If the list is too short, leave it unchanged. Try to do it without counting the list first.
    constraints: ["0 <= number of revisions <= 100,000", "1 <= back <= 200,000", "0 <= value <= 10^6"]
    function: {name: drop_revision, params: {head: ListNode, back: int}, returns: ListNode}
    cases:
      - {args: [[10, 20, 30, 40], 2], want: [10, 20, 40], example: true}
      - {args: [[10, 20], 3], want: [10, 20], example: true}
      - {args: [[], 1], want: []}
      - {args: [[5], 1], want: []}
      - {args: [[1, 2, 3], 3], want: [2, 3]}
      - {args: [[1, 2, 3], 1], want: [1, 2]}
      - {args: [[7, 8, 7, 9], 2], want: [7, 8, 9]}
    solution: |
      def drop_revision(head, back):
          lead = trail = anchor = ListNode(0)
          anchor.next = head
          for _ in range(back):
              lead = lead.next
              if lead is None:
                  return head
          while lead.next:
              lead, trail = lead.next, trail.next
          trail.next = trail.next.next
          return anchor.next
    wrong_solution: |
      def drop_revision(head, back):
          lead = trail = head
          for _ in range(back):
              lead = lead and lead.next
          if lead is None:
              return head
          while lead.next:
              lead, trail = lead.next, trail.next
          trail.next = trail.next.next
          return head
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, n + 5) for _ in range(n)], rng.randint(1, n + 1)]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - You only find out where the end is on reaching it.
      - Could something following behind you be in the right place at that moment?
      - To unlink a node you need the one before it, and the head has none.
    clarifications:
      - {ask: "Can the first revision be the one removed?", answer: "Yes, when back equals the length."}
      - {ask: "Is the length known?", answer: "No. You have only the head."}
    points:
      - text: A lead pointer starts k nodes ahead, so the trailing pointer is in place when it reaches the end.
        also: ["two pointers with a gap of k", "I give one pointer a head start and then move both together."]
        wrong: A pointer moving at double speed finds the kth node from the end.
        level: confirm
        probe: How do you locate the node without knowing the length?
      - text: A dummy node before the head lets the first node be removed like any other.
        also: ["use a sentinel in front", "If the target is the head, I return its successor as a special case."]
        wrong: The original head is always the right node to return.
        level: detail
        probe: What does your code do when the oldest revision is the one to go?
      - text: The running time is O(n).
        also: ["linear", "Each pointer walks the list at most once."]
        wrong: The running time is O(k).
        level: detail
        probe: What does it cost to remove the very last revision of n?
      - text: A doubly linked list with a tail pointer reaches the node in O(k).
        also: ["keep a tail and prev pointers and walk backwards", "I would store the revisions newest first, so recent ones are near the head."]
        wrong: A tail pointer alone lets a singly linked list remove its last node in constant time.
        level: apply
        probe: Now this happens constantly, on huge lists, always near the end. How would you change the structure?
    misconceptions:
      - text: Two pointers make this asymptotically faster than counting first.
        correction: Both ways are O(n), and follow about the same number of links.
        probe: How many links do your two pointers follow between them?
    answer: I put a dummy node before the head and start two pointers there. The lead goes k steps ahead, and if it falls off the list I return it unchanged. Then both advance until the lead is on the last node, which leaves the trailer just before the target, so I link past it. The dummy makes removing the head an ordinary case. It is O(n) time and constant space. If this were frequent, a doubly linked list with a tail pointer would make it O(k).
    quiz:
      prompt: Why do linked list routines often put a dummy node before the head?
      right: So the head needs no special case
      wrong: ["So that the list can be walked backwards", "So that the length is known in constant time", "So that no cycle can form"]
      explanation: With a dummy, every real node has a predecessor, so the same code inserts or removes anywhere.

  - id: add-digit-chains
    title: Adding very long numbers
    track: algorithms
    topic: linked-lists
    roles: [backend, frontend, fullstack]
    tags: [linked-lists, arithmetic]
    difficulty: 3
    prompt: A big-number library stores a number as a linked list of blocks, each from 0 to 999, with the least significant block first. So 12,045 is 45 followed by 12. Given two such numbers, return their sum in the same form.
    constraints: ["1 <= number of blocks in each <= 100,000", "The last block is not 0, unless the number is zero itself"]
    function: {name: add_blocks, params: {first: ListNode, second: ListNode}, returns: ListNode}
    cases:
      - {args: [[45, 12], [960]], want: [5, 13], example: true}
      - {args: [[999, 999], [1]], want: [0, 0, 1], example: true}
      - {args: [[0], [0]], want: [0]}
      - {args: [[0], [7, 8]], want: [7, 8]}
      - {args: [[500], [500]], want: [0, 1]}
      - {args: [[9, 9], [9, 9]], want: [18, 18]}
      - {args: [[999, 999, 999, 999, 999, 999, 999, 5], [2]], want: [1, 0, 0, 0, 0, 0, 0, 6]}
    solution: |
      BASE = 1000
      def add_blocks(first, second):
          tail = anchor = ListNode(0)
          carry = 0
          while first or second or carry:
              total = carry
              if first:
                  total, first = total + first.val, first.next
              if second:
                  total, second = total + second.val, second.next
              carry, block = divmod(total, BASE)
              tail.next = ListNode(block)
              tail = tail.next
          return anchor.next
    wrong_solution: |
      def add_blocks(first, second):
          tail = anchor = ListNode(0)
          carry = 0
          while first or second:
              total = carry + (first.val if first else 0) + (second.val if second else 0)
              carry, block = divmod(total, 1000)
              tail.next = ListNode(block)
              tail, first, second = tail.next, first and first.next, second and second.next
          return anchor.next
    generator: |
      def generate(rng, n):
          def number(size):
              return [rng.choice([0, 999, rng.randint(0, 999)]) for _ in range(size - 1)] + [rng.choice([1, 500, 999])]
          sizes = [n, rng.randint(1, n)]
          rng.shuffle(sizes)
          return [number(size) for size in sizes]
    complexity: {time: O(n + m), space: O(1) beyond the output, growth: "n"}
    hints:
      - Think of adding on paper, column by column.
      - What passes from one column to the next?
      - List every reason that there could be another block to write.
    clarifications:
      - {ask: "Can the numbers be negative?", answer: "No."}
      - {ask: "Can the lists have different lengths?", answer: "Yes."}
    points:
      - text: Matching blocks are added from the head, with a carry passed to the next pair.
        also: ["walk both, sum mod 1000 and carry the rest", "It is column addition in base one thousand."]
        wrong: Matching blocks can be added independently of each other.
        level: confirm
        probe: How do you produce each block of the result?
      - text: A carry left after both lists end becomes an extra node.
        also: ["loop while either list or the carry remains", "I append a final 1 if the top block overflowed."]
        wrong: The sum never has more blocks than the longer input.
        level: detail
        probe: What makes 999 plus 1 come out right?
      - text: The running time is O(n), linear in the length of the longer list.
        also: ["O(n)", "It is O(max(n, m)), with one step for each block."]
        wrong: The running time is the product of the two lengths.
        level: detail
        probe: How does the time depend on the two lengths?
      - text: With the most significant block first, stacks let the blocks be added from the low end.
        also: ["reverse both lists first, or push them on stacks", "I would align the lengths and recurse, returning the carry upwards."]
        wrong: With the most significant block first, the same loop from the heads still works.
        level: apply
        probe: Now the most significant block comes first. What do you do?
    misconceptions:
      - text: Converting both lists to 64-bit integers and adding them is enough.
        correction: Seven blocks can already exceed 64 bits.
        probe: What happens with a number of a thousand blocks?
    answer: I walk both lists together, adding the two blocks and the carry, and treating a finished list as zero. The total modulo 1,000 is the next node and the quotient is the new carry. The loop goes on while either list or the carry remains, so 999 plus 1 gains its extra block. The time is linear in the longer list. If the most significant block came first, I would reverse the lists or push them on to stacks, and add from the low end.
    quiz:
      prompt: You add two numbers stored as digit lists, lowest digit first. When should the loop stop?
      right: When both have ended with no carry
      wrong: ["As soon as the shorter list has reached its end", "As soon as both lists have ended, whatever the carry", "At the first column that produces no carry"]
      explanation: The longer list's digits still count, and a final carry adds one more digit.

  - id: mirrored-train-check
    title: A reversible train
    track: algorithms
    topic: linked-lists
    roles: [backend, frontend, fullstack]
    tags: [linked-lists, fast-and-slow-pointers]
    difficulty: 3
    prompt: A train is a singly linked list of carriage types. Return whether it has the same sequence of types from either end, so that it need not be turned round at the terminus. Aim for constant extra memory.
    constraints: ["0 <= number of carriages <= 100,000", "0 <= type <= 9"]
    function: {name: is_reversible, params: {head: ListNode}, returns: bool}
    cases:
      - {args: [[1, 4, 2, 4, 1]], want: true, example: true}
      - {args: [[1, 4, 2]], want: false, example: true}
      - {args: [[]], want: true}
      - {args: [[3]], want: true}
      - {args: [[3, 5]], want: false}
      - {args: [[0, 6, 6, 0]], want: true}
      - {args: [[1, 2, 1, 2]], want: false}
      - {args: [[1, 2, 3, 1]], want: false}
    solution: |
      def is_reversible(head):
          slow = fast = head
          while fast and fast.next:
              slow, fast = slow.next, fast.next.next
          rear = None
          while slow:
              following = slow.next
              slow.next = rear
              rear, slow = slow, following
          while rear:
              if rear.val != head.val:
                  return False
              rear, head = rear.next, head.next
          return True
    wrong_solution: |
      def is_reversible(head):
          unmatched = []
          while head:
              if unmatched and unmatched[-1] == head.val:
                  unmatched.pop()
              else:
                  unmatched.append(head.val)
              head = head.next
          return len(unmatched) <= 1
    generator: |
      def generate(rng, n):
          half = [rng.randint(0, 3) for _ in range(n // 2)]
          middle = [rng.randint(0, 2) for _ in range(rng.randint(0, 3))]
          return [half + middle + half[::-1]]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - The difficulty is that you cannot walk backwards from the end.
      - You are allowed to change the links. Which ones would help?
      - Find the halfway point first.
    clarifications:
      - {ask: "May I change the list?", answer: "Yes, and you need not restore it."}
      - {ask: "What about an empty train?", answer: "Return true."}
    points:
      - text: Reversing the second half in place lets it be compared with the first half.
        also: ["flip the back half and walk both", "I reverse the front half on the way to the middle, then compare outwards."]
        wrong: Reversing the whole list in place lets it be compared with the original.
        level: confirm
        probe: How do you compare the front with the back when the links run only one way?
      - text: A slow pointer reaches the middle when a pointer at double speed reaches the end.
        also: ["fast and slow pointers", "I count the nodes and then walk half that far."]
        wrong: The middle of a linked list can be reached in constant time by its index.
        level: detail
        probe: How do you find where the back half begins?
      - text: The running time is O(n).
        also: ["linear", "There are a few passes, each over at most the whole list."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What do all of your passes cost together?
      - text: With concurrent readers the links must not change, so I would copy the values instead.
        also: ["copy to an array or stack and pay O(n) memory", "Reversing would corrupt their view unless I lock the list and restore it."]
        wrong: Restoring the list afterwards makes the reversal safe for concurrent readers.
        level: apply
        probe: Now other threads are reading the same list while you check it. What do you do?
    misconceptions:
      - text: Recursing to the end and comparing on the way back uses constant memory.
        correction: The recursion holds one call frame for every node.
        probe: How many calls are waiting when you reach the last of a million carriages?
    answer: I find the middle with a slow pointer and one moving twice as fast, reverse the list from there, and walk the front and the reversed back together, comparing types. With an odd length the middle carriage just matches itself. That is O(n) time and constant space, but it changes the links. If other threads were reading, even a temporary change would break them, so I would copy the values to an array and accept O(n) memory.
    quiz:
      prompt: Two pointers start at a list's head, one moving a node at a time and one moving two. Where is the slow one when the fast one reaches the end?
      right: At about the middle of the list
      wrong: ["One node from the end", "Two nodes from the end", "A third of the way along"]
      explanation: It has covered half the distance of the fast pointer.

  - id: thumbnail-cache
    title: A thumbnail cache
    track: algorithms
    topic: linked-lists
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [linked-lists, hashing, class-design, caching]
    difficulty: 4
    prompt: Build a cache that holds at most `capacity` thumbnails. `fetch` returns a photo's thumbnail, or -1 if it is absent. `store` adds or replaces one; if that overfills the cache, it evicts the photo that has gone longest without being fetched or stored. It returns the evicted photo's id, or -1 if there was none. Both should take constant time.
    constraints: ["1 <= capacity <= 100,000", "At most 100,000 calls", "0 <= photo, thumbnail <= 10^9"]
    function:
      name: ThumbnailCache
      params: {capacity: int}
      methods:
        fetch: {params: {photo: int}, returns: int}
        store: {params: {photo: int, thumbnail: int}, returns: int}
    cases:
      - {args: [2], calls: [[store, 7, 70], [store, 8, 80], [fetch, 7], [store, 9, 90], [fetch, 8]], want: [-1, -1, 70, 8, -1], example: true}
      - {args: [1], calls: [[store, 4, 40], [store, 4, 41], [fetch, 4]], want: [-1, -1, 41], example: true}
      - {args: [3], calls: [[fetch, 0]], want: [-1]}
      - {args: [1], calls: [[store, 0, 0], [fetch, 0], [store, 1, 5], [fetch, 0]], want: [-1, 0, 0, -1]}
      - {args: [2], calls: [[store, 1, 1], [store, 2, 2], [store, 1, 3], [store, 3, 4], [fetch, 1]], want: [-1, -1, -1, 2, 3]}
      - {args: [2], calls: [[store, 1, 1], [store, 2, 2], [fetch, 9], [store, 3, 3], [store, 4, 4]], want: [-1, -1, -1, 1, 2]}
      - {args: [2], calls: [[store, 1, 1], [fetch, 1], [fetch, 1], [store, 2, 2], [store, 3, 3]], want: [-1, 1, 1, -1, 1]}
    solution: |
      from collections import OrderedDict
      class ThumbnailCache:
          def __init__(self, capacity):
              self.capacity = capacity
              self.thumbnails = OrderedDict()  # a hash map over a doubly linked list

          def fetch(self, photo):
              if photo not in self.thumbnails:
                  return -1
              self.thumbnails.move_to_end(photo)
              return self.thumbnails[photo]

          def store(self, photo, thumbnail):
              self.thumbnails[photo] = thumbnail
              self.thumbnails.move_to_end(photo)
              if len(self.thumbnails) <= self.capacity:
                  return -1
              evicted, _ = self.thumbnails.popitem(last=False)
              return evicted
    wrong_solution: |
      class ThumbnailCache:
          def __init__(self, capacity):
              self.capacity, self.thumbnails = capacity, {}
          def fetch(self, photo):
              if photo in self.thumbnails:
                  self.thumbnails[photo] = self.thumbnails.pop(photo)
              return self.thumbnails.get(photo, -1)
          def store(self, photo, thumbnail):
              self.thumbnails[photo] = thumbnail
              if len(self.thumbnails) <= self.capacity:
                  return -1
              oldest = next(iter(self.thumbnails))
              del self.thumbnails[oldest]
              return oldest
    generator: |
      def generate(rng, n):
          capacity = n // 6 + 1
          calls = []
          for step in range(n):
              photo = rng.randint(0, 2 * capacity)
              calls.append(["store", photo, step] if rng.random() < 0.65 else ["fetch", photo])
          return [capacity], calls
    complexity: {time: O(1) for each call, space: O(capacity), growth: "n"}
    hints:
      - You need to find a photo quickly, and also to know the order of use.
      - Each use moves one photo from anywhere in that order to one end.
      - Which structure can remove an item from its middle at once, if you are already holding it?
    clarifications:
      - {ask: "Does replacing a thumbnail count as a use?", answer: "Yes, and it evicts nothing."}
      - {ask: "Does a failed fetch change anything?", answer: "No."}
      - {ask: "May I use a library's ordered map?", answer: "Yes, if you can explain how it works inside."}
    points:
      - text: A hash map points to the nodes of a doubly linked list kept in order of use.
        also: ["dict plus doubly linked list, evict from the old end", "An ordered hash map keeps the least recently used entry at one end."]
        wrong: A plain queue in order of insertion gives the least recently used photo.
        level: confirm
        probe: What do you keep so that both finding and evicting are quick?
      - text: Every fetch or replacement moves that photo to the most recent end.
        also: ["move it to the front on get and on put", "Touching an entry unlinks its node and appends it again."]
        wrong: Only adding a new photo changes the order.
        level: detail
        probe: What happens inside when a photo that is already cached gets used?
      - text: Each call takes O(1) time, because a node with links both ways is removed without a search.
        also: ["constant, prev and next let me unlink directly", "The map gives the node at once, and relinking changes only a few pointers."]
        wrong: Each call takes O(n) time, because the list has to be searched.
        level: detail
        probe: What does it cost to use a photo in the middle of the order, and why?
      - text: Even reads change the list, so many threads need sharded locks or an approximate order.
        also: ["gets mutate too, so shard the cache with a lock each", "I would set a reference bit on reads, as in the clock algorithm, to avoid a global lock."]
        wrong: Fetches only read, so they can safely share a read lock.
        level: apply
        probe: Now sixty-four threads share the cache, mostly fetching. What goes wrong, and what do you do?
    misconceptions:
      - text: The photo with the fewest uses is the one to evict.
        correction: That is least frequently used. Here only the time of the last use matters.
        probe: One photo was fetched a thousand times last week, and another once just now. Which goes?
    answer: I pair a hash map with a doubly linked list ordered by last use. The map takes me straight to a photo's node, and since the node knows both neighbours I can unlink it and move it to the recent end in O(1), on every fetch or replacement. When a new photo overfills the cache I remove the node at the old end, and its map entry too. With many threads, even fetches modify the list, so I would shard the cache with a lock for each shard.
    quiz:
      prompt: Why does the classic LRU cache use a doubly linked list rather than a singly linked one?
      right: A node can be unlinked without a search
      wrong: ["A key can be found by searching from both ends at once", "The keys stay in sorted order", "It uses less memory for each entry"]
      explanation: Removing a node means updating its predecessor, which the backward link gives at once.

  - id: flip-batches-in-chain
    title: Flipping each batch
    track: algorithms
    topic: linked-lists
    roles: [backend, fullstack]
    tags: [linked-lists, in-place]
    difficulty: 4
    prompt: Parcels on a conveyor form a singly linked list. A machine lifts them in batches of `size` from the front and puts each batch back in reverse order. A last batch that is too small is left as it is. Relink the nodes to match, using constant extra memory, and return the head.
    constraints: ["0 <= number of parcels <= 100,000", "1 <= size <= 100,000", "0 <= value <= 10^6"]
    function: {name: flip_batches, params: {head: ListNode, size: int}, returns: ListNode}
    cases:
      - {args: [[10, 20, 30, 40, 50, 60, 70, 80], 3], want: [30, 20, 10, 60, 50, 40, 70, 80], example: true}
      - {args: [[4, 9], 3], want: [4, 9], example: true}
      - {args: [[], 2], want: []}
      - {args: [[5, 6, 7], 1], want: [5, 6, 7]}
      - {args: [[5, 6, 7], 3], want: [7, 6, 5]}
      - {args: [[1, 2, 3, 4], 2], want: [2, 1, 4, 3]}
      - {args: [[0, 8, 8], 2], want: [8, 0, 8]}
    solution: |
      def flip_batches(head, size):
          before = anchor = ListNode(0)
          anchor.next = head
          while has_nodes(before.next, size):
              tail = before.next
              for _ in range(size - 1):
                  moved = tail.next
                  tail.next = moved.next
                  moved.next = before.next
                  before.next = moved
              before = tail
          return anchor.next

      def has_nodes(node, count):
          while node and count:
              node, count = node.next, count - 1
          return count == 0
    wrong_solution: |
      def flip_batches(head, size):
          before = anchor = ListNode(0)
          anchor.next = head
          while before.next:
              tail = before.next
              for _ in range(size - 1):
                  moved = tail.next
                  if moved:
                      tail.next, moved.next, before.next = moved.next, before.next, moved
              before = tail
          return anchor.next
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, n + 9) for _ in range(n)], rng.randint(1, min(n + 1, 5))]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - Draw one batch, with the node before it and the node after it.
      - Where does the batch's first node finish?
      - Make sure that a batch is complete before you touch its links.
    clarifications:
      - {ask: "Can I swap the values instead?", answer: "Please move the nodes themselves."}
      - {ask: "What if the size exceeds the length?", answer: "Nothing changes."}
    points:
      - text: Each batch is reversed in place, then joined to the tail of the previous batch.
        also: ["reverse k nodes and hook them to the previous group", "I keep the node before the batch and move each later node to just after it."]
        wrong: Reversing the whole list once reverses each batch where it stands.
        level: confirm
        probe: How does the list stay in one piece as you go from batch to batch?
      - text: Looking k nodes ahead before reversing leaves a short final batch untouched.
        also: ["check there are k left first", "I count the list once to know how many full batches there are."]
        wrong: Every batch can be reversed without checking its length.
        level: detail
        probe: How do the leftover parcels keep their order?
      - text: The running time is O(n), whatever the batch size.
        also: ["linear", "Each node is visited about twice."]
        wrong: The running time is O(n k) for batches of k.
        level: detail
        probe: How does the batch size affect your total cost?
      - text: To form batches from the back, first skip the length modulo k nodes.
        also: ["count the list and skip n % k at the start", "I could reverse the list, flip the batches and reverse it again."]
        wrong: Batches counted from the back always match those counted from the front.
        level: apply
        probe: Now the batches are counted from the back, so the leftovers are at the front. What changes?
    misconceptions:
      - text: After a batch is reversed, its old last node is the one that links to the next batch.
        correction: The old first node has become the batch's tail, so that one links onwards.
        probe: After flipping 1, 2, 3, which node should point at 4?
    answer: I use a dummy head and keep the node just before the current batch. First I look ahead to check that k nodes remain, stopping if not. Then I move each following node of the batch to its front, so the old first node ends up as the tail, still linked to the rest, and becomes the node before the next batch. Each node is touched about twice, so it is O(n) with constant space. For batches from the back I would count the list and skip n modulo k nodes first.
    quiz:
      prompt: You reverse a linked list of n nodes in groups of k, checking each group's length first. What is the total time?
      right: O(n), at k steps for each group
      wrong: ["O(n k), as one loop is nested in the other", "O(n / k), as there are that many groups", "O(n log k), from halving"]
      explanation: There are about n/k groups and each costs O(k), so k cancels out.

  - id: sort-chain-in-place
    title: Ordering a free list
    track: algorithms
    topic: linked-lists
    roles: [backend, fullstack]
    tags: [linked-lists, sorting, divide-and-conquer]
    difficulty: 5
    prompt: A memory allocator keeps its free blocks in a singly linked list of addresses, and wants them in ascending order. It has no room for an array of them. Sort the list by relinking its nodes, in O(n log n) time even in the worst case, and return the head.
    constraints: ["0 <= number of nodes <= 100,000", "0 <= value <= 10^9"]
    function: {name: sort_free_list, params: {head: ListNode}, returns: ListNode}
    cases:
      - {args: [[64, 8, 32, 16]], want: [8, 16, 32, 64], example: true}
      - {args: [[5, 0, 5]], want: [0, 5, 5], example: true}
      - {args: [[]], want: []}
      - {args: [[3]], want: [3]}
      - {args: [[2, 1]], want: [1, 2]}
      - {args: [[1, 2, 3, 4, 5]], want: [1, 2, 3, 4, 5]}
      - {args: [[1000000000, 6, 5, 4, 3, 2, 1]], want: [1, 2, 3, 4, 5, 6, 1000000000]}
    solution: |
      def sort_free_list(head):
          if not head or not head.next:
              return head
          slow, fast = head, head.next
          while fast and fast.next:
              slow, fast = slow.next, fast.next.next
          rear, slow.next = slow.next, None
          return merge(sort_free_list(head), sort_free_list(rear))

      def merge(first, second):
          tail = anchor = ListNode(0)
          while first and second:
              if first.val <= second.val:
                  tail.next, first = first, first.next
              else:
                  tail.next, second = second, second.next
              tail = tail.next
          tail.next = first or second
          return anchor.next
    wrong_solution: |
      def sort_free_list(head):
          node = head
          while node and node.next:
              if node.val > node.next.val:
                  node.val, node.next.val = node.next.val, node.val
              node = node.next
          return head
    generator: |
      def generate(rng, n):
          return [[rng.randint(0, 2 * n) for _ in range(n)]]
    complexity: {time: O(n log n), space: O(log n) for the recursion, growth: n log n}
    hints:
      - Which sorting methods never need to jump to an index?
      - Two sorted lists are cheap to combine.
      - Check that your way of splitting makes progress on a list of two.
    clarifications:
      - {ask: "Is recursion allowed?", answer: "Yes, if its depth is logarithmic."}
      - {ask: "Can values repeat?", answer: "Yes. Keep them all."}
    points:
      - text: Merge sort suits the list, because sorted halves can be merged by relinking.
        also: ["split in the middle, sort both, merge", "I merge runs of doubling length until one is left."]
        wrong: Heapsort suits the list, because it needs no access by index.
        level: confirm
        probe: Which method of sorting fits a structure that you can only walk forwards, and why?
      - text: The list is cut at its middle into two separate, non-empty lists.
        also: ["fast and slow pointers, then set slow.next to null", "I count off each run's length and end it there before merging."]
        wrong: The halves can be sorted without marking where the first one ends.
        level: detail
        probe: How exactly do you divide the list, even when it has only two nodes?
      - text: The running time is O(n log n) in the worst case.
        also: ["n log n always", "There are log n levels with linear work on each."]
        wrong: The running time is O(n^2), because finding each middle is linear.
        level: detail
        probe: Walking to a split point is not free. What is the total cost?
      - text: A bottom-up merge of runs that double in length needs only constant extra space.
        also: ["go iterative, merge sizes 1, 2, 4 and so on", "Repeated passes that merge neighbouring runs remove the recursion."]
        wrong: The recursive version already uses constant extra space.
        level: apply
        probe: Now even a logarithmic call stack is too much. How do you manage?
    misconceptions:
      - text: Quicksort with the head as pivot guarantees O(n log n).
        correction: On an already sorted list, that pivot splits off one node at a time, which is quadratic.
        probe: What do the partitions look like if the list is already in order?
    answer: I use merge sort, which needs only sequential access. A slow and a fast pointer find the middle, with the fast one starting a node ahead so that two nodes split one and one, and I cut the link there. I sort both halves and merge them by relinking. Splitting and merging are linear on each of log n levels, so it is O(n log n) on any input, with O(log n) stack. For constant space I would go bottom-up, merging runs of 1, 2, 4 and so on.
    quiz:
      prompt: Merge sort on an array usually needs an O(n) buffer. Why does it not on a linked list?
      right: Merging only changes links
      wrong: ["A list's middle is found in constant time", "The call stack holds the copied elements", "A list needs fewer levels of merging"]
      explanation: Nodes are spliced into order where they are, so nothing has to be copied aside.
