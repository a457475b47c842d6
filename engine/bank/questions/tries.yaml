questions:
  - id: trie-prefix-counter
    title: Counting as you type
    track: algorithms
    topic: tries
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [strings, prefixes, class-design]
    difficulty: 1
    prompt: A search box shows how many saved names begin with what has been typed. Build a class in which `add(word)` saves a name and `matches(prefix)` returns how many saved names start with the prefix. Both should stay fast however many names there are.
    constraints: ["Up to 100,000 calls.", "Names and prefixes have 1 to 20 lowercase letters."]
    function:
      name: NameCounter
      methods:
        add: {params: {word: str}}
        matches: {params: {prefix: str}, returns: int}
    cases:
      - {calls: [[add, "pear"], [add, "peach"], [add, "plum"], [matches, "pe"]], want: [null, null, null, 2], example: true}
      - {calls: [[add, "fig"], [matches, "fig"], [matches, "figs"]], want: [null, 1, 0], example: true}
      - {calls: [[matches, "a"]], want: [0]}
      - {calls: [[add, "kiwi"], [add, "kiwi"], [matches, "k"]], want: [null, null, 2]}
      - {calls: [[add, "grape"], [matches, "ape"]], want: [null, 0]}
      - {calls: [[add, "ab"], [add, "a"], [matches, "a"], [matches, "ab"]], want: [null, null, 2, 1]}
      - {calls: [[matches, "l"], [add, "lime"], [matches, "l"]], want: [0, null, 1]}
    solution: |
      from collections import defaultdict

      class Node:
          def __init__(self):
              self.children = defaultdict(Node)
              self.names = 0

      class NameCounter:
          def __init__(self):
              self.root = Node()

          def add(self, word):
              node = self.root
              for letter in word:
                  node = node.children[letter]
                  node.names += 1

          def matches(self, prefix):
              node = self.root
              for letter in prefix:
                  if letter not in node.children:
                      return 0
                  node = node.children[letter]
              return node.names
    wrong_solution: |
      class NameCounter:
          def __init__(self):
              self.words = set()
          def add(self, word):
              self.words.add(word)
          def matches(self, prefix):
              return sum(word.startswith(prefix) for word in self.words)
    generator: |
      def generate(rng, n):
          letters, longest = ("ab", 3) if n < 50 else ("abcd", 7)
          return [], [[rng.choice(["add", "matches"]), "".join(rng.choices(letters, k=rng.randint(1, longest)))]
                      for _ in range(n)]
    complexity: {time: O(L) a call for a string of L letters, space: O(total letters), growth: "n"}
    hints:
      - Names that start the same way could share some storage.
      - Picture a tree in which each step down is one more letter.
      - While adding a name, bump a counter on every node that you pass.
    clarifications:
      - {ask: "Does a name added twice count twice?", answer: "Yes."}
      - {ask: "Does a name start with itself?", answer: "Yes."}
    points:
      - text: A trie stores the names letter by letter, with one node for each prefix.
        also: ["prefix tree, walk down a char at a time", "A hash map holds an entry for every prefix of every name."]
        wrong: A hash set of whole names answers prefix queries directly.
        level: confirm
        probe: How do you store the names so that a query need not look at them all?
      - text: Each prefix keeps a count that goes up whenever a name passing through it is added.
        also: ["increment a counter on each node during insert", "The totals are maintained on insertion, so a query just reads one number."]
        wrong: The number of a node's children equals the number of names with that prefix.
        level: detail
        probe: Fifty thousand names start with s. How do you produce that number without visiting them?
      - text: Each call takes O(L) time for a string of L letters.
        also: ["just the length of the word", "The cost depends on the string's length and not on how many names are saved."]
        wrong: Each call takes O(n) time for n saved names.
        level: detail
        probe: What does the time of one call depend on?
      - text: Removing a saved name decrements the count of each of its prefixes.
        also: ["walk the path and subtract one", "After checking that the name exists, lower the counters along it and prune empty nodes."]
        wrong: Removing a saved name deletes every node along its path.
        level: apply
        probe: Now names can be removed too. How do you keep the answers right?
    misconceptions:
      - text: A hash set of the names can find those with a given prefix in constant time.
        correction: Hashing scatters similar strings, so a set of whole names would have to be scanned.
        probe: What does the hash of pe tell you about where peach is stored?
    answer: I store the names in a trie, where each node stands for one prefix. Adding a name walks down letter by letter, creating nodes as needed and increasing a count on each. A query walks the prefix and returns that node's count, or zero if the path stops short. Both take O(L) time in the string's length, however many names are saved. To remove a name I would check that it was saved and then decrement the count on each node of its path.
    quiz:
      prompt: A trie holds n words, with a word count at every node. How long does it take to count the words with a prefix of length L?
      right: O(L), one step for each letter
      wrong: ["O(log n), as it is a tree", "O(n), to visit the matches", "O(L * n), a check per word"]
      explanation: The query follows one edge for each letter and reads the stored count. The number of words does not come into it.

  - id: trie-clashing-dial-codes
    title: Clashing dial codes
    track: algorithms
    topic: tries
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [strings, prefixes]
    difficulty: 2
    prompt: An office phone connects as soon as the digits dialled match an extension. That goes wrong if one extension is the beginning of another, or if two are the same. Return whether the list has such a clash.
    constraints: ["0 to 100,000 extensions, each of 1 to 12 digits."]
    function: {name: has_clash, params: {extensions: "list[str]"}, returns: bool}
    cases:
      - {args: [["42", "57", "4213"]], want: true, example: true}
      - {args: [["120", "121", "20"]], want: false, example: true}
      - {args: [[]], want: false}
      - {args: [["7"]], want: false}
      - {args: [["4213", "57", "42"]], want: true}
      - {args: [["33", "33"]], want: true}
      - {args: [["01", "1", "001"]], want: false}
    solution: |
      END = "end"

      def has_clash(extensions):
          root = {}
          for extension in extensions:
              node = root
              for digit in extension:
                  if END in node:
                      return True
                  node = node.setdefault(digit, {})
              if node:
                  return True
              node[END] = True
          return False
    wrong_solution: |
      def has_clash(extensions):
          seen = set()
          for extension in extensions:
              if any(extension[:size] in seen for size in range(1, len(extension) + 1)):
                  return True
              seen.add(extension)
          return False
    generator: |
      def generate(rng, n):
          if n < 30:
              return [["".join(rng.choices("0123", k=rng.randint(1, 4))) for _ in range(n)]]
          return [[f"{number:07d}" for number in rng.sample(range(2 * n), n)]]
    complexity: {time: O(total digits), space: O(total digits), growth: "n"}
    hints:
      - Comparing every pair is too slow. Follow the digits the way the phone does.
      - Put the extensions in a tree of digits and mark where each one ends.
      - A clash can show up partway through an insertion, or at its very end.
    clarifications:
      - {ask: "Do leading zeros matter?", answer: "Yes. Extensions are strings, so 01 and 1 are different."}
      - {ask: "Is the list sorted?", answer: "It can come in any order."}
    points:
      - text: Inserting the extensions into a trie with end markers reveals when one is a prefix of another.
        also: ["trie, flag where each number ends", "After sorting the strings, only neighbours need a prefix check."]
        wrong: Sorting the extensions by numeric value always puts a prefix next to its longer extension.
        level: confirm
        probe: How do you find a clash without comparing every pair?
      - text: The check must work whether the shorter extension comes first or last.
        also: ["also a clash if you finish on a node that has children", "Sorting first guarantees that a prefix is seen before the longer string."]
        wrong: The check only needs to look for an earlier extension that is a prefix of the new one.
        level: detail
        probe: How does your code catch the clash when 4213 is listed before 42?
      - text: The running time is O(n * L), linear in the total number of digits.
        also: ["linear in all the digits", "A trie is linear, while the sorting approach adds a log n factor."]
        wrong: The running time is quadratic in the number of extensions.
        level: detail
        probe: What is the time complexity of checking the whole list?
      - text: Sorting the strings in place and comparing neighbours avoids the memory of a trie.
        also: ["sort lexicographically and check adjacent ones", "In dictionary order a prefix is directly followed by a string that starts with it."]
        wrong: Sorting the strings by length and comparing neighbours finds every clash.
        level: apply
        probe: You may rearrange the list but can allocate almost no memory. How do you find a clash then?
    misconceptions:
      - text: Two extensions clash whenever they share their first few digits.
        correction: They clash only when the whole of one is the start of the other.
        probe: Someone dials 120 while 121 also exists. At which digit would the phone go wrong?
    answer: I insert the extensions into a trie and mark where each one ends. If I pass an end marker on the way down, an earlier extension is a prefix of this one. The shorter one may also come last, so it is a clash too if I finish on a node that already has children or a marker. That is linear in the total number of digits. With no memory to spare, I would sort the strings in place and compare each with its neighbour.
    quiz:
      prompt: After which sort is it enough to compare neighbours to learn whether any digit string is a prefix of another?
      right: In dictionary order
      wrong: ["By length, shortest first", "By numeric value", "By last digit"]
      explanation: In dictionary order, all the strings that start with a given string come directly after it.

  - id: trie-longest-route-match
    title: Routing a call
    track: algorithms
    topic: tries
    roles: [backend, frontend, fullstack, devops, data]
    tags: [strings, longest-prefix-match]
    difficulty: 2
    prompt: A phone exchange has a list of distinct routing prefixes. For each number dialled, return the index of the longest prefix that the number starts with, or -1 if it starts with none.
    constraints: ["0 to 50,000 prefixes, and 0 to 50,000 numbers.", "Each is a string of 1 to 15 digits."]
    function: {name: route_calls, params: {prefixes: "list[str]", numbers: "list[str]"}, returns: "list[int]"}
    cases:
      - {args: [["44", "4420", "1"], ["442071", "44161", "33"]], want: [1, 0, -1], example: true}
      - {args: [["5", "5678"], ["5679"]], want: [0], example: true}
      - {args: [[], ["12"]], want: [-1]}
      - {args: [["12"], []], want: []}
      - {args: [["123"], ["12", "123"]], want: [-1, 0]}
      - {args: [["000", "00", "0"], ["0001", "001", "01", "10"]], want: [0, 1, 2, -1]}
      - {args: [["23"], ["123"]], want: [-1]}
    solution: |
      ROUTE = "route"

      def longest_match(node, number):
          best = -1
          for digit in number:
              if digit not in node:
                  break
              node = node[digit]
              best = node.get(ROUTE, best)
          return best

      def route_calls(prefixes, numbers):
          root = {}
          for index, prefix in enumerate(prefixes):
              node = root
              for digit in prefix:
                  node = node.setdefault(digit, {})
              node[ROUTE] = index
          return [longest_match(root, number) for number in numbers]
    wrong_solution: |
      def route_calls(prefixes, numbers):
          return [next((i for i, prefix in enumerate(prefixes) if number.startswith(prefix)), -1)
                  for number in numbers]
    generator: |
      def generate(rng, n):
          digits, longest = ("01", 4) if n < 50 else ("0123456789", 6)
          def draw(size):
              return "".join(rng.choices(digits, k=size))
          prefixes = list(dict.fromkeys(draw(rng.randint(1, longest)) for _ in range(n // 2 + 1)))
          return [prefixes, [draw(rng.randint(longest - 2, longest + 2)) for _ in range(n // 2 + 1)]]
    complexity: {time: O(total digits), space: O(digits in the prefixes), growth: "n"}
    hints:
      - Prepare the prefixes once, so that no call has to try them all.
      - Follow a number's digits down a tree built from the prefixes.
      - The node where the walk stops may not be a prefix itself, so keep a note as you go.
    clarifications:
      - {ask: "Can a prefix be the whole number?", answer: "Yes."}
      - {ask: "Can one prefix start with another?", answer: "Yes, and the longer one wins when both match."}
    points:
      - text: Each number is walked digit by digit down a trie of the prefixes.
        also: ["build a trie of the routes and follow the number", "Each leading part of the number is looked up in a hash map, longest first."]
        wrong: Each number takes the first prefix in the list that it starts with.
        level: confirm
        probe: How do you route one number without trying every prefix?
      - text: The answer is the last complete prefix passed, even if the walk goes further.
        also: ["remember the best match so far and fall back to it", "A partial match of a longer prefix is ignored in favour of the longest stored one."]
        wrong: The answer is always the node at which the walk stops.
        level: detail
        probe: The prefixes are 5 and 5678, and the number is 5679. How does your code reach its result?
      - text: A lookup takes O(L) time for a number of L digits.
        also: ["just the length of the number", "The cost of one call does not depend on how many prefixes there are."]
        wrong: A lookup takes O(n) time for n prefixes.
        level: detail
        probe: Once everything is set up, what does routing one call cost?
      - text: Collapsing chains of single-child nodes into one edge saves memory.
        also: ["use a radix tree, path compression", "A Patricia trie labels edges with whole strings, so it has far fewer nodes."]
        wrong: Giving every node a full array of children saves memory.
        level: apply
        probe: You have millions of long prefixes in a tree of digits, and most nodes have one child. How do you shrink it?
    misconceptions:
      - text: The longest matching prefix is always the entry just before the number in sorted order.
        correction: That entry may be a longer prefix that does not match, while a shorter, earlier one does.
        probe: With 5 and 5678 sorted, which entry comes just before 5679?
    answer: I build a trie of the prefixes, storing each one's index at its last node. For a number I walk down digit by digit, remembering the last complete prefix that I passed, because the walk may go on along a longer prefix and then fail. Each lookup takes O(L) in the number's length, whatever the size of the table. To save memory I would use a radix tree, which collapses chains of single-child nodes into one edge.
    quiz:
      prompt: A routing trie holds 5 and 5678. What should a longest-prefix lookup of 5679 return?
      right: 5, the last entry passed
      wrong: ["567, the deepest node reached", "5678, the most similar entry", "Nothing, as it fails"]
      explanation: The walk reaches 567, but that is only a step towards 5678. The longest stored entry that the number starts with is 5.

  - id: trie-shortest-abbreviations
    title: Shortest safe abbreviations
    track: algorithms
    topic: tries
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [strings, prefixes]
    difficulty: 3
    prompt: A command-line tool accepts abbreviations. For each command, return its shortest non-empty prefix that no other command starts with. If it has no such prefix, return the whole command. Keep the order of the input.
    constraints: ["0 to 50,000 distinct commands, each of 1 to 20 lowercase letters."]
    function: {name: abbreviate, params: {commands: "list[str]"}, returns: "list[str]"}
    cases:
      - {args: [["status", "stash", "commit"]], want: ["stat", "stas", "c"], example: true}
      - {args: [["log", "login"]], want: ["log", "logi"], example: true}
      - {args: [[]], want: []}
      - {args: [["push"]], want: ["p"]}
      - {args: [["pull", "add", "push"]], want: ["pul", "a", "pus"]}
      - {args: [["aaa", "a", "aa"]], want: ["aaa", "a", "aa"]}
      - {args: [["reset", "rebase", "restore", "run"]], want: ["rese", "reb", "rest", "ru"]}
    solution: |
      from collections import defaultdict

      class Node:
          def __init__(self):
              self.children = defaultdict(Node)
              self.commands = 0

      def unique_prefix(node, command):
          for length, letter in enumerate(command, start=1):
              node = node.children[letter]
              if node.commands == 1:
                  return command[:length]
          return command

      def abbreviate(commands):
          root = Node()
          for command in commands:
              node = root
              for letter in command:
                  node = node.children[letter]
                  node.commands += 1
          return [unique_prefix(root, command) for command in commands]
    wrong_solution: |
      def abbreviate(commands):
          taken = []
          for command in commands:
              prefixes = (command[:size] for size in range(1, len(command) + 1))
              taken.append(next((prefix for prefix in prefixes if prefix not in taken), command))
          return taken
    generator: |
      def generate(rng, n):
          letters, shortest, longest = ("ab", 1, 4) if n < 50 else ("abcdefgh", 5, 7)
          words = ("".join(rng.choices(letters, k=rng.randint(shortest, longest))) for _ in range(n))
          return [list(dict.fromkeys(words))]
    complexity: {time: O(total letters), space: O(total letters), growth: "n"}
    hints:
      - What would you need to know about a prefix to call it safe?
      - Record how many commands begin with each prefix.
      - Build a trie with counts, then walk each command until the count drops to one.
    clarifications:
      - {ask: "Can one command be the start of another?", answer: "Yes. The shorter one is then returned whole."}
      - {ask: "Can commands repeat?", answer: "No."}
    points:
      - text: A command's abbreviation ends at the first prefix that only one command passes through.
        also: ["trie with counts, stop where the count is 1", "After sorting, take one letter more than the longest prefix shared with either neighbour."]
        wrong: A command's abbreviation ends at the first node that has only one child.
        level: confirm
        probe: How do you know that you have taken enough letters of a command?
      - text: All the commands must be loaded before any abbreviation is chosen.
        also: ["two passes, insert everything first", "A later command can lengthen an earlier one's abbreviation, so the whole list is indexed or sorted first."]
        wrong: Each abbreviation can be fixed as soon as its command is inserted.
        level: detail
        probe: At what stage can you settle the answer for the first command in the list, and why?
      - text: The running time is O(n * L), linear in the total number of letters.
        also: ["linear in all the letters", "Each command is walked twice, or with sorting there is an extra log n factor."]
        wrong: The running time is quadratic in the number of commands.
        level: detail
        probe: What is the time complexity of abbreviating the whole list?
      - text: Adding one command changes the abbreviation of at most one existing command.
        also: ["only one, the word it shares the longest prefix with", "The new path can run through just one command's previously unique branch."]
        wrong: Adding one command can change the abbreviations of all the existing commands.
        level: apply
        probe: A plug-in registers one more name. How much of your earlier output could now be out of date, and why?
    misconceptions:
      - text: A prefix is unique as soon as its trie node has a single child.
        correction: Several commands can share that child and split further down.
        probe: With only status and stash, how many children does the node for s have?
    answer: I insert every command into a trie first, counting how many pass through each node, because a later command can affect an earlier one. Then I walk each command and stop at the first node whose count is one, or return the whole command if there is none. That is linear in the total number of letters. Adding a new command changes at most one existing abbreviation, since unique branches are separate and the new path can enter only one of them.
    quiz:
      prompt: In a trie of distinct words, what shows that a prefix belongs to exactly one word?
      right: One word uses its node
      wrong: ["Its node has exactly one child", "Its node is marked as a word's end", "Its node has no sibling nodes"]
      explanation: A node with one child can still lead to many words, and a word's end can lie on the way to longer ones. Only the count of words using the node settles it.

  - id: trie-crossword-lookup
    title: A crossword helper
    track: algorithms
    topic: tries
    roles: [backend, frontend, fullstack, data, ml]
    tags: [strings, wildcards, class-design]
    difficulty: 3
    prompt: Build a crossword helper from a list of distinct words. `fits(pattern)` returns how many of the words match the whole pattern, in which `?` stands for any one letter. It will be called many times.
    constraints: ["0 to 50,000 words of 1 to 15 lowercase letters.", "Up to 50,000 calls. A pattern has 1 to 15 characters, at most three of them `?`."]
    function:
      name: CrosswordHelper
      params: {words: "list[str]"}
      methods:
        fits: {params: {pattern: str}, returns: int}
    cases:
      - {args: [["cat", "cot", "coat"]], calls: [[fits, "c?t"], [fits, "co??"]], want: [2, 1], example: true}
      - {args: [["tent"]], calls: [[fits, "te?"], [fits, "tent"]], want: [0, 1], example: true}
      - {args: [[]], calls: [[fits, "?"]], want: [0]}
      - {args: [["a", "b", "ab"]], calls: [[fits, "?"], [fits, "??"], [fits, "???"]], want: [2, 1, 0]}
      - {args: [["bad", "bed", "red"]], calls: [[fits, "?ed"], [fits, "??d"]], want: [2, 3]}
      - {args: [["in", "inn"]], calls: [[fits, "in"], [fits, "in?"], [fits, "i"]], want: [1, 1, 0]}
      - {args: [["sun"]], calls: [[fits, "?x?"], [fits, "sun?"]], want: [0, 0]}
    solution: |
      from collections import defaultdict

      class Node:
          def __init__(self):
              self.children = defaultdict(Node)
              self.is_word = False

      class CrosswordHelper:
          def __init__(self, words):
              self.root = Node()
              for word in words:
                  node = self.root
                  for letter in word:
                      node = node.children[letter]
                  node.is_word = True

          def fits(self, pattern):
              nodes = [self.root]
              for symbol in pattern:
                  if symbol == "?":
                      nodes = [child for node in nodes for child in node.children.values()]
                  else:
                      nodes = [node.children[symbol] for node in nodes if symbol in node.children]
              return sum(node.is_word for node in nodes)
    wrong_solution: |
      class CrosswordHelper:
          def __init__(self, words):
              self.words = words
          def fits(self, pattern):
              return sum(all(p in ("?", w) for p, w in zip(pattern, word)) for word in self.words)
    generator: |
      def generate(rng, n):
          letters, shortest, longest = ("ab", 1, 3) if n < 50 else ("abcde", 5, 7)
          def draw():
              return rng.choices(letters, k=rng.randint(shortest, longest))
          words = list(dict.fromkeys("".join(draw()) for _ in range(n // 2 + 1)))
          calls = []
          for _ in range(n // 2 + 1):
              pattern = draw()
              for _ in range(rng.randint(0, 2)):
                  pattern[rng.randrange(len(pattern))] = "?"
              calls.append(["fits", "".join(pattern)])
          return [words], calls
    complexity: {time: O(26^w * L) a call for w wildcards, space: O(total letters)}
    hints:
      - With no wildcards, how would you look a word up one letter at a time?
      - At a wildcard you cannot tell which way to go.
      - Explore every child at a wildcard, and count only the paths that finish on the end of a word.
    clarifications:
      - {ask: "Can a wildcard match nothing, or several letters?", answer: "No, exactly one."}
      - {ask: "Does the word list change?", answer: "No."}
    points:
      - text: The search follows one trie child for a letter and all the children for a wildcard.
        also: ["trie plus dfs, branch on ?", "Every possible letter is tried in each blank, and the candidates are looked up."]
        wrong: The search follows just the first trie child for a wildcard.
        level: confirm
        probe: How does a lookup proceed through the known letters and the blanks?
      - text: A match counts only if a word ends exactly where the pattern ends.
        also: ["check the end of word flag", "The word must have the same length as the pattern, so a mere prefix is rejected."]
        wrong: A match counts whenever the pattern's path exists in the trie.
        level: detail
        probe: The list holds tent, and the pattern is te followed by one blank. What does your code check before counting?
      - text: Each wildcard can multiply the work by the alphabet's size, giving O(26^w * L) time.
        also: ["up to 26^w times the length", "The cost is exponential in the number of blanks, though capped by the trie's size."]
        wrong: A lookup takes O(L) time however many wildcards there are.
        level: detail
        probe: What is the worst-case cost of one lookup?
      - text: An index from position and letter to words lets the known letters be intersected directly.
        also: ["bitset per position and letter, AND them", "A second trie of reversed words lets the search start from the known end."]
        wrong: A forward trie is at its fastest when the wildcards come first.
        level: apply
        probe: Now most patterns are eight blanks followed by two known letters. How would you speed those up?
    misconceptions:
      - text: A trie lookup always takes time proportional to the pattern's length.
        correction: That holds only for a single path. A wildcard branches into every child.
        probe: How many nodes might you touch for a pattern of three blanks?
    answer: I put the words in a trie. A lookup follows the one matching child for a letter and branches into all the children for a wildcard. At the end of the pattern I count only nodes where a word ends, so prefixes of longer words are left out. Each wildcard can multiply the work by up to 26, capped by the size of the trie. For patterns that are mostly leading blanks, I would index the words by length, position and letter, and intersect the sets for the known letters.
    quiz:
      prompt: In a trie of English words, where ? matches any one letter, which pattern usually costs the most to look up?
      right: "???ing, as it branches before it can prune"
      wrong: ["str???, as it branches near the leaves", "string, as every letter is compared", "All six-character patterns cost alike"]
      explanation: Leading wildcards visit every three-letter prefix in the trie. Known letters at the start narrow the search to one small subtree first.

  - id: trie-hashtag-pieces
    title: Splitting a hashtag
    track: algorithms
    topic: tries
    roles: [backend, frontend, fullstack, data, ml]
    tags: [strings, dynamic-programming]
    difficulty: 4
    prompt: A hashtag is a run of letters with no spaces. Given a dictionary, return the fewest words that join up to spell the hashtag exactly, or -1 if it cannot be spelt. A word may be used any number of times.
    constraints: ["The hashtag has 0 to 100,000 lowercase letters.", "0 to 20,000 distinct words, each of 1 to 20 letters."]
    function: {name: fewest_words, params: {hashtag: str, words: "list[str]"}, returns: int}
    cases:
      - {args: ["sunsetwalk", ["sun", "set", "sunset", "walk"]], want: 2, example: true}
      - {args: ["teatime", ["tea", "tim"]], want: -1, example: true}
      - {args: ["", ["a"]], want: 0}
      - {args: ["a", []], want: -1}
      - {args: ["seashore", ["seas", "sea", "shore"]], want: 2}
      - {args: ["hahaha", ["ha"]], want: 3}
      - {args: ["abcde", ["abc", "d", "e", "ab", "cde"]], want: 2}
      - {args: ["aaaaaaab", ["a", "aa", "aaa"]], want: -1}
    solution: |
      from math import inf

      END = "end"

      def word_ends(node, hashtag, start):
          for position in range(start, len(hashtag)):
              node = node.get(hashtag[position])
              if node is None:
                  return
              if END in node:
                  yield position + 1

      def fewest_words(hashtag, words):
          root = {}
          for word in words:
              node = root
              for letter in word:
                  node = node.setdefault(letter, {})
              node[END] = True
          fewest = [0] + [inf] * len(hashtag)
          for start in range(len(hashtag)):
              for stop in word_ends(root, hashtag, start):
                  fewest[stop] = min(fewest[stop], fewest[start] + 1)
          return -1 if fewest[-1] == inf else fewest[-1]
    wrong_solution: |
      def fewest_words(hashtag, words):
          used = 0
          while hashtag:
              size = max((len(word) for word in words if hashtag.startswith(word)), default=0)
              if not size:
                  return -1
              hashtag, used = hashtag[size:], used + 1
          return used
    generator: |
      def generate(rng, n):
          letters, shortest, longest = ("ab", 1, 3) if n < 50 else ("abcdef", 2, 6)
          words = list(dict.fromkeys(
              "".join(rng.choices(letters, k=rng.randint(shortest, longest))) for _ in range(3 + n // 20)))
          pieces, size = [], 0
          while size < n:
              pieces.append(rng.choice(words))
              size += len(pieces[-1])
          return ["".join(pieces) + rng.choice(["", "", "a", "z"]), words]
    complexity: {time: O(n * L) plus the dictionary's size, space: O(n) plus the dictionary's size}
    hints:
      - Taking the longest word that fits can lead to a dead end.
      - Work out the answer for every prefix of the hashtag.
      - Store the dictionary so that you can follow the hashtag through it letter by letter.
    clarifications:
      - {ask: "What about an empty hashtag?", answer: "It needs 0 words."}
      - {ask: "Can words overlap, or letters be skipped?", answer: "No. Every letter belongs to exactly one word."}
    points:
      - text: Dynamic programming records the fewest words needed to reach each position of the hashtag.
        also: ["dp over indexes, dp[end] = min of dp[start] + 1", "A breadth-first search over positions treats each matching word as one step."]
        wrong: Always taking the longest matching word gives the fewest words.
        level: confirm
        probe: Several words fit at the start of the hashtag. How do you choose between them?
      - text: One trie walk from a position finds every word that starts there.
        also: ["walk the trie till it dead ends", "Only substrings up to the longest word's length are looked up in a set."]
        wrong: Every dictionary word has to be compared at every position.
        level: detail
        probe: How do you find the words that fit at one position when the dictionary is large?
      - text: The scan takes O(n * L) time, where L is the longest word's length.
        also: ["n times max word length", "Each position looks at most L letters ahead."]
        wrong: The scan takes exponential time, since every split is tried.
        level: detail
        probe: What is the time complexity for a hashtag of n letters?
      - text: With word frequencies, the same table minimises the sum of negative log probabilities.
        also: ["same dp but score by log prob, viterbi style", "Each word gets a cost from its rarity in place of the cost of one."]
        wrong: With word frequencies, greedily taking the commonest matching word gives the likeliest split.
        level: apply
        probe: Now you know how common each word is, and want the most likely split. What changes?
    misconceptions:
      - text: If the longest matching word leads to a dead end, the hashtag cannot be split.
        correction: A shorter word at that position may still lead to a full split.
        probe: The words are seas, sea and shore. What do you return for seashore?
    answer: Greedy matching fails, so I use dynamic programming for the fewest words that reach each position, starting from zero at the beginning. From each position I walk a trie of the dictionary along the hashtag, and each word end that I pass updates the position after it. A walk is no longer than the longest word, so the scan is O(n * L). For the most likely split I would keep the same table but minimise the sum of each word's negative log probability.
    quiz:
      prompt: The dictionary is seas, sea and shore. What happens when longest-match-first splitting meets seashore?
      right: It fails, though a split exists
      wrong: ["It returns sea and shore, the best split", "It returns seas and shore", "It loops for ever"]
      explanation: It takes seas and is left with hore, which no word matches. Dynamic programming also tries sea and succeeds.

  - id: trie-top-suggestions
    title: The likeliest completion
    track: algorithms
    topic: tries
    roles: [backend, frontend, fullstack, data, ml]
    tags: [strings, autocomplete, class-design]
    difficulty: 4
    prompt: Build an autocompleter. `searched(word)` notes one more search for a word. `suggest(prefix)` returns the most searched word that starts with the prefix, the alphabetically first on a tie, or an empty string if there is none. Neither call should slow down as words pile up.
    constraints: ["Up to 100,000 calls.", "Words and prefixes have 1 to 20 lowercase letters."]
    function:
      name: Autocompleter
      methods:
        searched: {params: {word: str}}
        suggest: {params: {prefix: str}, returns: str}
    cases:
      - {calls: [[searched, "tea"], [searched, "tent"], [searched, "tent"], [suggest, "te"]], want: [null, null, null, "tent"], example: true}
      - {calls: [[searched, "mop"], [searched, "map"], [suggest, "m"], [suggest, "x"]], want: [null, null, "map", ""], example: true}
      - {calls: [[suggest, "a"]], want: [""]}
      - {calls: [[searched, "go"], [suggest, "go"], [suggest, "got"]], want: [null, "go", ""]}
      - {calls: [[searched, "art"], [searched, "arts"], [suggest, "art"]], want: [null, null, "art"]}
      - {calls: [[searched, "ab"], [searched, "ab"], [searched, "aa"], [suggest, "a"], [searched, "aa"], [suggest, "a"]], want: [null, null, null, "ab", null, "aa"]}
      - {calls: [[searched, "bz"], [searched, "bz"], [searched, "bat"], [suggest, "ba"]], want: [null, null, null, "bat"]}
    solution: |
      from collections import Counter, defaultdict

      class Node:
          def __init__(self):
              self.children = defaultdict(Node)
              self.best = ""

      class Autocompleter:
          def __init__(self):
              self.root = Node()
              self.searches = Counter()

          def rank(self, word):
              return -self.searches[word], word

          def searched(self, word):
              self.searches[word] += 1
              node = self.root
              for letter in word:
                  node = node.children[letter]
                  node.best = min(node.best, word, key=self.rank)

          def suggest(self, prefix):
              node = self.root
              for letter in prefix:
                  if letter not in node.children:
                      return ""
                  node = node.children[letter]
              return node.best
    wrong_solution: |
      from collections import Counter
      class Autocompleter:
          def __init__(self):
              self.searches = Counter()
          def searched(self, word):
              self.searches[word] += 1
          def suggest(self, prefix):
              return max((w for w in self.searches if w.startswith(prefix)), key=self.searches.get, default="")
    generator: |
      def generate(rng, n):
          letters, longest = ("ab", 3) if n < 50 else ("abcde", 7)
          def draw(size):
              return "".join(rng.choices(letters, k=rng.randint(1, size)))
          return [], [["searched", draw(longest)] if rng.random() < 0.6 else ["suggest", draw(2)] for _ in range(n)]
    complexity: {time: O(L) nodes a call for a string of L letters, space: O(total letters), growth: "n"}
    hints:
      - Exploring everything under a short prefix is too slow.
      - Could the answer for each prefix be ready before it is asked for?
      - Store the best word at every trie node, and challenge it whenever a word passes through.
    clarifications:
      - {ask: "Can the suggestion be the prefix itself?", answer: "Yes, if it has been searched for."}
      - {ask: "Do counts ever go down?", answer: "No, and `suggest` does not change them."}
    points:
      - text: Each trie node caches the best word that starts with its prefix.
        also: ["store the top word on every node", "A map from each prefix to its current winner is kept up to date."]
        wrong: Following the busiest child at each trie node leads to the most searched word.
        level: confirm
        probe: How do you answer for a one-letter prefix without looking at all its words?
      - text: A search can only change the winners of that word's own prefixes.
        also: ["just update the nodes on its path", "Counts only rise, so the searched word is compared with the cached best along its path."]
        wrong: A search can change the winner of any prefix in the trie.
        level: detail
        probe: When a word's count goes up, what has to be refreshed?
      - text: A suggestion takes O(L) time for a prefix of L letters.
        also: ["just the prefix length", "The lookup cost is independent of the number of words stored."]
        wrong: A suggestion takes time proportional to the number of matching words.
        level: detail
        probe: What is the time complexity of one suggestion?
      - text: After a removal, each node on the path recomputes its winner from its children, bottom up.
        also: ["rebuild the best from the children going back up", "Each prefix keeps an ordered set of candidates, so the runner-up can take over."]
        wrong: After a removal, clearing the cached winner on the path is enough.
        level: apply
        probe: Now a word can be banned and must vanish from the suggestions. How do you keep them right?
    misconceptions:
      - text: The most searched word lies under the child with the most searches in total.
        correction: Many rare words can outweigh one popular word in a branch's total.
        probe: One branch has ten words searched once each, and another has one word searched five times. Where do you end up?
    answer: I keep a count for each word and a trie in which every node caches the best word under its prefix. Counts only rise, so a search can change only the winners on that word's own path, and I compare it with each of them by count and then alphabetically. A suggestion walks the prefix and reads the cached word, in O(L) time. If a word were banned, I would go back up its path, recomputing each node's winner from its children's winners and any word that ends there.
    quiz:
      prompt: An autocomplete trie caches the top word at each node. Which nodes may need updating when one word's count rises?
      right: The nodes on that word's path
      wrong: ["All the nodes below that word's last node", "The nodes on its path and their siblings", "Only its last node"]
      explanation: A word competes only for its own prefixes, and those are exactly the nodes from the root to its last letter.

  - id: trie-most-different-pair
    title: The strongest XOR pair
    track: algorithms
    topic: tries
    roles: [backend, data, ml]
    tags: [bits, greedy]
    difficulty: 5
    prompt: In a peer-to-peer network, the distance between two nodes is the XOR of their ids. Given all the ids, return the largest distance between any two nodes, or 0 if there is only one.
    constraints: ["1 to 100,000 ids, so trying every pair is too slow.", "Ids are between 0 and 2^30 - 1."]
    function: {name: widest_distance, params: {ids: "list[int]"}, returns: int}
    cases:
      - {args: [[9, 4, 6, 12]], want: 15, example: true}
      - {args: [[5, 5]], want: 0, example: true}
      - {args: [[7]], want: 0}
      - {args: [[0, 0, 0]], want: 0}
      - {args: [[8, 7, 15]], want: 15}
      - {args: [[0, 1073741823]], want: 1073741823}
      - {args: [[16, 17, 18]], want: 3}
      - {args: [[1, 2, 4, 8]], want: 12}
    solution: |
      def farthest(node, bits):
          distance = 0
          for bit in bits:
              differs = (1 - bit) in node
              distance = distance << 1 | differs
              node = node[bit ^ differs]
          return distance

      def widest_distance(ids):
          places = range(max(ids).bit_length())[::-1]
          root, best = {}, 0
          for node_id in ids:
              bits = [node_id >> place & 1 for place in places]
              node = root
              for bit in bits:
                  node = node.setdefault(bit, {})
              best = max(best, farthest(root, bits))
          return best
    wrong_solution: |
      def widest_distance(ids):
          largest = max(ids)
          return max(largest ^ other for other in ids)
    generator: |
      def generate(rng, n):
          if n < 50:
              return [[rng.randrange(32) for _ in range(n)]]
          offset = rng.randrange(1 << 17)
          return [[offset + 3 * rng.randrange(1 << 14) for _ in range(n)]]
    complexity: {time: O(n * b) for ids of b bits, space: O(n * b), growth: "n"}
    hints:
      - Which bit of the result matters more than all the others together?
      - For one id, describe its ideal partner bit by bit.
      - Put the ids in a binary trie, top bit first, and take the opposite branch whenever it exists.
    clarifications:
      - {ask: "Can ids repeat?", answer: "Yes. Equal ids are at distance 0."}
      - {ask: "Can an id be negative?", answer: "No."}
    points:
      - text: For each id, a walk down a binary trie takes the opposite bit whenever it exists.
        also: ["bit trie, greedily go the other way", "The result is built bit by bit, testing each candidate against a set of id prefixes."]
        wrong: For each id, a walk down a binary trie takes the same bit whenever it exists.
        level: confirm
        probe: How do you find a distant partner without trying all the pairs?
      - text: Bits are decided from the top, because one high bit outweighs all the lower bits together.
        also: ["msb first, a higher bit always beats the rest", "Two to the k is greater than the sum of all smaller powers, so the greedy choice is safe."]
        wrong: Bits are decided from the bottom, because the number of differing bits is what counts.
        level: detail
        probe: In what order do you consider the bits, and why is it safe never to go back?
      - text: The running time is O(n * b) for ids of b bits.
        also: ["30n, basically linear", "Each id takes one step per bit."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What is the time complexity of finding the widest pair?
      - text: The XOR of a contiguous run equals the XOR of two prefix XORs.
        also: ["take prefix xors and do the same thing", "Insert the running XOR values, starting with zero, and find their best pair."]
        wrong: The best run is found by restarting whenever the running XOR gets smaller.
        level: apply
        probe: Now you want the contiguous run of ids whose combined XOR is largest. How do you reuse your solution?
    misconceptions:
      - text: The best pair always includes the largest id.
        correction: The largest id may share low bits with every partner, while a smaller one with the same top bit does not.
        probe: What is the best pair among 7, 8 and 15?
    answer: I store the ids in a binary trie, most significant bit first, all padded to the same width. For each id I walk down, taking the opposite bit whenever that branch exists. This greedy choice is safe because one high bit outweighs all the lower bits together. With b bits it takes O(n * b) time. For the best contiguous run, I would note that its XOR is the XOR of two prefix XORs, and run the same search over those prefixes, including zero.
    quiz:
      prompt: Why can a search for the largest XOR settle the bits greedily from the top down?
      right: A bit beats all lower ones
      wrong: ["The best pair differs in the most bit positions", "The best pair always holds the largest number", "Carries in XOR only ever move upwards"]
      explanation: Bit k is worth more than all the lower bits together, so no later gain makes up for losing it. XOR has no carries.
