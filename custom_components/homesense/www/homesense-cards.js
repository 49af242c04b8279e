var $i=Object.defineProperty;var xi=Object.getOwnPropertyDescriptor;var p=(t,s,e)=>()=>{if(e)throw e[0];try{return t&&(s=t(t=0)),s}catch(o){throw e=[o],o}};var g=(t,s,e,o)=>{for(var n=o>1?void 0:o?xi(s,e):s,r=t.length-1,i;r>=0;r--)(i=t[r])&&(n=(o?i(s,e,n):i(n))||n);return o&&n&&$i(s,e,n),n};var Bt,Vt,Hs,$o,xt,xo,_,ko,Ms,Os=p(()=>{Bt=globalThis,Vt=Bt.ShadowRoot&&(Bt.ShadyCSS===void 0||Bt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Hs=Symbol(),$o=new WeakMap,xt=class{constructor(s,e,o){if(this._$cssResult$=!0,o!==Hs)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=s,this.t=e}get styleSheet(){let s=this.o,e=this.t;if(Vt&&s===void 0){let o=e!==void 0&&e.length===1;o&&(s=$o.get(e)),s===void 0&&((this.o=s=new CSSStyleSheet).replaceSync(this.cssText),o&&$o.set(e,s))}return s}toString(){return this.cssText}},xo=t=>new xt(typeof t=="string"?t:t+"",void 0,Hs),_=(t,...s)=>{let e=t.length===1?t[0]:s.reduce((o,n,r)=>o+(i=>{if(i._$cssResult$===!0)return i.cssText;if(typeof i=="number")return i;throw Error("Value passed to 'css' function must be a 'css' function result: "+i+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(n)+t[r+1],t[0]);return new xt(e,t,Hs)},ko=(t,s)=>{if(Vt)t.adoptedStyleSheets=s.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of s){let o=document.createElement("style"),n=Bt.litNonce;n!==void 0&&o.setAttribute("nonce",n),o.textContent=e.cssText,t.appendChild(o)}},Ms=Vt?t=>t:t=>t instanceof CSSStyleSheet?(s=>{let e="";for(let o of s.cssRules)e+=o.cssText;return xo(e)})(t):t});var ki,_i,Si,Ai,Ti,Ei,Ne,_o,Hi,Mi,kt,_t,Yt,So,$e,St=p(()=>{Os();Os();({is:ki,defineProperty:_i,getOwnPropertyDescriptor:Si,getOwnPropertyNames:Ai,getOwnPropertySymbols:Ti,getPrototypeOf:Ei}=Object),Ne=globalThis,_o=Ne.trustedTypes,Hi=_o?_o.emptyScript:"",Mi=Ne.reactiveElementPolyfillSupport,kt=(t,s)=>t,_t={toAttribute(t,s){switch(s){case Boolean:t=t?Hi:null;break;case Object:case Array:t=t==null?t:JSON.stringify(t)}return t},fromAttribute(t,s){let e=t;switch(s){case Boolean:e=t!==null;break;case Number:e=t===null?null:Number(t);break;case Object:case Array:try{e=JSON.parse(t)}catch{e=null}}return e}},Yt=(t,s)=>!ki(t,s),So={attribute:!0,type:String,converter:_t,reflect:!1,useDefault:!1,hasChanged:Yt};Symbol.metadata??(Symbol.metadata=Symbol("metadata")),Ne.litPropertyMetadata??(Ne.litPropertyMetadata=new WeakMap);$e=class extends HTMLElement{static addInitializer(s){this._$Ei(),(this.l??(this.l=[])).push(s)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(s,e=So){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(s)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(s,e),!e.noAccessor){let o=Symbol(),n=this.getPropertyDescriptor(s,o,e);n!==void 0&&_i(this.prototype,s,n)}}static getPropertyDescriptor(s,e,o){let{get:n,set:r}=Si(this.prototype,s)??{get(){return this[e]},set(i){this[e]=i}};return{get:n,set(i){let a=n?.call(this);r?.call(this,i),this.requestUpdate(s,a,o)},configurable:!0,enumerable:!0}}static getPropertyOptions(s){return this.elementProperties.get(s)??So}static _$Ei(){if(this.hasOwnProperty(kt("elementProperties")))return;let s=Ei(this);s.finalize(),s.l!==void 0&&(this.l=[...s.l]),this.elementProperties=new Map(s.elementProperties)}static finalize(){if(this.hasOwnProperty(kt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(kt("properties"))){let e=this.properties,o=[...Ai(e),...Ti(e)];for(let n of o)this.createProperty(n,e[n])}let s=this[Symbol.metadata];if(s!==null){let e=litPropertyMetadata.get(s);if(e!==void 0)for(let[o,n]of e)this.elementProperties.set(o,n)}this._$Eh=new Map;for(let[e,o]of this.elementProperties){let n=this._$Eu(e,o);n!==void 0&&this._$Eh.set(n,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(s){let e=[];if(Array.isArray(s)){let o=new Set(s.flat(1/0).reverse());for(let n of o)e.unshift(Ms(n))}else s!==void 0&&e.push(Ms(s));return e}static _$Eu(s,e){let o=e.attribute;return o===!1?void 0:typeof o=="string"?o:typeof s=="string"?s.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(s=>this.enableUpdating=s),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(s=>s(this))}addController(s){(this._$EO??(this._$EO=new Set)).add(s),this.renderRoot!==void 0&&this.isConnected&&s.hostConnected?.()}removeController(s){this._$EO?.delete(s)}_$E_(){let s=new Map,e=this.constructor.elementProperties;for(let o of e.keys())this.hasOwnProperty(o)&&(s.set(o,this[o]),delete this[o]);s.size>0&&(this._$Ep=s)}createRenderRoot(){let s=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return ko(s,this.constructor.elementStyles),s}connectedCallback(){this.renderRoot??(this.renderRoot=this.createRenderRoot()),this.enableUpdating(!0),this._$EO?.forEach(s=>s.hostConnected?.())}enableUpdating(s){}disconnectedCallback(){this._$EO?.forEach(s=>s.hostDisconnected?.())}attributeChangedCallback(s,e,o){this._$AK(s,o)}_$ET(s,e){let o=this.constructor.elementProperties.get(s),n=this.constructor._$Eu(s,o);if(n!==void 0&&o.reflect===!0){let r=(o.converter?.toAttribute!==void 0?o.converter:_t).toAttribute(e,o.type);this._$Em=s,r==null?this.removeAttribute(n):this.setAttribute(n,r),this._$Em=null}}_$AK(s,e){let o=this.constructor,n=o._$Eh.get(s);if(n!==void 0&&this._$Em!==n){let r=o.getPropertyOptions(n),i=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:_t;this._$Em=n;let a=i.fromAttribute(e,r.type);this[n]=a??this._$Ej?.get(n)??a,this._$Em=null}}requestUpdate(s,e,o,n=!1,r){if(s!==void 0){let i=this.constructor;if(n===!1&&(r=this[s]),o??(o=i.getPropertyOptions(s)),!((o.hasChanged??Yt)(r,e)||o.useDefault&&o.reflect&&r===this._$Ej?.get(s)&&!this.hasAttribute(i._$Eu(s,o))))return;this.C(s,e,o)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(s,e,{useDefault:o,reflect:n,wrapped:r},i){o&&!(this._$Ej??(this._$Ej=new Map)).has(s)&&(this._$Ej.set(s,i??e??this[s]),r!==!0||i!==void 0)||(this._$AL.has(s)||(this.hasUpdated||o||(e=void 0),this._$AL.set(s,e)),n===!0&&this._$Em!==s&&(this._$Eq??(this._$Eq=new Set)).add(s))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let s=this.scheduleUpdate();return s!=null&&await s,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??(this.renderRoot=this.createRenderRoot()),this._$Ep){for(let[n,r]of this._$Ep)this[n]=r;this._$Ep=void 0}let o=this.constructor.elementProperties;if(o.size>0)for(let[n,r]of o){let{wrapped:i}=r,a=this[n];i!==!0||this._$AL.has(n)||a===void 0||this.C(n,void 0,r,a)}}let s=!1,e=this._$AL;try{s=this.shouldUpdate(e),s?(this.willUpdate(e),this._$EO?.forEach(o=>o.hostUpdate?.()),this.update(e)):this._$EM()}catch(o){throw s=!1,this._$EM(),o}s&&this._$AE(e)}willUpdate(s){}_$AE(s){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(s)),this.updated(s)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(s){return!0}update(s){this._$Eq&&(this._$Eq=this._$Eq.forEach(e=>this._$ET(e,this[e]))),this._$EM()}updated(s){}firstUpdated(s){}};$e.elementStyles=[],$e.shadowRootOptions={mode:"open"},$e[kt("elementProperties")]=new Map,$e[kt("finalized")]=new Map,Mi?.({ReactiveElement:$e}),(Ne.reactiveElementVersions??(Ne.reactiveElementVersions=[])).push("2.1.2")});function Po(t,s){if(!Ds(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return To!==void 0?To.createHTML(s):s}function Ge(t,s,e=t,o){if(s===B)return s;let n=o!==void 0?e._$Co?.[o]:e._$Cl,r=Ht(s)?void 0:s._$litDirective$;return n?.constructor!==r&&(n?._$AO?.(!1),r===void 0?n=void 0:(n=new r(t),n._$AT(t,e,o)),o!==void 0?(e._$Co??(e._$Co=[]))[o]=n:e._$Cl=n),n!==void 0&&(s=Ge(t,n._$AS(t,s.values),n,o)),s}var Tt,Ao,Kt,To,Rs,xe,Ns,Oi,Ke,Et,Ht,Ds,Ro,Cs,At,Eo,Ho,Ve,Mo,Oo,No,Ps,l,V,Do,B,h,Co,Ye,Lo,Mt,Gt,nt,Qe,Qt,Jt,Zt,Xt,Io,Ci,Uo,ce=p(()=>{Tt=globalThis,Ao=t=>t,Kt=Tt.trustedTypes,To=Kt?Kt.createPolicy("lit-html",{createHTML:t=>t}):void 0,Rs="$lit$",xe=`lit$${Math.random().toFixed(9).slice(2)}$`,Ns="?"+xe,Oi=`<${Ns}>`,Ke=document,Et=()=>Ke.createComment(""),Ht=t=>t===null||typeof t!="object"&&typeof t!="function",Ds=Array.isArray,Ro=t=>Ds(t)||typeof t?.[Symbol.iterator]=="function",Cs=`[ 	
\f\r]`,At=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Eo=/-->/g,Ho=/>/g,Ve=RegExp(`>|${Cs}(?:([^\\s"'>=/]+)(${Cs}*=${Cs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Mo=/'/g,Oo=/"/g,No=/^(?:script|style|textarea|title)$/i,Ps=t=>(s,...e)=>({_$litType$:t,strings:s,values:e}),l=Ps(1),V=Ps(2),Do=Ps(3),B=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Co=new WeakMap,Ye=Ke.createTreeWalker(Ke,129);Lo=(t,s)=>{let e=t.length-1,o=[],n,r=s===2?"<svg>":s===3?"<math>":"",i=At;for(let a=0;a<e;a++){let d=t[a],c,u,m=-1,w=0;for(;w<d.length&&(i.lastIndex=w,u=i.exec(d),u!==null);)w=i.lastIndex,i===At?u[1]==="!--"?i=Eo:u[1]!==void 0?i=Ho:u[2]!==void 0?(No.test(u[2])&&(n=RegExp("</"+u[2],"g")),i=Ve):u[3]!==void 0&&(i=Ve):i===Ve?u[0]===">"?(i=n??At,m=-1):u[1]===void 0?m=-2:(m=i.lastIndex-u[2].length,c=u[1],i=u[3]===void 0?Ve:u[3]==='"'?Oo:Mo):i===Oo||i===Mo?i=Ve:i===Eo||i===Ho?i=At:(i=Ve,n=void 0);let $=i===Ve&&t[a+1].startsWith("/>")?" ":"";r+=i===At?d+Oi:m>=0?(o.push(c),d.slice(0,m)+Rs+d.slice(m)+xe+$):d+xe+(m===-2?a:$)}return[Po(t,r+(t[e]||"<?>")+(s===2?"</svg>":s===3?"</math>":"")),o]},Mt=class t{constructor({strings:s,_$litType$:e},o){let n;this.parts=[];let r=0,i=0,a=s.length-1,d=this.parts,[c,u]=Lo(s,e);if(this.el=t.createElement(c,o),Ye.currentNode=this.el.content,e===2||e===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(n=Ye.nextNode())!==null&&d.length<a;){if(n.nodeType===1){if(n.hasAttributes())for(let m of n.getAttributeNames())if(m.endsWith(Rs)){let w=u[i++],$=n.getAttribute(m).split(xe),S=/([.?@])?(.*)/.exec(w);d.push({type:1,index:r,name:S[2],strings:$,ctor:S[1]==="."?Qt:S[1]==="?"?Jt:S[1]==="@"?Zt:Qe}),n.removeAttribute(m)}else m.startsWith(xe)&&(d.push({type:6,index:r}),n.removeAttribute(m));if(No.test(n.tagName)){let m=n.textContent.split(xe),w=m.length-1;if(w>0){n.textContent=Kt?Kt.emptyScript:"";for(let $=0;$<w;$++)n.append(m[$],Et()),Ye.nextNode(),d.push({type:2,index:++r});n.append(m[w],Et())}}}else if(n.nodeType===8)if(n.data===Ns)d.push({type:2,index:r});else{let m=-1;for(;(m=n.data.indexOf(xe,m+1))!==-1;)d.push({type:7,index:r}),m+=xe.length-1}r++}}static createElement(s,e){let o=Ke.createElement("template");return o.innerHTML=s,o}};Gt=class{constructor(s,e){this._$AV=[],this._$AN=void 0,this._$AD=s,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(s){let{el:{content:e},parts:o}=this._$AD,n=(s?.creationScope??Ke).importNode(e,!0);Ye.currentNode=n;let r=Ye.nextNode(),i=0,a=0,d=o[0];for(;d!==void 0;){if(i===d.index){let c;d.type===2?c=new nt(r,r.nextSibling,this,s):d.type===1?c=new d.ctor(r,d.name,d.strings,this,s):d.type===6&&(c=new Xt(r,this,s)),this._$AV.push(c),d=o[++a]}i!==d?.index&&(r=Ye.nextNode(),i++)}return Ye.currentNode=Ke,n}p(s){let e=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(s,o,e),e+=o.strings.length-2):o._$AI(s[e])),e++}},nt=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(s,e,o,n){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=s,this._$AB=e,this._$AM=o,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let s=this._$AA.parentNode,e=this._$AM;return e!==void 0&&s?.nodeType===11&&(s=e.parentNode),s}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(s,e=this){s=Ge(this,s,e),Ht(s)?s===h||s==null||s===""?(this._$AH!==h&&this._$AR(),this._$AH=h):s!==this._$AH&&s!==B&&this._(s):s._$litType$!==void 0?this.$(s):s.nodeType!==void 0?this.T(s):Ro(s)?this.k(s):this._(s)}O(s){return this._$AA.parentNode.insertBefore(s,this._$AB)}T(s){this._$AH!==s&&(this._$AR(),this._$AH=this.O(s))}_(s){this._$AH!==h&&Ht(this._$AH)?this._$AA.nextSibling.data=s:this.T(Ke.createTextNode(s)),this._$AH=s}$(s){let{values:e,_$litType$:o}=s,n=typeof o=="number"?this._$AC(s):(o.el===void 0&&(o.el=Mt.createElement(Po(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===n)this._$AH.p(e);else{let r=new Gt(n,this),i=r.u(this.options);r.p(e),this.T(i),this._$AH=r}}_$AC(s){let e=Co.get(s.strings);return e===void 0&&Co.set(s.strings,e=new Mt(s)),e}k(s){Ds(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,o,n=0;for(let r of s)n===e.length?e.push(o=new t(this.O(Et()),this.O(Et()),this,this.options)):o=e[n],o._$AI(r),n++;n<e.length&&(this._$AR(o&&o._$AB.nextSibling,n),e.length=n)}_$AR(s=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);s!==this._$AB;){let o=Ao(s).nextSibling;Ao(s).remove(),s=o}}setConnected(s){this._$AM===void 0&&(this._$Cv=s,this._$AP?.(s))}},Qe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(s,e,o,n,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=s,this.name=e,this._$AM=n,this.options=r,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=h}_$AI(s,e=this,o,n){let r=this.strings,i=!1;if(r===void 0)s=Ge(this,s,e,0),i=!Ht(s)||s!==this._$AH&&s!==B,i&&(this._$AH=s);else{let a=s,d,c;for(s=r[0],d=0;d<r.length-1;d++)c=Ge(this,a[o+d],e,d),c===B&&(c=this._$AH[d]),i||(i=!Ht(c)||c!==this._$AH[d]),c===h?s=h:s!==h&&(s+=(c??"")+r[d+1]),this._$AH[d]=c}i&&!n&&this.j(s)}j(s){s===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,s??"")}},Qt=class extends Qe{constructor(){super(...arguments),this.type=3}j(s){this.element[this.name]=s===h?void 0:s}},Jt=class extends Qe{constructor(){super(...arguments),this.type=4}j(s){this.element.toggleAttribute(this.name,!!s&&s!==h)}},Zt=class extends Qe{constructor(s,e,o,n,r){super(s,e,o,n,r),this.type=5}_$AI(s,e=this){if((s=Ge(this,s,e,0)??h)===B)return;let o=this._$AH,n=s===h&&o!==h||s.capture!==o.capture||s.once!==o.once||s.passive!==o.passive,r=s!==h&&(o===h||n);n&&this.element.removeEventListener(this.name,this,o),r&&this.element.addEventListener(this.name,this,s),this._$AH=s}handleEvent(s){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,s):this._$AH.handleEvent(s)}},Xt=class{constructor(s,e,o){this.element=s,this.type=6,this._$AN=void 0,this._$AM=e,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(s){Ge(this,s)}},Io={M:Rs,P:xe,A:Ns,C:1,L:Lo,R:Gt,D:Ro,V:Ge,I:nt,H:Qe,N:Jt,U:Zt,B:Qt,F:Xt},Ci=Tt.litHtmlPolyfillSupport;Ci?.(Mt,nt),(Tt.litHtmlVersions??(Tt.litHtmlVersions=[])).push("3.3.3");Uo=(t,s,e)=>{let o=e?.renderBefore??s,n=o._$litPart$;if(n===void 0){let r=e?.renderBefore??null;o._$litPart$=n=new nt(s.insertBefore(Et(),r),r,void 0,e??{})}return n._$AI(t),n}});var Ot,he,Ri,Wo=p(()=>{St();St();ce();ce();Ot=globalThis,he=class extends $e{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){var e;let s=super.createRenderRoot();return(e=this.renderOptions).renderBefore??(e.renderBefore=s.firstChild),s}update(s){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(s),this._$Do=Uo(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return B}};he._$litElement$=!0,he.finalized=!0,Ot.litElementHydrateSupport?.({LitElement:he});Ri=Ot.litElementPolyfillSupport;Ri?.({LitElement:he});(Ot.litElementVersions??(Ot.litElementVersions=[])).push("4.2.2")});var jo=p(()=>{});var b=p(()=>{St();ce();Wo();jo()});var qo=p(()=>{});function T(t){return(s,e)=>typeof e=="object"?Di(t,s,e):((o,n,r)=>{let i=n.hasOwnProperty(r);return n.constructor.createProperty(r,o),i?Object.getOwnPropertyDescriptor(n,r):void 0})(t,s,e)}var Ni,Di,Ls=p(()=>{St();Ni={attribute:!0,type:String,converter:_t,reflect:!1,hasChanged:Yt},Di=(t=Ni,s,e)=>{let{kind:o,metadata:n}=e,r=globalThis.litPropertyMetadata.get(n);if(r===void 0&&globalThis.litPropertyMetadata.set(n,r=new Map),o==="setter"&&((t=Object.create(t)).wrapped=!0),r.set(e.name,t),o==="accessor"){let{name:i}=e;return{set(a){let d=s.get.call(this);s.set.call(this,a),this.requestUpdate(i,d,t,!0,a)},init(a){return a!==void 0&&this.C(i,void 0,t,a),a}}}if(o==="setter"){let{name:i}=e;return function(a){let d=this[i];s.call(this,a),this.requestUpdate(i,d,t,!0,a)}}throw Error("Unsupported decorator location: "+o)}});function y(t){return T({...t,state:!0,attribute:!1})}var Fo=p(()=>{Ls();});var zo=p(()=>{});var rt=p(()=>{});var Bo=p(()=>{rt();});var Vo=p(()=>{rt();});var Yo=p(()=>{rt();});var Ko=p(()=>{rt();});var Go=p(()=>{rt();});var H=p(()=>{qo();Ls();Fo();zo();Bo();Vo();Yo();Ko();Go()});var oe,De,me,Ct=p(()=>{oe={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},De=t=>(...s)=>({_$litDirective$:t,values:s}),me=class{constructor(s){}get _$AU(){return this._$AM._$AU}_$AT(s,e,o){this._$Ct=s,this._$AM=e,this._$Ci=o}_$AS(s,e){return this.update(s,e)}update(s,e){return this.render(...e)}}});var Pi,Qo,Zo,Jo,it,Pe,Li,at,Xo,ts,ss=p(()=>{ce();({I:Pi}=Io),Qo=t=>t,Zo=t=>t.strings===void 0,Jo=()=>document.createComment(""),it=(t,s,e)=>{let o=t._$AA.parentNode,n=s===void 0?t._$AB:s._$AA;if(e===void 0){let r=o.insertBefore(Jo(),n),i=o.insertBefore(Jo(),n);e=new Pi(r,i,t,t.options)}else{let r=e._$AB.nextSibling,i=e._$AM,a=i!==t;if(a){let d;e._$AQ?.(t),e._$AM=t,e._$AP!==void 0&&(d=t._$AU)!==i._$AU&&e._$AP(d)}if(r!==n||a){let d=e._$AA;for(;d!==r;){let c=Qo(d).nextSibling;Qo(o).insertBefore(d,n),d=c}}}return e},Pe=(t,s,e=t)=>(t._$AI(s,e),t),Li={},at=(t,s=Li)=>t._$AH=s,Xo=t=>t._$AH,ts=t=>{t._$AR(),t._$AA.remove()}});var lt,en=p(()=>{ce();Ct();ss();lt=De(class extends me{constructor(){super(...arguments),this.key=h}render(t,s){return this.key=t,s}update(t,[s,e]){return s!==this.key&&(at(t),this.key=s),e}})});var os=p(()=>{en()});var tn,Le,sn=p(()=>{ce();Ct();ss();tn=(t,s,e)=>{let o=new Map;for(let n=s;n<=e;n++)o.set(t[n],n);return o},Le=De(class extends me{constructor(t){if(super(t),t.type!==oe.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,s,e){let o;e===void 0?e=s:s!==void 0&&(o=s);let n=[],r=[],i=0;for(let a of t)n[i]=o?o(a,i):i,r[i]=e(a,i),i++;return{values:r,keys:n}}render(t,s,e){return this.dt(t,s,e).values}update(t,[s,e,o]){let n=Xo(t),{values:r,keys:i}=this.dt(s,e,o);if(!Array.isArray(n))return this.ut=i,r;let a=this.ut??(this.ut=[]),d=[],c,u,m=0,w=n.length-1,$=0,S=r.length-1;for(;m<=w&&$<=S;)if(n[m]===null)m++;else if(n[w]===null)w--;else if(a[m]===i[$])d[$]=Pe(n[m],r[$]),m++,$++;else if(a[w]===i[S])d[S]=Pe(n[w],r[S]),w--,S--;else if(a[m]===i[S])d[S]=Pe(n[m],r[S]),it(t,d[S+1],n[m]),m++,S--;else if(a[w]===i[$])d[$]=Pe(n[w],r[$]),it(t,n[m],n[w]),w--,$++;else if(c===void 0&&(c=tn(i,$,S),u=tn(a,m,w)),c.has(a[m]))if(c.has(a[w])){let x=u.get(i[$]),A=x!==void 0?n[x]:null;if(A===null){let de=it(t,n[m]);Pe(de,r[$]),d[$]=de}else d[$]=Pe(A,r[$]),it(t,n[m],A),n[x]=null;$++}else ts(n[w]),w--;else ts(n[m]),m++;for(;$<=S;){let x=it(t,d[S+1]);Pe(x,r[$]),d[$++]=x}for(;m<=w;){let x=n[m++];x!==null&&ts(x)}return this.ut=i,at(t,d),B}})});var Rt=p(()=>{sn()});function on(){return document.querySelector("home-assistant")?.hass}var nn=p(()=>{"use strict"});function M(t,s){let e=s;return(o=on())=>e[o?.locale.language.split("-")[0]??"en"]??t}var ee=p(()=>{"use strict";nn()});var k,W=p(()=>{"use strict";ee();k=M({titleField:"Title",loading:"Loading\u2026",badTitle:"The title must be text.",dimension:{warmth:"Warmth",joy:"Joy",withdrawal:"Withdrawal",tension:"Tension"},colour:{green:"Green lamp",amber:"Amber lamp",grey:"Grey lamp"},connection:"Connection",outOfTen:t=>`${t} out of 10`,tooLittle:"Too little heard",unheard:"Not listened to",listened:t=>`Listened to for about ${t} of the week`,alwaysListened:"Listened to for nearly all of the week",hardlyListened:"Little or none of the week was listened to",mode:{full:"Full",safety_only:"Safety only",off:"Off"},hours:{start:"From",end:"Until",save:"Save"},earlierWeek:"Earlier week",laterWeek:"Later week",noSentinel:"There is no sentinel yet.",addSentinel:"Add a sentinel",status:{connecting:"Connecting\u2026",unreachable:"HomeSense cannot be reached. It may still be listening.",paused:"Listening is paused until someone resumes it",pausedUntil:t=>`Listening is paused until ${t}`,exceptForHelp:t=>`${t}. The microphones stay on for calls for help.`,starting:"HomeSense is starting",noBroker:"The microphones cannot be reached"},failure:{invalid:"That was not accepted.",not_allowed:"That is not yours to see or do.",not_found:"That could not be found.",conflict:"That cannot be done just now.",person_not_free:"That person has a login of their own.",person_without_login:"That person has no login to Home Assistant.",entity_not_readable:"That entity is gone, or is not yours to see.",camera_without_room:"That camera is not in the area of a room with a sentinel.",other:"That did not work. Please try again."}},{el:{titleField:"\u03A4\u03AF\u03C4\u03BB\u03BF\u03C2",loading:"\u03A6\u03CC\u03C1\u03C4\u03C9\u03C3\u03B7\u2026",badTitle:"\u039F \u03C4\u03AF\u03C4\u03BB\u03BF\u03C2 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03B5\u03AF\u03BC\u03B5\u03BD\u03BF.",dimension:{warmth:"\u0396\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC",joy:"\u03A7\u03B1\u03C1\u03AC",withdrawal:"\u0391\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7",tension:"\u0388\u03BD\u03C4\u03B1\u03C3\u03B7"},colour:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03B7 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",amber:"\u03A0\u03BF\u03C1\u03C4\u03BF\u03BA\u03B1\u03BB\u03AF \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1",grey:"\u0393\u03BA\u03C1\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1"},connection:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03BC\u03B1\u03C2",outOfTen:t=>`${t} \u03C3\u03C4\u03B1 10`,tooLittle:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1",unheard:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listened:t=>`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C3\u03C4\u03BF ${t} \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2`,alwaysListened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",hardlyListened:"\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B7 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",mode:{full:"\u03A0\u03BB\u03AE\u03C1\u03B7\u03C2",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE"},hours:{start:"\u0391\u03C0\u03CC",end:"\u0388\u03C9\u03C2",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7"},earlierWeek:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",laterWeek:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",noSentinel:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC\u03C2.",addSentinel:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03CD",status:{connecting:"\u03A3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u2026",unreachable:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AC. \u038A\u03C3\u03C9\u03C2 \u03B5\u03BE\u03B1\u03BA\u03BF\u03BB\u03BF\u03C5\u03B8\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",pausedUntil:t=>`\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03AD\u03C9\u03C2 ${t}`,exceptForHelp:t=>`${t}. \u03A4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2.`,starting:"\u03A4\u03BF HomeSense \u03BE\u03B5\u03BA\u03B9\u03BD\u03AC",noBroker:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1"},failure:{invalid:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03CC.",not_allowed:"\u0394\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03B4\u03B5\u03AF\u03C4\u03B5 \u03AE \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2.",not_found:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5.",conflict:"\u0391\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1.",person_not_free:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03AD\u03C7\u03B5\u03B9 \u03B4\u03B9\u03BA\u03CC \u03C4\u03BF\u03C5 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC.",person_without_login:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03C3\u03C4\u03BF Home Assistant.",entity_not_readable:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03BF\u03BD\u03C4\u03CC\u03C4\u03B7\u03C4\u03B1 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C4\u03B7 \u03B4\u03B5\u03AF\u03C4\u03B5.",camera_without_room:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03BA\u03AC\u03BC\u03B5\u03C1\u03B1 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03B5 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.",other:"\u039A\u03AC\u03C4\u03B9 \u03B4\u03B5\u03BD \u03C0\u03AE\u03B3\u03B5 \u03BA\u03B1\u03BB\u03AC. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."}}})});var ns,Je,Is=p(()=>{"use strict";b();H();W();ns="homesense-card-editor",Je=class extends he{constructor(){super(...arguments);this.changed=e=>{let o={config:e.detail.value};this.dispatchEvent(new CustomEvent("config-changed",{detail:o,bubbles:!0,composed:!0}))}}setConfig(e){this.config=e}render(){if(!this.hass)return h;let e={name:"title",label:k(this.hass).titleField,selector:{text:{}}};return l`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${[e,...this.kind?.fields?.(this.hass)??[]]}
      .computeLabel=${o=>o.label}
      @value-changed=${this.changed}
    ></ha-form>`}};g([T({attribute:!1})],Je.prototype,"hass",2),g([T({attribute:!1})],Je.prototype,"kind",2),g([y()],Je.prototype,"config",2)});var rs,rn=p(()=>{"use strict";rs=class{constructor(s){this.host=s;this.attempt=0;this.subscribe=()=>{this.giveUp();let s=this.attempt,e=o=>{s===this.attempt&&this.show(o.state)};this.connection?.subscribeMessage(e,{type:"homesense/subscribe"},{resubscribe:!1}).then(o=>{s===this.attempt?this.unsubscribe=o:o().catch(()=>{})},()=>{s===this.attempt&&(this.show(null),this.retry=window.setTimeout(this.subscribe,3e3))})};this.lose=()=>{this.unsubscribe=void 0,this.giveUp(),this.show(null)};s.addController(this)}hostConnected(){this.hostUpdate()}hostUpdate(){let s=this.host.hass?.connection;!s||s===this.connection||!this.host.isConnected||(this.hostDisconnected(),this.connection=s,s.addEventListener("ready",this.subscribe),s.addEventListener("disconnected",this.lose),this.subscribe())}hostDisconnected(){this.giveUp(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.lose),this.connection=void 0}giveUp(){this.attempt+=1,window.clearTimeout(this.retry),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}show(s){this.host.household=s}}});var Ii,f,O=p(()=>{"use strict";b();Ii={back:"m14.5 6-6 6 6 6",forward:"m9.5 6 6 6-6 6",tick:"m5 12.5 4.5 4.5L19 7.5",microphone:"M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",muted:"M9 6a3 3 0 0 1 6 0v4M9 9v2a3 3 0 0 0 5 2.2M5.5 11a6.5 6.5 0 0 0 11 4.7M18.5 11v1M12 17.5V21M3.5 3.5l17 17",shield:"M12 3 5 6v5.5c0 4.3 2.8 7.8 7 9.5 4.2-1.7 7-5.2 7-9.5V6z",warning:"M12 3.5 21.5 20h-19zM12 10v4m0 3v.1",clock:"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5V12l3 2",pause:"M9 6v12m6-12v12",play:"M8.5 6v12l10-6z",print:"M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",save:"M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",phone:"M5 4h4l1.5 4.5-2.2 1.7a12 12 0 0 0 5.5 5.5l1.7-2.2L20 15v4a1 1 0 0 1-1 1A15.5 15.5 0 0 1 4 5a1 1 0 0 1 1-1z",message:"M4 5h16v11H9l-5 4z",dash:"M6 12h12",question:"M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.6m0 4.3v.1",plus:"M12 5v14M5 12h14",up:"m6 14.5 6-6 6 6",eye:"M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",lock:"M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3"},f=t=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Ii[t]} /></svg>`});function Ui(t,s){return["connection","config","entities","locale","themes"].some(e=>t?.[e]!==s?.[e])}function C(t,s){return customElements.get(t)?!1:(customElements.define(t,s),!0)}var te,ke=p(()=>{"use strict";b();H();O();W();te=class extends he{shouldUpdate(){return!!this.hass}willUpdate(s){s.has("hass")&&this.toggleAttribute("dark",this.hass.themes.darkMode)}act(s,e){this.failure=void 0,this.hass.connection.sendMessagePromise(s).then(o=>{e?.(o),this.requestUpdate()},o=>{this.failure=o})}focusOn(s){this.requestUpdate(),this.updateComplete.then(()=>this.renderRoot.querySelector(s)?.focus())}pending(s){return s?this.trouble(s):l`<small>${k(this.hass).loading}</small>`}trouble(s=this.failure){if(!s)return h;let e=k(this.hass).failure,o=e[s.code??""]??e.other;return l`<p class="notice warn" role="alert">
      ${f("warning")}<span>${o} <span lang="en">${s.translation_placeholders?.detail}</span></span>
    </p>`}};g([T({attribute:!1,hasChanged:Ui})],te.prototype,"hass",2),g([T({attribute:!1})],te.prototype,"household",2),g([y()],te.prototype,"failure",2)});function Z(t,s,e){return new Date(t).toLocaleDateString(s.locale.language,{...e,timeZone:"UTC"})}function Se(t,s){return new Date(Date.parse(t)+s*864e5).toISOString().slice(0,10)}function Ae(t,s,e){let o={day:"numeric",month:"short",year:e,timeZone:"UTC"};return new Intl.DateTimeFormat(s.locale.language,o).formatRange(new Date(t.first_day),new Date(t.last_day))}function Us(t,s,e){let{language:o,time_format:n}=s.locale,r=n==="24"?"h23":n==="12"?"h12":void 0;return t.toLocaleString(n==="system"?void 0:o,{hour:"numeric",hourCycle:r,...e})}function Y(t,s){let e=s.locale.time_zone==="server"?s.config.time_zone:void 0,o=r=>r.toLocaleDateString("en",{timeZone:e}),n=new Date(t);return Us(n,s,{...o(n)===o(new Date)?{}:{weekday:"short",day:"numeric",month:"short"},minute:"2-digit",timeZone:e})}function dt(t){return Date.parse(`${t.slice(0,19)}Z`)}function Ws(t,s){return Us(new Date(dt(t)),s,{hour:"2-digit",minute:"2-digit",timeZone:"UTC"})}function ct(t){let s=e=>String(Math.floor(e)%60).padStart(2,"0");return`${t>=3600?`${Math.floor(t/3600)}:`:""}${s(t/60)}:${s(t)}`}function Nt(t,s){let e=Us(new Date(Date.UTC(2001,0,1,t)),s,{timeZone:"UTC"});return/^\d+$/.test(e)?`${e.padStart(2,"0")}:00`:e}function _e(t,s,e){return t.toLocaleString(e.locale.language,{style:"unit",unit:s,unitDisplay:"long"})}function is(t,s){return t%60?_e(t,"minute",s):_e(t/60,"hour",s)}var L=p(()=>{"use strict"});function pe(t,s){let e=k(s).status;if(t===void 0)return{kind:"connecting",icon:"clock",text:e.connecting};if(t===null)return{kind:"unreachable",icon:"warning",text:e.unreachable};let{paused:o,until:n}=t.pause;if(o){let r=n?e.pausedUntil(Y(n,s)):e.paused;return t.safety_pause?.listening?{kind:"paused",icon:"shield",text:e.exceptForHelp(r)}:{kind:"paused",icon:"muted",text:r}}return t.ready?t.broker?void 0:{kind:"no-broker",icon:"warning",text:e.noBroker}:{kind:"starting",icon:"clock",text:e.starting}}var ht=p(()=>{"use strict";L();W()});var N,ne=p(()=>{"use strict";b();H();Is();rn();O();ke();ht();W();N=class extends te{constructor(){super(),new rs(this)}static getConfigElement(){return Object.assign(document.createElement(ns),{kind:this.kind})}static getStubConfig(){return{}}get kind(){return this.constructor.kind}setConfig(s){if(!["undefined","string"].includes(typeof s.title))throw new Error(k(this.hass).badTitle);this.config=s}getCardSize(){return this.kind.size}getGridOptions(){return{columns:12,min_columns:this.kind.minColumns,rows:"auto"}}absent(){let s=pe(this.household,this.hass);return s&&l`<p class="notice" role="status">${f(s.icon)}${s.text}</p>`}render(){let{household:s}=this,e=this.config?.title??this.kind.words(this.hass).title;return l`<ha-card>
      <div class="header">
        ${e?l`<h2>${e}</h2>`:h} ${s?this.corner?.(s):h}
      </div>
      ${s?this.body(s):this.absent()}
    </ha-card>`}};g([y()],N.prototype,"config",2)});var mt,an=p(()=>{ce();Ct();ss();mt=De(class extends me{constructor(t){if(super(t),t.type!==oe.PROPERTY&&t.type!==oe.ATTRIBUTE&&t.type!==oe.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Zo(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[s]){if(s===B||s===h)return s;let e=t.element,o=t.name;if(t.type===oe.PROPERTY){if(s===e[o])return B}else if(t.type===oe.BOOLEAN_ATTRIBUTE){if(!!s===e.hasAttribute(o))return B}else if(t.type===oe.ATTRIBUTE&&e.getAttribute(o)===s+"")return B;return at(t),s}})});var as=p(()=>{an()});function gt({name:t,help:s},e,o,n){let r=k(o).hours,i=X(c=>{n({start:c("start"),end:c("end")})}),a=c=>l`<label class="field">${r[c]}<input name=${c} type="time" required value=${e?.[c]} /></label>`,d=e&&lt(e.start+e.end,[a("start"),a("end")]);return l`${K(t,s,!!e,c=>{n(c?Wi:null)})}
  ${d&&l`<form class="wrap" aria-label=${t} @submit=${i}>${d}<button>${r.save}</button></form>`}`}var ln,pt,j,ut,K,X,Ze,Wi,Ie,D=p(()=>{"use strict";b();os();as();O();W();ln=({label:t,go:s},e)=>l`<button class="round" aria-label=${t} aria-disabled=${!s} @click=${s}>${f(e)}</button>`,pt=(t,s,e)=>l`<div class="pager">
    ${ln(s,"back")}<span class="span" aria-live="polite">${t}</span>${ln(e,"forward")}
  </div>`,j=(t,s,e)=>l`<button class="chip" aria-pressed=${s} @click=${e}>${t}</button>`,ut=(t,s,e,o)=>l`<div class="segments" role="group" aria-label=${t}>
    ${s.map(([n,r])=>j(r,n===e,()=>{o(n)}))}
  </div>`,K=(t,s,e,o)=>l`<label class="row">
    <span class="grow"><b>${t}</b>${s?l`<small>${s}</small>`:h}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${t}
      aria-description=${s||h}
      .checked=${mt(e)}
      @change=${n=>{n.target.checked=e,o(!e)}}
    />
  </label>`,X=t=>s=>{s.preventDefault();let e=s.target;t(o=>e.elements.namedItem(o)?.value.trim()??"",e)},Ze=(t,s="")=>l`<label class="field"
    >${t}<input name="name" required maxlength="60" autocomplete="off" value=${s}
  /></label>`,Wi={start:"22:00",end:"07:00"};Ie=t=>t.user?.is_admin?l`<a href="/config/integrations/integration/homesense">${k(t).addSentinel}</a>`:h});var ji,v,P=p(()=>{"use strict";ji=["invalid","not_allowed","not_found"],v=class{constructor(s,e,o={}){this.host=s;this.question=e;this.options=o;this.attempt=0;this.refresh=()=>{window.clearTimeout(this.timer);let s=this.attempt+=1,e=this.asked?this.question():void 0;e&&this.host.hass?.connection.sendMessagePromise(e).then(o=>{s===this.attempt&&this.take(o)},o=>{s===this.attempt&&this.take(void 0,o)})};s.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let s=this.host.household&&this.host.isConnected?this.question():void 0,e=s&&JSON.stringify([s,this.options.after?.()]);e!==this.asked&&(this.asked=e,this.refresh())}hostDisconnected(){this.asked=void 0,this.refresh()}take(s,e){window.clearTimeout(this.timer),this.attempt+=1,[this.answer,this.failure]=[s,e];let o=e&&!ji.includes(e.code??"")?1e4:1e3*(this.options.fresh?.(s)??0);o&&(this.timer=window.setTimeout(this.refresh,o)),this.host.requestUpdate()}}});var dn,cn=p(()=>{"use strict";b();dn=_`
  button,
  input,
  select {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 16px;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: none;
    font-weight: 500;
    line-height: 1.2;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button[aria-disabled="true"] {
    background: none;
    opacity: 0.3;
    cursor: default;
  }
  .primary,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .round {
    width: 40px;
    padding: 0;
    border: 0;
  }
  .pager {
    display: flex;
    align-items: center;
    margin: 0 -10px 0 auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .chip {
    min-height: 36px;
    padding: 2px 14px;
  }
  .segments {
    display: inline-flex;
    border-radius: 18px;
    background: var(--wash);
  }
  .segments .chip {
    flex: auto;
    padding: 2px 12px;
    border: 0;
    overflow-wrap: normal;
  }
  .field {
    display: flex;
    flex: 1 1 130px;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--soft);
  }
  .field input,
  select {
    max-width: 100%;
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px; /* Any smaller, and iOS zooms in. */
  }
  form.wrap {
    align-items: flex-end;
  }
  [role="switch"] {
    flex: none;
    width: 46px;
    height: 28px;
    border: 2px solid var(--soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--soft) 7px, transparent 8px) 0 0 / 24px 24px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  [role="switch"]:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9px, transparent 10px) 100% 0 / 24px 24px no-repeat
      var(--accent);
  }
  summary {
    padding: 9px 0;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    [role="switch"] {
      appearance: auto;
    }
    .chip[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var I,qi,E,z=p(()=>{"use strict";b();cn();I=_`
  :host {
    height: 100%;
    --ink: var(--primary-text-color);
    --soft: var(--secondary-text-color);
    --paper: var(--card-background-color);
    --rule: var(--divider-color);
    --wash: rgba(127, 127, 127, 0.09);
    --hatch: repeating-linear-gradient(135deg, rgba(127, 127, 127, 0.36) 0 1px, transparent 1px 5px);
    --green: #12805c;
    --on-green: #fff;
    --amber: #ffb52e;
    --amber-edge: #c97f00;
    --accent: #2b6699;
    --on-accent: #fff;
    --tint: rgba(70, 140, 200, 0.12);
    --danger: #b3261e;
    --glow: 22%;
  }
  :host([dark]) {
    color-scheme: dark;
    --green: #3ecf8e;
    --on-green: #06281a;
    --amber-edge: var(--amber);
    --accent: #8cc2ee;
    --on-accent: #0b2438;
    --danger: #ffaaa3;
    --glow: 38%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 16px;
    height: 100%;
    padding: 14px 20px 20px;
    container-type: inline-size;
    color: var(--ink);
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .header:first-child {
    margin-bottom: -4px;
  }
  h2 {
    padding: 7px 0;
    font-size: 1.4rem;
    font-weight: 500;
    line-height: 1.3;
  }
`,qi=_`
  :host {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 500;
  }
  h4,
  b {
    font-size: 1rem;
    font-weight: 500;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.92rem;
  }
  a {
    color: var(--accent);
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .ruled {
    padding-top: 16px;
    border-top: 1px solid var(--rule);
  }
  .notice,
  .panel {
    padding: 12px 16px;
    border-radius: 14px;
    background: var(--wash);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .warn {
    background: rgba(255, 181, 46, 0.18);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    color: var(--soft);
    font-size: 0.86rem;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .key i {
    width: 14px;
    height: 14px;
    border-radius: 3px;
  }
  .gap {
    background: var(--hatch);
  }
  progress {
    width: 100%;
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--rule);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--accent);
  }
  ::-moz-progress-bar {
    background: var(--accent);
  }
`,E=[qi,dn]});var hn,js,mn,ls,ds,Dt=p(()=>{"use strict";hn=["off","suggest","act"],js=["lux","temperature","noise"],mn=["calm","upbeat"],ls=["heart_rate","variability","stress"],ds=t=>t?.ambience});var pn,un,qs=p(()=>{"use strict";b();pn=_`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 12px 40px;
    align-items: start;
  }
  .private {
    gap: 6px;
  }
`,un=_`
  [tabindex="-1"]:focus-visible {
    outline: none;
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 12px;
  }
  .room {
    gap: 10px;
    padding-top: 14px;
  }
  .round-up {
    margin-top: 6px;
  }
  .folds {
    display: flex;
    flex-wrap: wrap;
    gap: 0 24px;
    margin: -6px 0;
  }
  .folds > [open] {
    width: 100%;
    padding-bottom: 8px;
  }
  .named {
    flex-basis: 150px;
  }
  .nudge {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    padding: 12px 14px;
    border-radius: 14px;
    background: var(--wash);
  }
  .nudge:is([data-state="active"], [data-state="suggested"]) {
    background: var(--tint);
  }
  .badge {
    display: grid;
    place-items: center;
    align-self: flex-start;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--paper);
    color: var(--soft);
  }
  [data-state="active"] .badge {
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-state="suggested"] .badge {
    color: var(--accent);
  }
  .what {
    flex: 1 1 150px;
    min-width: 0;
  }
  .replies {
    gap: 4px;
    margin-left: auto;
  }
  .thumb {
    color: var(--soft);
  }
  .thumb[aria-pressed="true"] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .nudge .why {
    flex-basis: 100%;
    margin: -10px 0 -6px 52px;
  }
  .why[open] {
    padding-bottom: 6px;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 4px 12px;
    margin: 0;
  }
  dt {
    color: var(--soft);
  }
  dd {
    margin: 0;
  }
  .leaning {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .scale {
    position: relative;
    flex: none;
    width: 48px;
    height: 6px;
    border-radius: 3px;
    background: var(--rule);
  }
  .scale i {
    position: absolute;
    width: max(3px, var(--by) * 50%);
    height: 100%;
  }
  .for {
    left: 50%;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
  }
  .against {
    right: 50%;
    border-radius: 3px 0 0 3px;
    background: var(--amber-edge);
  }
  .media {
    max-height: 240px;
    padding: 4px;
    overflow-y: auto;
    border-radius: 10px;
    background: var(--paper);
  }
  .media button {
    justify-content: flex-start;
    width: 100%;
    padding: 4px 10px;
    border: 0;
    border-radius: 8px;
    font-weight: 400;
    text-align: start;
  }
  .media small {
    padding: 10px;
  }
  @media (forced-colors: active) {
    .thumb[aria-pressed="true"] {
      border: 3px solid;
    }
  }
`});var gn,fn=p(()=>{"use strict";gn={nudge:{warm:"\u0398\u03B5\u03C1\u03BC\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",cool:"\u03A8\u03C5\u03C7\u03C1\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",dim:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",bright:"\u0394\u03C5\u03BD\u03B1\u03C4\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2",calm:"\u0389\u03C1\u03B5\u03BC\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",upbeat:"\u039A\u03B5\u03C6\u03AC\u03C4\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",quieter:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03CC\u03C4\u03B5\u03C1\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",warmer:"\u0388\u03BD\u03B1\u03BD \u03B2\u03B1\u03B8\u03BC\u03CC \u03C0\u03B9\u03BF \u03B6\u03B5\u03C3\u03C4\u03AC",cooler:"\u0388\u03BD\u03B1\u03BD \u03B2\u03B1\u03B8\u03BC\u03CC \u03C0\u03B9\u03BF \u03B4\u03C1\u03BF\u03C3\u03B5\u03C1\u03AC",breeze:"\u039B\u03AF\u03B3\u03BF \u03B1\u03B5\u03C1\u03AC\u03BA\u03B9"},state:{suggested:"\u03A0\u03C1\u03CC\u03C4\u03B1\u03C3\u03B7",lapsed:"\u0394\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5",active:"\u03A3\u03B5 \u03B9\u03C3\u03C7\u03CD",ended:"\u0388\u03BB\u03B7\u03BE\u03B5"},action:{wait:"\u03A3\u03B5 \u03B1\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE.",abstain:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE."},context:{dark:"\u038C\u03C4\u03B1\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03BA\u03BF\u03C4\u03AC\u03B4\u03B9",glare:"\u038C\u03C4\u03B1\u03BD \u03C4\u03BF \u03C6\u03C9\u03C2 \u03B8\u03B1\u03BC\u03C0\u03CE\u03BD\u03B5\u03B9",hot:"\u038C\u03C4\u03B1\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03B6\u03AD\u03C3\u03C4\u03B7",cold:"\u038C\u03C4\u03B1\u03BD \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BA\u03C1\u03CD\u03BF",noise:"\u038C\u03C4\u03B1\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B8\u03CC\u03C1\u03C5\u03B2\u03BF",late:"\u0391\u03C1\u03B3\u03AC \u03C4\u03BF \u03B2\u03C1\u03AC\u03B4\u03C5",morning:"\u03A4\u03BF \u03C0\u03C1\u03C9\u03AF",cooking:"\u03A3\u03C4\u03BF \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",media:"\u039C\u03B5 \u03C4\u03B1\u03B9\u03BD\u03AF\u03B1 \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",tension:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03AD\u03C7\u03B5\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7",joy:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03AD\u03C7\u03B5\u03B9 \u03BA\u03AD\u03C6\u03B9",stress:"\u038C\u03C4\u03B1\u03BD \u03B7 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE \u03BC\u03BF\u03C5 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03AC\u03B3\u03C7\u03BF\u03C2"},cue:{dark:"\u0389\u03C4\u03B1\u03BD \u03C0\u03B9\u03BF \u03C3\u03BA\u03BF\u03C4\u03B5\u03B9\u03BD\u03AC \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",glare:"\u0395\u03AF\u03C7\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03C6\u03C9\u03C2 \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",hot:"\u0388\u03BA\u03B1\u03BD\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B6\u03AD\u03C3\u03C4\u03B7 \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",cold:"\u0388\u03BA\u03B1\u03BD\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03BA\u03C1\u03CD\u03BF \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",noise:"\u0395\u03AF\u03C7\u03B5 \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF \u03B8\u03CC\u03C1\u03C5\u03B2\u03BF \u03B1\u03C0\u2019 \u03CC,\u03C4\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2.",late:"\u0389\u03C4\u03B1\u03BD \u03B1\u03C1\u03B3\u03AC.",morning:"\u0389\u03C4\u03B1\u03BD \u03C0\u03C1\u03C9\u03AF.",cooking:"\u0391\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03BC\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1.",media:"\u039A\u03AC\u03C4\u03B9 \u03AD\u03C0\u03B1\u03B9\u03B6\u03B5.",tension:"\u0397 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03C4\u03B5\u03C4\u03B1\u03BC\u03AD\u03BD\u03B7.",joy:"\u0397 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03C5\u03B3\u03CC\u03C4\u03B1\u03BD \u03BA\u03B5\u03C6\u03AC\u03C4\u03B7.",stress:"\u0397 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE \u03C3\u03B1\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B1\u03C0\u03B5\u03AF\u03C7\u03B5 \u03B1\u03C0\u03CC \u03C4\u03B1 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B1 \u03C3\u03B1\u03C2.",liked:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C0\u03C9\u03C2 \u03AD\u03C7\u03B5\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03C0\u03C1\u03BF\u03C4\u03AF\u03BC\u03B7\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03AD\u03C4\u03BF\u03B9\u03B5\u03C2 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2.",disliked:"\u03A6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03C0\u03C9\u03C2 \u03B4\u03B5\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C4\u03AD\u03C4\u03BF\u03B9\u03B5\u03C2 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2.",by_hand:"\u039A\u03AC\u03C4\u03B9 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",missing:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B1 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03AD\u03BB\u03B5\u03B9\u03C0\u03B5 \u03AE \u03AE\u03C4\u03B1\u03BD \u03C0\u03B1\u03BB\u03B9\u03AC."},plan:{comfort:"\u0386\u03BD\u03B5\u03C3\u03B7",clarify:"\u039A\u03B1\u03B8\u03B1\u03C1\u03AE \u03BC\u03B1\u03C4\u03B9\u03AC",encourage:"\u0395\u03BD\u03B8\u03AC\u03C1\u03C1\u03C5\u03BD\u03C3\u03B7",slow_down:"\u03A0\u03B9\u03BF \u03B1\u03C1\u03B3\u03CC\u03C2 \u03C1\u03C5\u03B8\u03BC\u03CC\u03C2",reassure:"\u039A\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7",celebrate:"\u0393\u03B9\u03BF\u03C1\u03C4\u03AE"},policy:{default:"\u0397 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7 \u03BB\u03CD\u03C3\u03B7, \u03B1\u03C6\u03BF\u03CD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BA\u03AC\u03C4\u03B9.",preferred:"\u038C,\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B8\u03B1\u03BD\u03CC\u03C4\u03B5\u03C1\u03BF \u03BD\u03B1 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9.",trying:"\u039C\u03B9\u03B1 \u03B4\u03BF\u03BA\u03B9\u03BC\u03AE, \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B1\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9.",forming:"\u038A\u03C3\u03C9\u03C2 \u03C0\u03B5\u03C1\u03AC\u03C3\u03B5\u03B9 \u03B1\u03C0\u03CC \u03BC\u03CC\u03BD\u03BF \u03C4\u03BF\u03C5.",taking_effect:"\u0397 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03B1\u03BD\u03B5\u03AF \u03B1\u03BA\u03CC\u03BC\u03B7.",poor_evidence:"\u0394\u03B5\u03BD \u03BE\u03AD\u03C1\u03B5\u03B9 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC \u03BA\u03B1\u03BB\u03AC \u03C0\u03CE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",unsure:"\u0394\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B2\u03AD\u03B2\u03B1\u03B9\u03BF \u03CC\u03C4\u03B9 \u03BC\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B8\u03B1 \u03B2\u03BF\u03B7\u03B8\u03BF\u03CD\u03C3\u03B5.",all_well:"\u0394\u03B5\u03BD \u03B5\u03AF\u03B4\u03B5 \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9.",cues_disagree:"\u039F\u03B9 \u03B5\u03BD\u03B4\u03B5\u03AF\u03BE\u03B5\u03B9\u03C2 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD.",wishes_differ:"\u038C\u03C3\u03BF\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03B4\u03CE \u03B8\u03AD\u03BB\u03BF\u03C5\u03BD \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AC \u03C0\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1.",unwelcome:"\u039C\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03BC\u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03B8\u03B1 \u03AC\u03C1\u03B5\u03C3\u03B5.",refused_lately:"\u039C\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B1\u03C0\u03BF\u03C1\u03C1\u03AF\u03C6\u03B8\u03B7\u03BA\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1.",set_by_hand:"\u039A\u03AC\u03C4\u03B9 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",no_device:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03C3\u03B5 \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9.",no_consent:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9.",daily_limit:"\u039F\u03B9 \u03C3\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03B5\u03BE\u03B1\u03BD\u03C4\u03BB\u03AE\u03B8\u03B7\u03BA\u03B1\u03BD."},held:{off:"\u0397 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE \u03AE \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B5\u03B4\u03CE.",no_consent:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B5\u03B4\u03CE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",stale:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03B7 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE \u03C0\u03AD\u03C1\u03B1\u03C3\u03B5.",quiet_hours:"\u03A3\u03C4\u03B9\u03C2 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",daily_limit:"\u039F\u03B9 \u03C3\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03B5\u03BE\u03B1\u03BD\u03C4\u03BB\u03AE\u03B8\u03B7\u03BA\u03B1\u03BD.",too_soon:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BD\u03C9\u03C1\u03AF\u03C2 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B7\u03BD \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE.",set_by_hand:"\u03A4\u03BF \u03C1\u03CD\u03B8\u03BC\u03B9\u03C3\u03B5 \u03C0\u03C1\u03CC\u03C3\u03C6\u03B1\u03C4\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03AE \u03AD\u03BD\u03B1\u03C2 \u03B1\u03C5\u03C4\u03BF\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03CC\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C9\u03C2 \u03AD\u03C7\u03B5\u03B9.",no_device:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03BC\u03AD\u03BD\u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9 \u03C4\u03CE\u03C1\u03B1."},refused:{not_for_this_room:"\u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03BB\u03BB\u03BF\u03C5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",not_your_wearable:"\u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03BB\u03BB\u03BF\u03C5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1\u03C2 \u03AE \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF\u03BD."}}});var wn,yn=p(()=>{"use strict";fn();wn={...gn,title:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",picker:{name:"HomeSense: \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",description:"\u039C\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C6\u03C9\u03C2, \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03B8\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1: \u03C4\u03B9 \u03AD\u03B3\u03B9\u03BD\u03B5, \u03B3\u03B9\u03B1\u03C4\u03AF, \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9."},about:"\u0388\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2, \u03B1\u03C1\u03B3\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03C4\u03BF \u03C6\u03C9\u03C2, \u03C4\u03BF\u03BD \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03C4\u03B7 \u03B8\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1 \u03C4\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B9 \u03C3\u03B1\u03C2 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9, \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03CC\u03BB\u03BF\u03B9 \u03BC\u03AD\u03C3\u03B1 \u03C4\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9. \u03A1\u03C5\u03B8\u03BC\u03AF\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BA\u03B1\u03B9 \u03B5\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \xAB\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9\xBB.",tooOld:"\u0397 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",paused:"\u03A3\u03C4\u03BF \u03BC\u03B5\u03C4\u03B1\u03BE\u03CD \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",seenAs:t=>`\u03A0\u03C1\u03BF\u03B2\u03BF\u03BB\u03AE \u03B3\u03B9\u03B1: ${t}`,householdView:"\u03A0\u03C1\u03BF\u03B2\u03BF\u03BB\u03AE \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD",join:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5 \u03C3\u03C4\u03B7\u03BD \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF \u03AD\u03B3\u03B9\u03BD\u03B5 \u03BC\u03B9\u03B1 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2.",whom:"\u0393\u03B9\u03B1 \u03C0\u03BF\u03B9\u03BF\u03BD",cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",mode:{off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE",suggest:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9",act:"\u0395\u03BD\u03B5\u03C1\u03B3\u03B5\u03AF"},modeOf:t=>`\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1: ${t}`,modeHelp:{suggest:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03B5\u03B4\u03CE \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2, \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",act:"\u039A\u03AC\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03AD\u03C2 \u03B1\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03B9\u03C2 \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF \u03BC\u03AD\u03C3\u03B1 \u03C3\u03B5 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1."},suggestsFirst:"\u03A3\u03C4\u03B7\u03BD \u03B1\u03C1\u03C7\u03AE \u03BC\u03CC\u03BD\u03BF \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9. \u0395\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC \xAB\u0395\u03BD\u03B5\u03C1\u03B3\u03B5\u03AF\xBB \u03CC\u03C4\u03B1\u03BD \u03B8\u03B5\u03BB\u03AE\u03C3\u03B5\u03C4\u03B5.",deaf:"\u03A3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",noDevices:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03BE\u03B5\u03B9 \u03BA\u03AC\u03C4\u03B9.",today:(t,s)=>`\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1: ${t} \u03B1\u03C0\u03CC ${s}.`,earlier:t=>`\u039D\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03B1 (${t})`,reply:{take:"\u039D\u03B1 \u03B3\u03AF\u03BD\u03B5\u03B9",dismiss:"\u038C\u03C7\u03B9 \u03C4\u03CE\u03C1\u03B1",up:"\u039C\u03BF\u03C5 \u03AC\u03C1\u03B5\u03C3\u03B5",down:"\u038C\u03C7\u03B9 \u03B1\u03C5\u03C4\u03CC",undo:"\u0391\u03BD\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7"},why:{title:"\u0393\u03B9\u03B1\u03C4\u03AF",conditions:t=>`\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03C4\u03CC\u03C4\u03B5: ${t}.`,plan:"\u03A3\u03BA\u03BF\u03C0\u03CC\u03C2",evidence:"\u0395\u03BD\u03B4\u03B5\u03AF\u03BE\u03B5\u03B9\u03C2",policy:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE",confidence:"\u0392\u03B5\u03B2\u03B1\u03B9\u03CC\u03C4\u03B7\u03C4\u03B1",proposer:"\u03A0\u03C1\u03CC\u03C4\u03B1\u03C3\u03B7",model:"\u03A4\u03BF\u03C5 \u03B3\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03BF\u03CD \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF\u03C5, \u03BC\u03B5 \u03AD\u03BB\u03B5\u03B3\u03C7\u03BF",onlyThere:"\u039C\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C4\u03BF\u03BD \u03BB\u03CC\u03B3\u03BF.",partial:"\u039F\u03B9 \u03BC\u03B5\u03C4\u03C1\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03BF\u03AF\u03BA\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03AD\u03C0\u03B1\u03B9\u03BE\u03B1\u03BD \u03C1\u03CC\u03BB\u03BF \u03AE \u03CC\u03C7\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03C3\u03B1\u03C2."},setup:{title:"\u03A1\u03CD\u03B8\u03BC\u03B9\u03C3\u03B7",devices:"\u03A4\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9",devicesHelp:"\u0394\u03B5\u03BD \u03B1\u03BD\u03AC\u03B2\u03B5\u03B9 \u03BF\u03CD\u03C4\u03B5 \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03C0\u03BF\u03C4\u03AD \u03C6\u03C9\u03C2, \u03BA\u03B1\u03B9 \u03C5\u03C0\u03BF\u03C7\u03C9\u03C1\u03B5\u03AF \u03C3\u03B5 \u03B1\u03BD\u03B8\u03C1\u03CE\u03C0\u03BF\u03C5\u03C2 \u03BA\u03B1\u03B9 \u03B1\u03C5\u03C4\u03BF\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03BF\u03CD\u03C2.",nothing:"\u0397 \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE \u03C4\u03BF\u03C5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C9\u03C2, \u03B7\u03C7\u03B5\u03AF\u03BF, \u03B8\u03B5\u03C1\u03BC\u03BF\u03C3\u03C4\u03AC\u03C4\u03B7 \u03AE \u03B1\u03BD\u03B5\u03BC\u03B9\u03C3\u03C4\u03AE\u03C1\u03B1 \u03C3\u03C4\u03BF Home Assistant.",gone:"\u0394\u03B5\u03BD \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",noArea:"\u03A3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C0\u03B5\u03C1\u03B9\u03BF\u03C7\u03AE",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7\u2026",sensors:"\u03A3\u03B5 \u03C4\u03B9 \u03B2\u03B1\u03C3\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9",sensor:{lux:"\u03A6\u03C9\u03C2",temperature:"\u0398\u03B5\u03C1\u03BC\u03BF\u03BA\u03C1\u03B1\u03C3\u03AF\u03B1",noise:"\u0398\u03CC\u03C1\u03C5\u03B2\u03BF\u03C2"},none:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1\u03C2",quiet:{name:"\u038F\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A4\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1."},limit:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C4\u03B7\u03BD \u03B7\u03BC\u03AD\u03C1\u03B1, \u03C4\u03BF \u03C0\u03BF\u03BB\u03CD",ollama:{name:"\u039D\u03B1 \u03C0\u03C1\u03BF\u03C4\u03B5\u03AF\u03BD\u03B5\u03B9 \u03C4\u03BF \u03B3\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",help:"\u0394\u03B5\u03BD \u03C0\u03B1\u03AF\u03C1\u03BD\u03B5\u03B9 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03B1, \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03BD\u03AC \u03C4\u03BF\u03C5\u03C2 \u03AF\u03B4\u03B9\u03BF\u03C5\u03C2 \u03B5\u03BB\u03AD\u03B3\u03C7\u03BF\u03C5\u03C2."}},sound:{calm:"\u0389\u03C1\u03B5\u03BC\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",upbeat:"\u039A\u03B5\u03C6\u03AC\u03C4\u03BF\u03C2 \u03AE\u03C7\u03BF\u03C2",none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03B9\u03BB\u03B5\u03B3\u03B5\u03AF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C0\u03B1\u03AF\u03B6\u03B5\u03B9.",choose:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",back:"\u03A0\u03AF\u03C3\u03C9",empty:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03BF\u03C5\u03BD \u03AE\u03C7\u03BF\u03B9 \u03B5\u03B4\u03CE. \u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03C3\u03C4\u03B1 \u03A0\u03BF\u03BB\u03C5\u03BC\u03AD\u03C3\u03B1 \u03C4\u03BF\u03C5 Home Assistant \u03AE \u03B4\u03CE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7.",address:"\u0389 \u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 \u03BC\u03B9\u03B1\u03C2 \u03C1\u03BF\u03AE\u03C2",use:"\u03A7\u03C1\u03AE\u03C3\u03B7"},mine:{title:"\u0393\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",titleFor:t=>`\u0393\u03B9\u03B1: ${t}`,consent:{name:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03C3\u03C4\u03B7\u03BD \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03B5\u03C4\u03B1\u03B9. \u0391\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE \u03BA\u03B1\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B1\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC, \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BF \u03C4\u03CC\u03BD\u03BF\u03C2 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5."},guardian:t=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9. \u038C\u03C3\u03B1 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1 \u03B4\u03B5\u03BD \u03C4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03B5\u03B9 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2.`,notAgreed:t=>`${t}: \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1. \u0396\u03B7\u03C4\u03AE\u03C3\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.`,withdraw:{warning:"\u0388\u03C4\u03C3\u03B9 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03CC\u03C3\u03B1 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2.",confirm:"\u0391\u03BD\u03AC\u03BA\u03BB\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},reset:{name:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03CC\u03C3\u03C9\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9",warning:"\u0388\u03C4\u03C3\u03B9 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03CC\u03BB\u03B5\u03C2 \u03BF\u03B9 \u03C0\u03C1\u03BF\u03C4\u03B9\u03BC\u03AE\u03C3\u03B5\u03B9\u03C2, \u03BF\u03B9 \u03C3\u03C5\u03BD\u03AE\u03B8\u03B5\u03B9\u03C2 \u03C4\u03B9\u03BC\u03AD\u03C2 \u03C4\u03B7\u03C2 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03BB\u03CC\u03B3\u03BF\u03B9 \u03C4\u03C9\u03BD \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03CE\u03BD.",confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"}},learned:{title:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03BC\u03AC\u03B8\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",help:"\u039F \u03B1\u03BD\u03C4\u03AF\u03C7\u03B5\u03B9\u03C1\u03B1\u03C2 \u03C4\u03BF \u03B4\u03B9\u03BF\u03C1\u03B8\u03CE\u03BD\u03B5\u03B9. \u03A4\u03BF \xAB\u039E\u03AD\u03BC\u03B1\u03B8\u03AD \u03C4\u03BF\xBB \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF \u03C5\u03C0\u03AD\u03B8\u03B5\u03C3\u03B5 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03AF\u03B4\u03B9\u03B1 \u03C0\u03B5\u03C1\u03AF\u03C3\u03C4\u03B1\u03C3\u03B7.",nothing:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03BA\u03CC\u03BC\u03B7. \u039C\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03B1\u03C0\u03CC \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD\u03C4\u03AF\u03C7\u03B5\u03B9\u03C1\u03AD\u03C2 \u03C3\u03B1\u03C2, \u03B1\u03C0\u03CC \u03CC\u03C3\u03B1 \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03CC \u03CC\u03C3\u03B1 \u03C1\u03C5\u03B8\u03BC\u03AF\u03B6\u03B5\u03C4\u03B5 \u03BC\u03B5 \u03C4\u03BF \u03C7\u03AD\u03C1\u03B9.",degree:{likes:"\u0391\u03C1\u03AD\u03C3\u03B5\u03B9",mayLike:"\u038A\u03C3\u03C9\u03C2 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",unclear:"\u0391\u03C3\u03B1\u03C6\u03AD\u03C2",mayDislike:"\u038A\u03C3\u03C9\u03C2 \u03B4\u03B5\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",dislikes:"\u0394\u03B5\u03BD \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9"},maturity:{provisional:"\u03C5\u03C0\u03CC\u03B8\u03B5\u03C3\u03B7 \u03B1\u03BA\u03CC\u03BC\u03B7",learned:"\u03C4\u03BF \u03AD\u03BC\u03B1\u03B8\u03B5",stated:"\u03C4\u03BF \u03B5\u03AF\u03C0\u03B1\u03C4\u03B5 \u03B5\u03C3\u03B5\u03AF\u03C2"},like:"\u039C\u03BF\u03C5 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9",dislike:"\u03A0\u03BF\u03C4\u03AD \u03B1\u03C5\u03C4\u03CC",unlearn:"\u039E\u03AD\u03BC\u03B1\u03B8\u03AD \u03C4\u03BF",tell:"\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03BF\u03C5 \u03BC\u03B9\u03B1 \u03B5\u03C0\u03B9\u03B8\u03C5\u03BC\u03AF\u03B1",atFirst:"\u03A4\u03B9 \u03B4\u03BF\u03BA\u03B9\u03BC\u03AC\u03B6\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B1\u03C1\u03C7\u03AE",when:"\u03A0\u03B5\u03C1\u03AF\u03C3\u03C4\u03B1\u03C3\u03B7",what:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE"},wearable:{title:"\u03A6\u03BF\u03C1\u03B5\u03C4\u03AE \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE",help:"\u039A\u03B1\u03BC\u03AF\u03B1. \u0388\u03BD\u03B1 \u03C1\u03BF\u03BB\u03CC\u03B9 \u03AE \u03B4\u03B1\u03C7\u03C4\u03C5\u03BB\u03AF\u03B4\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B4\u03B5\u03AF\u03BE\u03B5\u03B9 \u03AC\u03B3\u03C7\u03BF\u03C2, \u03C3\u03B5 \u03C3\u03C7\u03AD\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03B1 \u03CC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C4\u03BF \u03C6\u03BF\u03C1\u03AC.",choose:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03C9\u03BD",vital:{heart_rate:"\u03A3\u03C6\u03C5\u03B3\u03BC\u03CC\u03C2",variability:"\u039C\u03B5\u03C4\u03B1\u03B2\u03BB\u03B7\u03C4\u03CC\u03C4\u03B7\u03C4\u03B1 \u03C3\u03C6\u03C5\u03B3\u03BC\u03BF\u03CD",stress:"\u0395\u03C0\u03AF\u03C0\u03B5\u03B4\u03BF \u03AC\u03B3\u03C7\u03BF\u03C5\u03C2"},shown:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03B9 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03C0\u03BF\u03B9\u03BF\u03B9 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B5\u03C2 \u03B5\u03C0\u03B9\u03BB\u03AD\u03C7\u03B8\u03B7\u03BA\u03B1\u03BD, \u03CE\u03C3\u03C4\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C0\u03AC\u03C1\u03B5\u03B9 \u03BA\u03C1\u03C5\u03C6\u03AC \u03BE\u03AD\u03BD\u03BF\u03C5\u03C2.",noneFound:"\u03A4\u03BF Home Assistant \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03C0\u03BF\u03C5 \u03BD\u03B1 \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BC\u03B5 \u03C6\u03BF\u03C1\u03B5\u03C4\u03AE\u03C2 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE\u03C2.",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",contested:"\u0386\u03BB\u03BB\u03BF\u03C2 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF\u03C2 \u03B5\u03C0\u03AD\u03BB\u03B5\u03BE\u03B5 \u03C4\u03B7\u03BD \u03AF\u03B4\u03B9\u03B1 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03B3\u03B9\u03B1 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",waiting:(t,s)=>`${t}: \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${s}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC.`,claim:(t,s)=>`${t}: \u03B4\u03B7\u03BB\u03CE\u03BD\u03B5\u03B9 \u03CC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C4\u03BF ${s}.`}}});var vn,bn=p(()=>{"use strict";vn={nudge:{warm:"Warmer light",cool:"Cooler light",dim:"Dimmer light",bright:"Brighter light",calm:"Calm sound",upbeat:"Upbeat sound",quieter:"Lower volume",warmer:"A degree warmer",cooler:"A degree cooler",breeze:"A breeze"},state:{suggested:"Suggested",lapsed:"Not taken",active:"In effect",ended:"Ended"},action:{wait:"Waiting.",abstain:"Left alone."},context:{dark:"When it is dark",glare:"When there is glare",hot:"When it is hot",cold:"When it is cold",noise:"When it is noisy",late:"Late in the evening",morning:"In the morning",cooking:"While cooking",media:"During a film or music",tension:"When talk is tense",joy:"When talk is merry",stress:"When my wearable shows stress"},cue:{dark:"It was darker than usual.",glare:"It was brighter than usual.",hot:"It was warmer than usual.",cold:"It was colder than usual.",noise:"It was louder than usual.",late:"It was getting late.",morning:"It was morning.",cooking:"There were sounds of cooking.",media:"Something was playing.",tension:"Your talk sounded tense.",joy:"Your talk sounded merry.",stress:"Your wearable was off your usual.",liked:"You seem to have a wish for such times.",disliked:"You seem to want no change at such times.",by_hand:"Something was set by hand.",missing:"A signal was missing or stale."},plan:{comfort:"Comfort",clarify:"Seeing clearly",encourage:"Encouragement",slow_down:"Slowing down",reassure:"Reassurance",celebrate:"Celebration"},policy:{default:"The usual remedy, as nothing is learned yet.",preferred:"What is likeliest to be welcome.",trying:"A try, to learn whether it is welcome.",forming:"It may yet pass.",taking_effect:"The last change is still taking effect.",poor_evidence:"It cannot tell well enough how the room is.",unsure:"It is not sure that a change would help.",all_well:"It saw nothing more to do.",cues_disagree:"The signs disagree.",wishes_differ:"Those here want different things.",unwelcome:"A change seems unwelcome.",refused_lately:"A change was turned down lately.",set_by_hand:"Something was set by hand lately.",no_device:"No device could do it.",no_consent:"Someone here may not have agreed.",daily_limit:"Today's changes are used up."},held:{off:"Ambience is off or paused here.",no_consent:"Someone here may not have agreed, so nothing is changed.",stale:"That moment has passed.",quiet_hours:"Nothing is changed in quiet hours.",daily_limit:"Today's changes are used up.",too_soon:"It is too soon after the last change.",set_by_hand:"That was set by a person or an automation lately, so it is left alone.",no_device:"No chosen device can do that just now."},refused:{not_for_this_room:"this is of another kind, or in another room.",not_your_wearable:"this is another kind of sensor, or someone else's."}}});var $n,xn=p(()=>{"use strict";bn();$n={...vn,title:"Ambience",picker:{name:"HomeSense ambience",description:"Small changes to light, sound and temperature: what was done, why, and what it has learned."},about:"A room can make small, slow changes to its light, sound and temperature, and learn what you like. It does so only while everyone in it has agreed. Set a room up, then choose Suggest.",tooOld:"Ambience needs a newer HomeSense add-on.",paused:"Nothing is changed meanwhile.",seenAs:t=>`As ${t} may see it`,householdView:"Household view",join:"Join in the Me card to agree to ambience, and to see why a change was made for you.",whom:"Whose ambience",cancel:"Cancel",mode:{off:"Off",suggest:"Suggest",act:"Act"},modeOf:t=>`${t} ambience`,modeHelp:{suggest:"Offers small changes here, to those in the room.",act:"Makes small changes, and puts them back within an hour."},suggestsFirst:"It starts by only suggesting. Choose Act again when you are ready.",deaf:"This room is not listened to, so nothing is changed.",noDevices:"No device is chosen yet, so nothing can be changed.",today:(t,s)=>`Today: ${t} of ${s}.`,earlier:t=>`Earlier (${t})`,reply:{take:"Do it",dismiss:"Not now",up:"I liked that",down:"Not that",undo:"Undo"},why:{title:"Why",conditions:t=>`The room then: ${t}.`,plan:"Aim",evidence:"Evidence",policy:"Choice",confidence:"Confidence",proposer:"Proposed by",model:"The language model, and checked",onlyThere:"Only those who were there can see why.",partial:"A housemate's own signals may or may not have played a part, so only yours are shown."},setup:{title:"Set up",devices:"What it may change",devicesHelp:"It never switches a light on or off, and gives way to people and automations.",nothing:"This room's area has no light, player, thermostat or fan in Home Assistant.",gone:"No longer found in this room",noArea:"A device that is in no area",add:"Add\u2026",sensors:"What it goes by",sensor:{lux:"Light",temperature:"Temperature",noise:"Noise"},none:"None",quiet:{name:"Quiet hours",help:"Nothing is changed in them."},limit:"Changes a day, at most",ollama:{name:"Let the language model propose",help:"It gets no words or names, and passes the same checks."}},sound:{calm:"Calm sound",upbeat:"Upbeat sound",none:"None is chosen, so none is played.",choose:"Choose",remove:"Remove",back:"Back",empty:"No sounds here. Add some under Media in Home Assistant, or give an address.",address:"Or a stream's address",use:"Use"},mine:{title:"For me",titleFor:t=>`For ${t}`,consent:{name:"I agree to ambience",help:"A room that I am in may be adjusted. If I also agree to reflection, the tone of my talk may count."},guardian:t=>`${t} has agreed to ambience. What it has learned about them is theirs alone.`,notAgreed:t=>`${t} has not agreed, so a room that they are in is left alone. Ask them in the Me card.`,withdraw:{warning:"This also erases what it has learned about you, and your choice of wearable.",confirm:"Withdraw and erase"},reset:{name:"Reset what it has learned",warning:"This erases all preferences, the wearable's baselines and the reasons for past changes.",confirm:"Erase for good"}},learned:{title:"What it has learned about me",help:"A thumb sets it right. Unlearn also drops what was guessed for the same occasion.",nothing:"Nothing yet. It learns from your thumbs, from what you undo, and from what you set by hand.",degree:{likes:"Welcome",mayLike:"Perhaps welcome",unclear:"Unclear",mayDislike:"Perhaps unwelcome",dislikes:"Unwelcome"},maturity:{provisional:"a guess so far",learned:"learned",stated:"you said so"},like:"I like this",dislike:"Never do this",unlearn:"Unlearn",tell:"Tell it a wish",atFirst:"What it tries at first",when:"Occasion",what:"Change"},wearable:{title:"Wearable",help:"None. A watch or a ring can show stress, judged against its wearer's own usual.",choose:"Choose sensors",vital:{heart_rate:"Heart rate",variability:"Heart rate variability",stress:"Stress level"},shown:"The other residents are shown which sensors are chosen, so that nobody can take another's in secret.",noneFound:"Home Assistant has no sensor that looks like a wearable's.",save:"Save",contested:"Another resident has chosen the same device, so it counts for neither.",waiting:(t,s)=>`${t} needs to say \u201C${s}, I agree\u201D near a sentinel.`,claim:(t,s)=>`${t} says that ${s} is theirs.`}}});var Q,q,ft=p(()=>{"use strict";ee();yn();xn();Q=M($n,{el:wn}),q=(t,s)=>t[s]??s.replace(/_/g," ")});var J,Xe=p(()=>{"use strict";b();O();ke();z();qs();ft();J=class extends te{get words(){return Q(this.hass)}send(s,e,o,n){this.act({type:`homesense/ambience/${s}`,...e},r=>{this.dispatchEvent(new CustomEvent(o,{detail:r,bubbles:!0,composed:!0})),n?.()})}nameOf(s){return this.hass.states[s]?.attributes.friendly_name??s}trouble(s=this.failure){let[e,{held:o,refused:n}]=[s?.translation_placeholders?.detail??"",this.words],r=s?.code??"";if(!(r==="conflict"?e in o:r in n))return super.trouble(s);let i=r==="conflict"?q(o,e):`${this.nameOf(e)}: ${q(n,r)}`;return l`<p class="notice warn" role="alert">${f("warning")}<span>${i}</span></p>`}};J.styles=[E,un]});var Fi,zi,Ue,kn=p(()=>{"use strict";b();H();D();P();Xe();Fi=3,zi=30,Ue=class extends J{constructor(){super();this.mine=new v(this,()=>({type:"homesense/ambience/me",resident_id:this.resident.id}),{after:()=>this.lessons,fresh:e=>e?.awaiting_agreement?Fi:zi});this.erased=()=>{this.ask(),this.mine.refresh(),this.dispatchEvent(new Event("erased",{bubbles:!0}))};this.addEventListener("mine",e=>{this.mine.take(e.detail)})}ask(e){this.focusOn(e?"[role=alertdialog] button":this.asking==="reset"?".reset":"[role=switch]"),this.asking=e}consent(e){this.act({type:"homesense/residents/update",consents:{ambience:e}},this.erased)}render(){let[e,o,{resident:n,own:r}]=[this.words.mine,this.mine.answer,this];if(!o)return this.pending(this.mine.failure);let i=K(e.consent.name,e.consent.help,o.agreed,a=>{a?this.consent(!0):this.ask("withdraw")});return l`<section class="stack ruled" aria-labelledby="title">
      <h3 id="title">${r?e.title:e.titleFor(n.name)}</h3>
      ${r?i:l`<small>${(o.agreed?e.guardian:e.notAgreed)(n.name)}</small>`}
      ${this.asking==="withdraw"?this.question(e.withdraw,this.consent.bind(this,!1)):h}
      ${o.agreed?this.held(o):h} ${this.trouble()}
    </section>`}held(e){let[o,{hass:n,household:r,resident:i}]=[this.words.mine,this],a=()=>{this.send("reset",{resident_id:i.id},"mine",this.erased)};return l`${e.preferences?l`<homesense-ambience-preferences .hass=${n} .mine=${e}></homesense-ambience-preferences>`:h}
      <homesense-ambience-wearable .hass=${n} .household=${r} .mine=${e} .resident=${i}>
      </homesense-ambience-wearable>
      ${this.asking==="reset"?this.question(o.reset,a):l`<div>
              <button class="danger reset" @click=${this.ask.bind(this,"reset")}>${o.reset.name}</button>
            </div>`}`}question({warning:e,confirm:o},n){return l`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e}</p>
      <div class="wrap">
        <button @click=${this.ask.bind(this,void 0)}>${this.words.cancel}</button>
        <button class="danger" @click=${n}>${o}</button>
      </div>
    </div>`}};g([T({attribute:!1})],Ue.prototype,"resident",2),g([T({attribute:!1})],Ue.prototype,"own",2),g([T({attribute:!1})],Ue.prototype,"lessons",2),g([y()],Ue.prototype,"asking",2)});var Bi,Vi,_n,Sn,Yi,Pt,Lt,cs=p(()=>{"use strict";b();Bi="M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4",Vi="M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",_n="M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0zm10-2a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z",Sn="M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0z",Yi={bright:Bi,dim:"M19.5 14.5a8 8 0 1 1-10-10 7 7 0 0 0 10 10z",calm:_n,upbeat:_n,quieter:"M5 9.5h3.5L13 5.5v13l-4.5-4H5zm11.5 0a4 4 0 0 1 0 5",warmer:Sn,cooler:Sn,breeze:"M3 9h9a2.5 2.5 0 1 0-2.5-2.5M3 13h15a2.5 2.5 0 1 0-2.5-2.5M3 17h9a2 2 0 1 1-2 2",up:"M8 11v9H4v-9zm0 0 4-7a2.2 2.2 0 0 1 2.2 2.5L13.6 10H19a1.5 1.5 0 0 1 1.5 1.9l-1.7 6.6a2 2 0 0 1-2 1.5H8",down:"M16 13V4h4v9zm0 0-4 7a2.2 2.2 0 0 1-2.2-2.5l.6-3.5H5a1.5 1.5 0 0 1-1.5-1.9l1.7-6.6a2 2 0 0 1 2-1.5H16",folder:"M3.5 6H10l2 2.5h8.5V19h-17z"},Pt=t=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Yi[t]??Vi} /></svg>`,Lt=(t,s,e,o)=>l`<button class="round thumb" aria-label=${s} title=${s} aria-pressed=${e} @click=${o}>
    ${Pt(t)}
  </button>`});var Te,hs=p(()=>{"use strict";b();as();Te=(t,s,e,o)=>l`<label class="field">
    <span>${t}</span>
    <select
      aria-label=${t}
      @change=${n=>{o(n.target.value)}}
    >
      ${s.map(([n,r])=>l`<option value=${n} .selected=${mt(n===e)}>${r}</option>`)}
    </select>
  </label>`});var An,Ki,Gi,wt,Tn=p(()=>{"use strict";b();H();Rt();cs();hs();Xe();ft();An=.5,Ki=.1,Gi=({leaning:t})=>Math.abs(t)<Ki?"unclear":t>0?t<An?"mayLike":"likes":t>-An?"mayDislike":"dislikes",wt=class extends J{constructor(){super(...arguments);this.wish={context:"late",nudge:"dim"}}correct({context:e,nudge:o},n,r){this.send("correct",{context:e,nudge:o,leaning:n},"mine",r)}render(){let[e,o]=[this.words.learned,this.mine.preferences??[]],n=o.filter(i=>i.maturity!=="default"),r=o.filter(i=>i.maturity==="default");return l`<div class="stack ruled">
      <div>
        <h4 tabindex="-1">${e.title}</h4>
        <small>${n.length?e.help:e.nothing}</small>
      </div>
      ${this.list(n)} ${this.trouble()}
      <div class="folds">
        <details>
          <summary>${e.tell}</summary>
          ${this.telling()}
        </details>
        ${r.length?l`<details>
                <summary>${e.atFirst}</summary>
                ${this.list(r)}
              </details>`:h}
      </div>
    </div>`}list(e){let o=r=>this.item(r),n=({context:r,nudge:i})=>`${r} ${i}`;return e.length?l`<ul class="stack">
          ${Le(e,n,o)}
        </ul>`:h}item(e){let[o,{context:n,nudge:r,leaning:i,maturity:a}]=[this.words.learned,e],d=`${q(this.words.context,n)}: ${q(this.words.nudge,r).toLowerCase()}`,[c,u]=[a==="stated",a==="default"],m=w=>()=>{this.correct(e,w,u||w===null?this.focusOn.bind(this,"h4"):void 0)};return l`<li class="wrap" aria-label=${d}>
      <div class="grow named">
        ${d}
        ${u?h:l`<small class="leaning">
                <span class="scale"
                  ><i class=${i<0?"against":"for"} style="--by: ${Math.abs(i)}"></i
                ></span>
                ${o.degree[Gi(e)]} · ${q(o.maturity,a)}
              </small>`}
      </div>
      <div class="wrap replies">
        ${Lt("up",o.like,c&&i>0,m(1))}
        ${Lt("down",o.dislike,c&&i<0,m(-1))}
        ${u?h:l`<button class="chip" @click=${m(null)}>${o.unlearn}</button>`}
      </div>
    </li>`}telling(){let[e,{wish:o,mine:n}]=[this.words.learned,this],r=Object.values(n.wearable).some(Boolean)&&!n.contested,i=Object.entries(this.words.context).filter(([a])=>r||a!=="stress");return l`<div class="panel stack">
      <div class="wrap">
        ${Te(e.when,i,o.context,a=>this.wish={...o,context:a})}
        ${Te(e.what,Object.entries(this.words.nudge),o.nudge,a=>this.wish={...o,nudge:a})}
      </div>
      <div class="wrap">
        <button class="primary" @click=${this.correct.bind(this,o,1,void 0)}>${e.like}</button>
        <button @click=${this.correct.bind(this,o,-1,void 0)}>${e.dislike}</button>
      </div>
    </div>`}};g([T({attribute:!1})],wt.prototype,"mine",2),g([y()],wt.prototype,"wish",2)});function U(t,s,e=0){return t.toLocaleString(s.locale.language,{minimumFractionDigits:e})}function et(t,s){return t.toLocaleString(s.locale.language,{style:"percent"})}function ms(t,s){let e=k(s);return t===0?e.hardlyListened:t===1?e.alwaysListened:e.listened(et(t,s))}var Ee=p(()=>{"use strict";W()});function En({conditions:{lux:t,temperature:s,noise:e}},o){let n=o.config.unit_system?.temperature??"\xB0C",r=a=>n==="\xB0F"?Math.round(a*1.8+32):a,i=[t===null?"":`${U(Math.round(t),o)} lx`,s===null?"":`${U(r(s),o)} ${n}`,e===null?"":`${U(Math.round(e),o)} dB`].filter(Boolean);return i.length?Q(o).why.conditions(i.join(" \xB7 ")):""}function Fs(t,s){let e=t?.evidence.find(({cue:o,personal:n})=>o===t.context&&!n);return e?q(Q(s).cue,e.cue):""}function ps(t,s,e=""){if(!t)return h;let o=Q(s),n=[...new Set(t.evidence.map(({cue:i})=>q(o.cue,i)))],r=[[o.why.plan,t.plan&&q(o.plan,t.plan)],[o.why.evidence,n.join(" ")],[o.why.policy,t.policy&&q(o.policy,t.policy)],[o.why.confidence,t.confidence!==null&&et(t.confidence,s)],[o.why.proposer,t.by_model&&o.why.model]].filter(([,i])=>i);return l`<details class="why">
    <summary>${o.why.title}</summary>
    <div class="stack">
      ${r.length?l`<dl>
              ${r.map(([i,a])=>l`<dt>${i}</dt>
                    <dd>${a}</dd>`)}
            </dl>`:h}
      <small>${[e,t.complete?o.why.onlyThere:o.why.partial].join(" ")}</small>
    </div>
  </details>`}function Hn({now:t},s){let e=Q(s);return t?.held?q(e.held,t.held):!t?.action||t.action==="intervene"?"":`${q(e.action,t.action)} ${t.trace?.policy?q(e.policy,t.trace.policy):""}`}var zs=p(()=>{"use strict";b();Ee();ft()});function Ji({state:t,answers:s},e,o){let n=Q(e).reply;if(t==="suggested")return l`<button class="primary" @click=${o("take")}>${n.take}</button>
      <button @click=${o("dismiss")}>${n.dismiss}</button>`;let r=s?.flatMap(a=>Qi[a]??[]).pop(),i=["up","down"].map(a=>Lt(a,n[a],r===a,o(a)));return[s&&t!=="lapsed"?i:h,t==="active"?l`<button @click=${o("undo")}>${n.undo}</button>`:h]}function Mn(t,s,e){let o=Q(s),[n,r]=[q(o.nudge,t.nudge),En(t,s)],i=a=>()=>{e(a)};return l`<li class="nudge" data-state=${t.state} aria-label=${n}>
    <span class="badge">${Pt(t.nudge)}</span>
    <div class="what">
      <b>${n}</b>
      <small>${q(o.state,t.state)} · ${Y(t.at,s)}</small>
      <p>${Fs(t.trace,s)||r}</p>
    </div>
    <div class="wrap replies">${Ji(t,s,i)}</div>
    ${ps(t.trace,s,Fs(t.trace,s)&&r)}
  </li>`}var Qi,us,On=p(()=>{"use strict";b();L();cs();zs();ft();Qi={up:"up",down:"down",not_that:"down"},us=({state:t})=>t==="suggested"||t==="active"});var We,Cn=p(()=>{"use strict";b();H();Rt();D();L();Dt();On();Xe();zs();We=class extends J{constructor(){super(...arguments);this.settingUp=!1}render(){let{room:e,words:o}=this,n=hn.map(a=>[a,o.mode[a]]),r=a=>{this.send("mode",{room_id:e.id,mode:a},"rooms",()=>this.asked=a)},i=e.nudges.filter(a=>!us(a));return l`<section class="stack ruled room" aria-labelledby="name">
      <div class="header">
        <h3 id="name" tabindex="-1">${e.name}</h3>
        ${ut(o.modeOf(e.name),n,e.mode,r)}
      </div>
      ${this.standing()} ${this.trouble()} ${this.list(e.nudges.filter(us))}
      <div class="folds">
        ${i.length?l`<details>
                <summary>${o.earlier(i.length)}</summary>
                ${this.list(i)}
              </details>`:h}
        ${this.setup()}
      </div>
    </section>`}standing(){let{room:e,words:o,hass:n}=this;if(e.mode==="off")return h;let i=this.household?.rooms.some(c=>c.id===e.id&&c.mode==="off")?o.deaf:e.devices.length?"":o.noDevices,a=e.now&&Hn(e,n),d=this.asked==="act"&&e.mode==="suggest";return l`<div>
      <small role="status">
        ${d?o.suggestsFirst:i||o.modeHelp[e.mode]}
        ${e.changes_today?o.today(e.changes_today,e.daily_limit):h}
      </small>
      ${e.now&&a?[l`<p class="round-up">${Y(e.now.at,n)} · ${a}</p>`,this.need()]:h}
    </div>`}need(){let e=this.room.now?.trace;return e?.context?ps(e,this.hass):h}list(e){let o=n=>Mn(n,this.hass,r=>{this.send("answer",{nudge_id:n.id,answer:r},"rooms",()=>{us(n)&&r!=="up"&&this.focusOn("h3")})});return e.length?l`<ul class="stack">
          ${Le(e,({id:n})=>n,o)}
        </ul>`:h}setup(){return this.rooms.may_set_up?l`<details @toggle=${e=>this.settingUp=e.target.open}>
      <summary>${this.words.setup.title}</summary>
      ${this.settingUp?l`<homesense-ambience-setup
              .hass=${this.hass}
              .household=${this.household}
              .room=${this.room}
              .rooms=${this.rooms}
            ></homesense-ambience-setup>`:h}
    </details>`:h}};g([T({attribute:!1})],We.prototype,"room",2),g([T({attribute:!1})],We.prototype,"rooms",2),g([y()],We.prototype,"asked",2),g([y()],We.prototype,"settingUp",2)});var Zi,yt,Rn=p(()=>{"use strict";b();H();D();Ee();P();Dt();hs();Xe();Zi=[1,2,4,6,8,12,18,24,36,48],yt=class extends J{constructor(){super(...arguments);this.offers=new v(this,()=>({type:"homesense/ambience/options",room_id:this.room.id}),{fresh:()=>60})}choose(e){this.send("set_up",{room_id:this.room.id,...e},"rooms")}render(){let[e,{room:o},n]=[this.words.setup,this,this.offers.answer];if(!n)return this.pending(this.offers.failure);let r=[...new Set([...Zi,o.daily_limit])].sort((i,a)=>i-a);return l`<div class="panel stack">
      ${this.trouble()} ${this.devices(n.devices)}
      <h4>${e.sensors}</h4>
      <div class="wrap">${js.map(i=>this.sensor(i,n))}</div>
      ${o.devices.some(i=>i.startsWith("media_player."))?mn.map(i=>this.sound(i)):h}
      ${gt(e.quiet,o.quiet_hours,this.hass,i=>{this.choose({quiet_hours:i})})}
      <div class="wrap">
        ${Te(e.limit,r.map(i=>[String(i),U(i,this.hass)]),String(o.daily_limit),i=>{this.choose({daily_limit:Number(i)})})}
      </div>
      ${this.rooms.has_ollama||o.ollama?K(e.ollama.name,e.ollama.help,o.ollama,i=>{this.choose({ollama:i})}):h}
    </div>`}devices(e){let[o,{devices:n}]=[this.words.setup,this.room],r=this.rooms.rooms.flatMap(m=>m.devices),i=e.filter(m=>m.in_area||!r.includes(m.entity_id)),a=[...new Set([...i.filter(m=>m.in_area).map(m=>m.entity_id),...n])],d=i.filter(m=>!m.in_area).map(m=>[m.entity_id,m.name]),c=m=>{let w=e.find($=>$.entity_id===m);return K(w?.name??this.nameOf(m),w?"":o.gone,n.includes(m),$=>{this.choose({devices:$?[...n,m]:n.filter(S=>S!==m)})})},u=m=>{m&&this.choose({devices:[...n,m]})};return l`<div>
        <h4>${o.devices}</h4>
        <small>${a.length||d.length?o.devicesHelp:o.nothing}</small>
      </div>
      ${a.map(c)}
      ${d.length?l`<div class="wrap">${Te(o.noArea,[["",o.add],...d],"",u)}</div>`:h}`}sensor(e,o){let[n,{sensors:r}]=[this.words.setup,this.room],i=c=>o[c].some(u=>u.entity_id===r[c]),a=o[e].map(c=>[c.entity_id,c.name]),d=r[e];return d&&!i(e)&&a.push([d,`${d} (${n.gone})`]),Te(n.sensor[e],[["",n.none],...a],d??"",c=>{let u=Object.fromEntries(js.map(m=>[m,i(m)?r[m]:null]));this.choose({sensors:{...r,...u,[e]:c||null}})})}sound(e){return l`<homesense-ambience-sound
      .hass=${this.hass}
      .household=${this.household}
      .label=${this.words.sound[e]}
      .sound=${this.room.media[e]}
      @chosen=${({detail:o})=>{this.choose({media:{...this.room.media,[e]:o}})}}
    ></homesense-ambience-sound>`}};g([T({attribute:!1})],yt.prototype,"room",2),g([T({attribute:!1})],yt.prototype,"rooms",2)});var Xi,ea,Bs,tt,Nn=p(()=>{"use strict";b();H();D();O();P();cs();Xe();Xi=200,ea=/^media-source:\/\/(camera|image|image_upload|tts|ai_task)\b/,Bs=t=>t.can_play&&/^(audio\/|music$|playlist$)/.test(t.media_content_type),tt=class extends J{constructor(){super(...arguments);this.folder=new v(this,()=>this.trail&&{type:"media_source/browse_media",media_content_id:this.trail[this.trail.length-1]})}choose(e){this.go(void 0),this.dispatchEvent(new CustomEvent("chosen",{detail:e}))}go(e){this.trail=e,this.folder.take(void 0),this.focusOn(".choose")}render(){let[e,{sound:o,trail:n}]=[this.words.sound,this],[r,i]=[this.go.bind(this,n?void 0:[]),this.choose.bind(this,null)];return l`<div class="stack" role="group" aria-label=${this.label}>
      <div class="wrap">
        <span class="grow named">
          <b>${this.label}</b><small>${o?o.title||o.media_content_id:e.none}</small>
        </span>
        ${o?l`<button @click=${i}>${e.remove}</button>`:h}
        <button class="choose" aria-expanded=${!!n} @click=${r}>
          ${n?this.words.cancel:e.choose}
        </button>
      </div>
      ${n?[this.browser(n),this.address()]:h}
    </div>`}browser(e){let[o,{answer:n,failure:r}]=[this.words.sound,this.folder],i=(d,c,u)=>l`<li><button @click=${u}>${d}${c}</button></li>`,a=(n?.children??[]).filter(d=>Bs(d)||d.can_expand&&!ea.test(d.media_content_id)).map(d=>i(Pt(Bs(d)?"calm":"folder"),d.title,()=>{let{media_content_id:c,media_content_type:u,title:m}=d;Bs(d)?this.choose({media_content_id:c,media_content_type:u,title:m.slice(0,Xi)}):this.go([...e,c])}));return l`<ul class="media">
      ${e.length?i(f("back"),o.back,this.go.bind(this,e.slice(0,-1))):h}
      ${a.length?a:l`<li>${n||r?l`<small>${o.empty}</small>`:this.pending()}</li>`}
    </ul>`}address(){let e=this.words.sound,o=X(n=>{this.choose({media_content_id:n("address"),media_content_type:"music",title:""})});return l`<form class="wrap" @submit=${o}>
      <label class="field">${e.address}<input name="address" type="url" required maxlength="2000" /></label>
      <button>${e.use}</button>
    </form>`}};g([T({attribute:!1})],tt.prototype,"label",2),g([T({attribute:!1})],tt.prototype,"sound",2),g([y()],tt.prototype,"trail",2)});var je,Dn=p(()=>{"use strict";b();H();O();P();Dt();hs();Xe();je=class extends J{constructor(){super(...arguments);this.draft={};this.open=!1;this.offers=new v(this,()=>this.open?{type:"homesense/ambience/wearable_options"}:void 0)}render(){let[e,{mine:o}]=[this.words.wearable,this],n=ls.flatMap(i=>o.wearable[i]??[]).map(i=>this.nameOf(i)),r=i=>l`<p class="notice warn" role="status">${f("warning")}${i}</p>`;return l`<div class="stack ruled">
      <div>
        <h4>${e.title}</h4>
        <small>${n.join(", ")||e.help}</small>
      </div>
      ${o.contested?r(e.contested):h}
      ${o.awaiting_agreement?r(e.waiting(this.resident.name,this.household?.settings.name??"")):h}
      ${o.claims.map(i=>l`<small>${e.claim(i.name??"?",this.nameOf(i.entity_id))}</small>`)}
      <div class="folds">
        <details @toggle=${i=>this.open=i.target.open}>
          <summary>${e.choose}</summary>
          ${this.form()}
        </details>
      </div>
      ${this.trouble()}
    </div>`}form(){let[e,o]=[this.words.wearable,this.offers.answer];if(!o)return this.pending(this.offers.failure);let n={...this.mine.wearable,...this.draft},r=a=>{let d=o[a].map(u=>[u.entity_id,u.name]),c=this.mine.wearable[a];return c&&d.every(([u])=>u!==c)&&d.push([c,this.nameOf(c)]),Te(e.vital[a],[["",this.words.setup.none],...d],n[a]??"",u=>{this.draft={...this.draft,[a]:u||null}})},i=()=>{this.send("wearable",{resident_id:this.resident.id,...n},"mine",()=>this.draft={})};return l`<div class="panel stack">
      <small>${ls.some(a=>o[a].length)?e.shown:e.noneFound}</small>
      <div class="wrap">${ls.map(r)}</div>
      <div><button class="primary" @click=${i}>${e.save}</button></div>
    </div>`}};g([T({attribute:!1})],je.prototype,"mine",2),g([T({attribute:!1})],je.prototype,"resident",2),g([y()],je.prototype,"draft",2),g([y()],je.prototype,"open",2)});var Pn,ue,Vs=p(()=>{"use strict";b();H();os();Rt();ne();D();O();ke();P();ht();z();W();Dt();kn();Tn();Cn();Rn();Nn();qs();Dn();ft();C("homesense-ambience-mine",Ue);C("homesense-ambience-preferences",wt);C("homesense-ambience-room",We);C("homesense-ambience-setup",yt);C("homesense-ambience-sound",tt);C("homesense-ambience-wearable",je);Pn=30,ue=class extends N{constructor(){super(...arguments);this.lessons=0;this.rooms=new v(this,()=>ds(this.household)?{type:"homesense/ambience/get"}:void 0,{after:()=>[ds(this.household),this.household?.rooms,this.household?.pause.paused],fresh:()=>Pn});this.me=new v(this,()=>({type:"homesense/residents/get"}),{fresh:()=>Pn});this.everyone=new v(this,()=>this.me.answer?.wards.length?{type:"homesense/residents/list"}:void 0,{after:()=>this.me.answer?.wards});this.answered=({detail:e})=>{this.rooms.take(e),this.lessons+=1}}corner(){let[e,{answer:o,failure:n}]=[Q(this.hass),this.me];return o?l`<small class="private row">${f("lock")}${e.seenAs(o.name)}</small>`:n?.code==="not_found"?l`<small>${e.householdView}</small>`:h}body(e){let[o,n,r]=[Q(this.hass),this.rooms.answer,pe(e,this.hass)];if(!ds(e))return l`<p class="notice">${o.tooOld}</p>`;if(!n)return this.pending(this.rooms.failure);let i=d=>l`<homesense-ambience-room .hass=${this.hass} .household=${e} .rooms=${n} .room=${d}>
      </homesense-ambience-room>`,a=l`<p class="notice">${k(this.hass).noSentinel} ${Ie(this.hass)}</p>`;return l`${r?.kind==="paused"?l`<p class="notice" role="status">${f(r.icon)}${r.text}. ${o.paused}</p>`:h}
      ${n.rooms.every(d=>d.mode==="off")?l`<p class="soft">${o.about}</p>`:h}
      <div class="columns" @rooms=${this.answered} @erased=${this.rooms.refresh}>
        <div class="stack">${n.rooms.length?Le(n.rooms,({id:d})=>d,i):a}</div>
        ${this.personal()}
      </div>`}personal(){let[e,{answer:o,failure:n}]=[Q(this.hass),this.me];if(!o)return n?.code==="not_found"?l`<small class="ruled">${e.join}</small>`:h;let r=this.everyone.answer?.residents.filter(c=>o.wards.includes(c.id))??[],i=r.find(c=>c.id===this.chosen)??o,a=l`<div class="wrap" role="group" aria-label=${e.whom}>
      ${[o,...r].map(c=>j(c.name,c===i,()=>this.chosen=c.id))}
    </div>`,d=l`<homesense-ambience-mine
      .hass=${this.hass}
      .household=${this.household}
      .resident=${i}
      .own=${i===o}
      .lessons=${this.lessons}
    ></homesense-ambience-mine>`;return l`<div class="stack">${r.length?a:h} ${lt(i.id,d)}</div>`}};ue.kind={tag:"homesense-ambience-card",words:Q,size:12,minColumns:12},ue.styles=[E,I,pn],g([y()],ue.prototype,"chosen",2),g([y()],ue.prototype,"lessons",2)});function Ln({span:t,versus:s,context:e}){if(!t||s||!e)return;let[o,n]=Ys(t),r=(n-o)/864e5;return r===1?"day":r===7?"week":r>=28&&r<=31&&t.first_day.endsWith("-01")?"month":void 0}var Ys,Ks=p(()=>{"use strict";Ys=t=>[Date.parse(t.first_day),Date.parse(t.last_day)+864e5]});var In,ta,F,Un=p(()=>{ce();Ct();In="important",ta=" !"+In,F=De(class extends me{constructor(t){if(super(t),t.type!==oe.ATTRIBUTE||t.name!=="style"||t.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(t){return Object.keys(t).reduce((s,e)=>{let o=t[e];return o==null?s:s+`${e=e.includes("-")?e:e.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${o};`},"")}update(t,[s]){let{style:e}=t.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(s)),this.render(s);for(let o of this.ft)s[o]==null&&(this.ft.delete(o),o.includes("-")?e.removeProperty(o):e[o]=null);for(let o in s){let n=s[o];if(n!=null){this.ft.add(o);let r=typeof n=="string"&&n.endsWith(ta);o.includes("-")||r?e.setProperty(o,r?n.slice(0,-11):n,r?In:""):e[o]=n}}return B}})});var qe=p(()=>{Un()});var He,gs=p(()=>{"use strict";ee();He=M({picker:{name:"HomeSense house",description:"The sentinels' health, and each room's sounds over the day."},title:"House",sentinels:"Sentinels",health:{listening:"Listening",safety_only:"Safety only",off:"Off",paused:"Paused",starting:"Waiting for HomeSense to start",offline:"Offline: check its power and Wi-Fi",deaf:"Online, but hears nothing",clash:"Two sentinels share its key"},behind:"HomeSense is falling behind, so some sound may go unheard.",day:"Sounds of the day",earlier:"Earlier day",later:"Later day",today:"Today",rooms:"Rooms",kinds:"Sounds",all:"All rooms",sound:{cooking:"Cooking",water_use:"Water",media:"TV or music",laughter:"Laughter",dog:"Dog",alarm:"Alarm"},listened:"Listened",none:"none",hidden:t=>`Private, so not shown: ${t}.`,soundsOff:"Recognising sounds is off, as there is no sound model. Speech is not affected.",never:"Talk, doors and private rooms are never shown here, and an hour appears only once it is over."},{el:{picker:{name:"\u03A3\u03C0\u03AF\u03C4\u03B9 HomeSense",description:"\u0397 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CE\u03BD \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5 \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03B7 \u03BC\u03AD\u03C1\u03B1."},title:"\u03A3\u03C0\u03AF\u03C4\u03B9",sentinels:"\u03A6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF",health:{listening:"\u0391\u03BA\u03BF\u03CD\u03B5\u03B9",safety_only:"\u039C\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1",off:"\u0391\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC\u03C2",paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",starting:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BD\u03B1 \u03BE\u03B5\u03BA\u03B9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C4\u03BF HomeSense",offline:"\u0395\u03BA\u03C4\u03CC\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7\u03C2: \u03B5\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03C1\u03B5\u03CD\u03BC\u03B1 \u03BA\u03B1\u03B9 Wi-Fi",deaf:"\u03A3\u03C5\u03BD\u03B4\u03B5\u03B4\u03B5\u03BC\u03AD\u03BD\u03BF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",clash:"\u0394\u03CD\u03BF \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03BA\u03BB\u03B5\u03B9\u03B4\u03AF"},behind:"\u03A4\u03BF HomeSense \u03BC\u03AD\u03BD\u03B5\u03B9 \u03C0\u03AF\u03C3\u03C9, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03AF\u03C3\u03C9\u03C2 \u03C7\u03B1\u03B8\u03BF\u03CD\u03BD.",day:"\u039F\u03B9 \u03AE\u03C7\u03BF\u03B9 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2",earlier:"\u03A0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",later:"\u0395\u03C0\u03CC\u03BC\u03B5\u03BD\u03B7 \u03B7\u03BC\u03AD\u03C1\u03B1",today:"\u03A3\u03AE\u03BC\u03B5\u03C1\u03B1",rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",kinds:"\u0389\u03C7\u03BF\u03B9",all:"\u038C\u03BB\u03B1 \u03C4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",sound:{cooking:"\u039C\u03B1\u03B3\u03B5\u03AF\u03C1\u03B5\u03BC\u03B1",water_use:"\u039D\u03B5\u03C1\u03CC",media:"TV \u03AE \u03BC\u03BF\u03C5\u03C3\u03B9\u03BA\u03AE",laughter:"\u0393\u03AD\u03BB\u03B9\u03BF",dog:"\u03A3\u03BA\u03CD\u03BB\u03BF\u03C2",alarm:"\u03A3\u03C5\u03BD\u03B1\u03B3\u03B5\u03C1\u03BC\u03CC\u03C2"},listened:"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",none:"\u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",hidden:t=>`\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9: ${t}.`,soundsOff:"\u0397 \u03B1\u03BD\u03B1\u03B3\u03BD\u03CE\u03C1\u03B9\u03C3\u03B7 \u03AE\u03C7\u03C9\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03AE, \u03B3\u03B9\u03B1\u03C4\u03AF \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF \u03AE\u03C7\u03C9\u03BD. \u0397 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1 \u03B4\u03B5\u03BD \u03B5\u03C0\u03B7\u03C1\u03B5\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9.",never:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2, \u03C0\u03CC\u03C1\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03AC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD \u03B5\u03B4\u03CE, \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03CE\u03C1\u03B1 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C6\u03BF\u03CD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9."}})});var Wn,jn=p(()=>{"use strict";Wn={picker:{name:"\u0395\u03B3\u03CE \u03C3\u03C4\u03BF HomeSense",description:"\u039F\u03B9 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03B1\u03B8\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B1\u03C2, \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2, \u03BF\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03B5\u03C3\u03AC\u03C2."},title:"\u0395\u03B3\u03CE",onlyYou:"\u03A4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2",whom:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03BF\u03B9 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2",join:{intro:"\u03A4\u03BF HomeSense \u03B4\u03B5\u03AF\u03C7\u03BD\u03B5\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2 \u03C0\u03CE\u03C2 \u03BC\u03B9\u03BB\u03AC. \u0394\u03B5\u03BD \u03B2\u03B1\u03B8\u03BC\u03BF\u03BB\u03BF\u03B3\u03B5\u03AF \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD.",promises:["\u039C\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BB\u03AD\u03BE\u03B7 \u03C3\u03B1\u03C2.","\u039C\u03B9\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B5\u03BC\u03C6\u03B1\u03BD\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B1\u03C5\u03C4\u03AE, \u03BA\u03B1\u03B9 \u03CC\u03C7\u03B9 \u03C3\u03C4\u03BF\u03BD \u03B4\u03B9\u03B1\u03C7\u03B5\u03B9\u03C1\u03B9\u03C3\u03C4\u03AE.","\u039C\u03C0\u03BF\u03C1\u03B5\u03AF\u03C4\u03B5 \u03BD\u03B1 \u03C6\u03CD\u03B3\u03B5\u03C4\u03B5 \u03CC\u03C0\u03BF\u03C4\u03B5 \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03BD\u03B1 \u03C4\u03B1 \u03C0\u03AC\u03C1\u03B5\u03C4\u03B5 \u03CC\u03BB\u03B1 \u03BC\u03B1\u03B6\u03AF \u03C3\u03B1\u03C2."],name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C3\u03B1\u03C2",join:"\u03A3\u03C5\u03BC\u03BC\u03B5\u03C4\u03BF\u03C7\u03AE",tablet:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03C0\u03CC \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC \u03B1\u03C0\u03BF\u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03B9\u03BA\u03AC \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2, \u03C0\u03BF\u03C4\u03AD \u03B1\u03C0\u03CC \u03BA\u03BF\u03B9\u03BD\u03CC\u03C7\u03C1\u03B7\u03C3\u03C4\u03BF \u03C4\u03AC\u03BC\u03C0\u03BB\u03B5\u03C4.",known:"\u03A3\u03B1\u03C2 \u03AD\u03C7\u03B5\u03B9 \u03AE\u03B4\u03B7 \u03C0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03B5\u03B9 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2;",iAm:t=>`\u0395\u03AF\u03BC\u03B1\u03B9: ${t}`,say:(t,s)=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \xAB${t}, \u03B1\u03C5\u03C4\u03CC\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03BC\u03BF\u03C5\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${s}.`},choices:{title:"\u03A3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",titleFor:t=>`${t}: \u03C3\u03B5 \u03C4\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03B5\u03AF`,consent:{reflection:{name:"\u0391\u03BD\u03B1\u03C3\u03C4\u03BF\u03C7\u03B1\u03C3\u03BC\u03CC\u03C2",help:"\u039F\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03BF\u03C5 \u03BC\u03B5 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03BF\u03CD\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03C3\u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2."},share_room:{name:"\u03A3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BC\u03B1\u03B9",help:"\u039F\u03B9 \u03AC\u03BB\u03BB\u03BF\u03B9 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C1\u03C9\u03C4\u03BF\u03CD\u03BD \u03C3\u03B5 \u03C0\u03BF\u03B9\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03BC\u03B1\u03B9."},intercom:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},care:{name:"\u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1",help:"\u03A4\u03BF HomeSense \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03C3\u03B7\u03BC\u03B5\u03B9\u03CE\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03BC\u03BF\u03C5. \u039F\u03B9 \u03C6\u03C1\u03BF\u03BD\u03C4\u03B9\u03C3\u03C4\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B4\u03B9\u03B1\u03BB\u03AD\u03B3\u03C9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \u03A6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03B2\u03BB\u03AD\u03C0\u03BF\u03C5\u03BD \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2, \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03BC\u03BF\u03C5 \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03C3\u03CD\u03BD\u03BF\u03C8\u03B7 \u03C4\u03B7\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B1\u03C2 \u03BC\u03BF\u03C5."},ambience:{name:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",help:"\u03A4\u03BF \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03BF \u03AE\u03C7\u03BF\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C0\u03C1\u03BF\u03C3\u03B1\u03C1\u03BC\u03CC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1, \u03BA\u03B1\u03B9 \u03C4\u03BF HomeSense \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C4\u03B9 \u03BC\u03BF\u03C5 \u03B1\u03C1\u03AD\u03C3\u03B5\u03B9."}},keep:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1",keepHelp:"\u03A3\u03B5 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03B7 \u03C3\u03C5\u03BD\u03C4\u03BF\u03BC\u03CC\u03C4\u03B5\u03C1\u03B7 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03CC\u03C3\u03C9\u03BD \u03C3\u03C5\u03BC\u03BC\u03B5\u03C4\u03AD\u03C7\u03BF\u03C5\u03BD.",never:"\u039A\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5",shorten:"\u03A4\u03B1 \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2, \u03B3\u03B9\u03B1 \u03CC\u03BB\u03BF\u03C5\u03C2 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C4\u03B1\u03BD \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2.",erase:"\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE \u03C0\u03B1\u03BB\u03B1\u03B9\u03CC\u03C4\u03B5\u03C1\u03C9\u03BD",guardian:"\u039C\u03B9\u03B1 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03BA\u03B1\u03BB\u03B5\u03AF\u03C4\u03B5 \u03B1\u03BC\u03AD\u03C3\u03C9\u03C2. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03BF\u03B8\u03B5\u03AF, \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C4\u03BF \u03C0\u03B5\u03B9 \u03C4\u03BF \u03AF\u03B4\u03B9\u03BF \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",waiting:(t,s,e)=>`${t}: \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${s}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03AD\u03C9\u03C2 ${e}, \u03B3\u03B9\u03B1:`,enrolFirst:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03C6\u03C9\u03BD\u03AE.",ollama:"\u0393\u03BB\u03C9\u03C3\u03C3\u03B9\u03BA\u03CC \u03BC\u03BF\u03BD\u03C4\u03AD\u03BB\u03BF",ollamaHelp:(t,s)=>`\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03C3\u03C4\u03AD\u03BB\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}, \u03C3\u03C4\u03B7 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 ${s}.`,name:"\u038C\u03BD\u03BF\u03BC\u03B1",rename:"\u039C\u03B5\u03C4\u03BF\u03BD\u03BF\u03BC\u03B1\u03C3\u03AF\u03B1",changeName:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AE \u03BF\u03BD\u03CC\u03BC\u03B1\u03C4\u03BF\u03C2"},voice:{title:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03BC\u03BF\u03C5",titleFor:t=>`${t}: \u03C6\u03C9\u03BD\u03AE`,enrolled:"\u039A\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03BC\u03AD\u03BD\u03B7. \u03A4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03AF \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B1\u03C0\u03B1\u03C1\u03AC\u03B3\u03B5\u03C4\u03B1\u03B9.",not:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BA\u03B1\u03C4\u03B1\u03C7\u03C9\u03C1\u03B9\u03C3\u03C4\u03B5\u03AF. \u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03BB\u03B5\u03C0\u03C4\u03CC \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7\u03C2.",start:"\u039A\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",again:"\u039D\u03AD\u03B1 \u03BA\u03B1\u03C4\u03B1\u03C7\u03CE\u03C1\u03B9\u03C3\u03B7",read:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03B1\u03C5\u03C4\u03AD\u03C2 \u03C4\u03B9\u03C2 \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03BC\u03B5 \u03C4\u03B7\u03BD \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE \u03C3\u03B1\u03C2 \u03C6\u03C9\u03BD\u03AE. \u0392\u03BF\u03B7\u03B8\u03AC \u03BD\u03B1 \u03B1\u03BB\u03BB\u03AC\u03B6\u03B5\u03C4\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF.",passage:"\u0393\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B3\u03B9\u03B1 \u03B1\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7",heard:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5",progress:"\u039F\u03BC\u03B9\u03BB\u03AF\u03B1 \u03C0\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1.",done:"\u0388\u03C4\u03BF\u03B9\u03BC\u03BF. \u03A4\u03BF HomeSense \u03B3\u03BD\u03C9\u03C1\u03AF\u03B6\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03B1\u03C5\u03C4\u03AE \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE.",expired:"\u039F \u03C7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03C4\u03B5\u03BB\u03B5\u03AF\u03C9\u03C3\u03B5 \u03C0\u03C1\u03B9\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03BF\u03CD\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.",refused:"\u0397 \u03C6\u03C9\u03BD\u03AE \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5 \u03B4\u03B5\u03BA\u03C4\u03AE: \u03BC\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BD\u03B1 \u03B1\u03BD\u03AE\u03BA\u03B5\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",alike:t=>`\u039C\u03BF\u03B9\u03AC\u03B6\u03B5\u03B9 \u03C0\u03BF\u03BB\u03CD \u03BC\u03B5 \u03AC\u03BB\u03BB\u03B7 \u03C6\u03C9\u03BD\u03AE (${t}), \u03BF\u03C0\u03CC\u03C4\u03B5 \u03AF\u03C3\u03C9\u03C2 \u03BC\u03C0\u03B5\u03C1\u03B4\u03B5\u03CD\u03BF\u03BD\u03C4\u03B1\u03B9.`},rooms:{title:"\u03A4\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03AC \u03BC\u03BF\u03C5",help:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03C4\u03B5 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1. \u039A\u03B1\u03BD\u03B5\u03AF\u03C2 \u03B4\u03B5\u03BD \u03B1\u03BD\u03B5\u03B2\u03AC\u03B6\u03B5\u03B9 \u03C4\u03B7 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03BD \u03B4\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03C4\u03B5, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u03A3\u03C0\u03AF\u03C4\u03B9\xBB.",asked:(t,s)=>`${t}: \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03B6\u03B7\u03C4\u03AC \u03BD\u03B1 \u03B1\u03BD\u03AD\u03B2\u03B5\u03B9 \u03C3\u03B5 \xAB${s}\xBB.`,agree:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",refuse:"\u0394\u03B5\u03BD \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE",agreed:"\u03A3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B1\u03C4\u03B5. \u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},moments:{title:"\u039F\u03B9 \u03C3\u03C4\u03B9\u03B3\u03BC\u03AD\u03C2 \u03BC\u03BF\u03C5",help:"\u0395\u03B9\u03BA\u03B1\u03C3\u03AF\u03B5\u03C2 \u03BC\u03B9\u03B1\u03C2 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2. \u039A\u03B1\u03B8\u03B5\u03BC\u03AF\u03B1 \u03BC\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03C9\u03C2 \u03B1\u03C5\u03C4\u03CC \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C4\u03B5 \u03CC\u03C3\u03BF\u03B9 \u03AE\u03C3\u03B1\u03C3\u03C4\u03B1\u03BD \u03B5\u03BA\u03B5\u03AF.",none:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B7\u03BA\u03B5 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C4\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 30 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.",kind:{quarrel:"\u039A\u03B1\u03B2\u03B3\u03AC\u03C2",complaint:"\u03A0\u03B1\u03C1\u03AC\u03C0\u03BF\u03BD\u03BF",worry:"\u0391\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1",warm_moment:"\u0396\u03B5\u03C3\u03C4\u03AE \u03C3\u03C4\u03B9\u03B3\u03BC\u03AE",rebuff:"\u0391\u03C0\u03CC\u03C1\u03C1\u03B9\u03C8\u03B7",reconciliation:"\u03A3\u03C5\u03BC\u03C6\u03B9\u03BB\u03AF\u03C9\u03C3\u03B7"},with:t=>`\u03BC\u03B5: ${t}`,confirm:"\u03A3\u03C9\u03C3\u03C4\u03AC",reject:"\u0394\u03B5\u03BD \u03AE\u03C4\u03B1\u03BD \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",relabel:"\u0389\u03C4\u03B1\u03BD \u03BA\u03AC\u03C4\u03B9 \u03AC\u03BB\u03BB\u03BF",other:"\u0386\u03BB\u03BB\u03BF\u2026",uncounted:"\u0394\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC \u03C0\u03BF\u03C5\u03B8\u03B5\u03BD\u03AC."},held:{title:"\u03A4\u03B9 \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BC\u03AD\u03BD\u03B1",conversations:"\u03A3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",withWords:"\u0391\u03BA\u03CC\u03BC\u03B7 \u03BC\u03B5 \u03C4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2",read:"\u0391\u03BD\u03AC\u03B3\u03BD\u03C9\u03C3\u03B7 \u03C4\u03C9\u03BD \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03CE\u03BD \u03BC\u03BF\u03C5",unnamed:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",noWords:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C0\u03B9\u03B1.",rest:"\u03A4\u03B9 \u03BA\u03C1\u03B1\u03C4\u03BF\u03CD\u03BD \u03B7 \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1",kinds:{alerts:"\u0395\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2",remarks:"\u03A6\u03C1\u03AC\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03BA\u03BF\u03BA\u03B5\u03C6\u03B9\u03AC\u03C2 \u03AE \u03B1\u03BD\u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",reminders:"\u03A5\u03C0\u03B5\u03BD\u03B8\u03C5\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2",memories:"\u0391\u03BD\u03B1\u03BC\u03BD\u03AE\u03C3\u03B5\u03B9\u03C2",things:"\u0398\u03AD\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03B1\u03B3\u03BC\u03AC\u03C4\u03C9\u03BD",stays:"\u03A3\u03B7\u03BC\u03B5\u03B9\u03CE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C0\u03BF\u03CD \u03AE\u03BC\u03BF\u03C5\u03BD",sightings:"\u03A0\u03B5\u03C1\u03B9\u03B3\u03C1\u03B1\u03C6\u03AD\u03C2 \u03B1\u03C0\u03CC \u03BA\u03AC\u03BC\u03B5\u03C1\u03B5\u03C2",talks:"\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03B5 \u03C4\u03B7 \u03C3\u03C5\u03BD\u03C4\u03C1\u03BF\u03C6\u03B9\u03AC",illustrations:"\u0395\u03B9\u03BA\u03CC\u03BD\u03B5\u03C2",nudges:"\u0391\u03BB\u03BB\u03B1\u03B3\u03AD\u03C2 \u03C3\u03B5 \u03C6\u03C9\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF"},alsoHeld:"\u0397 \u03B5\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03AD\u03C7\u03B5\u03B9 \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03C4\u03BF \u03C0\u03C1\u03BF\u03C6\u03AF\u03BB \u03C3\u03B1\u03C2, \u03C4\u03B7 \u03C1\u03BF\u03C5\u03C4\u03AF\u03BD\u03B1 \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03CC,\u03C4\u03B9 \u03AD\u03BC\u03B1\u03B8\u03B5 \u03B7 \u03B1\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1.",export:"\u0395\u03BE\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03C9\u03BD \u03B4\u03B5\u03B4\u03BF\u03BC\u03AD\u03BD\u03C9\u03BD \u03BC\u03BF\u03C5"},reach:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1",off:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B1\u03C0\u03CC \u03B1\u03C5\u03C4\u03AC \u03B4\u03B5\u03BD \u03B9\u03C3\u03C7\u03CD\u03B5\u03B9 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C3\u03C5\u03B3\u03BA\u03B1\u03C4\u03AC\u03B8\u03B5\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",choices:"\u0395\u03C0\u03B9\u03BB\u03AD\u03BE\u03C4\u03B5 \u03C0\u03CE\u03C2",waiting:(t,s)=>`${t}: \u03AD\u03C7\u03B5\u03B9 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${s}, \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03CE\xBB \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC, \u03B3\u03B9\u03B1:`,roomSensor:"\u0395\u03C0\u03B9\u03BB\u03BF\u03B3\u03AE \u03B1\u03B9\u03C3\u03B8\u03B7\u03C4\u03AE\u03C1\u03B1 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5",dropIn:"\u03A0\u03BF\u03B9\u03BF\u03C2 \u03C3\u03C5\u03BD\u03B4\u03AD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2",dropInHelp:"\u0397 \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B1\u03BD\u03BF\u03AF\u03B3\u03B5\u03B9 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03AD\u03BD\u03B1\u03BD \u03AE\u03C7\u03BF \u03BA\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03C4\u03BF\u03C5 \u03BA\u03B1\u03BB\u03BF\u03CD\u03BD\u03C4\u03BF\u03C2, \u03C7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03BF\u03B4\u03BF\u03C7\u03AE. \u0393\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2 \u03C7\u03C4\u03C5\u03C0\u03AC.",mayDropIn:t=>`${t}: \u03B1\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7`,gone:"\u039B\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03C0\u03BF\u03C5 \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C0\u03B9\u03B1 \u03C3\u03C4\u03B7 \u03BB\u03AF\u03C3\u03C4\u03B1",nobody:"\u0394\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2.",safety_rooms:{name:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1 \xAB\u03BC\u03CC\u03BD\u03BF \u03B1\u03C3\u03C6\u03AC\u03BB\u03B5\u03B9\u03B1\xBB",help:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BA\u03B1\u03B9 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03BC\u03B5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03BF\u03C5\u03BD \u03BA\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF. \u03A0\u03BF\u03C4\u03AD \u03C3\u03B5 \u03B1\u03BD\u03B5\u03BD\u03B5\u03C1\u03B3\u03CC \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."},cloud_speech:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03BA\u03C6\u03C9\u03BD\u03B7\u03B8\u03B5\u03AF \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03C7\u03C9\u03C1\u03AF\u03C2 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC. \u0397 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},cloud_phone:{name:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03BC\u03BF\u03C5 \u03C3\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF",help:"\u0388\u03BD\u03B1 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03BF\u03C5 \u03BB\u03AD\u03C9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03AC\u03B5\u03B9 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03C0\u03BF\u03C5 \u03BB\u03B5\u03AF\u03C0\u03B5\u03B9. \u039F\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C0\u03B5\u03C1\u03BD\u03BF\u03CD\u03BD \u03B1\u03C0\u03CC \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B1 cloud."},quiet:{name:"\u039F\u03B9 \u03B4\u03B9\u03BA\u03AD\u03C2 \u03BC\u03BF\u03C5 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03BD\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B5\u03BA\u03B5\u03AF\u03BD\u03B5\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1."}},calls:{title:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2 \u03B5\u03BC\u03AD\u03BD\u03B1",titleFor:t=>`\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03C1\u03BF\u03C2: ${t}`,none:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03BA\u03B1\u03BC\u03AF\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7.",someone:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2",browser:"\u03B1\u03C0\u03CC \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2",droppedIn:"\u0391\u03C0\u03B5\u03C5\u03B8\u03B5\u03AF\u03B1\u03C2 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7",answered:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",missed:"\u0394\u03B5\u03BD \u03B1\u03C0\u03B1\u03BD\u03C4\u03AE\u03B8\u03B7\u03BA\u03B5",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC"},wards:{title:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C7\u03C9\u03C1\u03AF\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC",help:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AD\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1 \u03C0\u03B1\u03B9\u03B4\u03AF \u03AE \u03CC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AC\u03BB\u03BB\u03BF\u03BD \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC. \u0392\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03B5\u03C0\u03B9\u03BB\u03BF\u03B3\u03AD\u03C2 \u03C4\u03BF\u03C5, \u03B1\u03BB\u03BB\u03AC \u03BA\u03B1\u03BC\u03AF\u03B1 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03AE \u03C4\u03BF\u03C5.",name:"\u03A4\u03BF \u03CC\u03BD\u03BF\u03BC\u03AC \u03C4\u03BF\u03C5",person:"\u0386\u03C4\u03BF\u03BC\u03BF \u03C3\u03C4\u03BF Home Assistant",nobody:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1",add:"\u03A0\u03C1\u03BF\u03C3\u03B8\u03AE\u03BA\u03B7"},ignored:{title:"\u03A6\u03C9\u03BD\u03AD\u03C2 \u03C0\u03BF\u03C5 \u03B1\u03B3\u03BD\u03BF\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9",help:"\u0393\u03B9\u03B1 \u03B5\u03C0\u03B9\u03C3\u03BA\u03AD\u03C0\u03C4\u03B7 \u03AE \u03C0\u03B1\u03C1\u03BF\u03C5\u03C3\u03B9\u03B1\u03C3\u03C4\u03AE \u03C0\u03BF\u03C5 \u03C0\u03B5\u03C1\u03BD\u03B9\u03AD\u03C4\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03B1\u03C0\u03CC \u03B5\u03C3\u03AC\u03C2. \u039F\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03BF\u03AF \u03B7\u03C7\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03BC\u03B1\u03B8\u03B1\u03AF\u03BD\u03BF\u03C5\u03BD \u03C4\u03B7\u03BD \u03BA\u03CD\u03C1\u03B9\u03B1 \u03C6\u03C9\u03BD\u03AE \u03B5\u03BD\u03CC\u03C2 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5.",name:"\u03A0\u03BF\u03B9\u03BF\u03C5 \u03B7 \u03C6\u03C9\u03BD\u03AE",room:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",learn:"\u0395\u03BA\u03BC\u03AC\u03B8\u03B7\u03C3\u03B7 \u03C6\u03C9\u03BD\u03AE\u03C2",remove:"\u0391\u03C6\u03B1\u03AF\u03C1\u03B5\u03C3\u03B7",state:{listening:t=>`${t}: \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B3\u03B9\u03B1 \u03AD\u03C9\u03C2 \u03C0\u03AD\u03BD\u03C4\u03B5 \u03BB\u03B5\u03C0\u03C4\u03AC\u2026`,done:t=>`${t}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03B3\u03BD\u03BF\u03B5\u03AF\u03C4\u03B1\u03B9 \u03C0\u03BB\u03AD\u03BF\u03BD.`,expired:t=>`${t}: \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC.`,refused:t=>`${t}: \u03B7 \u03C6\u03C9\u03BD\u03AE \u03B1\u03BD\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03AD\u03BD\u03BF\u03B9\u03BA\u03BF, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C7\u03B8\u03B7\u03BA\u03B5.`}},forget:{me:"\u039E\u03AD\u03C7\u03B1\u03C3\u03AD \u03BC\u03B5",them:t=>`\u0394\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE: ${t}`,warning:t=>`\u03A3\u03B2\u03AE\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \xAB${t}\xBB, \u03C4\u03BF \u03B1\u03C0\u03BF\u03C4\u03CD\u03C0\u03C9\u03BC\u03B1 \u03C4\u03B7\u03C2 \u03C6\u03C9\u03BD\u03AE\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03C3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7 \u03BC\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF, \u03BA\u03B1\u03B9 \u03B3\u03B9\u03B1 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2. \u0394\u03B5\u03BD \u03B1\u03BD\u03B1\u03B9\u03C1\u03B5\u03AF\u03C4\u03B1\u03B9.`,confirm:"\u039F\u03C1\u03B9\u03C3\u03C4\u03B9\u03BA\u03AE \u03B4\u03B9\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},cancel:"\u0386\u03BA\u03C5\u03C1\u03BF",more:"\u03A0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03B1"}});var qn,Fn=p(()=>{"use strict";qn={picker:{name:"HomeSense me",description:"Your consents, your voice, your moments, and all that is held about you."},title:"Me",onlyYou:"Only you see this",whom:"Whose choices",join:{intro:"HomeSense shows your home a weekly mirror of how it talks. It scores nobody.",promises:["Until you agree, none of your words are kept.","A conversation is shown only to those who were in it, and not to the administrator.","You can leave at any time, and take everything with you."],name:"Your name",join:"Join",tablet:"Join only on a login that is yours alone, never on a shared tablet.",known:"Has someone already set you up?",iAm:t=>`I am ${t}`,say:(t,s)=>`Say \u201C${t}, this is my login\u201D near a sentinel before ${s}.`},choices:{title:"What I agree to",titleFor:t=>`What ${t} agrees to`,consent:{reflection:{name:"Reflection",help:"My talk with others who agree is written down, and counts towards the lamps."},share_room:{name:"Sharing my room",help:"The others may ask which room I am in."},intercom:{name:"Intercom",help:"Calls and messages may find me in the house."},care:{name:"Care",help:"HomeSense listens for calls for help, and notes my routine. The carers whom I choose in the Care card see my alerts, trends, profile and the outline of my day."},ambience:{name:"Ambience",help:"Light and sound may be adjusted for me, and what I like is learnt."}},keep:"Keep my words for",keepHelp:"The shortest choice among us counts.",never:"No time at all",shorten:"Words older than that are erased at once, for everyone in those conversations.",erase:"Erase older words",guardian:"You can withdraw a consent at once. Giving one takes their own spoken word.",waiting:(t,s,e)=>`${t} needs to say \u201C${s}, I agree\u201D near a sentinel before ${e}, for:`,enrolFirst:"Their voice must be enrolled first.",ollama:"Language model",ollamaHelp:(t,s)=>`My words may be sent to ${t} at ${s}.`,name:"Name",rename:"Rename",changeName:"Change the name"},voice:{title:"My voice",titleFor:t=>`${t}\u2019s voice`,enrolled:"Enrolled. The voiceprint is numbers, and cannot be played.",not:"Not enrolled yet. It takes a minute of reading aloud.",start:"Enrol voice",again:"Enrol again",read:"Read these lines aloud near a sentinel, in your everyday voice. Moving between rooms helps.",passage:"Lines to read",heard:"Heard",progress:"Speech heard so far",paused:"Listening is paused, so nothing can be heard.",done:"Done. HomeSense knows this voice now.",expired:"Time ran out before enough was heard.",refused:"That voice was not accepted: it seems to be someone else\u2019s.",alike:t=>`It sounds much like ${t}, so the two may be confused.`},rooms:{title:"My rooms",help:"Mark the rooms that are yours. Nobody can raise their mode unless you agree, and the House card leaves them out.",asked:(t,s)=>`Someone asks to raise ${t} to \u201C${s}\u201D.`,agree:"Agree",refuse:"Turn down",agreed:"You agreed. It waits for the others whose room it is."},moments:{title:"My moments",help:"A machine\u2019s guesses from the last 30 days. One counts only as what you and the others in it say that it was.",none:"None was recorded in the last 30 days.",kind:{quarrel:"A quarrel",complaint:"A complaint",worry:"A worry",warm_moment:"A warm moment",rebuff:"A brush-off",reconciliation:"Making up"},with:t=>`with ${t}`,confirm:"That\u2019s right",reject:"It was nothing",relabel:"It was something else",other:"Other\u2026",uncounted:"It counts nowhere."},held:{title:"What is held about me",conversations:"Conversations",withWords:"Still with their words",read:"Read my conversations",unnamed:"Someone",noWords:"The words are no longer kept.",rest:"Count what care and ambience hold",kinds:{alerts:"Alerts",remarks:"Sentences counted as low or worrying",reminders:"Reminders",memories:"Memories",things:"Places of things",stays:"Notes of where I was",sightings:"Camera descriptions",talks:"Talks with the companion",illustrations:"Illustrations",nudges:"Nudges of light and sound"},alsoHeld:"The export also has your profile, your routine and what ambience has learnt.",export:"Export my data"},reach:{title:"Calls and messages",off:"None of this applies until the intercom is agreed to.",choices:"Choose how",waiting:(t,s)=>`${t} has five minutes to say \u201C${s}, I agree\u201D near a sentinel, for:`,roomSensor:"Choose a room sensor",dropIn:"Who may drop in",dropInHelp:"A call that drops in opens after a chime and the caller\u2019s name, with no need to accept it. Anyone else rings.",mayDropIn:t=>`${t} may drop in`,gone:"A login that is no longer listed",nobody:"There is nobody else yet.",safety_rooms:{name:"Calls in safety-only rooms",help:"Calls and messages may find me there too. Never in a room that is off."},cloud_speech:{name:"My words to text-to-speech",help:"A message that I speak may be read out in a room with no sentinel. Home Assistant\u2019s text-to-speech may be a cloud service."},cloud_phone:{name:"My words to a phone",help:"A message that I speak may go to the phone of someone who is away. Notifications may pass through a cloud service."},quiet:{name:"My quiet hours",help:"They add to the household\u2019s. Messages wait, unless they are urgent."}},calls:{title:"Calls to me",titleFor:t=>`Calls to ${t}`,none:"There has been no call.",someone:"Someone",browser:"from a browser",droppedIn:"Dropped in",answered:"Answered",missed:"Not answered",ringing:"Ringing"},wards:{title:"Someone with no login",help:"Set up a child, or anyone else who has no login. You see their choices, and none of their conversations.",name:"Their name",person:"Person in Home Assistant",nobody:"None",add:"Add"},ignored:{title:"Voices to ignore",help:"For a guest or presenter who is mistaken for one of you. The sentinels chime, and learn the main voice in a room.",name:"Whose voice",room:"Room",learn:"Learn this voice",remove:"Remove",state:{listening:t=>`Listening for ${t}, for up to five minutes\u2026`,done:t=>`${t} is ignored now.`,expired:t=>`Too little of ${t} was heard.`,refused:t=>`The voice for ${t} was a resident\u2019s, so it was not kept.`}},forget:{me:"Forget me",them:t=>`Forget ${t}`,warning:t=>`This erases the name ${t}, the voiceprint, and every conversation with ${t} in it, for the others too. It cannot be undone.`,confirm:"Erase for good"},cancel:"Cancel",more:"Show more"}});var Me,fs=p(()=>{"use strict";ee();jn();Fn();Me=M(qn,{el:Wn})});var se,Gs=p(()=>{"use strict";ee();se=M({picker:{name:"HomeSense ask",description:"Ask about your home\u2019s record, and see what each answer rests on."},title:"Ask the house",level:{resident:"Answered for you alone",household:"What the whole household may know"},question:"Your question",next:"Follow up, or ask something new",ask:"Ask",suggested:"Suggested questions",looking:"Looking\u2026",verdict:{yes:"Yes",no:"Nothing recorded",answered:"From the record",unknown:"Not known",refused:"Not answered"},before:{day:"And the day before?",week:"And the week before?",month:"And the month before?"},evidence:"Evidence",heard:{whole:"Heard for all or nearly all of the time",partly:t=>`Only about ${t} was heard. The rest is not known.`,none:"Little or none of it was heard."},kind:{conversation:"A conversation",week:"The week\u2019s lamps",before:"Before the change",after:"After the change",other:"Something recorded"},more:t=>`Show ${t} more`,clears:"Nothing is kept in this browser. Left alone, the answer goes after three minutes.",clear:"Clear"},{el:{picker:{name:"\u0395\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03C4\u03BF HomeSense",description:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B1\u03C2 \u03BA\u03B1\u03B9 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03C0\u03BF\u03CD \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BA\u03AC\u03B8\u03B5 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7."},title:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",level:{resident:"\u0391\u03C0\u03B1\u03BD\u03C4\u03AC \u03BC\u03CC\u03BD\u03BF \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2",household:"\u038C\u03C3\u03B1 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BE\u03AD\u03C1\u03B5\u03B9 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9"},question:"\u0397 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03AE \u03C3\u03B1\u03C2",next:"\u03A3\u03C5\u03BD\u03B5\u03C7\u03AF\u03C3\u03C4\u03B5 \u03AE \u03C1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C4\u03B9 \u03BD\u03AD\u03BF",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",suggested:"\u03A0\u03C1\u03BF\u03C4\u03B5\u03B9\u03BD\u03CC\u03BC\u03B5\u03BD\u03B5\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2",looking:"\u0391\u03BD\u03B1\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7\u2026",verdict:{yes:"\u039D\u03B1\u03B9",no:"\u039A\u03B1\u03BC\u03AF\u03B1 \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE",answered:"\u0391\u03C0\u03CC \u03C4\u03BF \u03B1\u03C1\u03C7\u03B5\u03AF\u03BF",unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",refused:"\u03A7\u03C9\u03C1\u03AF\u03C2 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7"},before:{day:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03BC\u03AD\u03C1\u03B1;",week:"\u039A\u03B1\u03B9 \u03C4\u03B7\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1;",month:"\u039A\u03B1\u03B9 \u03C4\u03BF\u03BD \u03C0\u03C1\u03BF\u03B7\u03B3\u03BF\u03CD\u03BC\u03B5\u03BD\u03BF \u03BC\u03AE\u03BD\u03B1;"},evidence:"\u03A4\u03B5\u03BA\u03BC\u03AE\u03C1\u03B9\u03B1",heard:{whole:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03CC\u03BB\u03BF \u03AE \u03C3\u03C7\u03B5\u03B4\u03CC\u03BD \u03CC\u03BB\u03BF \u03C4\u03BF \u03B4\u03B9\u03AC\u03C3\u03C4\u03B7\u03BC\u03B1",partly:t=>`\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BC\u03CC\u03BD\u03BF \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03BF ${t}. \u03A4\u03BF \u03C5\u03C0\u03CC\u03BB\u03BF\u03B9\u03C0\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF.`,none:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B5\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5."},kind:{conversation:"\u03A3\u03C5\u03B6\u03AE\u03C4\u03B7\u03C3\u03B7",week:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2",before:"\u03A0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",after:"\u039C\u03B5\u03C4\u03AC \u03C4\u03B7\u03BD \u03B1\u03BB\u03BB\u03B1\u03B3\u03AE",other:"\u039A\u03B1\u03C4\u03B1\u03B3\u03C1\u03B1\u03C6\u03AE"},more:t=>`\u0395\u03BC\u03C6\u03AC\u03BD\u03B9\u03C3\u03B7 ${t} \u03B1\u03BA\u03CC\u03BC\u03B7`,clears:"\u03A4\u03AF\u03C0\u03BF\u03C4\u03B1 \u03B4\u03B5\u03BD \u03C6\u03C5\u03BB\u03AC\u03C3\u03C3\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1. \u0391\u03BD \u03C4\u03B7\u03BD \u03B1\u03C6\u03AE\u03C3\u03B5\u03C4\u03B5, \u03B7 \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B7 \u03C3\u03B2\u03AE\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C4\u03C1\u03AF\u03B1 \u03BB\u03B5\u03C0\u03C4\u03AC.",clear:"\u039A\u03B1\u03B8\u03B1\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2"}})});function oa({kind:t},s){let e=se(s).kind;return{...k(s).dimension,...Me(s).moments.kind,...He(s).sound,...e}[t]??e.other}function na({kind:t,start:s,end:e},o){let n=s.slice(0,10);if(Bn.includes(t))return Ae({first_day:n,last_day:new Date(dt(e)-1).toISOString()},o,"numeric");let r=[...new Set([Ws(s,o),Ws(e,o)])].join("\u2013");return`${Z(n,o,{weekday:"short",day:"numeric",month:"short",year:"numeric"})}, ${r}`}function ra({heard:t},s){if(t===null)return h;let e=se(s).heard;return t>=sa?l`<small>${e.whole}</small>`:l`<small class="partly">
    <i class="gap" style=${F({"--share":`${100*t}%`})}></i>
    ${t?e.partly(et(zn*Math.max(1,Math.round(t/zn)),s)):e.none}
  </small>`}function ia(t,s,e){let[o,n]=Ys(t),r=c=>100*Math.min(1,Math.max(0,(dt(c)-o)/(n-o))),i=c=>l`<i
      class=${Bn.includes(c.kind)?`stretch ${c.kind}`:""}
      style=${F({left:`${r(c.start)}%`,width:`${r(c.end)-r(c.start)}%`})}
    ></i>`,a=s.filter(c=>dt(c.end)>o&&dt(c.start)<n),d=t.first_day===t.last_day?["00:00","12:00","24:00"]:[t.first_day,t.last_day].map(c=>Z(c,e,{day:"numeric",month:"short"}));return l`<figure>
    <figcaption class="header"><b>${Ae(t,e,"numeric")}</b>${ra(t,e)}</figcaption>
    ${a.length?l`<div aria-hidden="true">
            <div class="line">${a.map(i)}</div>
            <small class="ends">${d.map(c=>l`<span>${c}</span>`)}</small>
          </div>`:h}
  </figure>`}function aa(t,s){let e=({speaker:n,text:r})=>l`<blockquote><span class="soft">${n??Me(s).held.unnamed}</span> <q>${r}</q></blockquote>`,o=[na(t,s),t.people.join(", "),t.rooms.join(", ")].filter(Boolean).join(" \xB7 ");return l`<li><b>${oa(t,s)}</b><small>${o}</small>${t.quotes.map(e)}</li>`}function Vn({span:t,versus:s,evidence:e},o,n){return l`${[t,s?.span].map(r=>r&&ia(r,e,n))}
  ${e.length?l`<ol class="rows" role="list" tabindex="-1" aria-label=${se(n).evidence}>
          ${e.slice(0,o).map(r=>aa(r,n))}
        </ol>`:h}`}var sa,zn,Bn,Yn=p(()=>{"use strict";b();qe();gs();fs();L();Ee();W();Ks();Gs();sa=.95,zn=.05,Bn=["week","before","after"]});var Kn,Gn=p(()=>{"use strict";b();Kn=_`
  .level {
    gap: 6px;
  }
  /* It stays on the page while empty, or screen readers would miss the first answer. */
  .reply:not(:has(*)) {
    margin-top: -16px;
  }
  .reply .header:first-child,
  figure .header:first-child {
    margin: 0;
  }
  .reply p {
    max-width: 75ch;
    font-size: 1.05rem;
    line-height: 1.5;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 3px 12px 3px 8px;
    border: 1px solid var(--soft);
    border-radius: 14px;
  }
  /* Never a lamp's colour: "yes" is as often about a quarrel as about a laugh. */
  [data-verdict="yes"],
  [data-verdict="answered"] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-verdict="unknown"] {
    border-style: dashed;
  }
  .offers .chip {
    padding-block: 6px;
    font-weight: 400;
    text-align: start;
  }
  .partly {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .partly i {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1px solid var(--soft);
    border-radius: 50%;
    background: conic-gradient(var(--soft) var(--share), transparent 0), var(--hatch);
  }
  .line {
    position: relative;
    height: 24px;
    margin: 8px 2px 2px;
    border-radius: 4px;
    background: var(--wash);
  }
  .line i {
    position: absolute;
    inset-block: 3px;
    min-width: 4px;
    margin-left: -2px;
    border-radius: 2px;
    background: var(--accent);
  }
  .line .stretch {
    margin: 0;
    border-inline: 1px solid var(--paper);
  }
  .line .before {
    opacity: 0.4;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .rows li {
    position: relative;
    margin-left: 5px;
    padding: 0 0 14px 18px;
    border-left: 2px solid var(--rule);
  }
  .rows li:last-child {
    padding-bottom: 0;
  }
  .rows li::before {
    content: "";
    position: absolute;
    top: 4px;
    left: -7px;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
  }
  blockquote {
    margin: 6px 0 0;
  }
  q {
    white-space: pre-wrap;
  }
`});var la,Qn,da,ca,ha,ge,Qs=p(()=>{"use strict";b();H();ne();D();O();P();z();Ks();Yn();Gn();Gs();la=400,Qn=5,da=3*6e4,ca=1e3,ha={yes:"tick",answered:"tick",no:"dash",unknown:"question",refused:"shield"},ge=class extends N{constructor(){super();this.shown=Qn;this.touched=0;this.suggested=new v(this,()=>({type:"homesense/ask/suggestions",language:this.hass.locale.language}));this.touch=()=>{this.touched=Date.now(),this.watch??(this.watch=window.setInterval(()=>{Date.now()-this.touched>=da&&this.clear()},ca))};this.clear=()=>{window.clearInterval(this.watch),this.turn=this.context=this.failure=this.watch=void 0,this.box?.form?.reset()};for(let e of["pointerdown","keydown","input","wheel"])this.addEventListener(e,this.touch,{passive:!0})}connectedCallback(){super.connectedCallback(),window.addEventListener("pagehide",this.clear)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener("pagehide",this.clear),this.clear()}willUpdate(e){super.willUpdate(e),this.household||this.clear()}get box(){return this.hasUpdated?this.renderRoot.querySelector("input"):null}ask(e){if(!e)return;let[o,{language:n},{country:r}]=[{question:e},this.hass.locale,this.hass.config],i=r&&!n.includes("-")?`${n}-${r}`:n;[this.turn,this.shown,this.failure]=[o,Qn,void 0],this.touch();let a={type:"homesense/ask",question:e,language:n,locale:i,context:this.context};this.hass.connection.sendMessagePromise(a).then(d=>{this.turn===o&&([this.turn,this.context]=[{question:e,answer:d},d.context??void 0],d.verdict!=="refused"&&this.box?.value.trim()===e&&this.box.form?.reset(),this.touch())},d=>{this.turn===o&&([this.turn,this.context,this.failure]=[void 0,void 0,d])})}corner(){let[e,o]=[se(this.hass).level,this.suggested.answer?.level];return o&&l`<small class="level row">${o==="resident"?f("lock"):h}${e[o]}</small>`}body(){let[e,o]=[se(this.hass),this.turn?.answer],n=X(r=>{this.ask(r("question"))});return l`<form class="wrap" autocomplete="off" @submit=${n}>
        <label class="field">
          ${this.context?e.next:e.question}
          <input
            name="question"
            required
            maxlength=${la}
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="go"
          />
        </label>
        <button class="primary">${e.ask}</button>
      </form>
      ${this.trouble()}
      <div class="reply" tabindex="-1" aria-live="polite" aria-atomic="true">${this.reply()}</div>
      ${o&&this.grounds(o)} ${this.offers(o)} ${o&&this.footer()}`}reply(){if(!this.turn)return h;let[e,{question:o,answer:n}]=[se(this.hass),this.turn],r=n&&l`<b class="verdict" data-verdict=${n.verdict}
        >${f(ha[n.verdict])}${e.verdict[n.verdict]}</b
      >`;return l`<div class="panel stack">
      <div class="header">
        <h3>${o}</h3>
        ${r}
      </div>
      ${n?l`<p lang=${n.language}>${n.answer}</p>`:l`<small>${e.looking}</small>`}
    </div>`}grounds(e){let o=e.evidence.length-this.shown,n=()=>{this.shown=1/0,this.focusOn(".rows")};return l`${Vn(e,this.shown,this.hass)}
    ${o>0?l`<div><button @click=${n}>${se(this.hass).more(o)}</button></div>`:h}`}offers(e){if(this.turn&&!e)return h;let[o,n]=[se(this.hass),e&&Ln(e)],r=e?[...n?[o.before[n]]:[],...e.suggestions]:this.suggested.answer?.questions,i=a=>l`<button class="chip" @click=${()=>{this.ask(a),this.focusOn(".reply")}}>${a}</button>`;return r?.length?l`<div class="offers wrap" role="group" aria-label=${o.suggested}>${r.map(i)}</div>`:h}footer(){let e=se(this.hass),o=()=>{this.clear(),this.focusOn("form button")};return l`<div class="row ruled">
      <small class="grow">${e.clears}</small><button @click=${o}>${e.clear}</button>
    </div>`}};ge.kind={tag:"homesense-ask-card",words:se,size:7,minColumns:9},ge.styles=[E,I,Kn],g([y()],ge.prototype,"turn",2),g([y()],ge.prototype,"shown",2)});var ws,Jn=p(()=>{"use strict";ee();ws=M({picker:{name:"HomeSense first week",description:"What has been heard so far, and when the lamps can light. It hides itself once they have."},title:"Your first week",earliest:t=>`The lamps can light on ${t} at the earliest.`,notYet:"A few steps, and about three days of ordinary talk, light the lamps.",lit:"The lamps have lit, so this card shows only while you edit the dashboard.",steps:"Getting started",done:"Done",toDo:"To do",sentinel:{name:"Place a sentinel",help:"It is a room microphone. Put it where you talk most."},join:{name:"Join, and let your talk count if you wish",help:"Do this in the Me card, on your own login."},enrol:{name:"Teach it your voice",help:"Read eight lines aloud from the Me card."},others:{name:"Invite the others",help:"Only talk between two or more people who have agreed counts."},heard:"Heard so far",conversations:(t,s)=>`${t} of ${s} conversations`,days:(t,s)=>`Talk on ${t} of ${s} days`,counted:"Each day is counted after midnight.",listened:"Time listened to"},{el:{picker:{name:"\u03A0\u03C1\u03CE\u03C4\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03CC\u03C4\u03B5 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03BF\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2. \u039A\u03C1\u03CD\u03B2\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BB\u03B9\u03C2 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD."},title:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03C3\u03B1\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",earliest:t=>`\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BC\u03C0\u03BF\u03C1\u03BF\u03CD\u03BD \u03BD\u03B1 \u03B1\u03BD\u03AC\u03C8\u03BF\u03C5\u03BD \u03C4\u03BF \u03BD\u03C9\u03C1\u03AF\u03C4\u03B5\u03C1\u03BF: ${t}.`,notYet:"\u039B\u03AF\u03B3\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03C0\u03B5\u03C1\u03AF\u03C0\u03BF\u03C5 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03BA\u03B1\u03B8\u03B7\u03BC\u03B5\u03C1\u03B9\u03BD\u03AE\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1\u03C2 \u03B1\u03BD\u03AC\u03B2\u03BF\u03C5\u03BD \u03C4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2.",lit:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03AC\u03BD\u03B1\u03C8\u03B1\u03BD, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B7 \u03BA\u03AC\u03C1\u03C4\u03B1 \u03C6\u03B1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03CC\u03BD\u03BF \u03CC\u03C3\u03BF \u03B5\u03C0\u03B5\u03BE\u03B5\u03C1\u03B3\u03AC\u03B6\u03B5\u03C3\u03C4\u03B5 \u03C4\u03BF\u03BD \u03C0\u03AF\u03BD\u03B1\u03BA\u03B1.",steps:"\u03A0\u03C1\u03CE\u03C4\u03B1 \u03B2\u03AE\u03BC\u03B1\u03C4\u03B1",done:"\u0388\u03B3\u03B9\u03BD\u03B5",toDo:"\u0395\u03BA\u03BA\u03C1\u03B5\u03BC\u03B5\u03AF",sentinel:{name:"\u03A4\u03BF\u03C0\u03BF\u03B8\u03B5\u03C4\u03AE\u03C3\u03C4\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC",help:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5. \u0392\u03AC\u03BB\u03C4\u03B5 \u03C4\u03BF\u03BD \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03BC\u03B9\u03BB\u03AC\u03C4\u03B5 \u03C0\u03B9\u03BF \u03C0\u03BF\u03BB\u03CD."},join:{name:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B5 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03B9, \u03B1\u03BD \u03B8\u03AD\u03BB\u03B5\u03C4\u03B5, \u03B1\u03C6\u03AE\u03C3\u03C4\u03B5 \u03C4\u03B9\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03C3\u03B1\u03C2 \u03BD\u03B1 \u03BC\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD",help:"\u03A3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB, \u03B1\u03C0\u03CC \u03C4\u03BF\u03BD \u03B4\u03B9\u03BA\u03CC \u03C3\u03B1\u03C2 \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC."},enrol:{name:"\u039C\u03AC\u03B8\u03B5\u03C4\u03AD \u03C4\u03BF\u03C5 \u03C4\u03B7 \u03C6\u03C9\u03BD\u03AE \u03C3\u03B1\u03C2",help:"\u0394\u03B9\u03B1\u03B2\u03AC\u03C3\u03C4\u03B5 \u03B4\u03C5\u03BD\u03B1\u03C4\u03AC \u03BF\u03BA\u03C4\u03CE \u03B3\u03C1\u03B1\u03BC\u03BC\u03AD\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB."},others:{name:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C5\u03C2",help:"\u039C\u03B5\u03C4\u03C1\u03AC \u03BC\u03CC\u03BD\u03BF \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B4\u03CD\u03BF \u03AE \u03C0\u03B5\u03C1\u03B9\u03C3\u03C3\u03CC\u03C4\u03B5\u03C1\u03BF\u03C5\u03C2 \u03C0\u03BF\u03C5 \u03C3\u03C5\u03BC\u03C6\u03CE\u03BD\u03B7\u03C3\u03B1\u03BD."},heard:"\u03A4\u03B9 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1",conversations:(t,s)=>`${t} \u03B1\u03C0\u03CC ${s} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2`,days:(t,s)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${t} \u03B1\u03C0\u03CC ${s} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2`,counted:"\u039A\u03AC\u03B8\u03B5 \u03B7\u03BC\u03AD\u03C1\u03B1 \u03BC\u03B5\u03C4\u03C1\u03B9\u03AD\u03C4\u03B1\u03B9 \u03BC\u03B5\u03C4\u03AC \u03C4\u03B1 \u03BC\u03B5\u03C3\u03AC\u03BD\u03C5\u03C7\u03C4\u03B1.",listened:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2"}})});var Zn,ma,Oe,Js=p(()=>{"use strict";b();H();qe();ne();D();L();O();Ee();P();z();Jn();Zn=30,ma=_`
  .lead {
    margin-top: -10px;
    font-size: 1.1rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 20px 40px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-weight: 700;
  }
  .done .number {
    background: var(--accent);
    color: var(--on-accent);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin-top: 6px;
    text-align: center;
  }
  .days i {
    display: block;
    height: 36px;
    border-radius: 6px;
    background: linear-gradient(0deg, var(--accent) var(--heard, 0%), transparent 0), var(--hatch);
  }
  .days .ahead {
    border: 1px dashed var(--rule);
    background: none;
  }
`,Oe=class extends N{constructor(){super(...arguments);this.preview=!1;this.connectedWhileHidden=!0;this.progress=new v(this,()=>({type:"homesense/progress"}),{after:()=>[this.household?.week,this.household?.rooms],fresh:e=>e?.lit?void 0:Zn});this.me=new v(this,()=>({type:"homesense/residents/get"}),{after:()=>this.progress.answer,fresh:()=>this.hidden?void 0:Zn})}updated(){let o=this.parentElement?.localName==="hui-card"&&!this.preview&&(!this.household||(this.progress.answer?.lit??!0));if(o===this.hidden)return;this.hidden=o;let n={value:!o};this.dispatchEvent(new CustomEvent("card-visibility-changed",{detail:n,bubbles:!0,composed:!0}))}body({week:e}){let[o,n,r]=[this.progress.answer,this.me.answer,ws(this.hass)];if(!o)return this.pending(this.progress.failure);let i=[{...r.sentinel,done:o.sentinels>0,link:Ie(this.hass)},{...r.join,done:!!n?.consents.reflection},{...r.enrol,done:!!n?.enrolled},{...r.others,done:o.residents>1}],a=o.sentinels&&o.residents>1?o.earliest:null,d=a&&Z(a,this.hass,{weekday:"long",day:"numeric",month:"long"}),c=m=>Math.max(...Object.values(e.lamps).map(w=>w[m])),u=(m,w)=>l`<label
        >${w(c(m),e.needs[m])}<progress max=${e.needs[m]} value=${c(m)}></progress
      ></label>`;return l`<p class="lead">${o.lit?r.lit:d?r.earliest(d):r.notYet}</p>
      <div class="columns">
        <ol class="stack" role="list" aria-label=${r.steps}>
          ${i.map((m,w)=>l`<li class="row ${m.done?"done":""}">
                <span class="number" role="img" aria-label=${m.done?r.done:r.toDo}>
                  ${m.done?f("tick"):w+1}
                </span>
                <p><b>${m.name}</b><small>${m.help} ${m.done?h:m.link}</small></p>
              </li>`)}
        </ol>
        <section class="stack">
          <p><b>${r.heard}</b><small>${r.counted}</small></p>
          ${u("exchanges",r.conversations)} ${u("days",r.days)} ${this.days(o)}
        </section>
      </div>`}days({days:e}){let o=({day:n,coverage:r})=>l`<li>
        <i class=${r===null?"ahead":""} style=${F({"--heard":`${100*(r??0)}%`})}></i>
        <small>${Z(n,this.hass,{weekday:"short"})}</small>
        ${r===null?h:l`<span class="unseen">${et(r,this.hass)}</span>`}
      </li>`;return l`<div>
      <p id="listened">${ws(this.hass).listened}</p>
      <ul class="days" role="list" aria-labelledby="listened">
        ${e.map(o)}
      </ul>
    </div>`}};Oe.kind={tag:"homesense-first-week-card",words:ws,size:7,minColumns:9},Oe.styles=[E,I,ma],g([T({type:Boolean})],Oe.prototype,"preview",2)});var Xn,er=p(()=>{"use strict";b();Xn=_`
  .sentinels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
    gap: 8px;
  }
  .sentinels .icon {
    width: 38px;
    height: 38px;
    padding: 8px;
    border-radius: 50%;
    background: var(--wash);
  }
  .sentinels li {
    gap: 12px;
    padding: 10px 12px;
  }
  [data-health="listening"] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sentinels .warn .icon {
    background: var(--amber);
    color: #3a2600;
  }
  .warn small {
    color: inherit;
  }
  .filters {
    gap: 8px 24px;
    margin-top: -8px;
  }
  .room {
    gap: 4px;
  }
  .lane {
    display: grid;
    grid-template-columns: 6.2em 1fr;
    align-items: center;
    gap: 4px;
  }
  .lane div {
    position: relative;
    height: 18px;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--wash);
  }
  .lane div > * {
    position: absolute;
    height: 100%;
    white-space: nowrap;
  }
  .axis {
    margin-bottom: -12px;
  }
  .axis div {
    box-shadow: none;
  }
  .axis small {
    padding-left: 4px;
    border-left: 1px solid var(--rule);
    font-size: 0.86rem;
  }
  .listened div {
    height: 6px;
    --sound: rgba(127, 127, 127, 0.6);
  }
  .heard {
    background: var(--wash);
  }
  .bar,
  .swatch {
    border-radius: 5px;
    background: var(--sound, var(--soft));
  }
  .swatch {
    width: 10px;
    height: 10px;
  }
  .kinds .chip[aria-pressed="true"] {
    background-color: var(--tint);
    color: inherit;
  }
  .kinds .chip[aria-pressed="false"] {
    color: var(--soft);
    text-decoration: line-through;
  }
  /* No green or amber: these are not lamps. */
  .cooking {
    --sound: #d1663f;
  }
  .water_use {
    --sound: #3a93cf;
  }
  .media {
    --sound: #8a6fd1;
  }
  .laughter {
    --sound: #d65c93;
  }
  .dog {
    --sound: #9c7d5c;
  }
  .alarm {
    --sound: var(--danger);
  }
`});function st(t,s){let e=[];return t.forEach((o,n)=>{if(!s(o))return;let r=e[e.length-1];r?.[1]===n-1?r[1]=n:e.push([n,n])}),e}var Zs=p(()=>{"use strict"});function sr(t,s){let e=(o,n)=>Xs(t,n)%pa?h:l`<small style=${ys(t,[n,n])}>${Nt(Xs(t,n),s)}</small>`;return l`<div class="lane axis" aria-hidden="true">
    <span></span>
    <div>${t.hours.map(e)}</div>
  </div>`}function or(t,s,e,o){let n=He(o),r=s.slice(0,t.hours_over),i=(a,d,c)=>{let u=st(r,c),m=u.map(([w,$])=>[w,$+1].map(S=>Nt(Xs(t,S),o)).join("\u2013"));return l`<div class="lane ${a}" role="img" aria-label="${d}: ${m.join(", ")||n.none}">
      <small>${d}</small>
      <div>
        ${st(r,w=>w!==null).map(w=>l`<i class="heard" style=${ys(t,w)}></i>`)}
        ${st(r,w=>w===null).map(w=>l`<i class="gap" style=${ys(t,w)}></i>`)}
        ${u.map((w,$)=>l`<i class="bar" title=${m[$]} style=${ys(t,w)}></i>`)}
      </div>
    </div>`};return[i("listened",n.listened,a=>a!==null),e.filter(a=>r.some(d=>d?.includes(a))).map(a=>i(a,n.sound[a],d=>!!d?.includes(a)))]}var tr,pa,Xs,ys,nr=p(()=>{"use strict";b();qe();L();Zs();gs();tr=["cooking","water_use","media","laughter","dog","alarm"],pa=6,Xs=(t,s)=>Number(t.hours[s]?.slice(11,13)??0),ys=(t,[s,e])=>F({left:`${100*s/t.hours.length}%`,width:`${100*(e+1-s)/t.hours.length}%`})});function fa({name:t,room:s,online:e},{problems:o,pause:n,rooms:r,ready:i,broker:a}){let d=u=>o.some(m=>m.kind===u&&m.subject===t),c=r.find(u=>u.id===s)?.mode??"off";return d("sentinel_clash")?"clash":!e||!a?"offline":d("sentinel_deaf")?"deaf":c==="off"?c:n.paused?"paused":i?c==="full"?"listening":c:"starting"}var ua,ga,rr,re,eo=p(()=>{"use strict";b();H();ne();D();L();O();P();z();W();er();nr();gs();ua=10,ga=300,rr={listening:"microphone",safety_only:"shield",off:"muted",paused:"muted",starting:"clock"};re=class extends N{constructor(){super(...arguments);this.muted=[];this.sentinels=new v(this,()=>({type:"homesense/sentinels/list"}),{fresh:()=>ua});this.house=new v(this,()=>({type:"homesense/house/day",day:this.day}),{after:()=>this.household?.rooms,fresh:()=>ga})}updated(){this.house.failure?.code==="not_found"&&(this.day=void 0)}body(e){let[o,n,r]=[this.sentinels.answer?.sentinels,this.house.answer,He(this.hass)];if(!o)return this.pending(this.sentinels.failure);if(!o.length)return l`<p class="notice">
        ${f("microphone")}<span>${k(this.hass).noSentinel} ${Ie(this.hass)}</span>
      </p>`;let i=d=>{let c=fa(d,e);return l`<li class="notice ${rr[c]?"":"warn"}" data-health=${c}>
        ${f(rr[c]??"warning")}
        <p><b>${d.name}</b><small>${r.health[c]}</small></p>
      </li>`},a=e.problems.some(d=>d.kind==="falling_behind");return l`<ul class="sentinels" role="list" aria-label=${r.sentinels}>
        ${o.map(i)}
      </ul>
      ${a?l`<p class="notice warn">${f("clock")}${r.behind}</p>`:h}
      ${n?this.sounds(n,e):this.pending(this.house.failure)}`}sounds(e,{ready:o,models:n}){let r=He(this.hass),i=e.rooms.flatMap(({hours:x,...A})=>x?[{...A,hours:x}]:[]),a=e.rooms.filter(x=>!x.hours).map(x=>x.name),d=i.find(x=>x.id===this.room),c=d?[d]:i,u=tr.filter(x=>c.some(A=>A.hours.some(de=>de?.includes(x)))),m=u.filter(x=>!this.muted.includes(x)),w=x=>()=>this.muted=this.muted.includes(x)?this.muted.filter(A=>A!==x):[...this.muted,x],$=l`<div class="wrap" role="group" aria-label=${r.rooms}>
      ${j(r.all,!d,()=>this.room=void 0)}
      ${i.map(x=>j(x.name,x===d,()=>this.room=x.id))}
    </div>`,S=l`<div class="wrap kinds" role="group" aria-label=${r.kinds}>
      ${u.map(x=>j(l`<i class="swatch ${x}"></i>${r.sound[x]}`,m.includes(x),w(x)))}
    </div>`;return l`<div class="header ruled">
        <h3>${r.day}</h3>
        ${this.days(e)}
      </div>
      <div class="header filters">${i.length>1?$:h} ${u.length?S:h}</div>
      ${c.length?sr(e,this.hass):h}
      ${c.map(x=>l`<section class="room stack">
            <h4>${x.name}</h4>
            ${or(e,x.hours,m,this.hass)}
          </section>`)}
      <div class="key" aria-hidden="true">
        <span><i class="gap"></i>${k(this.hass).unheard}</span>
      </div>
      <small>
        ${o&&!n.sounds?r.soundsOff:h}
        ${a.length?r.hidden(a.join(", ")):h} ${r.never}
      </small>`}days({day:e,first_day:o,last_day:n}){let r=He(this.hass),i=a=>o<=a&&a<=n?()=>this.day=a===n?void 0:a:void 0;return pt(e===n?r.today:Z(e,this.hass,{weekday:"short",day:"numeric",month:"short"}),{label:r.earlier,go:i(Se(e,-1))},{label:r.later,go:i(Se(e,1))})}};re.kind={tag:"homesense-house-card",words:He,size:12,minColumns:9},re.styles=[E,I,Xn],g([y()],re.prototype,"day",2),g([y()],re.prototype,"room",2),g([y()],re.prototype,"muted",2)});function to(t,s){let[e,o]=[0,0];return n=>{let r=[];for(let i of n){for(;o<s;o+=t)r.push(e+(i-e)*o/s);[e,o]=[i,o-s]}return r}}function ir(t){let s=new DataView(new ArrayBuffer(2*t.length));return t.forEach((e,o)=>{s.setInt16(2*o,Math.max(-32768,Math.min(32767,Math.round(e*32768))),!0)}),new Uint8Array(s.buffer)}function ar(t){let s=new DataView(Uint8Array.from(atob(t),e=>e.charCodeAt(0)).buffer);return Float32Array.from({length:s.byteLength>>1},(e,o)=>s.getInt16(2*o,!0)/32768)}var lr=p(()=>{"use strict"});function bs(){return window.isSecureContext?"mediaDevices"in navigator&&"AudioContext"in window?void 0:"unsupported":"insecure"}var cr,wa,ya,va,ba,so,$a,vs,oo=p(()=>{"use strict";lr();cr=480,wa=7e3,ya=[-5.72,-3.01,5.72],va=.1,ba=.7,so=1024,$a=`registerProcessor("tap", class extends AudioWorkletProcessor {
  block = new Float32Array(${so});
  filled = 0;
  process([[input = new Float32Array(128)]]) {
    for (const sample of input) {
      this.block[this.filled++] = sample;
      if (this.filled < ${so}) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    return true;
  }
});`;vs=class{constructor(){this.context=new AudioContext;this.speaker=this.lowPass(this.context.destination);this.widen=to(16e3,this.context.sampleRate);this.nodes=[];this.closed=!1;this.due=0}async open(s,e){this.resume();let o={echoCancellation:!0,noiseSuppression:!0,autoGainControl:!0,channelCount:1},n=this.stream=await navigator.mediaDevices.getUserMedia({audio:o});if(this.closed){this.close();return}for(let c of n.getTracks())c.addEventListener("ended",e);let[r,i]=[to(this.context.sampleRate,16e3),[]],a=await this.tap(c=>{for(i.push(...r(c));i.length>=cr;)s(ir(i.splice(0,cr)))}),d=this.context.createMediaStreamSource(n);d.connect(this.lowPass(a)),a.connect(this.context.destination),this.nodes=[d,a],this.resume(),this.keepAwake()}play(s){let{currentTime:e,sampleRate:o}=this.context,n=this.widen(ar(s));if(!n.length||this.due>(e+ba)*o)return;this.due<=e*o&&(this.due=Math.round((e+va)*o));let[r,i]=[this.context.createBufferSource(),this.context.createBuffer(1,n.length,o)];i.getChannelData(0).set(n),r.buffer=i,r.connect(this.speaker),r.start(this.due/o),this.due+=n.length}close(){this.closed=!0;for(let s of this.stream?.getTracks()??[])s.stop();for(let s of this.nodes.splice(0))s.disconnect();this.awake?.release().catch(()=>{}),this.context.close().catch(()=>{})}resume(){this.context.resume().catch(()=>{})}async keepAwake(){"wakeLock"in navigator&&(this.awake=await navigator.wakeLock.request("screen").catch(()=>{})),this.closed&&this.close()}lowPass(s){return ya.reduce((e,o)=>{let n=new BiquadFilterNode(this.context,{frequency:Math.min(wa,.45*this.context.sampleRate),Q:o});return n.connect(e),n},s)}async tap(s){let e=URL.createObjectURL(new Blob([$a],{type:"text/javascript"}));try{await this.context.audioWorklet.addModule(e);let o=new AudioWorkletNode(this.context,"tap",{channelCount:1,channelCountMode:"explicit"});return o.port.onmessage=n=>{s(n.data)},o}catch{let o=this.context.createScriptProcessor(2*so,1,1);return o.onaudioprocess=n=>{s(n.inputBuffer.getChannelData(0))},o}finally{URL.revokeObjectURL(e)}}}});var xa,ka,$s,hr=p(()=>{"use strict";oo();xa=32e3,ka={NotAllowedError:"microphone_denied",SecurityError:"microphone_denied",NotFoundError:"microphone_missing"},$s=class{constructor(s,e,o,n={type:"homesense/call",resident_id:s.id}){this.person=s;this.connection=e;this.changed=o;this.message=n;this.stage="microphone";this.reason="";this.connected=!0;this.hangUp=()=>{this.end("you")};this.take=s=>{if(!this.over)switch(s.type){case"ready":this.handler=s.handler_id;break;case"audio":this.stage==="open"&&this.handset?.play(s.pcm);break;case"ringing":case"open":this.stage=s.type,s.type==="open"&&(this.opened=Date.now()),this.tick();break;case"refused":case"ended":this.end(s.reason,s.type)}};this.tick=()=>{this.changed(),this.stage==="open"&&window.setTimeout(this.tick,1e3-(Date.now()-(this.opened??0))%1e3)};this.send=s=>{let{socket:e}=this.connection;this.stage!=="open"||this.handler===void 0||e?.readyState!==WebSocket.OPEN||e.bufferedAmount<=xa&&e.send(Uint8Array.of(this.handler,...s))};this.drop=()=>{this.connected=!1,this.end("disconnected")};e.addEventListener("disconnected",this.drop),window.addEventListener("pagehide",this.hangUp),this.dial()}get over(){return this.stage==="refused"||this.stage==="ended"}end(s,e="ended"){this.over||([this.stage,this.reason]=[e,s],this.handset?.close(),window.removeEventListener("pagehide",this.hangUp),this.connection.removeEventListener("disconnected",this.drop),this.leave(),this.changed())}async dial(){try{this.handset=new vs,await this.handset.open(this.send,()=>{this.end("microphone_lost")})}catch(s){this.end(ka[s.name]??"microphone_failed","refused")}this.over||(this.stage="dialling",this.changed(),this.connection.subscribeMessage(this.take,this.message,{resubscribe:!1}).then(s=>{this.unsubscribe=s,this.over&&this.leave()},s=>{this.end(s.code??"other","refused")}))}leave(){this.connected&&this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0}}});var mr,pr=p(()=>{"use strict";mr={picker:{name:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 HomeSense",description:"\u039A\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03BD \u03AE \u03C3\u03C4\u03B5\u03AF\u03BB\u03C4\u03B5 \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1, \u03CC\u03C0\u03BF\u03C5 \u03BA\u03B9 \u03B1\u03BD \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03C3\u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9."},title:"\u0395\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1",nobody:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03B3\u03AF\u03BD\u03B5\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2 \u03AC\u03BB\u03BB\u03BF\u03C2. \u039F \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",tooOld:"\u0397 \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03BD\u03B5\u03CC\u03C4\u03B5\u03C1\u03BF \u03C0\u03C1\u03CC\u03C3\u03B8\u03B5\u03C4\u03BF HomeSense.",call:"\u039A\u03BB\u03AE\u03C3\u03B7",callName:t=>`\u039A\u03BB\u03AE\u03C3\u03B7: ${t}`,hangUp:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03B9\u03C3\u03BC\u03CC\u03C2",close:"\u039A\u03BB\u03B5\u03AF\u03C3\u03B9\u03BC\u03BF",takeTurns:"\u0391\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC. \u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03B7\u03C7\u03BF\u03B3\u03C1\u03B1\u03C6\u03BF\u03CD\u03BD\u03C4\u03B1\u03B9 \u03C0\u03BF\u03C4\u03AD.",place:{unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",probably:t=>`\u039C\u03AC\u03BB\u03BB\u03BF\u03BD: ${t}`,now:"\u03BC\u03CC\u03BB\u03B9\u03C2 \u03C4\u03CE\u03C1\u03B1",ago:t=>`\u03C0\u03C1\u03B9\u03BD \u03B1\u03C0\u03CC ${t}`},hindrance:{insecure:"\u039F\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03AE\u03B3\u03B7\u03C3\u03B7\u03C2 \u03B4\u03B5\u03BD \u03C4\u03BF \u03B4\u03AF\u03BD\u03BF\u03C5\u03BD \u03C3\u03B5 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1 \u03BC\u03B5 \u03B1\u03C0\u03BB\u03CC HTTP. \u0393\u03B9\u03B1 \u03BD\u03B1 \u03BA\u03B1\u03BB\u03AD\u03C3\u03B5\u03C4\u03B5, \u03B1\u03BD\u03BF\u03AF\u03BE\u03C4\u03B5 \u03C4\u03BF Home Assistant \u03C3\u03B5 \u03B4\u03B9\u03B5\u03CD\u03B8\u03C5\u03BD\u03C3\u03B7 https://. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE.",unsupported:"\u0391\u03C5\u03C4\u03CC \u03C4\u03BF \u03C0\u03C1\u03CC\u03B3\u03C1\u03B1\u03BC\u03BC\u03B1 \u03B4\u03B5\u03BD \u03B4\u03AF\u03BD\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B5\u03C2, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03BA\u03B1\u03BB\u03B5\u03AF. \u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03BB\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03BF\u03CD\u03BD \u03BA\u03B1\u03B9 \u03B5\u03B4\u03CE."},stage:{microphone:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03B3\u03B9\u03B1 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2\u2026",dialling:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B7\u2026",ringing:"\u03A7\u03C4\u03C5\u03C0\u03AC\u2026",open:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u03A3\u03B1\u03C2 \u03B1\u03BA\u03BF\u03CD\u03BD."},refused:{no_consent:"\u0394\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1. \u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03C4\u03BF \u03BA\u03AC\u03BD\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03BA\u03AC\u03C1\u03C4\u03B1 \xAB\u0395\u03B3\u03CE\xBB.",paused:"\u0397 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B3\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2.",no_speaker:"\u039A\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF.",busy:"\u0393\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03AE\u03B4\u03B7 \u03AC\u03BB\u03BB\u03B7 \u03BA\u03BB\u03AE\u03C3\u03B7. \u03A4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03B4\u03AD\u03C7\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03BA\u03AC\u03B8\u03B5 \u03C6\u03BF\u03C1\u03AC.",not_found:"\u0394\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03B9\u03B1 \u03BC\u03AD\u03BB\u03BF\u03C2 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD.",not_allowed:"\u0391\u03C5\u03C4\u03CC\u03C2 \u03BF \u03BB\u03BF\u03B3\u03B1\u03C1\u03B9\u03B1\u03C3\u03BC\u03CC\u03C2 \u03B4\u03B5\u03BD \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03B1\u03BB\u03B5\u03AF.",microphone_denied:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03B5\u03C0\u03B9\u03C4\u03C1\u03AC\u03C0\u03B7\u03BA\u03B5. \u0395\u03C0\u03B9\u03C4\u03C1\u03AD\u03C8\u03C4\u03B5 \u03C4\u03BF \u03C3\u03C4\u03B9\u03C2 \u03C1\u03C5\u03B8\u03BC\u03AF\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C0\u03C1\u03BF\u03B3\u03C1\u03AC\u03BC\u03BC\u03B1\u03C4\u03BF\u03C2 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03AD\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC.",microphone_missing:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03C3\u03C5\u03C3\u03BA\u03B5\u03C5\u03AE \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF.",microphone_failed:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B4\u03B5\u03BD \u03AC\u03BD\u03BF\u03B9\u03BE\u03B5. \u038A\u03C3\u03C9\u03C2 \u03C4\u03BF \u03C7\u03C1\u03B7\u03C3\u03B9\u03BC\u03BF\u03C0\u03BF\u03B9\u03B5\u03AF \u03AC\u03BB\u03BB\u03B7 \u03B5\u03C6\u03B1\u03C1\u03BC\u03BF\u03B3\u03AE.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03B4\u03B5\u03BD \u03AD\u03B3\u03B9\u03BD\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03BE\u03B1\u03BD\u03AC."},ended:{you:"\u03A4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03B1\u03C4\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",hung_up:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C4\u03B5\u03C1\u03BC\u03B1\u03C4\u03AF\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C0\u03CC \u03C4\u03B7\u03BD \u03AC\u03BB\u03BB\u03B7 \u03C0\u03BB\u03B5\u03C5\u03C1\u03AC.",no_answer:"\u0394\u03B5\u03BD \u03B1\u03C0\u03AC\u03BD\u03C4\u03B7\u03C3\u03B5 \u03BA\u03B1\u03BD\u03B5\u03AF\u03C2.",silence:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03BC\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03BC\u03B5\u03B3\u03AC\u03BB\u03B7 \u03C3\u03B9\u03C9\u03C0\u03AE.",time_limit:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03C6\u03C4\u03B1\u03C3\u03B5 \u03C4\u03BF \u03CC\u03C1\u03B9\u03BF \u03C4\u03C9\u03BD 15 \u03BB\u03B5\u03C0\u03C4\u03CE\u03BD.",paused:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03BC\u03C0\u03AE\u03BA\u03B5 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.",interrupted:"\u039C\u03B9\u03B1 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03C5\u03C3\u03B1 \u03B1\u03BD\u03B1\u03BA\u03BF\u03AF\u03BD\u03C9\u03C3\u03B7 \u03B4\u03B9\u03AD\u03BA\u03BF\u03C8\u03B5 \u03C4\u03B7\u03BD \u03BA\u03BB\u03AE\u03C3\u03B7.",lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B5.",disconnected:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C7\u03AC\u03B8\u03B7\u03BA\u03B5 \u03B7 \u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7 \u03BC\u03B5 \u03C4\u03BF Home Assistant.",microphone_lost:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5 \u03B5\u03C0\u03B5\u03B9\u03B4\u03AE \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B7\u03C3\u03B5 \u03C4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03CC \u03C3\u03B1\u03C2.",other:"\u0397 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03AD\u03BB\u03B7\u03BE\u03B5."},message:{name:"\u039C\u03AE\u03BD\u03C5\u03BC\u03B1",to:t=>`\u039C\u03AE\u03BD\u03C5\u03BC\u03B1 \u03C0\u03C1\u03BF\u03C2: ${t}`,ifUnknown:"\u0391\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03AC\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",fallback:{wait:"\u0391\u03BD\u03B1\u03BC\u03BF\u03BD\u03AE \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1",everywhere:"\u039D\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03C0\u03B1\u03BD\u03C4\u03BF\u03CD",phone:"\u03A3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF"},send:"\u0391\u03C0\u03BF\u03C3\u03C4\u03BF\u03BB\u03AE",sending:"\u0391\u03C0\u03BF\u03C3\u03C4\u03AD\u03BB\u03BB\u03B5\u03C4\u03B1\u03B9\u2026",cloud:"\u03A4\u03BF \u03B5\u03BA\u03C6\u03C9\u03BD\u03B5\u03AF \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant. \u0391\u03C5\u03C4\u03AE \u03BA\u03B1\u03B9 \u03BF\u03B9 \u03B5\u03B9\u03B4\u03BF\u03C0\u03BF\u03B9\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03BF\u03C5 \u03C4\u03B7\u03BB\u03B5\u03C6\u03CE\u03BD\u03BF\u03C5 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C5\u03C0\u03B7\u03C1\u03B5\u03C3\u03AF\u03B5\u03C2 cloud.",played:"\u03A4\u03BF \u03BC\u03AE\u03BD\u03C5\u03BC\u03B1 \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",pushed:"\u03A3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5 \u03C3\u03C4\u03BF \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",waiting:{not_heard:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BE\u03B1\u03BD\u03AC \u03B7 \u03C6\u03C9\u03BD\u03AE \u03C4\u03BF\u03C5 \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",no_speaker:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03B2\u03C1\u03B5\u03B8\u03B5\u03AF \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03C3\u03B5 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF \u03BC\u03B5 \u03B7\u03C7\u03B5\u03AF\u03BF, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",quiet_hours:"\u0395\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2. \u0398\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03B1\u03BD \u03C4\u03B5\u03BB\u03B5\u03B9\u03CE\u03C3\u03BF\u03C5\u03BD \u03BC\u03AD\u03C3\u03B1 \u03C3\u03B5 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1.",busy:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03C4\u03B7 \u03C3\u03B5\u03B9\u03C1\u03AC \u03C4\u03BF\u03C5.",private:"\u03A0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C6\u03B8\u03B7\u03BA\u03B5. \u039F \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2 \u03B4\u03B5\u03BD \u03BC\u03BF\u03B9\u03C1\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03CC \u03C4\u03BF\u03C5, \u03BF\u03C0\u03CC\u03C4\u03B5 \u03B4\u03B5\u03BD \u03B8\u03B1 \u03BC\u03AC\u03B8\u03B5\u03C4\u03B5 \u03B1\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",other:"\u03A0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9, \u03AD\u03C9\u03C2 \u03BC\u03AF\u03B1 \u03CE\u03C1\u03B1."},failed:{no_consent:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03AD\u03C7\u03B5\u03B9 \u03C3\u03C5\u03BC\u03C6\u03C9\u03BD\u03AE\u03C3\u03B5\u03B9 \u03C3\u03C4\u03B7\u03BD \u03B5\u03BD\u03B4\u03BF\u03B5\u03C0\u03B9\u03BA\u03BF\u03B9\u03BD\u03C9\u03BD\u03AF\u03B1.",no_speaker:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03B7\u03C7\u03B5\u03AF\u03BF \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF.",no_audio:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B7 \u03C3\u03CD\u03BD\u03B8\u03B5\u03C3\u03B7 \u03BF\u03BC\u03B9\u03BB\u03AF\u03B1\u03C2 \u03C4\u03BF\u03C5 Home Assistant \u03B4\u03B5\u03BD \u03AD\u03B4\u03C9\u03C3\u03B5 \u03AE\u03C7\u03BF. \u0395\u03BB\u03AD\u03B3\u03BE\u03C4\u03B5 \u03CC\u03C4\u03B9 \u03AD\u03C7\u03B5\u03B9 \u03C1\u03C5\u03B8\u03BC\u03B9\u03C3\u03C4\u03B5\u03AF.",no_phone:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B4\u03B5\u03BD \u03B2\u03C1\u03AD\u03B8\u03B7\u03BA\u03B5 \u03C4\u03B7\u03BB\u03AD\u03C6\u03C9\u03BD\u03BF.",quiet_hours:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03B5\u03AF\u03BD\u03B1\u03B9 \u03CE\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2.",busy:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5: \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD \u03C0\u03AC\u03C1\u03B1 \u03C0\u03BF\u03BB\u03BB\u03AC \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1.",other:"\u0394\u03B5\u03BD \u03C3\u03C4\u03AC\u03BB\u03B8\u03B7\u03BA\u03B5."}},household:"\u0393\u03B9\u03B1 \u03CC\u03BB\u03BF \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",quiet:{name:"\u038F\u03C1\u03B5\u03C2 \u03B7\u03C3\u03C5\u03C7\u03AF\u03B1\u03C2",help:"\u03A4\u03B1 \u03BC\u03B7\u03BD\u03CD\u03BC\u03B1\u03C4\u03B1 \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03BF\u03C5\u03BD, \u03B5\u03BA\u03C4\u03CC\u03C2 \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B5\u03C0\u03B5\u03AF\u03B3\u03BF\u03BD\u03C4\u03B1, \u03BA\u03B1\u03B9 \u03BC\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B7 \u03C7\u03C4\u03C5\u03C0\u03AC \u03BC\u03CC\u03BD\u03BF \u03CC\u03C0\u03BF\u03C5 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9 \u03BF \u03C0\u03B1\u03C1\u03B1\u03BB\u03AE\u03C0\u03C4\u03B7\u03C2."},carry:{name:"\u039C\u03B5\u03C4\u03B1\u03C6\u03BF\u03C1\u03AC \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03C9\u03BD",help:"\u039C\u03B9\u03B1 \u03B5\u03C1\u03CE\u03C4\u03B7\u03C3\u03B7 \u03C0\u03BF\u03C5 \u03B1\u03C1\u03C7\u03AF\u03B6\u03B5\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03CC\u03BD\u03BF\u03BC\u03B1 \u03BA\u03AC\u03C0\u03BF\u03B9\u03BF\u03C5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03B5\u03BA\u03B5\u03AF \u03C0\u03BF\u03C5 \u03B2\u03C1\u03AF\u03C3\u03BA\u03B5\u03C4\u03B1\u03B9, \u03B1\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B3\u03BD\u03C9\u03C3\u03C4\u03CC \u03CC\u03C4\u03B9 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF."}}});var ur,gr=p(()=>{"use strict";ur={picker:{name:"HomeSense intercom",description:"Call someone, or send a message, to wherever they are at home."},title:"Intercom",nobody:"Nobody else has joined yet. Each person joins in the Me card.",tooOld:"The intercom needs a newer HomeSense add-on.",call:"Call",callName:t=>`Call ${t}`,hangUp:"Hang up",close:"Close",takeTurns:"One side is heard at a time. Calls are never recorded.",place:{unknown:"Room not known",probably:t=>`Probably ${t}`,now:"just now",ago:t=>`${t} ago`},hindrance:{insecure:"Calls need a microphone, and browsers give none to a page on plain HTTP. Open Home Assistant at an https:// address to call. Messages work here.",unsupported:"This browser or app gives pages no microphone, so it cannot call. Messages work here."},stage:{microphone:"Waiting for your microphone\u2026",dialling:"Calling\u2026",ringing:"Ringing\u2026",open:"The call is open. They can hear you."},refused:{no_consent:"They have not agreed to the intercom. They can do so in the Me card.",paused:"Listening is paused, so no call can be made.",no_speaker:"No room that they take calls in has a sentinel with a speaker.",busy:"Another call is under way. The house takes one at a time.",not_found:"They are no longer a resident.",not_allowed:"This login may not make calls.",microphone_denied:"The microphone was not allowed. Allow it in the browser\u2019s or the app\u2019s settings, and call again.",microphone_missing:"This device has no microphone.",microphone_failed:"The microphone could not be opened. Another app may be using it.",other:"The call could not be made. Please try again."},ended:{you:"You hung up.",hung_up:"The call was ended at the other end.",no_answer:"There was no answer.",silence:"The call ended after a long silence.",time_limit:"The call reached its limit of 15 minutes.",paused:"The call ended because listening was paused.",interrupted:"An urgent announcement ended the call.",lost:"The call was cut off.",disconnected:"The call ended because the connection to Home Assistant dropped.",microphone_lost:"The call ended because your microphone stopped.",other:"The call has ended."},message:{name:"Message",to:t=>`Message to ${t}`,ifUnknown:"If their room is not known",fallback:{wait:"Wait, up to an hour",everywhere:"Play it everywhere",phone:"Send to their phone"},send:"Send",sending:"Sending\u2026",cloud:"It is read out by Home Assistant\u2019s text-to-speech. That, and a phone\u2019s notifications, may be cloud services.",played:"It was played.",pushed:"It was sent to their phone.",waiting:{not_heard:"It waits until they are next heard, for up to an hour.",no_speaker:"It waits until they are in a room with a speaker, for up to an hour.",quiet_hours:"It is quiet hours. It plays if they end within the hour.",busy:"It waits for its turn.",private:"It was taken. They do not share their room, so you are not told whether it plays.",other:"It waits, for up to an hour."},failed:{no_consent:"Not sent: they have not agreed to the intercom.",no_speaker:"Not sent: there is no speaker to play it.",no_audio:"Not sent: Home Assistant\u2019s text-to-speech gave no sound. Check that one is set up.",no_phone:"Not sent: their phone could not be reached.",quiet_hours:"Not sent: it is quiet hours.",busy:"Not sent: too many messages are waiting.",other:"It was not sent."}},household:"For the whole household",quiet:{name:"Quiet hours",help:"Messages wait unless they are urgent, and a call rings only where its person is known to be."},carry:{name:"Carry questions",help:"A question that begins with someone\u2019s name is played to them, if they are known to be in another room."}}});var ie,no=p(()=>{"use strict";ee();pr();gr();ie=M(ur,{el:mr})});var _a,Sa,Aa,Fe,fr=p(()=>{"use strict";b();H();D();O();ke();z();no();_a=300,Sa=["wait","everywhere","phone"],Aa=_`
  .text {
    flex: 3 1 260px;
  }
  .field:not(.text) {
    flex-basis: 170px;
  }
`,Fe=class extends te{constructor(){super(...arguments);this.sending=!1;this.send=X((e,o)=>{let n=e("text");if(!n||this.busy)return;[this.sending,this.result]=[!0,void 0];let r={type:"homesense/announce",residents:[this.person.id],text:n,if_unknown:e("fallback")};this.act(r,({results:[i]})=>{[this.sending,this.result]=[!1,i],i?.outcome!=="failed"&&e("text")===n&&o.reset()})})}firstUpdated(){this.renderRoot.querySelector("input")?.focus()}get busy(){return this.sending&&!this.failure}render(){let e=ie(this.hass).message;return l`<div class="panel stack">
      <form class="wrap" @submit=${this.send}>
        <label class="field text">
          ${e.to(this.person.name)}
          <input name="text" required maxlength=${_a} autocomplete="off" enterkeyhint="send" />
        </label>
        <label class="field">
          ${e.ifUnknown}
          <select name="fallback">
            ${Sa.map(o=>l`<option value=${o}>${e.fallback[o]}</option>`)}
          </select>
        </label>
        <button class="primary" aria-disabled=${this.busy}>${e.send}</button>
      </form>
      <div aria-live="polite">${this.outcome()}</div>
      ${this.trouble()}
    </div>`}outcome(){let[e,{result:o}]=[ie(this.hass).message,this];if(!o)return l`<small>${this.busy?e.sending:e.cloud}</small>`;let{outcome:n,reason:r,phone:i}=o,a=n==="played"?{}:e[n],d=n==="played"?i?e.pushed:e.played:a[r??""]??a.other,c={played:"tick",waiting:"clock",failed:"warning"}[n];return d?l`<p class="row">${f(c)}${d}</p>`:h}};Fe.styles=[E,Aa],g([T({attribute:!1})],Fe.prototype,"person",2),g([y()],Fe.prototype,"sending",2),g([y()],Fe.prototype,"result",2)});function io({stage:t,reason:s},e){let o=e[t==="refused"?t:"ended"];return o[s]??o.other}function wr(t,s,e){let{person:o,stage:n,opened:r,over:i}=t,a=n==="open"&&r?(Date.now()-r)/1e3:void 0;return l`<div class="call panel" data-stage=${n}>
    ${ro(o.name)}<b>${o.name}</b>
    <p id="stage" role="status">${n==="refused"||n==="ended"?io(t,s):s.stage[n]}</p>
    ${a===void 0?h:l`<p role="timer">${ct(a)}</p>
            <small>${s.takeTurns}</small>`}
    <button class=${i?"":"danger"} aria-describedby="stage" @click=${i?e:t.hangUp}>
      ${i?s.close:s.hangUp}
    </button>
  </div>`}var ro,yr=p(()=>{"use strict";b();L();ro=t=>l`<span class="initial" aria-hidden="true">${Array.from(t)[0]}</span>`});var vr,br=p(()=>{"use strict";b();vr=_`
  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 500;
  }
  .call {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 10px;
    padding: 24px 16px;
    text-align: center;
  }
  .call .initial {
    width: 72px;
    height: 72px;
    margin-bottom: 4px;
    font-size: 2rem;
  }
  .call[data-stage="open"] .initial {
    background: var(--green);
    color: var(--on-green);
  }
  .call b {
    font-size: 1.2rem;
  }
  .call button {
    min-width: 160px;
    min-height: 48px;
    margin-top: 6px;
    border-radius: 24px;
  }
  [role="timer"] {
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
  }
  @media (prefers-reduced-motion: no-preference) {
    .call[data-stage="ringing"] .initial {
      animation: ring 1.6s ease-out infinite;
    }
  }
  @keyframes ring {
    from {
      box-shadow: 0 0 0 0 var(--accent);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  [aria-expanded="true"] {
    background-color: var(--tint);
  }
  .person button {
    flex: none;
  }
  .person .primary[aria-disabled="true"] {
    border-color: var(--rule);
    color: inherit;
  }
  details.ruled {
    margin-bottom: -8px;
    padding-top: 7px;
  }
  details .stack {
    padding: 4px 0 8px;
  }
  @container (max-width: 440px) {
    .person button {
      width: 44px;
      height: 44px;
      padding: 0;
      border-radius: 50%;
    }
    .person button span {
      display: none;
    }
  }
`});var Ta,Ea,fe,ao=p(()=>{"use strict";b();H();Rt();ne();D();L();O();ke();P();ht();z();hr();oo();fr();yr();br();no();C("homesense-intercom-message",Fe);Ta=60,Ea=.75,fe=class extends N{constructor(){super(...arguments);this.me=new v(this,()=>({type:"homesense/residents/get"}));this.everyone=new v(this,()=>({type:"homesense/residents/list"}),{fresh:()=>Ta})}disconnectedCallback(){super.disconnectedCallback(),this.call?.hangUp(),this.call=void 0}willUpdate(e){super.willUpdate(e),this.household||this.call?.end("lost")}dial(e){bs()||this.call?.over===!1||(this.call=new $s(e,this.hass.connection,()=>{this.requestUpdate()}),this.focusOn(".call button"))}absent(){return[this.call&&l`<p role="alert">${io(this.call,ie(this.hass))}</p>`,super.absent()]}body(e){let[o,{voice:n},r]=[ie(this.hass),e,pe(e,this.hass)];if(!n)return l`<p class="notice">${f("warning")}${o.tooOld}</p>`;if(this.call)return this.calling(this.call);let i=bs(),a=d=>{this.act({type:"homesense/voice/settings",...d})};return l`${r&&l`<p class="notice" role="status">${f(r.icon)}${r.text}</p>`}
      ${i&&l`<p class="notice warn" id="why">${f("muted")}${o.hindrance[i]}</p>`}
      ${this.people(e)}
      <details class="ruled">
        <summary>${o.household}</summary>
        <div class="stack">
          ${gt(o.quiet,n.quiet_hours,this.hass,d=>{a({quiet_hours:d})})}
          ${K(o.carry.name,o.carry.help,n.carry_questions,d=>{a({carry_questions:d})})}
          ${this.trouble()}
        </div>
      </details>`}people(e){let{answer:o,failure:n}=this.everyone;if(!o||!(this.me.answer??this.me.failure))return this.pending(n);let r=o.residents.filter(i=>i.id!==this.me.answer?.id);return r.length?l`<ul class="stack" role="list">
      ${Le(r,i=>i.id,i=>this.person(i,e))}
    </ul>`:l`<p class="soft">${ie(this.hass).nobody}</p>`}person(e,o){let[n,r,i]=[ie(this.hass),this.writing===e.id,!!bs()];return l`<li class="stack">
      <div class="person row">
        ${ro(e.name)}
        <span class="grow"><b>${e.name}</b><small>${this.place(e,o)}</small></span>
        <button
          aria-label=${n.message.to(e.name)}
          aria-expanded=${r}
          @click=${()=>this.writing=r?void 0:e.id}
        >
          ${f("message")}<span>${n.message.name}</span>
        </button>
        <button
          class="primary"
          data-calls=${e.id}
          aria-label=${n.callName(e.name)}
          aria-disabled=${i}
          aria-describedby=${i?"why":h}
          @click=${()=>{this.dial(e)}}
        >
          ${f("phone")}<span>${n.call}</span>
        </button>
      </div>
      ${r?l`<homesense-intercom-message .hass=${this.hass} .person=${e}></homesense-intercom-message>`:h}
    </li>`}place({id:e},{voice:o,rooms:n}){let[r,i]=[ie(this.hass).place,o?.residents.find(c=>c.id===e)];if(!i?.room)return i?r.unknown:h;let a=(n.find(c=>c.id===i.room)??this.hass.areas?.[i.room])?.name??i.room,d=i.age_minutes?r.ago(_e(i.age_minutes,"minute",this.hass)):r.now;return`${(i.confidence??0)<Ea?r.probably(a):a} \xB7 ${d}`}calling(e){return wr(e,ie(this.hass),()=>{[this.call,this.writing]=[void 0,void 0],this.focusOn(`[data-calls="${CSS.escape(e.person.id)}"]`)})}};fe.kind={tag:"homesense-intercom-card",words:ie,size:6,minColumns:9},fe.styles=[E,I,vr],g([y()],fe.prototype,"call",2),g([y()],fe.prototype,"writing",2)});var vt,$r,xr,It=p(()=>{"use strict";vt=["warmth","joy","withdrawal","tension"],$r=["full","safety_only","off"],xr=["reflection","share_room","intercom","care","ambience"]});function Ma({colour:t,progress:s}){switch(t){case"green":return V`<circle class="halo" cx="50" cy="50" r="47"/><circle class="lit" cx="50" cy="50" r="41"/>
        ${kr("m77 83.5 4.2 4.2 7.8-8.7")}`;case"amber":return V`<g transform="rotate(45 50 50)">
          <rect class="halo" x="8" y="8" width="84" height="84" rx="23"/>
          <rect class="lit" x="14" y="14" width="72" height="72" rx="17"/>
        </g>${kr("M83 76v7.5m0 6v.1")}`;case"grey":return V`<circle class="unlit" cx="50" cy="50" r="46" pathLength="36"/>
        ${s?V`<circle class="progress" cx="50" cy="50" r="46" pathLength="1"
                stroke-dasharray="${s} 1" transform="rotate(-90 50 50)"/>`:h}`}}function _r(t,s){return l`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    ${Ma(s)}
    <g class="glyph" transform="translate(28.4 28.4) scale(1.8)">${Ha[t]}</g>
  </svg>`}function Sr(t,s){return l`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class=${t===null?"unlit":"track"} cx="50" cy="50" r="43" pathLength="24" />
    ${t?V`<circle class="arc" cx="50" cy="50" r="43" pathLength="10" stroke-dasharray="${t} 10"
            transform="rotate(-90 50 50)"/>`:h}
    <text x="50" y="61">${s}</text>
  </svg>`}var Ha,kr,Ar=p(()=>{"use strict";b();Ha={warmth:V`<path d="M12 20.5C6 16.2 3 12.8 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 3.8-3 7.2-9 11.5z"/>`,joy:V`<circle cx="12" cy="12" r="4.2"/>
    <path d="M12 2v2.2M12 19.8V22M2 12h2.2M19.8 12H22M4.9 4.9l1.6 1.6M17.5 17.5l1.6 1.6M4.9 19.1l1.6-1.6M17.5 6.5l1.6-1.6"/>`,withdrawal:V`<path fill="none" d="M4 20.5h16M6.5 20.5v-16a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1v16"/>
    <circle cx="14" cy="12.5" r=".5"/>`,tension:V`<path fill="none" d="m2.5 15.5 3.8-8 3.8 9 3.8-9 3.8 9 3.8-8"/>`},kr=t=>V`
  <circle class="badge" cx="83" cy="83" r="14"/><path class="mark" d=${t}/>`});var Ce,xs=p(()=>{"use strict";ee();Ce=M({picker:{name:"HomeSense lamps",description:"The household's week in four lamps: warmth, joy, withdrawal and tension."},title:"Our week",green:{warmth:{word:"Present",detail:"Care and kindness were heard"},joy:{word:"Present",detail:"Shared fun was heard"},withdrawal:{word:"Low",detail:"Green means little shutting out"},tension:{word:"Low",detail:"Green means little friction"}},amber:{warmth:{word:"Worth noticing",detail:"Few warm words were heard"},joy:{word:"Worth noticing",detail:"Little shared fun was heard"},withdrawal:{word:"Worth noticing",detail:"Some shutting out was heard"},tension:{word:"Worth noticing",detail:"Some friction was heard"}},grey:{exchanges:(t,s)=>`${t} of ${s} conversations so far`,exchangesThen:(t,s)=>`${t} of the ${s} conversations needed`,days:(t,s)=>`Talk on ${t} of the ${s} days needed`,cannotJudge:{word:"Cannot tell",detail:"Not yet readable in your language"},noneYet:{word:"None heard yet",detail:"There may be some it missed"},unknown:{word:"Not known",detail:""}},hint:"Tap a lamp to see why",noConnection:"It takes two lit lamps",why:{about:{warmth:"Affection, care, reassurance and thanks. Routine politeness does not count.",joy:"Laughing, playing, teasing and celebrating together.",withdrawal:"Someone reaches out, and the talk is closed down. Silence does not count.",tension:"Criticism, irritation or sarcasm between those present. Calm disagreement does not count."},welcome:(t,s)=>`This week is at ${t}. The lamp is green from ${s} up.`,unwelcome:(t,s)=>`This week is at ${t}. The lamp is green below ${s}.`,higher:t=>`That is more than our usual ${t}.`,usual:t=>`That is about our usual ${t}.`,lower:t=>`That is less than our usual ${t}.`,noUsual:"After three lit weeks it is also compared with our usual.",needs:(t,s)=>`Grey is not green: a lamp needs ${t} conversations on ${s} different days.`,noneYet:"It stays grey until this has been heard once. Until then, having none and missing it look the same.",cannotJudge:"There was enough talk, but this could not be judged in it.",machine:"A machine read the words, and it can misread them.",thisWeek:"This week",ourUsual:"Our usual"}},{el:{picker:{name:"\u039B\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 HomeSense",description:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03C4\u03BF\u03C5 \u03C3\u03C0\u03B9\u03C4\u03B9\u03BF\u03CD \u03C3\u03B5 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2: \u03B6\u03B5\u03C3\u03C4\u03B1\u03C3\u03B9\u03AC, \u03C7\u03B1\u03C1\u03AC, \u03B1\u03C0\u03CC\u03C3\u03C5\u03C1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03C4\u03B1\u03C3\u03B7."},title:"\u0397 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03BC\u03B1\u03C2",green:{warmth:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1 \u03BA\u03B1\u03B9 \u03BA\u03B1\u03BB\u03BF\u03C3\u03CD\u03BD\u03B7"},joy:{word:"\u03A5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B7 \u03B1\u03C0\u03CC\u03C3\u03C4\u03B1\u03C3\u03B7"},tension:{word:"\u03A7\u03B1\u03BC\u03B7\u03BB\u03AE",detail:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9 \u03BB\u03AF\u03B3\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},amber:{warmth:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BB\u03AF\u03B3\u03B1 \u03B6\u03B5\u03C3\u03C4\u03AC \u03BB\u03CC\u03B3\u03B9\u03B1"},joy:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BB\u03AF\u03B3\u03BF \u03BA\u03BF\u03B9\u03BD\u03CC \u03BA\u03AD\u03C6\u03B9"},withdrawal:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u039A\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03CC\u03C0\u03B7\u03BA\u03B1\u03BD"},tension:{word:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",detail:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03BA\u03AC\u03C0\u03BF\u03B9\u03B5\u03C2 \u03C4\u03C1\u03B9\u03B2\u03AD\u03C2"}},grey:{exchanges:(t,s)=>`${t} \u03B1\u03C0\u03CC ${s} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C9\u03C2 \u03C4\u03CE\u03C1\u03B1`,exchangesThen:(t,s)=>`${t} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${s} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,days:(t,s)=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03C3\u03B5 ${t} \u03B1\u03C0\u03CC \u03C4\u03B9\u03C2 ${s} \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9`,cannotJudge:{word:"\u0394\u03B5\u03BD \u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9",detail:"\u0394\u03B5\u03BD \u03B4\u03B9\u03B1\u03B2\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03CC\u03BC\u03B7 \u03C3\u03C4\u03B7 \u03B3\u03BB\u03CE\u03C3\u03C3\u03B1 \u03C3\u03B1\u03C2"},noneYet:{word:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03BA\u03CC\u03BC\u03B7",detail:"\u038A\u03C3\u03C9\u03C2 \u03BA\u03AC\u03C4\u03B9 \u03C4\u03BF\u03C5 \u03BE\u03AD\u03C6\u03C5\u03B3\u03B5"},unknown:{word:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",detail:""}},hint:"\u03A0\u03B1\u03C4\u03AE\u03C3\u03C4\u03B5 \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03B4\u03B5\u03AF\u03C4\u03B5 \u03B3\u03B9\u03B1\u03C4\u03AF",noConnection:"\u03A7\u03C1\u03B5\u03B9\u03AC\u03B6\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B4\u03CD\u03BF \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2",why:{about:{warmth:"\u03A3\u03C4\u03BF\u03C1\u03B3\u03AE, \u03C6\u03C1\u03BF\u03BD\u03C4\u03AF\u03B4\u03B1, \u03BA\u03B1\u03B8\u03B7\u03C3\u03CD\u03C7\u03B1\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B5\u03C5\u03B3\u03BD\u03C9\u03BC\u03BF\u03C3\u03CD\u03BD\u03B7. \u0397 \u03C4\u03C5\u03C0\u03B9\u03BA\u03AE \u03B5\u03C5\u03B3\u03AD\u03BD\u03B5\u03B9\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",joy:"\u0393\u03AD\u03BB\u03B9\u03BF, \u03C0\u03B1\u03B9\u03C7\u03BD\u03AF\u03B4\u03B9, \u03C0\u03B5\u03B9\u03C1\u03AC\u03B3\u03BC\u03B1\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B3\u03B9\u03BF\u03C1\u03C4\u03AE, \u03CC\u03BB\u03BF\u03B9 \u03BC\u03B1\u03B6\u03AF.",withdrawal:"\u039A\u03AC\u03C0\u03BF\u03B9\u03BF\u03C2 \u03C0\u03BB\u03B7\u03C3\u03B9\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BA\u03CC\u03B2\u03B5\u03C4\u03B1\u03B9. \u0397 \u03C3\u03B9\u03C9\u03C0\u03AE \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",tension:"\u0395\u03C0\u03AF\u03BA\u03C1\u03B9\u03C3\u03B7, \u03B5\u03BA\u03BD\u03B5\u03C5\u03C1\u03B9\u03C3\u03BC\u03CC\u03C2 \u03AE \u03B5\u03B9\u03C1\u03C9\u03BD\u03B5\u03AF\u03B1 \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03C4\u03BF\u03C5\u03C2 \u03C0\u03B1\u03C1\u03CC\u03BD\u03C4\u03B5\u03C2. \u0397 \u03AE\u03C1\u03B5\u03BC\u03B7 \u03B4\u03B9\u03B1\u03C6\u03C9\u03BD\u03AF\u03B1 \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC."},welcome:(t,s)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03B1\u03C0\u03CC ${s} \u03BA\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9.`,unwelcome:(t,s)=>`\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C3\u03C4\u03BF ${t}. \u0397 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C0\u03C1\u03B1\u03C3\u03B9\u03BD\u03AF\u03B6\u03B5\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC ${s}.`,higher:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,usual:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,lower:t=>`\u0395\u03AF\u03BD\u03B1\u03B9 \u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2 ${t}.`,noUsual:"\u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C3\u03C5\u03B3\u03BA\u03C1\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03BC\u03B5 \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2.",needs:(t,s)=>`\u03A4\u03BF \u03B3\u03BA\u03C1\u03B9 \u03B4\u03B5\u03BD \u03B5\u03AF\u03BD\u03B1\u03B9 \u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF: \u03BC\u03B9\u03B1 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B1 \u03C7\u03C1\u03B5\u03B9\u03AC\u03B6\u03B5\u03C4\u03B1\u03B9 ${t} \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C3\u03B5 ${s} \u03B4\u03B9\u03B1\u03C6\u03BF\u03C1\u03B5\u03C4\u03B9\u03BA\u03AD\u03C2 \u03B7\u03BC\u03AD\u03C1\u03B5\u03C2.`,noneYet:"\u039C\u03AD\u03BD\u03B5\u03B9 \u03B3\u03BA\u03C1\u03B9 \u03CE\u03C3\u03C0\u03BF\u03C5 \u03BD\u03B1 \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF \u03BC\u03AF\u03B1 \u03C6\u03BF\u03C1\u03AC. \u03A9\u03C2 \u03C4\u03CC\u03C4\u03B5, \u03C4\u03BF \u03BD\u03B1 \u03BC\u03B7\u03BD \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03BA\u03B1\u03B9 \u03C4\u03BF \u03BD\u03B1 \u03BE\u03B5\u03C6\u03B5\u03CD\u03B3\u03B5\u03B9 \u03BC\u03BF\u03B9\u03AC\u03B6\u03BF\u03C5\u03BD \u03AF\u03B4\u03B9\u03B1.",cannotJudge:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03B1\u03C1\u03BA\u03B5\u03C4\u03AE \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1, \u03B1\u03BB\u03BB\u03AC \u03B1\u03C5\u03C4\u03CC \u03B4\u03B5\u03BD \u03BC\u03C0\u03CC\u03C1\u03B5\u03C3\u03B5 \u03BD\u03B1 \u03BA\u03C1\u03B9\u03B8\u03B5\u03AF.",machine:"\u03A4\u03B1 \u03BB\u03CC\u03B3\u03B9\u03B1 \u03C4\u03B1 \u03B4\u03B9\u03AC\u03B2\u03B1\u03C3\u03B5 \u03BC\u03B9\u03B1 \u03BC\u03B7\u03C7\u03B1\u03BD\u03AE, \u03BA\u03B1\u03B9 \u03BC\u03C0\u03BF\u03C1\u03B5\u03AF \u03BD\u03B1 \u03BA\u03AC\u03BD\u03B5\u03B9 \u03BB\u03AC\u03B8\u03BF\u03C2.",thisWeek:"\u0391\u03C5\u03C4\u03AE \u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",ourUsual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2"}}})});function Tr(t,s,e){let{grey:o}=Ce(e);if(!s)return{colour:"grey",...o.unknown};let n=s.lamps[t];if(n.state!=="grey")return{colour:n.state,...Ce(e)[n.state][t]};let{exchanges:r,days:i}=s.needs,a={colour:"grey",word:k(e).tooLittle,progress:Math.min(n.exchanges/r,n.days/i)};switch(n.reason){case"too_few_exchanges":return{...a,detail:o[s.past?"exchangesThen":"exchanges"](n.exchanges,r)};case"too_few_days":return{...a,detail:o.days(n.days,i)};case"cannot_judge":return{colour:"grey",...o.cannotJudge};case"none_heard_yet":return{colour:"grey",...o.noneYet};default:return{colour:"grey",...o.unknown}}}var Er=p(()=>{"use strict";W();xs()});var Hr,Mr=p(()=>{"use strict";b();Hr=_`
  .status {
    display: contents;
  }
  .status p {
    justify-content: center;
    font-size: 1rem;
    font-weight: 500;
  }
  .status [data-status="paused"] {
    background: var(--ink);
    color: var(--paper);
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    gap: 4px;
    margin: -8px -8px 0;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    font-size: 18px;
    font-size: clamp(13px, 5.2cqi, 24px);
  }
  @container (min-width: 620px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      font-size: clamp(17px, 2.5cqi, 32px);
    }
  }
  .lamp {
    display: flex;
    flex-direction: column;
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 14px 4px 10px;
    border: 0;
    font-weight: 400;
    line-height: 1.25;
  }
  .lamp[aria-expanded="true"] {
    background: var(--wash);
  }
  .face {
    width: 6em;
    max-width: 86%;
    margin-bottom: 0.55em;
    overflow: visible;
  }
  .name {
    font-size: 1.15em;
    font-weight: 700;
  }
  .word {
    font-weight: 500;
  }
  .detail {
    max-width: 12em;
    margin-top: 0.3em;
    color: var(--soft);
    font-size: max(12px, 0.72em);
    text-wrap: balance;
  }
  [data-state="green"] {
    --lamp: var(--green);
    --edge: var(--green);
    --on: var(--on-green);
  }
  [data-state="amber"] {
    --lamp: var(--amber);
    --edge: var(--amber-edge);
    --on: #3a2600;
  }
  [data-state="grey"] {
    --on: var(--soft);
  }
  .lit {
    fill: var(--lamp);
    filter: drop-shadow(0 0 7px color-mix(in srgb, var(--lamp) var(--glow), transparent));
  }
  .halo,
  .unlit,
  .progress,
  .mark {
    fill: none;
    stroke-width: 3;
  }
  .halo {
    stroke: var(--edge);
  }
  .unlit {
    stroke: var(--on, var(--soft));
    stroke-dasharray: 0 1;
    opacity: 0.7;
  }
  .progress {
    stroke: var(--on);
    stroke-width: 5;
  }
  .glyph {
    fill: var(--on);
    stroke: var(--on);
    stroke-width: 1.9;
  }
  [data-state="grey"] .glyph {
    fill: none;
    stroke-width: 1.5;
  }
  .badge {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3;
  }
  .mark {
    stroke: var(--paper);
    stroke-width: 3.4;
  }
  .ring {
    flex: none;
    width: 64px;
    fill: none;
    stroke-width: 10;
  }
  .ring .unlit {
    stroke-width: 5;
  }
  .track {
    stroke: var(--rule);
  }
  .arc {
    stroke: var(--accent);
  }
  .ring text {
    fill: var(--ink);
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
  .footer {
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  .footer b {
    font-size: 1.15rem;
  }
  .hint {
    flex-basis: 100%;
    text-align: center;
  }
  @container (min-width: 620px) {
    .hint {
      flex-basis: auto;
    }
  }
`});function Ca(t,{baseline:s,trend:e},o,n){let r=Ce(n).why,i=Math.max(Oa,t,s??0),a=m=>`${100*m/i}%`,[d,c]=o?["amber","green"]:["green","amber"],u={"--line":a(Or),"--below":`var(--${d})`,"--above":`var(--${c})`};return l`<div class="scale" style=${F(u)}>
      ${s===null?h:l`<i class="usual" style=${F({left:a(s)})}></i>`}
      <i class="now" style=${F({left:a(t)})}></i>
    </div>
    <div class="key" aria-hidden="true">
      <span><i class="now"></i>${r.thisWeek}</span>
      ${s===null?h:l`<span><i class="usual"></i>${r.ourUsual}</span>`}
    </div>
    <p>
      ${r[o?"welcome":"unwelcome"](U(t,n,2),U(Or,n,2))}
      ${e&&s!==null?r[e](U(s,n,2)):r.noUsual}
    </p>
    <small>${r.machine}</small>`}function Rr(t,s,e){let o=Ce(e).why,n=s.lamps[t],r={none_heard_yet:o.noneYet,cannot_judge:o.cannotJudge};return l`<section class="why panel stack" aria-labelledby="why">
    <p><b id="why">${k(e).dimension[t]}</b><small>${o.about[t]}</small></p>
    ${n.value===null?l`<p>${r[n.reason??""]??o.needs(s.needs.exchanges,s.needs.days)}</p>`:Ca(n.value,n,t==="warmth"||t==="joy",e)}
  </section>`}var Or,Oa,Cr,Nr=p(()=>{"use strict";b();qe();Ee();W();xs();Or=.15,Oa=.6,Cr=_`
  .why {
    gap: 8px;
    padding: 16px;
  }
  .scale {
    position: relative;
    max-width: 480px;
    height: 10px;
    margin: 10px 8px 6px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--below) var(--line), var(--above) 0);
  }
  .scale i {
    position: absolute;
    top: 50%;
    transform: translate(-50%, -50%);
  }
  i.now {
    width: 20px;
    height: 20px;
    border: 3px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  i.usual {
    width: 3px;
    height: 28px;
    border-radius: 2px;
    background: var(--soft);
  }
  .key i.now {
    width: 12px;
    height: 12px;
    border: 0;
  }
  .key i.usual {
    height: 14px;
  }
`});var Ra,Na,we,lo=p(()=>{"use strict";b();H();ne();D();L();It();O();Ee();P();ht();z();W();Ar();Er();Mr();Nr();xs();Ra=48,Na=12e4,we=class extends N{constructor(){super(...arguments);this.back=0;this.touchedAt=0;this.swiped=!1;this.trends=new v(this,()=>({type:"homesense/trends/household"}),{after:()=>this.household?.week});this.touch=e=>{this.touchedAt=e.clientX};this.release=e=>{let o=e.clientX-this.touchedAt;this.swiped=Math.abs(o)>=Ra,this.swiped&&this.turn(Math.sign(o))?.()}}get weeks(){if(!this.household)return[];let{week:e}=this.household,o=this.trends.answer?.weeks.filter(n=>n.last_day<e.last_day)??[];return[e,...o.reverse().map(n=>({...n,needs:e.needs,past:!0}))]}get week(){return this.weeks[this.back]??this.weeks[0]}turn(e){return this.weeks[this.back+e]&&(()=>{this.back+=e,window.clearTimeout(this.returning),this.returning=window.setTimeout(()=>this.back=0,Na)})}updated(e){e.has("explained")&&this.renderRoot.querySelector(".why")?.scrollIntoView({block:"nearest"})}corner(e){let{earlierWeek:o,laterWeek:n}=k(this.hass),r=Ae(this.week??e.week,this.hass);return pt(r,{label:o,go:this.turn(1)},{label:n,go:this.turn(-1)})}absent(){return this.body()}body(){let{week:e}=this,o=pe(this.household,this.hass);return l`<div class="status" role="status">
        ${o&&l`<p class="notice" data-status=${o.kind}>${f(o.icon)}${o.text}</p>`}
      </div>
      <ul role="list" @pointerdown=${this.touch} @pointerup=${this.release}>
        ${vt.map(n=>this.lamp(n))}
      </ul>
      ${e&&this.explained?Rr(this.explained,e,this.hass):h} ${e&&this.footer(e)}`}lamp(e){let o=k(this.hass),n=Tr(e,this.week,this.hass),r=o.dimension[e],i=[`${r}: ${n.word}`,n.detail,o.colour[n.colour]].filter(Boolean),a=d=>{(!this.swiped||!d.detail)&&(this.explained=this.explained===e?void 0:e)};return l`<li>
      <button
        class="lamp"
        aria-label=${i.join(". ")}
        aria-expanded=${this.explained===e}
        data-lamp=${e}
        data-state=${n.colour}
        @click=${a}
      >
        ${_r(e,n)}
        <span class="name">${r}</span>
        <span class="word">${n.word}</span>
        <span class="detail">${n.detail}</span>
      </button>
    </li>`}footer({connection:e,coverage:o}){let[n,r]=[k(this.hass),Ce(this.hass)],i=e===null?"":U(e,this.hass),a=o?ms(o,this.hass):"";return l`<div class="footer row ruled">
      ${Sr(e,i)}
      <p class="grow">
        <b>${n.connection}${i&&`: ${n.outOfTen(i)}`}</b>
        <small>${i?a:r.noConnection}</small>
      </p>
      <small class="hint">${r.hint}</small>
    </div>`}};we.kind={tag:"homesense-lamps-card",words:Ce,size:12,minColumns:9},we.styles=[E,I,Hr,Cr],g([y()],we.prototype,"back",2),g([y()],we.prototype,"explained",2)});var Pr,Da,G,Dr,co,Lr,wg,yg,Ir=p(()=>{ce();Pr=Symbol.for(""),Da=t=>{if(t?.r===Pr)return t?._$litStatic$},G=(t,...s)=>({_$litStatic$:s.reduce((e,o,n)=>e+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(o)+t[n+1],t[0]),r:Pr}),Dr=new Map,co=t=>(s,...e)=>{let o=e.length,n,r,i=[],a=[],d,c=0,u=!1;for(;c<o;){for(d=s[c];c<o&&(r=e[c],(n=Da(r))!==void 0);)d+=n+s[++c],u=!0;c!==o&&a.push(r),i.push(d),c++}if(c===o&&i.push(s[o]),u){let m=i.join("$$lit$$");(s=Dr.get(m))===void 0&&(i.raw=i,Dr.set(m,s=i)),e=a}return t(s,...e)},Lr=co(l),wg=co(V),yg=co(Do)});var Ur=p(()=>{Ir()});var R,ae=p(()=>{"use strict";b();H();ke();z();fs();R=class extends te{constructor(){super(...arguments);this.changed=()=>{this.dispatchEvent(new Event("resident-changed",{bubbles:!0}))}}get words(){return Me(this.hass)}section(e,o,n){return l`<section class="stack ruled" aria-labelledby="title">
      <div>
        <h3 id="title">${e}</h3>
        ${o?l`<small>${o}</small>`:h}
      </div>
      ${n} ${this.trouble()}
    </section>`}};R.styles=E,g([T({attribute:!1})],R.prototype,"resident",2)});var Wr,Pa,Ut,jr=p(()=>{"use strict";b();H();L();O();P();ae();Wr=5,Pa=30,Ut=class extends R{constructor(){super(...arguments);this.shown=Wr;this.log=new v(this,()=>this.household?.voice?{type:"homesense/voice/calls",resident_id:this.resident.id}:void 0,{fresh:()=>Pa})}render(){let[e,o,{name:n,has_login:r,consents:i}]=[this.words.calls,this.log.answer?.calls,this.resident];if(!this.household?.voice||!(i.intercom||o?.length))return h;let a=r?e.title:e.titleFor(n);if(!o)return this.section(a,"",this.pending(this.log.failure));if(!o.length)return this.section(a,e.none,h);let d=l`<div><button @click=${()=>this.shown+=4*Wr}>${this.words.more}</button></div>`;return this.section(a,"",[l`<ul class="stack" role="list">
        ${o.slice(0,this.shown).map(c=>this.call(c))}
      </ul>`,o.length>this.shown?d:h])}call({name:e,browser:o,dropped_in:n,start:r,opened:i,end:a}){let d=this.words.calls,c=i?n?d.droppedIn:d.answered:a?d.missed:d.ringing,u=i&&a&&ct((Date.parse(a)-Date.parse(i))/1e3);return l`<li class="row">
      ${f(i?"phone":"dash")}
      <span class="grow">
        <b>${e??d.someone}</b> ${o?d.browser:h}
        <small>${[Y(r,this.hass),c,u].filter(Boolean).join(" \xB7 ")}</small>
      </span>
    </li>`}};g([y()],Ut.prototype,"shown",2)});var La,qr,Wt,Fr=p(()=>{"use strict";b();H();as();D();L();It();O();P();ae();La=[0,1,7,30,90,365,3650],qr=365,Wt=class extends R{constructor(){super(...arguments);this.ollama=new v(this,()=>this.resident.has_login?{type:"homesense/ollama/get"}:void 0)}choose(e){let o=this.resident.awaiting_agreement;this.shorter=void 0,this.act({type:"homesense/residents/update",resident_id:this.resident.id,keep_words_days:o?.keep_words_days??void 0,...e,consents:{...Object.fromEntries(o?.consents.map(n=>[n,!0])??[]),...e.consents}},this.changed)}render(){let[e,{name:o,has_login:n,consents:r}]=[this.words.choices,this.resident],i=a=>K(e.consent[a].name,e.consent[a].help,r[a],d=>{this.choose({consents:{[a]:d}})});return this.section(n?e.title:e.titleFor(o),n?"":e.guardian,[this.waiting(),xr.map(i),this.languageModel(),this.keeping(),l`<details>
        <summary>${e.changeName}</summary>
        <form
          class="wrap"
          @submit=${X(a=>{this.choose({name:a("name")})})}
        >
          ${Ze(e.name,o)}<button>${e.rename}</button>
        </form>
      </details>`])}waiting(){let[e,{name:o,enrolled:n,awaiting_agreement:r}]=[this.words.choices,this.resident];if(!r)return h;let i=r.consents.map(d=>e.consent[d].name);r.keep_words_days&&i.push(`${e.keep} ${this.time(r.keep_words_days)}`);let a=()=>{this.act({type:"homesense/residents/update",resident_id:this.resident.id},this.changed)};return l`<div class="notice warn" role="status">
      ${f("microphone")}
      <p class="grow">
        ${e.waiting(o,this.household?.settings.name??"",Y(r.until,this.hass))}
        <b>${i.join(", ")}</b>. ${n?h:e.enrolFirst}
      </p>
      <button @click=${a}>${this.words.cancel}</button>
    </div>`}languageModel(){let[e,o]=[this.words.choices,this.ollama.answer];if(!o?.url)return h;let{url:n,model:r,agreed:i}=o;return K(e.ollama,e.ollamaHelp(r??"",n),i,a=>{this.act({type:"homesense/ollama/agree",agree:a,url:n},this.ollama.refresh)})}time(e){return e?e%qr?_e(e,"day",this.hass):_e(e/qr,"year",this.hass):this.words.choices.never}keeping(){let[e,{keep_words_days:o,held:n},{shorter:r}]=[this.words.choices,this.resident,this],i=d=>{let c=Number(d.target.value);c<o&&n?.with_words!==0?this.shorter=c:this.choose({keep_words_days:c})},a=d=>l`<option value=${d} .selected=${mt(d===(r??o))}>${this.time(d)}</option>`;return l`<div class="row">
        <span class="grow"><b id="keep">${e.keep}</b><small>${e.keepHelp}</small></span>
        <select aria-labelledby="keep" @change=${i}>
          ${[...new Set([...La,o])].sort((d,c)=>d-c).map(a)}
        </select>
      </div>
      ${r===void 0?h:l`<div class="panel warn stack" role="alert">
              ${e.shorten}
              <div class="wrap">
                <button
                  class="danger"
                  @click=${()=>{this.choose({keep_words_days:r})}}
                >
                  ${e.erase}
                </button>
                <button @click=${()=>this.shorter=void 0}>${this.words.cancel}</button>
              </div>
            </div>`}`}};g([y()],Wt.prototype,"shorter",2)});var jt,zr=p(()=>{"use strict";b();H();ae();jt=class extends R{constructor(){super(...arguments);this.asking=!1}render(){let[e,{id:o,name:n,has_login:r}]=[this.words.forget,this.resident],i=u=>()=>{this.asking=u,this.focusOn("button")},a=()=>{this.act({type:"homesense/residents/forget",resident_id:o},this.changed)},d=l`<div class="panel warn stack" role="alertdialog" aria-labelledby="warning">
      <p id="warning">${e.warning(n)}</p>
      <div class="wrap">
        <button @click=${i(!1)}>${this.words.cancel}</button>
        <button class="danger" @click=${a}>${e.confirm}</button>
      </div>
    </div>`,c=l`<div>
      <button class="danger" @click=${i(!0)}>${r?e.me:e.them(n)}</button>
    </div>`;return l`<div class="stack ruled">${this.asking?d:c} ${this.trouble()}</div>`}};g([y()],jt.prototype,"asking",2)});function ks(t,s,e){let o=URL.createObjectURL(new Blob([e],{type:s})),n=Object.assign(document.createElement("a"),{href:o,download:t});document.body.append(n),n.click(),n.remove(),window.setTimeout(()=>{URL.revokeObjectURL(o)},6e4)}function Br(t,s){s.querySelector("iframe")?.remove();let e=document.createElement("iframe");e.setAttribute("sandbox","allow-modals allow-same-origin"),e.style.cssText="position: fixed; visibility: hidden; width: 0; height: 0; border: 0",e.addEventListener("load",()=>e.contentWindow?.print()),e.srcdoc=t,s.append(e)}var ho=p(()=>{"use strict"});var Vr,Ia,ze,Yr=p(()=>{"use strict";b();H();L();ho();O();Ee();z();ae();Vr=5,Ia=_`
  .count {
    flex: 1;
    align-self: stretch;
  }
  .count b {
    font-size: 1.6rem;
  }
  li.stack {
    gap: 2px;
  }
`,ze=class extends R{constructor(){super(...arguments);this.exchanges=[];this.more=!1;this.counts=[]}load(e){let o=e[e.length-1]?.start;this.act({type:"homesense/residents/exchanges",limit:Vr,before:o},({exchanges:n})=>{this.exchanges=[...e,...n],this.more=n.length===Vr})}render(){let[e,{held:o}]=[this.words.held,this.resident];if(!o)return h;let n=(d,c)=>l`<p class="count panel"><b>${U(d,this.hass)}</b><small>${c}</small></p>`,r=d=>{d.target.open?this.load([]):this.exchanges=[]},i=()=>{this.act({type:"homesense/residents/export"},d=>{let c=JSON.stringify(d,(u,m)=>u==="homesense_private"?void 0:m,1);ks("homesense-export.json","application/json",c)})},a=l`<details @toggle=${r}>
      <summary>${e.read}</summary>
      <div class="stack">
        <ul class="stack" role="list">
          ${this.exchanges.map(d=>this.exchange(d))}
        </ul>
        ${this.more?l`<div>
                <button
                  @click=${()=>{this.load(this.exchanges)}}
                >
                  ${this.words.more}
                </button>
              </div>`:h}
      </div>
    </details>`;return this.section(e.title,"",[l`<div class="row">
        ${n(o.exchanges,e.conversations)} ${n(o.with_words,e.withWords)}
      </div>`,o.exchanges?a:h,this.rest(),l`<div><button @click=${i}>${f("save")}${e.export}</button></div>`])}rest(){let e=this.words.held,o=r=>{let i={...r,...r.reminders,...r.memory_aid,...r.companion,...r.ambience};this.counts=Object.entries(e.kinds).flatMap(([a,d])=>{let c=i[a];return Array.isArray(c)?[[d,c.length]]:[]})};return l`<details @toggle=${r=>{r.target.open&&this.act({type:"homesense/residents/export"},o)}}>
      <summary>${e.rest}</summary>
      <ul role="list">
        ${this.counts.map(([r,i])=>l`<li class="row"><span class="grow">${r}</span><b>${U(i,this.hass)}</b></li>`)}
      </ul>
      <small>${e.alsoHeld}</small>
    </details>`}exchange({start:e,participants:o,turns:n}){let[r,i]=[this.words.held,n.filter(a=>a.text)];return l`<li class="panel stack">
      <small>${Y(e,this.hass)} · ${o.join(", ")}</small>
      ${i.map(a=>l`<p><b>${a.speaker??r.unnamed}:</b> ${a.text}</p>`)}
      ${i.length?h:r.noWords}
    </li>`}};ze.styles=[E,Ia],g([y()],ze.prototype,"exchanges",2),g([y()],ze.prototype,"more",2),g([y()],ze.prototype,"counts",2)});var qt,Kr=p(()=>{"use strict";b();H();D();L();O();P();ae();qt=class extends R{constructor(){super(...arguments);this.everyone=new v(this,()=>({type:"homesense/residents/list"}))}render(){let e=this.words.join,o=this.everyone.answer?.residents.filter(a=>!a.has_login)??[],n=X(a=>{this.act({type:"homesense/residents/join",name:a("name")},this.changed)}),r=a=>()=>{this.act({type:"homesense/residents/link_login",resident_id:a},({until:d})=>{this.until=d})},i=l`<div class="stack ruled">
      <h3>${e.known}</h3>
      <div class="wrap">
        ${o.map(a=>l`<button @click=${r(a.id)}>${e.iAm(a.name)}</button>`)}
      </div>
      ${this.until&&l`<p class="notice" role="status">
          ${f("microphone")}${e.say(this.household?.settings.name??"",Y(this.until,this.hass))}
        </p>`}
    </div>`;return l`<div class="stack">
      <h3>${e.intro}</h3>
      <ul class="stack panel" role="list">
        ${e.promises.map(a=>l`<li class="row">${f("tick")}${a}</li>`)}
      </ul>
      <form class="wrap" @submit=${n}>
        ${Ze(e.name,this.hass.user?.name.split(" ")[0])}<button class="primary">${e.join}</button>
      </form>
      <small>${e.tablet}</small>
      ${o.length?i:h} ${this.trouble()}
    </div>`}};g([y()],qt.prototype,"until",2)});var Ua,Gr,Wa,ja,ot,Qr=p(()=>{"use strict";b();H();D();L();P();z();ae();Ua=["warm_moment","reconciliation","worry","complaint","rebuff","quarrel"],Gr=4,Wa=60,ja=_`
  ul.stack,
  li.stack {
    gap: 8px;
  }
  .chip {
    padding: 2px 11px;
  }
  .wrap {
    gap: 6px;
  }
`,ot=class extends R{constructor(){super(...arguments);this.shown=Gr;this.incidents=new v(this,()=>({type:"homesense/incidents/list"}),{fresh:()=>Wa})}render(){let[e,o]=[this.words.moments,this.incidents.answer?.incidents];if(!o)return this.section(e.title,"",this.pending(this.incidents.failure));if(!o.length)return this.section(e.title,e.none,h);let n=l`<div><button @click=${()=>this.shown+=2*Gr}>${this.words.more}</button></div>`;return this.section(e.title,e.help,[l`<ul class="stack" role="list">
        ${o.slice(0,this.shown).map((r,i)=>this.moment(r,i))}
      </ul>`,o.length>this.shown?n:h])}moment({id:e,start:o,people:n,read_as:r,kind:i,verdict:a},d){let c=this.words.moments,u=n.filter(S=>S!==this.resident.name),m=(S,x)=>()=>{this.act({type:"homesense/incidents/answer",incident_id:e,verdict:S,kind:x},this.incidents.refresh)},w=this.relabelling===e,$=l`<div class="wrap" role="group" aria-label=${c.relabel}>
      ${Ua.filter(S=>S!==r).map(S=>j(c.kind[S],S===i,m("relabel",S)))}
    </div>`;return l`<li class="panel stack">
      <p id="moment-${d}">
        <b
          >${i&&i!==r?l`<s class="soft">${c.kind[r]}</s> ${c.kind[i]}`:c.kind[r]}</b
        >
        ${u.length?c.with(u.join(", ")):h}
        <small>${Y(o,this.hass)}${i?h:`. ${c.uncounted}`}</small>
      </p>
      <div class="wrap" role="group" aria-labelledby="moment-${d}">
        ${j(c.confirm,a==="confirm",m("confirm"))}
        ${j(c.reject,a==="reject",m("reject"))}
        <button
          class="chip ${a==="relabel"?"primary":""}"
          aria-expanded=${w}
          @click=${()=>this.relabelling=w?void 0:e}
        >
          ${c.other}
        </button>
      </div>
      ${w?$:h}
    </li>`}};ot.styles=[E,ja],g([y()],ot.prototype,"shown",2),g([y()],ot.prototype,"relabelling",2)});var qa,_s,Jr=p(()=>{"use strict";b();D();P();ae();qa=3,_s=class extends R{constructor(){super(...arguments);this.ignored=new v(this,()=>({type:"homesense/ignored/list"}),{fresh:e=>e?.learning?.state==="listening"?qa:void 0})}render(){let e=({title:o,help:n},r)=>l`<details>
        <summary>${o}</summary>
        <div class="stack"><small>${n}</small>${r}</div>
      </details>`;return l`<div class="ruled">
      ${e(this.words.wards,this.ward())} ${e(this.words.ignored,this.voices())} ${this.trouble()}
    </div>`}ward(){let e=this.words.wards,o=Object.values(this.hass.states).filter(i=>i.entity_id.startsWith("person.")&&!i.attributes.user_id),n=X((i,a)=>{let d={type:"homesense/residents/add_ward",name:i("name"),person:i("person")||void 0};this.act(d,({id:c})=>{a.reset(),this.dispatchEvent(new CustomEvent("ward-added",{detail:c,bubbles:!0}))})}),r=l`<label class="field">
      ${e.person}
      <select name="person">
        <option value="">${e.nobody}</option>
        ${o.map(i=>l`<option value=${i.entity_id}>${i.attributes.friendly_name}</option>`)}
      </select>
    </label>`;return l`<form class="wrap" @submit=${n}>
      ${Ze(e.name)} ${o.length?r:h}<button>${e.add}</button>
    </form>`}voices(){let[e,o]=[this.words.ignored,this.ignored.answer],n=this.household?.rooms.filter(u=>u.mode==="full")??[],r=X((u,m)=>{this.act({type:"homesense/ignored/learn",name:u("name"),room:u("room")},()=>{m.reset(),this.ignored.refresh()})}),i=({id:u,name:m})=>l`<div class="row">
        <b class="grow">${m}</b>
        <button
          aria-label="${e.remove}: ${m}"
          @click=${()=>{this.act({type:"homesense/ignored/remove",voice_id:u},this.ignored.refresh)}}
        >
          ${e.remove}
        </button>
      </div>`,{learning:a,voices:d=[]}=o??{},c=a?.state==="done"&&!d.some(u=>u.name===a.name);return l`${d.map(i)}
      ${a&&!c?l`<p class="notice" role="status">${e.state[a.state](a.name)}</p>`:h}
      <form class="wrap" @submit=${r}>
        ${Ze(e.name)}
        <label class="field">
          ${e.room}
          <select name="room" required>
            ${n.map(u=>l`<option value=${u.id}>${u.name}</option>`)}
          </select>
        </label>
        <button>${e.learn}</button>
      </form>`}}});var Zr,Fa,Xr,Ss,ei=p(()=>{"use strict";b();D();O();P();ae();Zr=["safety_rooms","cloud_speech","cloud_phone"],Fa=3,Xr=60,Ss=class extends R{constructor(){super(...arguments);this.held=new v(this,()=>this.household?.voice?{type:"homesense/voice/get",resident_id:this.resident.id}:void 0,{fresh:e=>e?.waiting?Fa:Xr});this.callers=new v(this,()=>this.household?.voice?{type:"homesense/voice/callers"}:void 0,{after:()=>this.resident.wards,fresh:()=>Xr})}send(e){this.act({type:"homesense/voice/update",resident_id:this.resident.id,...e},o=>{this.held.take(o)})}choose(e){this.send({...this.held.answer?.waiting,...e})}render(){if(!this.household?.voice)return h;let[e,o]=[this.words.reach,this.held.answer],n=this.resident.consents.intercom?"":e.off;if(!o)return this.section(e.title,n,this.pending(this.held.failure));let r=d=>K(e[d].name,e[d].help,o[d],c=>{this.choose({[d]:c})}),i=[this.dropIn(o),Zr.map(r),gt(e.quiet,o.quiet_hours,this.hass,d=>{this.choose({quiet_hours:d})})],a=l`<details>
      <summary>${e.choices}</summary>
      <div class="stack">${i}</div>
    </details>`;return this.section(e.title,n,[this.waiting(o),n?a:i,this.roomSensor()])}roomSensor(){let{devices:e,entities:o}=this.hass,n=(a="")=>e?.[a]?.identifiers.some(([,d])=>d===`resident_${this.resident.id}`),r=Object.values(o).find(a=>a.translation_key==="room_sensor"&&n(a.device_id));return!r||!this.resident.person?h:l`<div><button @click=${()=>{let a={entityId:r.entity_id};this.dispatchEvent(new CustomEvent("hass-more-info",{detail:a,bubbles:!0,composed:!0}))}}>${this.words.reach.roomSensor}</button></div>`}mayDropIn(e){let o=this.words.reach;return o.mayDropIn(this.callers.answer?.callers.find(n=>n.id===e)?.name??o.gone)}dropIn({drop_in:e,waiting:o}){let[n,r]=[this.words.reach,this.callers.answer?.callers];if(!r)return this.pending(this.callers.failure);let i=[...new Set([...r.map(d=>d.id),...e])].filter(d=>d!==this.resident.id),a=d=>K(this.mayDropIn(d),"",e.includes(d),c=>{let u=(o?.drop_in??e).filter(m=>m!==d);this.choose({drop_in:c?[...u,d]:u})});return l`<div class="panel stack" role="group" aria-label=${n.dropIn}>
      <small>${i.length?n.dropInHelp:n.nobody}</small>${i.map(a)}
    </div>`}waiting({drop_in:e,waiting:o}){if(!o)return h;let[n,{name:r,enrolled:i}]=[this.words.reach,this.resident],a=[...(o.drop_in??[]).filter(c=>!e.includes(c)).map(c=>this.mayDropIn(c)),...Zr.filter(c=>o[c]).map(c=>n[c].name)],d=()=>{this.send({drop_in:e})};return l`<div class="notice warn" role="status">
      ${f("microphone")}
      <p class="grow">
        ${n.waiting(r,this.household?.settings.name??"")} <b>${a.join(", ")}</b>.
        ${i?h:this.words.choices.enrolFirst}
      </p>
      <button @click=${d}>${this.words.cancel}</button>
    </div>`}}});var As,ti=p(()=>{"use strict";b();D();W();ae();As=class extends R{constructor(){super(...arguments);this.agreed=new Map}updated(){for(let e of this.household?.rooms??[])e.raise_to||this.agreed.delete(e.id)}render(){let[e,o]=[this.words.rooms,this.household?.rooms??[]];if(!o.length)return h;let n=i=>this.resident.rooms.includes(i.id),r=i=>j(i.name,n(i),()=>{this.act({type:"homesense/rooms/claim",room_id:i.id,mine:!n(i)},this.changed)});return this.section(e.title,e.help,[l`<div class="wrap">${o.map(r)}</div>`,o.filter(n).map(i=>this.request(i))])}request({id:e,name:o,raise_to:n}){if(!n)return h;let r=this.words.rooms,i=a=>()=>{this.act({type:"homesense/rooms/agree",room_id:e,agree:a},()=>a&&this.agreed.set(e,n))};return l`<div class="panel warn stack" role="status">
      <p><b>${r.asked(o,k(this.hass).mode[n])}</b></p>
      <div class="wrap">
        ${this.agreed.get(e)===n?r.agreed:l`<button @click=${i(!0)}>${r.agree}</button>`}
        <button @click=${i(!1)}>${r.refuse}</button>
      </div>
    </div>`}}});var za,Ba,Ft,si=p(()=>{"use strict";b();O();P();z();ae();za=1.5,Ba=_`
  li {
    font-size: 1.15rem;
  }
  li > span:first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--rule);
    border-radius: 50%;
  }
  .heard {
    color: var(--soft);
  }
  li.heard > span:first-child {
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
  }
`,Ft=class extends R{constructor(){super(...arguments);this.watched=!1;this.enrolment=new v(this,()=>this.message("get"),{fresh:e=>e?.state==="listening"?za:void 0})}message(e){return{type:`homesense/enrolment/${e}`,resident_id:this.resident.id}}updated(){let e=this.enrolment.answer?.state;e==="listening"&&(this.watched=!0),e==="done"&&this.last==="listening"&&this.changed(),this.last=e}render(){let[e,{name:o,has_login:n,enrolled:r},i]=[this.words.voice,this.resident,this.enrolment.answer],a=n?e.title:e.titleFor(o);if(i?.state==="listening")return this.section(a,e.read,this.reading(i));let d=()=>{this.act(this.message("start"),u=>{this.enrolment.take(u),this.focusOn("ol")})},c=i&&this.watched?l`<p class="notice ${i.state==="done"?"":"warn"}" role="alert">
            ${f(i.state==="done"?"tick":"warning")} ${e[i.state]}
            ${i.sounds_like&&e.alike(i.sounds_like)}
          </p>`:h;return this.section(a,r?e.enrolled:e.not,[c,l`<div>
        <button class=${r?"":"primary"} @click=${d}>
          ${f("microphone")}${r?e.again:e.start}
        </button>
      </div>`])}reading({passage:e,lines_heard:o,seconds:n,needed_seconds:r}){let i=this.words.voice,a=()=>{this.act(this.message("stop"),()=>{this.enrolment.take(void 0),this.focusOn("button")})},d=(c,u)=>o.includes(u)?l`<li class="row heard"><span role="img" aria-label=${i.heard}>${f("tick")}</span>${c}</li>`:l`<li class="row"><span></span>${c}</li>`;return l`${this.household?.pause.paused?l`<p class="notice warn">${f("muted")}${i.paused}</p>`:h}
      <ol class="stack panel" role="list" tabindex="-1" aria-label=${i.passage}>
        ${e.map(d)}
      </ol>
      <div class="row">
        <progress class="grow" aria-label=${i.progress} max=${r} value=${n}></progress>
        <button @click=${a}>${this.words.cancel}</button>
      </div>`}};Ft.styles=[E,Ba]});var Va,Ya,oi,ni,Ka,Re,mo=p(()=>{"use strict";b();H();os();Ur();ne();D();O();ke();P();z();jr();Fr();zr();Yr();Kr();Qr();Jr();ei();ti();si();fs();C("homesense-me-calls",Ut);C("homesense-me-choices",Wt);C("homesense-me-forget",jt);C("homesense-me-held",ze);C("homesense-me-join",qt);C("homesense-me-moments",ot);C("homesense-me-others",_s);C("homesense-me-reach",Ss);C("homesense-me-rooms",As);C("homesense-me-voice",Ft);Va=[[G`homesense-me-choices`,G`homesense-me-voice`,G`homesense-me-rooms`,G`homesense-me-reach`,G`homesense-me-others`],[G`homesense-me-moments`,G`homesense-me-calls`,G`homesense-me-held`,G`homesense-me-forget`]],Ya=[[G`homesense-me-choices`],[G`homesense-me-voice`,G`homesense-me-reach`,G`homesense-me-calls`,G`homesense-me-forget`]],oi=3,ni=60,Ka=_`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 20px 40px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .private {
    gap: 6px;
  }
  homesense-me-join {
    width: 100%;
    max-width: 560px;
    margin: 0 auto 12px;
  }
`,Re=class extends N{constructor(){super(...arguments);this.me=new v(this,()=>({type:"homesense/residents/get"}),{fresh:e=>e?ni:oi});this.everyone=new v(this,()=>({type:"homesense/residents/list"}),{after:()=>this.me.answer?.wards});this.ward=new v(this,()=>this.wardId?{type:"homesense/residents/get",resident_id:this.wardId}:void 0,{fresh:e=>e?.awaiting_agreement?oi:ni});this.refresh=()=>{for(let e of[this.me,this.everyone,this.ward])e.refresh()};this.added=e=>{this.chosen=e.detail,this.refresh()}}get wardId(){return this.me.answer?.wards.find(e=>e===this.chosen)}corner(){let e=this.me.answer;return e&&l`<small class="private row">${f("lock")}${e.name} · ${Me(this.hass).onlyYou}</small>`}body(){return l`<div class="stack" @resident-changed=${this.refresh} @ward-added=${this.added}>${this.content()}</div>`}content(){let{answer:e,failure:o}=this.me;if(!e)return o?.code==="not_found"?this.section(G`homesense-me-join`):this.pending(o);let n=this.everyone.answer?.residents.filter(d=>e.wards.includes(d.id))??[],r=l`<div class="wrap" role="group" aria-label=${Me(this.hass).whom}>
      ${[e,...n].map(d=>j(d.name,d.id===(this.wardId??e.id),()=>this.chosen=d.id))}
    </div>`,i=[e,this.ward.answer].find(d=>d?.id===(this.wardId??e.id)),a=(i===e?Va:Ya).map(d=>l`<div class="stack">${d.map(c=>this.section(c,i))}</div>`);return l`${n.length?r:h}
    ${i?lt(i.id,l`<div class="columns">${a}</div>`):this.pending(this.ward.failure)}`}section(e,o){return Lr`<${e} .hass=${this.hass} .household=${this.household} .resident=${o}></${e}>`}};Re.kind={tag:"homesense-me-card",words:Me,size:20,minColumns:12},Re.styles=[E,I,Ka],g([y()],Re.prototype,"chosen",2)});var ri,ii=p(()=>{"use strict";b();ri=_`
  .big {
    gap: 16px;
    min-height: 104px;
    padding: 12px 20px;
    border-radius: 24px;
    text-align: start;
  }
  .big .icon {
    width: 56px;
    height: 56px;
    padding: 8px;
    border: 3px solid;
    border-radius: 50%;
    stroke-width: 2.6;
  }
  .big b {
    display: block;
    font-size: 1.55rem;
    font-weight: 700;
    overflow-wrap: normal;
  }
  .big.paused {
    border: 0;
    background-color: var(--ink);
    color: var(--paper);
  }
  [role="timer"] {
    font-size: 3rem;
    font-weight: 300;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    text-align: center;
  }
  .now {
    justify-content: center;
    gap: 8px;
    font-weight: 500;
  }
  .longer {
    justify-content: center;
    gap: 6px;
  }
  .longer .chip {
    padding: 2px 11px;
  }
  .centred {
    text-align: center;
  }
  .link {
    min-height: 24px;
    padding: 0 4px;
    border: 0;
    color: var(--accent);
    text-decoration: underline;
  }
  li.wrap {
    gap: 6px 10px;
  }
  li .grow {
    flex-basis: 140px;
  }
  @container (max-width: 420px) {
    li .segments {
      flex: 100%;
    }
    li .grow {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 8px;
    }
  }
`});var bt,ai=p(()=>{"use strict";ee();bt=M({picker:{name:"HomeSense privacy",description:"One big pause button, the countdown, and each room's state."},title:"Privacy",pause:"Pause listening",resume:"Resume listening",lasting:t=>`for ${t}`,left:"Time until listening resumes",listening:t=>t===1?"Listening in 1 room":`Listening in ${t} rooms`,nowhere:"No room is listened to",pauseFor:"Pause for",say:t=>`Anyone may also say \u201C${t}, stop\u201D.`,trial:{start:"Try it",running:t=>`Say \u201C${t}, stop\u201D now. If it is heard, the house pauses.`,caught:"It was heard.",missed:"It was not heard. Try again nearer to a sentinel."},rooms:"Rooms",modeOf:t=>`${t} mode`,means:{full:"Talk and sounds count",safety_only:"Nothing is written down",off:"The microphone is off"},paused:"Paused",onlyForHelp:"Paused, but listening for help",keepsListening:"In this home, a pause leaves the microphones on for calls for help. Nothing else counts.",waiting:t=>`\u201C${t}\u201D waits for those whose room it is`},{el:{picker:{name:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 HomeSense",description:"\u0388\u03BD\u03B1 \u03BC\u03B5\u03B3\u03AC\u03BB\u03BF \u03BA\u03BF\u03C5\u03BC\u03C0\u03AF \u03C0\u03B1\u03CD\u03C3\u03B7\u03C2, \u03B7 \u03B1\u03BD\u03C4\u03AF\u03C3\u03C4\u03C1\u03BF\u03C6\u03B7 \u03BC\u03AD\u03C4\u03C1\u03B7\u03C3\u03B7 \u03BA\u03B1\u03B9 \u03B7 \u03BA\u03B1\u03C4\u03AC\u03C3\u03C4\u03B1\u03C3\u03B7 \u03BA\u03AC\u03B8\u03B5 \u03B4\u03C9\u03BC\u03B1\u03C4\u03AF\u03BF\u03C5."},title:"\u0399\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1",pause:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",resume:"\u03A3\u03C5\u03BD\u03AD\u03C7\u03B9\u03C3\u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7\u03C2",lasting:t=>`\u03B3\u03B9\u03B1 ${t}`,left:"\u03A7\u03C1\u03CC\u03BD\u03BF\u03C2 \u03BC\u03AD\u03C7\u03C1\u03B9 \u03BD\u03B1 \u03C3\u03C5\u03BD\u03B5\u03C7\u03B9\u03C3\u03C4\u03B5\u03AF \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7",listening:t=>t===1?"\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF":`\u0391\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 ${t} \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1`,nowhere:"\u0394\u03B5\u03BD \u03B3\u03AF\u03BD\u03B5\u03C4\u03B1\u03B9 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7 \u03C3\u03B5 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1 \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF",pauseFor:"\u03A0\u03B1\u03CD\u03C3\u03B7 \u03B3\u03B9\u03B1",say:t=>`\u039C\u03C0\u03BF\u03C1\u03B5\u03AF \u03B5\u03C0\u03AF\u03C3\u03B7\u03C2 \u03BF \u03BA\u03B1\u03B8\u03AD\u03BD\u03B1\u03C2 \u03BD\u03B1 \u03C0\u03B5\u03B9 \xAB${t}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB.`,trial:{start:"\u0394\u03BF\u03BA\u03B9\u03BC\u03AE",running:t=>`\u03A0\u03B5\u03AF\u03C4\u03B5 \u03C4\u03CE\u03C1\u03B1 \xAB${t}, \u03C3\u03C4\u03B1\u03BC\u03AC\u03C4\u03B1\xBB. \u0391\u03BD \u03B1\u03BA\u03BF\u03C5\u03C3\u03C4\u03B5\u03AF, \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03BC\u03C0\u03B1\u03AF\u03BD\u03B5\u03B9 \u03C3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7.`,caught:"\u0391\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5.",missed:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5. \u0394\u03BF\u03BA\u03B9\u03BC\u03AC\u03C3\u03C4\u03B5 \u03C0\u03B9\u03BF \u03BA\u03BF\u03BD\u03C4\u03AC \u03C3\u03B5 \u03AD\u03BD\u03B1\u03BD \u03C6\u03C1\u03BF\u03C5\u03C1\u03CC."},rooms:"\u0394\u03C9\u03BC\u03AC\u03C4\u03B9\u03B1",modeOf:t=>`\u039B\u03B5\u03B9\u03C4\u03BF\u03C5\u03C1\u03B3\u03AF\u03B1: ${t}`,means:{full:"\u039C\u03B5\u03C4\u03C1\u03BF\u03CD\u03BD \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03AE\u03C7\u03BF\u03B9",safety_only:"\u0394\u03B5\u03BD \u03BA\u03B1\u03C4\u03B1\u03B3\u03C1\u03AC\u03C6\u03B5\u03C4\u03B1\u03B9 \u03C4\u03AF\u03C0\u03BF\u03C4\u03B1",off:"\u03A4\u03BF \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03BF \u03B5\u03AF\u03BD\u03B1\u03B9 \u03BA\u03BB\u03B5\u03B9\u03C3\u03C4\u03CC"},paused:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7",onlyForHelp:"\u03A3\u03B5 \u03C0\u03B1\u03CD\u03C3\u03B7, \u03B1\u03BB\u03BB\u03AC \u03B1\u03BA\u03BF\u03CD\u03B5\u03B9 \u03B3\u03B9\u03B1 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1",keepsListening:"\u03A3\u03B5 \u03B1\u03C5\u03C4\u03CC \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03B7 \u03C0\u03B1\u03CD\u03C3\u03B7 \u03B1\u03C6\u03AE\u03BD\u03B5\u03B9 \u03C4\u03B1 \u03BC\u03B9\u03BA\u03C1\u03CC\u03C6\u03C9\u03BD\u03B1 \u03B1\u03BD\u03BF\u03B9\u03C7\u03C4\u03AC \u03B3\u03B9\u03B1 \u03BA\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B2\u03BF\u03AE\u03B8\u03B5\u03B9\u03B1\u03C2. \u03A4\u03AF\u03C0\u03BF\u03C4\u03B5 \u03AC\u03BB\u03BB\u03BF \u03B4\u03B5\u03BD \u03BC\u03B5\u03C4\u03C1\u03AC.",waiting:t=>`\u03A4\u03BF \xAB${t}\xBB \u03C0\u03B5\u03C1\u03B9\u03BC\u03AD\u03BD\u03B5\u03B9 \u03CC\u03C3\u03BF\u03C5\u03C2 \u03AD\u03C7\u03BF\u03C5\u03BD \u03C4\u03BF \u03B4\u03C9\u03BC\u03AC\u03C4\u03B9\u03BF`}})});function Ja(t){return ct(Math.max(0,Math.ceil((Date.parse(t)-Date.now())/1e3)))}var Ga,Qa,Be,po=p(()=>{"use strict";b();ne();D();L();It();O();P();ht();z();W();ii();ai();Ga=[15,180,1440],Qa=2;Be=class extends N{constructor(){super(...arguments);this.tried=!1;this.trial=new v(this,()=>this.tried?{type:"homesense/name_trial/get"}:void 0,{fresh:e=>e?.running?Qa:void 0});this.selects=new v(this,()=>({type:"config/entity_registry/get_entries",entity_ids:Object.values(this.hass.entities).filter(e=>e.platform==="homesense"&&e.translation_key==="room_mode").map(e=>e.entity_id)}))}updated(){window.clearTimeout(this.tick),!(!this.household?.pause.until||!this.isConnected)&&(this.tick=window.setTimeout(()=>{this.requestUpdate()},1e3-Date.now()%1e3))}call(e,o,n={}){this.act({type:"call_service",domain:e,service:o,service_data:n})}body(e){let{pause:o,settings:n,rooms:r,safety_pause:i}=e,a=bt(this.hass),d=r.filter(u=>u.mode!=="off").length,c=pe(e,this.hass)??{icon:d?"microphone":"muted",text:d?a.listening(d):a.nowhere};return l`<button
        class="big ${o.paused?"paused":"primary"}"
        @click=${()=>{this.call("homesense",o.paused?"resume":"pause")}}
      >
        ${f(o.paused?"play":"pause")}
        <span>
          <b>${o.paused?a.resume:a.pause}</b>
          ${o.paused?h:a.lasting(is(n.pause_minutes,this.hass))}
        </span>
      </button>
      ${this.trouble()} ${o.until&&l`<p role="timer" aria-label=${a.left}>${Ja(o.until)}</p>`}
      <p class="now row" role="status">${f(c.icon)}${c.text}</p>
      ${i?.on&&!o.paused?l`<small class="centred">${a.keepsListening}</small>`:h}
      ${this.longer(e)} ${this.byVoice(e)}
      <ul class="stack ruled" role="list" aria-label=${a.rooms}>
        ${r.map(u=>this.room(u,e))}
        ${r.length?h:l`<li class="soft">${k(this.hass).noSentinel} ${Ie(this.hass)}</li>`}
      </ul>`}longer({pause:e,settings:o}){let n=e.paused?e.until?(Date.parse(e.until)-Date.now())/6e4:1/0:0,r=Ga.filter(d=>d>n+1&&(e.paused||d!==o.pause_minutes)),{pauseFor:i}=bt(this.hass),a=d=>l`<button
        class="chip"
        aria-label="${i} ${is(d,this.hass)}"
        @click=${()=>{this.call("homesense","pause",{duration:{minutes:d}})}}
      >
        ${is(d,this.hass)}
      </button>`;return r.length?l`<div class="longer wrap"><small aria-hidden="true">${i}</small>${r.map(a)}</div>`:h}byVoice({pause:e,settings:{name:o},rooms:n}){let[r,i]=[bt(this.hass),this.trial.answer],a=()=>{this.act({type:"homesense/name_trial/start"},()=>{this.tried=!0,this.trial.refresh()})},d=i?.caught?r.trial.caught:i?.running?r.trial.running(o):r.trial.missed;return l`<small class="centred" aria-live="polite">
      ${i&&(i.running||!i.caught)?d:r.say(o)}
      ${e.paused||!n.length?h:l`<button class="link" @click=${a}>${r.trial.start}</button>`}
    </small>`}room(e,{pause:o,safety_pause:n}){let[r,i]=[bt(this.hass),k(this.hass).mode],a=Object.entries(this.selects.answer??{}).find(([,m])=>m?.unique_id.replace(/^.*?_room_/,"")===e.id)?.[0],d=m=>{this.call("select","select_option",{entity_id:a,option:m})},c=n?.listening?r.onlyForHelp:r.paused,u=o.paused&&e.mode!=="off"?c:r.means[e.mode];return l`<li class="wrap">
      <span class="grow"
        ><b>${e.name}</b><small>${e.raise_to?r.waiting(i[e.raise_to]):u}</small></span
      >
      ${a?ut(r.modeOf(e.name),$r.map(m=>[m,i[m]]),e.mode,d):i[e.mode]}
    </li>`}};Be.kind={tag:"homesense-privacy-card",words:bt,size:10,minColumns:9},Be.styles=[E,I,ri]});function li(t,s,e){let o=d=>100*(d+.5)/t.length,n=d=>94-88*d/s,r=d=>st(t,c=>typeof c[d]=="number").map(([c,u])=>({through:t.slice(c,u+1).map((m,w)=>`${o(c+w)} ${n(m[d]??0)}`),floor:`V100H${o(c)}z`})),i=([d,c])=>l`<i class="gap" style=${F({left:`${o(d-.5)}%`,right:`${100-o(c+.5)}%`})}></i>`,a=({value:d,state:c},u)=>{let m=[t[u-1],t[u+1]].every($=>typeof $?.value!="number");if(d===null||t.length>Za&&u!==e&&!m&&c!=="amber")return h;let w=u===e?"chosen":t.length>Xa?"small":"";return l`<i class="dot ${c} ${w}" style=${F({left:`${o(u)}%`,top:`${n(d)}%`})}></i>`};return l`${st(t,d=>d.value===null).map(i)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="cursor" d="M${o(e)} 0V100" />
      ${r("value").map(({through:d,floor:c})=>V`<path class="area" d="M${d.join("L")}${c}"/><path class="line" d="M${d.join("L")}"/>`)}
      ${r("baseline").map(({through:d})=>V`<path class="usual" d="M${d.join("L")}"/>`)}
    </svg>
    ${t.map(a)}`}var Za,Xa,di=p(()=>{"use strict";b();qe();Zs();Za=60,Xa=20});var ye,uo=p(()=>{"use strict";ee();ye=M({picker:{name:"HomeSense trends",description:"Weeks to years against your usual, when the house is heard, and your own pairs."},title:"Trends",range:"Period",badWeeks:t=>`weeks must be a whole number from 1 to ${t}.`,weeksField:"Weeks shown at first",whose:"Whose talk",everyone:"Everyone",pair:t=>`Me and ${t}`,pairNote:t=>`Talk between just the two of you. Only you and ${t} can see it.`,week:"Week",chart:(t,s,e)=>`${t}: known for ${s} of ${e} weeks`,trend:{higher:"more than usual",usual:"as usual",lower:"less than usual"},unknown:"Not known",key:{green:"Green",amber:"Worth noticing",usual:"Our usual",gap:"Too little heard to say"},empty:"Trends begin with your first finished week.",emptyHelp:"Each Monday adds a week. After three lit weeks, you also see what is usual for your home.",rhythm:"When the house is heard",rhythmHelp:"Sound of any kind, in the last four finished weeks. It says nothing of who, or of how it went.",levels:["Little or none","A little","Some","Much","Nearly all the time"],quiet:"Quiet",busy:"Busy"},{el:{picker:{name:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2 HomeSense",description:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C9\u03C2 \u03C7\u03C1\u03CC\u03BD\u03B9\u03B1 \u03B4\u03AF\u03C0\u03BB\u03B1 \u03C3\u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03C3\u03B1\u03C2, \u03C0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9, \u03BA\u03B1\u03B9 \u03C4\u03B1 \u03B4\u03B9\u03BA\u03AC \u03C3\u03B1\u03C2 \u03B6\u03B5\u03CD\u03B3\u03B7."},title:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",range:"\u03A0\u03B5\u03C1\u03AF\u03BF\u03B4\u03BF\u03C2",badWeeks:t=>`\u03A4\u03BF weeks \u03C0\u03C1\u03AD\u03C0\u03B5\u03B9 \u03BD\u03B1 \u03B5\u03AF\u03BD\u03B1\u03B9 \u03B1\u03BA\u03AD\u03C1\u03B1\u03B9\u03BF\u03C2 \u03B1\u03C0\u03CC 1 \u03AD\u03C9\u03C2 ${t}.`,weeksField:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2 \u03C0\u03BF\u03C5 \u03C6\u03B1\u03AF\u03BD\u03BF\u03BD\u03C4\u03B1\u03B9 \u03B1\u03C1\u03C7\u03B9\u03BA\u03AC",whose:"\u03A0\u03BF\u03B9\u03C9\u03BD \u03BF\u03B9 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2",everyone:"\u038C\u03BB\u03BF\u03B9",pair:t=>`\u0395\u03B3\u03CE \u03BA\u03B1\u03B9 ${t}`,pairNote:t=>`\u039A\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B5\u03C2 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03AC \u03C3\u03B1\u03C2. \u03A4\u03B9\u03C2 \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03BF\u03B9 \u03B4\u03C5\u03BF \u03C3\u03B1\u03C2: \u03B5\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${t}.`,week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",chart:(t,s,e)=>`${t}: \u03C5\u03C0\u03AC\u03C1\u03C7\u03B5\u03B9 \u03C4\u03B9\u03BC\u03AE \u03B3\u03B9\u03B1 ${s} \u03B1\u03C0\u03CC ${e} \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2`,trend:{higher:"\u03C0\u03AC\u03BD\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF",usual:"\u03CC\u03C0\u03C9\u03C2 \u03C3\u03C5\u03BD\u03AE\u03B8\u03C9\u03C2",lower:"\u03BA\u03AC\u03C4\u03C9 \u03B1\u03C0\u03CC \u03C4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF"},unknown:"\u0386\u03B3\u03BD\u03C9\u03C3\u03C4\u03BF",key:{green:"\u03A0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF",amber:"\u0391\u03BE\u03AF\u03B6\u03B5\u03B9 \u03C0\u03C1\u03BF\u03C3\u03BF\u03C7\u03AE",usual:"\u03A4\u03BF \u03C3\u03C5\u03BD\u03B7\u03B8\u03B9\u03C3\u03BC\u03AD\u03BD\u03BF \u03BC\u03B1\u03C2",gap:"\u0394\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B1\u03BD \u03B1\u03C1\u03BA\u03B5\u03C4\u03AC"},empty:"\u039F\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2 \u03B1\u03C1\u03C7\u03AF\u03B6\u03BF\u03C5\u03BD \u03BC\u03B5 \u03C4\u03B7\u03BD \u03C0\u03C1\u03CE\u03C4\u03B7 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B7 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1.",emptyHelp:"\u039A\u03AC\u03B8\u03B5 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03C0\u03C1\u03BF\u03C3\u03C4\u03AF\u03B8\u03B5\u03C4\u03B1\u03B9 \u03BC\u03AF\u03B1 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1. \u039C\u03B5\u03C4\u03AC \u03B1\u03C0\u03CC \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B1\u03BD\u03B1\u03BC\u03BC\u03AD\u03BD\u03B5\u03C2, \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BA\u03B1\u03B9 \u03C4\u03B9 \u03C3\u03C5\u03BD\u03B7\u03B8\u03AF\u03B6\u03B5\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9 \u03C3\u03B1\u03C2.",rhythm:"\u03A0\u03CC\u03C4\u03B5 \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C4\u03BF \u03C3\u03C0\u03AF\u03C4\u03B9",rhythmHelp:"\u039A\u03AC\u03B8\u03B5 \u03B5\u03AF\u03B4\u03BF\u03C5\u03C2 \u03AE\u03C7\u03BF\u03C2, \u03C4\u03B9\u03C2 \u03C4\u03AD\u03C3\u03C3\u03B5\u03C1\u03B9\u03C2 \u03C4\u03B5\u03BB\u03B5\u03C5\u03C4\u03B1\u03AF\u03B5\u03C2 \u03BF\u03BB\u03BF\u03BA\u03BB\u03B7\u03C1\u03C9\u03BC\u03AD\u03BD\u03B5\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B5\u03C2. \u0394\u03B5\u03BD \u03BB\u03AD\u03B5\u03B9 \u03C0\u03BF\u03B9\u03BF\u03C2, \u03BF\u03CD\u03C4\u03B5 \u03C0\u03CE\u03C2 \u03C0\u03AE\u03B3\u03B5.",levels:["\u0395\u03BB\u03AC\u03C7\u03B9\u03C3\u03C4\u03B1 \u03AE \u03BA\u03B1\u03B8\u03CC\u03BB\u03BF\u03C5","\u039B\u03AF\u03B3\u03BF","\u0391\u03C1\u03BA\u03B5\u03C4\u03AC","\u03A0\u03BF\u03BB\u03CD","\u03A3\u03C7\u03B5\u03B4\u03CC\u03BD \u03C3\u03C5\u03BD\u03AD\u03C7\u03B5\u03B9\u03B1"],quiet:"\u0397\u03C3\u03C5\u03C7\u03AF\u03B1",busy:"\u039A\u03AF\u03BD\u03B7\u03C3\u03B7"}})});function hi(t,s){let[e,{unheard:o}]=[ye(s),k(s)],n=a=>F({"--level":String(a)}),r=a=>a===null?l`<td class="gap"><span class="unseen">${o}</span></td>`:l`<td class="level" style=${n(a)}><span class="unseen">${e.levels[a*4]}</span></td>`,i=(a,d)=>l`<th scope="col"><span class=${d%tl?"unseen":""}>${Nt(d,s)}</span></th>`;return l`<section class="stack ruled">
    <div>
      <h3 id="rhythm">${e.rhythm}</h3>
      <small>${e.rhythmHelp}</small>
    </div>
    <table aria-labelledby="rhythm">
      <thead>
        <tr>
          <td></td>
          ${t[0]?.map(i)}
        </tr>
      </thead>
      <tbody>
        ${t.map((a,d)=>l`<tr>
              <th scope="row">${Z(Se(el,d),s,{weekday:"short"})}</th>
              ${a.map(r)}
            </tr>`)}
      </tbody>
    </table>
    <div class="key" aria-hidden="true">
      <span class="ramp">
        ${e.quiet} ${e.levels.map((a,d)=>l`<i class="level" style=${n(d/4)}></i>`)}
        ${e.busy}
      </span>
      <span><i class="gap"></i>${o}</span>
    </div>
  </section>`}var el,tl,ci,mi=p(()=>{"use strict";b();qe();L();W();uo();el="2001-01-01",tl=6,ci=_`
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px;
  }
  th {
    padding: 0;
    color: var(--soft);
    font-size: 0.86rem;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  thead td {
    width: 2.4em;
  }
  td {
    position: relative;
    height: 20px;
    padding: 0;
    border-radius: 3px;
  }
  .level {
    background: linear-gradient(var(--wash), var(--wash));
  }
  .level::after {
    display: block;
    height: 100%;
    min-height: 14px;
    border-radius: inherit;
    background: var(--accent);
    opacity: var(--level);
    content: "";
  }
  .key .ramp {
    gap: 0;
  }
  .ramp i {
    margin: 0 1px;
  }
  .ramp i:first-of-type {
    margin-left: 6px;
  }
  .ramp i:last-of-type {
    margin-right: 6px;
  }
`});var pi,ui=p(()=>{"use strict";b();pi=_`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(280px, 40%)), 1fr));
    gap: 18px 32px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  figcaption,
  .ends {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  figcaption span {
    text-align: end;
  }
  .ends {
    color: var(--soft);
    font-size: 0.86rem;
  }
  .plot {
    position: relative;
    height: 76px;
    border-bottom: 1px solid var(--rule);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .wide .plot {
    height: 120px;
  }
  .plot > * {
    position: absolute;
    pointer-events: none;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  .plot .gap {
    top: 0;
    bottom: 0;
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--wash);
  }
  .line {
    stroke: var(--soft);
    stroke-width: 1.5;
  }
  .wide .area {
    fill: var(--tint);
  }
  .wide .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .cursor {
    stroke: var(--rule);
    stroke-width: 2;
  }
  path.usual {
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-dasharray: 3 5;
  }
  i.dot {
    width: var(--size, 9px);
    height: var(--size, 9px);
    border-radius: 50%;
    background: var(--accent);
  }
  .plot .dot {
    margin: calc(var(--size, 9px) / -2);
  }
  .small {
    --size: 5px;
  }
  .chosen {
    --size: 13px;
    box-shadow: 0 0 0 2px var(--paper);
  }
  i.dot.green {
    background: var(--green);
  }
  i.dot.amber {
    border: 1px solid var(--amber-edge);
    border-radius: 1px;
    background: var(--amber);
    transform: rotate(45deg);
  }
  .key .usual {
    width: 18px;
    height: 0;
    border-top: 2px dashed var(--accent);
    border-radius: 0;
  }
  /* The thumb stands above its week in the widest chart. */
  [type="range"] {
    display: block;
    width: calc(100% - 2 * var(--inset) + 20px);
    height: 32px;
    margin: 0 0 -12px calc(var(--inset) - 10px);
    background: linear-gradient(var(--rule), var(--rule)) center / calc(100% - 20px) 3px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  .chooser p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
`});var go,Ts,sl,le,fo=p(()=>{"use strict";b();H();qe();ne();D();L();It();O();Ee();P();z();W();di();mi();ui();uo();go=520,Ts=[[13,3,"month"],[52,1,"year"],[260,5,"year"]],sl=.4,le=class extends N{constructor(){super(...arguments);this.count=Ts[0][0];this.published={after:()=>this.household?.week};this.trends=new v(this,()=>({type:"homesense/trends/household",weeks:this.count}),this.published);this.own=new v(this,()=>({type:"homesense/trends/own",weeks:this.other?this.count:Math.min(this.count,Ts[0][0])}),this.published)}setConfig(e){let{weeks:o=Ts[0][0]}=e;if(!Number.isInteger(o)||o<1||o>go)throw new Error(ye(this.hass).badWeeks(go));super.setConfig(e),this.count=o}corner(){if(!this.trends.answer?.weeks.length)return h;let e=Ts.map(([o,n,r])=>[o,_e(n,r,this.hass)]);return ut(ye(this.hass).range,e,this.count,o=>this.count=o)}body(){let[e,o,n]=[this.trends.answer,this.own.answer?.pairs??[],ye(this.hass)];if(!e)return this.pending(this.trends.failure);if(!e.weeks.length)return l`<p class="notice">
        ${f("clock")}<span><b>${n.empty}</b><small>${n.emptyHelp}</small></span>
      </p>`;let r=o.find(a=>a.with===this.other),i=l`<div class="wrap" role="group" aria-label=${n.whose}>
      ${j(n.everyone,!r,()=>this.other=void 0)}
      ${o.map(a=>j(n.pair(a.with),a===r,()=>this.other=a.with))}
    </div>`;return l`${o.length?i:h}
      ${r&&l`<p class="notice">${f("lock")}${n.pairNote(r.with)}</p>`}
      ${this.charts((r??e).weeks)}
      <div class="key" aria-hidden="true">
        <span><i class="dot green"></i>${n.key.green}</span>
        <span><i class="dot amber"></i>${n.key.amber}</span>
        <span><i class="usual"></i>${n.key.usual}</span>
        <span><i class="gap"></i>${n.key.gap}</span>
      </div>
      ${e.rhythm&&!r?hi(e.rhythm,this.hass):h}`}charts(e){let[o,n]=[k(this.hass),ye(this.hass)],r=e.findIndex(A=>A.last_day===this.chosen),i=r<0?e.length-1:r,a=e[i];if(!a)return h;let d=A=>this.chosen=e[A]?.last_day??this.chosen,c=A=>d(Math.floor(e.length*A.offsetX/A.currentTarget.clientWidth)),u=A=>Z(e[A]?.last_day??"",this.hass,{month:"short",year:"numeric"}),m=(A,de,Es,vi,bo=!1)=>l`<figure class=${bo?"wide":""}>
        <figcaption><b>${A}</b><span class="soft">${de}</span></figcaption>
        <div
          class="plot"
          role="img"
          aria-label=${n.chart(A,Es.filter(bi=>bi.value!==null).length,Es.length)}
          @pointerdown=${c}
          @pointermove=${c}
        >
          ${li(Es,vi,i)}
        </div>
        ${bo?l`<div class="ends"><span>${u(0)}</span><span>${u(e.length-1)}</span></div>`:h}
      </figure>`,w=Math.max(sl,...e.flatMap(A=>vt.map(de=>A.lamps[de].value??0))),$=a.connection===null?n.unknown:o.outOfTen(U(a.connection,this.hass)),S=Ae(a,this.hass,"numeric"),x=vt.map(A=>`${o.dimension[A]}: ${this.reading(a,A)}, ${o.colour[a.lamps[A].state]}`);return l`<div class="chooser">
        <p><b>${S}</b><small>${a.coverage===null?h:ms(a.coverage,this.hass)}</small></p>
        <input
          type="range"
          style=${F({"--inset":`${50/e.length}%`})}
          min="0"
          max=${e.length-1}
          .value=${String(i)}
          aria-label=${n.week}
          aria-valuetext=${[S,`${o.connection}: ${$}`,...x].join(". ")}
          @input=${A=>d(A.target.valueAsNumber)}
        />
      </div>
      <div class="charts">
        ${m(o.connection,$,e.map(A=>({value:A.connection})),10,!0)}
        ${vt.map(A=>m(o.dimension[A],this.reading(a,A),e.map(de=>de.lamps[A]),w))}
      </div>`}reading(e,o){let[{value:n,trend:r},i]=[e.lamps[o],ye(this.hass)];return n===null?i.unknown:r?`${U(n,this.hass,2)}, ${i.trend[r]}`:U(n,this.hass,2)}};le.kind={tag:"homesense-trends-card",words:ye,size:16,minColumns:9,fields:e=>[{name:"weeks",label:ye(e).weeksField,selector:{number:{min:1,max:go,mode:"box"}}}]},le.styles=[E,I,pi,ci],g([y()],le.prototype,"count",2),g([y()],le.prototype,"other",2),g([y()],le.prototype,"chosen",2)});var zt,gi=p(()=>{"use strict";ee();zt=M({picker:{name:"HomeSense week",description:"Three questions for the kitchen table, and the week's report."},title:"To talk about",questions:"Three questions for the kitchen table",whole:"Read the whole report",mayMean:"It may mean",orElse:"Bear in mind",sure:{low:"Not very sure: only part of a week is ever heard.",fair:"Fairly sure: it rests on many conversations."},reworded:t=>`The opening was reworded by ${t}. The lamps and figures were not.`,own:"Include my own part",ownHelp:"Only you see it here, but it is printed and saved too.",pair:t=>`You and ${t}`,noPairs:"No talk between just you and one other person was heard that week.",print:"Print",save:"Save",first:t=>`The first report comes on ${t}.`,later:"The first report comes on the Monday after listening begins.",promise:"It brings three questions to talk over together, and it names nobody."},{el:{picker:{name:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 HomeSense",description:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2, \u03BA\u03B1\u03B9 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2."},title:"\u0393\u03B9\u03B1 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1",questions:"\u03A4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03C4\u03BF \u03C4\u03C1\u03B1\u03C0\u03AD\u03B6\u03B9 \u03C4\u03B7\u03C2 \u03BA\u03BF\u03C5\u03B6\u03AF\u03BD\u03B1\u03C2",whole:"\u039F\u03BB\u03CC\u03BA\u03BB\u03B7\u03C1\u03B7 \u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC",mayMean:"\u038A\u03C3\u03C9\u03C2 \u03C3\u03B7\u03BC\u03B1\u03AF\u03BD\u03B5\u03B9",orElse:"\u0391\u03C2 \u03B8\u03C5\u03BC\u03CC\u03BC\u03B1\u03C3\u03C4\u03B5",sure:{low:"\u038C\u03C7\u03B9 \u03C0\u03BF\u03BB\u03CD \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03B1\u03BA\u03BF\u03CD\u03B3\u03B5\u03C4\u03B1\u03B9 \u03C0\u03AC\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03AD\u03BD\u03B1 \u03BC\u03AD\u03C1\u03BF\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2.",fair:"\u0391\u03C1\u03BA\u03B5\u03C4\u03AC \u03C3\u03AF\u03B3\u03BF\u03C5\u03C1\u03BF: \u03C3\u03C4\u03B7\u03C1\u03AF\u03B6\u03B5\u03C4\u03B1\u03B9 \u03C3\u03B5 \u03C0\u03BF\u03BB\u03BB\u03AD\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2."},reworded:t=>`\u03A4\u03B7\u03BD \u03B5\u03B9\u03C3\u03B1\u03B3\u03C9\u03B3\u03AE \u03C4\u03B7\u03BD \u03B1\u03BD\u03B1\u03B4\u03B9\u03B1\u03C4\u03CD\u03C0\u03C9\u03C3\u03B5 \u03C4\u03BF ${t}. \u03A4\u03B9\u03C2 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2 \u03BA\u03B1\u03B9 \u03C4\u03BF\u03C5\u03C2 \u03B1\u03C1\u03B9\u03B8\u03BC\u03BF\u03CD\u03C2 \u03CC\u03C7\u03B9.`,own:"\u039C\u03B1\u03B6\u03AF \u03BC\u03B5 \u03C4\u03BF \u03B4\u03B9\u03BA\u03CC \u03BC\u03BF\u03C5 \u03BC\u03AD\u03C1\u03BF\u03C2",ownHelp:"\u0395\u03B4\u03CE \u03C4\u03BF \u03B2\u03BB\u03AD\u03C0\u03B5\u03C4\u03B5 \u03BC\u03CC\u03BD\u03BF \u03B5\u03C3\u03B5\u03AF\u03C2, \u03B1\u03BB\u03BB\u03AC \u03C4\u03C5\u03C0\u03CE\u03BD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B1\u03B9 \u03B1\u03C0\u03BF\u03B8\u03B7\u03BA\u03B5\u03CD\u03B5\u03C4\u03B1\u03B9 \u03BA\u03B9 \u03B1\u03C5\u03C4\u03CC.",pair:t=>`\u0395\u03C3\u03B5\u03AF\u03C2 \u03BA\u03B1\u03B9 ${t}`,noPairs:"\u0395\u03BA\u03B5\u03AF\u03BD\u03B7 \u03C4\u03B7\u03BD \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1 \u03B4\u03B5\u03BD \u03B1\u03BA\u03BF\u03CD\u03C3\u03C4\u03B7\u03BA\u03B5 \u03BA\u03BF\u03C5\u03B2\u03AD\u03BD\u03C4\u03B1 \u03BC\u03CC\u03BD\u03BF \u03B1\u03BD\u03AC\u03BC\u03B5\u03C3\u03B1 \u03C3\u03B5 \u03B5\u03C3\u03AC\u03C2 \u03BA\u03B1\u03B9 \u03AD\u03BD\u03B1 \u03AC\u03BB\u03BB\u03BF \u03AC\u03C4\u03BF\u03BC\u03BF.",print:"\u0395\u03BA\u03C4\u03CD\u03C0\u03C9\u03C3\u03B7",save:"\u0391\u03C0\u03BF\u03B8\u03AE\u03BA\u03B5\u03C5\u03C3\u03B7",first:t=>`\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9: ${t}.`,later:"\u0397 \u03C0\u03C1\u03CE\u03C4\u03B7 \u03B1\u03BD\u03B1\u03C6\u03BF\u03C1\u03AC \u03AD\u03C1\u03C7\u03B5\u03C4\u03B1\u03B9 \u03C4\u03B7 \u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1 \u03B1\u03C6\u03BF\u03CD \u03B1\u03C1\u03C7\u03AF\u03C3\u03B5\u03B9 \u03B7 \u03B1\u03BA\u03C1\u03CC\u03B1\u03C3\u03B7.",promise:"\u03A6\u03AD\u03C1\u03BD\u03B5\u03B9 \u03C4\u03C1\u03B5\u03B9\u03C2 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03B3\u03B9\u03B1 \u03BD\u03B1 \u03C4\u03B9\u03C2 \u03C3\u03C5\u03B6\u03B7\u03C4\u03AE\u03C3\u03B5\u03C4\u03B5 \u03BC\u03B1\u03B6\u03AF, \u03BA\u03B1\u03B9 \u03B4\u03B5\u03BD \u03BA\u03B1\u03C4\u03BF\u03BD\u03BF\u03BC\u03AC\u03B6\u03B5\u03B9 \u03BA\u03B1\u03BD\u03AD\u03BD\u03B1\u03BD."}})});var ol,ve,wo=p(()=>{"use strict";b();H();ne();D();L();ho();O();P();z();W();gi();ol=_`
  .summary {
    font-size: 1.1rem;
  }
  ol.stack {
    counter-reset: question;
    gap: 8px;
  }
  ol li {
    display: flex;
    gap: 14px;
    padding: 14px 16px;
    border-radius: 14px;
    background: var(--tint);
  }
  ol li::before {
    counter-increment: question;
    content: counter(question) / "";
    color: var(--accent);
    font:
      700 1.7rem/1 Georgia,
      serif;
    font-variant-numeric: lining-nums;
  }
  ol b {
    display: block;
    margin-bottom: 4px;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  details {
    margin: -6px 0;
  }
  .themes {
    columns: 280px;
    column-gap: 28px;
  }
  .themes section {
    padding: 6px 0 10px;
    break-inside: avoid;
  }
  .themes small {
    margin-top: 4px;
  }
`,ve=class extends N{constructor(){super(...arguments);this.own=!1;this.published={after:()=>this.household?.week};this.progress=new v(this,()=>({type:"homesense/progress"}),this.published);this.me=new v(this,()=>({type:"homesense/residents/get"}));this.report=new v(this,()=>({type:`homesense/report/${this.own?"own":"household"}`,week:this.until}),this.published)}begunBy(e){let o=this.progress.answer?.since;return!!(o&&o<=e)}corner({week:{report_until:e}}){if(!this.begunBy(e))return h;let{earlierWeek:o,laterWeek:n}=k(this.hass),r=this.until??e,i=a=>this.begunBy(a)&&a<=e?()=>this.until=a===e?void 0:a:void 0;return pt(Ae(this.report.answer??{first_day:Se(r,-6),last_day:r},this.hass),{label:o,go:i(Se(r,-7))},{label:n,go:i(Se(r,7))})}body({week:e}){let[o,n,r]=[this.progress.answer,this.report.answer,zt(this.hass)];if(o&&!this.begunBy(e.report_until)){let i=Z(o.next_report,this.hass,{weekday:"long",day:"numeric",month:"long"});return l`<p class="notice">
        ${f("clock")}<span
          ><b>${o.since?r.first(i):r.later}</b><small>${r.promise}</small></span
        >
      </p>`}return!o||!n?this.pending(this.progress.failure??this.report.failure):l`<p class="summary" lang=${n.language}>${n.summary}</p>
      ${n.reworded_by&&l`<small>${r.reworded(n.reworded_by)}</small>`}
      <ol class="stack" role="list" aria-label=${r.questions} lang=${n.language}>
        ${n.questions.map(i=>l`<li>
              <p><b>${i.question}</b><small>${i.because}</small></p>
            </li>`)}
      </ol>
      ${this.whole(n)} ${this.actions(n)}`}whole({themes:e,own:o,language:n}){let r=zt(this.hass),i=(c,u)=>u&&l`<small><i>${c}:</i> <span lang=${n}>${u}</span></small>`,a=c=>l`<section>
        <h3 lang=${n}>${c.title}</h3>
        <p lang=${n}>${c.observations.join(" ")}</p>
        ${i(r.mayMean,c.interpretation)} ${i(r.orElse,c.other_explanation)}
        ${c.confidence&&l`<small>${r.sure[c.confidence]}</small>`}
      </section>`,d=o?.pairs.map(c=>l`<p><b>${r.pair(c.with)}</b><br /><span lang=${n}>${c.observations.join(" ")}</span></p>`);return l`<details>
      <summary>${r.whole}</summary>
      <div class="themes">${e.map(a)}</div>
      <div class="stack">
        ${this.me.answer&&K(r.own,r.ownHelp,this.own,c=>this.own=c)}
        ${this.own&&d?l`<div class="panel stack">${d.length?d:r.noPairs}</div>`:h}
      </div>
    </details>`}actions({html:e,last_day:o,own:n}){if(!!n!==this.own)return h;let r=zt(this.hass);return l`<div class="wrap">
      <button
        @click=${()=>{Br(e,this.renderRoot)}}
      >
        ${f("print")}${r.print}
      </button>
      <button
        @click=${()=>{ks(`homesense-${o}.html`,"text/html",e)}}
      >
        ${f("save")}${r.save}
      </button>
    </div>`}};ve.kind={tag:"homesense-week-card",words:zt,size:10,minColumns:9},ve.styles=[E,I,ol],g([y()],ve.prototype,"until",2),g([y()],ve.prototype,"own",2)});var yo,vo,be,nl,$t,fi=p(()=>{"use strict";Vs();Qs();Js();eo();ao();lo();mo();po();ee();fo();wo();yo="homesense",vo=M({picker:{name:"HomeSense",description:"The lamps, the week's questions, trends, privacy and your own page."},views:{week:"Week",trends:"Trends",house:"House",me:"Me",ask:"Ask",intercom:"Intercom",ambience:"Ambience"}},{el:{picker:{name:"HomeSense",description:"\u039F\u03B9 \u03BB\u03C5\u03C7\u03BD\u03AF\u03B5\u03C2, \u03BF\u03B9 \u03B5\u03C1\u03C9\u03C4\u03AE\u03C3\u03B5\u03B9\u03C2 \u03C4\u03B7\u03C2 \u03B5\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1\u03C2, \u03BF\u03B9 \u03C4\u03AC\u03C3\u03B5\u03B9\u03C2, \u03B7 \u03B9\u03B4\u03B9\u03C9\u03C4\u03B9\u03BA\u03CC\u03C4\u03B7\u03C4\u03B1 \u03BA\u03B1\u03B9 \u03B7 \u03B4\u03B9\u03BA\u03AE \u03C3\u03B1\u03C2 \u03C3\u03B5\u03BB\u03AF\u03B4\u03B1."},views:{week:"\u0395\u03B2\u03B4\u03BF\u03BC\u03AC\u03B4\u03B1",trends:"\u03A4\u03AC\u03C3\u03B5\u03B9\u03C2",house:"\u03A3\u03C0\u03AF\u03C4\u03B9",me:"\u0395\u03B3\u03CE",ask:"\u03A1\u03C9\u03C4\u03AE\u03C3\u03C4\u03B5",intercom:"\u039A\u03BB\u03AE\u03C3\u03B5\u03B9\u03C2",ambience:"\u0391\u03C4\u03BC\u03CC\u03C3\u03C6\u03B1\u03B9\u03C1\u03B1"}}}),be=(t,...s)=>({type:"grid",column_span:t,cards:s.map(({kind:e})=>({type:`custom:${e.tag}`,grid_options:{columns:"full"}}))}),nl=()=>({week:[be(2,Oe),be(2,we),be(1,Be),be(1,ve)],trends:[be(2,le)],house:[be(2,re)],me:[be(2,Re)],ask:[be(2,ge)],intercom:[be(2,fe)],ambience:[be(2,ue)]}),$t=class extends HTMLElement{static getCreateSuggestions(){return{title:"HomeSense",icon:"mdi:home-heart"}}static generate(s,e){let o=vo(e).views;return{views:Object.entries(nl()).map(([n,r])=>({type:"sections",path:n,title:o[n],max_columns:2,sections:r}))}}};$t.noEditor=!0,$t.registryDependencies=[]});var il={};var rl,wi,yi=p(()=>{"use strict";Vs();Qs();Js();eo();ao();lo();mo();po();Is();ke();fi();fo();wo();rl=[we,ve,le,Be,re,Re,Oe,ge,fe,ue],wi=(t,s)=>({...t,get name(){return s().picker.name},get description(){return s().picker.description}});C(ns,Je);for(let t of rl){let{tag:s,words:e}=t.kind;C(s,t)&&(window.customCards??(window.customCards=[])).push(wi({type:s,preview:!0},e))}C(`ll-strategy-dashboard-${yo}`,$t)&&(window.customStrategies??(window.customStrategies=[])).push(wi({type:yo,strategyType:"dashboard"},vo))});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(yi(),il)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
