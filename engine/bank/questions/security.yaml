questions:
  - id: security-storing-passwords
    title: Storing passwords
    track: fundamentals
    topic: security
    roles: [backend, fullstack]
    tags: [passwords, hashing]
    difficulty: 2
    prompt: You are building sign-up, and must assume that the users table will leak one day. How do you store passwords, and why that way?
    points:
      - text: Passwords should be stored as one-way hashes.
        also: ["hash them, never plaintext", "Keep only an irreversible digest and compare digests at login."]
        wrong: Passwords should be stored with reversible encryption.
        level: confirm
        probe: What goes in the password column?
        hint: You need to check a password, but never to read it back.
      - text: A deliberately slow hash makes each guess expensive.
        also: ["use bcrypt or argon2 since theyre slow", "A tunable work factor limits offline brute force."]
        wrong: A fast hash such as SHA-256 makes each guess expensive.
        level: detail
        probe: The thief has a rack of GPUs. What property of your algorithm matters?
        hint: Think about attempts per second.
      - text: A unique random salt makes identical passwords hash differently.
        also: ["salt per user so rainbow tables dont work", "Mixing in a per-account random value defeats precomputed tables."]
        wrong: One shared salt makes identical passwords hash differently.
        level: detail
        probe: A thousand users chose the same password. How do you keep that from showing?
        hint: The password need not be the only input.
      - text: Old hashes can be upgraded by rehashing the password at the next login.
        also: ["rehash when they sign in", "Wrap each existing hash in the stronger algorithm straight away."]
        wrong: Old hashes can be upgraded by decrypting them first.
        level: apply
        probe: You inherit a million MD5 password hashes. How do you move to something better?
        hint: Consider what you hold now, and what you briefly see later.
    misconceptions:
      - text: The salt has to be kept secret.
        correction: A salt needs to be unique, and is normally stored beside the hash.
        probe: If the thief knows every salt, how much work can they reuse between accounts?
    answer: I store only a one-way hash, made with a password algorithm such as Argon2id or bcrypt. These are deliberately slow, with a tunable cost, so offline guessing is expensive. Each password gets its own random salt, stored with the hash, so equal passwords look different and precomputed tables are useless. For legacy MD5 hashes, I would wrap them all in the strong algorithm now, and rehash from the real password when each user next logs in.
    quiz:
      prompt: What does a per-user salt do for stored password hashes?
      right: It forces each account to be guessed separately
      wrong: ["It makes a weak password unguessable", "It lets the server recover the password", "It acts as a secret encryption key"]
      explanation: Different salts give different hashes for the same password, so work cannot be shared or precomputed.

  - id: security-query-from-input
    title: Building a search query
    track: fundamentals
    topic: security
    roles: [backend, fullstack, data]
    tags: [sql, injection]
    difficulty: 1
    prompt: In review, you see a SQL query built by joining a string with whatever the user typed in a search box. What is the risk, and what fix do you ask for?
    points:
      - text: The user's input can be executed as part of the SQL statement.
        also: ["sql injection", "Crafted text can change the query to read or alter other data."]
        wrong: The user's input is always treated as plain data in a concatenated query.
        level: confirm
        probe: What could happen if the text contains a quotation mark?
        hint: Read the finished string as the database would.
      - text: The query should use bound parameters.
        also: ["use prepared statements with placeholders", "Pass the value through the driver's parameterised API."]
        wrong: The query should be protected by stripping dangerous keywords.
        level: confirm
        probe: How should the search text reach the database?
        hint: The driver's execute call takes more than one argument.
      - text: Parameters keep values separate from the SQL code.
        also: ["input is only ever data, never parsed as sql", "The statement's structure is fixed whatever the value contains."]
        wrong: Parameters work by removing SQL keywords from the value.
        level: detail
        probe: Why would a proper fix hold for any text at all?
        hint: Think about what the parser gets to see.
      - text: A column name chosen by the user must be checked against an allowlist.
        also: ["whitelist the sortable columns", "Map the choice to fixed identifiers, since identifiers cannot be bound."]
        wrong: A column name chosen by the user can be bound like any other parameter.
        level: apply
        probe: Now the user also picks the column to sort by. How do you handle that safely?
        hint: There are only a few legitimate choices.
    misconceptions:
      - text: Using an ORM makes SQL injection impossible.
        correction: Raw fragments built from strings are just as unsafe inside an ORM.
        probe: Someone passes a formatted string to the ORM's raw query method. What protects it?
    answer: That is SQL injection. The input becomes part of the statement, so crafted text can change its meaning and read or modify other data. I would ask for a parameterised query, with a placeholder in the SQL and the value passed separately. The structure is then fixed, and the value is only ever treated as data. Identifiers cannot be bound that way, so for a sort column I would map the user's choice onto an allowlist of known names.
    quiz:
      prompt: Which reliably prevents SQL injection through a search term?
      right: Binding the term as a parameter
      wrong: ["Removing words such as DROP from the term", "Validating it in the browser", "Sending it by POST over TLS"]
      explanation: A bound value cannot alter the statement. Filters are incomplete, and clients can send anything.

  - id: security-rendering-comments
    title: Showing user comments
    track: fundamentals
    topic: security
    roles: [frontend, fullstack, backend]
    tags: [xss, browser]
    difficulty: 2
    prompt: A page shows users' comments by assigning them to `innerHTML`. What harm can that do to other readers, and how do you prevent it?
    points:
      - text: A comment can inject script that runs in other readers' browsers.
        also: ["stored xss", "Markup in a comment leads to cross-site scripting."]
        wrong: A comment can inject script that runs only in its author's browser.
        level: confirm
        probe: What does the browser do with a comment that contains markup?
        hint: It cannot tell who wrote which part of the page.
      - text: The injected script can act with the reader's logged-in session.
        also: ["it can steal tokens or do stuff as the victim", "It runs in the site's origin, with access to the user's data."]
        wrong: The injected script is isolated from the reader's logged-in session.
        level: detail
        probe: What could hostile content achieve once it is on that page?
        hint: Consider what your own code can do there.
      - text: Comments should be escaped on output so that they display as text.
        also: ["use textContent instead", "Let an auto-escaping template encode the HTML characters."]
        wrong: Comments are safe once script tags have been removed.
        level: detail
        probe: How would you change the rendering code?
        hint: An angle bracket should just look like an angle bracket.
      - text: Rich text should go through a maintained allowlist sanitiser.
        also: ["run it through DOMPurify", "Use a proven library that keeps only approved tags and attributes."]
        wrong: Rich text can be made safe with a regular expression that blocks bad tags.
        level: apply
        probe: Product now wants bold text and links in comments. How do you allow that safely?
        hint: Listing what is bad never ends.
    misconceptions:
      - text: HttpOnly cookies make XSS harmless.
        correction: The script cannot read the cookie, but can still send requests that carry it.
        probe: A script on your page calls your own API. What does the browser attach?
    answer: This is stored cross-site scripting. A comment can carry markup that runs script in every reader's browser, in our origin, so it can read their data and act with their session. I would render comments as text, using textContent or a template that escapes output for its context. If we need formatting, I would pass the HTML through a maintained allowlist sanitiser such as DOMPurify, and add a Content Security Policy as a second layer.
    quiz:
      prompt: Which safely shows an untrusted comment inside a div?
      right: Assigning it to textContent
      wrong: ["Using innerHTML after removing script tags", "Using innerHTML on a page served by HTTPS", "Using insertAdjacentHTML"]
      explanation: textContent never parses markup. HTML can run code through event attributes without any script tag.

  - id: security-cross-site-form
    title: A form from elsewhere
    track: fundamentals
    topic: security
    roles: [backend, frontend, fullstack]
    tags: [csrf, cookies]
    difficulty: 3
    prompt: Your site uses a session cookie set with `SameSite=None`. A user visits an unrelated page, and their email address on your site gets changed. How did that happen, and how do you defend against it?
    points:
      - text: The other page made the user's browser send a forged request to your site.
        also: ["its csrf", "A hidden form on another site was submitted on the victim's behalf."]
        wrong: The other page read the user's password from your site.
        level: confirm
        probe: Where did the request that changed the address come from?
        hint: A form can point anywhere.
      - text: The browser attaches the session cookie to the request automatically.
        also: ["cookies get sent along anyway", "The request looks authenticated because credentials are added by the browser."]
        wrong: The other page has to read the session cookie before it can be sent.
        level: detail
        probe: Why did your server believe that it was the user?
        hint: Think about who fills in the request's headers.
      - text: Requiring a secret token that other sites cannot read blocks the forgery.
        also: ["csrf token plus samesite lax", "Reject state-changing requests whose Origin is not your own site."]
        wrong: Requiring HTTPS on every request blocks the forgery.
        level: detail
        probe: How can the server tell its own forms from someone else's?
        hint: Look for something that the other page can neither learn nor fake.
      - text: SameSite=Lax still sends cookies on top-level GET navigations.
        also: ["a plain link still carries the cookie, so dont mutate on GET", "State changes by GET remain forgeable under Lax."]
        wrong: SameSite=Lax withholds cookies from every cross-site request.
        level: apply
        probe: You move to `SameSite=Lax`, but one old endpoint deletes data on GET. What risk remains?
        hint: Why are you still logged in after following a link from a search engine?
    misconceptions:
      - text: The same-origin policy stops other sites from sending requests to mine.
        correction: It mainly stops them reading responses. Form posts are still sent.
        probe: A plain HTML form posts to another domain. At what point is it stopped?
    answer: That is cross-site request forgery. The other page submitted a form to our site, and the browser attached the session cookie automatically, so it looked like the user's own request. I would require a CSRF token that other origins cannot read, or verify the Origin header, and set the cookie to SameSite Lax or Strict. Lax still sends cookies when someone follows a link, so no GET endpoint may change state.
    quiz:
      prompt: Why does a CSRF token stop a forged form post?
      right: Other sites cannot read it
      wrong: ["It encrypts the session cookie", "It stops the browser sending cookies", "It makes the browser send a preflight"]
      explanation: The cookie travels automatically, but the forger has no way to learn the token and include it.

  - id: security-invoice-by-id
    title: Someone else's invoice
    track: fundamentals
    topic: security
    roles: [backend, fullstack]
    tags: [authorisation, api]
    difficulty: 1
    prompt: A logged-in customer changes `/invoices/1041` to `/invoices/1042` and sees another customer's invoice. What is missing, and how do you fix it?
    points:
      - text: The endpoint lacks an authorisation check on the requested invoice.
        also: ["its an IDOR, no permission check", "It verifies who the user is but not what they may access."]
        wrong: The endpoint lacks authentication of the user.
        level: confirm
        probe: The login worked correctly. Which question did the server never ask?
        hint: Getting into a hotel does not open every room.
      - text: The server should restrict the lookup to invoices owned by the session's user.
        also: ["add where owner_id = current user", "Compare the invoice's owner with the authenticated identity on each request."]
        wrong: The server should trust a customer id that the client sends.
        level: detail
        probe: What exactly would you change in the handler?
        hint: Which fact about the caller can you trust?
      - text: Enforcing access in one shared layer keeps individual endpoints from forgetting it.
        also: ["centralise it, deny by default", "Use row-level security or automatically scoped queries."]
        wrong: Hiding the links in the interface protects every endpoint.
        level: apply
        probe: You have three hundred endpoints and twenty developers. How do you stop this coming back?
        hint: Make the safe way the one that takes no effort.
    misconceptions:
      - text: Switching to random UUIDs fully fixes the problem.
        correction: Random ids are harder to guess, but they leak through links and logs. The check is still needed.
        probe: A customer's invoice link ends up in a shared chat. Who can open it?
    answer: The user is authenticated, but nothing checks that they are authorised for this particular invoice. That is an insecure direct object reference. The server should take the identity from the session and look up the invoice only among those that the user owns, returning 404 otherwise. Across a large codebase I would enforce it in one shared layer that denies by default, such as scoped queries or row-level security, and test each endpoint with a second customer's account.
    quiz:
      prompt: Users can view each other's orders by editing an id in the URL. What fixes the cause?
      right: Checking ownership on the server for each request
      wrong: ["Replacing the ids with random UUIDs", "Moving the id into a POST body", "Requiring a second factor at login"]
      explanation: Only an authorisation check ties an order to its caller. Hiding the id leaves the access open.

  - id: security-jwt-logout
    title: Signing out a token
    track: fundamentals
    topic: security
    roles: [backend, fullstack]
    tags: [jwt, sessions]
    difficulty: 3
    prompt: Your API accepts signed JWTs that last thirty days. A user's laptop is stolen, and they press "sign out everywhere". Why is that hard here, and how would you design for it?
    points:
      - text: A JWT stays valid until it expires because the server verifies it without any lookup.
        also: ["its stateless so you cant revoke it", "The token is self-contained, with no session record to delete."]
        wrong: A JWT becomes invalid everywhere as soon as the user logs out.
        level: confirm
        probe: What does the server consult when the stolen token arrives?
        hint: Recall why people choose these tokens.
      - text: Short-lived access tokens limit how long a stolen one works.
        also: ["make them expire in like 10 minutes", "A brief expiry narrows the window of abuse."]
        wrong: A longer signing key limits how long a stolen token works.
        level: detail
        probe: How could you limit the damage without a lookup on each request?
        hint: Look at the numbers in the question.
      - text: A refresh token tracked on the server can be revoked.
        also: ["keep refresh tokens in the db and delete them on logout", "Renewal checks a stored session, which sign-out removes."]
        wrong: A refresh token can be revoked without the server storing anything.
        level: detail
        probe: How would honest devices stay signed in for weeks while the stolen one is cut off?
        hint: One credential need not do both jobs.
      - text: Immediate revocation requires checking server-side state on each request.
        also: ["you need a denylist lookup in redis", "Compare a per-user token version every time, giving up statelessness."]
        wrong: Immediate revocation is possible with signature checks alone.
        level: apply
        probe: Compliance now wants access gone within a second. What does that cost you?
        hint: The verifier has to learn about the sign-out somehow.
    misconceptions:
      - text: A signed JWT is encrypted, so its contents are secret.
        correction: The payload is only encoded. Signing prevents tampering, not reading.
        probe: How does a front end show the name in a token without having any key?
    answer: The server checks only the signature and claims, so there is no session to delete, and the stolen token works until it expires. I would issue access tokens that last a few minutes, with a refresh token that is tracked on the server. Signing out revokes the refresh tokens, so the thief loses access at the next renewal. If it has to be immediate, each request must check some state, such as a denylist or token version, and plain sessions may then be simpler.
    quiz:
      prompt: Someone obtains a signed, unencrypted JWT but no keys. What can they do?
      right: Read its claims and use it until expiry
      wrong: ["Change its claims, provided that the header stays the same", "Use it, but not read its claims", "Extend its expiry time"]
      explanation: The payload is merely encoded and it is a bearer token. Any edit invalidates the signature.

  - id: security-link-preview
    title: Fetching link previews
    track: fundamentals
    topic: security
    roles: [backend, fullstack, devops]
    tags: [ssrf, validation]
    difficulty: 4
    prompt: Your server fetches any URL that a user pastes, to show a preview. What is the main security risk, and how would you make the fetch safe?
    points:
      - text: A user can make the server request internal services that are not public.
        also: ["ssrf", "The fetcher can be pointed at the private network or cloud metadata."]
        wrong: A user can make the server request only sites that are already public.
        level: confirm
        probe: What can your server reach that the user cannot?
        hint: Think about which side of the firewall it sits on.
      - text: The server should reject URLs that resolve to private or loopback addresses.
        also: ["resolve it and block internal ips", "Allow connections only to public IP addresses."]
        wrong: The server only needs to reject URLs that contain the word localhost.
        level: detail
        probe: What would you check before connecting?
        hint: A name says little about where it leads.
      - text: Each redirect must be validated like the original URL.
        also: ["recheck every hop or turn redirects off", "A public page can redirect inwards, so do not follow blindly."]
        wrong: Redirects are safe to follow once the original URL is validated.
        level: detail
        probe: The URL passes your checks and answers with a 302. What should happen next?
        hint: Who chooses the Location header?
      - text: Connecting to the exact address that was validated prevents DNS rebinding.
        also: ["pin the ip, dont resolve twice", "Enforce the rule at connection time, in an egress proxy or firewall."]
        wrong: A hostname validated once will resolve to the same address when fetched.
        level: apply
        probe: The domain's owner can change its DNS answer between your check and your fetch. How do you close that gap?
        hint: Count the lookups.
    misconceptions:
      - text: The fetch is harmless if the response is never shown to the user.
        correction: The request itself can trigger internal actions, and timing reveals what exists.
        probe: An internal admin endpoint acts as soon as it is requested. What does hiding the reply change?
    answer: The risk is server-side request forgery. Our server sits inside the network, so a user could aim it at internal services or cloud metadata. I would allow only HTTP and HTTPS, resolve the name, and reject anything that is not a public address, repeating that for every redirect. To beat DNS rebinding, I connect to the very address that I validated. Ideally the fetcher also runs behind an egress proxy with no route inwards, with limits on time and size.
    quiz:
      prompt: Which best protects a URL-fetching service against server-side request forgery?
      right: Allowing only public IPs at connect time
      wrong: ["Rejecting URLs whose text contains localhost", "Accepting only URLs that begin with https", "Hiding the response from users"]
      explanation: Names and redirects can lead anywhere, so the rule must apply to the address that is really contacted.

  - id: security-key-in-git
    title: A committed key
    track: fundamentals
    topic: security
    roles: [backend, frontend, fullstack, devops, data, ml]
    tags: [secrets, incident-response]
    difficulty: 1
    prompt: You find that a production API key was pushed to a public repository an hour ago. A teammate has already pushed a commit that deletes it. Is that enough, and what do you do now?
    points:
      - text: The key must be revoked and replaced immediately.
        also: ["rotate it right now", "Treat the credential as compromised and invalidate it."]
        wrong: The key can stay in use once it is removed from the repository.
        level: confirm
        probe: What is your very first action?
        hint: Assume that someone already has it.
      - text: The key remains in the git history after the deleting commit.
        also: ["its still in the old commit", "Clones and scrapers may already hold a copy."]
        wrong: The deleting commit removes the key from the git history.
        level: detail
        probe: After your teammate's commit, where could someone still find the key?
        hint: Think about what version control is for.
      - text: The access logs should be checked for misuse of the key.
        also: ["audit whether anyone used it", "Review the provider's activity records for the exposed period."]
        wrong: An hour is too short for the key to have been misused.
        level: detail
        probe: How do you learn whether harm was done?
        hint: The provider sees every call.
      - text: Automated secret scanning can block keys before they are pushed.
        also: ["add a pre-commit scanner or push protection", "Keep credentials in a secrets manager so that they never enter the source."]
        wrong: Making repositories private makes committing keys safe.
        level: apply
        probe: With two hundred developers, how do you keep this from happening again?
        hint: Reminders do not scale.
    misconceptions:
      - text: Rewriting history with a force push makes the key safe again.
        correction: Forks, caches and scrapers keep their copies. Only revocation ends the exposure.
        probe: Someone cloned the repository half an hour ago. What does the rewrite do to their copy?
    answer: It is not enough. The key is still in the history, and bots scrape public commits within minutes, so I treat it as compromised. First I revoke it and deploy a replacement. Then I check the provider's logs for any use that was not ours, and tell the security team. Cleaning the history is secondary. To prevent a repeat, I would load secrets from a secrets manager at run time and turn on scanning that blocks pushes containing keys.
    quiz:
      prompt: A live API key was pushed to a public repository. Which step ends the exposure?
      right: Revoking the key
      wrong: ["Rewriting the history", "Making the repository private", "Adding the file to .gitignore"]
      explanation: Copies may already exist elsewhere, so the only remedy is to make the key useless.

  - id: security-reset-link
    title: Forgotten passwords
    track: fundamentals
    topic: security
    roles: [backend, fullstack]
    tags: [authentication, tokens]
    difficulty: 3
    prompt: You are building password reset by emailed link. How do you create, store and retire the token in that link?
    points:
      - text: The token must come from a cryptographically secure random generator.
        also: ["long random unguessable token", "Use at least 128 bits from a CSPRNG."]
        wrong: The token can be a hash of the user's email and the current time.
        level: confirm
        probe: Where does the token's value come from?
        hint: A stranger knows the address and roughly when it was requested.
      - text: The token should expire after a short time.
        also: ["only valid for like 30 mins", "Give the link a brief lifetime."]
        wrong: The token should remain valid indefinitely.
        level: confirm
        probe: An unopened reset email is found a year later. What should its link do?
        hint: Mailboxes keep things.
      - text: The token must be invalidated once it has been used.
        also: ["single use", "Delete it in the same step that changes the password."]
        wrong: The token can be reused after the password has changed.
        level: detail
        probe: Someone finds the link in the browser's history a minute after the reset. What protects the account?
        hint: Its job is already done.
      - text: The database should hold only a hash of the token.
        also: ["store it hashed", "Keep a digest so that a leaked table gives no working links."]
        wrong: The database should hold the token in plain text.
        level: detail
        probe: Someone can read your reset table. How do you keep them out of those accounts?
        hint: For now, the token is as good as a password.
      - text: The form should respond identically whether or not the account exists.
        also: ["always say we sent a mail if it exists", "A generic reply prevents account enumeration."]
        wrong: The form should say when no account has that address.
        level: apply
        probe: Membership of your site is sensitive, and someone feeds the form a list of addresses. How should it behave?
        hint: Consider what they learn from each reply.
    misconceptions:
      - text: Any standard random function is good enough for a reset token.
        correction: General-purpose generators can be predicted from their outputs.
        probe: Someone collects hundreds of tokens for their own account. What might that tell them about the next one?
    answer: I generate at least 128 bits from a cryptographically secure generator and email that in the link. The database keeps only its hash, with the user and an expiry of perhaps thirty minutes, so a leak gives no usable links. The token works once, being deleted as the password changes, and I end existing sessions too. The request form is rate limited and gives the same reply whether or not the address is registered, so that it cannot be used to list members.
    quiz:
      prompt: Which makes a sound password reset token?
      right: Random bytes from the operating system's secure generator
      wrong: ["A SHA-256 hash of the email and the time", "The user's id and expiry encoded in Base64", "Digits from a generator seeded with the clock"]
      explanation: A token must be unpredictable. Anything derived only from guessable inputs can be recomputed.

  - id: security-session-cookie
    title: The session cookie
    track: fundamentals
    topic: security
    roles: [backend, frontend, fullstack]
    tags: [cookies, sessions]
    difficulty: 2
    prompt: Your login response sets a session cookie with no attributes at all. Which would you add to protect it, and what does each one do?
    points:
      - text: HttpOnly stops JavaScript from reading the cookie.
        also: ["httponly so scripts cant steal it", "HttpOnly hides the value from document.cookie."]
        wrong: HttpOnly stops the cookie from being sent over HTTPS.
        level: confirm
        probe: How do you keep a rogue script on the page from copying the session id?
        hint: Only the server ever needs the value.
      - text: Secure makes the browser send the cookie only over HTTPS.
        also: ["secure flag so its never on plain http", "Secure keeps the cookie off unencrypted connections."]
        wrong: Secure encrypts the cookie's value on the user's disk.
        level: confirm
        probe: A user on café Wi-Fi follows an http link to your site. What protects the cookie?
        hint: The first request leaves before any redirect.
      - text: SameSite restricts sending the cookie on cross-site requests.
        also: ["samesite lax against csrf", "SameSite keeps other sites' forms from carrying the session."]
        wrong: SameSite stops scripts on your own site from reading the cookie.
        level: detail
        probe: Another site submits a form to yours. What decides whether the cookie goes with it?
        hint: One attribute takes three possible values.
      - text: Issuing a new session id at login prevents session fixation.
        also: ["regenerate the id after sign in", "Discard the anonymous session identifier on authentication."]
        wrong: Keeping the same session id at login prevents session fixation.
        level: apply
        probe: Someone noted the anonymous session id on a shared computer before your user logged in. How do you make it worthless?
        hint: Think about the moment when the session gains its privileges.
    misconceptions:
      - text: Setting the Domain attribute narrows where the cookie is sent.
        correction: It widens the scope to subdomains. Without it the cookie goes only to the host that set it.
        probe: With and without that attribute, what does your blog's subdomain receive?
    answer: I would add HttpOnly, so page scripts cannot read the cookie, and Secure, so it travels only over HTTPS. SameSite set to Lax or Strict keeps it off cross-site form posts, which helps against request forgery. I would leave Domain unset so that subdomains do not receive it. Attributes do not help if someone knew the id beforehand, so I also issue a fresh session id at login, which defeats session fixation.
    quiz:
      prompt: What does the HttpOnly attribute do to a cookie?
      right: It hides the cookie from page scripts
      wrong: ["It keeps the cookie off requests made with fetch", "It restricts it to plain HTTP", "It encrypts the cookie's value"]
      explanation: Scripts cannot read the cookie, although the browser still attaches it to requests that they make.

  - id: security-encode-hash-encrypt
    title: Protecting a stored value
    track: fundamentals
    topic: security
    roles: [backend, frontend, fullstack, devops, data]
    tags: [cryptography, data-protection]
    difficulty: 1
    prompt: A colleague says that customers' bank account numbers are safe because they are stored in Base64. You need the numbers later to make payments. Compare encoding, hashing and encryption for this job.
    points:
      - text: Base64 gives no secrecy because anyone can decode it.
        also: ["base64 is just encoding, trivially reversed", "Encoding changes the representation without using any key."]
        wrong: Base64 gives secrecy because it needs a key to decode.
        level: confirm
        probe: What does a thief need in order to read the stored values today?
        hint: Recall why Base64 was invented.
      - text: Hashing is one-way, so the number could not be read back for payments.
        also: ["cant reverse a hash so no good here", "A digest only lets you compare, not retrieve."]
        wrong: Hashing is reversible, so the number can be read back with the salt.
        level: detail
        probe: How would payday go if you stored SHA-256 digests?
        hint: Think about what you have to send to the bank.
      - text: Encryption fits because only a holder of the key can recover the number.
        also: ["encrypt it, you can decrypt with the key", "Use a cipher such as AES-GCM, which is reversible with a secret."]
        wrong: Encryption does not fit because it can never be reversed.
        level: detail
        probe: Which of the three suits this job, and why?
        hint: You need something that you can undo and a thief cannot.
      - text: The key should be kept apart from the database.
        also: ["put the key in a kms or vault", "Store keys in a separate service with its own access control."]
        wrong: The key should be stored in the same table as the data.
        level: apply
        probe: A complete database backup is stolen. What must be true for the numbers to stay secret?
        hint: List everything that the backup contains.
    misconceptions:
      - text: Disk encryption protects the data from SQL injection.
        correction: The running database decrypts transparently, so any query sees plain values.
        probe: On an encrypted disk, what does an ordinary SELECT return?
    answer: Base64 is only an encoding. It has no key, so anyone can reverse it. Hashing is one-way, which suits checking a value but not this case, as we need the number back to pay it. Such short numbers could also be guessed from their hashes. Encryption is the fit, using an authenticated cipher from a standard library, because only someone with the key can recover the value. The key must live apart from the database, in a key management service, so that a stolen backup is useless by itself.
    quiz:
      prompt: A value must stay secret in storage and be read back later. What should you use?
      right: Encryption with a separate key
      wrong: ["A salted hash with a high work factor", "Base64 encoding, applied several times", "A digital signature"]
      explanation: Only encryption is both confidential and reversible by its owner.

  - id: security-file-uploads
    title: Accepting uploads
    track: fundamentals
    topic: security
    roles: [backend, fullstack]
    tags: [uploads, validation]
    difficulty: 3
    prompt: Users upload profile pictures, and your server saves each one under the file name that the browser sent. What would you change about how uploads are accepted and saved?
    points:
      - text: The server should generate its own file name to prevent path traversal.
        also: ["use a uuid, their name could have ../ in it", "A client's file name could overwrite other files, so never use it as a path."]
        wrong: The server can trust the file name because the browser sanitises it.
        level: confirm
        probe: What could go wrong with the name, and how do you avoid it?
        hint: A name can contain dots and slashes.
      - text: The server should verify the file's actual content, not its declared type.
        also: ["dont trust the extension, check its really an image", "Decode and re-encode the picture to validate it."]
        wrong: The Content-Type header proves what kind of file it is.
        level: detail
        probe: How do you know that an upload really is a picture?
        hint: Consider which parts of the request the sender controls.
      - text: The server should limit the size of uploads.
        also: ["cap the file size", "Bound the bytes and pixel dimensions so that resources cannot be exhausted."]
        wrong: A size check in the browser is enough to limit uploads.
        level: detail
        probe: How do you keep one upload from taking the server down?
        hint: Disk and memory are finite.
      - text: Serving uploads from a separate domain keeps their scripts out of your origin.
        also: ["host them on a different cookieless domain", "Force a download with Content-Disposition so that the browser does not render them."]
        wrong: Serving uploads from your main domain keeps their scripts away from users' sessions.
        level: apply
        probe: Now users may share any file, including HTML and SVG. How do you serve those safely?
        hint: Think about whose privileges an opened file gets.
    misconceptions:
      - text: An SVG is just an image, so it cannot run code.
        correction: An SVG can contain script, which runs when it is opened as a document.
        probe: What might you find on opening an SVG in a text editor?
    answer: Everything in the request is untrusted. The name could climb out of the folder or overwrite another file, so I generate a random one and store it outside the web root. The extension and content type prove nothing, so I decode the picture and re-encode it. I cap both bytes and pixel dimensions. If arbitrary files are allowed, I serve them from a separate domain, as attachments, so that HTML or SVG cannot run script in our origin.
    quiz:
      prompt: Which gives the best evidence that an upload is really a PNG image?
      right: Decoding its bytes
      wrong: ["Its Content-Type header", "Its file name extension", "The form's accept attribute"]
      explanation: Names and headers are whatever the sender chooses, and form attributes can be ignored.

  - id: security-verify-webhook
    title: Trusting a webhook
    track: fundamentals
    topic: security
    roles: [backend, fullstack]
    tags: [webhooks, cryptography]
    difficulty: 3
    prompt: A payment provider calls your public endpoint to say that an order is paid. You share a secret with them. How exactly do you check that a call is genuine?
    points:
      - text: The server should verify an HMAC signature computed with the shared secret.
        also: ["recompute the hmac and compare with the header", "Check a keyed signature of the payload."]
        wrong: The server should verify a plain SHA-256 checksum of the body.
        level: confirm
        probe: How can the secret vouch for a message without being sent?
        hint: Both sides can do the same calculation.
      - text: The signature must be computed over the raw request body.
        also: ["use the exact bytes before parsing", "Re-serialised JSON may differ, so verify the payload as received."]
        wrong: The signature must be computed over the parsed and re-serialised JSON.
        level: detail
        probe: Genuine calls fail your check after a JSON middleware is added. Why might that be?
        hint: Whitespace and key order count.
      - text: The signatures should be compared in constant time.
        also: ["use compare_digest, not ==", "A timing-safe comparison avoids leaking how much matched."]
        wrong: The signatures should be compared with ordinary string equality.
        level: detail
        probe: Your check ends by comparing a value that you computed with one that they sent. What care does that step need?
        hint: An ordinary one stops at the first difference.
      - text: Rejecting old signed timestamps limits replay of a captured request.
        also: ["check the timestamp and dedupe on event id", "Remember processed event ids so that a repeat does nothing."]
        wrong: A valid signature by itself prevents replay of a captured request.
        level: apply
        probe: Someone obtains one genuine request and sends it again tomorrow. What stops it?
        hint: The copy is identical in every byte.
    misconceptions:
      - text: HTTPS proves that the request came from the provider.
        correction: Ordinary TLS authenticates the server to the caller, and anyone can be the caller.
        probe: Whose certificate is checked when a stranger calls your HTTPS endpoint?
    answer: The provider sends an HMAC of the message, made with our shared secret. I recompute it over the raw bytes of the body, before any parsing, since re-serialising JSON can change them. I compare the two with a constant-time function and reject a mismatch. A signature does not prove freshness, so I also require a recent timestamp that is covered by the signature, and record event ids so that a replayed or retried event has no further effect.
    quiz:
      prompt: What does a valid HMAC over a webhook's body establish?
      right: A holder of the secret produced exactly this body
      wrong: ["Nobody else was able to read the body", "This body has not been delivered before", "The body was sent in the last minute"]
      explanation: An HMAC gives authenticity and integrity. It gives neither secrecy nor freshness.

  - id: security-oauth-code-flow
    title: Delegated access
    track: fundamentals
    topic: security
    roles: [backend, frontend, fullstack]
    tags: [oauth, authentication]
    difficulty: 4
    prompt: Your web app needs to read a user's calendar at another provider, using OAuth's authorisation code flow. Walk me through how you get access, and how you protect the callback.
    points:
      - text: The user logs in at the provider, so the app never sees their password.
        also: ["redirect them to the provider to sign in and consent", "The user grants scoped access on the authorisation server's own page."]
        wrong: The user gives their password to the app, which forwards it to the provider.
        level: confirm
        probe: Where does the user prove who they are, and why there?
        hint: Watch the address bar.
      - text: The app exchanges the returned code for an access token in a direct request.
        also: ["backend swaps the code for a token", "A one-time code is redeemed at the token endpoint."]
        wrong: The app uses the returned code directly as its access token.
        level: detail
        probe: The browser arrives back at your callback. What happens between that and the first calendar call?
        hint: What travels in a URL should be worth little.
      - text: The state parameter ties the callback to the browser session that began the flow.
        also: ["check state to stop csrf", "A value kept in the session, such as the PKCE verifier, must match this response."]
        wrong: The state parameter encrypts the code on its way back.
        level: detail
        probe: How do you know that this callback answers a flow which this user started?
        hint: Send something out that you expect to see again.
      - text: PKCE makes a stolen code useless without the app's one-time verifier.
        also: ["use pkce", "The app sends a hashed challenge first and proves it when redeeming the code."]
        wrong: A client secret embedded in a mobile app makes a stolen code useless.
        level: apply
        probe: Now it is a mobile app, which cannot keep a client secret. What protects an intercepted code?
        hint: A secret could be invented afresh for each attempt.
    misconceptions:
      - text: Any valid access token proves who is logging in to my app.
        correction: An access token grants access to an API. For login, validate an OpenID Connect ID token issued for your app.
        probe: Someone presents a token that the user granted to a different app. What have they proved?
    answer: I redirect the user to the provider with the scopes I need, and they log in and consent there, so I never see the password. The provider returns a short-lived code to my registered callback. I check that the state matches the value saved in this browser's session, then exchange the code for an access token from my server. PKCE is worth using everywhere and essential on mobile, since the code can be redeemed only with the verifier that the app generated.
    quiz:
      prompt: What does PKCE protect against in OAuth?
      right: Someone redeeming an intercepted code
      wrong: ["Someone reusing an access token that they stole", "A user picking a weak password", "An app asking for wide scopes"]
      explanation: The token endpoint demands the verifier that matches the original challenge. It does not protect tokens after issue.

  - id: security-login-stuffing
    title: A flood of logins
    track: fundamentals
    topic: security
    roles: [backend, fullstack, devops]
    tags: [authentication, abuse]
    difficulty: 3
    prompt: Your login sees millions of attempts from thousands of addresses, each trying a different account with a different password, and a few succeed. What is going on, and how do you protect your users?
    points:
      - text: The attackers are trying passwords leaked from other sites.
        also: ["credential stuffing", "Bots exploit password reuse with lists from earlier breaches."]
        wrong: The attackers are trying every possible password for each account.
        level: confirm
        probe: How can a single guess for an account be right?
        hint: Think about people's habits across websites.
      - text: Multi-factor authentication makes a stolen password insufficient.
        also: ["turn on 2fa", "Passkeys remove the reusable password altogether."]
        wrong: Password complexity rules make a stolen password insufficient.
        level: confirm
        probe: What keeps an account safe when its password is already known?
        hint: Knowledge is only one kind of proof.
      - text: Passwords should be checked against lists of known breached passwords.
        also: ["reject pwned passwords", "Force a reset when a credential appears in a leak."]
        wrong: Passwords are safe from reuse if they contain a symbol.
        level: detail
        probe: How could you find the users at risk before the attackers do?
        hint: Their source material is available to defenders too.
      - text: Hard lockouts let an attacker deny service to legitimate users.
        also: ["anyone could lock people out on purpose", "Locking accounts becomes a denial of service, so prefer delays or challenges."]
        wrong: Hard lockouts stop the attack at no cost to legitimate users.
        level: apply
        probe: A manager proposes locking any account for a day after three failures. What new problem does that create?
        hint: Who is able to cause those failures?
    misconceptions:
      - text: Rate limiting by IP address is enough to stop this.
        correction: A distributed attack stays under any per-address limit that ordinary users can live with.
        probe: Each address makes five attempts an hour. Where would you set the limit?
    answer: This is credential stuffing, where bots replay email and password pairs leaked elsewhere and rely on reuse. The strongest defence is a second factor or passkeys, so that a password alone is not enough. I would screen passwords against breach lists, reset the affected accounts, and challenge logins that look risky by device or network. I would avoid hard lockouts. They miss an attack that tries once per account, and they let anyone lock real users out.
    quiz:
      prompt: Which best protects accounts against credential stuffing?
      right: Requiring a second factor
      wrong: ["Locking an account after five failures", "Raising the cost of the password hash", "Requiring a symbol"]
      explanation: The attacker often has the right password on the first try, so something beyond it must be required.

  - id: security-mass-assignment
    title: Updating a profile
    track: fundamentals
    topic: security
    roles: [backend, fullstack]
    tags: [api, validation]
    difficulty: 2
    prompt: A profile endpoint copies every field of the JSON body onto the user's record and saves it. The form only shows name and biography. What worries you, and what would you change?
    points:
      - text: A user can set sensitive fields, such as their role, by adding them to the request.
        also: ["mass assignment, they send is_admin true", "Extra properties in the body allow privilege escalation."]
        wrong: A user can set only the fields that the form shows.
        level: confirm
        probe: What else lives on a user's record, and what follows from that?
        hint: Requests need not come from your form.
      - text: The server should accept only an explicit allowlist of fields.
        also: ["whitelist name and bio", "Bind the body to a dedicated input schema, not to the model."]
        wrong: The server should rely on the form to restrict the fields.
        level: detail
        probe: How should the handler decide what to copy?
        hint: This endpoint has a very small job.
      - text: A denylist leaves any newly added field writable by default.
        also: ["someone adds a column and forgets to block it", "Blocking known fields fails open as the model grows."]
        wrong: A denylist protects any newly added field by default.
        level: apply
        probe: A teammate just strips `is_admin` from the body. How does that hold up over two years of development?
        hint: Schemas do not stand still.
    misconceptions:
      - text: Validation in the front end prevents unexpected fields from being sent.
        correction: The user controls the client and can send any request directly.
        probe: Which of your checks run when the request comes from curl?
    answer: This is mass assignment. The form is no constraint, because anyone can edit the request and add a field such as role, balance or email_verified, and the server will save it. I would parse the body into an input schema that lists only name and biography, and reject anything else. Stripping known dangerous fields is weaker, since each sensitive column added later is writable until someone remembers to block it.
    quiz:
      prompt: An API binds request JSON straight onto its user model. Which change is safest?
      right: Accept only named fields
      wrong: ["Strip the is_admin field from bodies", "Hide sensitive fields in the form", "Leave sensitive fields undocumented"]
      explanation: A server-side allowlist stays safe as the model gains fields, whatever the client sends.

  - id: security-shell-command
    title: Calling a converter
    track: fundamentals
    topic: security
    roles: [backend, devops, data]
    tags: [injection, processes]
    difficulty: 3
    prompt: A service converts documents by building a shell command string that includes the user's file name. What is the danger, and how would you call the converter safely?
    points:
      - text: Shell metacharacters in the name can run arbitrary commands.
        also: ["command injection", "The shell interprets the input, giving remote code execution."]
        wrong: The shell treats everything in the name as plain text.
        level: confirm
        probe: What happens when the name contains a semicolon?
        hint: Something reads that string before the converter does.
      - text: Passing the arguments as a list without a shell prevents them being interpreted.
        also: ["use an args array, shell=False", "Execute the program directly so that the name is one argument."]
        wrong: Wrapping the name in double quotes prevents it being interpreted.
        level: detail
        probe: How would you start the process differently?
        hint: Process APIs usually come in two forms.
      - text: A name that begins with a dash can still be read as an option.
        also: ["argument injection, put -- before it", "Use a server-generated path so that it cannot look like a flag."]
        wrong: A name passed as its own argument can never be read as an option.
        level: detail
        probe: Suppose the name reaches the converter exactly as typed. How might the converter itself misread it?
        hint: Think about how programs parse their command lines.
      - text: Running the converter in a sandbox with minimal privileges limits the damage.
        also: ["isolated container, no network, non root", "Apply least privilege so that a compromised parser reaches nothing."]
        wrong: Running the converter as root is safe once its arguments are validated.
        level: apply
        probe: The converter may have bugs that a hostile document can trigger. How do you prepare for that?
        hint: List what the process really needs to reach.
    misconceptions:
      - text: Removing semicolons from the input makes the command safe.
        correction: Shells have many other operators, including pipes, substitutions and newlines.
        probe: In how many other ways can a shell line start a second program?
    answer: That is command injection, since the shell interprets metacharacters in the name and would run whatever they introduce. I would execute the converter directly with an argument list and no shell. A name starting with a dash could still be taken as an option, so I would use a path that we generate, or end the options with a double dash. The converter also parses hostile files, so it should run in a sandbox, unprivileged, with no network or secrets.
    quiz:
      prompt: On Linux, which best prevents shell injection when passing a user's text to a program?
      right: Executing it directly with a list of arguments
      wrong: ["Putting double quotes round the text", "Removing semicolons from the text", "Limiting the text to fifty characters"]
      explanation: With no shell, nothing interprets metacharacters. Double quotes still allow command substitution.

  - id: security-dependency-risk
    title: Other people's packages
    track: fundamentals
    topic: security
    roles: [backend, frontend, fullstack, devops]
    tags: [supply-chain, dependencies]
    difficulty: 3
    prompt: Your build installs the newest matching versions of nine hundred open-source packages on every run. What security risk does that carry, and how would you manage it?
    points:
      - text: A compromised package release would run its code in your build or product.
        also: ["supply chain attack, a bad update gets pulled in", "A hijacked dependency executes with your privileges."]
        wrong: A compromised package cannot affect you unless you depend on it directly.
        level: confirm
        probe: One maintainer's account is taken over tonight. What happens to you tomorrow?
        hint: Nobody on your team has to change anything.
      - text: A lockfile pins exact versions so that updates happen only deliberately.
        also: ["pin versions with hashes", "Install from a committed lock so that builds are reproducible."]
        wrong: Version ranges ensure that updates happen only deliberately.
        level: detail
        probe: How do you make sure that today's build uses the same code as yesterday's?
        hint: Record the outcome of resolution.
      - text: Automated scanning flags dependencies with known vulnerabilities.
        also: ["run dependabot or npm audit", "Monitor security advisories and patch regularly."]
        wrong: Pinned dependencies never need security updates.
        level: detail
        probe: A flaw is announced in a package four levels down. How do you find out?
        hint: Nobody can follow nine hundred projects by hand.
      - text: The install step should run without access to deployment secrets.
        also: ["least privilege in ci, keep creds out of the build job", "Isolate the build and disable install scripts."]
        wrong: The install step is safe to run with all the deployment secrets.
        level: apply
        probe: Assume that a malicious package does get installed in CI. How do you limit what it can take?
        hint: Look at what is in that job's environment.
    misconceptions:
      - text: A clean vulnerability scan means that the dependencies are safe.
        correction: Scanners mostly match known advisories, so a new malicious release can pass.
        probe: A bad version was published ten minutes ago. What would the scanner match it against?
    answer: It is a supply chain risk. If any package, however indirect, is hijacked, the next build runs the attacker's code. I would commit a lockfile with hashes and take updates through reviewed changes, after a short waiting period. Pinning also freezes old flaws, so automated advisory scanning and regular upgrades go with it. In case something gets through, the install job should have no deployment secrets, limited network access, and install scripts disabled where possible.
    quiz:
      prompt: What does installing from a lockfile with hashes guarantee?
      right: You get the same package contents as before
      wrong: ["The packages contain no publicly known vulnerabilities", "Security fixes arrive automatically", "No package runs code on install"]
      explanation: Hashes fix which bytes are installed. They say nothing about whether those bytes are safe.

  - id: security-content-policy
    title: A second line of defence
    track: fundamentals
    topic: security
    roles: [frontend, fullstack]
    tags: [csp, xss]
    difficulty: 4
    prompt: You want a Content Security Policy that blunts any XSS bug that you have missed. The site has a few inline scripts of its own. How does the policy help, and how do you keep those scripts working?
    points:
      - text: The policy tells the browser which scripts it may execute.
        also: ["browser blocks scripts that arent allowed", "A response header restricts script sources, so injected code is refused."]
        wrong: The policy tells the server to strip scripts from user input.
        level: confirm
        probe: Hostile markup has already reached the page. What does the policy change?
        hint: Consider who reads the header.
      - text: A nonce or hash allows your own inline scripts while blocking injected ones.
        also: ["put a nonce on our script tags", "Move the inline code to files and forbid inline script altogether."]
        wrong: The unsafe-inline keyword allows your own inline scripts while blocking injected ones.
        level: detail
        probe: How can the browser tell your inline script from an intruder's?
        hint: Yours could carry something that theirs cannot.
      - text: A nonce must be freshly random for every response.
        also: ["new unguessable nonce per request", "A fixed value could be copied by the attacker, so never reuse it."]
        wrong: A nonce can be a constant that is set at build time.
        level: detail
        probe: If you mark your scripts with a value, what must be true of that value?
        hint: Anyone can view the page's source.
      - text: Report-only mode reveals what would break before the policy is enforced.
        also: ["start with report-only and watch the violations", "Collect violation reports first, then switch to blocking."]
        wrong: Report-only mode blocks the scripts as well as reporting them.
        level: apply
        probe: The site has ten years of pages that nobody fully knows. How do you roll the policy out safely?
        hint: Real browsers could tell you what you need.
    misconceptions:
      - text: With a policy in place, output no longer needs escaping.
        correction: Policies have gaps, and injected markup can mislead users without any script.
        probe: Someone injects a fake notice with a link and no script. What does your script rule do?
    answer: The policy is a header that tells the browser which scripts may run, so injected ones are refused even when escaping fails. Allowing unsafe-inline would throw that away. I would give our own scripts a nonce that matches the header, freshly random for each response, or use hashes on static pages. On an old site I would deploy it in report-only mode, mend the violations that real traffic shows, and only then enforce it.
    quiz:
      prompt: Which script-src setting permits your inline scripts but blocks injected ones?
      right: A new random nonce for each response
      wrong: ["A long nonce that is fixed at build time", "The unsafe-inline keyword, along with self", "The self keyword alone"]
      explanation: An intruder cannot predict a fresh nonce. The self keyword alone blocks your inline scripts too.

  - id: security-rotating-data-keys
    title: Rotating encryption keys
    track: fundamentals
    topic: security
    roles: [backend, devops, data]
    tags: [cryptography, key-management]
    difficulty: 5
    prompt: You encrypt petabytes of customers' files. The master key must never leave a key management service, and must be replaced yearly without rewriting the files. How do you arrange the keys?
    points:
      - text: Each file is encrypted with a data key, which the master key encrypts.
        also: ["envelope encryption", "Use a hierarchy in which a key-encryption key wraps per-object keys."]
        wrong: Each file is encrypted directly with the master key.
        level: confirm
        probe: Which key touches the file's bytes, and how does it relate to the master key?
        hint: A key is itself a small piece of data.
      - text: Only the wrapped data key is stored, to be unwrapped by the service on reading.
        also: ["keep the encrypted dek with the file and ask kms to decrypt it", "The plaintext data key exists only briefly in memory."]
        wrong: The plaintext data key is stored beside the file.
        level: detail
        probe: What is kept in storage, and what happens when a file is read?
        hint: A stolen disk should be useless by itself.
      - text: Rotation re-encrypts only the small data keys under the new master key.
        also: ["just rewrap the deks", "The files stay as they are while their keys are wrapped again."]
        wrong: Rotation re-encrypts every file under the new master key.
        level: detail
        probe: What work is done on the day of the yearly change?
        hint: Ask what depends directly on the old key.
      - text: Destroying a customer's own key makes all copies of their files unreadable.
        also: ["crypto shredding with per tenant keys", "Wrap each tenant's data keys with a separate key and delete that one."]
        wrong: Deleting the live files makes their backups unreadable.
        level: apply
        probe: A customer demands erasure, but their files sit in immutable backups. How can your design deliver that?
        hint: Ciphertext alone is only noise.
    misconceptions:
      - text: Rotating the master key protects files whose data keys have leaked.
        correction: Rewrapping leaves the data keys unchanged. Those files need encrypting again with new keys.
        probe: A thief holds one plaintext data key and its file. What does your rotation change for them?
    answer: I would use envelope encryption. Each file gets a random data key, used locally with an authenticated cipher, and the master key encrypts only that data key. We store the wrapped key with the file's metadata, and ask the service to unwrap it for a read. Rotation then means rewrapping small keys while the files stay untouched. With a wrapping key for each customer, kept out of the backups, destroying that key makes every copy of their files unreadable.
    quiz:
      prompt: With envelope encryption, what must be rewritten to retire an old master key?
      right: The wrapped data keys
      wrong: ["Every encrypted file in full", "The nonce of each encrypted file", "Nothing, as the new key opens old data"]
      explanation: The master key encrypts only data keys, so those are unwrapped and wrapped again.
