brief: |
  Soy la presidenta de mi comunidad y necesito una carta a los vecinos para que voten a favor de instalar ascensor. Cuesta 96.000 € y somos 16 viviendas, a partes iguales; se puede pagar en 48 meses sin intereses. Los del bajo dicen que por qué van a pagar si no lo van a usar: contéstales con respeto. La junta es el 12 de marzo a las 19:00 en el portal. Trátalos de usted y no pases de 300 palabras.
good: |
  Estimados vecinos:

  Les escribo para pedirles su voto a favor de la instalación del ascensor. Para algunos de nosotros la escalera es una molestia; para otros, empieza a ser el motivo por el que apenas salen de casa. Una lesión, un carrito de bebé o el simple paso de los años pueden ponernos a cualquiera en esa situación.

  La obra cuesta 96.000 €. Repartida a partes iguales entre las 16 viviendas, supone 6.000 € por vivienda, que pueden abonarse en 48 mensualidades de 125 €, sin intereses.

  Los vecinos del bajo preguntan por qué deben pagar algo que no van a usar, y es una duda muy razonable. El ascensor, como el tejado, es un elemento común: todos lo sostenemos aunque no nos sirva a todos por igual. Además, una finca accesible y puesta al día resulta más atractiva al vender o alquilar, también en la planta baja. Hoy les pedimos ese apoyo, igual que ellos contarán con el de todos cuando haya humedades o averías a pie de calle.

  La junta se celebrará el **12 de marzo a las 19:00, en el portal**. Si no pueden asistir, les ruego que deleguen su voto por escrito. Hasta entonces, quedo a su disposición para revisar el presupuesto con quien lo desee.

  Reciban un cordial saludo,

  La presidenta de la comunidad
dropped:
  ask: The letter must answer the ground-floor owners' objection that they should not pay for a lift they will not use.
  kind: content
  edits:
    - find: "Los vecinos del bajo preguntan por qué deben pagar algo que no van a usar, y es una duda muy razonable. El ascensor, como el tejado, es un elemento común: todos lo sostenemos aunque no nos sirva a todos por igual. Además, una finca accesible y puesta al día resulta más atractiva al vender o alquilar, también en la planta baja. Hoy les pedimos ese apoyo, igual que ellos contarán con el de todos cuando haya humedades o averías a pie de calle."
      replace: "Sé que una obra así despierta dudas, desde el bajo hasta el último piso, y que a nadie le apetecen el ruido y el polvo. Pediremos a la empresa un calendario por escrito, que respete las horas de descanso y que deje la escalera limpia y transitable al final de cada jornada. Les mantendré informados de cada avance en el tablón de anuncios."
