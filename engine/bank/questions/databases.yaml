questions:
- id: last-seat
  title: The last seat
  track: fundamentals
  topic: databases
  roles: [backend, fullstack]
  tags: [transactions, locking, race-conditions]
  difficulty: 3
  prompt: One seat is left for a concert, and two customers press Book at the same instant. What can go wrong, and how do you make sure that only one of them gets it?
  points:
  - text: Both requests can read the seat as free before either one writes its booking.
    also: ["its a race, both see it as free and both book it", "There is a gap between checking availability and writing, so the seat can be sold twice."]
    wrong: Checking that the seat is free just before writing is enough to prevent a double booking.
    level: confirm
    probe: Take the simplest booking code and run both requests through it side by side. Where can it break?
    hint: Think about what each request knows at the moment that it writes.
  - text: A row lock, conditional update or unique constraint lets only one booking succeed.
    also: ["select for update so the second one waits", "Update the seat only where it is still free, in one atomic statement.", "Put a unique constraint on the seat so the second insert fails.", "Use serializable isolation so that one of the transactions is aborted."]
    wrong: A plain SELECT locks the row, so only one booking can succeed.
    level: detail
    probe: The two requests run on different application servers. What exactly stops the second booking?
    hint: Look for something that the database itself can enforce.
  - text: The application detects the losing request and tells that customer the seat is taken.
    also: ["if zero rows updated, tell them its gone", "The second request hits a constraint error or rereads the seat as booked, so it returns a conflict."]
    wrong: An update that changes zero rows can be reported to the customer as a successful booking.
    level: detail
    probe: Follow the slower customer's request to its end. What does your code see and do?
    hint: A statement can finish without having changed anything.
  - text: Under heavy contention, requests should be queued or limited before they reach the database.
    also: ["put a waiting room in front and let a few in at a time", "Requests waiting on locks exhaust the connection pool, so reject the excess early."]
    wrong: Under heavy contention, opening more database connections removes the waiting on locks.
    level: apply
    probe: Now 50,000 people want the same hundred seats in the same second. How do you keep the site up?
    hint: Count what each waiting request is holding on to.
  misconceptions:
  - text: Wrapping the check and the write in any transaction prevents the double booking by itself.
    correction: At read committed, two transactions can both read the seat as free and both go on to write.
    probe: Both transactions begin, and both run their SELECT before either writes. What does each one see?
  clarifications:
  - {ask: "Which database and isolation level is it?", answer: "PostgreSQL at its default, read committed, behind several application servers."}
  answer: If the code checks and then writes, both requests can see a free seat and both book it. I would let the database decide, with one conditional update that takes the seat only where it is still free. A row lock or a unique constraint also ensures that just one booking succeeds. My code spots the loser by its row count of zero, and tells that customer that the seat has been taken. With a huge crowd, requests waiting on the same rows would use up the connections, so I would put a queue in front and admit a few at a time.
  quiz:
    prompt: At read committed, which approach stops two concurrent requests from both booking one seat?
    right: Update the seat only where it is still free, then check the row count
    wrong: ["Run a plain SELECT and then the UPDATE in one transaction", "Read the seat twice before writing the booking", "Add a non-unique index on the seat's status"]
    explanation: A conditional update checks and writes under the row's lock. Plain reads reserve nothing, even inside a transaction.

- id: primary-and-foreign-keys
  title: Customers and their orders
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data]
  tags: [keys, constraints, modelling]
  difficulty: 1
  prompt: You have a customers table and an orders table. Which keys would you define to connect them, and what does each guarantee?
  points:
  - text: A primary key uniquely identifies each row of its table.
    also: ["each customer gets a unique id as primary key", "No two rows can share the same primary key value."]
    wrong: Several rows of a table can share the same primary key.
    level: confirm
    probe: Two customers have exactly the same name. How does the database tell them apart?
    hint: Think about which column can never repeat.
  - text: The orders table holds a foreign key that refers to the customer.
    also: ["orders has a customer_id column pointing at customers", "Each order stores the id of the customer who placed it."]
    wrong: The customers table holds a foreign key that refers to the order.
    level: confirm
    probe: One customer places many orders. Where do you record the link?
    hint: Ask which side has exactly one of the other.
  - text: The foreign key constraint rejects an order whose customer does not exist.
    also: ["you cant insert an order for a missing customer", "The database enforces referential integrity, so there are no orphaned orders."]
    wrong: The foreign key constraint creates the customer when it does not exist.
    level: detail
    probe: A bug inserts an order for customer 999, who was never created. What happens?
    hint: A constraint is more than documentation.
  - text: Deletion of a customer with orders should be restricted, so that order history is kept.
    also: ["dont cascade, soft delete or anonymise the customer", "A cascading delete would wipe the orders, so keep the row and remove its personal details."]
    wrong: A cascading delete of the customer keeps the order history.
    level: apply
    probe: A customer closes their account, but finance needs seven years of sales. How do you handle the delete?
    hint: Compare the choices that ON DELETE gives you.
  misconceptions:
  - text: A foreign key value must be unique in its table.
    correction: Many rows may refer to the same parent. It is the referenced key that is unique.
    probe: What goes into that column when the same customer places a second order?
  answer: Each table gets a primary key, an id that uniquely identifies a row and is never null. Since one customer has many orders, the orders table carries a customer_id column as a foreign key to customers. The database then rejects any order that points at a customer who does not exist. I would restrict deletes rather than cascade them, because a cascade would remove the sales history. When someone leaves, I would mark the customer as closed and anonymise their details.
  quiz:
    prompt: What does a foreign key from orders.customer_id to customers.id guarantee?
    right: Every non-null customer_id matches a customer
    wrong: ["No two orders can have the same customer_id value", "Every customer has at least one order", "Joins between the tables use an index"]
    explanation: A foreign key checks that the referenced row exists. It does not make values unique or require a parent to have children.

- id: inner-versus-left-join
  title: The missing customers
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data, ml]
  tags: [sql, joins]
  difficulty: 1
  prompt: A report joins customers to orders to count each customer's orders, but people who never ordered are missing. Why, and how do you get them listed with a zero?
  points:
  - text: An inner join drops customers who have no matching order.
    also: ["inner join only keeps rows that match", "A plain join returns only rows found in both tables."]
    wrong: An inner join keeps customers who have no matching order.
    level: confirm
    probe: What does a plain JOIN do with a customer who has bought nothing?
    hint: Think about what it takes to produce one output row.
  - text: A left join from customers keeps every customer.
    also: ["use a left join", "An outer join returns unmatched customers with nulls in the order columns."]
    wrong: A left join from customers keeps only the customers who have orders.
    level: confirm
    probe: What would you change in the FROM clause?
    hint: SQL has more than one kind of join.
  - text: Counting the order id gives zero for those customers, because COUNT skips nulls.
    also: ["count(orders.id), not count(*)", "COUNT(*) would report one for the null-padded row, so count a column of orders."]
    wrong: COUNT(*) gives zero for a customer with no orders after a left join.
    level: detail
    probe: Suppose the missing people now appear, but each shows one order. What needs changing?
    hint: Look at what is inside the aggregate's brackets.
  - text: A filter on orders belongs in the ON clause, so that unmatched customers survive.
    also: ["put the date condition in the join, not the where", "Filter the orders in a subquery before joining, since WHERE would discard the null rows."]
    wrong: A filter on orders belongs in the WHERE clause, so that unmatched customers survive.
    level: apply
    probe: Now count only this year's orders, still listing everyone. Where does the date condition go?
    hint: Work out what a date comparison does to a row with no order.
  misconceptions:
  - text: A left join returns exactly one row for each row of the left table.
    correction: It returns one row for each match, or one null-padded row when there is no match.
    probe: Before any grouping, how many rows does a customer with three orders produce?
  answer: A plain join is an inner join, which drops any customer without a matching order. I would left join from customers to orders, so every customer is kept and the order columns are null where nothing matches. Then I group by customer and count the order id. COUNT skips nulls and gives zero, whereas COUNT(*) would give one. If I only want this year's orders, that condition goes in the ON clause, because in WHERE it would throw the unmatched customers away again.
  quiz:
    prompt: After customers LEFT JOIN orders, grouped by customer, what does COUNT(*) show for a customer with no orders?
    right: One, for the null-padded row
    wrong: ["Zero, because no order was matched", "Null, because the order columns are null", "Nothing, as it is left out"]
    explanation: The join produces one row with null order columns, and COUNT(*) counts rows. COUNT(orders.id) would give zero.

- id: where-versus-having
  title: Finding the big spenders
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data, ml]
  tags: [sql, aggregation]
  difficulty: 1
  prompt: From a table of orders, you need the customers whose paid orders add up to more than 1,000. How would you build that query, and where does each condition go?
  points:
  - text: The query groups the orders by customer to sum their amounts.
    also: ["group by customer_id and sum the amount", "Aggregate the orders into one total for each customer."]
    wrong: The query orders the rows by customer to sum their amounts, with no grouping.
    level: confirm
    probe: How do you get from many order rows to one figure for each person?
    hint: Think about which clause collapses rows together.
  - text: The condition on the total goes in HAVING, which filters after grouping.
    also: ["having sum(amount) > 1000", "Compute the totals in a subquery and filter them in the outer query."]
    wrong: The condition on the total goes in WHERE, which filters after grouping.
    level: confirm
    probe: How do you keep only the people above 1,000?
    hint: The total does not exist until fairly late in the query.
  - text: The paid condition goes in WHERE, which filters rows before grouping.
    also: ["where status = paid comes first", "Unpaid orders are removed by the WHERE clause before anything is summed."]
    wrong: The WHERE clause filters rows only after they have been grouped.
    level: detail
    probe: How do you stop cancelled orders from counting towards the total?
    hint: This condition is about single rows.
  - text: A conditional aggregate computes separate totals for each status in one pass.
    also: ["sum(case when status = 'paid' then amount end)", "Give each SUM its own FILTER clause."]
    wrong: Separate totals for each status always need separate queries.
    level: apply
    probe: Now show each customer's paid total and refunded total side by side. How do you do it in one query?
    hint: An aggregate can take an expression as well as a column.
  misconceptions:
  - text: WHERE and HAVING are interchangeable.
    correction: WHERE filters rows before grouping and cannot use that query's aggregates. HAVING filters the groups.
    probe: What would the database say to WHERE SUM(amount) > 1000?
  answer: I would select from orders with WHERE status = 'paid', which removes the other rows before any grouping. Then I group by customer and sum the amount. The test on the total goes in HAVING SUM(amount) > 1000, since HAVING runs after the groups are formed and WHERE cannot see an aggregate. If I needed paid and refunded totals side by side, I would drop the status filter and use conditional aggregates, with a CASE expression inside each SUM.
  quiz:
    prompt: Which SQL clause filters groups by an aggregate such as SUM(amount)?
    right: HAVING, after the grouping
    wrong: ["WHERE, before the grouping step", "WHERE, once the grouping is done", "ON, while the tables are being joined"]
    explanation: WHERE and ON act on rows before aggregates exist. HAVING acts on the finished groups.

- id: index-speeds-lookup
  title: Slow lookup by email
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data]
  tags: [indexes, performance]
  difficulty: 2
  prompt: Finding a user by email takes seconds in a table of ten million rows, and a colleague suggests an index. Why would that help, and what does it cost?
  points:
  - text: Without an index, the database scans the whole table.
    also: ["right now its a full table scan", "The query has to check every row to find the matching email."]
    wrong: Without an index, the database finds the email by binary search.
    level: confirm
    probe: What is the database doing during those seconds today?
    hint: Imagine finding a word in a book that has no list at the back.
  - text: An index keeps the emails in a sorted tree, so a lookup takes logarithmic time.
    also: ["its a b-tree so lookup is log n", "The index is an ordered structure that leads to the row in a few page reads."]
    wrong: An index keeps a copy of the table in memory, which it scans faster.
    level: confirm
    probe: How is an index organised so that it can find one value quickly?
    hint: Think about how much of the data each step rules out.
  - text: Each index slows writes, because it must be kept up to date.
    also: ["inserts get slower", "Changing the data means maintaining the index too, which is extra work."]
    wrong: Each index speeds up inserts as well as reads.
    level: detail
    probe: Why not put an index on every column?
    hint: Think about what happens when a user signs up.
  - text: The planner prefers a table scan when a filter matches most of the rows.
    also: ["not selective enough so it just seq scans", "Fetching most of a table through an index costs more than reading it sequentially."]
    wrong: The planner always uses an index when the filtered column has one.
    level: apply
    probe: You also index is_active, which is true for 95% of users. How will a query for all active users be run?
    hint: Compare millions of scattered fetches with one straight read.
  misconceptions:
  - text: Indexes are free, so every column should have one.
    correction: Each index takes disk and memory, and adds work to writes.
    probe: A table with thirty indexes takes 10,000 inserts a second. What does each insert involve?
  answer: Without an index the database scans all ten million rows. An index is usually a B-tree that keeps the emails sorted with pointers to their rows, so a lookup takes logarithmic time, just a few page reads. It costs storage, and writes get slower because the index has to be maintained. It also only pays off when the filter is selective. For a flag that matches nearly every row, the planner will prefer a table scan to millions of separate fetches.
  quiz:
    prompt: What is the usual cost of adding a B-tree index to a table?
    right: Inserts do more work, and more storage is used
    wrong: ["The table is re-sorted on every query", "Reads can return outdated rows", "Duplicate values are forbidden"]
    explanation: The index is a separate structure that is maintained with each write. It stays consistent with the table, and is unique only if you ask.

- id: transfer-crash-atomicity
  title: Crash during a transfer
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data]
  tags: [transactions, acid, durability]
  difficulty: 2
  prompt: A transfer debits one account and credits another in the same database. How do you make it safe against a crash at any moment, whether between the two updates or just after them?
  points:
  - text: Both updates belong in one transaction, so they apply together or not at all.
    also: ["wrap both in a transaction, all or nothing", "The debit and the credit must commit atomically."]
    wrong: Each update belongs in its own transaction, so they apply together or not at all.
    level: confirm
    probe: How do you tell the database that the debit and the credit belong together?
    hint: Think about the A in ACID.
  - text: A crash before the commit rolls the debit back.
    also: ["if it dies halfway it gets rolled back", "Uncommitted changes are discarded during recovery."]
    wrong: After a crash before the commit, the database finishes the remaining statements.
    level: detail
    probe: The power fails right after the debit. What do the balances show after the restart?
    hint: Consider which point the work had not yet reached.
  - text: A committed transfer survives because the log is flushed to disk before the commit returns.
    also: ["its in the write-ahead log so it gets replayed", "Commits are durable, as recovery redoes them from the transaction log."]
    wrong: A committed transfer is lost unless the table's pages were written before the crash.
    level: detail
    probe: The power fails just after success is reported, with the changed pages still in memory. Why is nothing lost?
    hint: The table's own files are not the only thing on disk.
  - text: A unique transfer id makes it safe to retry when the commit's outcome is unknown.
    also: ["use an idempotency key so the retry doesnt pay twice", "Record an identifier with the transfer and look it up before trying again."]
    wrong: A dropped connection means that the commit failed, so a blind retry is safe.
    level: apply
    probe: The connection drops after you send COMMIT and before any reply. How do you proceed safely?
    hint: You need a way to recognise this particular transfer later.
  misconceptions:
  - text: Catching the exception and reversing the debit in code is as safe as a transaction.
    correction: A crashed process runs no handler, and others can see the half-done transfer in the meantime.
    probe: The process is killed outright after the debit. Who runs your handler?
  answer: I wrap both updates in a single transaction, which makes them atomic, all or nothing. If the crash comes before the commit, the debit is rolled back. If it comes after, the transfer survives, because the database flushes its write-ahead log to disk before it acknowledges the commit and replays that log on restart. The awkward case is losing the connection during the commit, when I cannot know the outcome. Each transfer is stored with a unique id, which makes a retry safe.
  quiz:
    prompt: A database crashes after the first of a transaction's two updates, before COMMIT. What is visible after recovery?
    right: Neither update, as the work is rolled back
    wrong: ["Both updates, as recovery finishes the transaction", "Only the first, as it had already run", "Either, depending on the disk"]
    explanation: Atomicity means that an uncommitted transaction leaves no visible effects.

- id: sql-null-comparisons
  title: Rows that match neither
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data, ml]
  tags: [sql, nulls]
  difficulty: 2
  prompt: A table has 100 users. WHERE country = 'FR' returns 30, and WHERE country <> 'FR' returns 60. What is going on with the other ten, and how would you include them in the second query?
  points:
  - text: The other ten rows have NULL in the country column.
    also: ["those ten are null", "Ten users have no country value recorded."]
    wrong: The other ten rows have a different country code in the column.
    level: confirm
    probe: What could those rows hold in that column?
    hint: Think about a form field that was optional.
  - text: A comparison with NULL evaluates to unknown, which WHERE does not keep.
    also: ["comparing to null is never true", "SQL has three-valued logic, so both equals and not-equals give null for a missing value."]
    wrong: A not-equals comparison with NULL evaluates to true.
    level: detail
    probe: What does each of the two conditions evaluate to for those rows?
    hint: SQL logic has more outcomes than most languages.
  - text: Adding OR country IS NULL includes the missing rows.
    also: ["add an is null check", "Use IS DISTINCT FROM, or COALESCE the column before comparing."]
    wrong: Adding OR country = NULL includes the missing rows.
    level: detail
    probe: How would you write the condition so that it returns all seventy?
    hint: There is a special predicate for this.
  - text: NOT IN returns no rows when its subquery contains a NULL.
    also: ["you get nothing back, use not exists instead", "One null in the list stops the NOT IN test from ever being true."]
    wrong: NOT IN simply ignores a NULL in its subquery.
    level: apply
    probe: Another query says WHERE code NOT IN (SELECT country FROM users). What does it return with this data?
    hint: Expand it into a chain of comparisons joined by AND.
  misconceptions:
  - text: NULL = NULL is true in SQL.
    correction: It evaluates to unknown. Test for a missing value with IS NULL.
    probe: How many of the hundred rows would WHERE country = country return?
  answer: Those ten users have a NULL country. SQL uses three-valued logic, so comparing NULL with anything gives unknown, and WHERE keeps only rows where the condition is true. They therefore fail both tests. I would write country <> 'FR' OR country IS NULL, or use IS DISTINCT FROM where it is supported. The same rule bites with NOT IN. If the subquery yields even one NULL, the query returns no rows, so I use NOT EXISTS instead.
  quiz:
    prompt: In standard SQL, what does 3 NOT IN (1, 2, NULL) evaluate to?
    right: Unknown, so WHERE drops the row
    wrong: ["True, because 3 is not in the list", "False, because NULL matches any value", "An error, as NULL is invalid"]
    explanation: It means 3 <> 1 AND 3 <> 2 AND 3 <> NULL. The last comparison is unknown, so the whole is unknown.

- id: n-plus-one-queries
  title: Fifty posts, slow page
  track: fundamentals
  topic: databases
  roles: [backend, fullstack]
  tags: [orm, performance]
  difficulty: 2
  prompt: A page lists 50 posts with their authors through an ORM. The log shows 51 queries, each very fast, yet the page is slow. What is happening, and how would you fix it?
  points:
  - text: The ORM runs a separate query for each post's author.
    also: ["classic n+1", "Authors are lazily loaded one at a time inside the loop."]
    wrong: The ORM fetches all the authors in the same query as the posts.
    level: confirm
    probe: Where does the number 51 come from?
    hint: Look at what the template touches on each pass.
  - text: Each query pays for a round trip to the database, which adds up.
    also: ["its the network latency times fifty", "The per-query overhead dominates, as the calls are made one after another."]
    wrong: Round trips to the database cost nothing when each query is fast.
    level: detail
    probe: The database spends a tenth of a millisecond on each. Where does the rest of the time go?
    hint: The application and the database are on different machines.
  - text: Eager loading fetches all the authors with a join or one batched query.
    also: ["just join or prefetch the authors", "Collect the author ids and load them with a single IN query."]
    wrong: Lazy loading fetches all the authors in one batched query.
    level: confirm
    probe: How would you make the number of queries independent of the number of posts?
    hint: You know everything you will need before the loop starts.
  - text: Joining several one-to-many relations at once multiplies the rows returned.
    also: ["you get a cartesian explosion, comments times tags", "Load each collection in its own batched query to avoid the cross product."]
    wrong: Joining several one-to-many relations at once returns one row for each post.
    level: apply
    probe: Each post also has 100 comments and 10 tags. What happens if you fetch it all in one joined query?
    hint: Count the result for a single post.
  misconceptions:
  - text: Adding an index fixes the N+1 problem.
    correction: An index makes each query faster, but leaves the number of queries the same.
    probe: Each author is already fetched by primary key. What would your index change?
  answer: This is the N+1 problem. One query loads the posts, and then the ORM lazily runs another for each post's author. Every query is cheap, but each pays for a round trip, one after another. I would eager load the authors, with a join or with one batched IN query, so the count stays constant. I would not join everything blindly, though. Joining comments and tags together multiplies the rows, a thousand for each post, so I would batch each collection separately.
  quiz:
    prompt: An ORM runs one query for a list and one more for each item's owner. What removes the extra queries?
    right: Eager loading the owners
    wrong: ["Indexing the owner id column", "Enlarging the connection pool", "Wrapping the loop in a transaction"]
    explanation: A join or batched fetch loads all owners at once. The other changes leave one query for each item.

- id: normalising-repeated-data
  title: An email on every order
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data]
  tags: [normalisation, modelling]
  difficulty: 2
  prompt: An orders table repeats the customer's name and current email on every row. What trouble does that cause, and what would you gain and pay by restructuring it?
  points:
  - text: Repeated copies can become inconsistent when an update misses some rows.
    also: ["change the email and you have to fix every row or they disagree", "The redundancy causes update anomalies."]
    wrong: The database keeps repeated copies consistent when one row is updated.
    level: confirm
    probe: A customer with 200 orders changes their email. What can go wrong?
    hint: Count the places where that one fact lives.
  - text: Customer details should be stored once in their own table, referenced by id.
    also: ["split out a customers table with a foreign key", "Normalise the schema so that each fact lives in one place."]
    wrong: Customer details should stay copied on every order row.
    level: confirm
    probe: How would you lay out the tables instead?
    hint: Ask which thing the email really describes.
  - text: After normalising, reads need a join to get the customer's details.
    also: ["the cost is extra joins", "Queries must now combine two tables to show an order with its customer."]
    wrong: After normalising, reads need fewer joins.
    level: detail
    probe: With a cleaner layout, what gets more expensive?
    hint: Think about the page that lists orders with names.
  - text: The price paid should be copied onto the order, because it is a historical fact.
    also: ["snapshot the price at purchase time", "Old orders must not change when the product's current price does."]
    wrong: The price paid should always be read from the product's current price.
    level: apply
    probe: Someone applies the same tidying to prices, keeping them only in the products table. What do you tell them?
    hint: Reprint last year's invoice.
  misconceptions:
  - text: Normalisation is done to make every query faster.
    correction: Its purpose is integrity. It can make reads slower, which is why reporting schemas often denormalise.
    probe: Why might a reporting warehouse deliberately keep wide, repetitive tables?
  answer: The same fact lives in many rows, so an email change that misses one leaves the data inconsistent. I also cannot record a customer who has not ordered yet. I would normalise it, storing each customer once in a customers table and referring to it by id from orders. The price is that reads now need a join, which is usually cheap with indexes. Not every copy is redundant, though. The price paid is a historical fact, so I copy it onto the order, or old invoices would change.
  quiz:
    prompt: What is the main purpose of normalising a relational schema?
    right: To store each fact once, so that copies cannot disagree
    wrong: ["To reduce the number of joins that queries need", "To make every read query run faster", "To spread the data over several servers"]
    explanation: Normalisation removes redundancy and the update anomalies that come with it, often at the price of more joins.

- id: composite-index-column-order
  title: Indexing two columns
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, data]
  tags: [indexes, query-planning]
  difficulty: 3
  prompt: Your hottest query fetches one customer's orders from the last month, sorted by date. Which B-tree index would you build, and why does it suit both the filter and the sort?
  points:
  - text: The best index is a composite one with the customer id first, followed by the date.
    also: ["index on (customer_id, created_at)", "Put the equality column before the range column in one multi-column index."]
    wrong: The best index is a composite one with the date first, followed by the customer id.
    level: confirm
    probe: Which columns go into your index, and in what order?
    hint: One condition is an exact match and the other is a range.
  - text: One customer's entries sit next to each other in the index, so one range scan finds them.
    also: ["it jumps to that customer and reads a contiguous chunk", "The index is sorted by its first column and then its second, so the matches are adjacent."]
    wrong: A composite index sorts each of its columns independently.
    level: detail
    probe: Picture the index's entries laid out in a line. Where are the ones that this query needs?
    hint: Think of how a phone book is arranged.
  - text: The index returns the rows already in date order, so no sort step is needed.
    also: ["you get the order by for free", "Walking the index forwards or backwards satisfies the ordering."]
    wrong: The database must still sort the rows after reading them from the index.
    level: detail
    probe: How much work is left for the ORDER BY?
    hint: Consider the sequence in which the entries are read.
  - text: A query on the date alone needs an index that starts with the date.
    also: ["leftmost prefix rule, so add a separate date index", "Without the leading column, the composite index cannot be searched efficiently."]
    wrong: A query on the date alone uses the composite index just as efficiently.
    level: apply
    probe: A new report wants yesterday's orders across millions of customers. How well is it served?
    hint: Try finding everyone with a given first name in a phone book.
  misconceptions:
  - text: Two single-column indexes are just as good as one composite index.
    correction: The database must pick one or combine both, which reads far more entries and may still need a sort.
    probe: One index finds a customer's 10,000 orders and the other finds last month's million. How do you get to the twenty that you want?
  answer: I would build one composite index on customer id and then date, equality first and range second. Entries are sorted by customer and by date within each customer, so the ones I need sit next to each other and a single range scan reads them. They come out already in date order, so there is no sort step, and a LIMIT can stop early. The index does little for a query on the date alone, since those entries are scattered across every customer. That needs an index starting with the date.
  quiz:
    prompt: A large table has a B-tree index on (customer_id, created_at) and millions of customers. Which filter does it serve worst?
    right: A range on created_at and nothing else
    wrong: ["One customer_id with a range on created_at", "One customer_id and nothing else", "A short list of customer_id values"]
    explanation: Entries are ordered by customer first, so a date range alone is scattered across the whole index.

- id: deep-offset-pagination
  title: Page ten thousand
  track: fundamentals
  topic: databases
  roles: [backend, fullstack]
  tags: [pagination, indexes, sql]
  difficulty: 3
  prompt: A busy feed is paged with LIMIT and OFFSET, newest first. Deep pages are slow, and users sometimes see an item twice. What explains both, and what would you do instead?
  points:
  - text: OFFSET makes the database read and discard all the earlier rows.
    also: ["it still walks through everything it skips", "The work grows in proportion to the page's depth."]
    wrong: OFFSET lets the database jump straight to the requested row.
    level: confirm
    probe: What does the database do to serve OFFSET 200000?
    hint: Ask how it knows which row is the 200,001st.
  - text: New rows shift the positions between requests, so items repeat across pages.
    also: ["inserts push everything down so you see dupes", "The offset counts from a top that keeps moving as posts arrive."]
    wrong: Row positions stay fixed between requests, even when new rows arrive.
    level: detail
    probe: How can the last item of page one turn up again on page two?
    hint: Think about what other users do while this one reads.
  - text: Keyset pagination asks for the rows after the last key seen.
    also: ["use a cursor, where id < last id", "Seek through the index from the previous page's final sort value."]
    wrong: Keyset pagination asks for rows by their page number.
    level: confirm
    probe: What could the client send in place of a page number?
    hint: Think of a bookmark.
  - text: The cursor needs a unique tie-breaker, such as the id, beside the timestamp.
    also: ["use (created_at, id) as the cursor", "The sort order must be total, or rows with equal times get skipped."]
    wrong: A timestamp alone is a safe cursor even when rows share it.
    level: apply
    probe: An import gives 500 posts the very same timestamp. How do you page through them without losing any?
    hint: Work out what "older than this" does when a page ends among them.
  misconceptions:
  - text: An index on the sort column makes any OFFSET constant time.
    correction: The index avoids a sort, but the skipped entries must still be walked.
    probe: How would an ordinary B-tree locate its millionth entry?
  answer: OFFSET does not jump. The database reads and throws away every earlier row, so deeper pages cost more. Positions also move, because each new post pushes the rest down, and an item from page one reappears on page two. I would use keyset pagination, where the client sends the last key it saw and I seek to the rows after it through an index. The cursor should be the timestamp plus the id as a unique tie-breaker. What I give up is jumping to an arbitrary page.
  quiz:
    prompt: What do you give up by moving from OFFSET to keyset pagination?
    right: Jumping straight to any page number
    wrong: ["Using an index to serve the sort order", "Stable pages while new rows are being inserted", "Sorting with the newest first"]
    explanation: A keyset query continues from a known row, so it is fast and stable, but it has no notion of page 500.

- id: slow-query-diagnosis
  title: A query turns slow
  track: fundamentals
  topic: databases
  roles: [backend, data, devops]
  tags: [query-planning, performance]
  difficulty: 3
  prompt: A query took 20 ms yesterday. After a large overnight import it takes 30 seconds, with no code change and nothing blocking it. How do you find the cause, and what do you suspect?
  points:
  - text: The execution plan shows where the query spends its time.
    also: ["run explain analyze", "Inspect the query plan for full scans or an expensive join."]
    wrong: The SQL text alone shows how the database executes the query.
    level: confirm
    probe: How do you see what the database is really doing with that statement?
    hint: The database will describe its strategy if asked.
  - text: A large gap between estimated and actual row counts reveals a bad plan choice.
    also: ["compare estimated rows with actual rows", "Look for a step where the planner expected a few rows but got millions."]
    wrong: Estimated row counts always equal the actual row counts.
    level: detail
    probe: Which numbers would tell you that the optimiser had been misled?
    hint: It makes predictions, which you can check.
  - text: The table statistics are probably stale after the import.
    also: ["stats are out of date, run analyze", "Refresh the statistics so that the planner knows the new data distribution."]
    wrong: The table statistics are always exact straight after an import.
    level: detail
    probe: Why would new data lead the database to choose a poor strategy?
    hint: Think about where its knowledge of the data comes from.
  - text: Wrapping a column in a function prevents an ordinary index on it from being searched.
    also: ["lower(email) needs an expression index", "The predicate is not sargable, so index the computed value."]
    wrong: Wrapping a column in a function makes no difference to the use of its index.
    level: apply
    probe: Another query filters on LOWER(email) and scans the table, although email is indexed. Why?
    hint: Compare what is stored in sorted order with what is being searched for.
  misconceptions:
  - text: The same SQL always runs with the same plan.
    correction: A cost-based planner chooses from statistics and parameters, so the plan can change as the data does.
    probe: How would you want a join to be run on ten rows, and how on ten million?
  answer: I would run EXPLAIN ANALYZE and read the execution plan to see which step takes the time. Then I compare estimated and actual row counts. If the planner expected ten rows and got a million, it may have picked a nested loop that is now terrible. After a big import my first suspect is stale statistics, so I would refresh them and look again. I would also check that the filters can use their indexes. Wrapping a column in a function such as LOWER defeats an ordinary index, and needs an expression index.
  quiz:
    prompt: After a bulk load, a plan estimates 10 rows at a step that really yields 2 million. What should you try first?
    right: Refresh the table's statistics
    wrong: ["Raise the connection pool's size", "Reorder the conditions in the WHERE clause", "Restart the database to empty its cache"]
    explanation: Estimates come from statistics, which a bulk load can leave badly out of date.

- id: optimistic-record-editing
  title: Two editors, one record
  track: fundamentals
  topic: databases
  roles: [backend, fullstack]
  tags: [lost-update, locking]
  difficulty: 3
  prompt: Two support agents open the same customer record, edit it for several minutes, and both save. The first agent's changes vanish. Why, and how would you prevent it?
  points:
  - text: The second save overwrites the first, because it was based on an outdated read.
    also: ["lost update, last write wins", "The later agent writes back old values without having seen the other's changes."]
    wrong: The database merges the two saves automatically.
    level: confirm
    probe: What does the later agent's form contain when it is submitted?
    hint: Consider when that form was filled from the database.
  - text: The update should succeed only if the record's version is unchanged since it was read.
    also: ["optimistic locking with a version column", "Send an ETag or revision with the save and compare it atomically in the UPDATE."]
    wrong: The update should succeed whichever version of the record was read.
    level: confirm
    probe: How can the server tell that a save is based on old data?
    hint: The form could carry one more hidden field.
  - text: On a conflict, the agent is asked to reload or merge their changes.
    also: ["return a 409 and show them the newer data", "Reject the stale save so that the user can reapply the edit."]
    wrong: On a conflict, the server should silently resend the same form with the new version.
    level: detail
    probe: What should the later agent experience on pressing Save?
    hint: Only a person knows which edit is right.
  - text: With frequent conflicts, a short row lock or atomic update beats repeated optimistic retries.
    also: ["too many retries, go pessimistic", "Under high contention most version checks fail, so make the writers take turns.", "Increment in a single UPDATE, or take the row with SELECT FOR UPDATE."]
    wrong: Optimistic locking performs best when conflicts are frequent.
    level: apply
    probe: Now 200 background workers update one row many times a second. How would you keep their updates from being lost, and why that way?
    hint: Count how many of the attempts would succeed.
  misconceptions:
  - text: You should hold a database row lock for as long as the edit form is open.
    correction: That ties up a connection and blocks others for human lengths of time, perhaps indefinitely.
    probe: An agent opens the form and goes to lunch. What happens to everyone else?
  answer: This is a lost update. Both agents read the same state, and the second save overwrites the first with outdated values. I would use optimistic locking. The form carries a version number, and the update applies only where that version is unchanged, incrementing it as it does. If no row changes, I report a conflict and ask the agent to reload or merge. That suits rare conflicts and long edits. With many workers on one row most attempts would fail, so I would use an atomic update or a short row lock.
  quiz:
    prompt: How does optimistic locking detect a conflicting edit?
    right: The write checks that the row's version is still the one that was read
    wrong: ["The read locks the row until the user has saved", "The database compares the clocks of the two clients", "The second reader waits for the first to finish"]
    explanation: No lock is held during the edit. A conditional write fails if someone else has changed the version.

- id: latest-row-per-group
  title: Each customer's latest order
  track: fundamentals
  topic: databases
  roles: [backend, data, ml]
  tags: [sql, window-functions]
  difficulty: 3
  prompt: You need the whole row of each customer's most recent order, exactly one row per customer, even when timestamps tie. How would you write that in SQL?
  points:
  - text: A window function numbers each customer's orders from newest to oldest.
    also: ["row_number over partition by customer order by date desc", "Use DISTINCT ON or a lateral join that takes each customer's newest order."]
    wrong: Grouping by customer with MAX on every column returns the newest order's row.
    level: confirm
    probe: How do you compare orders within one customer without collapsing their columns?
    hint: Some functions look across related rows and still keep each row.
  - text: An outer query keeps only the first-ranked row for each customer.
    also: ["wrap it in a cte and filter rn = 1", "Take the top row with QUALIFY, or with LIMIT 1 in the per-customer subquery."]
    wrong: The WHERE clause of the same SELECT can filter on the window function.
    level: detail
    probe: Once the orders are in sequence, where in the query do you discard the older ones?
    hint: Remember which clauses are evaluated first.
  - text: Adding the order id to the ordering breaks ties deterministically.
    also: ["tie break on id", "Sort by a unique column after the timestamp so that the same row always wins."]
    wrong: Ordering by the timestamp alone breaks ties deterministically.
    level: detail
    probe: Two orders share the latest timestamp. How do you get the same one on every run?
    hint: The sort needs something that never repeats.
  - text: An index on customer and date lets each latest order be fetched without scanning the history.
    also: ["index (customer_id, created_at) and do a lateral limit 1", "Seek once for each customer in a composite index instead of ranking every row."]
    wrong: Ranking the whole table is cheaper than one index lookup for each customer.
    level: apply
    probe: There are a thousand customers and a billion orders. How do you make this fast?
    hint: You want only a thousand rows, so try to touch about that many.
  misconceptions:
  - text: RANK gives exactly one row for each customer, even when timestamps tie.
    correction: RANK gives tied rows the same number, so filtering on rank one can return several rows.
    probe: What numbers does each give to two orders that sort as equal?
  answer: I would use the window function ROW_NUMBER, partitioned by customer and ordered by date descending, to number each customer's orders. Window functions are computed after WHERE, so I put that in a CTE and keep row number one in the outer query. I add the order id to the ordering, so ties break the same way every time. With a billion orders and few customers, ranking everything is wasteful. I would index customer, date and id, and fetch each latest order with a lateral join and LIMIT 1.
  quiz:
    prompt: Three rows score 90, 90 and 80. What does RANK() OVER (ORDER BY score DESC) give them?
    right: 1, 1 and 3, leaving a gap after the tie
    wrong: ["1, 1 and 2, leaving no gap after the tied rows", "1, 2 and 3, breaking the tie", "2, 2 and 3, counting both ties"]
    explanation: RANK gives ties the same number and then skips. DENSE_RANK would give 1, 1, 2 and ROW_NUMBER 1, 2, 3.

- id: database-connection-pooling
  title: Too many connections
  track: fundamentals
  topic: databases
  roles: [backend, devops]
  tags: [connections, capacity]
  difficulty: 2
  prompt: A service opens a new PostgreSQL connection for every request. It is slow, and at peak it fails with "too many connections". Why, and how does the usual fix help with both?
  points:
  - text: Opening a database connection is expensive compared with a simple query.
    also: ["handshake and auth on every request is slow", "Each new connection needs network setup and a new server process."]
    wrong: Opening a database connection costs almost nothing.
    level: confirm
    probe: The query itself takes a millisecond. Where is the rest of the time going?
    hint: List what happens before any SQL is sent.
  - text: A connection pool reuses open connections across requests.
    also: ["use a pool", "Requests borrow an existing connection and hand it back afterwards."]
    wrong: A connection pool opens a fresh connection for each request.
    level: confirm
    probe: How could a request avoid the setup work?
    hint: The previous request had just what this one needs.
  - text: The pool's size caps the connections, so extra requests wait their turn.
    also: ["pool has a max so the rest queue", "A bounded pool limits how much concurrent work reaches the database."]
    wrong: The pool should grow without limit so that no request waits.
    level: detail
    probe: A thousand requests arrive together, and the database accepts a hundred connections. What should happen to them?
    hint: Think about the most important setting that you would configure.
  - text: With many instances, a shared pooler keeps the total within the database's limit.
    also: ["put pgbouncer in front", "The pools add up across instances, so shrink each one or use a database proxy."]
    wrong: The pool size limits the total connections however many instances run.
    level: apply
    probe: You scale out to 200 instances, each allowed 20 connections, and the database accepts 500. What do you do?
    hint: Multiply first, then think about what could sit in between.
  misconceptions:
  - text: More connections always give more database throughput.
    correction: Once the cores and disks are busy, more connections add contention and memory use.
    probe: The server has eight cores. What do 2,000 simultaneous queries do on it?
  answer: Opening a connection is expensive. There are TCP and TLS handshakes, authentication and, in PostgreSQL, a new server process, and the server only allows so many. A connection pool keeps a few open and reuses them across requests. Its maximum size also caps the load, so in a burst the extra requests wait briefly, with a timeout. Pools are per process, so they add up as I scale out. With hundreds of instances I would shrink them and put a shared pooler such as PgBouncer in front.
  quiz:
    prompt: Fifty instances each have a connection pool with a maximum of 20. How many connections can the database face?
    right: 1,000, as each has its own pool
    wrong: ["20, as the instances all share one pool", "50, as each instance multiplexes over one", "70, as the limits add up"]
    explanation: An application's pool is local to its process, so the total is the instance count times the pool size.

- id: replica-read-your-writes
  title: The vanishing profile edit
  track: fundamentals
  topic: databases
  roles: [backend, fullstack, devops]
  tags: [replication, consistency]
  difficulty: 3
  prompt: After you move reads to database replicas, users save their profile, reload, and briefly see the old one. What is going on, and how do you fix it while still using the replicas?
  points:
  - text: Replication is asynchronous, so a replica can lag behind the primary.
    also: ["replication lag", "The read reached a replica that had not applied the write yet."]
    wrong: A replica always has a write by the time the primary commits it.
    level: confirm
    probe: The save really did commit. Why does the next read not show it?
    hint: Follow the two requests to the machines that serve them.
  - text: A user's reads should go to the primary for a while after their own write.
    also: ["pin them to the primary right after a write", "Track the write's log position and read only from a replica that has reached it."]
    wrong: A user's reads should go to a random replica straight after their own write.
    level: confirm
    probe: How would you route the reload so that it shows the edit?
    hint: You know who has just changed something.
  - text: Other users' reads can stay on the replicas, since slight staleness is acceptable for them.
    also: ["everyone else can still hit replicas", "Only the author needs read-your-writes consistency."]
    wrong: Every user's reads must move to the primary after any write.
    level: detail
    probe: Which reads can carry on as they are, and why?
    hint: Ask who could even notice a one-second delay.
  - text: Promoting a lagging replica loses the writes that it had not received.
    also: ["you lose the last few seconds of commits", "Acknowledged transactions can vanish on failover unless replication is synchronous."]
    wrong: Promoting a lagging replica keeps every committed write.
    level: apply
    probe: The primary is destroyed while the replicas are five seconds behind in receiving its log. What does failing over cost you?
    hint: Think about where the most recent commits were stored.
  misconceptions:
  - text: Adding more replicas removes replication lag.
    correction: Every replica must still receive and apply every write, so some lag remains.
    probe: With ten replicas in place of two, how many of the writes does each have to apply?
  answer: Replication is asynchronous, so the reload can reach a replica that has not applied the write yet. I need read-your-writes consistency. The simple way is to send a user's reads to the primary for a short while after they write. A tighter way is to remember the write's log position and use only a replica that has reached it. Other users can keep reading from the replicas, because slightly stale data is fine for them. Lag also matters in a failover, because promoting a lagging replica loses the writes that it never received.
  quiz:
    prompt: With asynchronous replicas, what reliably lets a user see their own write straight away?
    right: Reading it from the primary
    wrong: ["Reading it from the nearest replica", "Adding more replicas to share the load", "Reading it in a transaction on a replica"]
    explanation: Any asynchronous replica may be behind. The primary has the write as soon as it commits.

- id: rename-column-without-downtime
  title: Replacing a live column
  track: fundamentals
  topic: databases
  roles: [backend, devops, data]
  tags: [migrations, deployment]
  difficulty: 4
  prompt: You must replace a column with one of a new name and type in a 500-million-row table, with rolling deploys and no downtime. What steps do you take?
  points:
  - text: The new column is added beside the old one, so that old code keeps working.
    also: ["expand and contract, add a nullable column first", "Begin with a backwards-compatible schema change that both versions can run against."]
    wrong: The column is renamed in place first, since old code keeps working.
    level: confirm
    probe: For a while, old and new code run together. What must your first schema change look like?
    hint: Some changes are invisible to existing queries.
  - text: Writes go to both columns during the transition.
    also: ["dual write", "A trigger keeps the new column in step with the old one."]
    wrong: Writes go only to the old column until it is dropped.
    level: detail
    probe: Rows keep changing while the migration runs. How do those changes avoid being missed?
    hint: Think about what the first code release should do on each save.
  - text: Existing rows are backfilled in small batches.
    also: ["backfill in chunks", "Copy the old data gradually in short transactions to avoid long locks."]
    wrong: Existing rows are backfilled in one large transaction.
    level: detail
    probe: How do you convert the 500 million existing rows without hurting live traffic?
    hint: Consider how long locks are held and how far replicas fall behind.
  - text: The old column is dropped only after no running code uses it.
    also: ["switch reads, then drop the old one in a later release", "The contract step comes last, once every instance has moved over."]
    wrong: The old column is dropped in the same release that switches the reads.
    level: detail
    probe: What has to be true before you clean up?
    hint: Think about wanting to roll back.
  - text: A short lock timeout stops a waiting ALTER TABLE from blocking the queries behind it.
    also: ["set lock_timeout and retry", "The DDL queues for an exclusive lock and stalls everyone, so make it give up quickly."]
    wrong: An ALTER TABLE that is waiting for its lock never blocks other queries.
    level: apply
    probe: Your normally instant ALTER TABLE starts during a ten-minute report, and the site freezes. How do you prevent that?
    hint: Picture who is queuing behind whom.
  misconceptions:
  - text: Deploying the code and the migration at the same time avoids any incompatibility.
    correction: A rolling deploy runs both versions at once, so the schema must suit both.
    probe: Half the servers still run the old build when the migration finishes. What happens to their queries?
  answer: I would expand and then contract. First I add the new column as nullable beside the old one, so old code keeps working. Next I deploy code that writes to both. Once that is everywhere, I backfill existing rows in small batches, watching replica lag, and verify the result. Then I switch reads, stop the old writes, and drop the old column only when no running code uses it. Each ALTER TABLE gets a short lock timeout and a retry, because while it waits for its lock it blocks the queries behind it.
  quiz:
    prompt: Which order safely replaces a column during rolling deploys?
    right: Add new, write to both, backfill, switch reads, drop old
    wrong: ["Add new, switch reads, backfill, drop old", "Add new, backfill, drop old, deploy the code", "Rename in place, then deploy the code"]
    explanation: Each step must work with both running versions, and reads can move only when the new column is complete.

- id: mvcc-long-transaction
  title: The forgotten open transaction
  track: fundamentals
  topic: databases
  roles: [backend, data, devops]
  tags: [mvcc, postgresql, transactions]
  difficulty: 4
  prompt: In PostgreSQL, a report has sat in a repeatable read transaction for six hours. It blocks no writers, yet a heavily updated table keeps growing and slowing down. What explains both facts?
  points:
  - text: An update creates a new row version rather than overwriting the old one.
    also: ["mvcc, updates leave the old tuple behind", "The database keeps multiple versions of each changed row."]
    wrong: An update overwrites the row in place, leaving no old version.
    level: confirm
    probe: What physically happens to a row when it is updated?
    hint: The row count is steady, yet the file grows.
  - text: The report reads from a snapshot, so it needs no row locks that would block writers.
    also: ["it just sees the data as of when it started", "Readers use the older versions while writers carry on with new ones."]
    wrong: The report holds shared locks on every row that it reads.
    level: detail
    probe: How does the report get consistent results while the data changes under it?
    hint: Think about which moment in time it is looking at.
  - text: Vacuum cannot remove old versions while the open transaction might still need them.
    also: ["it holds back vacuum so dead rows pile up", "The oldest snapshot prevents cleanup, which bloats the table."]
    wrong: Vacuum removes old versions regardless of open transactions.
    level: confirm
    probe: Why is the usual background cleanup not keeping the table small?
    hint: Ask what it has to be sure of before it discards anything.
  - text: Ordinary vacuum makes space reusable, but shrinking the file generally needs a table rewrite.
    also: ["you need vacuum full or pg_repack to get the disk back", "The freed space stays inside the table for future rows."]
    wrong: Ordinary vacuum returns all the freed space to the operating system.
    level: apply
    probe: You end the transaction and cleanup runs, but disk use hardly falls. What now?
    hint: Think about where in the file the gaps are.
  misconceptions:
  - text: A read-only transaction is harmless however long it stays open.
    correction: Its snapshot holds back the cleanup of old row versions, and its table locks can block schema changes.
    probe: One row is updated a million times while that reader is open. What must the database be able to show it?
  answer: PostgreSQL uses MVCC, so an update writes a new row version and leaves the old one behind. The report reads from its snapshot and takes no row locks, which is why writers carry on. But vacuum cannot remove versions that the open transaction might still need, so they pile up, and the table and its indexes bloat. I would end the transaction and set timeouts. Ordinary vacuum then makes the space reusable, but shrinking the file generally takes a rewrite, with VACUUM FULL or pg_repack.
  quiz:
    prompt: In PostgreSQL, how does an hours-long repeatable read transaction that only reads harm a busy table?
    right: It stops old row versions being cleaned up
    wrong: ["It blocks updates to all the rows that it has read", "It stops other transactions committing", "It turns off the table's indexes"]
    explanation: Its snapshot may still need old versions, so vacuum has to keep them and the table bloats.

- id: write-skew-on-call
  title: Nobody left on call
  track: fundamentals
  topic: databases
  roles: [backend]
  tags: [isolation, transactions]
  difficulty: 5
  prompt: At least one doctor must stay on call. Under snapshot isolation, which PostgreSQL calls repeatable read, two transactions each count two doctors on call, each take a different one off, and both commit. Why did the database allow it, and how do you stop it?
  points:
  - text: Each transaction checks the rule against a snapshot that lacks the other's change.
    also: ["write skew, both still see two on call", "Each one's write invalidates the condition that the other had read."]
    wrong: Each transaction's snapshot includes the other's uncommitted change.
    level: confirm
    probe: Each transaction is correct when run alone. What goes wrong with the check when they overlap?
    hint: Consider which state of the table each is looking at.
  - text: The transactions write different rows, so no write conflict is detected.
    also: ["they update separate rows so nothing collides", "Snapshot isolation only aborts transactions that modify the same row."]
    wrong: Snapshot isolation detects a conflict even when transactions write different rows.
    level: detail
    probe: This isolation level does catch lost updates. Why does that mechanism stay silent here?
    hint: Compare the two UPDATE statements.
  - text: Serializable isolation, or locking the rows that were read, prevents the anomaly.
    also: ["select for update on all the on-call rows", "Run it as serializable and retry the transaction that gets aborted."]
    wrong: Dropping to read committed prevents the anomaly.
    level: confirm
    probe: What would you change so that only one of them can succeed?
    hint: The reads need to count for something too.
  - text: When the rule depends on absent rows, a constraint or updating a shared parent row can create the conflict.
    also: ["no rows to lock, so update the room row or use an exclusion constraint", "Phantoms need predicate or range locks, as serializable isolation provides."]
    wrong: A row lock on an empty result stops others from inserting matching rows.
    level: apply
    probe: Now the rule is that a room's bookings never overlap, and each transaction finds none and inserts one. How do you protect that?
    hint: Ask what there is to lock when the query returns nothing.
  misconceptions:
  - text: Snapshot isolation is the same as serializable isolation.
    correction: Snapshot isolation permits write skew, an outcome that no serial order could produce.
    probe: Which one-after-the-other order of these two transactions leaves nobody on call?
  answer: This is write skew. Each transaction checks the rule against its own snapshot, which lacks the other's change. Snapshot isolation only detects two writes to the same row, and these write different rows, so both commit. I would use serializable isolation and retry the aborted transaction, or lock all the on-call rows that I read with SELECT FOR UPDATE. Row locks fail when the rule is about rows that do not exist yet, such as overlapping bookings. There I need an exclusion constraint, a parent row that both must update, or serializable.
  quiz:
    prompt: Which anomaly can still occur under snapshot isolation?
    right: Write skew across different rows
    wrong: ["A dirty read of an uncommitted change", "A row changing between two plain reads of it", "A read of half of a commit"]
    explanation: A snapshot gives stable, committed reads, but two transactions can break a shared rule by writing different rows.

- id: lsm-versus-btree-storage
  title: Choosing a storage engine
  track: fundamentals
  topic: databases
  roles: [backend, data]
  tags: [storage-engines, lsm-trees, performance]
  difficulty: 5
  prompt: For a write-heavy workload with random keys, someone proposes an LSM-tree engine in place of a B-tree one. Why might it take writes faster, and where do you pay for that?
  points:
  - text: An LSM tree buffers writes in memory and flushes them sequentially as sorted files.
    also: ["memtable then sstables, all sequential writes", "It appends batches to disk, avoiding the B-tree's random page updates."]
    wrong: An LSM tree updates each record in place on disk.
    level: confirm
    probe: What path does a write take to the disk in that engine?
    hint: Think about the access pattern that disks like best.
  - text: A read may have to check several files to find a key.
    also: ["read amplification, you look through multiple sstables", "Lookups search several levels, with Bloom filters to skip some."]
    wrong: A read always checks exactly one file to find a key.
    level: detail
    probe: How does the engine find a key that was last written a week ago?
    hint: Consider how many places it could be in.
  - text: Background compaction rewrites data repeatedly, which consumes disk bandwidth.
    also: ["compaction eats io and can stall writes", "Merging the files causes write amplification."]
    wrong: Once flushed, data in an LSM tree is never rewritten.
    level: detail
    probe: After a month of overwrites, what keeps the disk from filling, and at what cost?
    hint: Something has to get rid of superseded values.
  - text: Deletes leave tombstones that scans must skip until compaction removes them.
    also: ["tombstones pile up", "A delete is another write, so range reads wade through deletion markers."]
    wrong: Deletes remove the data from its file immediately.
    level: apply
    probe: A team uses it as a queue, inserting and deleting constantly. Why do scans of the nearly empty table get slow?
    hint: The files on disk cannot be edited.
  misconceptions:
  - text: An LSM tree needs no log for durability, because its writes go to memory.
    correction: Buffered writes would be lost in a crash, so they are also appended to a write-ahead log.
    probe: The power fails before a flush. Where are the acknowledged writes?
  answer: A B-tree updates pages all over the disk when keys are random. An LSM tree appends to a log, buffers writes in memory and flushes them sequentially as immutable sorted files. I pay on reads, which may check several files for a key, although Bloom filters help point lookups. I also pay in compaction, which rewrites data repeatedly, uses disk bandwidth and can stall writes if it falls behind. Deletes are written as tombstones, so a queue-like workload makes scans skip masses of them until compaction clears them.
  quiz:
    prompt: How does an LSM-tree engine normally handle a delete?
    right: It writes a tombstone marker
    wrong: ["It erases the record from its file in place", "It rewrites every file with that key at once", "It clears the key's bits in the Bloom filter"]
    explanation: Files are immutable, so a marker hides the older values until compaction discards them.
