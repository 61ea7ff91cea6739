source(file.path(commandArgs(TRUE)[1], "common.R"))
customers <- read_customers()
customers$took <- as.numeric(customers$claimed > 0)
rate <- function(rows) {
  own <- rows$took == 1
  claim <- mean(rows$claimed[own])
  fit <- lm(post ~ took + pre + I(took * (pre - mean(pre[own]))) + I(took * (claimed - claim)), rows)
  margin <- qt(0.95, fit$df.residual) * sqrt(sandwich::vcovHC(fit, "HC3")[2, 2])
  c(-coef(fit)[2], margin - coef(fit)[2]) / claim
}
invisible(loadNamespace("sandwich"))
regions <- sort(unique(customers$region), method = "radix")
within <- function(level) rate(customers[customers$took == 0 | customers$region == level])
answer(c(rate(customers), unlist(parallel::mclapply(regions, within, mc.cores = cores))))
