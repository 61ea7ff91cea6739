# Nearest neighbours on usage per day in the twelve months before, largest participant first, with MatchIt.
# Arguments: the tracking table, the bills. All the work is on one date, and each bill is a calendar month.
source(file.path(commandArgs(TRUE)[1], "common.R"))
library(data.table)
setDTthreads(cores)
homes <- read_customers()
bills <- fread(arguments[3], showProgress = FALSE)
bills[, `:=`(days = as.integer(end - start), before = end <= min(homes$installed, na.rm = TRUE))]
months <- dcast(bills[before == TRUE, .(account, month = month(start), usage = kwh / days)], account ~ month, value.var = "usage")
covariates <- paste0("m", 1:12)
setnames(months, c("account", covariates))
years <- dcast(bills[, .(usage = 365 * sum(kwh) / sum(days)), .(account, before)], account ~ before, value.var = "usage")
setnames(years, c("account", "post", "pre"))
homes <- years[months[homes, on = "account"], on = "account"]
homes[, `:=`(treated = as.integer(claimed > 0), size = rowMeans(.SD)), .SDcols = covariates]
homes <- as.data.frame(homes[order(-treated, -treated * size)])
rownames(homes) <- homes$account

matched <- MatchIt::matchit(reformulate(covariates, "treated"), homes, distance = "euclidean", m.order = "data")
pairs <- matched$match.matrix
number <- function(id) as.numeric(substring(id, 2))
kept <- homes[c(rownames(pairs), pairs[, 1]), ]
rate <- -.lm.fit(cbind(1, kept$pre, kept$claimed), kept$post)$coefficients[3]
answer(c(rate, number(pairs[order(number(rownames(pairs))), 1])))
