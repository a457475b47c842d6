BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE assignment_entries (
	assignment TEXT NOT NULL, 
	person TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	interview TEXT, 
	compared BOOLEAN NOT NULL, 
	PRIMARY KEY (assignment, person)
);
CREATE TABLE assignments (
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE events (
	interview TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (interview, seq)
);
INSERT INTO "events" VALUES('4af71af11a54',0,'{"at":1798895410.0680022,"event":{"kind":"opened","id":"4af71af11a54","person":{"tenant":"test:server","id":"candidate"},"place":{"platform":"test","tenant":"test:server","channel":"c","thread":"t2","private":false},"options":{"track":"mix","topic":null,"role":null,"level":null,"minutes":30,"timed":true,"style":"neutral","language":"python","focus":null,"questions":["last-seat","longest-plateau","shortener"],"pack":null,"pack_file":null,"private":false},"briefing":{"level":null,"weak_topics":[],"seen":[],"favoured":[],"profile":[]},"seed":236252858634310,"place_in_queue":null}}');
INSERT INTO "events" VALUES('4af71af11a54',1,'{"at":1798895410.0806751,"event":{"kind":"said","text":"I''m Hotseat, an automated interviewer. Answer as you would in a real interview, and ask if anything is unclear. We have 3 questions.\nEveryone in this channel can read this thread and its report; only your messages count.\nJust type your answer; code goes in a code block. You can also say `hint`, `skip`, `run` (try code without a score), `score`, `pause`, `resume` or `end`."}}');
INSERT INTO "events" VALUES('4af71af11a54',2,'{"at":1798895410.0813515,"event":{"kind":"question_asked","question":{"id":"last-seat","title":null,"track":"fundamentals","topic":"databases","roles":[],"tags":[],"difficulty":3,"minutes":null,"prompt":"Two people book the last seat at the same moment. How do you make sure only one gets it?","points":[{"text":"Checking and then writing is a race, because both can see the seat as free.","also":[],"wrong":null,"level":"confirm","stage":null,"figure":null,"probe":"Walk me through both requests step by step. Where can it go wrong?","hint":"Think about the moment between the read and the write."},{"text":"A row lock or a unique constraint makes the second booking wait or fail.","also":["select for update so the second one waits"],"wrong":null,"level":"detail","stage":null,"figure":null,"probe":"What stops the second request?","hint":"The database can enforce it."},{"text":"Under heavy contention, waiting on locks exhausts connections, so queue the requests.","also":[],"wrong":null,"level":"apply","stage":null,"figure":null,"probe":"Now 50,000 people want the same hundred seats. What happens to your database?","hint":null}],"misconceptions":[{"text":"Any transaction prevents the double booking by itself.","correction":"At read committed, both transactions can read the seat as free.","probe":"Both transactions read before either writes. What does each one see?"}],"hints":[],"clarifications":[{"ask":"Which database is it?","answer":"PostgreSQL, at read committed."}],"answer":"Let the database decide, with a lock or a constraint.","quiz":null,"stages":{},"tradeoffs":[],"constraints":[],"function":null,"cases":[],"compare":"exact","checker":null,"solution":null,"wrong_solution":null,"generator":null,"complexity":null,"source":null,"differences":null},"allowance_seconds":300,"level":2}}');
INSERT INTO "events" VALUES('4af71af11a54',3,'{"at":1798895410.0815132,"event":{"kind":"said","text":"**Question 1** (5 minutes). Two people book the last seat at the same moment. How do you make sure only one gets it?"}}');
INSERT INTO "events" VALUES('4af71af11a54',4,'{"at":1798895410.0943801,"event":{"kind":"heard","round":0,"message_id":"m3","text":"Any transaction prevents the double booking by itself.","code":[],"link":null,"is_answer":true,"late":false,"probe":null,"point":null}}');
INSERT INTO "events" VALUES('4af71af11a54',5,'{"at":1798895412.5991454,"event":{"kind":"graded","round":0,"revision":1,"grade":{"grader":"local","points":[{"verdict":"missed","credit":0.0,"confidence":1.0,"quote":null},{"verdict":"contradicted","credit":0.0,"confidence":0.9378852093137666,"quote":{"message_id":"m3","text":"Any transaction prevents the double booking by itself."}},{"verdict":"missed","credit":0.0,"confidence":1.0,"quote":null}],"misconceptions":[{"index":0,"quote":{"message_id":"m3","text":"Any transaction prevents the double booking by itself."}}],"not_assessed":null}}}');
INSERT INTO "events" VALUES('4af71af11a54',6,'{"at":1798895412.6003263,"event":{"kind":"probed","reason":"challenge","depth":"detail","text":"Both transactions read before either writes. What does each one see?","point":null,"aims_at":null,"misconception":0,"stage":null,"quote":"Any transaction prevents the double booking by itself."}}');
INSERT INTO "events" VALUES('4af71af11a54',7,'{"at":1798895412.6005046,"event":{"kind":"said","text":"You said “Any transaction prevents the double booking by itself”. Let''s test that. Both transactions read before either writes. What does each one see?"}}');
INSERT INTO "events" VALUES('4af71af11a54',8,'{"at":1798895412.6102586,"event":{"kind":"heard","round":0,"message_id":"m4","text":"which database is it?","code":[],"link":null,"is_answer":false,"late":false,"probe":"Both transactions read before either writes. What does each one see?","point":null}}');
INSERT INTO "events" VALUES('4af71af11a54',9,'{"at":1798895412.6104522,"event":{"kind":"said","text":"*Which database is it?* PostgreSQL, at read committed."}}');
INSERT INTO "events" VALUES('4af71af11a54',10,'{"at":1798895412.6160827,"event":{"kind":"hint_given","text":"Think about the moment between the read and the write."}}');
INSERT INTO "events" VALUES('4af71af11a54',11,'{"at":1798895412.6162596,"event":{"kind":"said","text":"Here''s a hint. Think about the moment between the read and the write."}}');
INSERT INTO "events" VALUES('4af71af11a54',12,'{"at":1798895412.6209285,"event":{"kind":"heard","round":0,"message_id":"m6","text":"Checking and then writing is a race, because both requests can see the seat as free.","code":[],"link":null,"is_answer":true,"late":false,"probe":"Both transactions read before either writes. What does each one see?","point":null}}');
INSERT INTO "events" VALUES('4af71af11a54',13,'{"at":1798895412.6754837,"event":{"kind":"graded","round":0,"revision":2,"grade":{"grader":"local","points":[{"verdict":"covered","credit":1.0,"confidence":0.9825004543302713,"quote":{"message_id":"m6","text":"Checking and then writing is a race, because both requests can see the seat as free."}},{"verdict":"contradicted","credit":0.0,"confidence":0.9378852093137666,"quote":{"message_id":"m3","text":"Any transaction prevents the double booking by itself."}},{"verdict":"unsure","credit":0.0,"confidence":0.0,"quote":{"message_id":"m6","text":"Checking and then writing is a race, because both requests can see the seat as free."}}],"misconceptions":[{"index":0,"quote":{"message_id":"m3","text":"Any transaction prevents the double booking by itself."}}],"not_assessed":null}}}');
INSERT INTO "events" VALUES('4af71af11a54',14,'{"at":1798895412.6758213,"event":{"kind":"probed","reason":"gap","depth":"detail","text":"What stops the second request?","point":1,"aims_at":null,"misconception":null,"stage":null,"quote":null}}');
INSERT INTO "events" VALUES('4af71af11a54',15,'{"at":1798895412.6758895,"event":{"kind":"said","text":"What stops the second request?"}}');
INSERT INTO "events" VALUES('4af71af11a54',16,'{"at":1798895412.6813614,"event":{"kind":"rated","round":0,"rating":"good"}}');
INSERT INTO "events" VALUES('4af71af11a54',17,'{"at":1798895412.6814892,"event":{"kind":"said","text":"Thanks. Question 1 is marked as good."}}');
INSERT INTO "events" VALUES('4af71af11a54',18,'{"at":1798895412.6874871,"event":{"kind":"said","text":"Okay, skipping that one."}}');
INSERT INTO "events" VALUES('4af71af11a54',19,'{"at":1798895412.6877763,"event":{"kind":"question_closed","outcome":"skipped"}}');
INSERT INTO "events" VALUES('4af71af11a54',20,'{"at":1798895412.6882436,"event":{"kind":"question_asked","question":{"id":"longest-plateau","title":null,"track":"algorithms","topic":"arrays","roles":[],"tags":[],"difficulty":1,"minutes":null,"prompt":"Return the length of the longest run of equal neighbours in a list.","points":[{"text":"One pass is enough, so the time is O(n).","also":[],"wrong":null,"level":"confirm","stage":null,"figure":null,"probe":"How does the time grow with the list?","hint":null}],"misconceptions":[],"hints":["Keep a count as you go.","Reset the count when the value changes."],"clarifications":[{"ask":"Can the list be empty?","answer":"Yes, and then the answer is 0."}],"answer":null,"quiz":null,"stages":{},"tradeoffs":[],"constraints":[],"function":{"params":{"xs":"list[int]"},"returns":"int","name":"longest_plateau","mutates":null,"methods":{}},"cases":[{"args":[[4,4,1,1,1]],"calls":[],"want":3,"example":true},{"args":[[7]],"calls":[],"want":1,"example":false},{"args":[[]],"calls":[],"want":0,"example":false}],"compare":"exact","checker":null,"solution":"from itertools import groupby\ndef longest_plateau(xs):\n    return max((len(list(run)) for _, run in groupby(xs)), default=0)\n","wrong_solution":null,"generator":null,"complexity":null,"source":null,"differences":null},"allowance_seconds":600,"level":2}}');
INSERT INTO "events" VALUES('4af71af11a54',21,'{"at":1798895412.6884375,"event":{"kind":"said","text":"**Question 2** (10 minutes). Return the length of the longest run of equal neighbours in a list.\n\n```\nxs = [4, 4, 1, 1, 1]  →  3\n```\n\nTalk me through your approach, then send your code in a code block.\n\n```python\ndef longest_plateau(xs: list[int]) -> int:\n    pass\n```"}}');
INSERT INTO "events" VALUES('4af71af11a54',22,'{"at":1798895412.7878351,"event":{"kind":"heard","round":1,"message_id":"m9","text":"","code":[{"language":"python","source":"from itertools import groupby\ndef longest_plateau(xs):\n    return max((len(list(run)) for _, run in groupby(xs)), default=1)"}],"link":null,"is_answer":true,"late":false,"probe":null,"point":null}}');
INSERT INTO "events" VALUES('4af71af11a54',23,'{"at":1798895412.7888443,"event":{"kind":"job_started","job":{"kind":"judge","round":1,"program":{"language":"python","source":"from itertools import groupby\ndef longest_plateau(xs):\n    return max((len(list(run)) for _, run in groupby(xs)), default=1)"},"own_input":"","point":null,"message_id":"m9"}}}');
INSERT INTO "events" VALUES('4af71af11a54',24,'{"at":1798895412.8636465,"event":{"kind":"job_ended","id":23}}');
INSERT INTO "events" VALUES('4af71af11a54',25,'{"at":1798895412.866004,"event":{"kind":"code_judged","round":1,"message_id":"m9","program":{"language":"python","source":"from itertools import groupby\ndef longest_plateau(xs):\n    return max((len(list(run)) for _, run in groupby(xs)), default=1)"},"judgement":{"status":"wrong_answer","stdout":"","stderr":"","note":"","runner":"embedded","passed":2,"total":3,"failure":{"input":"xs = []","expected":"0","actual":"1"}},"findings":[]}}');
INSERT INTO "events" VALUES('4af71af11a54',26,'{"at":1798895412.866194,"event":{"kind":"said","text":"Your code passed 2 of 3 tests.\n```\ninput:    xs = []\nexpected: 0\nactual:   1\n```"}}');
INSERT INTO "events" VALUES('4af71af11a54',27,'{"at":1798895412.866397,"event":{"kind":"probed","reason":"fix","depth":"detail","text":"Walk through that input. What goes wrong, and how would you fix it?","point":null,"aims_at":null,"misconception":null,"stage":null,"quote":null}}');
INSERT INTO "events" VALUES('4af71af11a54',28,'{"at":1798895412.8664603,"event":{"kind":"said","text":"Walk through that input. What goes wrong, and how would you fix it?"}}');
INSERT INTO "events" VALUES('4af71af11a54',29,'{"at":1798895412.8741198,"event":{"kind":"heard","round":1,"message_id":"m10","text":"","code":[{"language":"python","source":"from itertools import groupby\ndef longest_plateau(xs):\n    return max((len(list(run)) for _, run in groupby(xs)), default=0)"}],"link":null,"is_answer":true,"late":false,"probe":"Walk through that input. What goes wrong, and how would you fix it?","point":null}}');
INSERT INTO "events" VALUES('4af71af11a54',30,'{"at":1798895412.8742588,"event":{"kind":"job_started","job":{"kind":"judge","round":1,"program":{"language":"python","source":"from itertools import groupby\ndef longest_plateau(xs):\n    return max((len(list(run)) for _, run in groupby(xs)), default=0)"},"own_input":"","point":null,"message_id":"m10"}}}');
INSERT INTO "events" VALUES('4af71af11a54',31,'{"at":1798895412.895741,"event":{"kind":"job_ended","id":30}}');
INSERT INTO "events" VALUES('4af71af11a54',32,'{"at":1798895412.895826,"event":{"kind":"code_judged","round":1,"message_id":"m10","program":{"language":"python","source":"from itertools import groupby\ndef longest_plateau(xs):\n    return max((len(list(run)) for _, run in groupby(xs)), default=0)"},"judgement":{"status":"ok","stdout":"","stderr":"","note":"","runner":"embedded","passed":3,"total":3,"failure":null},"findings":[]}}');
INSERT INTO "events" VALUES('4af71af11a54',33,'{"at":1798895412.8958948,"event":{"kind":"said","text":"Your code passed all 3 tests."}}');
INSERT INTO "events" VALUES('4af71af11a54',34,'{"at":1798895412.8961549,"event":{"kind":"probed","reason":"gap","depth":"confirm","text":"How does the time grow with the list?","point":0,"aims_at":null,"misconception":null,"stage":null,"quote":null}}');
INSERT INTO "events" VALUES('4af71af11a54',35,'{"at":1798895412.8962348,"event":{"kind":"said","text":"How does the time grow with the list?"}}');
INSERT INTO "events" VALUES('4af71af11a54',36,'{"at":1798895412.9015646,"event":{"kind":"said","text":"Okay, skipping that one."}}');
INSERT INTO "events" VALUES('4af71af11a54',37,'{"at":1798895412.9016144,"event":{"kind":"question_closed","outcome":"skipped"}}');
INSERT INTO "events" VALUES('4af71af11a54',38,'{"at":1798895412.9019377,"event":{"kind":"question_asked","question":{"id":"shortener","title":null,"track":"design","topic":"web-services","roles":[],"tags":[],"difficulty":3,"minutes":null,"prompt":"We want a link shortener.","points":[{"text":"A short link redirects to the original URL.","also":[],"wrong":null,"level":"confirm","stage":"requirements","figure":null,"probe":null,"hint":null},{"text":"It is about 1,000 redirects a second.","also":[],"wrong":null,"level":"confirm","stage":"estimates","figure":{"low":700.0,"high":1500.0},"probe":null,"hint":null},{"text":"A key-value store maps each code to its URL.","also":[],"wrong":null,"level":"confirm","stage":"architecture","figure":null,"probe":null,"hint":null},{"text":"Codes come from a counter encoded in base 62.","also":[],"wrong":null,"level":"detail","stage":"deep_dive","figure":null,"probe":null,"hint":null},{"text":"Popular links are served from a cache.","also":[],"wrong":null,"level":"apply","stage":"scale","figure":null,"probe":null,"hint":null}],"misconceptions":[],"hints":[],"clarifications":[],"answer":null,"quiz":null,"stages":{"architecture":"What are the main parts?","deep_dive":"How are the codes made?","estimates":"There are 86 million redirects a day. How many is that a second?","requirements":"What must it do?","scale":"Now it has ten times the load. What changes?"},"tradeoffs":[],"constraints":[],"function":null,"cases":[],"compare":"exact","checker":null,"solution":null,"wrong_solution":null,"generator":null,"complexity":null,"source":null,"differences":null},"allowance_seconds":1200,"level":1}}');
INSERT INTO "events" VALUES('4af71af11a54',39,'{"at":1798895412.9020247,"event":{"kind":"said","text":"**Question 3** (20 minutes). We want a link shortener.\n\nWhat must it do?"}}');
INSERT INTO "events" VALUES('4af71af11a54',40,'{"at":1798895412.9066422,"event":{"kind":"heard","round":2,"message_id":"m12","text":"A short link redirects to the original URL.","code":[],"link":null,"is_answer":true,"late":false,"probe":null,"point":null}}');
INSERT INTO "events" VALUES('4af71af11a54',41,'{"at":1798895412.9536624,"event":{"kind":"graded","round":2,"revision":1,"grade":{"grader":"local","points":[{"verdict":"covered","credit":1.0,"confidence":0.9801100327981713,"quote":{"message_id":"m12","text":"A short link redirects to the original URL."}},{"verdict":"missed","credit":0.0,"confidence":1.0,"quote":null},{"verdict":"missed","credit":0.0,"confidence":1.0,"quote":null},{"verdict":"missed","credit":0.0,"confidence":1.0,"quote":null},{"verdict":"missed","credit":0.0,"confidence":1.0,"quote":null}],"misconceptions":[],"not_assessed":null}}}');
INSERT INTO "events" VALUES('4af71af11a54',42,'{"at":1798895412.9539783,"event":{"kind":"probed","reason":"stage","depth":"detail","text":"There are 86 million redirects a day. How many is that a second?","point":null,"aims_at":1,"misconception":null,"stage":"estimates","quote":null}}');
INSERT INTO "events" VALUES('4af71af11a54',43,'{"at":1798895412.9540443,"event":{"kind":"said","text":"There are 86 million redirects a day. How many is that a second?"}}');
INSERT INTO "events" VALUES('4af71af11a54',44,'{"at":1798895412.9594834,"event":{"kind":"question_closed","outcome":"cut_short"}}');
INSERT INTO "events" VALUES('4af71af11a54',45,'{"at":1798895412.9598582,"event":{"kind":"ended","reason":"asked"}}');
INSERT INTO "events" VALUES('4af71af11a54',46,'{"at":1798895412.9599738,"event":{"kind":"said","text":"Okay, we''ll stop here."}}');
INSERT INTO "events" VALUES('4af71af11a54',47,'{"at":1798895412.960198,"event":{"kind":"reported"}}');
INSERT INTO "events" VALUES('4af71af11a54',48,'{"at":1798895413.059288,"event":{"kind":"disputed","round":0,"point":1}}');
INSERT INTO "events" VALUES('4af71af11a54',49,'{"at":1798895413.0594492,"event":{"kind":"job_started","job":{"kind":"dispute","round":0,"program":null,"own_input":"","point":1,"message_id":null}}}');
INSERT INTO "events" VALUES('4af71af11a54',50,'{"at":1798895413.0835142,"event":{"kind":"job_ended","id":49}}');
INSERT INTO "events" VALUES('4af71af11a54',51,'{"at":1798895413.083654,"event":{"kind":"said","text":"I looked again, and still can''t find this in your words: A row lock or a unique constraint makes the second booking wait or fail. I may be wrong, so it is marked as disputed and stays out of your learning record."}}');
INSERT INTO "events" VALUES('4db2d7240880',0,'{"at":1798895413.1000292,"event":{"kind":"opened","id":"4db2d7240880","person":{"tenant":"test:server","id":"candidate"},"place":{"platform":"test","tenant":"test:server","channel":"c","thread":"t15","private":false},"options":{"track":"mix","topic":null,"role":null,"level":null,"minutes":30,"timed":true,"style":"neutral","language":"python","focus":null,"questions":["last-seat"],"pack":null,"pack_file":null,"private":false},"briefing":{"level":2,"weak_topics":["arrays","web-services"],"seen":["last-seat","longest-plateau","shortener"],"favoured":["last-seat"],"profile":["Weaker topics so far: arrays, web-services.","Left gaps in an earlier question: Two people book the last seat at the same moment. How do yo… (databases).","Left gaps in an earlier question: We want a link shortener. (web-services)."]},"seed":134474666839107,"place_in_queue":null}}');
INSERT INTO "events" VALUES('4db2d7240880',1,'{"at":1798895413.1036253,"event":{"kind":"said","text":"I''m Hotseat, an automated interviewer. Answer as you would in a real interview, and ask if anything is unclear. We have 1 question.\nEveryone in this channel can read this thread and its report; only your messages count.\nJust type your answer; code goes in a code block. You can also say `hint`, `skip`, `run` (try code without a score), `score`, `pause`, `resume` or `end`."}}');
INSERT INTO "events" VALUES('4db2d7240880',2,'{"at":1798895413.103843,"event":{"kind":"question_asked","question":{"id":"last-seat","title":null,"track":"fundamentals","topic":"databases","roles":[],"tags":[],"difficulty":3,"minutes":null,"prompt":"Two people book the last seat at the same moment. How do you make sure only one gets it?","points":[{"text":"Checking and then writing is a race, because both can see the seat as free.","also":[],"wrong":null,"level":"confirm","stage":null,"figure":null,"probe":"Walk me through both requests step by step. Where can it go wrong?","hint":"Think about the moment between the read and the write."},{"text":"A row lock or a unique constraint makes the second booking wait or fail.","also":["select for update so the second one waits"],"wrong":null,"level":"detail","stage":null,"figure":null,"probe":"What stops the second request?","hint":"The database can enforce it."},{"text":"Under heavy contention, waiting on locks exhausts connections, so queue the requests.","also":[],"wrong":null,"level":"apply","stage":null,"figure":null,"probe":"Now 50,000 people want the same hundred seats. What happens to your database?","hint":null}],"misconceptions":[{"text":"Any transaction prevents the double booking by itself.","correction":"At read committed, both transactions can read the seat as free.","probe":"Both transactions read before either writes. What does each one see?"}],"hints":[],"clarifications":[{"ask":"Which database is it?","answer":"PostgreSQL, at read committed."}],"answer":"Let the database decide, with a lock or a constraint.","quiz":null,"stages":{},"tradeoffs":[],"constraints":[],"function":null,"cases":[],"compare":"exact","checker":null,"solution":null,"wrong_solution":null,"generator":null,"complexity":null,"source":null,"differences":null},"allowance_seconds":300,"level":2}}');
INSERT INTO "events" VALUES('4db2d7240880',3,'{"at":1798895413.1039376,"event":{"kind":"said","text":"**Question 1** (5 minutes). Two people book the last seat at the same moment. How do you make sure only one gets it?"}}');
INSERT INTO "events" VALUES('4db2d7240880',4,'{"at":1798895413.1091285,"event":{"kind":"heard","round":0,"message_id":"m16","text":"Checking and then writing is a race, because both requests can see the seat as free.","code":[],"link":null,"is_answer":true,"late":false,"probe":null,"point":null}}');
INSERT INTO "events" VALUES('4db2d7240880',5,'{"at":1798895413.112707,"event":{"kind":"graded","round":0,"revision":1,"grade":{"grader":"local","points":[{"verdict":"covered","credit":1.0,"confidence":0.9817017676864579,"quote":{"message_id":"m16","text":"Checking and then writing is a race, because both requests can see the seat as free."}},{"verdict":"missed","credit":0.0,"confidence":1.0,"quote":null},{"verdict":"unsure","credit":0.0,"confidence":0.0,"quote":{"message_id":"m16","text":"Checking and then writing is a race, because both requests can see the seat as free."}}],"misconceptions":[],"not_assessed":null}}}');
INSERT INTO "events" VALUES('4db2d7240880',6,'{"at":1798895413.1130195,"event":{"kind":"probed","reason":"gap","depth":"detail","text":"What stops the second request?","point":1,"aims_at":null,"misconception":null,"stage":null,"quote":"Checking and then writing is a race, because both requests can see the seat as free."}}');
INSERT INTO "events" VALUES('4db2d7240880',7,'{"at":1798895413.1130838,"event":{"kind":"said","text":"You said “Checking and then writing is a race, because both requests can see the seat as free”. Let me build on that. What stops the second request?"}}');
INSERT INTO "events" VALUES('4db2d7240880',8,'{"at":1798895413.118959,"event":{"kind":"paused","by":"candidate"}}');
INSERT INTO "events" VALUES('4db2d7240880',9,'{"at":1798895413.119111,"event":{"kind":"said","text":"Paused, and the clock is stopped. Say `resume` when you''re ready."}}');
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	interview TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	data TEXT, 
	done BOOLEAN NOT NULL, 
	received_at DOUBLE NOT NULL, 
	typing_at DOUBLE, 
	PRIMARY KEY (id), 
	CONSTRAINT inbox_once UNIQUE (interview, "key")
);
INSERT INTO "inbox" VALUES(1,'4af71af11a54','m3',NULL,1,1.79889541008845424644e+09,NULL);
INSERT INTO "inbox" VALUES(2,'4af71af11a54','m4',NULL,1,1.79889541260531210901e+09,NULL);
INSERT INTO "inbox" VALUES(3,'4af71af11a54','m5',NULL,1,1798895412.61376,NULL);
INSERT INTO "inbox" VALUES(4,'4af71af11a54','m6',NULL,1,1.79889541261921501159e+09,NULL);
INSERT INTO "inbox" VALUES(5,'4af71af11a54','m7',NULL,1,1.79889541267933416365e+09,NULL);
INSERT INTO "inbox" VALUES(6,'4af71af11a54','m8',NULL,1,1.79889541268595218662e+09,NULL);
INSERT INTO "inbox" VALUES(7,'4af71af11a54','m9',NULL,1,1.79889541270159506792e+09,NULL);
INSERT INTO "inbox" VALUES(8,'4af71af11a54','job 23',NULL,1,1.79889541286079406739e+09,NULL);
INSERT INTO "inbox" VALUES(9,'4af71af11a54','m10',NULL,1,1.79889541287094759935e+09,NULL);
INSERT INTO "inbox" VALUES(10,'4af71af11a54','job 30',NULL,1,1.79889541289354801178e+09,NULL);
INSERT INTO "inbox" VALUES(11,'4af71af11a54','m11',NULL,1,1.79889541289990019792e+09,NULL);
INSERT INTO "inbox" VALUES(12,'4af71af11a54','m12',NULL,1,1.79889541290498352048e+09,NULL);
INSERT INTO "inbox" VALUES(13,'4af71af11a54','m13',NULL,1,1.79889541295784711845e+09,NULL);
INSERT INTO "inbox" VALUES(14,'4af71af11a54','m14',NULL,1,1.79889541305377435682e+09,NULL);
INSERT INTO "inbox" VALUES(15,'4af71af11a54','job 49',NULL,1,1.79889541307841801642e+09,NULL);
INSERT INTO "inbox" VALUES(16,'4db2d7240880','m16',NULL,1,1.7988954131072371006e+09,NULL);
INSERT INTO "inbox" VALUES(17,'4db2d7240880','m17',NULL,1,1.79889541311682438847e+09,NULL);
CREATE TABLE interviews (
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	place TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	wake_at DOUBLE, 
	score INTEGER, 
	length INTEGER DEFAULT '1' NOT NULL, 
	standing TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "interviews" VALUES('4af71af11a54','test:server','candidate','test','test/c/t2','{"platform":"test","tenant":"test:server","channel":"c","thread":"t2","private":false}',1.79889541006800222399e+09,1.79889541295985817912e+09,NULL,51,52,NULL);
INSERT INTO "interviews" VALUES('4db2d7240880','test:server','candidate','test','test/c/t15','{"platform":"test","tenant":"test:server","channel":"c","thread":"t15","private":false}',1.7988954131000292301e+09,NULL,1.79898181311895895002e+09,NULL,10,NULL);
CREATE TABLE jobs (
	interview TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (interview, id)
);
CREATE TABLE learning_attempts (
	id INTEGER NOT NULL, 
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	interview TEXT, 
	at DOUBLE NOT NULL, 
	question TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	difficulty INTEGER NOT NULL, 
	performance DOUBLE, 
	weight DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "learning_attempts" VALUES(1,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'last-seat','databases',3,0.615,1.96500090866054266669e+00);
INSERT INTO "learning_attempts" VALUES(2,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'longest-plateau','arrays',1,0.782,4.0);
INSERT INTO "learning_attempts" VALUES(3,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'shortener','web-services',3,3.23606797749978969402e-01,3.98408802623853697255e+00);
CREATE TABLE learning_evidence (
	id INTEGER NOT NULL, 
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	interview TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	"key" TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	point INTEGER, 
	question TEXT NOT NULL, 
	title TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	verdict TEXT NOT NULL, 
	text TEXT NOT NULL, 
	quote TEXT, 
	link TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "learning_evidence" VALUES(1,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'162bb01bb60b',0,0,'last-seat','Two people book the last seat at the same moment. How do yo…','databases','covered','Checking and then writing is a race, because both can see the seat as free.','Checking and then writing is a race, because both requests can see the seat as free.',NULL);
INSERT INTO "learning_evidence" VALUES(2,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'3cfc1ab60a42',0,NULL,'last-seat','Two people book the last seat at the same moment. How do yo…','databases','wrong','At read committed, both transactions can read the seat as free.','Any transaction prevents the double booking by itself.',NULL);
INSERT INTO "learning_evidence" VALUES(3,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'7311f9dcf15b',1,NULL,'longest-plateau','Return the length of the longest run of equal neighbours in…','arrays','passed','Your code passed all 3 tests. That was submission 2.',NULL,NULL);
INSERT INTO "learning_evidence" VALUES(4,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'70ef300f5b51',2,0,'shortener','We want a link shortener.','web-services','covered','A short link redirects to the original URL.','A short link redirects to the original URL.',NULL);
INSERT INTO "learning_evidence" VALUES(5,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'49103f9402cd',2,1,'shortener','We want a link shortener.','web-services','missed','It is about 1,000 redirects a second.','A short link redirects to the original URL.',NULL);
INSERT INTO "learning_evidence" VALUES(6,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'c5459f06d116',2,2,'shortener','We want a link shortener.','web-services','missed','A key-value store maps each code to its URL.','A short link redirects to the original URL.',NULL);
INSERT INTO "learning_evidence" VALUES(7,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'02c7275ad28b',2,3,'shortener','We want a link shortener.','web-services','missed','Codes come from a counter encoded in base 62.','A short link redirects to the original URL.',NULL);
INSERT INTO "learning_evidence" VALUES(8,'test:server','candidate','4af71af11a54',1.79889541295397830007e+09,'a835adcca077',2,4,'shortener','We want a link shortener.','web-services','missed','Popular links are served from a cache.','A short link redirects to the original URL.',NULL);
CREATE TABLE learning_goals (
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	day TEXT NOT NULL, 
	PRIMARY KEY (tenant, person)
);
CREATE TABLE learning_reviews (
	id INTEGER NOT NULL, 
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	interview TEXT, 
	at DOUBLE NOT NULL, 
	"key" TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE model_calls (
	id INTEGER NOT NULL, 
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	interview TEXT, 
	at DOUBLE NOT NULL, 
	role TEXT NOT NULL, 
	model TEXT NOT NULL, 
	prompt_tokens INTEGER NOT NULL, 
	completion_tokens INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	outcome TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE model_days (
	tenant TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	tokens BIGINT NOT NULL, 
	PRIMARY KEY (tenant, day)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	interview TEXT, 
	data TEXT NOT NULL, 
	pieces_sent INTEGER NOT NULL, 
	tried_at DOUBLE
);
CREATE TABLE pack_questions (
	tenant TEXT NOT NULL, 
	id TEXT NOT NULL, 
	pack TEXT NOT NULL, 
	data TEXT NOT NULL, 
	drafted TEXT, 
	batch TEXT, 
	PRIMARY KEY (tenant, id)
);
CREATE TABLE packs (
	tenant TEXT NOT NULL, 
	name TEXT NOT NULL, 
	version TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	imported_at DOUBLE NOT NULL, 
	listing TEXT NOT NULL, 
	PRIMARY KEY (tenant, name)
);
CREATE TABLE posts (
	name TEXT NOT NULL, 
	message TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE preferences (
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (tenant, person)
);
INSERT INTO "preferences" VALUES('test:server','candidate','{"track":"mix","topic":null,"role":null,"level":null,"minutes":30,"timed":true,"style":"neutral","language":"python","focus":null,"questions":[],"pack":null,"pack_file":null,"private":false}');
CREATE TABLE question_marks (
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	question TEXT NOT NULL, 
	rating TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (tenant, person, question)
);
INSERT INTO "question_marks" VALUES('test:server','candidate','last-seat','good',1.79889541268136143687e+09);
CREATE TABLE quiz_asked (
	tenant TEXT NOT NULL, 
	question TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (tenant, question)
);
CREATE TABLE quiz_members (
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	streak INTEGER NOT NULL, 
	last_day TEXT, 
	PRIMARY KEY (tenant, person)
);
CREATE TABLE quiz_points (
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	period TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (tenant, person, period)
);
CREATE TABLE quiz_rounds (
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	slot TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	stage TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	"plan" TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE quiz_seen (
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	question TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (tenant, person, question)
);
CREATE TABLE quiz_solos (
	id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	person TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE quiz_votes (
	round TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	person TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	choice INTEGER NOT NULL, 
	is_right BOOLEAN NOT NULL, 
	counted BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (round, number, person)
);
CREATE TABLE server_settings (
	tenant TEXT NOT NULL, 
	data TEXT NOT NULL, 
	daily_at DOUBLE, 
	daily_day TEXT, 
	PRIMARY KEY (tenant)
);
INSERT INTO "server_settings" VALUES('test:server','{"allowed_channels":[],"style":"neutral","minutes":30,"time_zone":"Europe/Berlin","private":false,"daily_tokens":null,"retention_days":null,"organisers":["candidate"],"daily":null}',NULL,NULL);
CREATE INDEX interviews_by_standing ON interviews (standing);
CREATE INDEX interviews_by_person ON interviews (tenant, person, started_at);
CREATE INDEX interviews_by_thread ON interviews (thread, started_at);
CREATE INDEX interviews_by_end ON interviews (ended_at);
CREATE INDEX interviews_by_wake ON interviews (wake_at);
CREATE INDEX inbox_waiting ON inbox (done, interview);
CREATE INDEX outbox_by_thread ON outbox (platform, thread, id);
CREATE INDEX model_calls_by_interview ON model_calls (interview);
CREATE INDEX model_calls_by_person ON model_calls (tenant, person, at);
CREATE INDEX learning_attempts_by_person ON learning_attempts (tenant, person, interview);
CREATE INDEX learning_evidence_by_person ON learning_evidence (tenant, person, interview);
CREATE INDEX learning_reviews_by_person ON learning_reviews (tenant, person);
CREATE INDEX server_settings_by_daily ON server_settings (daily_at);
CREATE INDEX quiz_points_by_rank ON quiz_points (tenant, period, points, person);
CREATE INDEX quiz_solos_by_person ON quiz_solos (tenant, person);
CREATE UNIQUE INDEX quiz_rounds_by_slot ON quiz_rounds (slot);
CREATE INDEX quiz_rounds_by_due ON quiz_rounds (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',17);
COMMIT;
