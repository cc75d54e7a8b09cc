#include "app/saves/storage_notice.hpp"

#include "text/catalogue.hpp"

namespace baccarat {

void StorageNotice::note(Storage state) {
  switch (state) {
    case Storage::ok:
      failure_.reset();
      shows_failure_ = false;
      break;
    case Storage::blocked:
    case Storage::full:
      failure_ = state;
      shows_failure_ = true;
      break;
    case Storage::parted: tell("storage.parted"); break;
    case Storage::erased_in_a_week: tell("storage.erased-in-a-week"); break;
    case Storage::erased_on_quit: tell("storage.erased-on-quit"); break;
  }
}

void StorageNotice::dismiss() {
  if (!shows_failure_) forget_news();
  shows_failure_ = false;
}

std::string StorageNotice::text(bool for_learner) const {
  if (!shows_failure_) return news_.empty() ? "" : tr(news_);
  if (failure_ == Storage::full) return for_learner ? tr("storage.full-for-learner") : tr("storage.full");
  return for_learner ? tr("storage.blocked-for-learner") : tr("storage.blocked");
}

}  // namespace baccarat
