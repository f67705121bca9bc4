# Frames that are not to blame for a crash, by the part that they play.
#
# Each role lists globs for a frame's `functions` (tidied: no arguments, templates or inline namespaces), `modules`
# (base names) and `files` (with a leading `/`). Python frames are matched by `python` alone, as `/path:function`.
# `*` is any text, `?` is any text within one folder's name, and `{a,b}` is either.

# The failure itself. These frames, and all that they call, only report it.
failure:
  functions:
    # Signal delivery: what lies inside is a handler.
    - "{__restore_rt,_sigtramp,__kernel_rt_sigreturn,__kernel_sigtramp*,__sigaction,killpg,KiUserExceptionDispatch*}"
    # abort, assert and throw
    - "{abort,raise,gsignal,__abort,abort_message,__abort_message,abort_with_*,_wassert,_invoke_watson}"
    - "{_nl_load_domain,__assert,__assert2,__assert_fail*,__assert_rtn,__libc_message*,__libc_fatal,malloc_printerr}"
    - "{__stack_chk_fail,__fortify_fail,__chk_fail,malloc_report,malloc_vreport,malloc_zone_error}"
    - "{__cxa_throw,__cxa_rethrow,__cxa_pure_virtual,__cxa_call_terminate,__clang_call_terminate,_CxxThrowException}"
    - "std::{terminate,__terminate,unexpected,__throw_*,__glibcxx_assert_fail,rethrow_exception}"
    - "*{TerminateHandler,terminate_handler}"
    - "{objc_exception_throw,objc_exception_rethrow,_objc_fatal*,MTLReportFailure}"
    - "{,Swift.}{_assertionFailure,_fatalErrorMessage,fatalError,preconditionFailure,swift_unexpectedError}"
    - "{core::panicking::panic*,core::panicking::assert_failed*,std::panicking::begin_panic*,*rust_begin_unwind}"
    - "{panic,runtime.gopanic,runtime.sigpanic,runtime.throw,runtime.fatal}"
    - "{Py_FatalError,_Py_FatalError*,__android_log_assert,art::Runtime::Abort}"
    # The runtimes' own ways to fail
    - "{,wsp_,lm_}ggml_{abort,print_backtrace,cuda_error,sycl_error,cann_error}"
    - "llvm::{report_fatal_error,report_bad_alloc_error,llvm_unreachable_internal,reportFatal*}"
    - "c10::{detail::torchCheckFail,detail::torchInternalAssertFail,ThrowEnforceNotMet}"
    - "{,c10::?::}c10_{cuda,hip}_check_implementation"
    - "*::{LogMessageFatal,LogFatal}::*"
    - "{executorch::runtime,torch::executor}::runtime_abort"
    - "{iree_abort,iree_status_abort,_mlx_error,*errorHandlerTrampoline,mlx_error_handler_default_,facebook::jni::throw*,art::JavaVMExt::JniAbort*}"
    - "{tensorrt_llm::common::throwRuntimeError,node::Abort,node::OOMErrorHandler,v8::*::FatalProcessOutOfMemory}"

# Never the culprit.
machinery:
  functions:
    # Raising, unwinding and printing
    - "{,__}pthread_kill*"
    - "{kill,tgkill,syscall,RaiseException,RaiseFailFastException,_Unwind_*,__gxx_personality_*,__cxa_*,__cxxabiv1::*}"
    - "{_objc_terminate,__exceptionPreprocess,_xpc_*,_os_crash*}"
    - "{backtrace,__backtrace,*{print,Print,dump,Dump,Current,Get,get}{,_}{backtrace,Backtrace,StackTrace,stack_trace}*}"
    - "*{SignalHandler,signal_handler,sig_handler,sighandler,segv_handler,segfault_handler,SegFaultHandler,VMFaultHandler}*"
    - "{faulthandler_*,ucs_handle_error,ucs_debug_*,ucs_error_*,ggml_uncaught_exception,et_pal_abort}"
    - "{llvm::sys::*,llvm::CrashRecoveryContext::*}"
    - "{__asan*,__tsan*,__msan*,__ubsan*,__lsan*,__hwasan*,__sanitizer*,__interceptor_*,___interceptor_*,wrap_*}"
    - "{std::panicking::*,std::panic::*,core::panicking::*,std::backtrace*,std::sys*::backtrace::*,backtrace::*}"
    - "{rust_panic,__rust_*,__rustc::*,core::{option,result}::{unwrap,expect}_failed,anyhow::*,core::fmt::*}"
    - "{std::io::Write::write_fmt,candle_core::error::*,boost::stacktrace::*,backward::*}"
    - "{+[NSException *,-[NSException *,-[NSAssertionHandler *}"
    # Loggers, checks and the constructors of errors
    - "*{LogMessage,MessageLogger,ErrorMessage}::*"
    - "{c10,torch}::{?Error::?Error,Error::*,Warning::*,get_lazy_backtrace,GetFetchStackTrace*}"
    - "{xla::status_macros::*,absl::*Status*,tsl::errors::*,tensorflow::errors::*,tsl::Status::*,tensorflow::Status::*}"
    - "{tvm::runtime::Backtrace,tvm::runtime::deta*,tvm::ffi::details::ErrorBuilder::*,TVMFFI{Traceback,Backtrace}}"
    - "{tensorrt_llm::common::{TllmException::*,check},onnxruntime::OnnxRuntimeException::*,ov::*::create}"
    - "{Ort::ThrowOnError,Ort::detail::ThrowStatus,*.NativeApiStatus.VerifySuccess,*ThrowHelper.*,*.ThrowIf*}"
    - "{System.Runtime.ExceptionServices.*,System.Runtime.CompilerServices.*}"
    - "{*.Preconditions.check*,check{Argument,State,NotNull},kotlin.jvm.internal.Intrinsics.*}"
    - "{assert,jsStackTrace,stackTrace,___assert_fail,___cxa_throw,_abort,__abort_js,abortOnCannotGrowMemory,Error.captureStackTrace}"
    - "{mediapipe::StatusBuilder::*,mediapipe::RetCheck*,*.check{Gl,Egl}Error,CheckOk,*::Result::CheckOk,iree_status_*}"
    - "{io.flutter.plugin.common.Standard*Codec.*,checkState,checkArgument,*.Status.AssertOk,*Extension.Assert}"
    - "{io.flutter.plugin.common.MethodChannel$*.error,MTLReportFailure*,_MTLMessageContext*,*LogFinisher::*,_JNIEnv::*}"
    - "{funlockfile,mono_{dump,handle}_native_crash*,mono_sig*,mono_crashing_*,mono_chain_signal,(Unknown),Unknown}"
    - "{CLSProcess*,FIRCLS*,CLS{Signal,Exception,Terminate,Handler}*,sentrycrash*,bsg_*,google_breakpad::*,crashpad::*}"
    # Starting processes and threads
    - "{_start,start,__libc_start_*,start_thread,__start_thread,clone,__clone*,clone3,thread_start,start_wqthread}"
    - "{_pthread_start,__pthread_start,_pthread_wqthread,execute_native_thread_routine,runtime.goexit,runtime.main}"
    - "{BaseThreadInitThunk,RtlUserThreadStart,invoke_main,__scrt_common_main*,mainCRTStartup}"
    # The C library, also where no module is named
    - "{,_,__,__libc_,_int_,_platform_,je_,tc_}{malloc,calloc,realloc,free,cfree,memalign,posix_memalign}"
    - "{,_,__,_platform_}{memcpy,memmove,memset,memcmp,memchr,bzero,strlen,strcmp,strncmp,strcpy,strchr}{,_*}"
    - "{operator new*,operator delete*,malloc_consolidate,unlink_chunk,munmap_chunk,_int_free_*,tcache_*}"
    - "{{tiny,small,medium,large}_{malloc,free}_*,free_{tiny,small,medium},szone_*,nanov2_*,_malloc_zone_*}"
    - "{pthread_*,__pthread_*,___pthread_*,__gthread_*,__libc_*,_IO_*,_dl_*,__futex_*,futex_wait*,__syscall_*}"
    - "{,__,__internal_}{wait4,waitpid,syscall_cancel}"
  modules:
    - "{libc,libm,libdl,librt,libpthread,libgcc_s,libunwind,libasan,libtsan,libubsan}{.so*,-2.*,.dylib}"
    - "{ld-linux*,ld-2.*,ld-musl*,linux-vdso*,[vdso],linker,linker64,libsigchain.so,libclang_rt.*,vgpreload_*}"
    - "{libsystem_*,libc++abi*,libdyld*,dyld,libucs.so*}"
    - "{ntdll,KERNELBASE,KernelBase,kernelbase,KERNEL32,kernel32,ucrtbase*,msvcrt,VCRUNTIME*,vcruntime*}{,.dll,.DLL}"
  files:
    - "*/{sysdeps,nptl,csu,libsanitizer,compiler-rt,libsupc++}/*"
  python:
    # Imports
    - "/<frozen importlib*"
    - "*/importlib/{__init__,_bootstrap,_bootstrap_external}.py:*"
    # The standard library's plumbing, which passes on the errors of others
    - "*/{python?,Lib,lib}/{asyncio,concurrent,unittest}/*"
    - "*/{python?,Lib,lib}/{contextlib,functools,imp,runpy,threading,subprocess,warnings}.py:*"
    - "/<frozen runpy>:*"
    # Helpers whose only job is to raise
    - "*:{reraise,_reraise,raise_from,raise_with_traceback,raise_for_status,raise_from_not_ok_status}"
    - "*/tensorflow/python/util/traceback_utils.py:*"
    - "*/keras/*traceback_utils.py:*"
    - "*/jax/_src/traceback_util.py:*"
    - "*/torch/_dynamo/exc.py:unimplemented*"
    - "*/tvm/*:raise_last_ffi_error"

# General-purpose code that fails because of its caller: the culprit only when the stack shows nothing else.
library:
  functions:
    - "{std,__gnu_cxx,core,alloc,absl,gsl}::*"
    - "flatbuffers::{Vector,Table,ReadScalar,IndirectHelper,String}{,::*}"
    - "{unique_ptr,shared_ptr,vector,basic_string}::*"
    # LLVM's containers and casts
    - "llvm::{cast*,dyn_cast*,isa*,Cast*,Default*Cast*,PointerUnion*,PointerIntPair,function_ref,unique_function}{,::*}"
    - "llvm::{SmallVector*,ArrayRef,MutableArrayRef,DenseMap*,StringRef,StringMap*,Optional,Expected,ilist*}::*"
    - "llvm::{detail::indexed_accessor_range_base,iterator_*,indexed_accessor_*,simplify_type}::*"
    - "mlir::{Type,Value,Attribute,OpResult,detail::ValueImpl,detail::OpResultImpl,detail::TypeIDResolver,AbstractType,TypeStorage}::*"
    - "c10::{intrusive_ptr,ArrayRef,SmallVector*,optional}::*"
    # Language runtimes
    - "{swift_*,_swift_*,swift::*,Swift.*,objc_*,_objc_*,_dispatch_*,__swift_*}"
    - "{Array,ContiguousArray,_ArrayBuffer,Collection,Sequence,Dictionary,Optional,String,Unsafe*Pointer}.*"
    - "{_PyEval_*,PyEval_*,{,_}PyObject_{Call,Vectorcall,FastCall,MakeTpCall}*,cfunction_*,ffi_call*,pybind11::*}"
    - "{runtime.*,runtime/*,reflect.*,sync.*,syscall.*,internal/*}"
    - "{java.util.*,java.lang.reflect.*,java.lang.Thread.*,jdk.internal.*,sun.reflect.*,kotlin.*,kotlinx.*}"
    - "System.*"
    - "{-[{MTLDebug,MTLSim,MTLTools,_MTL,AGX,IOGPU}*,validate*Arguments}"
    - "{-,+}[{__NS,_NS,NSArray,NSMutable,NSDictionary,NSObject,NSString}*"
  modules:
    - "{libstdc++*,libc++.*,libc++_shared.so,libobjc*,libswift*,libdispatch*,CoreFoundation,Foundation,libart.so,boot*.oat}"
    - "{MSVCP*,msvcp*,python,Python,python3*,libpython*}"
    - "{Metal,MetalTools,IOGPU,IOAccelerator,AGXMetal*,AppleParavirtGPU*}"
  files:
    - "{*/include/c++/*,*/libstdc++-v3/*,/rustc/*,//rustc/*,*/rustlib/src/*}"
    - "{/node:*,/internal/*.js}"

# Standard routines that reject bad input. They name the failure well, but do not tell one program's from another's.
standard:
  functions:
    - "{java.*,javax.*,jdk.*,sun.*,dalvik.*,android.*}"
  python:
    - "*/{python?,Lib,lib}/?.py:*"
    - "*/{python?,Lib,lib}/{ctypes,collections,encodings,http,importlib,json,logging,multiprocessing,pathlib,re,urllib}/*"
    - "/<frozen *"
    # The frameworks' entry points, which every model's errors pass through
    - "*/torch/{_ops,_tensor,utils/_device,nn/functional,distributed/distributed_c10d,distributed/c10d_logger}.py:*"
    - "*/torch/{nn/modules,cuda,autograd,testing}/*"
    - "*/tensorflow/python/{eager/execute,framework/ops}.py:*"
    - "*/numpy/*"
    # Decorators and hooks, which stand for whatever they wrap
    - "*:{wrapper,_wrapper,wrapped,decorate_context,__exit__,__aexit__,__getattr__,__getattribute__}"

# Running destructors at exit.
exit:
  functions:
    - "{exit,__run_exit_handlers,__cxa_finalize,__cxa_finalize_ranges}"

# Where an idle thread sleeps.
waiting:
  functions:
    - "{,_,__,___,__libc_}{poll,ppoll,select,pselect,epoll_wait,epoll_pwait,accept,accept4,recv,recvmsg,sigwait}"
    - "{,_,__,___}{nanosleep,clock_nanosleep,usleep,sleep,sched_yield,pause,kevent,kevent64}"
    - "{*futex*wait*,*pthread_cond_*wait*,*pthread_*join*,*sem_*wait*,__lll_lock_wait*,gomp_*barrier_wait*}"
    - "{__psynch_cvwait,__psynch_mutexwait,__workq_kernreturn,__ulock_wait*,mach_msg*_trap,semaphore_*wait_trap}"
    - "{start_wqthread,{Nt,Zw}WaitFor*,runtime.gopark,hsaKmtWaitOn*,*hsa_signal_wait_*}"
