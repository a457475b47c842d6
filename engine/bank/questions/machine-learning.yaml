questions:
  - id: ml-train-validation-gap
    title: Great only in training
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [generalisation, training]
    difficulty: 1
    prompt: Your classifier scores 99% on its training data and 70% on validation data drawn from the same source. What is going on, and what would you try?
    points:
      - text: The model is overfitting the training data.
        also: ["its memorising, not generalising", "It has high variance and has learnt the noise."]
        wrong: The model is underfitting the training data.
        level: confirm
        probe: What does the gap between the two scores tell you?
        hint: Think of a student who has seen the exam paper.
      - text: Regularisation or a simpler model can reduce the gap.
        also: ["dropout, weight decay or early stopping", "Constrain its capacity so that it cannot fit noise."]
        wrong: Training for longer on the same data reliably reduces the gap.
        level: detail
        probe: What would you change about the model or its training?
        hint: It has more freedom than the data can pin down.
      - text: More varied training data helps the model generalise.
        also: ["get more data or augment it", "A larger sample makes memorising harder."]
        wrong: Duplicating the training rows helps the model generalise.
        level: detail
        probe: What could you do while leaving the model as it is?
        hint: Accidental patterns rarely survive a bigger sample.
      - text: Poor scores on both sets suggest underfitting, which calls for more capacity.
        also: ["high bias, use a bigger model or better features", "It is too constrained to learn even the training set."]
        wrong: Poor scores on both sets call for stronger regularisation.
        level: apply
        probe: After your changes both scores are 68%, though people get 95% on this task. What now?
        hint: The gap has gone, but for the wrong reason.
    misconceptions:
      - text: Higher training accuracy always means a better model.
        correction: What matters is performance on data that the model has not seen.
        probe: What training accuracy does a lookup table get?
    answer: It is overfitting. The model has fitted noise in the training set, which does not carry over to new examples. I would constrain it, with regularisation, early stopping or a simpler model, and get more data or augment what I have, judging each change by the validation score. If both scores ended up low, that would be underfitting, and I would go the other way, with more capacity, better features or less regularisation.
    quiz:
      prompt: Which is the classic sign of overfitting?
      right: Training loss falls while validation loss rises
      wrong: ["Both losses stay high throughout", "Both losses fall together", "Training loss swings about wildly"]
      explanation: The model keeps improving on what it has seen while getting worse on what it has not.

  - id: ml-three-splits
    title: Why three data sets
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [evaluation, validation]
    difficulty: 1
    prompt: A colleague tries two hundred model settings, picks the one with the best test-set score, and reports that score. What is wrong, and how should the data have been used?
    points:
      - text: Choosing settings by the test score makes that score too optimistic.
        also: ["theyve overfit to the test set", "The winner was partly lucky on those examples, so the estimate is biased."]
        wrong: Choosing settings by the test score leaves it an unbiased estimate.
        level: confirm
        probe: How would you expect the reported score to compare with production, and why?
        hint: The best of two hundred owes something to chance.
      - text: Settings should be chosen on a separate validation set.
        also: ["tune on a val set", "Select hyperparameters by cross-validation within the training data."]
        wrong: Settings should be chosen by the training score.
        level: confirm
        probe: Which data should decide between the settings?
        hint: Two parts are not enough.
      - text: The test set should be used only once, for the final evaluation.
        also: ["dont touch test until the end", "Hold it out from every decision."]
        wrong: The test set should be checked after every experiment to guide the next.
        level: detail
        probe: When is it right to look at the test score?
        hint: Each decision based on it uses up some of its value.
      - text: Cross-validation gives a steadier estimate when data is scarce.
        also: ["use k-fold", "Rotate which part is held out and average the scores."]
        wrong: One small split gives a steadier estimate than cross-validation.
        level: apply
        probe: You have only three hundred examples, and the score swings with every split. What do you do?
        hint: Every example could take a turn.
    misconceptions:
      - text: The test set is untouched as long as the model never trains on it.
        correction: Choosing between models by its scores also fits to it.
        probe: You pick the best of a million random guessers on that set. What does its score mean?
    answer: By choosing on the test set they have fitted to it. The best of two hundred is partly lucky, so the score is optimistic. They should train on one part, choose settings on a validation set, and use the test set once at the end. With little data I would use k-fold cross-validation, which averages over several splits, nested if I need both to tune and to estimate performance.
    quiz:
      prompt: What is a validation set for?
      right: Choosing between models and settings
      wrong: ["Giving the final unbiased estimate of performance", "Fitting the model's weights", "Checking for wrong labels"]
      explanation: It guides choices, which leaves the test set untouched for the final estimate.

  - id: ml-rare-fraud
    title: Impressive accuracy
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [metrics, classification]
    difficulty: 2
    prompt: One payment in a thousand is fraudulent, and a vendor says that their detector is 99.9% accurate. What do you make of that, and which figures would you ask for?
    points:
      - text: A model that never flags fraud would reach the same accuracy.
        also: ["always saying legit gets 99.9%", "Accuracy is misleading because the classes are so imbalanced."]
        wrong: That accuracy means that nearly all fraud is caught.
        level: confirm
        probe: What is the laziest model that could match that claim?
        hint: Compare the two numbers in the question.
      - text: Recall measures the share of real fraud that is caught.
        also: ["recall, how much of the fraud it finds", "Ask for the true positive rate."]
        wrong: Recall measures the share of flagged payments that are really fraud.
        level: detail
        probe: Which figure tells you about fraud slipping through, and how is it defined?
        hint: Start from the payments that really are bad.
      - text: Precision measures the share of flagged payments that are really fraud.
        also: ["precision, how many alerts are real", "Ask how many of the flags are false alarms."]
        wrong: Precision measures the share of real fraud that is caught.
        level: detail
        probe: Which figure tells you whether an alert can be trusted, and how is it defined?
        hint: Start from the payments that were flagged.
      - text: The threshold should be set by the relative costs of misses and false alarms.
        also: ["lower the threshold, trade precision for recall", "Pick the cut-off that minimises the expected loss."]
        wrong: The threshold should always stay at one half.
        level: apply
        probe: A missed fraud costs £500 and a false alarm £2. How does that change your use of the model's scores?
        hint: A score is not yet a decision.
    misconceptions:
      - text: A false positive rate of 1% means that 99% of alerts are real.
        correction: With rare fraud, 1% of the honest payments far outnumbers all the fraudulent ones.
        probe: Take 100,000 payments. How many honest ones are flagged, and how many frauds exist?
    answer: It tells me almost nothing, since approving every payment is also 99.9% accurate. I would ask for recall, the share of fraud that is caught, and precision, the share of alerts that are really fraud, measured at a realistic fraud rate. The two trade off through the threshold. When a miss costs far more than a false alarm, I would lower the threshold to minimise the expected cost, within what the reviewers can handle.
    quiz:
      prompt: A model flags 50 payments, of which 40 are fraud. There were 200 frauds in all. What is its recall?
      right: 20%, from 40 of 200
      wrong: ["80%, from 40 of the 50 flagged", "25%, from 50 flags for 200", "5%, or 10 of 200"]
      explanation: Recall is the share of actual positives that were found. The 80% figure is its precision.

  - id: ml-too-good-offline
    title: Too good to be true
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [features, evaluation]
    difficulty: 3
    prompt: A churn model is nearly perfect on a random split of last year's data, and useless from its first day live. Its strongest feature is "calls to the cancellations team", taken from today's warehouse. What went wrong, and how do you rebuild it?
    points:
      - text: The feature leaks information that is not available at prediction time.
        also: ["target leakage", "Those calls are a result of churning, so the model saw the answer."]
        wrong: The feature is valid because it is strongly correlated with churn.
        level: confirm
        probe: What does that feature hold at the moment when you need a prediction?
        hint: Put the calls and the decision to leave on a timeline.
      - text: Features must be computed as they stood at the time of each prediction.
        also: ["point in time joins", "Use only the data from before a cut-off date."]
        wrong: Features should be computed from the latest values in the warehouse.
        level: detail
        probe: How should a training row for last March be built?
        hint: Tables get updated after the fact.
      - text: The evaluation should train on earlier data and test on later data.
        also: ["split by time, not randomly", "Backtest on a future period."]
        wrong: A random split is the best imitation of predicting the future.
        level: detail
        probe: How would you divide the data to imitate real use?
        hint: In production, which rows can never be in the training set?
      - text: All the rows of one entity must stay on the same side of the split.
        also: ["group split by patient", "Otherwise the model recognises the individual and not the condition."]
        wrong: Rows from one entity can be spread freely over training and test.
        level: apply
        probe: Next you classify scans, with ten from each patient, for use on new patients. What could inflate the score there?
        hint: Two scans of one person look very alike.
    misconceptions:
      - text: Cross-validation would have exposed the problem.
        correction: The leaked feature is present in every fold, so all of them look excellent.
        probe: Which fold would lack that column?
    answer: This is leakage. Customers call that team because they are leaving, so the feature records the outcome, and is still zero when we need to predict. I would rebuild each row from what was known at its prediction date, and evaluate by training on earlier months and testing on later ones. Splits can leak through identity too, so with several scans from each patient I would keep every patient wholly on one side.
    quiz:
      prompt: Which of these is data leakage?
      right: Selecting features by label before the split
      wrong: ["Choosing the learning rate on a validation set", "Scaling test data with the training set's mean", "Testing on a later month of data"]
      explanation: Selecting features on all the data lets the test labels influence the model.

  - id: ml-loss-blows-up
    title: A loss that explodes
    track: fundamentals
    topic: machine-learning
    roles: [ml]
    tags: [optimisation, training]
    difficulty: 2
    prompt: You train a network by gradient descent on clean, scaled data. The loss bounces, grows and turns into NaN. What does each update step do, what is your first suspect, and what happens if you overcorrect?
    points:
      - text: Each step moves the weights in the direction opposite to the gradient.
        also: ["w minus lr times grad", "The parameters are nudged downhill on the loss."]
        wrong: Each step moves the weights in the same direction as the gradient.
        level: confirm
        probe: How are the new weights computed from the old?
        hint: Picture walking on a hillside in fog.
      - text: A learning rate that is too high overshoots the minimum and diverges.
        also: ["lr is too big, lower it", "The steps are so large that each lands somewhere worse."]
        wrong: A learning rate that is too low makes the loss explode.
        level: confirm
        probe: How can heading downhill leave you higher up?
        hint: The slope is accurate only close to where you stand.
      - text: A very small learning rate makes training slow.
        also: ["too low and it takes forever", "Tiny steps barely reduce the loss in the time available."]
        wrong: A very small learning rate makes training converge in fewer steps.
        level: detail
        probe: What would go wrong if you made the steps a million times smaller?
        hint: Your compute budget is finite.
      - text: Gradient clipping limits the damage from an occasional huge gradient.
        also: ["clip the grad norm", "Cap the size of each update, or skip the outlying batch."]
        wrong: Training for more epochs limits the damage from a huge gradient.
        level: apply
        probe: Training is now stable, except that a rare batch causes an enormous update. How do you guard against that without slowing every step?
        hint: Keep the direction, but mind the length.
    misconceptions:
      - text: Adam removes the need to choose a learning rate.
        correction: Adam scales each parameter's step, but its base rate still needs tuning.
        probe: What would you expect from Adam with its rate set to ten?
    answer: Each step computes the gradient of the loss and moves the weights the opposite way, scaled by the learning rate. My first suspect is a rate that is too high, so that steps overshoot and each lands somewhere worse. I would cut it tenfold and perhaps add a warm-up, without going so low that training crawls. For rare spikes I would clip the gradient's norm, and look at the batches that cause them.
    quiz:
      prompt: Training loss oscillates and keeps growing. What should you try first?
      right: A lower learning rate
      wrong: ["Training for many more epochs", "Adding more layers to the model", "A larger validation set"]
      explanation: Growing oscillation is the usual mark of steps that overshoot.

  - id: ml-income-and-age
    title: Income and age
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [features, preprocessing]
    difficulty: 2
    prompt: A nearest-neighbours model uses age in years and income in pounds, and behaves as if age did not exist. Why, and how would you prepare the data for training and for serving?
    points:
      - text: Income dominates the distance because its values are far larger.
        also: ["different scales, income swamps age", "Gaps of thousands of pounds outweigh gaps of a few decades."]
        wrong: The distance weighs all features equally whatever their units.
        level: confirm
        probe: How does each feature contribute when two people are compared?
        hint: Try forty years apart against five hundred pounds apart.
      - text: The features should be rescaled to comparable ranges.
        also: ["standardise them", "Use z-scores or min-max normalisation."]
        wrong: Collecting more rows makes the features comparable.
        level: confirm
        probe: How do you give age a fair say?
        hint: The choice of units was arbitrary.
      - text: The scaler should be fitted on the training data only and then reused.
        also: ["fit on train, apply the same to test and prod", "Save the training mean and deviation with the model."]
        wrong: The scaler should be fitted afresh on each batch of new data.
        level: detail
        probe: Where do the numbers for transforming a new customer come from?
        hint: Consider a request that holds a single row.
      - text: Decision trees need no scaling because their splits depend only on order.
        also: ["trees dont care, they just threshold", "Each split looks at one feature, so units make no difference."]
        wrong: Decision trees need scaling as much as distance-based models do.
        level: apply
        probe: You switch to a random forest. How much does this step matter now, and why?
        hint: Look at the question that a single node asks.
    misconceptions:
      - text: Standardising a feature makes it normally distributed.
        correction: It shifts and stretches the values, leaving their shape and skew as they were.
        probe: What happens to a long tail when you subtract one number and divide by another?
    answer: Nearest neighbours relies on distance, and income differs by thousands where age differs by tens, so income decides everything. I would standardise both, perhaps taking the log of income first. The scaler is fitted on the training set alone and saved with the model, so that test and live data get the same transformation. A random forest would not need it, since each split thresholds one feature and depends only on the order of its values.
    quiz:
      prompt: Which model is least affected by changing one feature from metres to millimetres?
      right: A random forest of decision trees
      wrong: ["k-nearest neighbours", "An SVM with an RBF kernel", "k-means clustering"]
      explanation: Tree splits depend on the order of values. The others depend on distances.

  - id: ml-two-penalties
    title: Two weight penalties
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [regularisation, linear-models]
    difficulty: 3
    prompt: You fit a linear model with five thousand features on two thousand rows, and believe that few features matter. How would an L1 and an L2 penalty each affect the weights, and how do you set the strength?
    points:
      - text: An L1 penalty drives many weights to exactly zero.
        also: ["lasso gives a sparse model", "Penalising absolute values selects features."]
        wrong: An L1 penalty leaves all the weights non-zero.
        level: confirm
        probe: What do the weights look like after fitting with L1?
        hint: Its pull does not weaken as a weight gets small.
      - text: An L2 penalty shrinks the weights without making them exactly zero.
        also: ["ridge just makes them all smaller", "Penalising squares keeps every feature, with reduced influence."]
        wrong: An L2 penalty drives most weights to exactly zero.
        level: confirm
        probe: What do the weights look like after fitting with L2?
        hint: Square a number that is already tiny.
      - text: The penalty's strength should be chosen by cross-validation.
        also: ["tune lambda on a val set", "Pick the value with the lowest held-out error."]
        wrong: The penalty's strength should be chosen to minimise the training error.
        level: detail
        probe: How do you decide how hard to penalise?
        hint: The training error always votes for none.
      - text: L1 tends to keep one of several correlated features almost arbitrarily.
        also: ["lasso just picks one of them, use elastic net", "Its selection is unstable, whereas adding L2 spreads the weight."]
        wrong: L1 reliably shares the weight equally among correlated features.
        level: apply
        probe: Ten useful features are near copies of each other, and your selected set changes on every refit. Why?
        hint: Any one of them would explain the data as well.
    misconceptions:
      - text: A zero weight proves that the feature is unrelated to the target.
        correction: It may only be redundant, given a correlated feature that was kept.
        probe: You include height in both inches and centimetres, and one gets zero. What does that say about height?
    answer: Both penalties curb overfitting by discouraging large weights. L1 pushes many to exactly zero, so it selects features, which suits my belief here. L2 shrinks them all smoothly but keeps them. I would standardise the features and choose the strength by cross-validation. Among highly correlated features L1 tends to pick one arbitrarily, so the selection is unstable, and an elastic net, which mixes the two, behaves better.
    quiz:
      prompt: Why choose an L1 penalty over an L2 penalty?
      right: It sets some weights to exactly zero
      wrong: ["It spreads weight evenly over correlated features", "It lowers the training error", "It is smooth everywhere"]
      explanation: L1 gives sparse solutions. L2 is the smooth one that spreads the weight.

  - id: ml-forest-or-boosting
    title: Two kinds of ensemble
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [ensembles, trees]
    difficulty: 3
    prompt: For a tabular data set you are choosing between a random forest and gradient boosting. Both use many trees. How does each build them, and why does that beat a single tree?
    points:
      - text: A random forest averages trees that are trained independently on random samples.
        also: ["bagging, trees built in parallel and they vote", "Each tree sees a bootstrap sample and random subsets of features."]
        wrong: A random forest trains each tree on the previous tree's errors.
        level: confirm
        probe: How do the trees of a forest come to differ from each other?
        hint: The name is a clue.
      - text: Boosting trains each new tree to correct the errors of the earlier ones.
        also: ["sequential, each fits the residuals", "It adds small trees one by one, each fitted to the negative gradient of the loss."]
        wrong: Boosting trains all its trees independently.
        level: confirm
        probe: What is the hundredth boosted tree trying to predict?
        hint: Ninety-nine have already had a go.
      - text: Averaging many decorrelated trees reduces variance.
        also: ["their errors cancel out", "Each deep tree overfits differently, so the mean is more stable."]
        wrong: Averaging many trees mainly reduces bias.
        level: detail
        probe: Each tree in a forest overfits. Why does the whole do better?
        hint: Think of a crowd guessing a weight.
      - text: Too many rounds can make boosting overfit, so it needs early stopping.
        also: ["boosting overfits, the forest just plateaus", "Extra boosted trees begin to fit noise, so watch the validation loss."]
        wrong: Adding more trees makes a forest overfit faster than boosting.
        level: apply
        probe: You raise both from 500 trees to 50,000 on noisy labels. What happens to each?
        hint: Ask what errors are left to correct by then.
    misconceptions:
      - text: Ordinary tree ensembles extrapolate trends beyond the training range.
        correction: Their leaves hold constants, so predictions go flat outside the range seen.
        probe: Which leaf does a house twice the size of any in training fall into?
    answer: A random forest grows deep trees independently, each on a bootstrap sample with random subsets of features, and averages them. Their errors partly cancel, which reduces variance. Boosting builds shallow trees in sequence, each fitted to the errors that remain, which mainly reduces bias. Adding trees to a forest just levels off, but boosting eventually fits the noise, so I would use a small learning rate and early stopping.
    quiz:
      prompt: What is each new tree fitted to in gradient boosting with squared error?
      right: The ensemble's residuals
      wrong: ["The original labels of a bootstrap sample", "The previous tree's predictions", "The features left unused"]
      explanation: The residuals are the negative gradient of squared error, so each tree corrects what is still wrong.

  - id: ml-slow-decay
    title: Worse every month
    track: fundamentals
    topic: machine-learning
    roles: [ml, data]
    tags: [monitoring, production]
    difficulty: 3
    prompt: A loan-default model did well at launch and has slowly got worse, with no change to its code. True outcomes take months to arrive. What is probably happening, and how would you detect and handle it?
    points:
      - text: The live data has drifted away from the data that the model was trained on.
        also: ["data drift or concept drift", "The applicants, or the link between features and default, have changed."]
        wrong: A model's weights wear out as it serves more requests.
        level: confirm
        probe: If the model is the same, what is different?
        hint: It is a picture of one period.
      - text: Monitoring the distributions of inputs and predictions gives warning without labels.
        also: ["track feature and score distributions, like psi", "Compare live inputs with the training baseline."]
        wrong: Nothing can be monitored until the labels arrive.
        level: detail
        probe: What can you watch while you wait for the outcomes?
        hint: Some things are known at the moment of each request.
      - text: The model should be retrained on recent data.
        also: ["retrain regularly", "Refresh it with newer examples and validate it against the current one."]
        wrong: Retraining on the original data removes the drift.
        level: detail
        probe: You have confirmed the cause, and no pipeline is broken. What is the remedy?
        hint: Its picture of the world needs updating.
      - text: Outcomes exist only for approved loans, which biases the new training data.
        also: ["selection bias, you never see how rejects would do", "The model's own decisions create a feedback loop."]
        wrong: Approved loans are a fair sample of all the applicants.
        level: apply
        probe: The model itself has decided who got a loan all year. What does that do to your next training set?
        hint: Whose labels are missing?
    misconceptions:
      - text: If the input distributions are stable, the model must still be accurate.
        correction: The relationship between inputs and outcome can change while the inputs look the same.
        probe: Interest rates double, and the same kinds of people apply. What do your input charts show?
    answer: It is probably drift, either in who applies or in how the features relate to default. While labels lag, I would monitor the distributions of features and scores against training, along with early signs such as missed first payments. After ruling out a broken pipeline, I would retrain on recent data and compare with the current model. That data is biased, though, since we see outcomes only for the loans that the model approved.
    quiz:
      prompt: What is concept drift?
      right: The link between inputs and the label changes
      wrong: ["The inputs shift while their link to the label holds", "The weights degrade with use", "Serving computes a feature wrongly"]
      explanation: The same inputs now lead to different outcomes. A shift in the inputs alone is covariate shift.

  - id: ml-offline-online-mismatch
    title: Same customer, different score
    track: fundamentals
    topic: machine-learning
    roles: [ml, data, backend]
    tags: [production, features]
    difficulty: 4
    prompt: The same model file gives different scores for the same customer and moment in your notebook and in production. Training features come from SQL, and the service computes its own in Java. What do you suspect, and how do you confirm and prevent it?
    points:
      - text: The two pipelines compute the features differently.
        also: ["training serving skew", "The model gets different inputs live, through defaults, units or stale values."]
        wrong: The same model file guarantees the same scores whatever computes its features.
        level: confirm
        probe: The model is identical. Where can the difference come from?
        hint: Two people implemented "spend in the last week".
      - text: Comparing logged live features with the offline ones reveals the mismatch.
        also: ["log the served features and diff them", "Replay the same requests through both paths, column by column."]
        wrong: The offline test score reveals the mismatch.
        level: detail
        probe: How would you find exactly where the notebook and production part ways?
        hint: Look one step before the score.
      - text: Each feature should have one definition that both training and serving use.
        also: ["share the code, use a feature store", "Train on the feature values that were logged at serving time."]
        wrong: Each feature should be implemented separately for training and serving.
        level: detail
        probe: How do you keep the next feature from going the same way?
        hint: Two copies of anything will drift.
      - text: Training data should reproduce the staleness that features have when served.
        also: ["join on when the value was actually available", "Build the training rows with the same lag as production."]
        wrong: Training on fresher features than serving has does no harm.
        level: apply
        probe: The logic now matches, but one live feature refreshes nightly while training uses up-to-the-second values. What should change?
        hint: The model has learnt to rely on something that it will never get.
    misconceptions:
      - text: Retraining more often will remove the difference.
        correction: Retraining through the same offline pipeline learns the same mismatched features.
        probe: SQL gives pounds and Java gives pence. What will tomorrow's model learn from?
    answer: I suspect training-serving skew, with the two implementations differing in something like time zones, null handling or window edges. I would log the feature vector for live requests and compare it, column by column, with the offline values. To prevent it, each feature gets one definition used by both paths, or we train on the logged features. Freshness must match as well, so training rows should hold the value that was really available at that moment.
    quiz:
      prompt: What most directly prevents training-serving skew?
      right: One feature pipeline for both
      wrong: ["Retraining the model every night", "Holding out a much larger test set", "Using stronger regularisation terms"]
      explanation: The skew comes from inputs being prepared in two ways, which no change to the model removes.

  - id: ml-search-by-meaning
    title: No words in common
    track: fundamentals
    topic: machine-learning
    roles: [ml, data, backend, fullstack]
    tags: [embeddings, search]
    difficulty: 2
    prompt: A search for "can't sign in" should find an article called "Resetting your password", though they share no words. How would you build that with embeddings?
    points:
      - text: An embedding model maps texts with similar meanings to nearby vectors.
        also: ["similar meaning ends up close in vector space", "Each text becomes a list of numbers that captures what it is about."]
        wrong: An embedding places texts close together only if they share words.
        level: confirm
        probe: What does an embedding give you that keywords do not?
        hint: Think of texts as points on a map.
      - text: The search returns the articles whose vectors are closest to the query's.
        also: ["embed the query and take top k by cosine", "Do a nearest-neighbour lookup over the stored vectors."]
        wrong: The search returns the articles whose vectors equal the query's exactly.
        level: confirm
        probe: What happens when a query arrives?
        hint: You need a way to rank.
      - text: Queries and articles must be embedded by the same model, or by a matched pair.
        also: ["change the model and you have to re-embed everything", "Vectors from unrelated models live in different spaces."]
        wrong: Vectors from any two models can be compared if they are the same length.
        level: detail
        probe: You want to move to a newer embedding model. What does that involve?
        hint: What does the seventh number mean to each of them?
      - text: An approximate nearest-neighbour index trades a little recall for much more speed.
        also: ["use an ann index like hnsw", "Cluster the vectors and search only the closest clusters."]
        wrong: A B-tree index makes high-dimensional similarity search fast.
        level: apply
        probe: There are now a hundred million articles. How do you keep a query fast?
        hint: You might accept an occasional miss.
    misconceptions:
      - text: Embedding search always beats keyword search.
        correction: Keywords often win on exact codes and rare names, so many systems combine the two.
        probe: Someone searches for error E4012. How far is its vector from that of E4021?
    answer: An embedding model turns text into a vector, placing similar meanings close together. I would embed every article in advance, embed each query as it arrives, and return the nearest articles by cosine similarity. Both must use the same model, or a pair trained together, so an upgrade means embedding everything again. At large scale I would use an approximate nearest-neighbour index such as HNSW, giving up a little recall for speed.
    quiz:
      prompt: You switch to an unrelated embedding model with the same vector length. What must you do?
      right: Embed all the stored documents again
      wrong: ["Nothing, as the lengths match", "Normalise the old vectors", "Lower the similarity threshold"]
      explanation: Each model has its own space, so new queries cannot be compared with old vectors.

  - id: llm-invented-citation
    title: A confident invention
    track: fundamentals
    topic: machine-learning
    roles: [ml, backend, fullstack]
    tags: [llm, reliability]
    difficulty: 1
    prompt: Your support chatbot, built on a language model, confidently describes a refund policy that does not exist. Why do such models do that, and how would you make it rarer?
    points:
      - text: A language model generates plausible text without checking that it is true.
        also: ["hallucination, it just predicts likely tokens", "It fills gaps in its knowledge with whatever sounds right."]
        wrong: A language model looks each answer up in a database of facts.
        level: confirm
        probe: Where did that policy come from?
        hint: Recall what the model was trained to do.
      - text: Putting the real policy in the prompt grounds the answer.
        also: ["use rag with the actual docs", "Retrieve the relevant source and have it answer from that."]
        wrong: Telling the model to be accurate gives it the missing facts.
        level: confirm
        probe: How could the model know your company's real rules?
        hint: Think of an open-book exam.
      - text: The model should be told to say so when it lacks the answer.
        also: ["let it say i dont know", "Have it abstain or hand over to a person when the sources are silent."]
        wrong: The model should be required to give an answer every time.
        level: detail
        probe: What should happen when no document covers the question?
        hint: A guess should not be its only option.
      - text: High-stakes claims should be verified outside the model before they are shown.
        also: ["check it in code or have a human approve", "Validate its citations against the source text."]
        wrong: The model's confident tone shows that a claim is right.
        level: apply
        probe: A wrong promise now costs real money, and rarer is not enough. What do you add?
        hint: The model need not have the last word.
    misconceptions:
      - text: Setting the temperature to zero stops hallucinations.
        correction: It picks the likeliest tokens, which can be consistently wrong.
        probe: The model has never seen your policy. What is its likeliest answer based on?
    answer: The model produces likely text, and has no built-in check on truth. It has never seen our policy, so it writes a typical one. I would retrieve the real policy into the prompt, tell it to answer only from that, and let it say that it does not know or hand over to a person. That reduces errors without ending them, so anything that commits money is verified by code or approved by a human.
    quiz:
      prompt: Which best reduces invented answers about your company's policies?
      right: Putting the policy text in the prompt
      wrong: ["Setting the sampling temperature to exactly zero", "Asking the model if it is sure", "Allowing longer answers"]
      explanation: The model needs the facts. Sampling settings cannot supply what it never knew.

  - id: llm-retrieve-or-tune
    title: Teaching it your documents
    track: fundamentals
    topic: machine-learning
    roles: [ml, backend, fullstack, data]
    tags: [llm, retrieval]
    difficulty: 3
    prompt: An assistant must answer from fifty thousand internal documents that change daily. One colleague wants to fine-tune a model on them, and another wants retrieval. Which do you choose, how does it work, and what is the other good for?
    points:
      - text: Retrieval suits changing facts because the index can be updated without retraining.
        also: ["rag, just reindex when docs change", "Fine-tuned knowledge goes stale, whereas looked-up text is current."]
        wrong: Fine-tuning is the best way to keep up with facts that change daily.
        level: confirm
        probe: A policy is edited this morning. What does each approach need before it answers correctly?
        hint: Ask where the knowledge is kept in each.
      - text: The most relevant passages are found and added to the prompt for each question.
        also: ["chunk, embed, put the top k in context", "Search the documents at query time and let the model read the results."]
        wrong: Retrieval updates the model's weights for each question.
        level: detail
        probe: With retrieval, what happens between the question and the answer?
        hint: The model cannot read all fifty thousand each time.
      - text: Fine-tuning is better for teaching a style or a task than for adding facts.
        also: ["fine tune for tone and format", "Training on examples shapes the model's behaviour."]
        wrong: Fine-tuning makes a model recall every document exactly.
        level: detail
        probe: For what kind of problem would you reach for fine-tuning?
        hint: Separate what it knows from how it acts.
      - text: Documents must be filtered by the user's permissions before they reach the model.
        also: ["apply acls at retrieval time", "Search only what this person may read."]
        wrong: A prompt telling the model to keep documents secret enforces permissions.
        level: apply
        probe: Some documents are for the HR team only. How do you keep them out of other people's answers?
        hint: A model cannot reveal what it was never shown.
    misconceptions:
      - text: With retrieval, the model can no longer make things up.
        correction: It can still misread passages, or fill the gaps when the search misses.
        probe: The search returns five irrelevant passages. What does the model do?
    answer: I would choose retrieval. The documents are split and indexed, and for each question the most relevant passages go into the prompt, so answers can cite sources and an edit only needs reindexing. Fine-tuning is an unreliable store of facts and goes stale, but is good for teaching a tone, format or narrow task. Retrieval also lets me enforce access, by filtering on the user's permissions before anything reaches the model.
    quiz:
      prompt: What does retrieval-augmented generation change for each question?
      right: The text in the prompt
      wrong: ["The weights of the model's last layer", "The vocabulary of the tokeniser", "The sampling settings"]
      explanation: Retrieved passages are supplied as context, and the model itself stays the same.

  - id: llm-wrong-from-documents
    title: The answer was there
    track: fundamentals
    topic: machine-learning
    roles: [ml, backend, data]
    tags: [llm, retrieval]
    difficulty: 4
    prompt: Your assistant retrieves fixed-size chunks by vector similarity. It often answers wrongly although the documents hold the answer, especially for part numbers and for facts in long tables. How do you locate the fault, and what would you change?
    points:
      - text: Retrieval should be measured separately from generation.
        also: ["first check if the right chunk even came back", "Compute recall at k on questions with known source passages."]
        wrong: The final answers alone show which stage is at fault.
        level: confirm
        probe: How do you tell whether the search or the model is to blame?
        hint: Look at what the model was given.
      - text: Adding keyword search catches exact identifiers that embeddings miss.
        also: ["go hybrid with bm25", "Match part numbers lexically and merge the two result lists."]
        wrong: Embeddings match exact identifiers better than keyword search does.
        level: detail
        probe: What would you do about the part numbers?
        hint: Two codes can look alike and mean different things.
      - text: Chunks should follow the document's structure so that they keep their context.
        also: ["dont cut tables in half, keep the headers", "Split by section and attach the headings to each piece."]
        wrong: Cutting at a fixed length preserves each chunk's context.
        level: detail
        probe: What would you do about the tables?
        hint: Read a piece from the middle of one by itself.
      - text: A reranker can reorder a wide set of candidates so that the best few are sent.
        also: ["fetch 50 and rerank with a cross encoder", "Score each passage together with the query in a second stage."]
        wrong: Sending more passages always improves the answer.
        level: apply
        probe: The right passage is now nearly always in the top fifty, but seldom in the top five. What next?
        hint: With only fifty, you can afford a closer look.
    misconceptions:
      - text: A larger language model will fix the wrong answers.
        correction: No model can use a passage that was never retrieved.
        probe: The needed table row is not in the prompt. What would the larger model read?
    answer: I would label some failing questions with their source passages, and check whether retrieval returns them, separately from judging the answers. Embeddings blur exact identifiers, so I would add keyword search and merge the results. Fixed cuts separate rows from their headers, so I would chunk by structure and repeat the headings. If the right passage is found but ranked low, I would retrieve widely and use a reranker to choose the best few.
    quiz:
      prompt: Vector search keeps missing documents that contain an exact product code. What is most likely to help?
      right: Adding keyword search
      wrong: ["Using a larger model for answers", "Lowering the sampling temperature", "Making every chunk much longer"]
      explanation: Lexical matching finds exact rare strings that embeddings tend to blur together.

  - id: llm-untrusted-email
    title: An assistant reads email
    track: fundamentals
    topic: machine-learning
    roles: [ml, backend, fullstack]
    tags: [llm, security]
    difficulty: 4
    prompt: You are building an assistant that reads a user's inbox and can send mail. An incoming message contains text addressed to the assistant, asking it to forward private mail. Why is that dangerous, and how do you design against it?
    points:
      - text: The model may follow instructions that it finds in untrusted content.
        also: ["indirect prompt injection", "It cannot reliably tell data from commands, as both are just text."]
        wrong: The model reliably ignores instructions that are not from the user.
        level: confirm
        probe: How does a stranger's email differ from the user's request, as the model sees them?
        hint: They arrive in the same context.
      - text: The assistant's permissions should be restricted by code outside the model.
        also: ["least privilege, no send tool when summarising", "Enforce limits such as allowed recipients in the tool layer."]
        wrong: A firm system prompt is enough to restrict the assistant's actions.
        level: detail
        probe: Assume that the model is fooled. What limits the damage?
        hint: Think about what a summarising task needs.
      - text: Sensitive actions should need the user's explicit confirmation.
        also: ["human in the loop before sending", "Show the real recipient and content for approval."]
        wrong: The model can be trusted to approve its own sensitive actions.
        level: detail
        probe: Sometimes the user does want mail sent. What should happen before it leaves?
        hint: One party knows what was really intended.
      - text: Rendered links or images can leak data through their URLs.
        also: ["markdown images can exfiltrate, block them", "Loading a remote address from the output sends information out."]
        wrong: With no tools, the model's output cannot leak any data.
        level: apply
        probe: You remove sending altogether, but show replies as Markdown in a browser. What way out is left for private data?
        hint: What does a browser fetch without being asked?
    misconceptions:
      - text: Wrapping untrusted text in delimiters prevents injection, as bound parameters do in SQL.
        correction: Delimiters help a little, but nothing forces the model to respect them.
        probe: In SQL the parser enforces the boundary. What enforces it here?
    answer: That is indirect prompt injection. Instructions and data reach the model as one stream of text, so it may obey the email, with the user's authority. Prompts and filters help, but I design as if they will fail. I limit the assistant's permissions in our own code, so each task gets only the tools that it needs. Before anything sensitive, such as sending mail, the user must confirm the actual recipient and content. I also block remote images and untrusted links in the output, since a URL can carry data out.
    quiz:
      prompt: Which most reliably limits the harm of prompt injection in an agent?
      right: Restricting its tools in code outside the model
      wrong: ["Telling it to ignore embedded orders", "Keeping its system prompt secret", "Filtering known attack phrases"]
      explanation: Limits enforced by code hold even when the model has been fooled.

  - id: llm-sampling-settings
    title: Different every time
    track: fundamentals
    topic: machine-learning
    roles: [ml, backend, fullstack]
    tags: [llm, sampling]
    difficulty: 2
    prompt: The same prompt gives a different answer each time that you call a language model. Where does the variation come from, and how would you set the temperature for extracting invoice fields and for brainstorming?
    points:
      - text: The model samples each token from a probability distribution.
        also: ["it picks the next token randomly by probability", "Decoding draws among the likely continuations."]
        wrong: The model changes its weights after every call.
        level: confirm
        probe: How is each next word chosen?
        hint: The network's output is not a single word.
      - text: A low temperature favours the likeliest tokens, which suits extraction.
        also: ["near 0 for invoices so its consistent", "Lowering it sharpens the distribution and makes the output more repeatable."]
        wrong: A low temperature makes the output more random.
        level: detail
        probe: What setting suits the invoices, and what does it do?
        hint: There is one right total.
      - text: A higher temperature gives more varied output, which suits brainstorming.
        also: ["turn it up for creative stuff", "Raising it flattens the distribution, so unlikely tokens appear more."]
        wrong: A higher temperature gives the model more knowledge.
        level: detail
        probe: What setting suits the brainstorming, and what does it do?
        hint: Ten identical ideas are no use.
      - text: Constrained decoding allows only tokens that fit the required format.
        also: ["use structured outputs with a json schema", "Validate the output against a schema and retry on failure."]
        wrong: A temperature of zero guarantees valid JSON.
        level: apply
        probe: Over a million invoices, a few replies are still not valid JSON. How do you deal with that?
        hint: Asking nicely is not the only lever.
    misconceptions:
      - text: A temperature of zero guarantees identical output from a hosted model.
        correction: Batching and floating-point effects can still change which token comes top.
        probe: Two tokens are almost tied, and the sums are done in a different order. What may happen?
    answer: At each step the model gives a probability for every token, and one is sampled, so runs diverge. Temperature reshapes that distribution. For extraction I would set it near zero, so that the likeliest tokens win and results are consistent. For brainstorming I would raise it for more variety. It does not guarantee a format, so for JSON I would use schema-constrained decoding, and still validate the values.
    quiz:
      prompt: What does raising a language model's temperature do?
      right: It flattens the token probabilities
      wrong: ["It makes the model reason for longer before replying", "It widens the context window", "It raises factual accuracy"]
      explanation: Less likely tokens get picked more often, which makes the output more varied.

  - id: llm-long-conversation
    title: A long conversation
    track: fundamentals
    topic: machine-learning
    roles: [ml, backend, fullstack]
    tags: [llm, context]
    difficulty: 2
    prompt: In your chat product, each turn of a long conversation costs more than the last, and eventually requests to the language model are rejected as too long. Why, and what would you do?
    points:
      - text: The whole history is sent to the model again on every turn.
        also: ["its stateless, you resend all the messages", "Input tokens grow because earlier turns are part of each prompt."]
        wrong: The model remembers earlier turns, so only the new message is processed.
        level: confirm
        probe: How does the model know what was said ten turns ago?
        hint: Look at the body of the request.
      - text: The context window limits how many tokens the model can handle at once.
        also: ["you hit the context limit", "The prompt and reply must fit within a maximum number of tokens."]
        wrong: The context window limits the number of messages, whatever their length.
        level: confirm
        probe: Which limit do the rejected requests run into?
        hint: It is not measured in messages.
      - text: Older turns can be summarised or dropped while recent ones are kept.
        also: ["sliding window plus a summary", "Store the history elsewhere and retrieve only the relevant parts."]
        wrong: Raising the maximum output length makes room for more history.
        level: detail
        probe: How do you let the conversation carry on indefinitely?
        hint: Not every old word is needed.
      - text: Prompt caching reuses work only for an unchanged prefix.
        also: ["put the static stuff first so it caches", "A timestamp at the top invalidates everything after it."]
        wrong: Prompt caching reuses any repeated text, wherever it appears.
        level: apply
        probe: You turn on prompt caching and save nothing. Each prompt starts with the current time, then long fixed instructions. Why?
        hint: Each token's computation depends on all those before it.
    misconceptions:
      - text: The model learns from the conversation as it goes.
        correction: Its weights do not change during use. It sees only what is in the context.
        probe: You start a new request with no history. What does it know of the last one?
    answer: The model keeps no memory between calls, so the whole history goes in with every turn, and we pay for more input tokens each time, until they exceed the context window. I would keep the instructions and recent turns, and summarise older ones or retrieve them when relevant. Prompt caching cuts the cost further, but only for an identical prefix, so fixed content must come first and anything that changes goes last.
    quiz:
      prompt: How does a language model know what was said earlier in a chat?
      right: Earlier turns are in its input
      wrong: ["Its weights are updated after each turn", "It keeps a hidden memory for each API key", "It looks up its own logs"]
      explanation: The application or the API supplies the history as context on every call.

  - id: llm-is-it-better
    title: Is the prompt better
    track: fundamentals
    topic: machine-learning
    roles: [ml, backend, fullstack, data]
    tags: [llm, evaluation]
    difficulty: 3
    prompt: A teammate rewrites the prompt of your summarising feature, tries three examples and says that it is better. There is no single right summary. How would you find out properly?
    points:
      - text: Both prompts should be run on the same representative set of inputs.
        also: ["build an eval set from real cases", "Compare them on a fixed, varied sample that includes hard examples."]
        wrong: A few hand-picked examples are enough to compare prompts.
        level: confirm
        probe: What would you try the two prompts on?
        hint: Who chose those three, and why?
      - text: The outputs should be scored against explicit criteria.
        also: ["use a rubric, like faithful and complete", "Have raters or a judge model compare them on defined qualities."]
        wrong: The outputs should be scored by exact match with one reference.
        level: confirm
        probe: How do you turn a pile of summaries into a verdict?
        hint: Decide first what a good one must do.
      - text: A model used as a judge must be checked against human ratings.
        also: ["calibrate the llm judge on human labels", "Judges have biases, such as for length or position, so validate them."]
        wrong: A model used as a judge is free of bias.
        level: detail
        probe: If another model does the marking, how do you know that you can trust it?
        hint: It is a measuring instrument like any other.
      - text: A held-out set shows whether the gains go beyond the examples used for tuning.
        also: ["youve overfit the eval, use fresh cases", "Confirm it on unseen data or in a live A/B test."]
        wrong: Prompts cannot overfit because no weights are trained.
        level: apply
        probe: After fifty rounds of tweaking, your score is 98%, yet users notice no change. What would you check?
        hint: Each tweak was made while looking at something.
    misconceptions:
      - text: Winning 27 of 50 comparisons shows that the new prompt is better.
        correction: A margin that small is well within chance.
        probe: How often would a fair coin do at least as well?
    answer: I would collect a few hundred real inputs, including awkward ones, and run both prompts on them. We would define what good means, such as faithful, complete and brief, and score against that. A judge model makes this cheap, but I would check it against human ratings and swap the order of the pairs. Repeated tweaking overfits the evaluation set, so I keep a held-out set, and confirm the winner with real users.
    quiz:
      prompt: Why swap the order of two answers when a language model judges between them?
      right: It may favour a position
      wrong: ["It cancels any preference for length", "It makes the judgement deterministic", "It removes the need for human checks"]
      explanation: Judges often prefer the first or the second answer regardless of quality, and swapping exposes that.

  - id: ml-self-attention
    title: How tokens see context
    track: fundamentals
    topic: machine-learning
    roles: [ml]
    tags: [transformers, deep-learning]
    difficulty: 4
    prompt: In a transformer, the vector for "bank" comes out differently in "river bank" and "savings bank". How does self-attention do that, and how does the model know the order of the words?
    points:
      - text: Each token's new vector is a weighted sum of the tokens' value vectors.
        also: ["it mixes in info from the other words by weight", "A token attends to its context and blends in the relevant parts."]
        wrong: Each token's vector is computed without looking at other tokens.
        level: confirm
        probe: How does information from "river" get into the vector for "bank"?
        hint: Think of a soft lookup.
      - text: The weights come from a softmax over the dot products of queries and keys.
        also: ["softmax of q dot k", "A token's query is scored for similarity against each key."]
        wrong: The attention weights are constants that are the same for every sentence.
        level: detail
        probe: What decides how much one token takes from another?
        hint: Each token is projected in three ways.
      - text: Positional encodings supply the order of the words.
        also: ["position embeddings or rope", "Position has to be injected, since plain attention treats its input as a set."]
        wrong: The transformer learns the order by reading tokens through a recurrent state.
        level: detail
        probe: What distinguishes "dog bites man" from "man bites dog"?
        hint: A sum does not care about order.
      - text: Full attention's computation grows with the square of the sequence's length.
        also: ["its n squared, so 100x", "Every token is compared with every other."]
        wrong: Full attention's computation grows linearly with the sequence's length.
        level: apply
        probe: You make the input ten times as long. What happens to the work in the attention step?
        hint: Count the scores.
    misconceptions:
      - text: FlashAttention makes attention's computation linear in the length.
        correction: It computes exact attention with less memory traffic. The arithmetic is still quadratic.
        probe: If its result is exact, which pairs of tokens could it skip?
    answer: Each token is projected to a query, a key and a value. Its query is dotted with the keys, and a softmax turns those scaled scores into weights. Its output is the weighted sum of the values, so bank absorbs information from river. That operation has no notion of order by itself, so position is added through positional encodings. Since every pair is scored, ten times the length means about a hundred times the attention computation.
    quiz:
      prompt: Doubling the sequence's length does what to the number of scores in full self-attention?
      right: It multiplies it by about four
      wrong: ["It roughly doubles it", "It leaves it unchanged", "It multiplies it by eight"]
      explanation: There is a score for each pair of tokens, so the count grows with the square of the length.

  - id: llm-serving-throughput
    title: An underused GPU
    track: fundamentals
    topic: machine-learning
    roles: [ml]
    tags: [llm, inference]
    difficulty: 5
    prompt: You serve a dense transformer language model one request at a time. While it generates, the GPU's arithmetic units are mostly idle. What is the bottleneck, how do you raise throughput, and what limit do you meet next?
    points:
      - text: Generation is limited by memory bandwidth, because each token reads all the weights.
        also: ["decode is memory bound", "Each step moves the whole model from memory for very little arithmetic."]
        wrong: Generation for a single request is limited by arithmetic speed.
        level: confirm
        probe: What is the GPU waiting for during each token?
        hint: Compare the bytes moved with the operations done.
      - text: Batching requests shares each read of the weights among many tokens.
        also: ["continuous batching", "Decode many sequences together, adding new ones as others finish."]
        wrong: Batching requests multiplies the weight reads by the batch size.
        level: detail
        probe: How do you get more tokens out of each pass through the model?
        hint: Other users are waiting for the same matrices.
      - text: The key-value cache grows with every token, so its memory limits the batch size.
        also: ["kv cache eats the vram", "Each sequence stores attention state in proportion to its length."]
        wrong: The key-value cache has a fixed size whatever the context's length.
        level: detail
        probe: What stops you from serving a thousand long conversations at once?
        hint: Each one keeps something so as to avoid recomputing its past.
      - text: Speculative decoding verifies several drafted tokens in one pass of the large model.
        also: ["use a small draft model and verify", "Guess ahead cheaply and spend the idle compute checking the guesses in parallel."]
        wrong: A larger batch makes a single user's tokens arrive sooner.
        level: apply
        probe: Now one user needs faster output, with the same hardware and the same output distribution. What can you do?
        hint: Checking text can be parallel even though writing it is not.
    misconceptions:
      - text: Input and output tokens take about the same time each.
        correction: The prompt is processed in parallel, while output needs a pass for each token.
        probe: Why can a model read a thousand tokens sooner than it writes a hundred?
    answer: Decoding is bound by memory bandwidth. Each token needs all the weights read from memory, with little arithmetic on them. Batching shares that read among many sequences, and continuous batching keeps the batch full. The next limit is the key-value cache, which grows with every token of every sequence, so paging or quantising it helps. For one user's latency, speculative decoding has a small model draft tokens that the large one verifies in a single pass.
    quiz:
      prompt: What usually limits a large language model's generation speed on a GPU at batch size one?
      right: Memory bandwidth
      wrong: ["Floating-point throughput", "The speed of the tokeniser", "The softmax over the vocabulary"]
      explanation: Each new token requires reading the weights, which takes far longer than the arithmetic on them.
