questions:
  - id: design-nightly-sales-reports
    title: Daily sales reports
    track: design
    topic: data-platforms
    roles: [backend, fullstack, data, ml]
    tags: [etl, warehouse, batch]
    difficulty: 1
    prompt: A retailer's analysts run their sales reports on the production orders database, and the shop slows down whenever they do. You are designing a better way to get them their numbers.
    stages:
      requirements: What would you need to find out from the analysts first?
      estimates: The shop adds 2 million order lines a day, at 500 bytes each. How much data is that in a year?
      architecture: Name the main parts, and follow an order from the shop's database to a report.
      deep_dive: Suppose that the data is loaded each night. One load crashes halfway, and you have to run it again. How do you keep the totals right?
      scale: There is ten times the data, and a report on last week now takes an hour. What do you change?
    clarifications:
      - {ask: "How much data is there?", answer: "2 million order lines a day, at 500 bytes each, kept for five years."}
      - {ask: "How fresh must reports be?", answer: "Yesterday's figures, ready by seven in the morning."}
      - {ask: "What do the reports ask?", answer: "Totals by day, product and region, mostly for recent weeks."}
      - {ask: "Do old orders change?", answer: "Sometimes, through refunds. Each row has a last-updated time."}
    points:
      - text: We need to know how fresh the reports have to be.
        also: ["is daily enough or do they need real time", "The acceptable delay decides between batch and streaming.", "We ask which questions they run and how up to date the data must be."]
        wrong: Every report always needs data that is current to the second.
        level: confirm
        stage: requirements
        probe: Which answer from them would decide between a simple nightly job and something more elaborate?
        hint: Think about when an order first has to show up.
      - text: A year of order lines is about 365 GB.
        also: ["about 365gb", "That is roughly 0.4 TB a year.", "It comes to around 350 to 400 gigabytes."]
        wrong: A year of order lines is about 365 TB.
        figure: {low: 230000000000, high: 580000000000}
        level: confirm
        stage: estimates
        probe: What do twelve months of those rows add up to?
        hint: Work out one day first.
      - text: Reports run on a separate copy of the data, such as a warehouse.
        also: ["etl into a warehouse, keep analysts off prod", "Analysts query a read replica instead of the primary.", "Orders are loaded into a columnar analytics database."]
        wrong: Reports should keep running on the production database, with more indexes.
        level: confirm
        stage: architecture
        probe: Where do the analysts' queries run, so that shoppers never feel them?
        hint: The two workloads should not share a machine.
      - text: A scheduled job copies only the rows that changed since its last run.
        also: ["nightly incremental load on updated_at", "Change data capture streams the new and updated orders.", "Each night the pipeline extracts just the previous day's changes."]
        wrong: Copying only the newly created orders also picks up refunds on old ones.
        level: detail
        stage: architecture
        probe: With five years of orders in the source, what exactly gets moved to keep the reports up to date?
        hint: Nearly all of it is the same as yesterday.
      - text: The load is idempotent, so running it again replaces rows instead of adding them twice.
        also: ["upsert by order id", "The job overwrites that day's whole partition.", "Data goes into a staging table and is swapped in with one transaction."]
        wrong: Appending the same rows again leaves the totals unchanged.
        level: detail
        stage: deep_dive
        probe: Half of yesterday's rows are already there. What happens to them on the second run?
        hint: Running twice should look the same as running once.
      - text: Partitioning the table by date lets a report read only the days that it needs.
        also: ["partition by day so it prunes", "Daily totals are precomputed in summary tables.", "Columnar storage sorted by date scans only the relevant data."]
        wrong: A report on last week has to scan all five years of data.
        level: apply
        stage: scale
        probe: The report needs seven days out of five years. How do you stop it from reading the rest?
        hint: Arrange the data the way that it is asked for.
    misconceptions:
      - text: If the nightly job finishes without errors, the numbers must be right.
        correction: A job can succeed while loading too few or too many rows, so counts and totals need checking against the source.
        probe: The extract returns no rows one night, and the job succeeds. Who notices, and when?
    tradeoffs:
      - A nightly batch is simple and easy to rerun, while streaming is fresher and harder to operate.
      - Summary tables make known reports instant, but new questions still need the detailed rows.
    answer: I would first ask which questions the analysts run and how fresh the reports must be. Yesterday's data is enough, so a nightly batch will do. The shop adds 1 GB a day, or about 365 GB a year. Reports move to a separate warehouse. A scheduled job copies the rows changed since its last run from a replica, with a little overlap, and checks its totals against the source. The load is idempotent, because it merges on the order line's id, so a rerun replaces rows instead of doubling them. As the data grows I would partition by date, so that a report reads only its own days, and precompute the common daily totals.
    quiz:
      prompt: A daily load crashes halfway and is run again from the start. Which way of writing keeps the totals correct?
      right: Replacing that day's partition as a whole
      wrong: ["Appending the rows in smaller batches", "Appending with fresh generated ids", "Adding the day's sums to a total"]
      explanation: Replacing gives the same result however often it runs. Appending or adding counts the first attempt's rows twice.

  - id: design-log-search
    title: Searching the logs
    track: design
    topic: data-platforms
    roles: [backend, fullstack, devops, data]
    tags: [logging, search, retention]
    difficulty: 2
    prompt: Engineers debug incidents by logging in to servers one at a time and reading files. You are designing one place where they can search the logs of all 5,000 servers.
    stages:
      requirements: What must this system do for an engineer in an incident, and what must it never do to the applications?
      estimates: Each of the 5,000 servers writes 40 lines a second, at 500 bytes a line. How much is that in a day?
      architecture: Describe the main parts, and follow a log line from an application to a search result.
      deep_dive: An outage makes every service log twenty times as much, faster than you can index it. What happens?
      scale: The volume grows tenfold, but the budget only doubles. What do you change?
    clarifications:
      - {ask: "How much is logged?", answer: "5,000 servers write 40 lines a second each, at 500 bytes a line."}
      - {ask: "How soon must a line be searchable?", answer: "Within about 30 seconds."}
      - {ask: "How long are logs kept?", answer: "Thirty days, though nearly all searches cover the last day."}
      - {ask: "What do people search by?", answer: "A time range, a service, and words or a request id."}
    points:
      - text: New log lines should be searchable within seconds.
        also: ["near real time search across all servers", "Engineers can filter recent logs by time, service and text.", "Logs appear promptly, and collecting them never blocks an application."]
        wrong: New log lines only need to be searchable by the next day.
        level: confirm
        stage: requirements
        probe: An engineer is paged about errors that began a minute ago. What do they need from you?
        hint: Think about how old the interesting lines are.
      - text: The servers write about 8.6 TB of logs a day.
        also: ["around 9tb a day", "That is roughly 8,600 GB daily.", "It comes to nearly ten terabytes each day."]
        wrong: The servers write about 86 GB of logs a day.
        figure: {low: 5500000000000, high: 14000000000000}
        level: confirm
        stage: estimates
        probe: What does the whole fleet produce in twenty-four hours?
        hint: Find the bytes per second, then multiply by 86,400.
      - text: An agent on each server ships the logs to the central system in the background.
        also: ["fluent bit tails the files and forwards them", "A sidecar collects the output and sends it in batches.", "Applications write locally, and a collector forwards asynchronously."]
        wrong: Each application should wait for the search cluster to store every line.
        level: confirm
        stage: architecture
        probe: How do lines get off a server without slowing the application?
        hint: The application need not do the sending.
      - text: Logs are indexed in time-based partitions, so a search reads only a small part of them.
        also: ["elasticsearch with an index per day", "An inverted index maps each word to the lines that contain it.", "Chunks are labelled by service and time, and only the matching ones are scanned."]
        wrong: Each search should scan every stored line from the whole month.
        level: detail
        stage: architecture
        probe: How is the data organised so that finding one request id from the last hour is quick?
        hint: Every search comes with some strong filters.
      - text: A durable queue absorbs the burst while the indexers catch up.
        also: ["kafka in front as a buffer", "Agents spool to disk and back off when the pipeline is full.", "Noisy services are rate limited, with debug lines dropped first."]
        wrong: The applications should block until the indexers catch up.
        level: detail
        stage: deep_dive
        probe: Where do the lines go that you cannot index yet?
        hint: Separate the speed of accepting from the speed of processing.
      - text: Older logs move to compressed object storage, leaving only recent ones on fast machines.
        also: ["hot and cold tiers, old stuff to s3", "Routine lines are sampled, while errors are all kept.", "Shorter retention and indexing fewer fields cut the cost."]
        wrong: All thirty days should stay fully indexed on the fastest disks.
        level: apply
        stage: scale
        probe: Most lines are never read, least of all after the first day. How do you stop paying so much for them?
        hint: Not every line deserves the same treatment.
    misconceptions:
      - text: A queue in front solves any mismatch between logging and indexing speed.
        correction: It only absorbs bursts. If the input stays faster than the indexing, the backlog grows without end.
        probe: The flood lasts for six hours. How old are the newest lines that engineers can search?
    tradeoffs:
      - Indexing every word makes searches fast and ingestion costly. Indexing only labels is cheap, but searches must scan.
      - Dropping lines under pressure protects the applications, but loses evidence just when it is wanted.
    answer: Engineers need new lines searchable within seconds, by time, service and text, and logging must never block an application. The fleet writes 100 MB a second, or about 8.6 TB a day. An agent on each server tails the logs and ships them in batches to a durable queue such as Kafka. Indexers read from it and build inverted indexes partitioned by time, so a search reads only the relevant hours, and expiry just drops old partitions. In a flood, the queue absorbs the burst while the indexers catch up, and per-service limits shed debug lines first. To cut costs I would keep only the last days on fast machines, move older logs to compressed object storage, and sample routine lines.
    quiz:
      prompt: Why do log stores usually keep a separate index for each day or hour?
      right: Old data can be dropped as a whole
      wrong: ["It spreads new writes evenly over all the indexes", "It removes duplicate lines", "It makes replicas unnecessary"]
      explanation: Expiry becomes the removal of one index instead of billions of rows, and searches can skip periods outside their range.

  - id: design-metrics-monitoring
    title: Metrics and alerts
    track: design
    topic: data-platforms
    roles: [backend, devops, data]
    tags: [monitoring, time-series, cardinality]
    difficulty: 3
    prompt: You are designing the system that collects numbers such as request rates and memory use from 20,000 servers. It draws the dashboards and pages the engineer on call.
    stages:
      requirements: What must this system guarantee, and where can it cut corners?
      estimates: Each of the 20,000 servers reports 500 series every 10 seconds. How many samples a second is that?
      architecture: Describe the main parts, and follow a rising error rate from a server to someone's pager.
      deep_dive: A team adds the user id as a label on its request counter. What does that do to you, and how do you respond?
      scale: With ten times the data, a dashboard covering the past year times out. What do you change?
    clarifications:
      - {ask: "How much is collected?", answer: "20,000 servers report 500 series each, every 10 seconds."}
      - {ask: "How quickly must alerts fire?", answer: "Within a minute or two of the problem."}
      - {ask: "How long is data kept?", answer: "A year, but full detail matters only for two weeks."}
      - {ask: "Are logs and traces included?", answer: "No, only numeric series with labels."}
    points:
      - text: Alerting must keep working when the systems that it watches are failing.
        also: ["has to stay up during an outage", "Availability and timely alerts matter more than keeping every sample.", "Losing an odd data point is fine, but missing an incident is not."]
        wrong: Keeping every single sample matters more than alerting on time.
        level: confirm
        stage: requirements
        probe: When is this system needed most, and what follows from that?
        hint: Picture the worst day of the year.
      - text: The system takes about 1 million samples a second.
        also: ["1m per second", "That is a million data points each second.", "Roughly 1,000,000 samples arrive per second."]
        wrong: The system takes about 10 million samples a second.
        figure: {low: 650000, high: 1500000}
        level: confirm
        stage: estimates
        probe: How many data points does the fleet produce in one second?
        hint: Count the series, then allow for the interval.
      - text: Samples are stored in a time-series database, grouped by series and time.
        also: ["scrape into a tsdb like prometheus", "Each series is appended to compressed chunks, with an index on labels.", "Collectors write to a store built for timestamped values, sharded by series."]
        wrong: Each sample should be its own fully indexed row in the main application database.
        level: confirm
        stage: architecture
        probe: What kind of storage suits a flood of appends that are read back as ranges?
        hint: Neighbouring samples look very much alike.
      - text: A rule evaluator regularly queries recent data and fires when a condition has held for a while.
        also: ["run alert rules every 30s against thresholds", "An alert manager groups firing rules and routes them to the pager.", "A stream processor checks windows of samples and notifies the person on call."]
        wrong: Each server should page someone directly on any single bad sample.
        level: detail
        stage: architecture
        probe: What turns stored numbers into one page, without waking someone for a blip?
        hint: Nobody is watching the dashboard at night.
      - text: Every distinct label value creates a new series, so unbounded labels must be limited.
        also: ["cardinality explosion, drop the label", "Each team gets a quota on active series.", "User ids belong in logs or traces, since millions of series would exhaust memory."]
        wrong: A new label adds only a few bytes to each existing series.
        level: detail
        stage: deep_dive
        probe: There are five million users. What happens to the number of things that you store and index?
        hint: Think about what identifies one line on a graph.
      - text: Older data is downsampled into coarser rollups that long queries read.
        also: ["roll up to hourly points", "Recording rules precompute the aggregates that dashboards need.", "Long ranges use stored sums, counts and maxima at a lower resolution."]
        wrong: A graph of a year needs to read every raw sample.
        level: apply
        stage: scale
        probe: The graph is a thousand pixels wide, and each series has three million points. How do you close that gap?
        hint: Do the summarising once, ahead of time.
    misconceptions:
      - text: Averaging each server's 99th percentile gives the fleet's 99th percentile.
        correction: Percentiles cannot be averaged. Merge the histograms and compute the percentile from the result.
        probe: Two equally busy servers take 10 ms and 1,000 ms over every request. What is the 99th percentile of all their requests together?
    tradeoffs:
      - Pulling metrics makes a dead target obvious, while pushing suits short-lived jobs and closed networks.
      - Rollups make long queries cheap, but hide brief spikes unless the maximum is kept too.
    answer: Alerting must keep working while everything else fails, so it runs on separate infrastructure, and losing an odd sample is acceptable. Ten million series every 10 seconds is a million samples a second. Collectors scrape the servers and write to a replicated time-series database, sharded by series, with compressed chunks and a label index. A rule evaluator queries recent data regularly and fires when a condition has held for a while, and an alert manager groups the alerts and pages. Every distinct label value makes a new series, so a user id would explode the cardinality; I would drop that label and set series quotas. For long ranges I would downsample older data into five-minute and hourly rollups.
    quiz:
      prompt: A counter has 100 series. A label with 1,000 possible values is added. How many series can there be now?
      right: 100,000, as they multiply
      wrong: ["1,100, as the new values are added on", "100, as labels are only annotations", "1,000, one per value"]
      explanation: Each distinct combination of label values is its own series, so every existing series can split a thousand ways.

  - id: design-web-crawler
    title: A web crawler
    track: design
    topic: data-platforms
    roles: [backend, data, ml]
    tags: [crawling, queues, deduplication]
    difficulty: 3
    prompt: You are designing a crawler that collects public web pages for a search index. It starts from a list of well-known sites and follows their links.
    stages:
      requirements: What must the crawler do, and what does it owe to the sites that it visits?
      estimates: We want 1 billion pages every 30 days. How many pages a second is that?
      architecture: Describe the main parts, and follow one URL from being discovered to being stored.
      deep_dive: One site has a calendar whose next-month link goes on for ever. How do you keep such sites from swallowing the crawl?
      scale: You now need ten times the pages, on hundreds of machines. How do you divide the work?
    clarifications:
      - {ask: "How many pages do we need?", answer: "1 billion every 30 days, from about 20 million hosts."}
      - {ask: "How large is a page?", answer: "About 100 KB of HTML."}
      - {ask: "Must we run JavaScript?", answer: "No, and skip images and video too."}
      - {ask: "Is ranking in scope?", answer: "No. Store the pages for another team to index."}
    points:
      - text: The crawler must be polite, never overloading any one site.
        also: ["respect robots.txt and rate limit per host", "It obeys each site's crawling rules.", "Requests to the same domain are spaced out."]
        wrong: The crawler should fetch from each site as fast as it possibly can.
        level: confirm
        stage: requirements
        probe: What would make the owner of a small site block you?
        hint: You have far more capacity than they do.
      - text: The crawler must fetch about 400 pages a second.
        also: ["roughly 400 per second", "That is about 386 pages each second.", "It needs just under four hundred fetches a second."]
        wrong: The crawler must fetch about 40,000 pages a second.
        figure: {low: 250, high: 600}
        level: confirm
        stage: estimates
        probe: What steady fetch rate meets that monthly target?
        hint: A month has about two and a half million seconds.
      - text: Fetchers take URLs from a frontier queue, and the links that they find go back into it.
        also: ["url queue, fetch, parse, enqueue new links", "A scheduler hands out URLs from per-host queues to the download workers.", "It is a breadth-first loop over a prioritised list of pages to visit."]
        wrong: One process should follow each link recursively, depth first.
        level: confirm
        stage: architecture
        probe: How does a worker know what to download next, and where does new work come from?
        hint: The output of one step feeds the first step.
      - text: Each URL is normalised and checked against those already seen before it is queued.
        also: ["dedupe with a seen set or bloom filter", "A table of URL hashes stops a page from being fetched twice.", "Links are put in canonical form, and known ones are skipped."]
        wrong: Every link found should be queued, since pages rarely link to the same URL.
        level: detail
        stage: architecture
        probe: A million pages link to the same home page, spelt in slightly different ways. How do you fetch it just once?
        hint: The crawler needs a memory.
      - text: A budget of pages or depth for each site stops endless URLs from taking over.
        also: ["cap depth and pages per domain", "Sites that keep returning near-duplicate content lose priority.", "Repeating URL patterns are detected and cut off."]
        wrong: The set of seen URLs is enough to stop an endless calendar.
        level: detail
        stage: deep_dive
        probe: Every one of those URLs really is new. What makes you stop?
        hint: Decide how much any one site is worth.
      - text: URLs are partitioned by host, so one machine enforces each site's rate limit.
        also: ["shard by domain hash", "Each worker owns a set of sites, with their queues and robots rules.", "Discovered links are forwarded to the node responsible for that host."]
        wrong: Partitioning by the full URL keeps each site on one machine.
        level: apply
        stage: scale
        probe: How do you keep hundreds of machines from all hitting one site together, without a central lock?
        hint: Choose the partition key with the sites in mind.
    misconceptions:
      - text: A Bloom filter of seen URLs can never make the crawler miss a page.
        correction: A false positive reports a new URL as seen, so that page is skipped.
        probe: A brand-new URL happens to hash to bits that are all set. What do you do with it?
    tradeoffs:
      - A Bloom filter saves memory but skips a few new pages, while an exact set costs more storage and lookups.
      - Every fetch spent refreshing a known page is one not spent on discovering a new one.
    answer: The crawler should cover useful pages and stay polite, obeying robots.txt and never overloading a site. A billion pages in 30 days is about 400 a second. Fetchers take URLs from a frontier, which has a queue and a next allowed time for each host. Pages go to object storage, and a parser extracts their links. Each link is normalised and checked against the set already seen before it joins the frontier. An endless calendar yields new URLs for ever, so each site gets a budget of pages and depth, and near-duplicate content lowers its priority. To scale, I would partition by host, so that one machine owns a site's queue, seen set and rate limit, and others forward links to it.
    quiz:
      prompt: A crawler records visited URLs in a Bloom filter. Which mistake can that cause?
      right: Skipping a new page
      wrong: ["Fetching a recorded page a second time", "Forgetting the oldest URLs as it fills", "Storing a page under the wrong URL"]
      explanation: A Bloom filter can wrongly say that it has seen something, but never forgets what was added.

  - id: design-document-question-answering
    title: Answers from company documents
    track: design
    topic: data-platforms
    roles: [backend, fullstack, data, ml]
    tags: [retrieval, llm, permissions]
    difficulty: 3
    prompt: Staff want to ask questions in plain language and have a language model answer from the company's documents. The documents change daily, and some are confidential.
    stages:
      requirements: What must be true of an answer before staff can rely on it?
      estimates: Suppose 2 million documents each yield 10 vectors, and a vector takes 4 KB. How much space do the vectors need?
      architecture: Describe the main parts, and follow one question through to its answer.
      deep_dive: An intern asks about salaries, and the best source is a file that only the personnel team may read. How do you prevent a leak?
      scale: With ten times the documents, the right passage often loses out to similar-looking ones. How do you restore the quality?
    clarifications:
      - {ask: "How many documents are there?", answer: "2 million, of about ten pages each."}
      - {ask: "How many questions are asked?", answer: "About 50,000 a day, and an answer should start within three seconds."}
      - {ask: "How fresh must answers be?", answer: "An edit should count within 15 minutes."}
      - {ask: "Do we train our own model?", answer: "No, we call a hosted one. Each document has an access list."}
    points:
      - text: Answers must be grounded in the documents, with sources that the reader can check.
        also: ["cite sources, no hallucinating", "The system says that it does not know when nothing supports an answer.", "Each claim should come from a current document that the asker may read."]
        wrong: A fluent, confident answer is reliable enough without any source.
        level: confirm
        stage: requirements
        probe: The assistant states a holiday policy with great confidence. How can the reader tell whether it is true?
        hint: Models can make things up.
      - text: The vectors need about 80 GB.
        also: ["80gb", "That is roughly 80,000 MB.", "The embeddings take around eighty gigabytes."]
        wrong: The vectors need about 8 TB.
        figure: {low: 50000000000, high: 130000000000}
        level: confirm
        stage: estimates
        probe: How large are all those vectors together?
        hint: Count the vectors first.
      - text: The most relevant passages are retrieved and given to the model with the question.
        also: ["rag, top k chunks go in the prompt", "A search step finds context, and the model answers from it.", "The question is embedded and its nearest passages are passed to the model."]
        wrong: The model is retrained on the documents each day and answers from memory.
        level: confirm
        stage: architecture
        probe: The model has never seen your documents. How does it come to know the answer?
        hint: It can read a few pages at a time, but not millions.
      - text: An ingestion pipeline splits documents into chunks and indexes them whenever they change.
        also: ["chunk, embed, upsert into a vector db", "Connectors pick up edits and replace that document's passages in the index.", "Documents are parsed into sections ahead of time and added to a search index."]
        wrong: Every document is embedded afresh each time someone asks a question.
        level: detail
        stage: architecture
        probe: What happens to a fifty-page document between being saved and being findable?
        hint: Only a paragraph of it may be relevant to any question.
      - text: Retrieval filters by the asker's permissions before any text reaches the model.
        also: ["acl filter on the search", "Each chunk carries its access list, which is checked at query time.", "The search runs as the user, so forbidden documents never enter the prompt."]
        wrong: Telling the model not to reveal confidential text is enough to prevent a leak.
        level: detail
        stage: deep_dive
        probe: At which step is that file kept out, and by what?
        hint: Assume that the model may repeat anything it is shown.
      - text: A reranker picks the best passages from a wider set of retrieved candidates.
        also: ["hybrid search plus a reranker", "Keyword matching is combined with vectors, and recall is measured on labelled questions.", "Metadata filters and removing outdated duplicates narrow the candidates."]
        wrong: A larger language model makes up for the right passage not being retrieved.
        level: apply
        stage: scale
        probe: The right passage now comes thirtieth, and you pass on only five. What do you add?
        hint: A quick, rough search can be followed by a slower, careful one.
    misconceptions:
      - text: Giving the model retrieved passages guarantees that it will not make things up.
        correction: Retrieval can miss, and the model can misread or go beyond its sources, so answers still need evaluating.
        probe: No document covers the question, but the search still returns its five nearest passages. What does the model do?
    tradeoffs:
      - Small chunks match precisely but lose context. Large ones keep context but blur the match and cost more tokens.
      - Copying permissions into the index is fast but can lag, while checking them at the source is current but slower.
    answer: Answers must be grounded in current documents, with sources to check, and the assistant should admit when it finds nothing. 20 million vectors at 4 KB is 80 GB. An ingestion pipeline splits each changed document into chunks, embeds them and replaces them in the index, along with their access lists. For a question, we retrieve the most relevant passages and give them to the model, which answers with citations. Retrieval filters by the asker's permissions before any text reaches the model, since a prompt is no security boundary. As the collection grows, I would combine keyword and vector search, fetch a wider set of candidates and let a reranker pick the best, measuring recall on a set of real questions.
    quiz:
      prompt: An assistant answers from retrieved company documents. Where should access control be enforced?
      right: In retrieval, before the model sees the text
      wrong: ["In a system prompt that lists the rules", "In a filter on the finished answer", "In the citations shown to the user"]
      explanation: Anything in the model's context can leak, perhaps paraphrased. Text that is never retrieved cannot.

  - id: design-video-recommendations
    title: What to watch next
    track: design
    topic: data-platforms
    roles: [backend, data, ml]
    tags: [recommendations, ranking, embeddings]
    difficulty: 3
    prompt: A video site with ten million videos wants a personal row of twenty suggestions on its home page. You are designing the system that chooses them.
    stages:
      requirements: How would you define success for this system?
      estimates: The home page is loaded 5,000 times a second. If a model scored all ten million videos for each load, how many scores a second would that be?
      architecture: Describe the main parts, and follow one page load to its twenty videos.
      deep_dive: A video was uploaded a minute ago, and nobody has watched it. How does it ever get recommended?
      scale: Traffic grows tenfold, and you cannot afford ten times the model servers. What do you change?
    clarifications:
      - {ask: "How large is the site?", answer: "50 million daily viewers and ten million videos, with 50,000 new ones a day."}
      - {ask: "What is the traffic?", answer: "5,000 home page loads a second."}
      - {ask: "How fast must it be?", answer: "200 ms for the whole row."}
      - {ask: "What data do we have?", answer: "Each video's title, topic and creator, and whatever viewer actions you choose to record."}
    points:
      - text: Success is measured by real engagement, such as watch time, instead of clicks alone.
        also: ["optimise watch time or retention", "We pick a metric of viewer satisfaction and test it in an A/B experiment.", "Good suggestions are ones that people finish and come back for."]
        wrong: The click rate alone is a complete measure of good recommendations.
        level: confirm
        stage: requirements
        probe: Which number would tell you that the suggestions are good, and not merely tempting?
        hint: Think about a misleading thumbnail.
      - text: Scoring every video would take about 50 billion scores a second.
        also: ["50bn per second", "That is fifty billion predictions each second.", "Roughly 50,000 million videos would be scored per second."]
        wrong: Scoring every video would take about 50 million scores a second.
        figure: {low: 30000000000, high: 80000000000}
        level: confirm
        stage: estimates
        probe: How many predictions does that traffic need in one second?
        hint: Every page load brings the whole catalogue with it.
      - text: A cheap retrieval step picks a few hundred candidates, which a heavier model then ranks.
        also: ["two stage, candidate generation then ranking", "Nearest-neighbour search over embeddings makes a shortlist for the ranker.", "Collaborative filtering narrows the catalogue before detailed scoring."]
        wrong: The ranking model scores all ten million videos on every page load.
        level: confirm
        stage: architecture
        probe: How do you get from ten million videos to twenty in 200 ms?
        hint: Not every video deserves the same effort.
      - text: Logs of what viewers were shown and watched are used to train the models offline.
        also: ["log impressions and watches, retrain daily", "Interaction events flow into a pipeline that builds features and training data.", "A batch job learns embeddings from viewing history and publishes them for serving."]
        wrong: The models are trained from scratch during each page load.
        level: detail
        stage: architecture
        probe: Where does the system's knowledge of people's tastes come from, and how is it kept current?
        hint: Follow the data in the other direction, away from the page.
      - text: New videos get some exploratory exposure, guided by their content, to gather feedback.
        also: ["cold start, use metadata and explore a bit", "The title, topic and creator give an embedding before anyone has watched.", "A bandit reserves a few slots for fresh uploads."]
        wrong: Collaborative filtering alone recommends a video that nobody has watched.
        level: detail
        stage: deep_dive
        probe: It needs views to be suggested, and suggestions to get views. How do you break that circle?
        hint: You know some things about it already, and can afford a small gamble.
      - text: Caching each viewer's ranked list avoids running the model on every page load.
        also: ["precompute recs for active users", "A light pre-ranker leaves fewer candidates for the expensive model.", "A distilled or quantised model makes each score cheaper."]
        wrong: Sending more candidates to the ranking model lowers the cost.
        level: apply
        stage: scale
        probe: The cost is page loads, times candidates, times the price of a score. Which do you reduce, and how?
        hint: A person's taste changes little between two refreshes.
    misconceptions:
      - text: A model that scores better on past logs is sure to do better with real viewers.
        correction: The logs reflect what the old system chose to show, so only a live experiment settles it.
        probe: The new model loves videos that the old one never showed. What do your logs say about them?
    tradeoffs:
      - Precomputed lists are cheap and fast, but miss what the viewer did a minute ago.
      - Exploration costs a little engagement now in return for better data and a chance for new creators.
    answer: I would measure success by watch time and return visits in an A/B test, not by clicks alone. Scoring every video for 5,000 loads would be 50 billion scores a second, which is far too many. A cheap retrieval step picks a few hundred candidates, from embedding neighbours, subscriptions and trending videos. A heavier model ranks them, and a last pass removes watched videos and adds variety. We log what was shown and watched, and train the models offline on that. A new video gets an embedding from its title, topic and creator, and some exploratory exposure to gather feedback. At ten times the traffic I would cache each viewer's ranked list for a while and add a light pre-ranker, with popular videos as the fallback.
    quiz:
      prompt: Why do large recommenders retrieve candidates first and rank them afterwards?
      right: The best model is too slow for all items
      wrong: ["Retrieval is more accurate than the ranking model is", "It removes popularity bias", "It needs no training data"]
      explanation: A rich model can score only hundreds of items in the time allowed, so a cheaper step must first narrow down the millions.

  - id: design-ad-click-counting
    title: Counting advert clicks
    track: design
    topic: data-platforms
    roles: [backend, data]
    tags: [stream-processing, deduplication, windows]
    difficulty: 4
    prompt: An advertising network charges for each click. You are designing the system that counts clicks for each advert and minute, for both live dashboards and invoices.
    stages:
      requirements: What do the dashboards and the invoices each need from these counts?
      estimates: There are 500 million clicks a day, and the peak rate is 5 times the average. How many clicks a second is the peak?
      architecture: Describe the main parts, and follow one click to a number on a dashboard.
      deep_dive: A counting worker crashes and reads the last minute of clicks again. How do you avoid charging twice?
      scale: Traffic grows tenfold, and one advert alone gets a third of all the clicks. What do you change?
    clarifications:
      - {ask: "How many clicks are there?", answer: "500 million a day, peaking at 5 times the average, over 2 million adverts."}
      - {ask: "How fresh must counts be?", answer: "Dashboards within a minute. Invoices are made the next day."}
      - {ask: "Can clicks arrive late?", answer: "Yes. Most take seconds, but a few take hours."}
      - {ask: "Is fraud detection in scope?", answer: "No, another team flags fraudulent clicks."}
    points:
      - text: Invoices need every click counted exactly once, while dashboards may be approximate.
        also: ["billing must be exact, dashboards just fast", "No click may be lost or double counted in what we charge.", "Live numbers favour freshness, and final numbers favour accuracy."]
        wrong: Approximate counts are good enough for invoices.
        level: confirm
        stage: requirements
        probe: Where would an error of one per cent matter, and where would an hour's delay?
        hint: One of the two involves money changing hands.
      - text: The peak is about 29,000 clicks a second.
        also: ["around 30k per second", "That is nearly thirty thousand clicks each second.", "The busiest periods see roughly 29,000 per second."]
        wrong: The peak is about 2,900 clicks a second.
        figure: {low: 19000, high: 45000}
        level: confirm
        stage: estimates
        probe: What rate must you handle at the busiest time of day?
        hint: Find the average for a second first.
      - text: Clicks go into a durable log, from which a stream processor aggregates them.
        also: ["kafka then flink then an olap store", "Raw events are queued and consumers sum them per advert and minute.", "Every click is appended to a replayable stream, and micro-batches update the totals."]
        wrong: Each click should directly increment one row in the billing database.
        level: confirm
        stage: architecture
        probe: What sits between the server that receives a click and the table of totals?
        hint: You may want to count the same clicks again later.
      - text: A click is counted in the minute when it happened, not the minute when it arrived.
        also: ["event time windows with watermarks", "Late events update their original window.", "A later batch over the raw clicks puts stragglers in the right minute."]
        wrong: A click is counted in the minute when the worker happens to process it.
        level: detail
        stage: architecture
        probe: A click from 12:00 reaches the counter at 12:07. How is it handled?
        hint: Each click has two different times.
      - text: Counts are committed together with the log position, so a replay does not add them again.
        also: ["checkpoint offsets with state, idempotent sink", "Each click has a unique id, and repeats are dropped.", "The worker overwrites each window's total instead of incrementing it."]
        wrong: At-least-once delivery by itself makes sure that each click is counted once.
        level: detail
        stage: deep_dive
        probe: The totals were written, but the worker died before noting how far it had read. What makes the rerun harmless?
        hint: Either the two writes happen as one, or repeating one changes nothing.
      - text: The hot advert's clicks are split over several keys, whose partial counts are then added.
        also: ["salt the key and merge", "Each collector pre-aggregates locally before the final sum.", "Partitioning by click id spreads the load, with a second stage for totals."]
        wrong: Adding partitions spreads one advert's clicks even when they are keyed by advert.
        level: apply
        stage: scale
        probe: One worker is drowning while the rest sit idle. How do you share out that advert?
        hint: A sum can be worked out in parts.
    misconceptions:
      - text: Turning on exactly-once mode in the stream processor removes every kind of duplicate.
        correction: It covers the processor's own replays. A click sent twice is two events, and outside stores need idempotent or transactional writes.
        probe: A phone retries its request, and both copies reach the log. How many does the processor count?
    tradeoffs:
      - Waiting longer for late clicks makes each window more complete, but delays it and holds more state.
      - A batch recount gives auditable invoices, at the cost of a second path that must agree with the first.
    answer: Invoices need every click counted exactly once, while dashboards need speed and may be approximate. The average is about 5,800 clicks a second, so the peak is about 29,000. Each click carries a unique id and goes into a durable log. A stream processor drops repeated ids, counts by advert and by the minute when the click happened, and writes to an analytics store. It checkpoints its counts together with its log position, and overwrites each window's total, so a replay adds nothing twice. A nightly recount from the raw clicks takes in stragglers and produces the invoices. For a hot advert, I would split its clicks over several salted keys and add up the partial counts in a second stage.
    quiz:
      prompt: A stream job may replay events after a crash, recomputing the same totals. Which write to its results table is safe to repeat?
      right: Setting the window's total
      wrong: ["Atomically adding the batch to the total", "Inserting a row with a new random id", "Adding one under a lock"]
      explanation: Setting a key to the same value twice changes nothing. An increment counts twice when repeated, however atomic it is.

  - id: design-change-data-capture
    title: Streaming database changes
    track: design
    topic: data-platforms
    roles: [backend, devops, data]
    tags: [change-data-capture, replication, ordering]
    difficulty: 4
    prompt: A search index, a cache and a warehouse each hold a copy of data from the main relational database, and they keep drifting out of step. You are designing a platform that delivers the database's changes to them.
    stages:
      requirements: What must the platform guarantee to the systems that consume it?
      estimates: The database changes 10,000 rows a second, and each change takes 1 KB. How much space do 7 days of changes need?
      architecture: Describe the main parts, and follow one committed update to the search index.
      deep_dive: A new consumer needs a whole table of a billion rows, and writes cannot be paused. How do you get it started?
      scale: The write rate grows tenfold, and the warehouse falls hours behind, applying changes one by one. What do you change?
    clarifications:
      - {ask: "How many changes are there?", answer: "10,000 rows a second, at 1 KB each, kept for 7 days."}
      - {ask: "How much lag is acceptable?", answer: "Seconds for search and the cache, and 15 minutes for the warehouse."}
      - {ask: "Are rows deleted?", answer: "Yes, outright. Every table has a primary key."}
      - {ask: "Must consumers see whole transactions at once?", answer: "No, but each row must end up correct."}
    points:
      - text: Every committed change must reach each consumer, deletes included.
        also: ["at least once, nothing missed", "The copies must eventually match the source.", "No change is lost, and each row's changes arrive in order."]
        wrong: Missing an occasional change is harmless, because the copies correct themselves.
        level: confirm
        stage: requirements
        probe: A consumer is down for an hour. What must be true once it has recovered?
        hint: Think about why the copies drift today.
      - text: Seven days of changes take about 6 TB.
        also: ["about 6tb", "That is roughly 6,000 GB.", "A week comes to around six terabytes before replication."]
        wrong: Seven days of changes take about 60 GB.
        figure: {low: 4000000000000, high: 9500000000000}
        level: confirm
        stage: estimates
        probe: How large is one copy of a week's changes?
        hint: A week has about 600,000 seconds.
      - text: A connector reads the database's transaction log and publishes each change to a stream.
        also: ["tail the wal or binlog with debezium into kafka", "Logical replication supplies the committed changes.", "A trigger writes each change to an outbox table, which is relayed to a broker."]
        wrong: The application writes to the database and then to each copy, which keeps them consistent.
        level: confirm
        stage: architecture
        probe: How do you learn of every change, including one made by hand in a SQL console?
        hint: The database already tells its replicas.
      - text: Changes are partitioned by primary key, so each row's changes stay in order.
        also: ["key the topic by row id", "Each event carries its log position, and consumers ignore older versions.", "All updates to one record go through the same partition and consumer."]
        wrong: Changes can be spread over partitions at random without affecting their order.
        level: detail
        stage: architecture
        probe: A price is set to 5 and then to 7, and consumers work in parallel. What keeps the index from ending on 5?
        hint: Only some changes need ordering relative to each other.
      - text: The consumer loads a snapshot, then applies the changes from the log position where the snapshot began.
        also: ["snapshot at an lsn, then stream from there", "The table is copied in chunks while streaming, with newer versions winning.", "We note the offset, backfill, and replay the overlap with idempotent upserts."]
        wrong: The consumer copies the table, then applies only changes made after the copy finished.
        level: detail
        stage: deep_dive
        probe: The copy takes six hours, and rows change throughout. How do you join it to the live changes with no gap?
        hint: You need a bookmark, and it matters when you take it.
      - text: The consumer merges changes in batches, keeping only the latest for each row.
        also: ["micro batch and bulk merge", "Changes land in staging files and are upserted every few minutes.", "Several consumers apply different keys in parallel."]
        wrong: Keeping the changes for longer lets a consumer that is too slow catch up.
        level: apply
        stage: scale
        probe: Each statement costs the warehouse nearly the same for one row as for a million. How do you use that?
        hint: It has fifteen minutes, and needs only the final state.
    misconceptions:
      - text: Polling an updated-at column captures every change.
        correction: It misses deleted rows, and can miss transactions that commit after a later timestamp has been read.
        probe: A row is deleted between two polls. What does the next query return for it?
    tradeoffs:
      - Reading the log catches everything but exposes the table schema to consumers. An outbox gives stable events but needs application changes.
      - Making the database keep its log for a stalled connector prevents gaps, but can fill its disk.
    answer: Every committed change, deletes included, must reach each consumer, in order for each row, so that the copies converge. 10 MB a second for a week is about 6 TB. A connector reads the database's transaction log and publishes each change to Kafka, partitioned by primary key so that a row's changes stay in order. Consumers keep their own offsets and apply idempotent upserts, as delivery is at least once. A new consumer loads a consistent snapshot tied to a log position and then applies the changes from that position, so there is no gap. When the warehouse lags, I would merge changes in batches every few minutes, keeping only the latest for each row, and share the partitions among several consumers.
    quiz:
      prompt: A job polls a table for rows whose updated-at time is newer than its last run. What can it never see?
      right: Deleted rows
      wrong: ["Rows inserted since the last run", "The newest value of an updated row", "Rows changed by another service"]
      explanation: A row that has been deleted outright is no longer there to match the query. The transaction log does record the delete.

  - id: design-feature-store
    title: A feature store
    track: design
    topic: data-platforms
    roles: [data, ml]
    tags: [machine-learning, features, leakage]
    difficulty: 4
    prompt: Several teams build models from inputs such as a customer's number of purchases in the past week. Each computes them in its own way, and models that test well disappoint in production. You are designing a shared feature store.
    stages:
      requirements: What must the store guarantee to a team that trains and then serves a model?
      estimates: There are 100 million customers, each with 500 features of 8 bytes. How much space do the current values take?
      architecture: Describe the main parts, and follow a purchase until it affects a live prediction.
      deep_dive: A team wants training data for a year of past fraud decisions. How do you choose the feature values for each example?
      scale: Predictions grow tenfold. One model looks up its hundreds of features separately, and its slowest requests miss their deadline. What do you change?
    clarifications:
      - {ask: "How much data is there?", answer: "100 million customers with 500 features of 8 bytes, and two years of history."}
      - {ask: "How fast must serving be?", answer: "10 ms to fetch the features, for 20,000 predictions a second."}
      - {ask: "How fresh must features be?", answer: "A day old is fine for most, but fraud counters need seconds."}
      - {ask: "Do we host the models too?", answer: "No, only their inputs."}
    points:
      - text: A feature must have the same value in training as it would have had in serving.
        also: ["no training serving skew", "One shared definition is used both offline and online.", "Models must see consistently computed inputs in development and production."]
        wrong: Training and serving can safely compute a feature in different ways.
        level: confirm
        stage: requirements
        probe: What about the inputs could make a model that tests well do badly once it is live?
        hint: The same number is worked out in two places.
      - text: The current values take about 400 GB.
        also: ["400gb", "That is roughly 0.4 TB.", "It comes to four hundred gigabytes before overhead."]
        wrong: The current values take about 40 TB.
        figure: {low: 250000000000, high: 650000000000}
        level: confirm
        stage: estimates
        probe: How large is one full set of values for all the customers?
        hint: Size a single customer first.
      - text: An online store serves the latest values, while an offline store keeps the history for training.
        also: ["redis for serving, warehouse for training", "A key-value store answers live lookups, and a data lake holds timestamped values.", "Features are written to both a low-latency store and a historical one."]
        wrong: Live predictions should query the warehouse's full history directly.
        level: confirm
        stage: architecture
        probe: One reader wants a single customer in milliseconds, and another wants two years of everyone. How do you serve both?
        hint: One kind of storage will not suit the two.
      - text: Streaming jobs keep the fast-changing features fresh, while batch jobs compute the rest.
        also: ["flink for real time counters, nightly spark for the others", "A stream processor updates windowed aggregates as events arrive.", "Purchase events are consumed from a log and materialised into the online store."]
        wrong: A nightly batch keeps a ten-minute fraud counter fresh enough.
        level: detail
        stage: architecture
        probe: One feature counts the last ten minutes, and another the last year. How does each get computed?
        hint: They need very different schedules.
      - text: Each example gets the feature values that were available at the time of its prediction.
        also: ["point in time join, no leakage", "An as-of join takes the latest value before the event.", "We log the features as they were served and train on those logs."]
        wrong: Each example gets the customer's latest feature values.
        level: detail
        stage: deep_dive
        probe: A customer's chargeback count rose a week after the fraud. Which value belongs in that training row, and why?
        hint: Ask what the model could have known.
      - text: Storing an entity's features together lets one batched read replace many lookups.
        also: ["one row per customer, multi get", "Features are precomputed into a single vector for each model.", "Hot entities are cached in the model server, with timeouts and defaults for stragglers."]
        wrong: Spreading one customer's features over more shards lowers the tail latency.
        level: apply
        stage: scale
        probe: A prediction is as slow as the slowest of its lookups. How do you give it fewer chances to be unlucky?
        hint: Those lookups are nearly all about the same customer.
    misconceptions:
      - text: Joining labels to today's feature table gives valid training data.
        correction: Today's values include information from after each event, which inflates the test results.
        probe: Accounts are frozen once fraud is confirmed, and being frozen is a feature. What does the model learn?
    tradeoffs:
      - Logging served features matches production exactly, but a new feature has no history. Backfilling gives history at once, with a risk of skew.
      - Streaming features are fresher, but cost more to run and to backfill than batch ones.
    answer: A feature must have the same value in training as it would in serving, so each is defined once in a registry. 100 million customers at 4 KB is 400 GB. An online key-value store holds the latest values, and an offline store keeps timestamped history. A purchase goes on a stream, where a job updates the fast-changing counters in both stores, and batch jobs compute the slower features. For training, a point-in-time join gives each example only the values that were available when its prediction was made, which prevents leakage. To cut tail latency I would store a customer's features together and fetch them in one batched read, with a timeout and defaults.
    quiz:
      prompt: A training example is a payment made on 3 March. Which value of the customer's chargeback count should it use?
      right: The last one available before the payment
      wrong: ["The most recent one in the table today", "The one from the end of that month", "The one from when it was labelled"]
      explanation: The live model will know only what was available at the time. Any later value may leak the outcome into the input.

  - id: design-llm-serving
    title: Serving a language model
    track: design
    topic: data-platforms
    roles: [backend, devops, ml]
    tags: [llm, gpu, batching]
    difficulty: 5
    prompt: Your company runs a large language model on its own GPUs for a chat product. Prompts and replies vary greatly in length, and the GPUs are by far the largest cost. You are designing the serving system.
    stages:
      requirements: Which measures of performance would you set targets for?
      estimates: At peak there are 500 requests a second, and a reply averages 400 tokens. One replica generates 2,500 tokens a second. How many replicas is that, with no headroom?
      architecture: Describe the main parts, and follow one chat request through to its last token.
      deep_dive: With long conversations, a replica runs out of GPU memory although the weights fit easily. What is using it, and how do you manage it?
      scale: Traffic grows tenfold, and most requests repeat a long system prompt and the earlier turns of their chat. How do you get more out of each GPU?
    clarifications:
      - {ask: "What is the traffic?", answer: "500 requests a second at peak, with replies of about 400 tokens."}
      - {ask: "How long are prompts?", answer: "Typically 2,000 tokens, and up to 32,000."}
      - {ask: "What can one replica do?", answer: "About 2,500 output tokens a second across all its requests. A new one takes five minutes to start."}
      - {ask: "What kind of model is it?", answer: "A decoder-only transformer. Training it is out of scope."}
    points:
      - text: The time to the first token needs its own target, apart from the speed of generation.
        also: ["ttft and tokens per second", "We track how soon a reply starts and the delay between tokens.", "Users need a quick first word, balanced against throughput per GPU."]
        wrong: The average total response time is the only latency that matters.
        level: confirm
        stage: requirements
        probe: A full reply takes ten seconds. What decides whether that feels fast or slow to the user?
        hint: People read while the model writes.
      - text: The peak needs about 80 replicas.
        also: ["80", "That is roughly eighty copies of the model.", "Around 80 model servers cover the load."]
        wrong: The peak needs about 8 replicas.
        figure: {low: 55, high: 125}
        level: confirm
        stage: estimates
        probe: How many copies of the model does it take to keep up with that output?
        hint: Find the total tokens per second first.
      - text: A router queues requests and sends each to a replica with spare capacity.
        also: ["gateway picks the least loaded gpu and streams back", "Load is balanced by outstanding tokens instead of request counts.", "A scheduler with admission control assigns work to the model servers."]
        wrong: Round robin balances the load well, because all requests cost the same.
        level: confirm
        stage: architecture
        probe: One request can cost a hundred times as much as another. How do you decide where each one goes?
        hint: Counting requests says little about how busy a machine is.
      - text: Each replica batches many requests, adding and removing them at every token step.
        also: ["continuous batching", "Sequences share each forward pass, and a finished one frees its slot at once.", "In-flight batching lets new requests join without waiting for the longest reply."]
        wrong: Each replica is most efficient when it generates one reply at a time.
        level: detail
        stage: architecture
        probe: How do you keep a GPU busy when replies start and finish at different times?
        hint: Reading the weights costs the same for one sequence as for fifty.
      - text: The attention key-value cache grows with every token, so it must be allocated carefully.
        also: ["its the kv cache, use paged attention", "Cached keys and values are kept in small blocks, and requests wait or are pre-empted when they run out.", "Quantising the KV cache and capping the context limits the memory per sequence."]
        wrong: Each request loads its own copy of the weights, which fills the memory.
        level: detail
        stage: deep_dive
        probe: What does the model keep for each active conversation, and what do you do when there is no room for more?
        hint: It avoids redoing work on earlier tokens, at a price.
      - text: Prefix caching reuses the computation for the shared start of a prompt.
        also: ["cache the kv for the common prefix", "A conversation is routed to the replica that already holds its cached context.", "Only the new tokens need prefilling when earlier turns are kept."]
        wrong: The whole prompt must be processed from scratch on every turn.
        level: apply
        stage: scale
        probe: Nine tenths of each prompt has been processed before. How do you profit from that across many replicas?
        hint: What the model computes for a token depends only on what came before it.
    misconceptions:
      - text: Generating tokens for a single request is limited by the GPU's arithmetic speed.
        correction: At small batch sizes it is limited by memory bandwidth, since the weights are read for every token.
        probe: Why would eight requests together take barely longer per token than one alone?
    tradeoffs:
      - Larger batches lower the cost of a token, but slow each user's stream.
      - Routing a chat to the same replica raises cache hits, but can unbalance the load.
      - Quantisation frees memory and speeds up generation, with some risk to quality that must be measured.
    answer: I would set separate targets for the time to the first token and the speed of generation, and then maximise throughput per GPU within them. 200,000 tokens a second at 2,500 each is 80 replicas. A gateway applies quotas, and a router queues requests and sends each to a replica with spare capacity, measured in tokens. The replica processes the prompt and streams tokens back, using continuous batching, so requests join and leave at every step. Memory goes to the key-value cache, which grows with every token of every active sequence. I would allocate it in pages, admit requests only when there is room and pre-empt when necessary. At ten times the load, prefix caching reuses the work for system prompts and earlier turns, with each chat routed to the replica that holds its prefix.
    quiz:
      prompt: On a language model server, which use of GPU memory grows with both the number and the length of active conversations?
      right: The attention key-value cache
      wrong: ["The weights, which are copied for each request", "The optimiser's state", "The token embedding table"]
      explanation: Keys and values are kept for the tokens of every active sequence. The weights are shared and fixed, and serving has no optimiser.
