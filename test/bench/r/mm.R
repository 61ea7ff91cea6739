source(file.path(commandArgs(TRUE)[1], "common.R"))
customers <- read_customers()
set.seed(1)
# On heavy tails the default limits stop it short of converging.
control <- robustbase::lmrob.control(k.max = 2000, max.it = 2000)
fit <- robustbase::lmrob.fit(design_of(customers), customers$post, control)
answer(-coef(fit)[3])
