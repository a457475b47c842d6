questions:
  - id: tree-leaf-total
    title: Total at the leaves
    track: algorithms
    topic: trees
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [binary-tree, recursion]
    difficulty: 1
    prompt: A binary tree holds an integer in every node. Return the sum of the values in its leaves, the nodes that have no children.
    constraints: ["0 to 100,000 nodes, at most 500 levels deep.", "Values are between -1,000 and 1,000."]
    function: {name: leaf_total, params: {root: TreeNode}, returns: int}
    cases:
      - {args: [[5, 2, 8, 1, 3]], want: 12, example: true}
      - {args: [[4, null, 6]], want: 6, example: true}
      - {args: [[]], want: 0}
      - {args: [[7]], want: 7}
      - {args: [[1, 2, null, 3, null, 4]], want: 4}
      - {args: [[9, -3, -4]], want: -7}
      - {args: [[1, 0, 2, null, null, 5, 5]], want: 10}
    solution: |
      def leaf_total(root):
          if root is None:
              return 0
          if root.left is None and root.right is None:
              return root.val
          return leaf_total(root.left) + leaf_total(root.right)
    wrong_solution: |
      def leaf_total(root):
          if root is None:
              return 0
          if root.left is None or root.right is None:
              return root.val
          return leaf_total(root.left) + leaf_total(root.right)
    generator: |
      def generate(rng, n):
          values, slots = [rng.randint(-9, 9)], 2
          while len(values) < n or values[-1] is None:
              gap = slots > 1 and rng.random() < 0.25
              values.append(None if gap else rng.randint(-9, 9))
              slots += -1 if gap else 1
          return [values]
    complexity: {time: O(n), space: O(h) for a tree of height h, growth: "n"}
    hints:
      - What is the answer for an empty tree, and for a single node?
      - Suppose you already had the answers for the two subtrees.
      - Handle a missing node and a childless node directly, and recurse on everything else.
    clarifications:
      - {ask: "Can the tree be empty?", answer: "Yes. Return 0 for it."}
      - {ask: "Can the root be a leaf?", answer: "Yes, when it is the only node."}
    points:
      - text: The solution traverses the whole tree, adding up the values of the leaves.
        also: ["dfs down and sum the leaves", "The total is the left subtree's leaf sum plus the right subtree's leaf sum."]
        wrong: The solution only has to add up the values on the deepest level.
        level: confirm
        probe: How do you reach every value that belongs in the total?
      - text: A node counts as a leaf only when both of its children are missing.
        also: ["leaf means left and right are both null", "A node with one child is not a leaf, so the walk carries on into that child."]
        wrong: A node counts as a leaf when either of its children is missing.
        level: detail
        probe: What test decides whether a node's own value is added?
      - text: The running time is O(n).
        also: ["linear, each node once", "The work is proportional to the number of nodes."]
        wrong: The running time is O(log n).
        level: detail
        probe: How does the time to get this total grow with the number of nodes?
      - text: An explicit stack or queue avoids overflowing the call stack on a very deep tree.
        also: ["go iterative with my own stack", "A breadth-first loop needs no recursion, so depth stops mattering."]
        wrong: Recursion is safe on a very deep tree because it uses no extra memory.
        level: apply
        probe: Now the tree is one chain, a million nodes deep. How would you make sure your code still finishes?
    misconceptions:
      - text: All the leaves of a binary tree are on its last level.
        correction: A branch can end at any depth, so leaves can be on many levels.
        probe: The root's left child has no children, while its right child has two. Which nodes do you add?
    answer: I walk the tree depth first and sum the leaves. An empty subtree gives zero, a node with neither a left nor a right child gives its own value, and any other node gives the sum of its two subtrees. A node with just one child is not a leaf. Each node is visited once, so the time is O(n), and the recursion uses space in proportion to the height. For a chain a million deep I would loop with an explicit stack, so the call stack cannot overflow.
    quiz:
      prompt: In the worst case, how much call-stack space does a plain recursive traversal of a binary tree with n nodes use?
      right: O(n), as the tree may be one long chain
      wrong: ["O(log n), as each step halves the tree", "O(1), as nothing is allocated", "O(n log n), n for each level"]
      explanation: The stack holds one frame for each node on the current path. That is about log n in a balanced tree, but n in a chain.

  - id: tree-level-sums
    title: Payroll by rank
    track: algorithms
    topic: trees
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [binary-tree, breadth-first-search]
    difficulty: 2
    prompt: An organisation chart is a binary tree whose nodes hold pay adjustments. Return the total for each depth, starting with the root's depth and going down.
    constraints: ["0 to 100,000 nodes, at most 500 levels deep.", "Values are between -1,000 and 1,000."]
    function: {name: totals_by_depth, params: {root: TreeNode}, returns: "list[int]"}
    cases:
      - {args: [[10, 4, 6, 1, null, 2, 3]], want: [10, 10, 6], example: true}
      - {args: [[3, null, 5]], want: [3, 5], example: true}
      - {args: [[]], want: []}
      - {args: [[0]], want: [0]}
      - {args: [[1, -2, 2, 7]], want: [1, 0, 7]}
      - {args: [[1, 2, null, 3, null, 4]], want: [1, 2, 3, 4]}
      - {args: [[1, 2, 3, 4, null, null, 5, 6, null, null, 7]], want: [1, 5, 9, 13]}
    solution: |
      def totals_by_depth(root):
          totals = []
          level = [root] if root else []
          while level:
              totals.append(sum(node.val for node in level))
              level = [child for node in level for child in (node.left, node.right) if child]
          return totals
    wrong_solution: |
      def totals_by_depth(root):
          totals, level = [], [root] if root else []
          while total := sum(node.val for node in level):
              totals.append(total)
              level = [child for node in level for child in (node.left, node.right) if child]
          return totals
    generator: |
      def generate(rng, n):
          values, slots = [rng.randint(-3, 3)], 2
          while len(values) < n or values[-1] is None:
              gap = slots > 1 and rng.random() < 0.25
              values.append(None if gap else rng.randint(-3, 3))
              slots += -1 if gap else 1
          return [values]
    complexity: {time: O(n), space: O(w) for a widest level of w nodes, growth: "n"}
    hints:
      - In what order would you read the chart aloud, rank by rank?
      - Given all the nodes of one depth, how do you get those of the next?
      - Keep a list of the current level, sum it, and replace it with the children of its nodes.
    clarifications:
      - {ask: "What if the tree is empty?", answer: "Return an empty list."}
      - {ask: "Can values be negative or zero?", answer: "Yes, and a depth whose total is zero still gets an entry."}
    points:
      - text: A breadth-first traversal sums the tree one level at a time.
        also: ["bfs with a queue, level by level", "A depth-first walk adds each value to the total for its depth."]
        wrong: A plain inorder traversal visits the tree one level at a time.
        level: confirm
        probe: In what order do you visit the people in the chart?
      - text: The queue's size at the start of a round tells how many nodes are on that level.
        also: ["keep a separate list for the next level", "Each node is carried along with its depth, which is its parent's plus one."]
        wrong: Each level holds exactly twice as many nodes as the level above.
        level: detail
        probe: How does your code tell which rank a node belongs to?
      - text: The running time is O(n).
        also: ["linear, every node gets handled once", "The work is proportional to the number of nodes."]
        wrong: The running time is O(n log n).
        level: detail
        probe: What is the time complexity of producing all the totals?
      - text: On a wide, shallow tree, depth-first search needs less memory because it only keeps one path.
        also: ["use dfs, memory is just the height", "Recursing with a depth argument takes O(h) space instead of holding a whole level."]
        wrong: On a wide, shallow tree, breadth-first search needs less memory than depth-first search.
        level: apply
        probe: The tree is full and 30 levels deep, read lazily from disk, and memory is tight. Which traversal do you pick, and why?
    misconceptions:
      - text: Breadth-first search on a balanced tree needs only O(log n) memory.
        correction: The queue holds a whole level, and the last level of a full tree has about half of the nodes.
        probe: In a full tree of a million nodes, how many are waiting as you begin the bottom row?
    answer: I go breadth first, one level at a time. At the start of each round the queue holds exactly one level, so I note its size, take that many nodes, add up their values and enqueue their children. Every node enters and leaves once, so it is O(n) time, with memory for the widest level. If the tree were very wide and shallow and memory were short, I would go depth first with a depth argument, because that keeps only the current path.
    quiz:
      prompt: A breadth-first search runs over a perfect binary tree of n nodes. About how large does its queue get?
      right: About half of n
      wrong: ["About log n nodes", "Two nodes", "About sqrt(n)"]
      explanation: At one moment the queue holds the whole bottom level, which has (n + 1) / 2 nodes.

  - id: tree-mirror-check
    title: A symmetrical mobile
    track: algorithms
    topic: trees
    roles: [backend, frontend, fullstack, data, ml]
    tags: [binary-tree, recursion]
    difficulty: 2
    prompt: A hanging mobile is a binary tree of weights. Return whether it looks the same in a mirror, in both its shape and its values.
    constraints: ["0 to 100,000 nodes, at most 500 levels deep.", "Values are between 0 and 1,000."]
    function: {name: is_own_reflection, params: {root: TreeNode}, returns: bool}
    cases:
      - {args: [[9, 5, 5, 1, 7, 7, 1]], want: true, example: true}
      - {args: [[9, 5, 5, 1, 7, 1, 7]], want: false, example: true}
      - {args: [[]], want: true}
      - {args: [[4]], want: true}
      - {args: [[4, 4]], want: false}
      - {args: [[1, 6, 8]], want: false}
      - {args: [[0, 6, 6, 6, null, 6]], want: false}
      - {args: [[0, 6, 6, null, 2, 2]], want: true}
    solution: |
      def reflects(first, second):
          if first is None or second is None:
              return first is second
          if first.val != second.val:
              return False
          return reflects(first.left, second.right) and reflects(first.right, second.left)

      def is_own_reflection(root):
          return root is None or reflects(root.left, root.right)
    wrong_solution: |
      def is_own_reflection(root):
          level = [root] if root else []
          while level:
              values = [node.val for node in level]
              if values != values[::-1]:
                  return False
              level = [child for node in level for child in (node.left, node.right) if child]
          return True
    generator: |
      def generate(rng, n):
          values, width = [rng.randint(0, 2)], 1
          while len(values) < n:
              half = [None if rng.random() < 0.1 else rng.randint(0, 2) for _ in range(width)]
              half[rng.randrange(width)] = rng.randint(0, 2)
              values += half + half[::-1]
              width = 2 * sum(value is not None for value in half)
          if n < 200 and rng.random() < 0.5:
              values[-1] = rng.choice([None, 3])
          while values and values[-1] is None:
              values.pop()
          return [values]
    complexity: {time: O(n), space: O(h) for a tree of height h, growth: "n"}
    hints:
      - The root mirrors itself. What must be true of what hangs below it?
      - Write a helper that takes two nodes instead of one.
      - Pair the outer children with each other, and the inner children with each other.
    clarifications:
      - {ask: "Is an empty tree symmetrical?", answer: "Yes."}
      - {ask: "Can values repeat?", answer: "Yes, anywhere in the tree."}
    points:
      - text: The two subtrees are compared in mirrored pairs, one node's left child against the other's right child.
        also: ["recurse on two nodes, outer with outer and inner with inner", "Each level, gaps included, must read the same in both directions."]
        wrong: The two subtrees are compared directly, one node's left child against the other's left child.
        level: confirm
        probe: Which nodes do you compare with which?
      - text: A pair fails when only one of its two nodes is missing.
        also: ["both null is fine, one null means false", "Gaps have to be compared too, since the shapes must match as well as the values."]
        wrong: A pair passes whenever either of its two nodes is missing.
        level: detail
        probe: What does your comparison do when it runs off the end of a branch?
      - text: The running time is O(n).
        also: ["linear, each node is compared once", "The work is proportional to the number of nodes."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How long does the check take on a mobile that really is symmetrical?
      - text: A queue or stack of node pairs does the same check without recursion.
        also: ["push the pairs on a stack and loop", "Two iterative traversals in opposite directions can be advanced in lockstep."]
        wrong: The check needs recursion, because a loop can only follow one node at a time.
        level: apply
        probe: Suppose recursion is banned in this codebase. How would you keep track of what is left to compare?
    misconceptions:
      - text: A tree is symmetrical whenever its inorder values form a palindrome.
        correction: Different shapes can give the same inorder values, so the structure must be compared too.
        probe: Every node holds 4, and the root has a left child only. What does that test say?
    answer: I compare the two subtrees as mirror images with a helper that takes two nodes. Their values must be equal, the first one's left must mirror the second one's right, and the other way round. Two missing nodes match, but if only one is missing the shapes differ and I return false. Each node takes part in one comparison, so it is O(n) time. Without recursion I would keep the pairs still to be checked in a queue and loop until it is empty.
    quiz:
      prompt: Which condition makes a binary tree its own mirror image?
      right: The root's subtrees reflect each other
      wrong: ["The root's two subtrees are identical copies", "Each of the root's subtrees is symmetrical itself", "Its inorder is a palindrome"]
      explanation: Mirroring swaps the two subtrees and flips each of them. Neither has to be symmetrical alone, and a list of values says nothing of the shape.

  - id: tree-search-order-audit
    title: Audit a search tree
    track: algorithms
    topic: trees
    roles: [backend, frontend, fullstack, data, ml]
    tags: [binary-search-tree, recursion]
    difficulty: 3
    prompt: An in-memory index should be a binary search tree with no repeated keys, but you suspect corruption. Return whether it is still a valid one, with smaller keys to the left and larger keys to the right throughout.
    constraints: ["0 to 100,000 nodes, at most 500 levels deep.", "Keys fit in a signed 32-bit integer."]
    function: {name: index_is_sound, params: {root: TreeNode}, returns: bool}
    cases:
      - {args: [[20, 10, 30, 5, 15]], want: true, example: true}
      - {args: [[20, 25, 30]], want: false, example: true}
      - {args: [[]], want: true}
      - {args: [[2147483647]], want: true}
      - {args: [[20, 10, 30, 5, 22]], want: false}
      - {args: [[20, 10, 30, null, null, 18, 40]], want: false}
      - {args: [[7, 7]], want: false}
      - {args: [[0, -5, null, null, 0]], want: false}
      - {args: [[-3, null, 0, null, 4]], want: true}
    solution: |
      from math import inf

      def lies_between(node, low, high):
          if node is None:
              return True
          if not low < node.val < high:
              return False
          return lies_between(node.left, low, node.val) and lies_between(node.right, node.val, high)

      def index_is_sound(root):
          return lies_between(root, -inf, inf)
    wrong_solution: |
      def index_is_sound(root):
          if root is None:
              return True
          if root.left and root.left.val >= root.val or root.right and root.right.val <= root.val:
              return False
          return index_is_sound(root.left) and index_is_sound(root.right)
    generator: |
      def generate(rng, n):
          keys = sorted(rng.sample(range(-2 * n, 2 * n), n))
          if n < 200 and rng.random() < 0.6:
              keys[rng.randrange(n)] += rng.choice([-6, -3, 3, 6])
          values, spans = [], [(0, n)]
          for low, high in spans:
              if low == high:
                  values.append(None)
                  continue
              middle = (low + high - 1 + rng.randint(0, 1)) // 2
              values.append(keys[middle])
              spans += [(low, middle), (middle + 1, high)]
          while values[-1] is None:
              values.pop()
          return [values]
    complexity: {time: O(n), space: O(h) for a tree of height h, growth: "n"}
    hints:
      - Which other nodes restrict the key that a deep node may hold?
      - Every turn left or right on the way down rules out some keys.
      - Pass down a lowest and a highest allowed key, and tighten one of them at each step.
    clarifications:
      - {ask: "Are equal keys allowed?", answer: "No. A repeated key makes the tree invalid."}
      - {ask: "Is an empty tree valid?", answer: "Yes."}
      - {ask: "Must the tree be balanced?", answer: "No. Only the order of the keys matters."}
    points:
      - text: Each key is checked against lower and upper bounds inherited from its ancestors.
        also: ["pass a min and max down the recursion", "An inorder traversal must give increasing keys."]
        wrong: Each key only has to be checked against its own two children.
        level: confirm
        probe: What exactly must hold for a key several levels down to be in a legal place?
      - text: The comparisons are strict, so a repeated key makes the tree invalid.
        also: ["use < not <=, dupes fail", "A key equal to a bound or to the previous key is rejected."]
        wrong: The comparisons allow equality, so a repeated key leaves the tree valid.
        level: detail
        probe: The root's key turns up again deep in its left subtree. Which part of your code deals with that, and how?
      - text: The running time is O(n).
        also: ["linear, one visit per node", "The work is proportional to the number of keys."]
        wrong: The running time is O(log n).
        level: detail
        probe: How long does the audit take on a healthy index of n keys?
      - text: Two swapped keys can be found where the inorder sequence decreases.
        also: ["walk inorder and look for the dips", "Compare the inorder keys with their sorted order and take the two that differ."]
        wrong: Two swapped keys can always be found by comparing each parent with its children.
        level: apply
        probe: You learn that exactly two keys traded places. How would you find out which two?
    misconceptions:
      - text: A tree is a search tree if every left child is smaller and every right child is larger than its parent.
        correction: The rule covers whole subtrees, so a key must also respect all of its ancestors.
        probe: The root is 20, its left child is 10, and that node's right child is 22. What happens on a search for 22?
    answer: I recurse with a lower and an upper bound that come from the ancestors. Going left, the current key becomes the upper bound, and going right it becomes the lower one. The comparisons are strict, so a duplicate fails, and I start with infinite bounds so that extreme keys still pass. Each node is checked once, which is O(n) time. If two keys had been swapped, I would walk the tree in order and look for the places where the sequence drops; the culprits are the start of the first drop and the end of the last.
    quiz:
      prompt: Which test proves that a binary tree is a search tree with distinct keys?
      right: Its inorder keys strictly increase
      wrong: ["Each key lies between those of its two children", "Its preorder keys strictly increase", "Both subtrees of the root are search trees"]
      explanation: Inorder lists a node after its whole left subtree and before its whole right one. Checks on children or subtrees alone miss a key on the wrong side of an ancestor.

  - id: tree-longest-route
    title: The longest cable route
    track: algorithms
    topic: trees
    roles: [backend, frontend, fullstack, data, ml]
    tags: [binary-tree, depth-first-search]
    difficulty: 3
    prompt: Network switches are wired as a binary tree, with one cable from each switch to each of its children. Return the largest number of cables on the route between any two switches.
    constraints: ["0 to 100,000 nodes, at most 500 levels deep.", "The values in the nodes do not matter."]
    function: {name: longest_route, params: {root: TreeNode}, returns: int}
    cases:
      - {args: [[8, 3, 6, null, null, 2, 9]], want: 3, example: true}
      - {args: [[5, null, 4]], want: 1, example: true}
      - {args: [[]], want: 0}
      - {args: [[1]], want: 0}
      - {args: [[1, 2, null, 3, 4, 5, null, null, 6]], want: 4}
      - {args: [[1, 2, null, 3, null, 4]], want: 3}
      - {args: [[1, 1, 1, 1, 1, 1, 1]], want: 4}
    solution: |
      def height_and_route(node):
          if node is None:
              return 0, 0
          left_height, left_route = height_and_route(node.left)
          right_height, right_route = height_and_route(node.right)
          route = max(left_route, right_route, left_height + right_height)
          return 1 + max(left_height, right_height), route

      def longest_route(root):
          return height_and_route(root)[1]
    wrong_solution: |
      def height(node):
          return 1 + max(height(node.left), height(node.right)) if node else 0

      def longest_route(root):
          return height(root.left) + height(root.right) if root else 0
    generator: |
      def generate(rng, n):
          values, slots = [rng.randint(0, 9)], 2
          while len(values) < n or values[-1] is None:
              gap = slots > 1 and rng.random() < 0.35
              values.append(None if gap else rng.randint(0, 9))
              slots += -1 if gap else 1
          return [values]
    complexity: {time: O(n), space: O(h) for a tree of height h, growth: "n"}
    hints:
      - Every route has one switch that is nearest to the root.
      - If a route turns at a given switch, how far can it reach down on each side?
      - Compute heights from the bottom up, and track the best sum of two sibling heights.
    clarifications:
      - {ask: "Do I count switches or cables?", answer: "Cables. With fewer than two switches, return 0."}
      - {ask: "Can a route use a cable twice?", answer: "No. It is the direct route between the two switches."}
    points:
      - text: The longest route that turns at a node is the sum of its two subtree heights.
        also: ["left depth plus right depth at each node", "Find the farthest node from anywhere, then the farthest node from that one."]
        wrong: The longest route is simply the height of the tree.
        level: confirm
        probe: How do you work out the length of a candidate route?
      - text: The longest route need not pass through the root.
        also: ["take the max over all nodes, not just the root", "The best route may lie entirely inside one subtree."]
        wrong: The longest route always passes through the root.
        level: detail
        probe: The root has one child, with two long branches under it. Where is the answer found, and what does that tell you in general?
      - text: The running time is O(n).
        also: ["linear, each height is computed once", "One bottom-up pass does constant work at each node."]
        wrong: The running time is O(log n).
        level: detail
        probe: What is the time complexity for a network of n switches?
      - text: With any number of children, each node combines its two deepest branches.
        also: ["just keep the top two child heights", "The largest and second largest depths among the children are added."]
        wrong: With any number of children, each node adds up the heights of all its branches.
        level: apply
        probe: Now a switch can have dozens of children. What do you compute at each one?
    misconceptions:
      - text: Calling a separate height function at every node is still linear.
        correction: That walks each subtree again for every ancestor, which is O(n^2) on a chain.
        probe: In a chain of a thousand switches, how many times is the bottom one visited?
    answer: Any route turns at some node, and the longest one turning there is the left height plus the right height. I do one post-order pass that returns each subtree's height and keeps the best such sum over all nodes, because the winning route may sit inside a subtree and never touch the root. Each height is computed once, so the time is O(n). If nodes could have many children, I would keep the two deepest branches at each node and add those.
    quiz:
      prompt: What is always true of a longest path between two nodes of a rooted binary tree?
      right: One of its ends is a deepest node of the tree
      wrong: ["It passes through the root of the tree", "Its length is twice the tree's height", "Both ends are at the same depth"]
      explanation: Every longest path has an end that is as far from the root as possible. It can turn below the root, and its two arms can differ in length.

  - id: tree-shared-manager
    title: The nearest shared manager
    track: algorithms
    topic: trees
    roles: [backend, frontend, fullstack, data, ml]
    tags: [binary-tree, depth-first-search, ancestors]
    difficulty: 3
    prompt: A reporting structure is a binary tree of distinct staff ids, in no particular order. Given two ids, return the id of the deepest node whose subtree contains both. A node's subtree includes the node itself.
    constraints: ["1 to 100,000 nodes, at most 500 levels deep.", "Both ids are in the tree, and they may be equal."]
    function: {name: shared_manager, params: {root: TreeNode, first_id: int, second_id: int}, returns: int}
    cases:
      - {args: [[4, 9, 2, 7, 1], 7, 1], want: 9, example: true}
      - {args: [[4, 9, 2, 7, 1], 1, 2], want: 4, example: true}
      - {args: [[5], 5, 5], want: 5}
      - {args: [[4, 9, 2, 7, 1], 9, 1], want: 9}
      - {args: [[4, 9, 2, 7, 1], 7, 7], want: 7}
      - {args: [[3, 0, 8, 5, 6], 5, 6], want: 0}
      - {args: [[1, null, 2, null, 3, null, 4], 4, 2], want: 2}
      - {args: [[1, 2, 3, 4, 5, 6, 7, 8, null, null, 9], 8, 9], want: 2}
    solution: |
      def shared_manager(root, first_id, second_id):
          def search(node):
              if node is None or node.val in (first_id, second_id):
                  return node
              left, right = search(node.left), search(node.right)
              return node if left and right else left or right

          return search(root).val
    wrong_solution: |
      def shared_manager(root, first_id, second_id):
          low, high = sorted((first_id, second_id))
          while not low <= root.val <= high:
              root = root.left if high < root.val else root.right
          return root.val
    generator: |
      def generate(rng, n):
          ids = rng.sample(range(2 * n), n)
          values, slots = [ids[0]], 2
          for staff_id in ids[1:]:
              while slots > 1 and rng.random() < 0.25:
                  values.append(None)
                  slots -= 1
              values.append(staff_id)
              slots += 1
          return [values, rng.choice(ids[-30:]), rng.choice(ids[-30:])]
    complexity: {time: O(n), space: O(h) for a tree of height h, growth: "n"}
    hints:
      - Picture the paths from the root to the two people.
      - What could each subtree report to its parent about the two ids?
      - Return a found node upwards, and notice the first node that hears from both sides.
    clarifications:
      - {ask: "Is it a binary search tree?", answer: "No. The ids are in no order."}
      - {ask: "Do nodes have parent pointers?", answer: "No, only left and right."}
      - {ask: "Can an id be missing?", answer: "No. Both are always in the tree."}
    points:
      - text: The answer is the node where the paths to the two ids split.
        also: ["recurse, if left and right both find one then its this node", "Record both paths from the root and take their last common node."]
        wrong: The answer is found by going left or right according to the size of the ids.
        level: confirm
        probe: How do you recognise the right manager during your search?
      - text: When one id is an ancestor of the other, that ancestor is the answer.
        also: ["return the node as soon as it matches either id", "A node counts as its own ancestor, so the higher of the two is returned."]
        wrong: When one id is an ancestor of the other, the ancestor's parent is the answer.
        level: detail
        probe: What does your code do when one of the two people manages the other?
      - text: The running time is O(n).
        also: ["linear, might visit every node", "The search is proportional to the size of the tree at worst."]
        wrong: The running time is O(log n).
        level: detail
        probe: What is the worst-case time for one pair in a company of n people?
      - text: Precomputing ancestors at power-of-two distances answers each query in O(log n).
        also: ["binary lifting", "An Euler tour with a range-minimum structure answers each query quickly after preprocessing."]
        wrong: Every query must search the whole tree again, since preprocessing cannot help.
        level: apply
        probe: The tree is deep and never changes, and you must answer a million pairs. How do you make each one fast?
    misconceptions:
      - text: The shared ancestor is the first node whose id lies between the two ids.
        correction: That holds only in a binary search tree, and these ids are in no order.
        probe: The root is 4, its left child is 9, and 9 has the children 7 and 1. What does your rule give for 7 and 1?
    answer: I search recursively, and each subtree reports a target if it holds one. The node that hears back from both its left and its right is where the two paths split, so it is the answer. If a node is itself one of the ids I return it straight away, which handles one person being the other's ancestor, as both are known to exist. It is O(n) time. For a million queries on a fixed tree I would use binary lifting, storing each node's ancestors at powers of two, for O(log n) a query.
    quiz:
      prompt: What is the worst-case time to find the lowest common ancestor of two values in a balanced, unordered binary tree, given only its root?
      right: O(n), since either value may be anywhere
      wrong: ["O(log n), since the tree is known to be balanced", "O(n^2), since all pairs are tried", "O(1), since the root is common"]
      explanation: With no order to steer by, just finding the two values can visit every node. One traversal is also enough.

  - id: tree-from-two-listings
    title: Rebuild from two listings
    track: algorithms
    topic: trees
    roles: [backend, fullstack, data, ml]
    tags: [binary-tree, divide-and-conquer, traversals]
    difficulty: 4
    prompt: A binary tree of distinct values was lost, but two dumps of it survive. One is in preorder (node, left, right) and the other in inorder (left, node, right). Rebuild the tree and return its root.
    constraints: ["0 to 100,000 nodes, at most 500 levels deep.", "Both lists describe the same tree."]
    function: {name: rebuild_tree, params: {preorder: "list[int]", inorder: "list[int]"}, returns: TreeNode}
    cases:
      - {args: [[6, 2, 8, 4], [8, 2, 6, 4]], want: [6, 2, 4, 8], example: true}
      - {args: [[1, 5], [1, 5]], want: [1, null, 5], example: true}
      - {args: [[], []], want: []}
      - {args: [[0], [0]], want: [0]}
      - {args: [[1, 5], [5, 1]], want: [1, 5]}
      - {args: [[1, 2, 3, 4], [2, 4, 3, 1]], want: [1, 2, null, null, 3, 4]}
      - {args: [[1, 2, 4, 5, 3, 6, 7], [4, 2, 5, 1, 6, 3, 7]], want: [1, 2, 3, 4, 5, 6, 7]}
    solution: |
      def rebuild_tree(preorder, inorder):
          position = {value: index for index, value in enumerate(inorder)}
          roots = iter(preorder)

          def build(low, high):
              if low == high:
                  return None
              node = TreeNode(next(roots))
              middle = position[node.val]
              node.left = build(low, middle)
              node.right = build(middle + 1, high)
              return node

          return build(0, len(inorder))
    wrong_solution: |
      def rebuild_tree(preorder, inorder):
          if not preorder:
              return None
          middle = len(inorder) // 2
          node = TreeNode(preorder[0])
          node.left = rebuild_tree(preorder[1:middle + 1], inorder[:middle])
          node.right = rebuild_tree(preorder[middle + 1:], inorder[middle + 1:])
          return node
    generator: |
      def generate(rng, n):
          inorder = rng.sample(range(2 * n), n)
          preorder, spans = [], [(0, n)]
          while spans:
              low, high = spans.pop()
              if low < high:
                  middle = rng.randrange(low, high)
                  preorder.append(inorder[middle])
                  spans += [(middle + 1, high), (low, middle)]
          return [preorder, inorder]
    complexity: {time: O(n), space: O(n), growth: "n"}
    hints:
      - One of the two lists tells you the root straight away.
      - Once you know the root, what does its place in the other list tell you?
      - Recurse on index ranges of the inorder list, with a dictionary from value to position.
    clarifications:
      - {ask: "Can values repeat?", answer: "No, they are all distinct."}
      - {ask: "Is it a binary search tree?", answer: "Not necessarily."}
      - {ask: "Can the lists be empty?", answer: "Yes. Return an empty tree."}
    points:
      - text: The first preorder value is the root, which splits the inorder list into the two subtrees.
        also: ["take the root from preorder, split inorder around it, recurse", "Values before the root in the inorder list form its left subtree."]
        wrong: The middle inorder value is the root, which splits the preorder list into the two subtrees.
        level: confirm
        probe: How do you decide which values belong on each side of a node?
      - text: A hash map from value to inorder position avoids scanning for each root.
        also: ["dict of inorder indexes so lookup is constant", "A stack with a pointer into the inorder list removes any need to search."]
        wrong: Binary search on the inorder list finds each root, since that list is always sorted.
        level: detail
        probe: How do you keep the work for each node small when the tree is lopsided?
      - text: The running time is O(n).
        also: ["linear, constant work per node", "Each node is built once, so the time is proportional to the list's length."]
        wrong: The running time is O(log n).
        level: detail
        probe: What is the best time complexity that the whole rebuild can have?
      - text: Preorder with postorder is ambiguous, because a lone child could be left or right.
        also: ["not unique, cant tell which side a single child is on", "Those two orders fix the tree only when every node has zero or two children."]
        wrong: Preorder with postorder always determines a unique tree.
        level: apply
        probe: Suppose the second dump were in postorder instead. How much of the tree could you recover?
    misconceptions:
      - text: The preorder listing alone is enough to rebuild any binary tree.
        correction: Without null markers or a search-tree order, many shapes share one preorder.
        probe: How many different trees can you draw whose preorder is 1, 5?
    answer: The first preorder value is the root. Its position in the inorder list splits the remaining values into the left and right subtrees, and I recurse, left first, taking each next root from the preorder list. I build a hash map from value to inorder index and pass index ranges, so there is no scanning or slicing, and the whole thing is O(n). With postorder in place of inorder the tree would be ambiguous, since nothing says whether an only child is on the left or the right.
    quiz:
      prompt: Which listing or listings, with no null markers, always determine a binary tree of distinct values?
      right: Inorder and postorder
      wrong: ["Preorder and postorder", "Level order and preorder", "Preorder on its own"]
      explanation: Postorder gives each root, and inorder tells what lies to its left and right. The others cannot show on which side an only child hangs.

  - id: tree-fewest-sensors
    title: Sensors in the tunnels
    track: algorithms
    topic: trees
    roles: [backend, fullstack, ml]
    tags: [binary-tree, greedy, tree-dp]
    difficulty: 5
    prompt: The chambers of a mine form a binary tree. A gas sensor in a chamber protects that chamber, its parent and its children. Return the fewest sensors that protect every chamber.
    constraints: ["0 to 100,000 nodes, at most 500 levels deep.", "The values in the nodes do not matter."]
    function: {name: fewest_sensors, params: {root: TreeNode}, returns: int}
    cases:
      - {args: [[1, 2, 3]], want: 1, example: true}
      - {args: [[1, 2, 3, 4, 5, 6, 7]], want: 2, example: true}
      - {args: [[]], want: 0}
      - {args: [[1]], want: 1}
      - {args: [[1, null, 2]], want: 1}
      - {args: [[1, 2, null, 3, null, 4]], want: 2}
      - {args: [[1, 2, null, 3, null, 4, null, 5, null, 6]], want: 2}
      - {args: [[1, 2, 3, 4, null, null, 5, 6, null, null, 7]], want: 3}
    solution: |
      EXPOSED, PROTECTED, HAS_SENSOR = range(3)

      def place(node):
          if node is None:
              return PROTECTED, 0
          left_state, left_count = place(node.left)
          right_state, right_count = place(node.right)
          count = left_count + right_count
          if EXPOSED in (left_state, right_state):
              return HAS_SENSOR, count + 1
          if HAS_SENSOR in (left_state, right_state):
              return PROTECTED, count
          return EXPOSED, count

      def fewest_sensors(root):
          state, count = place(root)
          return count + 1 if state == EXPOSED else count
    wrong_solution: |
      def fewest_sensors(root):
          sizes, level = [], [root] if root else []
          while level:
              sizes.append(len(level))
              level = [child for node in level for child in (node.left, node.right) if child]
          return min(sum(sizes[::2]), sum(sizes[1::2]) or 1)
    generator: |
      def generate(rng, n):
          values, slots = [0], 2
          while len(values) < n or values[-1] is None:
              gap = slots > 1 and rng.random() < 0.35
              values.append(None if gap else 0)
              slots += -1 if gap else 1
          return [values]
    complexity: {time: O(n), space: O(h) for a tree of height h, growth: "n"}
    hints:
      - Is a leaf ever a better spot than the chamber above it?
      - Work upwards, and put off each sensor for as long as you can.
      - Let each node report one of three states, and look at the root's state at the end.
    clarifications:
      - {ask: "Does a sensor protect a sibling?", answer: "No, only its own chamber and those directly joined to it."}
      - {ask: "What about an empty tree?", answer: "It needs 0 sensors."}
    points:
      - text: Working bottom-up, a node gets a sensor only when one of its children is still unprotected.
        also: ["postorder greedy, put sensors on the parents of leaves", "Each subtree reports whether its root has a sensor, is covered or is uncovered."]
        wrong: Working top-down, a sensor goes on every second level of the tree.
        level: confirm
        probe: How do you decide whether a given chamber gets a sensor?
      - text: The root needs its own sensor if it is still unprotected at the end.
        also: ["add one if the root comes back uncovered", "The root has no parent to rely on, so only its covered states are valid."]
        wrong: The root is always protected by one of its children at the end.
        level: detail
        probe: What is left to check once your traversal has returned?
      - text: The running time is O(n).
        also: ["linear, one pass", "Each chamber takes constant work, so the time is proportional to the tree's size."]
        wrong: The running time is exponential.
        level: detail
        probe: How does your running time grow with the number of chambers?
      - text: With different prices, dynamic programming keeps the cheapest cost of each state for every subtree.
        also: ["greedy breaks, do tree dp with three costs per node", "Each node returns its best cost with a sensor, covered by a child, or waiting for its parent."]
        wrong: With different prices, the same greedy placement still gives the cheapest cost.
        level: apply
        probe: Now each chamber has its own installation price, and you want the lowest bill. How does your method change?
    misconceptions:
      - text: Putting sensors on alternate levels gives the minimum.
        correction: A sensor reaches both up and down, so along a chain one in every three chambers is enough.
        probe: Take six chambers in a single line. How few sensors can you manage with by hand?
    answer: A leaf's parent covers everything the leaf would, so I work bottom-up and delay each sensor. Every node reports unprotected, protected or has a sensor, and a missing child counts as protected. A node takes a sensor only if a child is unprotected. If the root comes back unprotected it has no parent to help, so I add one more. That is a single O(n) pass. With a price per chamber the greedy rule fails, and I would use tree dynamic programming, keeping the cheapest cost for each of the three states.
    quiz:
      prompt: A guard on a node covers that node and its neighbours. How few guards can cover a path of 12 nodes?
      right: Four, one for every three nodes
      wrong: ["Six, one on each alternate node of the path", "Three, one for every four nodes on it", "Five, as the two ends need their own"]
      explanation: One guard covers at most three nodes of a path, and guards on the 2nd, 5th, 8th and 11th nodes cover all twelve.
