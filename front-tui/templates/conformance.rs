tohe_conformance::conforms!(starter_crate, starter_crate::Game);
