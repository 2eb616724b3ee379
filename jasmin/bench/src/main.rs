//! Times every contender for every operation and prints the samples' quartiles as JSON.
//! `tlsproof kernels bench` builds and runs this.

mod aws_lc;
mod graviola;
mod jasmin;
mod libcrux;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use serde_json::{Value, json};
use tlsproof_kernels::{Kernels, MlKem};

/// Enough different inputs that no branch predictor learns the rejection sampling.
const CASES: usize = 256;
const CALLS_PER_SAMPLE: usize = 8;
const SAMPLES: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Keygen,
    Encaps,
    Decaps,
}

#[derive(Clone, Copy)]
pub enum Operation {
    X25519,
    X25519Base,
    MlKem(MlKem, Step),
}

/// The inputs of one call. The ML-KEM values are empty for X25519.
pub struct Case {
    pub seed: [u8; 64],
    /// The X25519 scalar, or the ML-KEM message.
    pub secret: [u8; 32],
    pub u: [u8; 32],
    pub ek: Vec<u8>,
    pub dk: Vec<u8>,
    pub ct: Vec<u8>,
}

/// Results, as bytes: a key or ciphertext in `public`, and a key or secret in `private`.
#[derive(Clone, PartialEq)]
pub struct Output {
    pub public: Vec<u8>,
    pub private: Vec<u8>,
}

pub type Run = Box<dyn Fn(usize, &Case, &mut Output)>;

pub struct Contender {
    pub name: &'static str,
    /// Why it does less work than the others, and so is left out of the ratio.
    pub unlike: Option<&'static str>,
    pub run: Run,
}

impl Contender {
    pub fn new(name: &'static str, run: impl Fn(&Case, &mut Output) + 'static) -> Self {
        Self {
            name,
            unlike: None,
            run: Box::new(move |_, case, output| run(case, output)),
        }
    }
}

impl Operation {
    fn all() -> Vec<Self> {
        let steps = |set| [Step::Keygen, Step::Encaps, Step::Decaps].map(|s| Self::MlKem(set, s));
        let mlkem = MlKem::ALL.into_iter().flat_map(steps);
        [Self::X25519, Self::X25519Base]
            .into_iter()
            .chain(mlkem)
            .collect()
    }

    fn name(self) -> String {
        match self {
            Self::X25519 => "x25519".into(),
            Self::X25519Base => "x25519.base".into(),
            Self::MlKem(set, step) => {
                let step = match step {
                    Step::Keygen => "keygen",
                    Step::Encaps => "encaps",
                    Step::Decaps => "decaps",
                };
                format!("{}.{step}", set.name().replace("ML-KEM-", "mlkem"))
            }
        }
    }

    fn empty_output(self) -> Output {
        let (public, private) = match self {
            Self::X25519Base => (32, 0),
            Self::MlKem(set, Step::Keygen) => (set.ek_bytes(), set.dk_bytes()),
            Self::MlKem(set, Step::Encaps) => (set.ct_bytes(), 32),
            Self::X25519 | Self::MlKem(_, Step::Decaps) => (0, 32),
        };
        Output {
            public: vec![0; public],
            private: vec![0; private],
        }
    }
}

fn pin_to_this_core() -> bool {
    // SAFETY: the set is plain data, and is passed with its own size.
    unsafe {
        let Ok(core) = usize::try_from(libc::sched_getcpu()) else {
            return false;
        };
        let mut set: libc::cpu_set_t = std::mem::zeroed();
        libc::CPU_SET(core, &mut set);
        libc::sched_setaffinity(0, size_of_val(&set), &set) == 0
    }
}

fn assert_agreement(operation: Operation, contenders: &[Contender], cases: &[Case]) {
    for (number, case) in cases.iter().enumerate() {
        let mut outputs = contenders.iter().map(|contender| {
            let mut output = operation.empty_output();
            (contender.run)(number, case, &mut output);
            (contender.name, output)
        });
        let (_, ours) = outputs.next().expect("ours comes first");
        for (name, theirs) in outputs {
            assert!(ours == theirs, "{name} disagrees on {}", operation.name());
        }
    }
}

/// The contenders take turns sample by sample, so that a noisy neighbour slows all alike.
fn measure(operation: Operation, contenders: &[Contender], cases: &[Case]) -> Vec<Value> {
    let mut output = operation.empty_output();
    let mut samples = vec![Vec::with_capacity(SAMPLES); contenders.len()];
    for sample in 0..SAMPLES {
        for turn in 0..contenders.len() {
            let who = (sample + turn) % contenders.len();
            let mut call = |offset: usize| {
                let number = (sample * CALLS_PER_SAMPLE + offset) % CASES;
                (contenders[who].run)(number, black_box(&cases[number]), black_box(&mut output));
            };
            call(CALLS_PER_SAMPLE); // Brings its code and tables back into the caches.
            let start = Instant::now();
            (0..CALLS_PER_SAMPLE).for_each(call);
            samples[who].push(start.elapsed().as_nanos() / CALLS_PER_SAMPLE as u128);
        }
    }
    let summary = |(contender, mut times): (&Contender, Vec<u128>)| {
        times.sort_unstable();
        json!({
            "name": contender.name,
            "left_out_because": contender.unlike,
            "quartiles_ns": ([1, 2, 3].map(|quarter| times[SAMPLES * quarter / 4])),
        })
    };
    contenders.iter().zip(samples).map(summary).collect()
}

fn main() -> ExitCode {
    let Some(kernels) = Kernels::detect() else {
        eprintln!("the kernels do not run on this CPU or system");
        return ExitCode::FAILURE;
    };
    if !pin_to_this_core() {
        eprintln!("cannot pin the process to a core");
        return ExitCode::FAILURE;
    }
    let row = |operation: Operation| {
        let cases = jasmin::cases(kernels, operation, CASES);
        let mut contenders = vec![
            jasmin::contender(kernels, operation),
            aws_lc::contender(operation),
            libcrux::contender(operation),
        ];
        contenders.extend(graviola::contender(operation, &cases));
        assert_agreement(operation, &contenders, &cases);
        json!({ "op": operation.name(), "timings": measure(operation, &contenders, &cases) })
    };
    println!(
        "{}",
        Value::from_iter(Operation::all().into_iter().map(row))
    );
    ExitCode::SUCCESS
}
