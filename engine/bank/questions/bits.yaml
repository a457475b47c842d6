questions:
  - id: switches-to-flip
    title: Switches to flip
    track: algorithms
    topic: bits
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [bit-manipulation, xor]
    difficulty: 1
    prompt: A lighting panel's state is stored as an integer, with one binary digit for each switch. Given the current state and the wanted one, return how many switches must be flipped.
    constraints: ["0 <= current, wanted < 2^31"]
    function: {name: switches_to_flip, params: {current: int, wanted: int}, returns: int}
    cases:
      - {args: [12, 10], want: 2, example: true}
      - {args: [7, 8], want: 4, example: true}
      - {args: [0, 0], want: 0}
      - {args: [93, 93], want: 0}
      - {args: [0, 1], want: 1}
      - {args: [2147483647, 0], want: 31}
      - {args: [1073741824, 1], want: 2}
    solution: |
      def switches_to_flip(current, wanted):
          return (current ^ wanted).bit_count()
    wrong_solution: |
      def switches_to_flip(current, wanted):
          return abs(bin(current).count("1") - bin(wanted).count("1"))
    generator: |
      def generate(rng, n):
          width = min(n + 1, 31)
          return [rng.getrandbits(width), rng.getrandbits(width)]
    complexity: {time: O(b) for b bits, space: O(1)}
    hints:
      - Write 12 and 10 in binary, one above the other.
      - Which operator gives a 1 just where two bits disagree?
      - Then it is a matter of counting.
    clarifications:
      - {ask: "Can the states be negative?", answer: "No."}
      - {ask: "May I use a built-in to count bits?", answer: "Yes, if you can say how you would do it without one."}
    points:
      - text: The XOR of the two states has a one exactly where they differ.
        also: ["xor them and count the ones", "I compare the two numbers bit by bit and count the mismatches."]
        wrong: The AND of the two states has a one exactly where they differ.
        level: confirm
        probe: How do you pick out the switches that are in the wrong position?
      - text: The ones can be counted by repeatedly clearing the lowest set bit.
        also: ["loop x &= x - 1 until it's zero", "I test the last bit and shift right until nothing is left."]
        wrong: The number of ones is the value divided by two.
        level: detail
        probe: With no library to help, how would you count the ones in a number?
      - text: The running time is O(b), at most proportional to the number of bits.
        also: ["constant for 32 bit ints", "It is O(log n) in the value."]
        wrong: The running time is proportional to the value of the number.
        level: detail
        probe: How many steps does it take for states near two billion?
      - text: A hardware population count handles a whole word of switches at once.
        also: ["use popcount on 64 bit chunks", "A lookup table of counts for each byte avoids looping over bits."]
        wrong: Converting each word to a string is the fastest way to count its ones.
        level: apply
        probe: Now you compare billions of long bit strings. How do you make the counting fast?
    misconceptions:
      - text: The answer is the difference between the numbers of ones in the two states.
        correction: Two states can have equally many ones in different places.
        probe: How many flips turn binary 10 into 01?
    answer: XOR leaves a one wherever the two states disagree, so I XOR them and count the ones in the result. Without a built-in I would keep replacing x with x AND x minus one, which clears the lowest set bit, and count the rounds. That is at most one step for each of b bits, so the time is O(b). For billions of long strings I would use the processor's population count instruction, which counts a whole 64-bit word in one go.
    quiz:
      prompt: For a positive integer x, what does x & (x - 1) give?
      right: x with its lowest set bit turned off
      wrong: ["Only the lowest set bit of x", "x without its highest set bit", "x shifted right by one place"]
      explanation: Subtracting one flips the lowest set bit and the zeros below it, so the AND clears just that bit.

  - id: badge-still-inside
    title: Who is still inside
    track: algorithms
    topic: bits
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [bit-manipulation, xor]
    difficulty: 2
    prompt: A door logs a badge number each time someone goes in or out, and people may come and go several times. The building started empty, and now exactly one person is inside. Return their badge number, using constant extra memory.
    constraints: ["1 <= length of swipes <= 100,001", "0 <= badge number <= 10^9"]
    function: {name: still_inside, params: {swipes: "list[int]"}, returns: int}
    cases:
      - {args: [[31, 8, 31]], want: 8, example: true}
      - {args: [[5, 9, 5, 9, 5]], want: 5, example: true}
      - {args: [[42]], want: 42}
      - {args: [[3, 0, 3]], want: 0}
      - {args: [[7, 7, 7]], want: 7}
      - {args: [[2, 2, 6, 2, 2]], want: 6}
      - {args: [[1000000000, 1, 2, 1, 2]], want: 1000000000}
    solution: |
      from functools import reduce
      from operator import xor
      def still_inside(swipes):
          return reduce(xor, swipes)
    wrong_solution: |
      def still_inside(swipes):
          return 2 * sum(set(swipes)) - sum(swipes)
    generator: |
      def generate(rng, n):
          swipes = [rng.randint(0, n + 2) for _ in range(n // 2)] * 2
          rng.shuffle(swipes)
          swipes.insert(rng.randint(0, len(swipes)) if n < 30 else len(swipes), rng.randint(0, n + 2))
          return [swipes]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - What is true of the number of swipes for everyone who has left?
      - You want a way of combining numbers in which a repeat undoes the first.
      - Look through the bitwise operators for one that is its own inverse.
    clarifications:
      - {ask: "Can the person inside have swiped more than once?", answer: "Yes, any odd number of times."}
      - {ask: "Does the log say which way someone went?", answer: "No."}
    points:
      - text: The XOR of all the swipes leaves the one badge that appears an odd number of times.
        also: ["xor everything, pairs cancel", "Keeping the parity of each bit position spells out the remaining badge."]
        wrong: The OR of all the swipes leaves the badge that appears an odd number of times.
        level: confirm
        probe: How do you find the badge without remembering who is in?
      - text: The order of the swipes does not matter, because XOR is commutative and associative.
        also: ["you can reorder xors so the pairs line up", "Each bit only records whether it was flipped an odd number of times."]
        wrong: Equal badges cancel only when they are next to each other.
        level: detail
        probe: Someone's two swipes are thousands of entries apart. Why does it still work?
      - text: The running time is O(n).
        also: ["linear, one pass", "There is one operation for each swipe."]
        wrong: The running time is O(n log n).
        level: detail
        probe: How does the time grow with the log?
      - text: Each door can keep its own XOR, and combining those gives the same answer.
        also: ["xor per door, then xor the results", "Every door sends just one number, its partial result."]
        wrong: The logs must be merged in time order before they can be combined.
        level: apply
        probe: Now there are fifty doors with separate logs, and people leave by any of them. What is the least that each must send you?
    misconceptions:
      - text: A result of zero proves that nobody is inside.
        correction: Badge 0 gives zero, and so can several people whose numbers cancel, such as 1, 2 and 3.
        probe: What do you get if badges 1, 2 and 3 are all inside?
    answer: Everyone who has left swiped an even number of times, and a number XORed with itself is zero. So I XOR the whole log, and what remains is the badge of the person inside. XOR is commutative and associative, so it does not matter how the swipes are interleaved. That is O(n) time with one variable. For the same reason, fifty doors could each send the XOR of their own log, and I would XOR those fifty numbers.
    quiz:
      prompt: What is a ^ b ^ a ^ c ^ b, where ^ is bitwise XOR?
      right: Always c, as the pairs cancel
      wrong: ["It depends on the order of evaluation", "Always zero", "Always a ^ b ^ c"]
      explanation: XOR can be reordered freely, any value XORed with itself is zero, and zero changes nothing.

  - id: mirror-sensor-word
    title: Wired the wrong way
    track: algorithms
    topic: bits
    roles: [backend, fullstack, devops]
    tags: [bit-manipulation, shifts]
    difficulty: 2
    prompt: A sensor's cable was fitted the wrong way round, so each reading of `width` bits arrives with its bits in the opposite order. Given a reading and the width, return the true value.
    constraints: ["1 <= width <= 31", "0 <= reading < 2^width"]
    function: {name: mirror_bits, params: {reading: int, width: int}, returns: int}
    cases:
      - {args: [13, 4], want: 11, example: true}
      - {args: [1, 8], want: 128, example: true}
      - {args: [0, 5], want: 0}
      - {args: [1, 1], want: 1}
      - {args: [6, 3], want: 3}
      - {args: [6, 5], want: 12}
      - {args: [1, 31], want: 1073741824}
      - {args: [2147483647, 31], want: 2147483647}
    solution: |
      def mirror_bits(reading, width):
          mirrored = 0
          for _ in range(width):
              mirrored = (mirrored << 1) | (reading & 1)
              reading >>= 1
          return mirrored
    wrong_solution: |
      def mirror_bits(reading, width):
          mirrored = 0
          while reading:
              mirrored = (mirrored << 1) | (reading & 1)
              reading >>= 1
          return mirrored
    generator: |
      def generate(rng, n):
          width = rng.randint(1, min(n + 2, 31))
          return [rng.getrandbits(width), width]
    complexity: {time: O(w) for a width of w, space: O(1)}
    hints:
      - How would you reverse the digits of a decimal number with arithmetic?
      - Take bits off one end of the reading and feed them into the result.
      - Think about how many rounds a reading of 1 needs at a width of 8.
    clarifications:
      - {ask: "Do leading zeros count?", answer: "Yes. The reading always has exactly that many bits."}
      - {ask: "Is there a sign bit?", answer: "No."}
    points:
      - text: The reading's lowest bit is repeatedly shifted into the result from the right.
        also: ["result = result << 1 | x & 1, then shift x right", "Bit i of the reading is copied to position width minus one minus i."]
        wrong: Inverting every bit of the reading reverses their order.
        level: confirm
        probe: How does each bit get to its new position?
      - text: The loop must run for the full width, so that leading zeros become trailing zeros.
        also: ["loop width times, not until it's zero", "I pad the reading to the width before reversing it."]
        wrong: The loop can stop as soon as the reading becomes zero, with no further shift.
        level: detail
        probe: What makes a reading of 1 come out as 128 at a width of 8?
      - text: The running time is O(w), proportional to the width.
        also: ["O(w), basically constant", "There is one step for each bit."]
        wrong: The running time is proportional to the reading's value.
        level: detail
        probe: How many steps does one reading take?
      - text: A precomputed table of reversed bytes handles eight bits in each lookup.
        also: ["lookup table per byte", "Masks can swap halves, then quarters and so on, in five steps for 32 bits."]
        wrong: Reversing the order of the bytes is enough to reverse the bits.
        level: apply
        probe: Now you must correct a hundred million 32-bit readings a second. How do you speed it up?
    misconceptions:
      - text: Reversing the bits is the same as changing the endianness.
        correction: Changing endianness reorders whole bytes and leaves the bits within each byte as they were.
        probe: What does an endianness swap do to a single byte holding 1?
    answer: I loop once for each bit of the width. Each round shifts the result left, adds the reading's lowest bit and shifts the reading right. It has to run for the whole width rather than until the reading is zero, because its leading zeros must become trailing zeros. That is O(w) with constant space. For high volumes I would precompute the reversal of all 256 bytes, and assemble each word from four lookups in the opposite order.
    quiz:
      prompt: The 8-bit value 00000110 has the order of its bits reversed. What is the result?
      right: "96, which is 01100000"
      wrong: ["249, which is 11111001", "3, which is just 00000011", "6, unchanged"]
      explanation: The five leading zeros become trailing zeros. Dropping them gives 3, and inverting the bits gives 249.

  - id: smallest-covering-subnet
    title: One rule for a range
    track: algorithms
    topic: bits
    roles: [backend, devops, fullstack]
    tags: [bit-manipulation, masks, networking]
    difficulty: 3
    prompt: A firewall rule covers one block of addresses. A block's size is a power of two, and its first address is a multiple of that size. Return `[first, size]` for the smallest block that contains every address from `low` to `high`, both included.
    constraints: ["0 <= low <= high < 2^30"]
    function: {name: covering_block, params: {low: int, high: int}, returns: "list[int]"}
    cases:
      - {args: [20, 23], want: [20, 4], example: true}
      - {args: [7, 8], want: [0, 16], example: true}
      - {args: [0, 0], want: [0, 1]}
      - {args: [13, 13], want: [13, 1]}
      - {args: [9, 12], want: [8, 8]}
      - {args: [16, 32], want: [0, 64]}
      - {args: [0, 1073741823], want: [0, 1073741824]}
      - {args: [1073741822, 1073741823], want: [1073741822, 2]}
    solution: |
      def covering_block(low, high):
          free_bits = (low ^ high).bit_length()
          return [low >> free_bits << free_bits, 1 << free_bits]
    wrong_solution: |
      def covering_block(low, high):
          size = 1 << (high - low).bit_length()
          return [low - low % size, size]
    generator: |
      def generate(rng, n):
          low = rng.getrandbits(min(n + 2, 29))
          return [low, low + rng.getrandbits(rng.randint(1, min(n + 1, 29)))]
    complexity: {time: O(b) for b bits, space: O(1)}
    hints:
      - Write out the addresses of one block in binary. What do they share?
      - Now write low and high one above the other.
      - Find the highest position at which they disagree.
    clarifications:
      - {ask: "May the block include addresses outside the range?", answer: "Yes, as long as it is the smallest that covers the range."}
      - {ask: "Is a block of one address allowed?", answer: "Yes."}
    points:
      - text: The block is given by the binary prefix that low and high have in common.
        also: ["shift both right until they're equal", "The highest set bit of their XOR tells me how many low bits must vary."]
        wrong: The block's size is the range's length rounded up to a power of two.
        level: confirm
        probe: How do the two ends of the range determine the block?
      - text: The first address is low with all the bits after the common prefix cleared.
        also: ["mask off the low bits, or shift back left", "I round low down to a multiple of the size."]
        wrong: The block's first address is always low itself.
        level: detail
        probe: Once you know the size, how do you get the first address?
      - text: The running time is O(b), at most proportional to the number of bits.
        also: ["about 30 steps, so constant", "It is logarithmic in the addresses, however long the range is."]
        wrong: The running time is proportional to the length of the range.
        level: detail
        probe: What does a range of a billion addresses cost you?
      - text: An exact cover repeatedly takes the largest aligned block that starts at low and fits.
        also: ["greedy, biggest block allowed by the lowest set bit and what's left", "I split the block in halves recursively, keeping those wholly inside the range."]
        wrong: Any range can be covered exactly by at most two blocks.
        level: apply
        probe: Now no address outside the range may be covered, but you can use several rules. How do you choose the fewest?
    misconceptions:
      - text: Two neighbouring addresses always fit in a block of two.
        correction: Blocks are aligned, so neighbours on either side of a large boundary need a large block.
        probe: Which block holds both 7 and 8?
    answer: A block is all the addresses that share some binary prefix, so I want the longest prefix common to low and high. The bit length of their XOR is the number of low bits that must be free. The size is two to that power, and the first address is low with those bits cleared. It takes at most one step for each bit, whatever the range. For an exact cover I would keep taking the largest aligned block that starts at low and does not pass high.
    quiz:
      prompt: Size is a power of two. Which expression rounds a non-negative x down to a multiple of size?
      right: "x & ~(size - 1)"
      wrong: ["(x - 1) & (size - 1)", "(x | (size - 1)) + 1", "(x + size - 1) & ~(size - 1)"]
      explanation: Size minus one is a mask of the low bits, and its complement clears them.

  - id: decode-varint-stream
    title: Packed numbers
    track: algorithms
    topic: bits
    roles: [backend, fullstack, data, devops]
    tags: [bit-manipulation, encoding, parsing]
    difficulty: 3
    prompt: A wire format packs each number into one or more bytes. The low seven bits of a byte are data, with the least significant group first. The top bit is 1 if another byte of the same number follows. Decode the bytes into their numbers, leaving out an unfinished number at the end.
    constraints: ["0 <= length of data <= 100,000", "0 <= byte <= 255", "No number takes more than four bytes"]
    function: {name: decode_numbers, params: {data: "list[int]"}, returns: "list[int]"}
    cases:
      - {args: [[5, 200, 1]], want: [5, 200], example: true}
      - {args: [[128, 2, 130]], want: [256], example: true}
      - {args: [[]], want: []}
      - {args: [[0, 0]], want: [0, 0]}
      - {args: [[127, 128, 1]], want: [127, 128]}
      - {args: [[255, 255, 255, 127]], want: [268435455]}
      - {args: [[129, 128, 1, 3]], want: [16385, 3]}
      - {args: [[255]], want: []}
    solution: |
      DATA_BITS = 7
      MORE = 1 << DATA_BITS
      def decode_numbers(data):
          numbers = []
          value = shift = 0
          for byte in data:
              value |= (byte & ~MORE) << shift
              shift += DATA_BITS
              if not byte & MORE:
                  numbers.append(value)
                  value = shift = 0
          return numbers
    wrong_solution: |
      def decode_numbers(data):
          numbers, value = [], 0
          for byte in data:
              value = value << 7 | byte & 127
              if byte < 128:
                  numbers.append(value)
                  value = 0
          return numbers
    generator: |
      def generate(rng, n):
          data = []
          while len(data) < n:
              data += [rng.randint(128, 255) for _ in range(rng.randint(0, 3))] + [rng.randint(1, 127)]
          return [data[:n + 1]]
    complexity: {time: O(n), space: O(1) beyond the output, growth: "n"}
    hints:
      - Each byte carries two separate things. How do you part them?
      - How much is the second byte's data worth, compared with the first's?
      - Keep a value and a position, and think about when both start afresh.
    clarifications:
      - {ask: "Are the numbers signed?", answer: "No."}
      - {ask: "Is a zero byte valid?", answer: "Yes. By itself it is the number 0."}
    points:
      - text: Each byte's low seven bits are added to the value, shifted seven places further each time.
        also: ["mask with 0x7f and shift by 0, 7, 14", "The data bits are digits in base 128, lowest first."]
        wrong: Each byte's data is shifted eight places further than the one before.
        level: confirm
        probe: How do several bytes combine into one number?
      - text: A byte whose top bit is clear ends the number and resets the decoder.
        also: ["if it's under 128, emit and reset value and shift", "I only output on a byte with no continuation flag, so an unfinished tail is dropped."]
        wrong: A byte whose top bit is set ends the number.
        level: detail
        probe: How do you know where one number stops and the next begins?
      - text: The running time is O(n).
        also: ["linear in the bytes", "Each byte takes a few constant-time operations."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the length of the data?
      - text: Zigzag encoding maps small negative numbers to small unsigned ones, keeping them short.
        also: ["zigzag it, put the sign in the lowest bit", "I could sign-extend from the last group's top data bit, as signed LEB128 does."]
        wrong: Small negative numbers in two's complement already take one byte in this format.
        level: apply
        probe: Now the numbers may be negative, and are usually close to zero. How would you keep them compact?
    misconceptions:
      - text: This format always takes less space than fixed-width integers.
        correction: One bit in eight is overhead, so the largest 32-bit values need five bytes.
        probe: How many bytes would a number that uses all 32 bits take?
    answer: I keep a value and a shift. For each byte I mask off the low seven bits, move them up by the shift, OR them into the value and add seven to the shift. If the top bit is clear the number is complete, so I output it and reset both; an unfinished tail is never output. It is O(n). A negative number in two's complement would take the maximum length, so I would zigzag encode it, mapping 0, -1, 1, -2 to 0, 1, 2, 3.
    quiz:
      prompt: A variable-length integer format carries seven data bits in each byte. How many bytes does the largest unsigned 32-bit value need?
      right: Five, as four hold only 28 bits
      wrong: ["Four, as for any 32-bit value", "Seven, one for each bit", "Eight, with the flags"]
      explanation: Four bytes carry 28 data bits, so the remaining four bits need a fifth byte.

  - id: two-unreturned-keys
    title: Two keys not returned
    track: algorithms
    topic: bits
    roles: [backend, fullstack, data]
    tags: [bit-manipulation, xor, partitioning]
    difficulty: 4
    prompt: A key cabinet logs a key's number when it is taken and again when it is returned. At closing time exactly two different keys are still out, so each of those appears an odd number of times, and every other key an even number. Return the two numbers in ascending order, in linear time and constant extra memory.
    constraints: ["2 <= length of entries <= 100,000", "0 <= key number <= 10^9"]
    function: {name: keys_still_out, params: {entries: "list[int]"}, returns: "list[int]"}
    cases:
      - {args: [[14, 9, 6, 14]], want: [6, 9], example: true}
      - {args: [[3, 3, 3, 8]], want: [3, 8], example: true}
      - {args: [[1, 0]], want: [0, 1]}
      - {args: [[2, 6]], want: [2, 6]}
      - {args: [[5, 7, 4, 4, 2, 2]], want: [5, 7]}
      - {args: [[1000000000, 9, 9, 0]], want: [0, 1000000000]}
      - {args: [[8, 1, 8, 8, 16, 1]], want: [8, 16]}
    solution: |
      from functools import reduce
      from operator import xor
      def keys_still_out(entries):
          both = reduce(xor, entries)
          differing_bit = both & -both
          one = reduce(xor, (key for key in entries if key & differing_bit))
          return sorted([one, both ^ one])
    wrong_solution: |
      def keys_still_out(entries):
          groups = [0, 0]
          for key in entries:
              groups[key & 1] ^= key
          return sorted(groups)
    generator: |
      def generate(rng, n):
          entries = [rng.randint(0, n + 6) for _ in range(n // 2 - 1)] * 2 + rng.sample(range(n + 7), 2)
          rng.shuffle(entries)
          return [entries]
    complexity: {time: O(n), space: O(1), growth: "n"}
    hints:
      - How would you do it if only one key were out?
      - With two, what does that same calculation give you?
      - Use it to divide the log so that the two keys fall on different sides.
    clarifications:
      - {ask: "May I read the log twice?", answer: "Yes."}
      - {ask: "Can a key be numbered 0?", answer: "Yes."}
    points:
      - text: The XOR of the whole log equals the XOR of the two missing keys.
        also: ["xor everything and you get a ^ b", "The returned keys cancel, leaving the bits where the two differ."]
        wrong: The XOR of the whole log equals the sum of the two missing keys.
        level: confirm
        probe: What can one pass with a single variable tell you about the two keys?
      - text: Splitting the log on a set bit of that XOR puts one missing key in each group.
        also: ["take the lowest set bit and xor each side separately", "The keys differ at that bit, while copies of any other key stay together and cancel."]
        wrong: Splitting the log into odd and even numbers always separates the two keys.
        level: detail
        probe: How do you get from a mixture of the two numbers to each one by itself?
      - text: The running time is O(n).
        also: ["linear, two passes", "Each pass does constant work for each entry."]
        wrong: The running time is O(n log n).
        level: detail
        probe: What do your passes over the log cost in all?
      - text: In a single pass, keep one XOR for each bit position, over the entries with that bit set.
        also: ["keep 32 accumulators and pick the right one at the end", "I prepare the split for every possible bit in advance."]
        wrong: In a single pass, the overall XOR alone determines both keys.
        level: apply
        probe: Now the log is a stream that you can read only once, still with constant memory. What do you keep?
    misconceptions:
      - text: The XOR of the two keys might be zero, leaving no bit to split on.
        correction: Different numbers differ in at least one bit, so their XOR is never zero.
        probe: What would have to be true of two numbers for that to happen?
    answer: XORing the whole log cancels the returned keys and leaves a XOR b. That is not zero, so I take its lowest set bit, where the two keys differ. A second pass XORs only the entries with that bit set, which isolates one key, and XORing it with the first result gives the other. It is O(n) time and constant space. With only one pass, I would keep an accumulator for each bit position as well as the total, and choose the right one at the end.
    quiz:
      prompt: In two's complement, what does x & -x give for a positive x?
      right: Only the lowest set bit of x
      wrong: ["x with its lowest set bit turned off", "Only its highest set bit", "Always zero"]
      explanation: Negating flips every bit above the lowest set bit, so that bit is the only one that the two share.

  - id: total-fingerprint-distance
    title: Differences across a fleet
    track: algorithms
    topic: bits
    roles: [backend, data, ml, devops]
    tags: [bit-manipulation, counting]
    difficulty: 4
    prompt: Each server's configuration is an integer whose bits are its on and off settings. The drift between two servers is the number of settings on which they differ. Return the total drift over all pairs of servers.
    constraints: ["0 <= length of configs <= 20,000", "0 <= config < 2^20"]
    function: {name: total_drift, params: {configs: "list[int]"}, returns: int}
    cases:
      - {args: [[5, 6, 0]], want: 6, example: true}
      - {args: [[9, 9]], want: 0, example: true}
      - {args: [[]], want: 0}
      - {args: [[77]], want: 0}
      - {args: [[0, 1048575]], want: 20}
      - {args: [[1, 1, 0, 0]], want: 4}
      - {args: [[1, 2, 4, 8]], want: 12}
    solution: |
      def total_drift(configs):
          drift = 0
          for position in range(max(configs, default=0).bit_length()):
              switched_on = sum(config >> position & 1 for config in configs)
              drift += switched_on * (len(configs) - switched_on)
          return drift
    wrong_solution: |
      def total_drift(configs):
          return sum(bin(a ^ b).count("1") for a, b in zip(configs, configs[1:]))
    generator: |
      def generate(rng, n):
          width = 3 if n < 8 else 20
          return [[rng.getrandbits(width) for _ in range(min(n, 20000))]]
    complexity: {time: O(n b) for b bits, space: O(1)}
    hints:
      - Suppose there were only one setting.
      - How many pairs disagree, if you know how many servers have it on?
      - The settings do not affect one another.
    clarifications:
      - {ask: "Is each pair counted once?", answer: "Yes, in whichever order."}
      - {ask: "Can two servers have the same configuration?", answer: "Yes. Their drift is 0."}
    points:
      - text: The total can be added up one bit position at a time, instead of one pair at a time.
        also: ["count per bit, they're independent", "For each setting I count how many servers have it on."]
        wrong: The total is the number of ones in the XOR of all the configurations.
        level: confirm
        probe: How do you avoid looking at every pair of servers?
      - text: A position contributes the number of ones times the number of zeros.
        also: ["k * (n - k) for each bit", "Each server with the setting on disagrees with each server that has it off."]
        wrong: A position contributes the number of ones plus the number of zeros.
        level: detail
        probe: Seven of ten servers have a setting on. What does it add to the total, and why?
      - text: The running time is O(n b) for b bits.
        also: ["linear, 20 passes", "With a fixed width it is O(n)."]
        wrong: The running time is O(n^2).
        level: detail
        probe: How does the time grow with the size of the fleet?
      - text: Keeping the count of ones for each position updates the total in O(b) when a server joins or leaves.
        also: ["maintain per bit counts and adjust them", "A new server adds, for each bit, the number of servers holding the opposite value."]
        wrong: Each new server must be compared with every existing server.
        level: apply
        probe: Now servers join and leave all day, and the total must stay current. What do you store?
    misconceptions:
      - text: The product of ones and zeros counts each pair twice, so it must be halved.
        correction: Each differing pair has exactly one server on each side, so it is counted once.
        probe: With one server on and one off, what does your formula give?
    answer: The settings are independent, so I total the drift by bit rather than by pair. If k of the n servers have a bit on, exactly k times n minus k pairs disagree on it, and I add that up over the twenty positions. That is O(n b), linear for a fixed width, with constant space. For a changing fleet I would keep the count of ones at each position, so a server joining or leaving costs O(b).
    quiz:
      prompt: Of n numbers, k have a certain bit set. How many unordered pairs differ in that bit?
      right: k times (n - k) pairs
      wrong: ["Half of k times (n - k) pairs", "Half of k times (k - 1) pairs", "n - k pairs"]
      explanation: A differing pair takes one number from each group, and each such choice is a different pair.

  - id: longest-even-toggle-run
    title: Back where they started
    track: algorithms
    topic: bits
    roles: [backend, fullstack, data, ml]
    tags: [bitmasks, prefix-xor, hashing]
    difficulty: 5
    prompt: A log has one letter, from `a` to `t`, for each press of one of twenty toggle switches. Return the length of the longest run of consecutive presses that leaves at most one switch different from how it was just before the run.
    constraints: ["0 <= length of presses <= 100,000", "Each letter is from a to t"]
    function: {name: longest_quiet_run, params: {presses: str}, returns: int}
    cases:
      - {args: [abcabd], want: 5, example: true}
      - {args: [abc], want: 1, example: true}
      - {args: [""], want: 0}
      - {args: [t], want: 1}
      - {args: [abab], want: 4}
      - {args: [cdaabbe], want: 5}
      - {args: [aaab], want: 3}
      - {args: [tsrrstq], want: 7}
    solution: |
      SWITCHES = 20
      ALLOWED_CHANGES = [0] + [1 << switch for switch in range(SWITCHES)]
      def longest_quiet_run(presses):
          first_seen = {0: 0}
          state = longest = 0
          for count, letter in enumerate(presses, start=1):
              state ^= 1 << (ord(letter) - ord("a"))
              first_seen.setdefault(state, count)
              earliest = min(first_seen.get(state ^ change, count) for change in ALLOWED_CHANGES)
              longest = max(longest, count - earliest)
          return longest
    wrong_solution: |
      def longest_quiet_run(presses):
          first_seen = {0: 0}
          state = longest = 0
          for count, letter in enumerate(presses, start=1):
              state ^= 1 << (ord(letter) - ord("a"))
              longest = max(longest, count - first_seen.setdefault(state, count))
          return longest
    generator: |
      def generate(rng, n):
          letters = "abct" if n < 30 else "abcdefghijklmnopqrst"
          return ["".join(rng.choices(letters, k=n))]
    complexity: {time: O(n s) for s switches, space: O(n), growth: "n"}
    hints:
      - How compactly can you describe the whole panel after each press?
      - What does a run's effect have to do with the panel's state at its two ends?
      - For the current state, only a handful of earlier states would do. Which occurrence of each do you want?
    clarifications:
      - {ask: "Does the panel's initial state matter?", answer: "No. Only the changes made during the run do."}
      - {ask: "Does a run that changes nothing count?", answer: "Yes."}
    points:
      - text: A bitmask of each switch's parity describes the state after every prefix of the log.
        also: ["prefix xor mask, one bit per letter", "A run's effect is the XOR of the panel's states at its two ends."]
        wrong: A sliding window that shrinks when two switches differ finds the longest run.
        level: confirm
        probe: How do you tell what a run changes without replaying it?
      - text: A map keeps only the earliest position at which each state occurred.
        also: ["store the first index for each mask, starting with 0", "I never overwrite an entry, since the oldest gives the longest run."]
        wrong: The map should keep the latest position of each state.
        level: detail
        probe: The same state comes up many times. What do you remember about it?
      - text: Each position looks up its own mask and every mask that differs by one bit.
        also: ["try the same mask plus each single bit flip", "There are twenty-one earlier states that would make the run valid."]
        wrong: Looking up only the identical mask finds every valid run.
        level: detail
        probe: How do you allow for the one switch that may be left changed?
      - text: The running time is O(n s) for s switches.
        also: ["linear, about 21 lookups per press", "With a fixed alphabet it is O(n)."]
        wrong: The running time is O(n^2).
        level: detail
        probe: What does it cost in terms of presses and switches?
      - text: To count the runs, the map stores how many times each state has occurred.
        also: ["keep counts instead of first index and sum them", "Each position adds the frequencies of all its compatible earlier masks."]
        wrong: The earliest position of each state is enough to count all the runs.
        level: apply
        probe: Now you want the number of such runs rather than the longest. What changes?
    misconceptions:
      - text: Once a run has two switches changed, extending it can never make it valid.
        correction: Later presses can toggle those switches back.
        probe: What happens to "ab" when it grows to "abab"?
    answer: I keep the panel's state as a twenty-bit mask, flipping one bit for each press. A run changes exactly the bits in which the masks at its two ends differ. So I record the first position of each mask, starting with zero before any press, and at each step look up the current mask and the twenty masks one bit away, taking the earliest. That is O(n s) for s switches. To count the runs, I would store how often each mask has occurred and add up those counts.
    quiz:
      prompt: A mask holds the parity of each letter's count in a string's prefix. Two prefixes have equal masks. What is true of the text between them?
      right: Every letter's count is even
      wrong: ["It reads the same in both directions", "No letter occurs in it more than once", "All its letters occur equally often"]
      explanation: Each bit was flipped an even number of times between the two positions, which says nothing about order.
