questions:
  - id: design-shopping-cart
    title: A shopping cart
    track: design
    topic: commerce
    roles: [backend, fullstack, frontend]
    tags: [carts, key-value, sessions]
    difficulty: 1
    prompt: Our online shop needs a cart. People browse as guests or signed in, often on more than one device, and may come back days later to buy.
    stages:
      requirements: What should a shopper be able to count on from their cart?
      estimates: There are 20 million open carts, with 5 lines each and about 200 bytes a line. How much data is that?
      architecture: What do you store, and where? Follow a guest who adds an item and then signs in to an account that already has a cart.
      deep_dive: An item's price changes while it sits in someone's cart. What happens at checkout?
      scale: A sale brings ten times the traffic, and one database can no longer take the cart writes. What changes?
    clarifications:
      - {ask: "How many carts are there?", answer: "20 million open carts, with 5 lines of about 200 bytes each."}
      - {ask: "How much traffic is there?", answer: "2,000 changes and 20,000 reads a second."}
      - {ask: "How long does a cart last?", answer: "Thirty days after its last change."}
      - {ask: "Does adding an item reserve stock?", answer: "No. Stock and payment belong to checkout."}
    points:
      - text: A shopper's cart must persist between visits and across their devices.
        also: ["the cart is still there when you come back", "Items added on a phone show up on the laptop.", "We must not lose what someone has added."]
        wrong: A cart only needs to last until the browser tab closes.
        level: confirm
        stage: requirements
        probe: I add something on my phone on Monday and open my laptop on Friday. What do I expect?
        hint: Few people buy in one sitting.
      - text: The open carts take about 20 GB.
        also: ["about 20 GB", "A kilobyte for each cart gives 20 GB.", "Roughly twenty gigabytes."]
        wrong: The open carts take about 2 TB.
        figure: {low: 12000000000, high: 36000000000}
        level: confirm
        stage: estimates
        probe: How large is one cart, and how large are they all?
        hint: Multiply the carts by the lines by the bytes.
      - text: Carts are stored on the server, keyed by the user's id or a guest's cookie.
        also: ["key value store, user id to items and quantities", "A database table holds each cart's lines under a cart id.", "Any web server can load the cart from a shared, durable store."]
        wrong: Carts should live in the memory of the web server that created them.
        level: confirm
        stage: architecture
        probe: My next request reaches a different web server. How does it find my items?
        hint: Think about where the cart lives and what it is filed under.
      - text: At sign-in, the guest cart is merged into the account's cart.
        also: ["combine the two carts on login", "I take the union of the lines, with a rule for duplicates.", "The guest's items are moved over without losing the saved ones."]
        wrong: At sign-in, the guest cart should be thrown away.
        level: detail
        stage: architecture
        probe: I have two items as a guest and three saved in my account. What do I see after signing in?
        hint: The shopper chose all of them on purpose.
      - text: Checkout takes the current price from the catalogue rather than trusting the cart.
        also: ["reprice on the server and tell them if it changed", "The cart holds only products and quantities, and prices are looked up again.", "We revalidate each line and have the shopper confirm the new total."]
        wrong: Checkout should charge whatever price the browser sends.
        level: detail
        stage: deep_dive
        probe: The cart page said 20 last week and the shop now says 25. Where does the amount charged come from?
        hint: Decide which system owns prices.
      - text: Carts can be sharded by their owner's id, because each is used independently.
        also: ["partition by user id", "Hashing the cart key spreads the writes over many nodes.", "A distributed key-value store scales out, as no request spans two carts."]
        wrong: Read replicas increase the number of cart writes that we can take.
        level: apply
        stage: scale
        probe: How would you divide the carts among several machines, and why does that work well here?
        hint: Ask how often one shopper's request touches another's data.
    misconceptions:
      - text: Saving the whole cart on each change is safe when two devices are in use.
        correction: The later save overwrites the other device's change. Update single lines, or check a version.
        probe: My phone and my laptop each load the cart and add a different item. What is stored afterwards?
    tradeoffs:
      - A guest cart kept in the browser costs us nothing, but cannot follow the shopper to another device.
      - When both carts hold the same item, adding the quantities risks an accidental double order, so many shops keep the larger.
    answer: A shopper can add, change and remove items, and the cart must still be there days later and on their other devices. Twenty million carts of a kilobyte is only 20 GB. Stateless servers keep carts in a durable key-value store under the user id, or a random cookie id for guests, updating one line at a time and expiring them after thirty days. At sign-in I merge the guest's lines into the account's cart, keeping the larger quantity for duplicates. The cart holds products and quantities; checkout gets current prices from the catalogue and asks the shopper to confirm any change. For ten times the traffic I would shard by the cart's key, which works well because ordinary requests touch only one cart.
    quiz:
      prompt: Where should the price charged at checkout come from?
      right: The server's own catalogue
      wrong: ["A hidden field in the checkout form", "The total that the page's script worked out", "The cart saved in the browser"]
      explanation: Anything that comes from the browser may be stale or altered, so the server must work out the price.

  - id: design-coupon-codes
    title: Discount codes
    track: design
    topic: commerce
    roles: [backend, fullstack]
    tags: [coupons, atomicity, rules]
    difficulty: 2
    prompt: Marketing wants to create discount codes without asking engineers, such as 20% off shoes for the first 10,000 orders, once for each customer. Shoppers type the codes in at checkout.
    stages:
      requirements: What must the system guarantee to the business about how a code gets used?
      estimates: In a busy hour there are 360,000 checkouts. Half of them use a code, and each of those checks it 4 times. How many checks a second is that?
      architecture: Describe the data and the main parts. Follow a code from being typed in to an order whose payment fails.
      deep_dive: A code has one use left, and two shoppers place their orders at the same instant. Take me through it.
      scale: A code with a million uses is shown on television, and traffic is ten times higher, nearly all on that code. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "360,000 checkouts in a busy hour. Half use a code, checking it about 4 times."}
      - {ask: "What conditions can a code have?", answer: "Dates, products, a minimum spend, a total limit and a limit for each customer."}
      - {ask: "Can codes be combined?", answer: "No, one for each order."}
      - {ask: "Must shoppers be signed in?", answer: "Yes, to use a code."}
    points:
      - text: A code must never be redeemed more often than its limits allow.
        also: ["can't go over the cap or be used twice by one person", "Usage limits have to hold even under concurrent orders.", "The discount is given only within the campaign's rules and budget."]
        wrong: The limits only need to be checked in the shopper's browser.
        level: confirm
        stage: requirements
        probe: A code leaks to a bargain-hunting forum. What does the finance team need to stay true?
        hint: Each use costs real money, and someone set a budget.
      - text: There are about 200 code checks a second.
        also: ["about 200 a second", "720,000 an hour is 200 a second.", "Roughly two hundred each second."]
        wrong: There are about 12,000 code checks a second.
        figure: {low: 125, high: 340}
        level: confirm
        stage: estimates
        probe: How many checks are there in that hour, and so in each second?
        hint: An hour has 3,600 seconds.
      - text: Each code's conditions are stored as data that the server evaluates against the cart.
        also: ["coupon table with rules, validated server side", "A promotions service loads the code's definition and works out the discount.", "Marketing edits configuration that a rules engine applies."]
        wrong: Each new code should be written into the checkout's source code.
        level: confirm
        stage: architecture
        probe: Marketing invents a code on Friday evening. How does checkout know what it means, with no deploy?
        hint: Most offers are the same few conditions with different values.
      - text: A use is reserved when the order is placed and released if the payment fails.
        also: ["hold it at checkout, give it back on failure", "Typing the code only validates it, and redemption is tied to the order.", "A pending redemption expires unless the order completes."]
        wrong: A use should be spent for good as soon as the code is typed in.
        level: detail
        stage: architecture
        probe: My card is declined and I try again with my once-only code. What has happened to it in between?
        hint: There can be a state between unused and used.
      - text: One atomic conditional update takes a use only if any remain.
        also: ["update set used = used + 1 where used < limit", "I lock the code's row while checking and recording the redemption.", "An atomic decrement lets only one of the two orders succeed."]
        wrong: Reading the count and then writing it back is enough to enforce the limit.
        level: detail
        stage: deep_dive
        probe: Both orders see 9,999 uses out of 10,000. What stops them both getting the discount?
        hint: Make the check and the change a single step.
      - text: The code's allowance can be divided among several counters to remove the single hot row.
        also: ["shard the quota into buckets", "I move the counter to an atomic in-memory store and record redemptions separately.", "Each order claims one of a pool of pre-made tokens."]
        wrong: Checking the count on read replicas enforces the limit at higher load.
        level: apply
        stage: scale
        probe: Suppose that every order is queueing to update the same row. How do you go faster without exceeding the limit?
        hint: A million uses need not be kept in one pile.
    misconceptions:
      - text: A code that was valid when it was typed in needs no check when the order is placed.
        correction: The cart, the date and the remaining uses can all change in between.
        probe: I qualify for a minimum spend, apply the code and then remove most of my items. What do I pay?
    tradeoffs:
      - Reserving a use before payment never exceeds the limit, but abandoned orders tie up uses for a while.
      - Memorable shared codes are easy to advertise and to leak; unique random ones are safer but must be distributed.
    answer: A code must apply only under its conditions, and never beyond its total or per-customer limit. The busy hour has 720,000 checks, or 200 a second. Codes are rows of conditions that marketing edits, and a promotions service evaluates them against the cart on the server. Typing a code only previews the discount. Placing the order checks again and reserves a use, which is confirmed on payment and released on failure or timeout. The reservation is one transaction, with an increment that succeeds only below the limit and a redemption row that is unique on code and customer. For a televised code I would cache the rules and split the allowance over many counter rows, trying another when one runs out, so the total still holds.
    quiz:
      prompt: A code may be used once by each customer. What reliably stops two simultaneous orders from both using it?
      right: A unique constraint on the code and the customer
      wrong: ["A query for earlier uses before inserting", "Disabling the button after one click", "A cached list of those who have used it"]
      explanation: Both orders can pass an earlier check. The constraint is enforced at the write, so one of them fails.

  - id: design-card-payments
    title: Taking card payments
    track: design
    topic: commerce
    roles: [backend, fullstack]
    tags: [payments, idempotency, reconciliation]
    difficulty: 3
    prompt: Design the service that takes card payments for our shop through an outside payment provider. The provider is usually quick, but sometimes slow or unreachable.
    stages:
      requirements: What must never happen to a customer's money, whatever fails?
      estimates: We take 4 million payments a day, and the peak is 10 times the average rate. How many payments a second is the peak?
      architecture: Describe the main parts and what you store. Follow one payment from the card form to a paid order, with the customer pressing Pay twice.
      deep_dive: You ask the provider to charge a card, and the call times out. What do you do?
      scale: At ten times the volume, rare faults leave a few payments each day where our records and the provider's disagree. How do you deal with that?
    clarifications:
      - {ask: "How much traffic is there?", answer: "4 million payments a day, peaking at 10 times the average rate."}
      - {ask: "What does the provider offer?", answer: "A hosted card form, charges with idempotency keys, refunds, status lookups, webhooks and a daily settlement file."}
      - {ask: "How long may a payment take?", answer: "Usually two seconds, but showing it as pending is acceptable."}
      - {ask: "Are fraud checks and payouts in scope?", answer: "No."}
    points:
      - text: A customer must never be charged twice for one purchase.
        also: ["no double charges", "Each order is paid for exactly once, even with retries.", "Every charge must match one order, with none lost or duplicated."]
        wrong: An occasional double charge is an acceptable price for a faster checkout.
        level: confirm
        stage: requirements
        probe: Networks fail and people retry. Which outcome on a bank statement must you rule out?
        hint: Think about what makes a customer ring their bank.
      - text: The peak is about 460 payments a second.
        also: ["about 460 a second", "The average is 46, so the peak is roughly 460.", "Around 500 each second."]
        wrong: The peak is about 46,000 payments a second.
        figure: {low: 280, high: 800}
        level: confirm
        stage: estimates
        probe: What is the average each second, and what does the peak make of it?
        hint: A day has about 86,400 seconds.
      - text: The payment is recorded as pending before the provider is called.
        also: ["write a payment row first, then call the psp and update the status", "A durable state machine tracks each payment from created to succeeded or failed.", "We save the intent first, so a crash leaves something to recover from."]
        wrong: The payment only needs recording after the provider reports success.
        level: confirm
        stage: architecture
        probe: Your server dies just after the provider takes the money. What trace of it do you have?
        hint: Think about the order of writing and calling.
      - text: An idempotency key makes a repeated request return the first result instead of charging again.
        also: ["same idempotency key on retries, passed to the provider too", "A unique payment id for the order deduplicates the second press.", "A unique constraint allows only one active payment for each checkout."]
        wrong: Disabling the Pay button is enough to prevent duplicate charges.
        level: detail
        stage: architecture
        probe: Two identical requests reach different servers. How do they become one charge?
        hint: They need something in common that marks them as the same attempt.
      - text: After a timeout the outcome is unknown, so the payment stays pending until the provider confirms it.
        also: ["don't assume it failed, query the status or wait for the webhook", "I retry with the same key to learn what happened.", "A background job asks the provider and then settles the state."]
        wrong: A timeout means that the charge failed, so a new one can be started.
        level: detail
        stage: deep_dive
        probe: What do you know about the customer's money at that moment, and how do you find out more?
        hint: The request may have been lost, or only the reply.
      - text: A regular reconciliation compares our records with the provider's settlement report.
        also: ["daily recon job against their file", "We match every transaction on both sides and investigate the differences.", "An automated audit finds charges with no order and refunds or repairs them."]
        wrong: Idempotency keys make it unnecessary to compare records with the provider.
        level: apply
        stage: scale
        probe: No error was logged for those payments. How do you find them before the customers do?
        hint: There is a second, independent account of what happened.
    misconceptions:
      - text: Wrapping the provider call in a database transaction makes the charge and the order atomic.
        correction: Rolling back our database does not undo a charge in someone else's system.
        probe: The charge succeeds and then your commit fails. Where is the money?
    tradeoffs:
      - A hosted card form keeps card numbers off our servers, but ties the saved cards to that provider.
      - A second provider improves availability, but a payment with an unknown outcome cannot safely be sent to it.
    answer: Nobody may be charged twice, and no charge may go unrecorded. Four million a day averages 46 a second, so the peak is about 460. The provider's form turns the card into a token. Our service first saves a pending payment under a unique idempotency key for that checkout, then calls the provider with the same key, so a second press gets the first result. On success it updates the state and tells the order service through an outbox. A timeout tells us nothing, so the payment stays pending while we wait for the webhook, look up its status or retry with the same key. At ten times the volume I would rely on automatic daily reconciliation against the settlement file, repairing the known kinds of mismatch and sending the rest to a person.
    quiz:
      prompt: A call to charge a card times out. Which next step is safe?
      right: Retry with the same idempotency key
      wrong: ["Retry with a newly generated idempotency key", "Send it to a second provider", "Mark the payment as failed"]
      explanation: The first call may have succeeded. The same key lets the provider return that result rather than charge again.

  - id: design-wallet-ledger
    title: Balances in a wallet
    track: design
    topic: commerce
    roles: [backend, data]
    tags: [ledger, transactions, sharding]
    difficulty: 5
    prompt: Our app lets people hold money and send it to one another. Design the system of record for their balances, which auditors will examine.
    stages:
      requirements: What must always be true of the money in this system?
      estimates: There are 50 million transfers a day, and each adds 400 bytes of records. How much must we keep over 7 years?
      architecture: Describe the data model. Follow one transfer, a later correction to it, and a request for the balance.
      deep_dive: An account holds 100, and two transfers of 80 leave it at the same instant. Take me through it.
      scale: At ten times the volume the accounts are spread over many databases. How does a transfer between two of them work?
    clarifications:
      - {ask: "How much traffic is there?", answer: "50 million transfers a day of about 400 bytes, and ten times as many balance reads."}
      - {ask: "Can a balance go below zero?", answer: "Not a customer's."}
      - {ask: "How long are records kept?", answer: "7 years."}
      - {ask: "Is there more than one currency?", answer: "No."}
      - {ask: "Must the recipient see the money at once?", answer: "Within a few seconds."}
      - {ask: "How many users are there?", answer: "About 100 million people hold a wallet."}
    points:
      - text: A transfer must never create or destroy money.
        also: ["debits always equal credits", "Both sides of a transfer happen or neither does.", "The books must always balance, even after a crash."]
        wrong: Small differences in the total are acceptable if the system stays available.
        level: confirm
        stage: requirements
        probe: An auditor adds up every account before and after a day of transfers between users. What must they find?
        hint: Think about a crash halfway through a transfer.
      - text: Seven years of records take about 51 TB.
        also: ["about 50 TB", "It is 20 GB a day, so roughly 51 TB.", "Around fifty terabytes."]
        wrong: Seven years of records take about 140 GB.
        figure: {low: 30000000000000, high: 90000000000000}
        level: confirm
        stage: estimates
        probe: How much do the transfers add in a day, and over all those years?
        hint: Seven years is about 2,500 days.
      - text: Each transfer writes a debit and a matching credit in one transaction.
        also: ["double entry, two rows committed together", "A journal entry has lines that sum to zero and is saved atomically.", "One atomic record moves the amount from one account to the other."]
        wrong: A transfer only needs two separate updates to a balance column.
        level: confirm
        stage: architecture
        probe: I send you ten. What exactly is written, and what if the server dies partway?
        hint: Bookkeepers have done it the same way for centuries.
      - text: Entries are never changed, so a mistake is corrected by a new reversing entry.
        also: ["append only, post a reversal", "The ledger is immutable, and balances can be rebuilt from it.", "A compensating transaction fixes the error and leaves the history intact."]
        wrong: A mistaken entry should be edited or deleted in place.
        level: detail
        stage: architecture
        probe: Last week's transfer had the wrong amount. How do you put it right?
        hint: The auditor wants to see what you believed last week too.
      - text: The balance check and the debit happen atomically, with the account locked.
        also: ["select for update on the account, then check and write", "A conditional update debits only where the balance is enough.", "Each account's transfers are serialised, so the second sees the first."]
        wrong: Any database transaction prevents the overdraft, whatever its isolation level.
        level: detail
        stage: deep_dive
        probe: Both transfers read a balance of 100 before either writes. What stops the second?
        hint: Something must make them take turns.
      - text: A transfer between shards needs a durable protocol that completes or undoes both halves.
        also: ["saga, debit into a clearing account then credit with retries", "Two-phase commit makes both shards agree.", "An outbox carries an idempotent credit to the other shard, with a reversal if it is refused."]
        wrong: Committing on one shard and then calling the other once is safe enough.
        level: apply
        stage: scale
        probe: The sender's database has committed and the recipient's is down. Where is the money, and what happens next?
        hint: Money on its way can have an account of its own.
    misconceptions:
      - text: Floating-point numbers are fine for money if they are rounded for display.
        correction: Binary floats cannot hold most decimal fractions exactly. Use integers of the smallest unit, or a decimal type.
        probe: What does your check for equal totals make of 0.1 plus 0.2 against 0.3?
    tradeoffs:
      - A stored balance makes reads and checks quick, but must be updated with the entries and audited against them.
      - Two-phase commit hides the in-between state but can block on a failure; a saga stays available and shows money in transit.
    answer: Money is never created or lost, customers cannot overdraw, and every balance can be explained. Twenty gigabytes a day is about 51 TB over seven years. I use a double-entry ledger in integer minor units. A transfer, unique on its idempotency key, writes a debit and an equal credit and updates both stored balances in one transaction. Entries are append-only, so a correction is a reversal plus a new transfer. The transaction locks both accounts in id order before checking the funds, so the second 80 sees 20 and fails. Once sharded, the sender's shard moves the money to an in-transit account and writes an outbox message in the same commit. The recipient's shard applies it idempotently, with retries, or it is reversed if refused. Each shard always balances, and reconciliation watches what is in transit.
    quiz:
      prompt: A posted ledger entry turns out to have the wrong amount. What is the standard fix?
      right: Add a reversal and then a correct entry
      wrong: ["Update the amount on the original entry in place", "Delete the entry and insert it again correctly", "Adjust only the stored balance"]
      explanation: The history stays intact, so earlier statements can be reproduced and the correction itself can be audited.

  - id: design-flash-sale-stock
    title: Stock in a flash sale
    track: design
    topic: commerce
    roles: [backend, fullstack, devops]
    tags: [inventory, contention, reservations]
    difficulty: 3
    prompt: Our shop sells limited runs of trainers, which go on sale at a set time and sell out in minutes. Design the part that tracks stock from the product page through to payment.
    stages:
      requirements: What must be exactly right here, and what can be approximate?
      estimates: In the first minute, 300,000 shoppers each load the product page 6 times. How many page loads a second is that?
      architecture: Describe the main parts. Follow a shopper from the product page to paying, and one who walks away at the payment step.
      deep_dive: One pair is left, and fifty shoppers press Buy at the same instant. What happens in your store of data?
      scale: The next release draws ten times the crowd for the same number of pairs. What changes?
    clarifications:
      - {ask: "How large is a sale?", answer: "10,000 pairs and 300,000 shoppers, who each load the page about 6 times in the first minute."}
      - {ask: "How long does paying take?", answer: "Up to five minutes, and about one in five gives up."}
      - {ask: "Can we oversell and apologise?", answer: "No. There are no more pairs."}
      - {ask: "Is there a limit for each person?", answer: "One pair for each account."}
    points:
      - text: We must never sell more units than we have.
        also: ["no overselling", "Stock has to be exact at purchase, though the page may lag.", "Every confirmed order must be backed by a real pair."]
        wrong: The count on the product page must be exact, while orders can be approximate.
        level: confirm
        stage: requirements
        probe: Which mistake would force you to write to customers after they had paid?
        hint: Compare a stale page with a broken promise.
      - text: The page is loaded about 30,000 times a second.
        also: ["about 30k a second", "1.8 million in a minute is 30,000 a second.", "Roughly thirty thousand each second."]
        wrong: The page is loaded about 500 times a second.
        figure: {low: 18000, high: 52000}
        level: confirm
        stage: estimates
        probe: How many loads are there in that minute, and so in each second?
        hint: Multiply first, then divide by the seconds.
      - text: The product page is served from a cache, so browsing never touches the stock database.
        also: ["cdn for the page, slightly stale stock is fine", "Reads use a cached availability flag, and only purchases reach the real count.", "The page is static, with the stock level refreshed every second or so."]
        wrong: Each page load should read the live count from the primary database.
        level: confirm
        stage: architecture
        probe: Nearly all of the traffic is people looking. What answers those requests?
        hint: They all see the same thing, and it may be a second old.
      - text: Checkout reserves a unit for a limited time, returning it to stock if payment does not follow.
        also: ["hold it with a ttl, release if they don't pay", "A reservation becomes a sale on payment or else expires.", "Abandoned holds are swept back into the available count."]
        wrong: Stock should only be checked after the customer has been charged.
        level: detail
        stage: architecture
        probe: What is the state of a pair while someone types in their card, and after they wander off?
        hint: It is neither available nor sold.
      - text: An atomic decrement that succeeds only while stock remains picks exactly one buyer.
        also: ["update stock = stock - 1 where stock > 0", "A row lock makes the buyers check and take one at a time.", "A Redis script or a single consumer hands out the units serially."]
        wrong: Reading the stock and then writing the new value is safe if it is done quickly.
        level: detail
        stage: deep_dive
        probe: All fifty read that one is left. Why does only one of them get it?
        hint: Close the gap between looking and taking.
      - text: A waiting room should admit shoppers to checkout only as fast as it can serve them.
        also: ["virtual queue in front, let people in gradually", "We hand out about as many purchase tokens as there are pairs and turn the rest away early.", "A lottery picks who may buy, which removes the rush."]
        wrong: Adding more web servers removes the contention on the stock count.
        level: apply
        stage: scale
        probe: More than 99% of those people cannot get a pair. How do you keep them from crushing checkout?
        hint: Think of how a small shop handles a crowd at its door.
    misconceptions:
      - text: Optimistic locking with retries works well for one very popular item.
        correction: Under heavy contention most attempts conflict and retry, which multiplies the load.
        probe: Five thousand buyers read the same version number. How many succeed, and what do the rest do?
    tradeoffs:
      - Long holds are kind to slow payers, but keep stock from people who would buy it.
      - An in-memory counter is fast, but can lose recent updates in a failover, so the database should have the last word.
    answer: We must never oversell, while the stock shown on the page can be a little stale. The first minute brings 1.8 million loads, or 30,000 a second, so the page and its availability flag come from a CDN. Pressing Buy creates a reservation that lasts a little over five minutes; payment confirms it, and otherwise it expires and the pair returns to stock. The reservation is made in one transaction with a decrement that applies only while the count is above zero, so one of the fifty wins and the others are told at once. With ten times the crowd I would put a waiting room at the edge, admit people with signed tokens at the rate that checkout can bear, and stop admitting when everything is held.
    quiz:
      prompt: Many buyers race for the last unit at read committed isolation. Which approach prevents overselling?
      right: One update, conditional on stock > 0
      wrong: ["A plain read and then an update, in one transaction", "A check of the cached count before the update", "A check on a read replica before the update"]
      explanation: The condition is evaluated under the row's lock, so only one update matches. Any separate, unlocked read can be stale.

  - id: design-hotel-booking
    title: Booking hotel rooms
    track: design
    topic: commerce
    roles: [backend, fullstack]
    tags: [booking, data-modelling, transactions]
    difficulty: 3
    prompt: We are building a site where travellers search for hotels by city and dates, and book a type of room for several nights. The hotels manage all of their availability through us.
    stages:
      requirements: What does searching need, what does booking need, and how do they differ?
      estimates: We list 100,000 hotels of 50 rooms each. They are 70% full, and a stay lasts 2 nights on average. How many bookings a day is that?
      architecture: Describe the data model and the main parts. Follow a search for a city, and then a booking.
      deep_dive: One guest wants Monday to Thursday and another wants Wednesday to Friday, at the same instant. Wednesday has one room left. What happens?
      scale: We grow tenfold, and the bookings no longer fit on one database. How do you divide them?
    clarifications:
      - {ask: "How many hotels are there?", answer: "100,000, each with about 50 rooms of 5 types, bookable 400 nights ahead."}
      - {ask: "How much traffic is there?", answer: "10,000 searches and 20 bookings a second."}
      - {ask: "Does a guest book a particular room?", answer: "No, a type. The hotel assigns the room on arrival."}
      - {ask: "Is overbooking allowed?", answer: "No. Never sell more than the hotel has given us."}
      - {ask: "Can one booking span several hotels?", answer: "No."}
    points:
      - text: Booking must be strongly consistent, so that a room is never sold twice for one night.
        also: ["no double booking, search can be a bit stale", "We cannot confirm more rooms than the hotel has.", "Reservations need correctness, while search needs speed."]
        wrong: Eventual consistency is good enough for confirming bookings.
        level: confirm
        stage: requirements
        probe: What must a confirmation mean to a guest who arrives at midnight?
        hint: Compare a misleading search result with a misleading confirmation.
      - text: There are about 1.75 million bookings a day.
        also: ["about 1.75m a day", "Half of the occupied rooms change hands each day, which is 1.75 million.", "A little under 2 million daily."]
        wrong: There are about 7 million bookings a day.
        figure: {low: 1100000, high: 2800000}
        level: confirm
        stage: estimates
        probe: How many rooms are occupied on one night, and how many of those stays began that day?
        hint: One booking fills a room for more than one night.
      - text: Availability is stored as a count for each hotel, room type and night.
        also: ["one row per room type per date with total and booked", "An inventory calendar tracks how many rooms are left each night.", "A stay uses one unit from each of its nights."]
        wrong: One available flag on each room is enough to handle future dates.
        level: confirm
        stage: architecture
        probe: What do you look at to tell whether a double is free from the 3rd to the 6th?
        hint: A hotel can be full on Tuesday and empty on Wednesday.
      - text: Searches use a separate index or cache, with availability checked again at booking.
        also: ["search hits elasticsearch, booking rechecks the db", "A slightly stale read model serves the searches.", "Replicas answer searches, and only bookings go to the primary."]
        wrong: A room shown in the search results can be confirmed without another check.
        level: detail
        stage: architecture
        probe: There are five hundred searches for each booking. How do you keep them from slowing the bookings down?
        hint: The two need not read the same copy.
      - text: All the nights of a stay are taken in one transaction that fails if any is full.
        also: ["lock the date rows and decrement them all or roll back", "A conditional update must succeed for every night, or nothing is booked.", "A constraint on each night's count aborts the second booking entirely."]
        wrong: Each night can be booked in its own transaction with no way of undoing it.
        level: detail
        stage: deep_dive
        probe: How do you make sure that the loser is not left holding some of their nights?
        hint: A stay is all or nothing.
      - text: Sharding by hotel keeps each booking's transaction on one database.
        also: ["partition by hotel id", "A hotel's inventory and reservations live together.", "I split by property or region, since no booking spans two hotels."]
        wrong: Sharding by date keeps each booking on one database.
        level: apply
        stage: scale
        probe: Which key would you split on so that a booking never needs two databases?
        hint: Look at what all the rows of one booking have in common.
    misconceptions:
      - text: The database rows should stay locked while the guest enters their card details.
        correction: That blocks other guests and ties up connections for minutes. Commit a hold with an expiry instead.
        probe: What happens to other people booking that hotel while one guest goes to find their wallet?
    tradeoffs:
      - A staler search index is cheaper, but more guests find that the room has gone when they try to book.
      - Holding a room during payment avoids disappointment, but hides it from others for a while.
    answer: Search must be fast and may be slightly stale, but booking must never sell a night twice. There are about 1.75 million bookings a day, only 20 a second. A relational database keeps the total and booked counts for each hotel, room type and night, beside the reservations. Changes flow to a search index that serves the browsing, and booking checks the database again. One short transaction locks the stay's nights in date order, increments each if there is room and creates a hold that expires unless it is paid for. If any night is full it all rolls back, so one guest gets Wednesday and the other gets nothing. At ten times the size I would shard by hotel, which keeps every booking local, with a separate index of each guest's trips.
    quiz:
      prompt: Each hotel booking updates several consecutive nights at one hotel. Which shard key keeps it in one local transaction?
      right: The id of the hotel that is being booked
      wrong: ["The date of each night", "The id of the guest", "A hash of the hotel and night"]
      explanation: All the rows that a booking competes for belong to one hotel. Keys involving the date split a stay, and guests share inventory.

  - id: design-online-auction
    title: Online auctions
    track: design
    topic: commerce
    roles: [backend, fullstack]
    tags: [auctions, ordering, concurrency]
    difficulty: 4
    prompt: We are building an auction site. Sellers list an item with a closing time, buyers bid against each other, and most of the action comes in the last few seconds.
    stages:
      requirements: What must the system guarantee for bidders to trust it?
      estimates: At the evening peak, 2,000 auctions are in their last minute. Each has 50 watchers, and its price changes once every 2 seconds. How many updates a second go out to watchers?
      architecture: Describe the main parts. Follow a bid that races with another, until the watchers see the new price.
      deep_dive: A bid arrives within milliseconds of the closing time, and the job that closes auctions is running late. How is the winner decided?
      scale: The site grows tenfold, and one famous item has a million watchers and thousands of bids a second. What changes?
    clarifications:
      - {ask: "How busy is it?", answer: "At peak, 2,000 auctions are in their last minute, each with 50 watchers and a new price every 2 seconds."}
      - {ask: "What kind of auction is it?", answer: "Open and ascending. A bid must beat the current price, and the earlier of two equal bids stands."}
      - {ask: "Does a late bid extend the auction?", answer: "No. The closing time is fixed."}
      - {ask: "How quickly must watchers see a bid?", answer: "Within a second."}
      - {ask: "Are automatic bidding and payment in scope?", answer: "No."}
    points:
      - text: Each auction must have exactly one winner, the highest valid bid placed before the close.
        also: ["highest bid wins and everyone agrees who that is", "An accepted bid can never be lost or overtaken by a lower one.", "Bids need one consistent order, so that the result is fair."]
        wrong: It is acceptable for two bidders both to be told that they won.
        level: confirm
        stage: requirements
        probe: Two people each believe that they won. What promise has been broken?
        hint: There is only one item.
      - text: About 50,000 updates a second go out to watchers.
        also: ["about 50k a second", "A thousand price changes a second, to fifty people each, is 50,000.", "Roughly fifty thousand messages each second."]
        wrong: About 1,000 updates a second go out to watchers.
        figure: {low: 30000, high: 85000}
        level: confirm
        stage: estimates
        probe: How many price changes are there each second, and how many people hear of each?
        hint: Find the rate across all the auctions first.
      - text: Bids on one auction are applied one at a time against its current price.
        also: ["conditional update where the bid is higher than the price", "I lock the auction's row while checking and recording the bid.", "A single owner for each auction processes its bids in order."]
        wrong: Each server can accept bids against its own cached price.
        level: confirm
        stage: architecture
        probe: Bids of 105 and 110 both see a price of 100. What stops the 105 from being written last and standing?
        hint: Something has to put them in an order.
      - text: Accepted bids are published to servers that push the new price to watchers.
        also: ["pub/sub out to websockets", "Watchers subscribe to the auction through server-sent events.", "After the commit, an event fans out to the connected clients."]
        wrong: Every watcher should poll the primary database many times a second.
        level: detail
        stage: architecture
        probe: How does the price on my screen change within a second, without my refreshing?
        hint: Let the news travel to the people who want it.
      - text: The deadline is checked by one authoritative clock in the same step that accepts the bid.
        also: ["use the db time in the bid's transaction, not the client's", "The close is an event in the same ordered log as the bids.", "The auction's owner rejects late bids itself, whenever the closing job runs."]
        wrong: The timestamp from the bidder's device decides whether the bid was in time.
        level: detail
        stage: deep_dive
        probe: The bidder's phone, your web server and your database all disagree about the time. What decides whether the bid counts?
        hint: There should be one judge, ruling at one moment.
      - text: Watchers should get only the latest price at intervals, rather than every bid.
        also: ["coalesce updates, a few per second", "A tier of relay servers fans out throttled snapshots.", "Spectators read a price that is cached for a moment at the edge."]
        wrong: Every bid must be delivered separately to every watcher.
        level: apply
        stage: scale
        probe: Sending each bid to each watcher would be billions of messages a second. What do you send instead?
        hint: A price is worthless once a newer one exists.
    misconceptions:
      - text: A bid can be confirmed to the bidder as soon as it is put on a queue.
        correction: It has only been received. It may still lose to an earlier bid or miss the close.
        probe: You tell me that I am winning, and a higher bid is ahead of mine in the queue. What do I see next?
    tradeoffs:
      - One authority for each auction gives a clear order, but distant bidders have further to travel.
      - Extending the close after a late bid reduces sniping and the final spike, but makes the finish unpredictable.
    answer: Every auction needs one agreed winner, the highest valid bid before the close, and no accepted bid may be lost. A thousand price changes a second to fifty watchers each is 50,000 updates. Auctions are sharded by id. A bid is one transaction that locks the auction, checks that it beats the price and appends it to the history. After the commit it is published to WebSocket servers, with a sequence number so that clients ignore stale prices. That same transaction checks the deadline by the database's clock, so a late closing job changes nothing; it takes the same lock and records the winner once. For a famous item I would reject bids below a cached price early, since prices only rise, and send watchers just the latest price a few times a second through relays.
    quiz:
      prompt: In an ascending auction, a server has a cached price that may be stale. What can it safely do with that alone?
      right: Reject a bid that is below the cached price
      wrong: ["Accept any bid that is higher than the cached price", "Name the winner at the closing time", "Tell a bidder that they are leading"]
      explanation: The true price is at least the cached one, so a lower bid is certain to lose. A higher one still needs the real check.

  - id: design-subscription-billing
    title: Monthly subscriptions
    track: design
    topic: commerce
    roles: [backend, fullstack]
    tags: [billing, scheduling, idempotency]
    difficulty: 3
    prompt: Our product is sold by monthly subscription, with several plans. Design the system that bills people on their renewal date and decides who has access. A service for charging cards already exists.
    stages:
      requirements: What must billing guarantee to a subscriber from one month to the next?
      estimates: We have 12 million subscribers, with renewals spread evenly over a 30-day month. If 5% of renewal charges fail, how many failures is that a day?
      architecture: Describe the data and the main parts. Follow one renewal, including a card that is declined.
      deep_dive: The renewal job crashes halfway through its run and is started again. What happens to the people that it had already reached?
      scale: We grow tenfold, and business customers all want to be billed on the first of the month. What changes?
    clarifications:
      - {ask: "How many subscribers are there?", answer: "12 million, renewing evenly through the month. About 5% of charges fail at first."}
      - {ask: "Can people change plan?", answer: "Yes. Changes take effect at the next renewal."}
      - {ask: "Must the charge happen at an exact time?", answer: "No. Any time on the renewal day will do."}
      - {ask: "Are tax and usage-based prices in scope?", answer: "No."}
    points:
      - text: Each subscriber is billed exactly once for each period.
        also: ["never double bill and never skip a month", "Every cycle produces one charge of the agreed amount.", "Renewals must not be missed or duplicated, even after failures."]
        wrong: Billing someone twice now and then is fine, since it can be refunded.
        level: confirm
        stage: requirements
        probe: Looking at a year of my bank statements, what should I find from you?
        hint: There is a way to be wrong in each direction.
      - text: About 20,000 renewal charges fail each day.
        also: ["about 20k a day", "There are 400,000 renewals a day, of which 20,000 fail.", "Roughly twenty thousand."]
        wrong: About 600,000 renewal charges fail each day.
        figure: {low: 12500, high: 35000}
        level: confirm
        stage: estimates
        probe: How many renewals fall on one day, and how many of those go wrong?
        hint: Divide by the days before taking the percentage.
      - text: A scheduled job finds the subscriptions that are due and creates an invoice for each.
        also: ["cron picks up next_billing_date <= now and queues charges", "Workers bill each subscription whose period has ended.", "A durable timer for each subscription starts its renewal."]
        wrong: A renewal should be triggered when the subscriber next signs in.
        level: confirm
        stage: architecture
        probe: Nobody presses a button on renewal day. What sets the charge in motion?
        hint: Each subscription knows when it is next due.
      - text: A declined charge is retried over several days while the subscriber keeps access for a grace period.
        also: ["mark it past due, retry and email them", "A dunning process runs before the subscription is cancelled.", "We ask for a new card and suspend only after the retries run out."]
        wrong: The subscription should be cancelled at the first declined charge.
        level: detail
        stage: architecture
        probe: A loyal customer's card is declined the day before they are paid. What happens to them over the next week?
        hint: Many declines are temporary.
      - text: A unique invoice for each subscription and period makes a rerun harmless.
        also: ["idempotency key from subscription id plus billing period", "The charge reuses the invoice's id, so a repeat is ignored.", "A unique constraint stops the same month being billed again."]
        wrong: Setting a billed flag after the charge is enough to prevent a double charge.
        level: detail
        stage: deep_dive
        probe: It crashed after charging me but before noting that it had. Why am I not charged again?
        hint: Give that month's charge a name that is the same on every attempt.
      - text: The day's renewals should be queued and worked through at a controlled rate.
        also: ["spread the charges over the day with rate limited workers", "I prepare invoices ahead and stagger the collection.", "Partitioned workers drain the backlog within the provider's limit."]
        wrong: All the renewals should be sent to the provider at the stroke of midnight.
        level: apply
        stage: scale
        probe: Tens of millions fall due at one midnight, and the card provider limits your rate. How do you get through them?
        hint: The date on the invoice and the moment of the charge can differ.
    misconceptions:
      - text: Adding one month to the previous billing date always gives the next one.
        correction: A date clamped in a short month then stays early. Work each date out from the original anchor day.
        probe: Someone subscribes on 31 January. When are they billed in February, and then in March?
    tradeoffs:
      - A longer grace period recovers more customers, but gives more service away to those who never pay.
      - Billing on each person's anniversary spreads the load, while a common date is simpler for customers' accounts.
    answer: Each subscriber is billed once a period at the agreed price, and has access while they are paid up. There are 400,000 renewals a day, so about 20,000 fail. A subscription holds its plan, status, anchor day and next billing date. A scheduler finds all that are due, including any that were missed, creates an invoice and queues the charge. A decline makes it past due, and we retry over a week or two and email the customer, suspending access only after that grace period. Invoices are unique on subscription and period, and each attempt's idempotency key comes from the invoice, so a rerun cannot charge twice. For a peak on the first, I would prepare the invoices in advance and drain the charges through the day at the provider's rate, with access continuing meanwhile.
    quiz:
      prompt: A monthly billing job may be rerun after a crash. Which idempotency key stops double charges and still allows next month's?
      right: The subscription id with the period
      wrong: ["A random id generated on each run of the job", "The subscription id with the current time", "The subscription id alone"]
      explanation: The key must be the same for every rerun of one renewal, and different for the next renewal.

  - id: design-order-workflow
    title: From checkout to doorstep
    track: design
    topic: commerce
    roles: [backend, fullstack]
    tags: [sagas, outbox, orders]
    difficulty: 4
    prompt: Placing an order in our shop involves three services, for stock, payment and shipping, each with its own database. Design the order system that sees an order through all of them.
    stages:
      requirements: What must be true of every order in the end, even if a service fails along the way?
      estimates: We take 3 million orders a day, and each produces 12 events of about 1 KB. How much event data is that over 90 days?
      architecture: Describe the main parts. Follow an order for which stock and payment succeed, but shipping refuses the address.
      deep_dive: The order service saves an order and must then tell the other services, but it crashes in between. How do you close that gap?
      scale: Orders grow tenfold, so events are handled by many consumers in parallel. A cancellation now sometimes overtakes the order that it cancels. What changes?
    clarifications:
      - {ask: "How much traffic is there?", answer: "3 million orders a day, each with about 12 events of 1 KB, kept for 90 days."}
      - {ask: "Must the customer wait for every step?", answer: "No. We can acknowledge the order and confirm it later."}
      - {ask: "Can the services share a transaction?", answer: "No, and payment goes through an outside provider."}
      - {ask: "Can customers cancel?", answer: "Yes, until the parcel is dispatched."}
    points:
      - text: Every order must end either fully completed or fully undone.
        also: ["never charged with nothing shipped", "No order may be left stuck halfway.", "The customer eventually gets the goods or their money back."]
        wrong: An order can be left as it is when one of its steps fails.
        level: confirm
        stage: requirements
        probe: Which combinations of money taken and goods sent are acceptable when the dust settles?
        hint: Think about an order that stops after its second step.
      - text: Ninety days of events take about 3.2 TB.
        also: ["about 3 TB", "It is 36 GB a day, so roughly 3.2 TB.", "Around 3,200 GB."]
        wrong: Ninety days of events take about 36 GB.
        figure: {low: 2000000000000, high: 5600000000000}
        level: confirm
        stage: estimates
        probe: How much event data does one day produce, and the whole period?
        hint: Start from the bytes for one order.
      - text: A durable state machine records each order's progress and drives its next step.
        also: ["saga with an orchestrator that stores the state", "A workflow engine calls each service in turn and resumes after a crash.", "The services react to each other's events while the order's status is persisted."]
        wrong: One web request should call all three services and keep the progress in memory.
        level: confirm
        stage: architecture
        probe: A server restarts with a thousand orders partway through. How does each one carry on?
        hint: Something must remember how far each has got.
      - text: When a later step fails, compensating actions undo the earlier ones.
        also: ["refund the payment and release the stock", "Each step has a reverse action that the saga runs on failure.", "We void the authorisation and cancel the reservation."]
        wrong: Rolling back the order database also undoes the payment and the stock.
        level: detail
        stage: architecture
        probe: Two services have already committed when the third says no. What happens to their work?
        hint: You cannot roll back, but you can do something new.
      - text: The event is written to an outbox in the same transaction as the order.
        also: ["transactional outbox, a relay publishes it later", "Change data capture publishes from the database's log.", "A poller finds saved orders that have not been announced and sends them."]
        wrong: Publishing straight after the commit guarantees that the event is sent.
        level: detail
        stage: deep_dive
        probe: Saving the order and sending a message cannot share a commit. How do you make sure that a saved order is always announced?
        hint: Turn the two writes into one.
      - text: Partitioning events by order id keeps each order's events in sequence.
        also: ["use the order id as the kafka key", "Consumers use a version number on each order to detect events that are out of sequence.", "One consumer handles all the messages for a given order."]
        wrong: A broker keeps all the events in order across its partitions.
        level: apply
        stage: scale
        probe: How do you keep one order's events in sequence while still handling many orders at once?
        hint: Only some events need ordering relative to each other.
    misconceptions:
      - text: An outbox means that each event is delivered exactly once.
        correction: The relay can crash after publishing and send the event again, so consumers must be idempotent.
        probe: The relay publishes an event and dies before marking it as sent. What does shipping receive?
    tradeoffs:
      - An orchestrator makes the flow easy to see and change, while choreography avoids a central service but scatters the logic.
      - Doing the steps that are hardest to undo last makes failures cheaper, so authorise early and capture at dispatch.
    answer: Every order must finish as either delivered and paid for, or cancelled with its money and stock returned. Events come to 36 GB a day, about 3.2 TB in ninety days. An orchestrator keeps a durable state machine for each order and steps through reserving stock, authorising payment and booking shipment, with timeouts and retries. If shipping refuses, it compensates by voiding the payment and releasing the stock. Each state change and its outgoing message are saved in one transaction, and a relay publishes from that outbox; this may repeat messages, so every service deduplicates by order and step. At ten times the load I would put an order's events on one topic keyed by order id, so they are handled in sequence while different orders run in parallel.
    quiz:
      prompt: In a saga, the third step fails for good after two others have committed. What happens to those two?
      right: New actions offset them
      wrong: ["Their databases roll them back automatically", "Their locks are released without a commit", "The broker withdraws their messages"]
      explanation: Each step was a real, committed transaction, so it can only be undone by another one, such as a refund.

  - id: design-product-catalogue
    title: A product catalogue
    track: design
    topic: commerce
    roles: [backend, fullstack, frontend, data]
    tags: [catalogue, search-index, caching]
    difficulty: 2
    prompt: Our marketplace sells everything from shirts to laptops. Design the catalogue that sellers update, and that shoppers search and filter by things such as brand, size and price.
    stages:
      requirements: How do the needs of shoppers and sellers compare, and which would you design around?
      estimates: There are 50 million products, each with 4 KB of details, not counting images. How large is the catalogue?
      architecture: Describe how products are stored, given how much they differ. Follow a search for blue shirts in a medium size.
      deep_dive: A seller changes a price. How does the change reach everywhere that shoppers see it?
      scale: We grow tenfold, and large sellers upload millions of changes at once, delaying everyone else's by hours. What changes?
    clarifications:
      - {ask: "How large is the catalogue?", answer: "50 million products of about 4 KB, in 2,000 categories."}
      - {ask: "How much traffic is there?", answer: "30,000 page views, 5,000 searches and 200 updates a second."}
      - {ask: "How quickly must a change show?", answer: "Within a minute. Checkout confirms the price separately."}
      - {ask: "Are stock, reviews and recommendations in scope?", answer: "No."}
    points:
      - text: The catalogue is read far more than it is written, so fast browsing comes first.
        also: ["read heavy, updates can lag a bit", "Shoppers need quick search, while sellers can wait a minute.", "I favour read latency and availability over immediate consistency."]
        wrong: The catalogue is mostly writes, so it should be tuned for sellers' updates.
        level: confirm
        stage: requirements
        probe: How often is a product looked at compared with being edited, and what follows from that?
        hint: Think about who is waiting, and who will leave.
      - text: The catalogue is about 200 GB.
        also: ["about 200 GB", "Fifty million records come to 200 gigabytes.", "Roughly 0.2 TB."]
        wrong: The catalogue is about 200 TB.
        figure: {low: 120000000000, high: 360000000000}
        level: confirm
        stage: estimates
        probe: What do all the product records weigh together?
        hint: A million kilobytes is a gigabyte.
      - text: Searches are served by a search index that is separate from the main product database.
        also: ["elasticsearch for search and facets, db as source of truth", "An inverted index answers the text query and the filters.", "Products are copied into a search engine built for filtering."]
        wrong: A LIKE query on the products table serves text search well at this size.
        level: confirm
        stage: architecture
        probe: What answers a query with two words and three filters over fifty million products?
        hint: The best place to keep the truth may not be the best place to look things up.
      - text: Attributes that vary by category are stored in a flexible structure rather than fixed columns.
        also: ["json column or a document store for attributes", "Each category has a schema that validates its key-value attributes.", "Common fields are columns, and the rest go in an attribute table."]
        wrong: Every possible attribute should have its own column in one table.
        level: detail
        stage: architecture
        probe: Shirts have collar sizes and laptops have memory. How do you add a new category without a migration?
        hint: Only a few fields are common to everything.
      - text: Each change is published as an event that updates the index and the caches.
        also: ["cdc into a queue, reindex and invalidate", "An outbox feeds consumers that refresh the copies.", "An indexer follows the database's changes asynchronously."]
        wrong: Writing to the database and the index in turn from the request keeps them in step.
        level: detail
        stage: deep_dive
        probe: The search cluster is down for five minutes just as the price is saved. How does it end up right?
        hint: The change should wait somewhere until each copy has taken it.
      - text: Bulk imports should go through their own throttled queue, apart from urgent changes.
        also: ["separate low priority lane for bulk uploads", "Each seller gets a fair share of the indexing pipeline.", "Price changes jump ahead of large batch jobs."]
        wrong: One first-in-first-out queue treats all the sellers fairly during a bulk import.
        level: apply
        stage: scale
        probe: A small seller's price fix is stuck behind five million edited descriptions. How do you get it through?
        hint: Not all changes are equally urgent.
    misconceptions:
      - text: Filtering on a product's combined list of colours and list of sizes finds the right variants.
        correction: The colour and the size may belong to different variants, so they must be matched on the same one.
        probe: A shirt comes only in blue small and red medium. What does a search for blue medium return?
    tradeoffs:
      - A separate index makes search fast and flexible, but it is a second copy that lags and must be rebuildable.
      - Indexing each variant gives exact filters, but enlarges the index and needs results grouped by product.
    answer: Reads outnumber writes by more than a hundred to one, so I design for fast browsing and let edits take up to a minute. Fifty million products at 4 KB is 200 GB. A database is the source of truth, with columns for the common fields and a JSON document of attributes that is validated for each category. Product pages come from a cache, and searches go to an inverted index of variants, which handles the text, filters and counts. A price change commits to the database, and change data capture feeds consumers that update the index and clear the cache, catching up after any outage. At ten times the size I would send bulk imports down a separate, throttled queue with a quota for each seller, using version numbers so that an older change never overwrites a newer one.
    quiz:
      prompt: A search index must follow a product database, even across crashes and outages. Which approach is the most reliable?
      right: Replay the database's change log into the index
      wrong: ["Write to both in turn in the request handler", "Write to the index first, then the database", "Have the seller's browser call both of them"]
      explanation: The log holds every committed change in order, so the indexer can resume. Two separate writes can be split by a failure.
