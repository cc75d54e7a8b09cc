#pragma once

#include <memory>
#include <utility>

#include "app/app.hpp"
#include "ui/screen.hpp"
#include "ui/shell/waiting.hpp"

namespace baccarat::ui {

// Draws a model, or says that it is still loading. `Content` is made from a Context and the model, and has
// draw() and perhaps start(), neither of them virtual.
template <class Content, class M>
class ModelScreen final : public Screen {
public:
  explicit ModelScreen(Context context) : context_(context) {}

  void start() override { is_started_ = false; }

  void draw(Ui& ui, Rect area) override {
    const bool is_drawn = context_.app.models.with<M>([&](M& model) {
      if (!content_) content_.reset(new Content(context_, model));
      if constexpr (requires { content_->start(); }) {
        if (!std::exchange(is_started_, true)) content_->start();
      }
      content_->draw(ui, area);
    });
    if (!is_drawn) draw_waiting(ui, area, context_.game.second_download());
  }

private:
  // A virtual destructor is in the first download, and would bring the content's with it. Content that exists
  // has been through the gate, so the way is open.
  struct Deleter {
    void operator()(Content* content) const {
      if constexpr (InFirstDownload<M>) {
        delete content;
      } else {
        const auto work = [content] { delete content; };
        void (*const volatile pass)(decltype(work)&) = behind_gate;
        pass(work);
      }
    }
  };

  Context context_;
  std::unique_ptr<Content, Deleter> content_;
  bool is_started_ = false;
};

template <class Content, class M>
std::unique_ptr<Screen> make_screen(Context context) {
  return std::make_unique<ModelScreen<Content, M>>(context);
}

}  // namespace baccarat::ui
