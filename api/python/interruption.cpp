// Python tells only its main thread of a signal, and only if that holds the GIL, which takes 5 ms
// to get beside a busy thread. So this file listens for Ctrl-C itself.
#include "api/python/interruption.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include "base/budget.hpp"

namespace puzzlesat::python {
namespace {

namespace py = pybind11;
using namespace std::chrono_literals;

unsigned long main_thread = 0;
std::atomic<int> interrupts = 0;
std::atomic<void (*)(int)> pythons_handler = nullptr;
std::atomic<bool> is_exiting = false;
std::atomic<int> calls_under_way = 0;

void count_interrupt(int signal_number) {
  ++interrupts;
  pythons_handler.load()(signal_number);
}

// signal.signal() takes our handler off, so each call puts it back.
void listen_for_interrupts() {
  const PyOS_sighandler_t present = PyOS_getsig(SIGINT);
  if (present == count_interrupt || present == SIG_IGN || present == SIG_DFL) return;
  // Another library may have put its handler before ours, and would call ours in a circle.
  if (pythons_handler != nullptr && present != pythons_handler) return;
  pythons_handler = present;
  PyOS_setsig(SIGINT, count_interrupt);
}

bool interrupts_raise() {
  const py::module_ signal = py::module_::import("signal");
  return signal.attr("getsignal")(SIGINT).is(signal.attr("default_int_handler"));
}

// A thread that asks for the GIL while Python shuts down is ended in a way that aborts C++.
[[noreturn]] void wait_for_the_end() {
  --calls_under_way;
  while (true) std::this_thread::sleep_for(1h);
}

class Call {
 public:
  void run(const std::function<void(const Cancel&)>& work) {
    // A pool goes straight on to its next task, and Ctrl-C was meant for that too.
    thread_local std::optional<Stopwatch> since_interrupt;
    thread_local Stopwatch since_last_call;
    const bool is_in_flight =
        since_interrupt && since_interrupt->seconds() < 1 && since_last_call.seconds() < 0.02;
    if (is_in_flight) PyErr_SetNone(PyExc_KeyboardInterrupt);
    const std::exception_ptr failure = is_in_flight ? nullptr : attempt(work);
    since_last_call = {};
    if (is_interrupted_ && !is_main_) since_interrupt.emplace();
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    if (failure) std::rethrow_exception(failure);
  }

 private:
  std::exception_ptr attempt(const std::function<void(const Cancel&)>& work) {
    std::exception_ptr failure;
    listen_for_interrupts();
    ++calls_under_way;
    state_ = PyEval_SaveThread();
    try {
      if (!is_abandoned()) work([this] { return should_stop(); });
    } catch (...) {
      failure = std::current_exception();
    }
    if (is_abandoned()) wait_for_the_end();
    PyEval_RestoreThread(state_);
    --calls_under_way;
    return failure;
  }

  bool is_abandoned() const { return is_exiting && !is_main_; }

  // Now and then, the main thread also lets Python handle the other signals.
  bool should_stop() {
    if (is_abandoned() || is_interrupted_) return true;
    const int now = interrupts;
    if (now == interrupts_seen_ && (!is_main_ || since_signals_.seconds() < 0.25)) return false;
    interrupts_seen_ = now;
    PyEval_RestoreThread(state_);
    is_interrupted_ = is_main_ ? PyErr_CheckSignals() != 0 : interrupts_raise();
    if (is_interrupted_ && !is_main_) PyErr_SetNone(PyExc_KeyboardInterrupt);
    state_ = PyEval_SaveThread();
    since_signals_ = {};
    return is_interrupted_;
  }

  bool is_main_ = PyThread_get_thread_ident() == main_thread;
  bool is_interrupted_ = false;
  int interrupts_seen_ = interrupts;
  Stopwatch since_signals_;
  PyThreadState* state_ = nullptr;
};

void stop_other_threads() {
  is_exiting = true;
  const py::gil_scoped_release unlocked;
  for (const Stopwatch watch; calls_under_way > 0 && watch.seconds() < 2;)
    std::this_thread::sleep_for(1ms);
}

}  // namespace

void run_unlocked(const std::function<void(const Cancel&)>& work) { Call().run(work); }

void prepare_for_exit() {
  main_thread =
      py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
  py::module_::import("atexit").attr("register")(py::cpp_function(stop_other_threads));
}

}  // namespace puzzlesat::python
