source(file.path(commandArgs(TRUE)[1], "common.R"))
library(data.table)
library(fixest)
setFixest_nthreads(cores)
months <- read_customers()
months[, saving := after * claimed]
fit_to <- function(rows, ...) feols(usage ~ saving | account + month, rows, notes = FALSE, ...)
headline <- function(fit) c(-365 * coef(fit)[[1]], 365 * se(fit)[[1]])

# Each customer as one point, and whom a diagnostic of those points flags.
points_of <- function(rows, fit) {
  partial <- fit$X_demeaned[, 1]
  sums <- rowsum(cbind(partial^2, partial * resid(fit)), rows$account)
  n <- nrow(sums)
  r <- sums[, 2] / sqrt(sums[, 1])
  h <- sums[, 1] / sum(sums[, 1])
  rstudent <- r / sqrt((sum(r^2) - r^2 / (1 - h)) / (n - 2) * (1 - h))
  list(ids = rownames(sums), n = n, leverage = h, rstudent = rstudent, dfbetas = rstudent * sqrt(h / (1 - h)))
}
flagged <- function(points, measure, level) {
  n <- points$n
  cutoffs <- list(leverage = c(2, 3) / n, rstudent = -qt(0.025 / c(1, n), n - 2), dfbetas = c(2 / sqrt(n), 1))
  points$ids[abs(points[[measure]]) > cutoffs[[measure]][level]]
}

if (arguments[3] == "fit") {
  answer(headline(fit_to(months, cluster = ~account)))
} else if (arguments[3] == "screens") {
  full <- fit_to(months, cluster = ~account, demeaned = TRUE)
  points <- points_of(months, full)
  answer(sapply(c("leverage", "rstudent", "dfbetas"), function(measure) sapply(1:2, function(level) {
    gone <- flagged(points, measure, level)
    headline(if (length(gone)) fit_to(months[!account %chin% gone], cluster = ~account) else full)
  })))
} else {
  set.seed(1)
  places <- split(seq_len(nrow(months)), months$account)
  columns <- months[, .(month, usage, saving)]
  draws <- replicate(as.integer(arguments[4]), {
    drawn <- sample(places, replace = TRUE)
    rows <- columns[unlist(drawn, use.names = FALSE)][, account := rep(seq_along(drawn), lengths(drawn))]
    gone <- as.integer(flagged(points_of(rows, fit_to(rows, demeaned = TRUE)), "dfbetas", 1))
    -365 * fit_to(rows[!account %in% gone], only.coef = TRUE)[[1]]
  })
  answer(c(mean(draws), sd(draws)))
}
